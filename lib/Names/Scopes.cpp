// The declarations that a keyword announces: namespaces, classes, enumerations
// and `using`.

#include "Basic/LLVM.h"
#include "Names/DeclarationReader.h"
#include "Names/FileNames.h"
#include "Names/NameCollector.h"
#include "Names/StandardNames.h"
#include "Names/Words.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint::names {

static unsigned traitsOfClass(Tok Key, bool IsTemplate) {
  return IsTemplate           ? unsigned(Declaration::Template)
         : Key == Tok::Class  ? unsigned(Declaration::Class)
         : Key == Tok::Struct ? unsigned(Declaration::Struct)
                              : 0U;
}

static void markOwnAttachments(NameCollector &R) {
  if (!R.Out.IsCxx && llvm::none_of(R.Out.Declarations, [](const auto &D) {
        return D.What == Kind::Attachment;
      }))
    return;
  llvm::DenseSet<NameHash> Types;
  // A file opens another library's namespace only to specialise in it.
  std::vector<bool> IsHome(R.Out.Namespaces.size());
  for (const Declaration &D : R.Out.Declarations) {
    if (D.What == Kind::Type)
      Types.insert(D.Name >> 1);
    if (D.What != Kind::Macro && D.What < Kind::Namespace &&
        D.What != Kind::Forward &&
        !D.is(Declaration::Member | Declaration::Specialises))
      IsHome[D.Scope] = true;
  }
  MutableArrayRef<Declaration> Rest = R.Out.Declarations;
  for (size_t Count; !Rest.empty(); Rest = Rest.drop_front(Count)) {
    MutableArrayRef<Declaration> Same =
        Rest.take_front(Count = attachmentsAt(Rest).size());
    if (Same[0].What != Kind::Attachment)
      continue;
    auto IsOwn = [&](const Declaration &D) {
      return Types.contains(D.Name >> 1);
    };
    // Whoever needs a specialisation of the file's own template names that, and
    // whoever needs an operator or a member of its own class has the class.
    bool IsOfOwnTemplate =
        Same[0].is(Declaration::Incidental) && IsHome[Same[0].Scope];
    bool IsOfOwnClass = llvm::any_of(Same, IsOwn);
    for (Declaration &D : Same)
      if (IsOfOwnTemplate || (IsOfOwnClass && !IsOwn(D)))
        D.Name = 0;
      else if (IsOfOwnClass)
        D.Traits |= Declaration::Incidental;
  }
}

void readDeclarations(NameCollector &R) {
  readScope(R, NameCollector::Margin,
            {uint32_t(R.Tokens.size()) - NameCollector::Margin});
  // However odd the code, no word of it goes unmentioned.
  R.Referring = false;
  if (llvm::any_of(R.Words.all(),
                   [](const Word &W) { return W.InCode && !W.Mentioned; }))
    for (const Lexeme &T : R.Tokens)
      if (T.Kind == Tok::Identifier && !R.Words[T.Value].Mentioned)
        R.record(T.Value, NoMention, T, Mention::Direct | Mention::Free);
  markOwnAttachments(R);
  for (const Declaration &D : R.Out.Declarations) {
    // Of what is presumed, only a function whose name a macro makes is sure.
    if (D.What == Kind::Macro || D.What == Kind::Namespace ||
        D.What == Kind::Forward ||
        (D.What == Kind::Presumed && !D.is(Declaration::TakesArguments)))
      continue;
    if (!R.Out.FirstDeclaration)
      R.Out.FirstDeclaration = D.Line;
    R.Out.LastDeclaration = D.Line;
  }
}

void readScope(NameCollector &R, uint32_t I, const Scope &S) {
  constexpr unsigned Deepest = 64;
  if (S.Depth > Deepest) {
    R.Out.Followed = false;
    return readCode(R, I, S.End, place::Code);
  }
  size_t Locals = R.localCount();
  while (I < S.End) {
    R.startReferences();
    I = std::max(I + 1, readStatement(R, I, S));
    R.dropLocals(Locals);
  }
}

Declaration &declare(NameCollector &R, uint32_t At, Kind What, const Scope &S,
                     unsigned Traits) {
  if (S.InClass)
    Traits |= R.Tokens[At].Depth > R.Tokens[S.End].Depth
                  ? Declaration::Member | Declaration::Optional
                  : Declaration::Member;
  return R.declare(R.word(At).Hash, R.Tokens[At], What, Traits, S.Namespace);
}

