#include "Uses/MadeNames.h"
#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Names/Words.h"
#include "Uses/DeclarationIndex.h"
#include "Uses/FileUse.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/UseFacts.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint::uses {

/// Whether the macros that \p Header calls may declare one of \p Names. They
/// may if they have the word, paste tokens, or are not known.
static bool mayGenerate(const UseFacts &All, NodeId Header,
                        ArrayRef<NameHash> Names) {
  const FileNames *Own = All.Headers[Header].Names;
  SmallVector<std::pair<const FileNames *, MentionId>, 64> Words;
  for (MentionId M = 0; M < Own->Mentions.size(); ++M)
    if (Own->Mentions[M].is(Mention::Direct))
      Words.emplace_back(Own, M);
  for (llvm::DenseSet<NameHash> Seen; !Words.empty();) {
    auto [In, Id] = Words.pop_back_val();
    const Mention &M = In->Mentions[Id];
    if (!Seen.insert(M.Name >> 1).second)
      continue;
    StringRef Text = In->spelling(Id);
    // A call among enumerators is not certain to be a name.
    bool MayBeMacro = M.is(Mention::Certain)
                          ? names::looksLikeMacro(Text)
                          : M.is(Mention::Called) && !startsWith(Text, "__");
    bool IsKnown = !M.is(Mention::Free) || !MayBeMacro ||
                   !findStandardName(0, M.Name).empty();
    for (const DeclarationIndex::Entry &E : All.Index->bucketOf(M.Name)) {
      if (E.Name != M.Name)
        continue;
      const FileNames *Theirs = All.Headers[E.In].Names;
      const Declaration &D = Theirs->Declarations[E.Index];
      if (D.is(Declaration::Pastes))
        return true;
      // In `int PREFIXED(open);`, the macro seems to be a function.
      IsKnown |=
          !E.is(Kind::Presumed) && !(E.is(Kind::Function) && E.In == Header &&
                                     names::looksLikeMacro(Text));
      if (E.is(Kind::Macro))
        for (const Reference &R : Theirs->referencesOf(D))
          Words.emplace_back(Theirs, R.Id);
    }
    if (!IsKnown || sortedContains(Names, M.Name))
      return true;
  }
  return false;
}

/// Whether \p Header has an enumerator that may be a macro of an unread
/// library, and stand for several.
static bool mayListMore(const HeaderGraph &Headers, const Node &Header) {
  return llvm::any_of(
             Header.Links,
             [&](const Link &L) { return Headers[L.To].isLibrary(); }) &&
         llvm::any_of(Header.Names->Declarations, [](const Declaration &D) {
           return D.is(Declaration::Enumerator);
         });
}

/// Whether \p Header declares a name that starts or ends with one of \p Stems,
/// as `net_init` does for an unread `MODULE_INIT(net)`.
static bool mayBePasted(const UseFacts &All, NodeId Header,
                        ArrayRef<StringRef> Stems) {
  const FileNames &Names = *All.Headers[Header].Names;
  return llvm::any_of(Names.Mentions, [&](const Mention &M) {
    StringRef Name = Names.spelling(&M - Names.Mentions.data());
    auto IsItsOwn = [&](const DeclarationIndex::Entry &E) {
      return E.Name == M.Name && E.In == Header;
    };
    return M.is(Mention::Declared) &&
           llvm::any_of(Stems,
                        [&](StringRef Stem) {
                          return startsWith(Name, Stem) || endsWith(Name, Stem);
                        }) &&
           llvm::any_of(All.Index->bucketOf(M.Name), IsItsOwn);
  });
}

bool mayMakeUnknown(const UseFacts &All, NodeId File, NodeMarks &Leaving) {
  const FileUse &Use = *All.Uses[File];
  if (Leaving.anyIn(All.Generating, [&](NodeId N) {
        return !Use.IsTraced || mayGenerate(All, N, Use.Unexplained);
      }))
    return true;
  // `class Options *make();` declares the class by the way.
  auto Introduces = [&](NodeId N) {
    return llvm::any_of(All.Headers[N].Names->Mentions, [&](const Mention &M) {
      return M.is(Mention::Tag) && sortedContains(Use.Unexplained, M.Name);
    });
  };
  const Node &Self = All.Headers[File];
  if (Use.IsTraced && !endsWith(Self.Source->Path, ".c") &&
      Leaving.freeze().anyOf(
          [&](NodeId N) { return All.Headers[N].Names && Introduces(N); }))
    return true;
  if (!Use.IsTraced || llvm::none_of(Self.Links, [&](const Link &L) {
        return All.Reach[L.To].overlaps(All.Libraries);
      }))
    return false;
  SmallVector<StringRef, 16> Stems;
  bool CallsMacro = false;
  for (const Mention &M : Self.Names->Mentions) {
    if (!sortedContains(Use.Unexplained, M.Name))
      continue;
    StringRef Name = Self.Names->spelling(&M - Self.Names->Mentions.data());
    if (M.is(Mention::Called))
      CallsMacro |= names::looksLikeMacro(Name);
    else if (M.is(Mention::ByValue) && M.Qualifier == NoMention)
      Stems.push_back(Name);
  }
  return !Stems.empty() && Leaving.freeze().anyOf([&](NodeId N) {
    return All.Headers[N].Names && (mayListMore(All.Headers, All.Headers[N]) ||
                                    (CallsMacro && mayBePasted(All, N, Stems)));
  });
}

} // namespace inclint::uses
