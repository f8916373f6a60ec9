// What one file declares and what it mentions, in all of its `#if` branches at
// once. Names are hashes; only a mention keeps its spelling.

#ifndef INCLINT_NAMES_FILENAMES_H
#define INCLINT_NAMES_FILENAMES_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"

namespace inclint {

using NameHash = uint64_t;

NameHash hashName(StringRef Name);

/// An index into FileNames::Mentions.
using MentionId = uint32_t;
constexpr MentionId NoMention = ~MentionId(0);

/// All the places where a file spells one name with one qualifier.
struct Mention {
  /// Each holds if it holds at any of the places.
  enum Trait : uint16_t {
    Free = 1 << 0,     ///< Looked up in the scopes around it, or its qualifier.
    Member = 1 << 1,   ///< After `.` or `->`.
    Local = 1 << 2,    ///< Seems to name a parameter, a local or a member.
    Tag = 1 << 3,      ///< After `struct`, `union`, `class` or `enum`.
    Tested = 1 << 4,   ///< In an `#if` or an `#undef`.
    Early = 1 << 5,    ///< Tested before one of the file's includes.
    Called = 1 << 6,   ///< Before a parenthesis.
    InCode = 1 << 7,   ///< In a function's definition or an initialiser.
    ByValue = 1 << 8,  ///< Not before `*` or `&`.
    Sized = 1 << 9,    ///< By value, where a type would have to be complete.
    Direct = 1 << 10,  ///< Outside the bodies of macros.
    Certain = 1 << 11, ///< Something must declare it: it is not built in, in an
                       ///< attribute or under `#if 0`.
    Declared = 1 << 12, ///< The file declares something of this name.
    Implied = 1 << 13,  ///< Not spelled, as `std::type_info` is by `typeid`.
    Always = 1 << 14,   ///< Direct and certain, and in no `#if` but the guard.
    /// Not just the type of a parameter, whose members no caller needs.
    Leads = 1 << 15,
  };

  NameHash Name;
  /// The `a` of `a::b`. Of `a<T>::b` too.
  MentionId Qualifier;
  /// Where the spelling starts in FileNames::Spellings.
  uint32_t Spelling;
  /// The first place where it is free, if there is one.
  uint32_t Line : 30;
  /// Some place is both Direct and Certain, as neither a local's declaration
  /// nor a macro's body is.
  uint32_t IsShown : 1;
  /// Code works on its value, as in `rows.size()`, and does not just pass that
  /// on. Of a type: the same for a local of the type.
  uint32_t IsOperand : 1;
  uint16_t Column;
  uint16_t Traits;

  bool is(unsigned Any) const { return Traits & Any; }
};

/// A mention within one declaration, with the traits that it has there.
struct Reference {
  NameHash Name;
  MentionId Id;
  uint16_t Traits;
  bool IsQualified;
  /// Its qualifier is `std`.
  bool IsStandard;
};

struct Declaration {
  enum class Kind : uint8_t {
    Macro,
    Type,    ///< The definition of a class or an enumeration.
    Forward, ///< One of those without its body.
    Alias,
    Function,
    Variable, ///< Also an enumerator or a concept.
    Namespace,
    /// Bears on Name without declaring it, and is used without being named: an
    /// operator, a specialisation for it, a member defined outside its class.
    Attachment,
    /// May bear on Name: an `#undef`, or a macro call that is handed it.
    Presumed,
  };
  enum Trait : int32_t {
    Member = 1 << 0,
    /// A member that is used along with its class, without being named.
    Implicit = 1 << 1,
    /// A macro with parameters.
    TakesArguments = 1 << 2,
    Template = 1 << 3,
    /// Not what the file is for: its guard, a default that `#ifndef` protects,
    /// the tag in a typedef, an `#undef`, an attachment to one of its own
    /// types or templates.
    Incidental = 1 << 4,
    /// `class Name;` or `struct Name;` would declare it.
    Class = 1 << 5,
    Struct = 1 << 6,
    /// A macro that pastes tokens.
    Pastes = 1 << 7,
    /// An enumerator, which C lets out of the struct that holds it.
    Enumerator = 1 << 8,
    /// Specialises a template that something else must declare.
    Specialises = 1 << 9,
    /// A constructor that converts one argument implicitly, a class that has
    /// one, or a field that may bind a reference to the result.
    Converts = 1 << 10,
    /// A class that is made and destroyed out of line, so that its users need
    /// nothing for the sake of its fields.
    Sealed = 1 << 11,
    /// It defines a function or a variable that another file may declare.
    Defines = 1 << 12,
    /// An attachment that writes to a stream, and one that reads from one.
    Writes = 1 << 13,
    Reads = 1 << 14,
    /// It has `<<` in code that is compiled anew for its users.
    Shifts = 1 << 15,
    /// A function that is `constexpr`, a variable that is that or `const`, or a
    /// class without functions and initialisers.
    Constant = 1 << 16,
    /// An attachment that is an operator.
    Operator = 1 << 17,
    /// A `#define` or `#undef` of an option of the standard headers.
    Option = 1 << 18,
    /// A member, or a class's list of bases, under an `#if` within the class.
    Optional = 1 << 19,
    /// Under one `#if` or more, and under two or more. A guard counts.
    InIf = 1 << 20,
    InInnerIf = 1 << 21,
    /// A Forward or a Namespace that bears on the later declarations of its
    /// name: it has default arguments or an alignment, or is inline.
    Settles = 1 << 22,
  };

