#include "Project/ProjectVersion.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Frontend/CompiledMode.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"
#include "Frontend/GeneratedHeaders.h"
#include "Frontend/ScanSet.h"
#include "Frontend/Sources.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Maps/Maps.h"
#include "Names/FileNames.h"
#include "Preprocess/CompileCommand.h"
#include "Preprocess/PreprocessorFlags.h"
#include "Project/Settings.h"
#include "Project/Surround.h"
#include "Project/Units.h"
#include "Surroundings/Surroundings.h"
#include "System/FileSystem.h"
#include "System/Timing.h"
#include "Targets/Ownership.h"

namespace inclint {

ProjectVersion::ProjectVersion(Input From, Problems &Errors,
                               const ProjectVersion *Earlier,
                               const llvm::StringSet<> *Changed)
    : Opts(std::move(From.Opts)), Where(std::move(From.Where)),
      Disk(std::move(From.Disk)), Settings(std::move(From.Settings)),
      Found(takeInventory(Earlier, Changed)),
      Tools(Earlier ? Earlier->Tools : nullptr), All(Found->Walk, Settings),
      IsWhole(Found->IsWhole) {
  llvm::append_range(Errors, Found->Errors);
  endPhase("discover");
  bool SameFiles = Earlier && Earlier->Found == Found;
  readSources(Earlier, From.IsPatch && SameFiles && !Opts.isCompiled(), Changed,
              Errors);
  // Most files that may be maps are not, and an edit of a source makes none
  // one.
  if (!SameFiles ||
      Earlier->graph().SourceCount != Earlier->graph().Files.size())
    readMaps(Errors);
  endPhase("maps");
  Files = fileGraph(graph());
  Members.emplace(graph(), Settings);
  Targets = From.Targets || !Earlier ? From.Targets : Earlier->Targets;
  if (Targets)
    Owners = std::make_shared<Ownership>(graph(), Targets);
  endPhase("index");
}

std::unique_ptr<ProjectVersion>
ProjectVersion::edited(FileSystem NewDisk, const llvm::StringSet<> &Changed,
                       Problems &Errors) const {
  return std::make_unique<ProjectVersion>(
      Input{Opts, Where, std::move(NewDisk), Settings}, Errors, this, &Changed);
}

std::unique_ptr<ProjectVersion>
ProjectVersion::patched(FileSystem NewDisk, const llvm::StringSet<> &Changed,
                        Problems &Errors) const {
  auto Next = std::make_unique<ProjectVersion>(
      Input{Opts, Where, std::move(NewDisk), Settings, /*IsPatch=*/true},
      Errors, this, &Changed);
  auto SpellTheSame = [](const Include &A, const Include &B) {
    return A.Spelling == B.Spelling && A.Form.Angled == B.Form.Angled &&
           A.Form.Next == B.Form.Next;
  };
  auto KeepsItsIncludes = [&](StringRef Path) {
    FileId Before = find(Path), After = Next->find(Path);
    if (Before == NoFile || After == NoFile)
      return false;
    ArrayRef<Include> Old = graph().includesOf(Before),
                      New = Next->graph().includesOf(After);
    return std::equal(Old.begin(), Old.end(), New.begin(), New.end(),
                      SpellTheSame);
  };
  Next->IsProvisional =
      Next->All.Resolver == All.Resolver && All.Resolver &&
      (IsProvisional || !llvm::all_of(Changed.keys(), KeepsItsIncludes));
  return Next;
}

/// The earlier one stands if nothing changed but the text of sources that it
/// has.
std::shared_ptr<const Inventory>
ProjectVersion::takeInventory(const ProjectVersion *Earlier,
                              const llvm::StringSet<> *Changed) const {
  auto IsEditedSource = [&](const auto &Entry) {
    StringRef Path = Entry.first();
    FileId F = Earlier->find(Path);
    return F != NoFile && Earlier->graph().Files[F].Path == Path &&
           Earlier->All.Members[F].Stands <= Standing::Foreign &&
           Earlier->All.Members[F].Entry->isFile() &&
           Disk.kindOf(Path) == EntryKind::File;
  };
  if (Earlier && Changed && Earlier->Opts.TrackedOnly == Opts.TrackedOnly &&
      llvm::all_of(*Changed, IsEditedSource))
    return Earlier->Found;
  return std::make_shared<Inventory>(Opts, Where, Settings, Disk);
}

void ProjectVersion::readSources(const ProjectVersion *Earlier, bool IsPatch,
                                 const llvm::StringSet<> *Changed,
                                 Problems &Errors) {
  ScanLoader Loader(
      All.Scans, All.Walk.Tree, Disk,
      Earlier ? EarlierScans{&Earlier->All.Scans, &Earlier->All.Walk.Tree,
                             Changed, Earlier->Settings.Flags == Settings.Flags}
              : EarlierScans());
  beginDecoding(Settings, Loader, Disk, Errors);
  PreprocessorFlags Flags = flagsOf(Opts, Where, Settings);
  bool ReadsTree = true;
  std::optional<UnitChoice> Units;
  if (Opts.isCompiled()) {
    Units = chooseUnits(Opts, Where, All.Walk, Disk, Found->NamedSources, Flags,
                        Errors);
    endPhase("commands");
    if (!Tools)
      Tools = std::make_shared<Toolchain>();
    if ((HasUnits = Units.has_value()))
      addUnits(All, Loader, *Tools, Units->Commands, Opts.QueryDrivers, Errors,
               Units->Spare);
    IsWhole &= ReadsTree = HasUnits && Units->CoversProject;
  }
  if (ReadsTree)
    addTree(All, Loader, Found->NamedSources, Flags,
            IsPatch ? &Earlier->All : nullptr);
  linkModules(All.Graph);
  markBundled(All, Disk);
  Found->Generated.mark(All.Graph);
  All.linkUntaken();
  endDecoding(All, Disk, Errors);
  All.reportFailures(Errors);
  if (Units)
    Commands = std::move(Units->Commands);
  Around = surround(All, Disk, Flags, commands(), Errors);
  Around->UnlintedIncluderOf = findUnlintedIncluders(*this);
  IsWhole &= llvm::any_of(graph().Files, [](const File &F) { return F.Own; });
  Around->HasAllIncluders = IsWhole;
  All.Graph.SourceCount = graph().Files.size();
  All.Graph.SourceIncludeCount = graph().Includes.size();
}

void ProjectVersion::readMaps(Problems &Errors) {
  std::vector<MapInput> Maps = Found->Maps;
  llvm::erase_if(Maps, [&](const MapInput &Map) {
    return !Map.Named && find(Map.Path) != NoFile;
  });
  addMaps(All.Graph, Maps, Disk, {Where.Root, Opts.ReverseMaps}, Errors);
  // A map's node may stand for a file that is excluded or ignored.
  for (File &F : llvm::drop_begin(All.Graph.Files, graph().SourceCount))
    if (F.Is == File::Role::MapNode && F.Own && isAbsolute(F.Path))
      if (DirEntry *N = All.Walk.Tree.resolve(F.Path);
          N && All.regard(*N).Stands != Standing::Own)
        F.Own = F.Selected = false;
}

bool ProjectVersion::isSelected(StringRef Path) const {
  if (DirEntry *N = All.Walk.Tree.resolve(Path)) {
    Sources::Member As = All.regard(*N);
    return As.Selected && As.Stands == Standing::Own;
  }
  return llvm::any_of(Where.Named,
                      [&](StringRef Named) { return isUnder(Path, Named); });
}

void ProjectVersion::reportUnreadNames(Problems &Errors) const {
  for (FileId F : graph().sourceIds()) {
    // Few files are long enough to be worth a look at their scans.
    const File &Source = graph().Files[F];
    if (Source.Bytes > MostNameTokens / 8 &&
        All.Scans.find(*All.Members[F].Entry)->HasTooManyNames)
      addWarning(Errors, Source.Path,
                 "its code is not read, because it passes the limit of " +
                     Twine(MostNameTokens) +
                     " tokens; includes in it and of it are not checked for "
                     "use");
  }
}

FileId ProjectVersion::find(StringRef Path) const {
  DirEntry *N = All.Walk.Tree.resolve(Path);
  return N ? All.idOf(*N) : NoFile;
}

} // namespace inclint
