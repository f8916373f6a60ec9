#include "Frontend/HeaderSearch.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace inclint {

using Group = PreprocessorFlags::Group;

Found findIn(const Survey &Walk, Node *Directory, StringRef Name,
             FileTree::Match How) {
  Node *Entry = Walk.entryAt(Directory, Name, How),
       *File = Walk.Tree.follow(Entry);
  // A pipe or a device is found, so that failing to read it is reported.
  if (!File || File->isDirectory())
    return {};
  return {File, Entry->Parent};
}

std::string withSlashes(StringRef Name) {
  std::string Result = Name.str();
  std::replace(Result.begin(), Result.end(), '\\', '/');
  return Result;
}

HeaderSearch::HeaderSearch(FileTree &Tree,
                           ArrayRef<PreprocessorFlags::Directory> Given) {
  std::vector<std::pair<Group, Node *>> Existing;
  llvm::SmallPtrSet<Node *, 16> System, Seen;
  for (const PreprocessorFlags::Directory &D : Given) {
    Node *Where = Tree.resolve(D.Path);
    if (!Where || !Where->isDirectory())
      continue;
    Existing.emplace_back(D.In, Where);
    if (D.In >= Group::System)
      System.insert(Where);
  }
  llvm::stable_sort(Existing, llvm::less_first());
  for (auto [In, Where] : Existing) {
    // Quoted directories are a list apart; a system one loses its `-I` place.
    if (In != Group::Quote &&
        static_cast<int>(Directories.size()) == FirstAngled)
      Seen.clear();
    if ((In == Group::Angled && System.contains(Where)) ||
        !Seen.insert(Where).second)
      continue;
    Directories.push_back({Where, In >= Group::System});
    FirstAngled += In == Group::Quote;
  }
}

} // namespace inclint
