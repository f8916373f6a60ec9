// Names that exist only after `##`. A macro is not expanded: each of its
// arguments is tried in each paste that the macro can come to.

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Names/Words.h"
#include "Uses/DeclarationIndex.h"
#include "Uses/NodeSet.h"
#include "Uses/Resolver.h"

namespace inclint::uses {

SmallVector<StringRef, 2> Resolver::formsOf(StringRef Word,
                                            NameHash Name) const {
  constexpr size_t Most = 4;
  SmallVector<StringRef, 2> Forms{Word};
  if (!Result.IsTraced || !names::looksLikeMacro(Word))
    return Forms;
  auto Add = [&](const FileNames &Names, const Declaration &D) {
    if (D.What == Kind::Macro && D.Name == Name && Forms.size() < Most &&
        !D.is(Declaration::TakesArguments) && Names.referencesOf(D).size() == 1)
      Forms.push_back(Names.spelling(Names.referencesOf(D)[0].Id));
  };
  if (auto Here = OwnMacros.find(Name >> 1); Here != OwnMacros.end())
    for (const Declaration *D : Here->second)
      Add(*Own, *D);
  for (const Indexed &E : Known.Index.bucketOf(Name))
    if (E.Name == Name && Reach.contains(E.In))
      Add(*Headers[E.In].Names, declarationOf(E));
  return Forms;
}

ArrayRef<Resolver::Pattern> Resolver::patternsOf(NameHash Macro) {
  constexpr size_t MostMacros = 48, MostPatterns = 64;
  auto [Entry, IsNew] = Patterns.try_emplace(Macro >> 1);
  SmallVector<Pattern, 0> &Found = Entry->second;
  if (!IsNew)
    return Found;
  SmallVector<std::pair<NameHash, unsigned>, MostMacros> Macros{{Macro, 1}};
  // `JOIN(on_, x)` in a body is a paste too, if JOIN joins.
  SmallVector<Pattern, 8> Affixes;
  for (size_t I = 0; I < Macros.size() && Found.size() < MostPatterns; ++I) {
    NameHash Name = Macros[I].first;
    unsigned Depth = Macros[I].second;
    auto Visit = [&](const FileNames &Names, const Declaration &D) {
      uint32_t Index = &D - Names.Declarations.data();
      for (auto P = llvm::partition_point(
               Names.Pastes, [&](const Paste &P) { return P.Macro < Index; });
           P != Names.Pastes.end() && P->Macro == Index; ++P)
        Found.push_back({P->Prefix, P->Infix, P->Suffix, P->Joins});
      for (const Reference &R : Names.referencesOf(D)) {
        NameHash Next = R.Name;
        MentionId M = R.Id;
        if (Known.Index.mayPaste(Next)) {
          if (Depth < PasteDepth && Macros.size() < MostMacros &&
              llvm::none_of(Macros, [&](auto &O) { return O.first == Next; }))
            Macros.emplace_back(Next, Depth + 1);
        } else if (D.is(Declaration::Passes) && Affixes.size() < MostPatterns &&
                   !(R.Traits &
                     (Mention::Called | Mention::Local | Mention::Member))) {
          for (StringRef Word : formsOf(Names.spelling(M), Next)) {
            if (Result.IsTraced || Word.back() == '_')
              Affixes.push_back({Word, "", "", false});
            if (Result.IsTraced)
              Affixes.push_back({"", "", Word, false});
          }
        }
      }
    };
    if (auto Here = OwnMacros.find(Name >> 1); Here != OwnMacros.end())
      for (const Declaration *D : Here->second)
        Visit(*Own, *D);
    for (const DeclarationIndex::Entry &E : Known.Index.bucketOf(Name))
      if (E.Name == Name && E.is(Kind::Macro) && Reach.contains(E.In))
        Visit(*Headers[E.In].Names, declarationOf(E));
  }
  if (llvm::any_of(Found, [](const Pattern &P) { return P.Joins; }))
    llvm::append_range(Found, Affixes);
  auto Parts = [](const Pattern &P) {
    return std::tie(P.Prefix, P.Infix, P.Suffix, P.Joins);
  };
  llvm::sort(Found, [&](const Pattern &A, const Pattern &B) {
    return Parts(A) < Parts(B);
  });
  Found.erase(std::unique(Found.begin(), Found.end(),
                          [&](const Pattern &A, const Pattern &B) {
                            return Parts(A) == Parts(B);
                          }),
              Found.end());
  return Found;
}

void Resolver::paste(NodeId In, ArrayRef<Argument> Arguments,
                     const Item *Cause) {
  const FileNames &Names = *Headers[In].Names;
  SmallString<128> Text;
  auto Try = [&](MentionId Callee, std::initializer_list<StringRef> Parts) {
    Text.assign(Parts);
    NameHash Name = hashName(Text);
    if (llvm::any_of(Known.Index.bucketOf(Name),
                     [&](const auto &E) { return E.Name == Name; }) ||
        (ReachesStandard && !findStandardName(0, Name).empty()))
      push({Name, 0, Cause ? Cause->Root : Callee, Cause ? In : Self,
            Mention::Free | Mention::Tag | Mention::Member | Mention::Called,
            Source::Expanded, Depth::Members, !Cause || Cause->IsLive});
  };
  for (const Argument &A : Arguments) {
    NameHash Callee = Names.Mentions[A.Callee].Name;
    if (!Known.Index.mayPaste(Callee))
      continue;
    auto FormsOf = [&](const Argument &Some) {
      return formsOf(Names.spelling(Some.Word), Names.Mentions[Some.Word].Name);
    };
    bool IsNew =
        Visited.insert((Callee * 5 + Names.Mentions[A.Word].Name) >> 1).second;
    // The other arguments of the same call are among the next few.
    constexpr size_t Nearby = 3;
    ArrayRef<Argument> Others =
        ArrayRef<Argument>(&A + 1, Arguments.end()).take_front(Nearby);
    for (StringRef Word : FormsOf(A))
      for (const Pattern &P : patternsOf(Callee)) {
        if (!P.Joins && IsNew)
          Try(A.Callee, {P.Prefix, Word, P.Suffix});
        if (!P.Joins)
          continue;
        for (const Argument &B : Others) {
          if (B.Callee != A.Callee)
            break;
          for (StringRef Other : FormsOf(B)) {
            Try(A.Callee, {P.Prefix, Word, P.Infix, Other, P.Suffix});
            Try(A.Callee, {P.Prefix, Other, P.Infix, Word, P.Suffix});
          }
        }
      }
  }
}

} // namespace inclint::uses
