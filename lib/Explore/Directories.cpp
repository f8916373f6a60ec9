#include "Explore/Directories.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "llvm/ADT/DenseMap.h"
#include <cmath>
#include <map>

namespace inclint {

std::map<StringRef, size_t> countByDirectory(const IncludeGraph &G,
                                             ArrayRef<FileId> Files) {
  llvm::DenseMap<StringRef, size_t> Directly;
  for (FileId F : Files)
    if (isAbsolute(G.Files[F].Path))
      ++Directly[parentPath(G.Files[F].Path)];
  std::map<StringRef, size_t> Beneath;
  for (auto [Directory, Count] : Directly) {
    for (; Directory != "/"; Directory = parentPath(Directory))
      Beneath[Directory] += Count;
    Beneath[Directory] += Count;
  }
  return Beneath;
}

std::vector<StringRef> foldToDirectories(const IncludeGraph &G,
                                         ArrayRef<FileId> Files, size_t Most) {
  std::map<StringRef, size_t> Beneath = countByDirectory(G, Files);
  // A deeper directory needs more files to stand alone. In this order each
  // comes after its parent.
  auto Claim = [](const std::pair<StringRef, size_t> &Entry) {
    return std::ldexp(double(Entry.second), -2 * int(Entry.first.count('/')));
  };
  std::vector<std::pair<StringRef, size_t>> Fullest(Beneath.begin(),
                                                    Beneath.end());
  llvm::stable_sort(Fullest, [&](const auto &A, const auto &B) {
    return Claim(A) > Claim(B);
  });
  // How many files each chosen directory has not passed on to another.
  llvm::DenseMap<StringRef, size_t> Kept;
  size_t Groups = 0;
  for (auto [Directory, Count] : Fullest) {
    bool IsTop = Kept.empty();
    Groups += IsTop || Kept[parentPath(Directory)] != Count;
    if (!IsTop && Groups > Most)
      break;
    if (!IsTop)
      Kept[parentPath(Directory)] -= Count;
    Kept[Directory] = Count;
  }
  std::vector<StringRef> GroupOf(G.Files.size());
  for (FileId F : Files) {
    StringRef Path = G.Files[F].Path;
    while (isAbsolute(Path) && !Kept.count(Path))
      Path = parentPath(Path);
    GroupOf[F] = isAbsolute(Path) ? Path : NoDirectory;
  }
  return GroupOf;
}

} // namespace inclint