  NameHash Name;
  uint32_t Line;
  /// What it refers to is FileNames::References[FirstReference, EndReference).
  uint32_t FirstReference, EndReference;
  union {
    /// How many of the declarations after it are its members, at any depth.
    uint32_t Members;
    /// Of a macro: where FileNames::Spellings has its parameters and body; 0
    /// for the `/* #undef NAME */` of a configured header.
    uint32_t Body;
  };
  uint16_t Column;
  /// An index into FileNames::Namespaces.
  uint16_t Scope;
  uint32_t Traits : 24;
  Kind What : 8;

  bool is(unsigned Any) const { return Traits & Any; }
  /// Whether it is a `#define` or an `#undef`.
  bool changesMacro() const {
    return What == Kind::Macro || (What == Kind::Presumed && is(Incidental));
  }
};

/// One declaration has an attachment for each type that it spells. These are
/// the first of \p List, and those that go with it.
inline ArrayRef<Declaration> attachmentsAt(ArrayRef<Declaration> List) {
  return List.take_while([&](const Declaration &D) {
    return D.What == List[0].What && D.Line == List[0].Line &&
           D.Column == List[0].Column;
  });
}

/// The members of \p D at any depth, which follow it in its file's list.
inline ArrayRef<Declaration> membersOf(const Declaration &D) {
  return {&D + 1, D.What == Declaration::Kind::Macro ? 0 : D.Members};
}

/// One opening of a namespace. The first is the global one.
struct Namespace {
  /// NoMention for the global namespace and for one without a name.
  MentionId Name = NoMention;
  uint16_t Outer = 0;
  bool IsInline = false;
  /// The line of its brace, if nothing follows the brace there; else 0.
  uint32_t Line = 0;
};

/// A name that a function at namespace scope has in the type of a parameter.
struct Operand {
  /// An index into FileNames::Declarations.
  uint32_t Function;
  MentionId Type;
};

/// An include directive, whether or not its branch is taken.
struct IncludeLine {
  /// Without its delimiters; empty if a macro names the file.
  std::string Spelling;
  uint32_t Line = 0, LastLine = 0;
  /// The lines of the innermost branch around it, the file's guard aside.
  uint32_t BranchBegin = 0, BranchEnd = ~uint32_t(0);
  /// How many tokens of code come before it.
  uint32_t CodeBefore = 0;

  bool Angled = false;
  /// Within brackets or `#pragma pack`; within other brackets than those of
  /// `extern "C"`; and within the pragma.
  bool InBraces = false, InScope = false, IsPacked = false;
  /// A `#define`, `#undef` or pragma stands between it and the include before
  /// it.
  bool AfterMacro = false;
  /// The same for an `#if` that tests a macro which a header might define.
  bool AfterTest = false;
  /// It is in a branch for a system that the table of standard names lacks.
  bool ForOtherSystem = false;
  /// Its IWYU pragmas.
  bool Keep = false, Export = false, Associated = false;