bool attach(NameCollector &R, uint32_t At, uint32_t I, uint32_t End,
            const Scope &S, Kind What, unsigned Traits) {
  constexpr size_t Most = 64;
  size_t Before = R.Out.Declarations.size();
  // Nearly every file has a stream or a string, so a type of the project's
  // tells more.
  for (bool TakesStandard : {false, true}) {
    for (uint32_t J = I; J < End; ++J) {
      if (!R.is(J, Tok::Identifier) || R.is(J + 1, Tok::Scope))
        continue;
      const Word &W = R.word(J);
      bool IsStandard = R.is(J - 1, Tok::Scope) && R.spells(J - 2, "std");
      bool IsDependent = R.is(J - 1, Tok::Scope) &&
                         R.is(J - 2, Tok::Identifier) &&
                         J - 2 < R.word(J - 2).LocalUntil;
      if (J < W.LocalUntil || IsDependent || W.BuiltIn ||
          IsStandard != TakesStandard || W.Text == "ostream" ||
          W.Text == "istream" ||
          (endsWith(W.Text, "_t") && !findStandardName(0, W.Hash).empty()))
        continue;
      if (R.Out.Declarations.size() - Before < Most)
        R.declare(W.Hash, R.Tokens[At], What, Traits, S.Namespace);
    }
    if (R.Out.Declarations.size() > Before)
      return !TakesStandard;
  }
  return false;
}

uint32_t readExpression(NameCollector &R, uint32_t Begin, const Scope &S,
                        unsigned Place, bool ToComma) {
  uint32_t I = Begin;
  while (I < S.End && !R.is(I, Tok::Semicolon) &&
         !(ToComma && R.is(I, Tok::Comma))) {
    bool MayOpen = ToComma && R.is(I, Tok::Less) && isWord(R.kind(I - 1));
    uint32_t Close = MayOpen ? R.closingAngle(I) : 0;
    I = Close ? Close + 1 : R.after(I);
  }
  I = std::min(I, S.End);
  readCode(R, Begin, I, Place);
  return I;
}

uint32_t readNamespace(NameCollector &R, uint32_t I, const Scope &S) {
  bool IsInline = R.is(I - 1, Tok::Inline);
  if (R.is(I + 1, Tok::Identifier) && R.is(I + 2, Tok::Assign)) {
    uint32_t End = readExpression(R, I + 3, S, place::Prototype);
    declare(R, I + 1, Kind::Alias, S);
    R.join(R.word(I + 1).Hash, I + 3);
    return End;
  }
  Scope Inner = S;
  ++Inner.Depth;
  auto Open = [&](MentionId Name) {
    if (R.Out.Namespaces.size() > UINT16_MAX)
      return void(R.Out.Followed = false);
    R.Out.Namespaces.push_back({Name, Inner.Namespace, IsInline});
    Inner.Namespace = R.Out.Namespaces.size() - 1;
  };
  for (++I; I < S.End && !R.is(I, Tok::LeftBrace); I = R.after(I)) {
    if (R.is(I, Tok::Semicolon))
      return I;
    IsInline |= R.is(I, Tok::Inline);
    if (R.is(I, Tok::LeftParen))
      readCode(R, I, R.partner(I), place::Doubtful);
    if (!R.is(I, Tok::Identifier))
      continue;
    MentionId Name =
        R.record(R.Tokens[I].Value, NoMention, R.Tokens[I],
                 place::Prototype | Mention::Free |
                     (R.is(I + 1, Tok::LeftParen) ? Mention::Called : 0));
    // Any other identifier is a macro for an attribute.
    if (Inner.Namespace == S.Namespace || R.is(I - 1, Tok::Scope) ||
        R.is(I - 1, Tok::Inline)) {
      declare(R, I, Kind::Namespace, Inner,
              IsInline ? Declaration::Settles : 0);
      Open(Name);
    }
  }
  if (I >= S.End)
    return I;
  if (Inner.Namespace == S.Namespace)
    Open(NoMention);
  if (R.startsLine(I + 1))
    R.Out.Namespaces.back().Line = R.Tokens[I].Line;
  Inner.End = R.partner(I);
  readScope(R, I + 1, Inner);
  return R.after(I);
}

