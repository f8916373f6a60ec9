// A header is unused if no include finds it, none might in another build, and
// nothing outside the graph brings it in. Each step looks only at what the one
// before has left, since the last reads every file of the project.

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "Surroundings/HiddenUses.h"

namespace inclint {
namespace {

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
  std::vector<FileId> Headers = findUnincluded(C.Graph);
  llvm::erase_if(Headers, [&](FileId F) {
    return !C.wants(F) || C.Settings.isPublic(C.Graph.Files[F].Path);
  });
  if (Headers.empty())
    return;
  llvm::DenseSet<StringRef> Published = findPublished(C);
  HiddenUses Hidden(*C.Around, C.Around->ListFiles());
  C.Undecided += Hidden.Unbounded;
  for (FileId F : Headers)
    if (StringRef Path = C.Graph.Files[F].Path;
        !Published.contains(Path) && !Hidden.mayUse(Path))
      C.report({Path, {1, 1, 0}}, "unused", "no file includes " + C.name(F));
}

} // namespace inclint
