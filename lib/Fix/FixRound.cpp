#include "Fix/FixRound.h"

namespace inclint {

std::map<StringRef, FileFixes> chooseFixes(ArrayRef<Diagnostic> List,
                                           const ProjectVersion &State) {
  std::map<StringRef, std::multimap<size_t, const Fix *>> Accepted;
  auto Overlaps = [&](const Fix &F) {
    const auto &InFile = Accepted[F.Loc.File];
    auto Next = InFile.lower_bound(F.Offset);
    return (Next != InFile.end() &&
            Next->first < F.Offset + std::max<size_t>(F.Length, 1)) ||
           (Next != InFile.begin() &&
            std::prev(Next)->first + std::prev(Next)->second->Length >
                F.Offset);
  };
  std::map<StringRef, FileFixes> Round;
  for (const Diagnostic &D : List) {
    // A finding may be shown for a hop, and have its fix in a file not named.
    if (D.Fixes.empty() || !State.isSelected(D.Fixes[0].Loc.File) ||
        llvm::any_of(D.Fixes, Overlaps))
      continue;
    for (const Fix &F : D.Fixes)
      Accepted[F.Loc.File].emplace(F.Offset, &F);
    ++Round[D.Fixes[0].Loc.File].Findings;
  }
  for (const auto &[Path, InFile] : Accepted)
    for (const auto &Entry : InFile)
      Round[Path].All.push_back(Entry.second);
  // An insertion goes before a removal that starts at the same place.
  for (auto &Entry : Round)
    llvm::stable_sort(Entry.second.All, [](const Fix *A, const Fix *B) {
      return std::tie(A->Offset, A->Length) < std::tie(B->Offset, B->Length);
    });
  return Round;
}

} // namespace inclint