uint32_t readUsing(NameCollector &R, uint32_t I, const Scope &S,
                   const Statement &St) {
  if (R.is(I + 1, Tok::Namespace) || R.is(I + 1, Tok::Enum)) {
    R.join(R.Out.nameOfScope(S.Namespace), I + 2);
    R.Out.MaySetState |= !S.InClass;
    return readExpression(R, I, S, place::Declaration);
  }
  uint32_t Assign = I + 2;
  while (Assign < std::min(I + 64, S.End) &&
         (isOpener(R.kind(Assign)) || isWord(R.kind(Assign))))
    Assign = R.after(Assign);
  if (R.is(I + 1, Tok::Identifier) && R.is(Assign, Tok::Assign)) {
    readCode(R, I + 2, Assign, place::Doubtful & ~Mention::InCode);
    uint32_t End = readExpression(R, Assign, S, place::Prototype);
    declare(R, I + 1, Kind::Alias, S,
            St.has(Tok::Template) ? Declaration::Template : 0);
    return End;
  }
  uint32_t End = readExpression(R, I + 1, S, place::Declaration);
  for (uint32_t J = I + 1; J < End; J = R.after(J))
    if (R.is(J, Tok::Identifier) && R.is(J - 1, Tok::Scope) &&
        !R.is(J + 1, Tok::Scope) && !R.is(J + 1, Tok::Less))
      declare(R, J, Kind::Alias, S);
    else if (R.is(J, Tok::Operator))
      R.Out.OverloadsForAll |= !S.InClass;
  return End;
}

/// \p Name is that of the enumeration, or 0.
static void readEnumerators(NameCollector &R, uint32_t Name, uint32_t Open,
                            const Scope &S) {
  Scope Body = S;
  Body.End = R.partner(Open);
  // Each leads to the operators of its type.
  R.startReferences();
  if (Name)
    R.record(R.Tokens[Name].Value, NoMention, R.Tokens[Name],
             Mention::Direct | Mention::Tag | Mention::ByValue);
  R.Referring = false;
  for (uint32_t I = Open + 1; I < Body.End; ++I) {
    while (R.is(I, Tok::Identifier) && R.is(I + 1, Tok::LeftParen)) {
      R.Out.Generates = true;
      readCode(R, I, R.after(I + 1), place::Doubtful);
      attach(R, I, I + 2, R.partner(I + 1), S, Kind::Presumed);
      I = R.after(I + 1);
    }
    if (I < Body.End && R.is(I, Tok::Identifier)) {
      // It may be a macro that stands for several.
      R.record(R.Tokens[I].Value, NoMention, R.Tokens[I],
               Mention::Direct | Mention::Local);
      declare(R, I++, Kind::Variable, S,
              Declaration::Enumerator | Declaration::Constant);
    }
    I = readExpression(R, I, Body, place::Code, /*ToComma=*/true);
  }
}

/// Whether the class whose body is at \p Open declares a constructor and its
/// destructor, and leaves none of its special members to the compiler.
static bool isSealed(NameCollector &R, uint32_t Open, WordId Class) {
  bool Constructs = false, Destroys = false;
  for (uint32_t I = Open + 1; I < R.partner(Open); I = R.after(I)) {
    if (R.is(I, Tok::Assign) && R.is(I + 1, Tok::Keyword) &&
        R.spells(I + 1, "default"))
      return false;
    if (R.is(I, Tok::Identifier) && R.Tokens[I].Value == Class &&
        R.is(I + 1, Tok::LeftParen))
      (R.is(I - 1, Tok::Tilde) ? Destroys : Constructs) = true;
  }
  return Constructs && Destroys;
}

static bool holdsOnlyData(const NameCollector &R, uint32_t Open) {
  for (uint32_t I = Open + 1; I < R.partner(Open); I = R.after(I))
    if (R.is(I, Tok::Assign) ||
        (R.is(I, Tok::LeftBrace) && !isClassKey(R.kind(I - 1))) ||
        (R.is(I, Tok::LeftParen) && !R.is(I + 1, Tok::Star) &&
         !R.is(I - 1, Tok::RightParen)))
      return false;
  return true;
}

static bool isOfStd(NameCollector &R, uint32_t Name, const Scope &S) {
  static const NameHash Std = hashName("std");
  uint32_t Owner = ownerOf(R, Name);
  return (Owner ? R.word(Owner).Hash : R.Out.nameOfScope(S.Namespace)) == Std;
}

