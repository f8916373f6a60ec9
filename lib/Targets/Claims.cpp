// A header has an owner if one target lists it, or alone has the nearest
// include directory above it. A target also finds headers beside its sources,
// with no include directory, so a neighbour of the header is a rival too. Only
// these are not:
//
//   net/CMakeLists.txt   net exports net/, and so owns net/socket.h,
//   net/socket_test.c    though a program that links net has a source there,
//   app/main.c           and though app, from outside, searches net/.

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "Targets/Ownership.h"
#include "Targets/TargetGraph.h"
#include "llvm/ADT/DenseMap.h"

namespace inclint {
namespace {

using TargetList = std::vector<TargetId>;

class ClaimFinder {
public:
  ClaimFinder(ArrayRef<Target> Targets,
              function_ref<bool(TargetId, TargetId)> Sees, Arena &Memory);

  Claim claimOn(const File &F);

private:
  struct Holders {
    TargetList Exporters, Searchers;
    /// Those that have a file or their definition right here.
    TargetList Neighbours;
    /// Those that have a source here or further down.
    TargetList Beneath;
  };
  struct Listing {
    TargetList By;
    bool IsExposed = false;
  };

  const Holders &at(StringRef Directory) const;
  StringRef homeOf(TargetId T, StringRef Directory) const;
  TargetId ownerOf(StringRef Directory, TargetList Rivals) const;
  Claim claimByDirectory(StringRef Directory);

  ArrayRef<Target> Targets;
  function_ref<bool(TargetId, TargetId)> Sees;
  Arena &Memory;
  /// For each target, whether it names its exposed headers, and so has no
  /// others.
  std::vector<bool> NamesExposed;
  llvm::DenseMap<StringRef, Listing> Listed;
  llvm::DenseMap<StringRef, Holders> Directories;
  llvm::DenseMap<StringRef, Claim> ByDirectory;
};

/// Returns whether \p T is new. Targets come in order, so the list is sorted.
bool addOnce(TargetList &List, TargetId T) {
  bool IsNew = List.empty() || List.back() != T;
  if (IsNew)
    List.push_back(T);
  return IsNew;
}

ClaimFinder::ClaimFinder(ArrayRef<Target> Targets,
                         function_ref<bool(TargetId, TargetId)> Sees,
                         Arena &Memory)
    : Targets(Targets), Sees(Sees), Memory(Memory),
      NamesExposed(Targets.size()) {
  for (TargetId T = 0; T < Targets.size(); ++T) {
    for (const Target::ListedFile &F : Targets[T].Files) {
      addOnce(Listed[F.Path].By, T);
      Listed[F.Path].IsExposed |= F.IsExposed;
      NamesExposed[T] = NamesExposed[T] || F.IsExposed;
      StringRef Directory = parentPath(F.Path);
      bool IsSource = kindOfFile(F.Path) == FileKind::Source;
      if (IsSource || Targets[T].Is != Target::Kind::Program)
        addOnce(Directories[Directory].Neighbours, T);
      while (IsSource && addOnce(Directories[Directory].Beneath, T))
        Directory = parentPath(Directory);
    }
    for (StringRef Directory : Targets[T].Exported)
      addOnce(Directories[Directory].Exporters, T);
    for (StringRef Directory : Targets[T].Searched)
      addOnce(Directories[Directory].Searchers, T);
    for (StringRef Directory :
         {Targets[T].Directory, Targets[T].BuildDirectory})
      if (!Directory.empty())
        addOnce(Directories[Directory].Neighbours, T);
  }
}

const ClaimFinder::Holders &ClaimFinder::at(StringRef Directory) const {
  static const Holders None;
  auto Found = Directories.find(Directory);
  return Found == Directories.end() ? None : Found->second;
}

/// The nearest directory that holds both \p Directory and a source of \p T, or
/// its definition.
StringRef ClaimFinder::homeOf(TargetId T, StringRef Directory) const {
  while (Directory != "/" && Directory != Targets[T].Directory &&
         !sortedContains(at(Directory).Beneath, T))
    Directory = parentPath(Directory);
  return Directory;
}

/// \p Rivals are the neighbours of the header, up to the include directory.
TargetId ClaimFinder::ownerOf(StringRef Directory, TargetList Rivals) const {
  const Holders &Here = at(Directory);
  bool IsExported = !Here.Exporters.empty();
  const TargetList &First = IsExported ? Here.Exporters : Here.Searchers;
  if (First.size() != 1)
    return NoTarget;
  TargetId Owner = First[0];
  // To search a directory is a weak claim, and so is to export one for the sake
  // of a file set. What else it holds may be any nearby target's.
  for (TargetId T : at(homeOf(Owner, Directory)).Beneath)
    if (!IsExported || NamesExposed[Owner] || sortedContains(Here.Searchers, T))
      Rivals.push_back(T);
  bool IsAlone = llvm::all_of(Rivals, [&](TargetId T) {
    return T == Owner ||
           (Targets[T].Is == Target::Kind::Program && Sees(T, Owner));
  });
  return IsAlone ? Owner : NoTarget;
}

Claim ClaimFinder::claimByDirectory(StringRef Directory) {
  auto [Known, IsNew] = ByDirectory.try_emplace(Directory);
  Claim &Result = Known->second;
  TargetList Neighbours;
  for (bool Goes = IsNew; Goes; Directory = parentPath(Directory)) {
    const Holders &Here = at(Directory);
    llvm::append_range(Neighbours, Here.Neighbours);
    if (Result.Claimants.empty()) {
      TargetList Nearest = Here.Neighbours;
      llvm::append_range(Nearest, Here.Exporters);
      llvm::append_range(Nearest, Here.Searchers);
      sortUnique(Nearest);
      Result.Claimants = saveAll(Memory, Nearest);
    }
    Goes = Here.Exporters.empty() && Here.Searchers.empty() && Directory != "/";
    if (Goes || (Result.Owner = ownerOf(Directory, Neighbours)) == NoTarget)
      continue;
    Result.Claimants = *create(Memory, Result.Owner);
    // Beside sources, a header may be there for them alone.
    Result.IsExposed = !Here.Exporters.empty() && Here.Beneath.empty() &&
                       !NamesExposed[Result.Owner];
  }
  return Result;
}

Claim ClaimFinder::claimOn(const File &F) {
  bool IsHeader = F.Kind != FileKind::Source;
  Claim Found = IsHeader ? claimByDirectory(parentPath(F.Path)) : Claim();
  auto Entry = Listed.find(F.Path);
  if (Entry == Listed.end())
    return Found;
  const TargetList &By = Entry->second.By;
  auto IsProgram = [&](TargetId T) {
    return Targets[T].Is == Target::Kind::Program;
  };
  // A program may list a library's header, for an IDE to show.
  if (By.size() == 1 && IsProgram(By[0]) &&
      !llvm::all_of(Found.Claimants, IsProgram))
    return {NoTarget, Found.Claimants};
  return {By.size() == 1 ? By[0] : NoTarget, saveAll(Memory, By),
          /*IsListed=*/true,
          Entry->second.IsExposed || (Found.IsExposed && Found.Owner == By[0])};
}

} // namespace

std::vector<Claim> findClaims(const IncludeGraph &G, ArrayRef<Target> Targets,
                              function_ref<bool(TargetId, TargetId)> Sees,
                              Arena &Memory) {
  ClaimFinder Finder(Targets, Sees, Memory);
  std::vector<Claim> Claims(G.Files.size());
  for (FileId F : G.sourceIds())
    Claims[F] = Finder.claimOn(G.Files[F]);
  return Claims;
}

} // namespace inclint
