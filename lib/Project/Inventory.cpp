#include "Project/Inventory.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"
#include "Lex/Scanner.h"
#include "Maps/Maps.h"
#include "Parse/DirectiveList.h"
#include "Project/ProjectOptions.h"
#include "Project/ProjectPaths.h"
#include "Project/UnlintedFiles.h"
#include "System/FileSystem.h"
#include "System/Parallel.h"
#include "llvm/ADT/DenseSet.h"
#include <mutex>

namespace inclint {
namespace {

bool mayBeMap(StringRef Path) {
  return Path.take_back(4).equals_insensitive(".map") ||
         Path.take_back(4).equals_insensitive(".txt");
}

/// Whether a named file whose name says nothing, like Eigen's `Core`, is C or
/// C++.
bool looksLikeSource(const FileSystem &Disk, StringRef Path) {
  SourceText Contents;
  if (mayBeMap(Path) || Disk.readStart(Path, 1 << 20, Contents) ||
      Contents.text().contains_insensitive("<area"))
    return false;
  DirectiveList List;
  List.reset(Contents.text());
  return llvm::any_of(List.scanned().Directives, [](const Directive &D) {
    return D.Kind != DirectiveKind::Other;
  });
}

} // namespace

void Inventory::findScope(const ProjectOptions &Opts,
                          const ProjectPaths &Where) {
  DiscoveryOptions &Scope = Walk.Scope;
  Scope.IsProject = Where.IsMarked;
  Scope.TrackedOnly = Opts.TrackedOnly;
  Scope.UseGitignore = !Opts.NoIgnore;
  Scope.UnitsSelect = Opts.StdinFilename.empty();
  DirEntry *Root = Walk.Tree.resolve(Where.Root);
  if (Root && Where.IsCovered)
    Scope.Covered.push_back(Root);
  llvm::DenseSet<DirEntry *> Seen;
  for (const std::string &Path : Where.Named) {
    DirEntry *N = Walk.Tree.resolve(Path);
    if (!N || N->Kind == EntryKind::Special) {
      addError(Errors, Path,
               N ? "not a regular file" : "no such file or directory");
      continue;
    }
    if (!Seen.insert(N).second)
      continue;
    Scope.Named.push_back(N);
    DirEntry *Holder = N->isDirectory() ? N : N->Parent;
    if (llvm::none_of(Scope.Covered, [&](DirEntry *Covered) {
          return isUnder(Holder->Path, Covered->Path);
        }))
      Scope.Covered.push_back(Holder);
    if (!N->isFile())
      continue;
    bool IsBuffer = !Opts.StdinFilename.empty() && !mayBeMap(N->Path);
    if (kindOfFile(N->Path) != FileKind::Other || IsBuffer ||
        looksLikeSource(Walk.Tree.disk(), N->Path))
      NamedSources.push_back(N);
    else
      Maps.push_back(
          {N->Path, /*Named=*/true, /*Own=*/true, /*Selected=*/true});
  }
  IsWhole = llvm::is_contained(Scope.Covered, Root);
}

void Inventory::findMaps() {
  llvm::DenseSet<StringRef> Seen;
  for (const MapInput &Named : Maps)
    Seen.insert(Named.Path);
  for (DirEntry *Entry : Walk.Entries) {
    DirEntry *Real =
        mayBeMap(Entry->Path) && Walk[*Entry].Stands == Standing::Own
            ? Walk.Tree.follow(Entry)
            : nullptr;
    if (Real && Real->isFile() && Seen.insert(Real->Path).second)
      Maps.push_back(
          {Real->Path, /*Named=*/false, /*Own=*/true, Walk[*Entry].Selected});
  }
}

Inventory::Inventory(const ProjectOptions &Opts, const ProjectPaths &Where,
                     const Config &Settings, const FileSystem &Disk)
    : Walk(Disk) {
  findScope(Opts, Where);
  discover(Walk, Settings, Errors);
  llvm::erase_if(NamedSources, [&](DirEntry *N) {
    return Walk[*N].Stands == Standing::Hidden;
  });
  constexpr size_t WorthThreads = 5000;
  runBoth(
      Walk.Entries.size() >= WorthThreads,
      [&] { Generated = GeneratedHeaders(Walk); }, [&] { findMaps(); });
}

const UnlintedFiles &Inventory::unlinted(const ProjectOptions &Opts,
                                         const ProjectPaths &Where) const {
  std::call_once(UnlintedRead,
                 [&] { Unlinted.emplace(Walk, Where.GitTop, Opts.Staged); });
  return *Unlinted;
}

} // namespace inclint