/// Whether \p Name specialises a template of `std` for a class of this file's.
/// That is for the users of the class, not for all who name `std::hash`.
static bool isStandardForOwn(NameCollector &R, uint32_t Name, const Scope &S) {
  if (!isOfStd(R, Name, S))
    return false;
  for (uint32_t I = Name + 2, End = R.closingAngle(Name + 1); I < End; ++I)
    if (R.is(I, Tok::Identifier) && R.word(I).IsClass &&
        !R.is(I + 1, Tok::Star))
      return true;
  return false;
}

static uint32_t readClass(NameCollector &R, uint32_t Key, uint32_t Name,
                          uint32_t Open, const Scope &S, Statement &St) {
  bool IsEnum = R.is(Key, Tok::Enum);
  bool Specialises = Name && R.is(Name + 1, Tok::Less);
  if (Name) {
    readCode(R, Key + 1, Name, place::Doubtful & ~Mention::InCode);
    if (Specialises || R.is(Name - 1, Tok::Scope))
      R.mention(Name, place::Declaration);
    else
      R.record(R.Tokens[Name].Value, NoMention, R.Tokens[Name],
               Mention::Direct | Mention::Tag | Mention::ByValue);
  }
  readCode(R, (Name ? Name : Key) + 1, Open, place::Declaration);
  if (Specialises && !S.InClass) {
    bool IsOwn = R.word(Name).IsTemplate;
    // Code that is not read instantiates the templates of `std`.
    if (!attach(R, Name, Name + 2, R.closingAngle(Name + 1), S,
                Kind::Attachment, IsOwn ? Declaration::Incidental : 0))
      R.Out.OverloadsForAll |= !IsOwn && isOfStd(R, Name, S);
  } else if (Name && St.has(Tok::Template)) {
    R.word(Name).IsTemplate = true;
  }
  if (Name && !Specialises)
    R.word(Name).IsClass = true;

  // The tag is part of every symbol, so `class Name;` would not do.
  bool HasAbiTag = false;
  for (uint32_t I = Key; I < Name; ++I)
    HasAbiTag |= R.spells(I, "abi_tag");
  // `struct JOIN(a, b) {`
  R.Out.Generates |= !Name && !S.InClass && R.is(Key + 1, Tok::Identifier);

  size_t Index = R.Out.Declarations.size();
  declare(R, Name ? Name : Key, Kind::Type, S,
          (Specialises ? Declaration::Specialises : 0) |
              (Name && !R.is(Name - 1, Tok::Scope) && !HasAbiTag
                   ? traitsOfClass(R.kind(Key), St.has(Tok::Template))
                   : 0));
  for (uint32_t I = Key; I < Open; ++I)
    if (R.Tokens[I].Depth != R.Tokens[R.partner(Open)].Depth)
      R.Out.Declarations[Index].Traits |= Declaration::Optional;
  if (Specialises && isStandardForOwn(R, Name, S))
    R.Out.Declarations[Index].Name = 0;
  Scope Inner{R.partner(Open),
              S.Depth + 1,
              S.Namespace,
              /*InClass=*/true,
              S.InTemplate || St.has(Tok::Template),
              Name ? R.Tokens[Name].Value : NoWord};
  bool HasMembers = !IsEnum || isClassKey(R.kind(Key + 1));
  if (IsEnum)
    readEnumerators(
        R, Name || !R.is(R.after(Open), Tok::Identifier) ? Name : R.after(Open),
        Open, HasMembers ? Inner : S);
  else
    readScope(R, Open + 1, Inner);
  if (HasMembers)
    R.Out.Declarations[Index].Members = R.Out.Declarations.size() - Index - 1;
  for (size_t Member = Index + 1; Member < R.Out.Declarations.size(); ++Member)
    if (const Declaration &D = R.Out.Declarations[Member];
        D.What == Kind::Function && D.is(Declaration::Converts))
      R.Out.Declarations[Index].Traits |= Declaration::Converts;
  if (IsEnum || holdsOnlyData(R, Open))
    R.Out.Declarations[Index].Traits |= Declaration::Constant;
  if (Name && !IsEnum && !Inner.InTemplate && isSealed(R, Open, Inner.Class))
    R.Out.Declarations[Index].Traits |= Declaration::Sealed;

  R.startReferences();
  if (Name) {
    R.record(R.Tokens[Name].Value, R.qualifierOf(Name), R.Tokens[Name],
             Mention::Direct | Mention::Tag);
  } else {
    R.Out.Declarations[Index].Name = 0;
    St.Unnamed = Index;
  }
  St.Typed = true;
  St.Named = !IsEnum;
  return R.after(Open);
}

