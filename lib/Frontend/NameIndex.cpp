#include "Frontend/NameIndex.h"
#include "Basic/LLVM.h"
#include "Frontend/FileTree.h"
#include "Frontend/HeaderSearch.h"
#include <numeric>

namespace inclint {

NameIndex::NameIndex(const DiscoveredFiles &Walk)
    : Walk(Walk), Starts(Walk.Entries.size() + 2),
      Entries(Walk.Entries.size()) {
  size_t Buckets = Starts.size() - 1;
  for (DirEntry *Entry : Walk.Entries) {
    ++Starts[Entry->FoldedHash % Buckets];
    DirEntry *Target = Entry->isFile() ? nullptr : Walk.Tree.follow(Entry);
    if (Target && Target->isDirectory())
      DirectoryLinks[Entry->FoldedHash].push_back(Entry);
    else if (Target)
      Links[Target].push_back(Entry->Parent);
  }
  std::partial_sum(Starts.begin(), Starts.end(), Starts.begin());
  for (DirEntry *Entry : Walk.Entries)
    Entries[--Starts[Entry->FoldedHash % Buckets]] = Entry;
  for (const DirEntry *Directory : Walk.Directories)
    if (Walk.covers(Directory))
      DirectoryNames.insert(Directory->FoldedHash);
  for (const DirEntry *Directory : Walk.Scope.Covered)
    while ((Directory = Directory->Parent))
      Ancestors.insert(Directory);
}

ArrayRef<DirEntry *> NameIndex::linksTo(const DirEntry *File) const {
  auto Known = Links.find(File);
  if (Known == Links.end())
    return {};
  return Known->second;
}

bool NameIndex::mayBeRoot(const DirEntry *Directory) const {
  return Directory && (Walk.covers(Directory) || Ancestors.contains(Directory));
}

static uint64_t extendHash(uint64_t Suffix, uint32_t Name) {
  return (Suffix * 0x9E3779B97F4A7C15 + Name + 1) >> 1;
}

/// A superset of the entries whose paths end with \p Parts. A crowded bucket is
/// indexed by every suffix, or ten thousand `types.h` would take quadratic
/// time.
ArrayRef<DirEntry *> NameIndex::narrow(ArrayRef<StringRef> Parts,
                                       Scratch &Memory) const {
  constexpr size_t Crowded = 64;
  uint32_t Name = foldedHash(Parts.back());
  size_t Place = Name % (Starts.size() - 1);
  ArrayRef<DirEntry *> Bucket = ArrayRef<DirEntry *>(Entries).slice(
      Starts[Place], Starts[Place + 1] - Starts[Place]);
  if (Bucket.size() < Crowded)
    return Bucket;
  if (!Memory.count(extendHash(0, Name)))
    for (DirEntry *Entry : Bucket) {
      uint64_t Suffix = 0;
      for (const DirEntry *N = Entry; N && Entry->FoldedHash == Name;
           N = N->Parent)
        Memory[Suffix = extendHash(Suffix, N->FoldedHash)].push_back(Entry);
    }
  uint64_t Suffix = 0;
  for (StringRef Part : llvm::reverse(Parts))
    Suffix = extendHash(Suffix, foldedHash(Part));
  return Memory[Suffix];
}

void NameIndex::find(StringRef Spelling, bool AnyCase, Scratch &Memory,
                     SmallVectorImpl<Candidate> &Result) const {
  Result.clear();
  SmallVector<StringRef, 8> Parts;
  for (StringRef Rest = Spelling; !Rest.empty();) {
    StringRef Part;
    std::tie(Part, Rest) = Rest.split('/');
    if (!Part.empty() && Part != ".")
      Parts.push_back(Part);
  }
  if (Parts.empty() || Spelling[0] == '/')
    return;
  for (DirEntry *Entry : narrow(Parts, Memory)) {
    DirEntry *N = Entry;
    for (StringRef Part : llvm::reverse(Parts))
      N = N && (AnyCase ? N->name().equals_insensitive(Part)
                        : N->name() == Part)
              ? N->Parent
              : nullptr;
    if (DirEntry *File = mayBeRoot(N) ? Walk.Tree.follow(Entry) : nullptr;
        File && File->isFile())
      Result.push_back({N, File});
  }
  // Some projects make `lib/x.h` work with a link called `lib`.
  if (auto Link = DirectoryLinks.find(foldedHash(Parts[0]));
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
