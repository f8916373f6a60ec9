#include "Explore/Diagram.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Explore/Directories.h"
#include "Explore/View.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "Targets/Ownership.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace inclint {
namespace {

/// For each of \p Files that a map joins to another, the directory of its set
/// of maps. Empty unless they come from several sets.
llvm::DenseMap<FileId, StringRef> nameMapSets(const IncludeGraph &G,
                                              ArrayRef<FileId> Files) {
  llvm::DenseMap<FileId, StringRef> Names;
  if (G.MapSets.size() < 2)
    return Names;
  constexpr uint32_t None = ~uint32_t(0);
  std::vector<StringRef> Directories(G.MapSets.size());
  std::vector<uint32_t> SetOf(G.Files.size(), None);
  for (const MapRecord &Map : G.Maps) {
    SetOf[Map.Site] = Map.Set;
    StringRef &Shared = Directories[Map.Set];
    if (Shared.empty())
      Shared = parentPath(Map.File);
    while (!isUnder(Map.File, Shared))
      Shared = parentPath(Shared);
  }
  for (const Include &I : G.Includes)
    if (I.How == Via::Map)
      SetOf[I.From] = SetOf[I.To] = SetOf[I.Site];
  bool Several = false;
  uint32_t Last = None;
  for (FileId F : Files) {
    if (SetOf[F] == None)
      continue;
    Names[F] = Directories[SetOf[F]];
    Several |= Last != None && Last != SetOf[F];
    Last = SetOf[F];
  }
  if (!Several)
    Names.clear();
  return Names;
}

/// \p GroupOf gives a file's own path, or else its group's name or path.
Diagram draw(const View &In, ArrayRef<FileId> Files,
             const std::vector<bool> &Offending, StringRef Directory,
             function_ref<StringRef(FileId)> GroupOf) {
  const IncludeGraph &G = In.G;
  Diagram Result;
  llvm::StringMap<uint32_t> ByName;
  auto BoxCalled = [&](const std::string &Name) {
    auto [Slot, IsNew] = ByName.try_emplace(Name, Result.Boxes.size());
    if (IsNew)
      Result.Boxes.push_back({Name});
    return Slot->second;
  };
  llvm::DenseMap<FileId, StringRef> SetOf = nameMapSets(G, Files);
  std::vector<uint32_t> BoxOf(G.Files.size(), NoFile);
  for (FileId F : Files) {
    StringRef Group = GroupOf(F);
    bool IsGroup = Group != G.Files[F].Path,
         IsDirectory =
             IsGroup && isAbsolute(Group) && isUnder(G.Files[F].Path, Group);
    std::string Name = shortPath(Group, Directory).str() +
                       (IsDirectory && !isRoot(Group) ? "/" : "");
    if (StringRef Set = SetOf.lookup(F); !Set.empty())
      Name += " in " + shortPath(Set, Directory).str();
    BoxOf[F] = BoxCalled(Name);
    ++Result.Boxes[BoxOf[F]].Files;
    Result.Boxes[BoxOf[F]].IsGroup = IsGroup;
  }

  std::map<std::pair<uint32_t, uint32_t>, Diagram::Arrow> Arrows;
  auto AddArrow = [&](const Include &I, uint32_t To) {
    uint32_t From = BoxOf[I.From];
    Diagram::Arrow &L =
        Arrows.try_emplace({From, To}, Diagram::Arrow{From, To}).first->second;
    ++L.Includes;
    L.Violations += Offending[G.idOf(I)];
    L.IsCertain |= !I.When && !I.Doubt.Indirect;
  };
  for (FileId F : Files) {
    for (const Digraph::Edge &E : In.Graph.edgesFrom(F))
      if (uint32_t To = BoxOf[E.To];
          To != NoFile && !Offending[E.Label] &&
          (To != BoxOf[F] || !Result.Boxes[To].IsGroup))
        AddArrow(G.Includes[E.Label], To);
    for (const Include &I : G.includesOf(F)) {
      if (!Offending[G.idOf(I)])
        continue;
      if (I.To == NoFile || G.Files[I.To].System)
        AddArrow(I, BoxCalled(nameOfTarget(G, I, Directory)));
      else if (BoxOf[I.To] != NoFile)
        AddArrow(I, BoxOf[I.To]);
    }
  }
  llvm::append_range(Result.Arrows, llvm::make_second_range(Arrows));
  return Result;
}

bool fits(const Diagram &D, size_t MostNodes) {
  constexpr size_t ArrowsEach = 5;
  return D.Boxes.size() <= MostNodes &&
         D.Arrows.size() <= ArrowsEach * MostNodes;
}

} // namespace

std::vector<bool> filesWithin(const Digraph &Graph, ArrayRef<FileId> Roots,
                              unsigned Depth) {
  std::vector<unsigned> Distance(Graph.size());
  GraphSearch Search;
  Search.run(Graph, Roots, [&](const Digraph::Edge &E) {
    Distance[E.To] = Distance[E.From] + 1;
    return Distance[E.To] <= Depth;
  });
  return std::move(Search.Found);
}

Diagram makeDiagram(const View &In, const Config &Settings,
                    const Membership &Members, const std::vector<bool> &Shown,
                    const std::vector<bool> &Offending,
                    const DiagramOptions &How) {
  // Arrows between directories are dense, so fewer of those are readable.
  constexpr size_t MostFolded = 30;
  const IncludeGraph &G = In.G;
  std::vector<FileId> Files = G.filesWhere(
      [&](FileId F) { return Shown[F] && In.holds(F) && !G.Files[F].System; });
  bool ByComponent =
      How.By == Grouping::Target ||
      (How.By == Grouping::Component && !Settings.Components.empty());

  Diagram Result =
      draw(In, Files, Offending, How.Directory, [&](FileId F) -> StringRef {
        StringRef Path = G.Files[F].Path;
        if (!ByComponent)
          return How.By == Grouping::File ? Path
                 : isAbsolute(Path)       ? parentPath(Path)
                                          : NoDirectory;
        return How.By == Grouping::Target
                   ? How.Build->nameOfOwner(F)
                   : Members.componentName(F, "(no component)");
      });
  if (!How.MostNodes || ByComponent || fits(Result, How.MostNodes))
    return Result;

  std::string Size =
      (How.By == Grouping::File
           ? countOf(Files.size(), "file")
           : countOf(Result.Boxes.size(), "directory", "directories")) +
      " with " + countOf(Result.Arrows.size(), "link");
  size_t Room = std::min(How.MostNodes, MostFolded);
  for (size_t Most = Room; Most && (Most == Room || !fits(Result, Room));
       Most = Most * 7 / 8) {
    std::vector<StringRef> GroupOf = foldToDirectories(G, Files, Most);
    Result = draw(In, Files, Offending, How.Directory, [&](FileId F) {
      return F == How.Focus ? G.Files[F].Path : GroupOf[F];
    });
  }
  Result.Remark =
      Size + " are too many to read, so they are folded to " +
      countOf(llvm::count_if(Result.Boxes,
                             [](const Diagram::Box &N) { return N.IsGroup; }),
              "directory", "directories") +
      ".";
  return Result;
}

} // namespace inclint