uint32_t readClassKey(NameCollector &R, uint32_t Key, const Scope &S,
                      Statement &St) {
  constexpr unsigned LongestHead = 64, LongestBases = 1024;
  uint32_t First = Key + 1 + isClassKey(R.kind(Key + 1)), I = First, Name = 0;
  unsigned Names = 0;
  bool IsFunction = false;
  for (unsigned Left = LongestHead; Left; --Left) {
    Tok K = R.kind(I);
    if (K == Tok::Identifier && !R.is(I + 1, Tok::Scope) &&
        !(Name && R.spells(I, "final"))) {
      bool IsMacroLike = looksLikeMacro(R.word(I).Text);
      IsFunction |= Name && R.is(I + 1, Tok::LeftParen) &&
                    (!IsMacroLike || !looksLikeMacro(R.word(Name).Text));
      if (!R.is(I + 1, Tok::LeftParen)) {
        ++Names;
        if (!Name || !IsMacroLike || looksLikeMacro(R.word(Name).Text))
          Name = I;
      }
    } else if (uint32_t Close = K == Tok::Less ? R.closingAngle(I) : 0) {
      I = Close;
    } else if (K != Tok::Identifier && K != Tok::Scope && K != Tok::Attribute &&
               K != Tok::Assertion &&
               !(K == Tok::LeftSquare && R.is(I + 1, K)) &&
               !(K == Tok::LeftParen && isWord(R.kind(I - 1)) &&
                 !R.is(I + 1, Tok::Star))) {
      break;
    }
    I = R.after(I);
  }
  bool HasBases = R.is(I, Tok::Colon);
  if (HasBases)
    for (unsigned Left = LongestBases;
         Left && I < S.End && !R.is(I, Tok::LeftBrace) &&
         !R.is(I, Tok::Semicolon);
         --Left)
      I = R.after(I);
  if (I < S.End && R.is(I, Tok::LeftBrace) && !IsFunction)
    return readClass(R, Key, Name, I, S, St);

  // Only an export macro tells `struct API Name;` from a variable.
  bool IsForward =
      Name && R.is(I, Tok::Semicolon) && !IsFunction && !St.has(Tok::Typedef) &&
      (Names == 1 ||
       (!HasBases &&
        (R.is(Key, Tok::Class) || St.has(Tok::Template) ||
         endsWith(
             R.word(Name > First && isWord(R.kind(First)) ? First : Name).Text,
             "API"))));
  if (IsForward) {
    bool IsPlain = !R.is(Name + 1, Tok::Less) && !R.is(Name - 1, Tok::Scope);
    readCode(R, First, Name, place::Prototype);
    if (!IsPlain)
      R.mention(Name, place::Declaration);
    else
      R.record(R.Tokens[Name].Value, NoMention, R.Tokens[Name],
               Mention::Direct | Mention::Local);
    readCode(R, Name + 1, I, place::Prototype);
    R.word(Name).IsTemplate |= IsPlain && St.has(Tok::Template);
    bool Settles = false;
    for (uint32_t J = St.Begin; J < Name; ++J)
      Settles |= R.is(J, Tok::Assign) || R.spells(J, "alignas");
    if (IsPlain && !St.has(Tok::Friend))
      declare(R, Name, Kind::Forward, S,
              traitsOfClass(R.kind(Key), St.has(Tok::Template)) |
                  (Settles ? Declaration::Settles : 0));
    else if (IsPlain)
      R.word(Name).Declared = true;
    return I;
  }
  if (St.has(Tok::Typedef) && R.is(First, Tok::Identifier) && !S.InClass)
    declare(R, First, Kind::Forward, S, Declaration::Incidental);
  St.Typed = true;
  if (!R.is(First, Tok::Identifier) || R.is(First + 1, Tok::Scope) ||
      R.is(First + 1, Tok::Less))
    return St.Typed = false, First;
  St.Named = !R.is(Key, Tok::Enum);
  R.mention(First, S.InClass ? place::Declaration : place::Prototype);
  return First + 1;
}

} // namespace inclint::names
