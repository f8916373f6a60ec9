#include "Maps/Maps.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/PathIndex.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "Maps/Document.h"
#include "Maps/Links.h"
#include "Maps/Placement.h"
#include "System/FileSystem.h"
#include "System/Parallel.h"
#include <map>
#include <system_error>

namespace inclint {
namespace {

using namespace maps;

/// How much of a file that may be anything is read to see if it is a map.
constexpr size_t PeekBytes = 8192;

struct Worker {
  SourceText Text;
  Arena Memory, Scratch;
};

struct ReadResult {
  FileMaps Found;
  std::error_code Error;
  uint64_t Bytes = 0;
  FileStamp Stamp = 0;
};

ReadResult readInput(const MapInput &Input, const FileSystem &Disk,
                     const MapOptions &Options, Worker &W) {
  ReadResult Result;
  GraphName Name = parseGraphName(Input.Path);
  if (Name.What == GraphName::Kind::Other && !isPage(Input.Path, "")) {
    Result.Found.Instead = Name.Detail;
    return Result;
  }
  bool Expected = Input.Named || Name.What != GraphName::Kind::Unknown;
  // A file that a walk came upon, and that may well be no map, is no loss.
  if (!Expected && !endsWith(Input.Path, ".map") &&
      (Disk.readStart(Input.Path, PeekBytes, W.Text) ||
       !mayHoldMap(W.Text.text())))
    return Result;
  Result.Error = Disk.read(Input.Path, W.Text, &Result.Stamp);
  if (!Expected && Result.Error == std::errc::value_too_large)
    return {};
  if (Result.Error ||
      (!Expected && !mayHoldMap(W.Text.text().take_front(PeekBytes))))
    return Result;
  Result.Found.Instead = describeCompanion(Input.Path, W.Text.text());
  if (!Result.Found.Instead.empty())
    return Result;
  Result.Bytes = W.Text.raw().size();
  Result.Found = readMaps(Input.Path, W.Text.text(), Options.AssumeReverse,
                          W.Memory, W.Scratch);
  W.Scratch.Reset();
  return Result;
}

void addFile(IncludeGraph &G, const MapInput &Input, ReadResult &Read) {
  File Site;
  Site.Path = Input.Path;
  Site.Bytes = Read.Bytes;
  Site.Stamp = Read.Stamp;
  Site.Is = File::Role::Map;
  Site.Own = Input.Own;
  Site.Selected = Input.Selected;
  for (MapRecord &Map : Read.Found.Maps) {
    Map.File = Input.Path;
    Map.Site = G.Files.size();
    G.Maps.push_back(std::move(Map));
  }
  G.Files.push_back(Site);
}

std::string describeFailure(const ReadResult &Read) {
  if (Read.Error)
    return "cannot read file: " + describeError(Read.Error);
  if (Read.Found.Instead.empty())
    return "this is neither C or C++ source nor a Doxygen include map";
  return ("this is " + Read.Found.Instead + ", not a Doxygen include map")
      .str();
}

void joinSets(IncludeGraph &G, const FileSystem &Disk, StringRef ProjectRoot) {
  std::map<StringRef, std::vector<MapRecord *>> Sets;
  for (MapRecord &Map : G.Maps)
    Sets[outputDirectory(Map.File)].push_back(&Map);
  PathIndex Sources = G.indexSources([](const File &F) { return !F.System; });
  Arena &Memory = G.Memory.emplace_back();
  for (auto &[Directory, Maps] : Sets) {
    SetInProgress Set{Directory, Maps, G, Disk, ProjectRoot, Memory};
    for (MapRecord *Map : Set.Maps)
      Map->Set = G.MapSets.size();
    G.MapSets.push_back(placeNodes(Set, Sources));
    readCommands(Set, G.MapSets.back());
    markImports(Set);
    joinMaps(Set);
  }
}

} // namespace

void addMaps(IncludeGraph &G, ArrayRef<MapInput> Inputs, const FileSystem &Disk,
             const MapOptions &Options, Problems &Errors) {
  std::vector<MapInput> Sorted(Inputs.begin(), Inputs.end());
  llvm::sort(Sorted, [](const MapInput &A, const MapInput &B) {
    return A.Path < B.Path;
  });

  std::vector<ReadResult> Results(Sorted.size());
  PerWorker<Worker> Workers;
  parallelFor(Sorted.size(), 32, [&](size_t I, unsigned W) {
    Results[I] = readInput(Sorted[I], Disk, Options, Workers[W]);
  });
  Workers.forEach([&](Worker &W) { G.Memory.push_back(std::move(W.Memory)); });

  for (size_t I = 0; I < Sorted.size(); ++I) {
    if (!Results[I].Found.Maps.empty())
      addFile(G, Sorted[I], Results[I]);
    else if (Sorted[I].Named || (Results[I].Error && Sorted[I].Selected))
      addError(Errors, Sorted[I].Path, describeFailure(Results[I]));
  }
  if (!G.Maps.empty())
    joinSets(G, Disk, Options.Root);
}

} // namespace inclint
