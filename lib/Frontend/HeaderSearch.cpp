#include "Frontend/HeaderSearch.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Frontend/FileTree.h"
#include "Preprocess/PreprocessorFlags.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace inclint {

using Group = PreprocessorFlags::Group;

Found findIn(const DiscoveredFiles &Walk, DirEntry *Directory, StringRef Name,
             FileTree::Match How) {
  DirEntry *Entry = Walk.entryAt(Directory, Name, How),
           *File = Walk.Tree.follow(Entry);
  // A pipe or a device is found, so that failing to read it is reported.
  if (!File || File->isDirectory())
    return {};
  return {File, Entry->Parent};
}

HeaderSearch::HeaderSearch(FileTree &Tree,
                           ArrayRef<PreprocessorFlags::Directory> Given,
                           bool AsGCC) {
  std::vector<std::pair<Group, DirEntry *>> Existing;
  llvm::SmallPtrSet<DirEntry *, 16> System, Seen;
  for (const PreprocessorFlags::Directory &D : Given) {
    DirEntry *Where = Tree.resolve(D.Path);
    if (!Where) // It may have been written on Windows.
      Where = Tree.resolve(withSlashes(D.Path));
    if (!Where || !Where->isDirectory())
      continue;
    Existing.emplace_back(D.In, Where);
    if (D.In >= Group::System)
      System.insert(Where);
  }
  llvm::stable_sort(Existing, llvm::less_first());
  // A system directory loses its `-I` place, and with GCC its `-iquote` place.
  auto IsDisplaced = [&](std::pair<Group, DirEntry *> D) {
    return (D.first == Group::Angled || (AsGCC && D.first == Group::Quote)) &&
           System.contains(D.second);
  };
  llvm::erase_if(Existing, IsDisplaced);
  for (size_t I = 0; I < Existing.size(); ++I) {
    auto [In, Where] = Existing[I];
    // Quoted directories are a list apart, which GCC joins to the other without
    // a repeat at the seam.
    bool IsLastQuoted = In == Group::Quote && I + 1 < Existing.size() &&
                        Existing[I + 1].first != Group::Quote;
    if (Seen.insert(Where).second &&
        !(AsGCC && IsLastQuoted && Existing[I + 1].second == Where)) {
      Directories.push_back({Where, In >= Group::System});
      FirstAngled += In == Group::Quote;
    }
    if (IsLastQuoted)
      Seen.clear();
  }
}

} // namespace inclint
