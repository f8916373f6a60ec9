#include "Maps/SourceIndex.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"

namespace inclint::maps {
namespace {

/// Those of \p Candidates with the highest score, unless that is zero.
SourceIndex::Matches best(ArrayRef<FileId> Candidates,
                          function_ref<size_t(FileId)> Score) {
  SourceIndex::Matches Best;
  size_t Highest = 1;
  for (FileId F : Candidates) {
    size_t Points = Score(F);
    if (Points > Highest)
      Best.clear();
    Highest = std::max(Highest, Points);
    if (Points == Highest)
      Best.push_back(F);
  }
  return Best;
}

} // namespace

StringRef commonTail(StringRef A, StringRef B) {
  StringRef Whole = A;
  size_t Size = 0;
  while (!A.empty() && baseName(A) == baseName(B)) {
    size_t Step = baseName(A).size() + 1;
    Size += Step;
    A = A.drop_back(std::min(Step, A.size()));
    B = B.drop_back(std::min(Step, B.size()));
  }
  return Whole.take_back(Size ? Size - 1 : 0);
}

SourceIndex::SourceIndex(const IncludeGraph &G, StringRef ProjectRoot)
    : G(G), ProjectRoot(ProjectRoot),
      Index(G.indexSources([](const File &F) { return !F.System; })) {}

SourceIndex::Matches SourceIndex::atPath(StringRef Path) const {
  bool Rooted = isAbsolute(Path) || Path.substr(1, 2) == ":/";
  while (Path.consume_front("../") || Path.consume_front("./") ||
         Path.consume_front("/"))
    ;
  return best(named(baseName(Path)), [&](FileId F) -> size_t {
    StringRef Tail = commonTail(Path, G.Files[F].Path);
    bool Deep = Tail.contains('/');
    bool WholeSource = hasTail(Tail, shortPath(G.Files[F].Path, ProjectRoot));
    // A name in common is not enough: every project has a `main.c`.
    bool Fits = Tail == Path || Rooted + Deep + WholeSource >= 2;
    return Fits ? Tail.size() : 0;
  });
}

FileId SourceIndex::nearest(ArrayRef<FileId> Candidates,
                            StringRef Directory) const {
  Matches Best = best(Candidates, [&](FileId F) {
    StringRef Shared = Directory;
    while (!isUnder(G.Files[F].Path, Shared))
      Shared = parentPath(Shared);
    return Shared.size();
  });
  return Best.size() == 1 ? Best.front() : NoFile;
}

} // namespace inclint::maps
