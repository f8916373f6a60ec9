// A header is unused if no include finds it, none might in another build, and
// nothing outside the graph brings it in. Each step looks only at what the one
// before has left, since the last reads every file of the project.

#include "Basic/LLVM.h"
#include "Basic/PathIndex.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "Surroundings/HiddenUses.h"

namespace inclint {
namespace {

/// The headers that no include finds, nor might with another search path or
/// other macros.
std::vector<FileId> findUnincluded(const PassContext &C) {
  const IncludeGraph &G = C.Graph;
  llvm::BitVector Used(G.Files.size());
  for (const Unit &U : G.Units)
    Used.set(U.Main);
  PathIndex Headers = G.indexSources([](const File &F) {
    return F.Kind == FileKind::Header || F.Kind == FileKind::Inline;
  });
  llvm::DenseSet<StringRef> Searched;
  for (FileId F : G.sourceIds())
    for (const Include *I : G.allIncludesOf(F)) {
      if (I->To != NoFile && I->To != F)
        Used.set(I->To);
      if (I->How != Via::Relative && !I->Form.Nameless &&
          Searched.insert(I->Spelling).second)
        for (FileId Namesake : Headers.endingIn(
                 certainTail(withSlashes(I->Spelling)), /*AnyCase=*/true))
          Used.set(Namesake);
    }
  return G.filesWhere([&](FileId F) {
    return G.isSource(F) && !Used[F] && !Headers[F].empty() && C.wants(F) &&
           !C.Settings.isPublic(Headers[F]);
  });
}

/// The files that public paths are, or link to.
llvm::DenseSet<StringRef> findPublished(const PassContext &C) {
  llvm::DenseSet<StringRef> Published;
  for (StringRef Path : C.Around->ListFiles())
    if (C.Settings.isPublic(Path))
      Published.insert(C.Around->Find(parentPath(Path), baseName(Path)));
  return Published;
}

} // namespace

void checkUnusedHeader(PassContext &C) {
  if (!C.IsWholeProject)
    return;
  std::vector<FileId> Headers = findUnincluded(C);
  if (Headers.empty())
    return;
  llvm::DenseSet<StringRef> Published = findPublished(C);
  HiddenUses Hidden(*C.Around);
  C.Undecided += Hidden.Unbounded;
  for (FileId F : Headers)
    if (StringRef Path = C.Graph.Files[F].Path;
        !Published.contains(Path) && !Hidden.mayUse(Path))
      C.report({Path, {1, 1, 0}}, "unused", "no file includes " + C.name(F));
}

} // namespace inclint
