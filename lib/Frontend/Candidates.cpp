#include "Frontend/Candidates.h"
#include "Basic/LLVM.h"
#include "Basic/PathIndex.h"
#include "Basic/Paths.h"
#include "Frontend/FileTree.h"
#include "Frontend/HeaderSearch.h"

namespace inclint {

CandidateFinder::CandidateFinder(const DiscoveredFiles &Walk) : Walk(Walk) {
  std::vector<StringRef> Paths;
  Paths.reserve(Walk.Entries.size());
  for (DirEntry *Entry : Walk.Entries) {
    Paths.push_back(Entry->Path);
    DirEntry *Target = Entry->isFile() ? nullptr : Walk.Tree.follow(Entry);
    if (Target && Target->isDirectory())
      DirectoryLinks[Entry->FoldedHash].push_back(Entry);
    else if (Target)
      Links[Target].push_back(Entry->Parent);
  }
  Index = PathIndex(std::move(Paths));
  for (const DirEntry *Directory : Walk.Directories)
    if (Walk.covers(Directory))
      DirectoryNames.insert(Directory->FoldedHash);
  for (const DirEntry *Directory : Walk.Scope.Covered)
    while ((Directory = Directory->Parent))
      Ancestors.insert(Directory);
}

ArrayRef<DirEntry *> CandidateFinder::linksTo(const DirEntry *File) const {
  auto Known = Links.find(File);
  if (Known == Links.end())
    return {};
  return Known->second;
}

bool CandidateFinder::mayBeRoot(const DirEntry *Directory) const {
  return Directory && (Walk.covers(Directory) || Ancestors.contains(Directory));
}

void CandidateFinder::find(StringRef Spelling, bool AnyCase,
                           SmallVectorImpl<Candidate> &Result) const {
  Result.clear();
  if (isAbsolute(Spelling))
    return;
  StringRef Tail = Spelling;
  std::string Storage;
  // Few spellings have `./` or `//`, and no path ends in one with `..`.
  if ((Tail.contains("./") || Tail.contains("//")) && !Tail.contains("../"))
    Tail = Storage = certainTail(Spelling);
  for (uint32_t Place : Index.endingIn(Tail, AnyCase)) {
    DirEntry *Entry = Walk.Entries[Place], *N = Entry->Parent;
    for (size_t Up = Tail.count('/'); Up; --Up)
      N = N->Parent;
    if (DirEntry *File = mayBeRoot(N) ? Walk.Tree.follow(Entry) : nullptr;
        File && File->isFile())
      Result.push_back({N, File});
  }
  // Some projects make `lib/x.h` work with a link called `lib`.
  if (auto Link = DirectoryLinks.find(foldedHash(Tail.split('/').first));
      Result.empty() && Link != DirectoryLinks.end())
    for (DirEntry *Entry : Link->second)
      if (Found Hit = findIn(Walk, Entry->Parent, Spelling))
        Result.push_back({Entry->Parent, Hit.File});
  llvm::sort(Result, [](const Candidate &A, const Candidate &B) {
    return std::tie(A.Root->Path, A.File->Path) <
           std::tie(B.Root->Path, B.File->Path);
  });
}

} // namespace inclint