  bool isConditional() const { return BranchBegin != 0; }
  /// Whether this is read whenever the line \p Other is.
  bool covers(uint32_t Other) const {
    return BranchBegin <= Other && Other <= BranchEnd;
  }
};

struct FileNames {
  std::vector<Mention> Mentions;
  /// Macros first, and otherwise in the order of the text.
  std::vector<Declaration> Declarations;
  std::vector<Reference> References;
  std::vector<Namespace> Namespaces;
  /// What the file's `using namespace` directives name.
  std::vector<MentionId> Nominated;
  /// Each namespace that has the names of another, by an alias or a
  /// using-directive, and that other.
  std::vector<std::pair<NameHash, NameHash>> Joins;
  std::vector<Operand> Operands;
  /// Each standard name that only the member functions of one class call with
  /// no qualifier, and that class. Sorted.
  std::vector<std::pair<MentionId, MentionId>> CalledInClass;
  /// The templates that have a static member, or are a variable, whose
  /// initialiser may run code when they are instantiated.
  std::vector<NameHash> Initialising;
  std::vector<IncludeLine> Includes;
  /// Each ends with a zero byte.
  std::string Spellings;
  /// The header that `IWYU pragma: private` names, without its delimiters.
  std::string PublicHeader;
  /// The same for `no_include`, `no_forward_declare` and `friend`.
  std::vector<std::string> NoIncludes, NoForwards, Friends;
  /// The line after which a first include would go.
  uint32_t PreambleEnd = 0;
  /// The lines of the first and last declarations, macros, namespaces and
  /// forward declarations aside; 0 if there are none.
  uint32_t FirstDeclaration = 0, LastDeclaration = 0;

  /// False if the brackets do not match or nest too deeply. The mentions are
  /// then still complete, but the declarations are not.
  bool Followed = true;
  /// It has a token outside the directives.
  bool HasCode = false;
  /// It has something that C does not.
  bool IsCxx = false;
  /// It may declare more than it seems to, as by calling a macro.
  bool Generates = false;
  /// A macro may open a namespace in it.
  bool HidesScopes = false;
  /// It has an operator or a specialisation for no class of the project's,
  /// which any code may come to use.
  bool OverloadsForAll = false;
  /// A macro of its puts `::` or `std::` before an argument.
  bool QualifiesArguments = false;
  /// It defines a keyword as a macro.
  bool RedefinesKeyword = false;
  /// It defines a macro that <windows.h> may have too.
  bool DefinesWindowsMacro = false;
  /// It has a pragma or a using-directive, which may bear on later text.
  bool MaySetState = false;
  /// It has the `/* #undef NAME */` of a configured header.
  bool IsConfigured = false;
  /// It declares or imports a module; and exports one.
  bool UsesModules = false, IsInterface = false;
  /// Some of its code may be compiled anew for the types of its users.
  bool IsGeneric = false;
  /// Its code has `<<` or `>>`, `delete`, and a structured binding.
  bool Shifts = false, Deletes = false, Destructures = false;
  /// Its IWYU pragmas.
  bool IsPrivate = false, AlwaysKeep = false;

  StringRef spelling(MentionId M) const {
    return Spellings.data() + Mentions[M].Spelling;
  }
  /// With its qualifiers, as in `std::chrono::seconds`.
  std::string fullSpelling(MentionId M) const;
  Span spanOf(MentionId M) const {
    return {Mentions[M].Line, Mentions[M].Column,
            Mentions[M].is(Mention::Implied) ? 1
                                             : uint32_t(spelling(M).size())};
  }
  /// What follows the name of the macro \p D in its `#define`.
  StringRef bodyOf(const Declaration &D) const {
    return Spellings.data() + D.Body;
  }
  /// The line of the last include; 0 if there is none.
  uint32_t lastInclude() const {
    return Includes.empty() ? 0 : Includes.back().Line;
  }
  ArrayRef<Reference> referencesOf(const Declaration &D) const {
    return {References.data() + D.FirstReference,
            References.data() + D.EndReference};
  }
  /// The name of the namespace \p Scope, or of the nearest around it that has
  /// one and is not inline; 0 for the global one.
  NameHash nameOfScope(uint16_t Scope) const;
};

/// Bounds the memory that reading one file takes. Each of its distinct words
/// and of its macros counts as a token too.
constexpr size_t MostNameTokens = 1 << 22;

/// Reads \p Text, which must be SourceText::text(). \p Path tells C from C++.
/// Null only if it has more than MostNameTokens.
std::shared_ptr<const FileNames> readNames(StringRef Text, StringRef Path);

} // namespace inclint

#endif // INCLINT_NAMES_FILENAMES_H
