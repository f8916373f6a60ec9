#include "Uses/Inertness.h"
#include "Basic/LLVM.h"
#include "Lex/Token.h"
#include "Names/Effects.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Names/Words.h"
#include "Uses/Branches.h"
#include "Uses/DeclarationIndex.h"
#include "Uses/Expander.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include <mutex>

namespace inclint::uses {

Inertness::Inertness(const HeaderGraph &Headers, const DeclarationIndex &Index,
                     const std::vector<NodeSet> &Reach, NodeSet Overloading)
    : Headers(Headers), Index(Index), Reach(Reach),
      Overloading(std::move(Overloading)), Known(Headers.size()) {
  findInitialising();
}

/// Whether \p M in \p User may mean one of Initialising.
bool Inertness::mayInitialise(const Mention &M, NodeId User) const {
  NameHash Name = M.Name;
  auto Found = Initialising.find(Name >> 1);
  if (Found == Initialising.end())
    return false;
  auto IsInReach = [&](NodeId N) { return Reach[User].contains(N); };
  auto Defines = [&](const DeclarationIndex::Entry &E) {
    return E.Name == Name && IsInReach(E.In) &&
           (E.is(Kind::Macro) || E.is(Kind::Type) || E.is(Kind::Alias) ||
            E.is(Kind::Variable)) &&
           !Headers[E.In].Names->Declarations[E.Index].is(
               Declaration::Template);
  };
  return llvm::any_of(Found->second, IsInReach) ||
         (!(M.is(Mention::Declared) && M.is(Mention::Called)) &&
          llvm::none_of(Index.bucketOf(Name), Defines));
}

/// `struct Png : Registered<Png> {};` runs code if `Registered` has a static
/// member that does, and so does an instance of any template built on that.
void Inertness::findInitialising() {
  bool HasGrown = false;
  auto Add = [&](NameHash Name, NodeId In) {
    if (auto &Homes = Initialising[Name >> 1]; !llvm::is_contained(Homes, In)) {
      Homes.push_back(In);
      HasGrown = true;
    }
  };
  for (NodeId N : Headers.loaded())
    if (Headers[N].Names && !Headers[N].Source->System && Headers.isIncluded(N))
      for (NameHash Name : Headers[N].Names->Initialising)
        Add(Name, N);
  while (std::exchange(HasGrown, false))
    for (NodeId N : Headers.loaded()) {
      const FileNames *Names = Headers[N].Names;
      auto Leads = [&](const Declaration &D) {
        return llvm::any_of(Names->referencesOf(D), [&](const Reference &R) {
          return R.Traits & Mention::Free && !R.IsStandard &&
                 mayInitialise(Names->Mentions[R.Id], N);
        });
      };
      if (Names && Headers.isIncluded(N))
        for (const Declaration &D : Names->Declarations)
          if (!D.is(Declaration::Member) &&
              (D.What == Kind::Macro || D.is(Declaration::Template)) &&
              (Leads(D) || llvm::any_of(membersOf(D), Leads)))
            Add(D.Name, N);
    }
}

Meaning Inertness::meaningOf(const DeclarationIndex::Entry &E,
                             const Expander &Macros, unsigned Depth) const {
  const FileNames &Names = *Headers[E.In].Names;
  const Declaration &D = Names.Declarations[E.Index];
  auto HasTrivialType = [&](const Declaration &Part) {
    return Part.is(Declaration::Enumerator) ||
           llvm::all_of(Names.referencesOf(Part), [&](const Reference &R) {
             if (!(R.Traits & Mention::ByValue) || R.Name == D.Name)
               return true;
             Meaning Is = meaningOf(Names.spelling(R.Id), Macros, Depth + 1);
             return Is == Meaning::TrivialType || Is == Meaning::Constant;
           });
  };
  bool IsConstant = D.is(Declaration::Constant);
  if (E.is(Kind::Function))
    return IsConstant ? Meaning::Constant : Meaning::Function;
  // An object of a class may have operators that do anything.
  if (E.is(Kind::Variable))
    return IsConstant && HasTrivialType(D) ? Meaning::Constant
                                           : Meaning::Variable;
  return (IsConstant || E.is(Kind::Alias)) && HasTrivialType(D) &&
                 llvm::all_of(membersOf(D), HasTrivialType)
             ? Meaning::TrivialType
             : Meaning::OtherType;
}

/// The least harmless of the meanings that the declarations in reach give.
Meaning Inertness::meaningOf(StringRef Spelling, const Expander &Macros,
                             unsigned Depth) const {
  constexpr unsigned Deepest = 4;
  static const NameHash Std = hashName("std");
  NameHash Name = hashName(Spelling);
  Meaning Found = Meaning::Unknown;
  if (Depth > Deepest)
    return Found;
  bool IsMacro = false;
  for (const DeclarationIndex::Entry &E : Index.bucketOf(Name)) {
    if (E.Name != Name || !Macros.reach().contains(E.In))
      continue;
    IsMacro |= E.is(Kind::Macro) && !E.TakesArguments;
    if (E.is(Kind::Type) || E.is(Kind::Alias) || E.is(Kind::Function) ||
        E.is(Kind::Variable))
      Found = std::max(Found, meaningOf(E, Macros, Depth));
  }
  if (Found != Meaning::Unknown)
    return Found;
  // A macro is seen here only as the length of a field.
  if (IsMacro || Spelling == "bool" || Spelling == "std")
    return Meaning::TrivialType;
  // Of the names of C, the standards give `_t` to types, and capitals to
  // constants and a few types such as FILE.
  if (ArrayRef<StandardProvider> OfC = findStandardName(0, Name); !OfC.empty())
    return endsWith(Spelling, "_t")       ? Meaning::TrivialType
           : Spelling.upper() != Spelling ? Meaning::Unknown
           : OfC[0].IsMacro               ? Meaning::Constant
                                          : Meaning::TrivialType;
  return findStandardName(Std, Name).empty() ? Meaning::Unknown
                                             : Meaning::OtherType;
}

Effect Inertness::read(NodeId Header, Expander &Macros) const {
  const Node &N = Headers[Header];
  const FileNames &Names = *N.Names;
  if (Names.RedefinesKeyword)
    return Effect::Keyword;
  // It is read as a part of the files that include it.
  if (N.IsScoped)
    return Effect::None;

  // Most of the text of some projects is lists of macros.
  if (!Names.HasCode && !Names.MaySetState && !Names.Generates &&
      Names.Followed && !Overloading.contains(Header) &&
      llvm::all_of(
          Names.Declarations,
          [](const Declaration &D) { return D.What == Kind::Macro; }) &&
      llvm::none_of(Names.Mentions, [](const Mention &M) {
        return M.is(Mention::Direct) && M.is(Mention::Free);
      }))
    return Effect::None;

  Macros.enter(Header);
  BranchedCode Code(Headers, Header, Macros);
  auto MeaningOf = [&](StringRef Name) { return meaningOf(Name, Macros, 0); };
  EffectContext Context{MeaningOf, N.ReadByC || (!Names.IsCxx && !N.ReadByCxx),
                        Names.IsCxx || N.ReadByCxx || !N.ReadByC};
  auto Always = [](const Token &, bool) { return Expander::Policy::Expand; };
  Effect Found = Effect::None;
  SmallVector<Token, 0> Written, Expanded;
  Alternatives Turns;
  do {
    Code.select(Turns, Written);
    dropFunctionBodies(Written,
                       [&](const Token &T) { return Macros.isMacro(T); });
    if (!Code.IsComplete || !Macros.expand(Written, Turns, Always, Expanded))
      return Effect::TooComplex;
    Effect OfPragmas = takePragmas(Expanded);
    Found = std::max({Found, OfPragmas, findEffect(Expanded, Context)});
  } while (!setsState(Found) && Turns.next());

  auto Instantiates = [&](const Mention &M) {
    return M.is(Mention::Direct) && M.is(Mention::Free) &&
           mayInitialise(M, Header);
  };
  if (Found != Effect::None)
    return Found;
  if (Turns.gaveUp())
    return Effect::TooComplex;
  if (!Names.Followed)
    return Effect::NotUnderstood;
  if (Names.UsesModules)
    return Effect::Module;
  // Like a `#define`, it bears only on text that has the word. The text of the
  // system's headers is not at hand.
  auto Acts = [&](StringRef Macro) {
    NameHash Name = hashName(Macro);
    return !Names.FirstDeclaration || startsWith(Macro, "_") ||
           isSystemOption(Name) || isSpelledBySystem(Name) ||
           !findStandardName(0, Name).empty() ||
           names::kindOfWord(Name) != names::Tok::Identifier;
  };
  if (llvm::any_of(Code.Undefined, Acts))
    return Effect::Undefinition;
  if (Overloading.contains(Header))
    return Effect::Overload;
  return llvm::any_of(Names.Mentions, Instantiates) ? Effect::Initialiser
                                                    : Effect::None;
}

Effect Inertness::effectOf(NodeId Header, Expander &Macros) const {
  if (!Headers[Header].Names)
    return Effect::None;
  Verdict &V = Known[Header];
  if (!V.IsKnown)
    std::call_once(V.Once, [&] {
      V.Found = read(Header, Macros);
      V.IsKnown = true;
    });
  return V.Found;
}

} // namespace inclint::uses
