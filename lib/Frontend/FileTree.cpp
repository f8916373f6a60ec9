#include "Frontend/FileTree.h"
#include "Basic/LLVM.h"
#include "Basic/PathIndex.h"
#include "Basic/Paths.h"
#include "System/FileSystem.h"
#include "System/LetterCase.h"
#include "llvm/ADT/StringExtras.h"
#include <mutex>
#include <system_error>

namespace inclint {

FileTree::FileTree(FileSystem Disk) : Disk(std::move(Disk)) {
  Root.Path = "/";
  Root.Kind = EntryKind::Directory;
}

/// The caller holds the lock.
DirEntry *FileTree::makeEntry(DirEntry &Directory, StringRef Name,
                              EntryKind Kind) {
  StringRef Prefix = Directory.Path.drop_back(!Directory.Parent);
  size_t Size = Prefix.size() + 1 + Name.size();
  auto *Made = new (Memory.Allocate(sizeof(DirEntry) + Size, alignof(DirEntry)))
      DirEntry;
  char *Path = reinterpret_cast<char *>(Made + 1);
  *llvm::copy(Prefix, Path) = '/';
  llvm::copy(Name, Path + Prefix.size() + 1);
  Made->Path = StringRef(Path, Size);
  Made->NameSize = Name.size();
  Made->FoldedHash = foldedHash(Name);
  Made->Parent = &Directory;
  Made->Kind = Kind;
  Made->Id = ++LastId;
  return Made;
}

/// The directory that the root \p Path stands for: `subst` and `net use` give
/// any directory a letter.
DirEntry *FileTree::drive(StringRef Path) {
  {
    std::lock_guard<std::mutex> Lock(Changing);
    if (auto Known = Drives.find(Path); Known != Drives.end())
      return Known->second;
  }
  std::string Real = realPath(Path, "");
  DirEntry *Other = Real == Path ? nullptr : resolve(Real);
  std::lock_guard<std::mutex> Lock(Changing);
  auto [Place, IsNew] = Drives.try_emplace(Path, Other);
  if (IsNew && Real == Path) {
    Place->second = new (Memory.Allocate<DirEntry>()) DirEntry;
    Place->second->Path = Place->first();
    Place->second->Kind = EntryKind::Directory;
    Place->second->Id = ++LastId;
  }
  return Place->second;
}

static DirEntry *findByName(ArrayRef<DirEntry *> Entries, StringRef Name) {
  const auto *Found =
      llvm::find_if(Entries, [&](DirEntry *N) { return N->name() == Name; });
  return Found == Entries.end() ? nullptr : *Found;
}

std::error_code FileTree::list(DirEntry &Directory) {
  if (Directory.Listed && !Directory.Unlistable)
    return {};
  llvm::BumpPtrAllocator Names;
  SmallVector<std::pair<StringRef, EntryKind>, 64> Entries;
  std::error_code Error =
      Disk.list(Directory.Path, [&](StringRef Name, EntryKind Kind) {
        Entries.emplace_back(Name.copy(Names), Kind);
      });
  std::sort(Entries.begin(), Entries.end(), llvm::less_first());

  std::lock_guard<std::mutex> Lock(Changing);
  if (Directory.Listed)
    return Error;
  if (!Error && !Entries.empty()) {
    SmallVector<DirEntry *, 2> Known = Probed.lookup(&Directory);
    DirEntry **Children = Memory.Allocate<DirEntry *>(Entries.size()),
             **Next = Children;
    for (auto [Name, Kind] : Entries) {
      DirEntry *Same = findByName(Known, Name);
      *Next++ = Same ? Same : makeEntry(Directory, Name, Kind);
    }
    Directory.Children = ArrayRef<DirEntry *>(Children, Next);
  }
  Directory.Unlistable = static_cast<bool>(Error);
  Directory.Listed = true;
  return Error;
}

DirEntry *FileTree::probe(DirEntry &Directory, StringRef Name) {
  // Past this many, listing the directory is cheaper than asking again.
  constexpr size_t MostProbes = 16;
  {
    std::lock_guard<std::mutex> Lock(Changing);
    auto &Known = Probed[&Directory];
    if (Directory.Listed ? Directory.Unlistable : Known.size() < MostProbes) {
      if (DirEntry *Same = findByName(Known, Name))
        return Same;
      std::string Path = joinPath(Directory.Path, Name);
      EntryKind Kind = Disk.kindOf(Path);
      if (Kind == EntryKind::Missing)
        return nullptr;
      // Only a listing tells how a disk that ignores case spells the name.
      if (Directory.Listed || !mayDifferInCase(Path))
        return Known.emplace_back(makeEntry(Directory, Name, Kind));
    }
  }
  list(Directory);
  return child(Directory, Name, Match::Probe);
}

DirEntry *FileTree::child(DirEntry &Directory, StringRef Name, Match How) {
  if (!Directory.Listed && How != Match::Probe)
    list(Directory);
  if (!Directory.Listed || Directory.Unlistable)
    return probe(Directory, Name);
  const auto *Place = llvm::partition_point(
      Directory.Children, [&](DirEntry *N) { return N->name() < Name; });
  if (Place != Directory.Children.end() && (*Place)->name() == Name)
    return *Place;
  if (How == Match::Exact)
    return nullptr;
  DirEntry *Only = nullptr;
  uint32_t Hash = foldedHash(Name);
  bool IsASCII = llvm::isASCII(Name);
  for (DirEntry *N : Directory.Children)
    if ((N->FoldedHash == Hash || !IsASCII) &&
        foldCase(N->name()) == foldCase(Name) && std::exchange(Only, N))
      return nullptr;
  if (Only && How == Match::Probe &&
      Disk.kindOf(joinPath(Directory.Path, Name)) == EntryKind::Missing)
    return nullptr;
  // No listing has a short name such as `PROGRA~1`.
  if (HasDrives && !Only && How == Match::Probe && Name.contains('~'))
    if (std::string Real = realPath(Name, Directory.Path);
        baseName(Real) != Name)
      return resolve(Real);
  return Only;
}

DirEntry *FileTree::followLink(DirEntry &Link, unsigned Links) {
  constexpr unsigned MostLinks = 40;
  {
    std::lock_guard<std::mutex> Lock(Changing);
    if (auto Known = Targets.find(&Link); Known != Targets.end())
      return Known->second;
  }
  std::string Path = Links < MostLinks ? Disk.readLink(Link.Path) : "";
  DirEntry *Target =
      Path.empty() ? nullptr : walk(Link.Parent, Path, Match::Probe, Links + 1);
  if (Target && Target->Kind == EntryKind::Link)
    Target = followLink(*Target, Links + 1);
  std::lock_guard<std::mutex> Lock(Changing);
  return Targets[&Link] = Target;
}

DirEntry *FileTree::walk(DirEntry *At, StringRef Path, Match How,
                         unsigned Links,
                         function_ref<bool(const DirEntry &)> IsHidden) {
  std::string Whole;
  if (HasDrives && isAbsolute(Path)) {
    Path = Whole = joinPath(At ? At->Path : "", Path);
    At = drive(Path.take_front(rootSize(Path)));
    Path = Path.drop_front(rootSize(Path));
  } else if (isAbsolute(Path)) {
    At = &Root;
  }
  while (At && !Path.empty()) {
    auto [Name, Rest] = Path.split('/');
    Path = Rest;
    if (At->Kind == EntryKind::Link)
      At = followLink(*At, Links);
    if (!At || !At->isDirectory())
      return nullptr;
    if (Name == "..")
      At = At->Parent ? At->Parent : At;
    else if (!Name.empty() && Name != ".")
      At = child(*At, Name, How);
    if (At && IsHidden && IsHidden(*At))
      return nullptr;
  }
  return At;
}

} // namespace inclint
