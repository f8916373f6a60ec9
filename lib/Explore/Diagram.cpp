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

class Drawer {
public:
  Drawer(const View &In, ArrayRef<FileId> Files,
         const std::vector<bool> &Offending, StringRef Directory)
      : In(In), G(In.G), Files(Files), Offending(Offending),
        Directory(Directory), SetOf(nameMapSets(G, Files)) {}

  /// \p GroupOf gives a file's own path, or else its group's name or path.
  Diagram draw(function_ref<StringRef(FileId)> GroupOf) {
    Result = {};
    NodeOf.assign(G.Files.size(), NoFile);
    ByName.clear();
    Links.clear();
    for (FileId F : Files) {
      StringRef Group = GroupOf(F);
      bool IsGroup = Group != G.Files[F].Path,
           IsDirectory = IsGroup && isAbsolute(Group);
      std::string Name = shortPath(Group, Directory).str() +
                         (IsDirectory && Group != "/" ? "/" : "");
      if (StringRef Set = SetOf.lookup(F); !Set.empty())
        Name += " in " + shortPath(Set, Directory).str();
      NodeOf[F] = nodeCalled(Name);
      ++Result.Nodes[NodeOf[F]].Files;
      Result.Nodes[NodeOf[F]].IsGroup = IsGroup;
    }
    for (FileId F : Files)
      linkFrom(F);
    for (const auto &Entry : Links)
      Result.Links.push_back(Entry.second);
    return std::move(Result);
  }

private:
  uint32_t nodeCalled(const std::string &Name) {
    auto [Slot, IsNew] = ByName.try_emplace(Name, Result.Nodes.size());
    if (IsNew)
      Result.Nodes.push_back({Name});
    return Slot->second;
  }

  void link(const Include &I, uint32_t To) {
    uint32_t From = NodeOf[I.From];
    Diagram::Link &L =
        Links.try_emplace({From, To}, Diagram::Link{From, To}).first->second;
    ++L.Includes;
    L.Violations += Offending[G.idOf(I)];
    L.IsCertain |= !I.When && !I.Doubt.Indirect;
  }

  void linkFrom(FileId F) {
    for (const Digraph::Edge &E : In.Graph.edgesFrom(F))
      if (uint32_t To = NodeOf[E.To];
          To != NoFile && !Offending[E.Label] &&
          (To != NodeOf[F] || !Result.Nodes[To].IsGroup))
        link(G.Includes[E.Label], To);
    for (const Include &I : G.includesOf(F)) {
      if (!Offending[G.idOf(I)])
        continue;
      if (I.To == NoFile || G.Files[I.To].System)
        link(I, nodeCalled(nameOfTarget(G, I, Directory)));
      else if (NodeOf[I.To] != NoFile)
        link(I, NodeOf[I.To]);
    }
  }

  const View &In;
  const IncludeGraph &G;
  ArrayRef<FileId> Files;
  const std::vector<bool> &Offending;
  StringRef Directory;
  llvm::DenseMap<FileId, StringRef> SetOf;
  Diagram Result;
  std::vector<uint32_t> NodeOf;
  llvm::StringMap<uint32_t> ByName;
  std::map<std::pair<uint32_t, uint32_t>, Diagram::Link> Links;
};

bool fits(const Diagram &D, size_t MostNodes) {
  constexpr size_t LinksEach = 5;
  return D.Nodes.size() <= MostNodes && D.Links.size() <= LinksEach * MostNodes;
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
  // Links between directories are dense, so fewer of those are readable.
  constexpr size_t MostFolded = 30;
  const IncludeGraph &G = In.G;
  std::vector<FileId> Files;
  for (FileId F = 0; F < G.Files.size(); ++F)
    if (Shown[F] && In.holds(F) && !G.Files[F].System)
      Files.push_back(F);
  bool ByComponent =
      How.By == Grouping::Component && !Settings.Components.empty();
  Drawer Pen(In, Files, Offending, How.Directory);
  Diagram Result = Pen.draw([&](FileId F) -> StringRef {
    StringRef Path = G.Files[F].Path;
    if (!ByComponent)
      return How.By == Grouping::File ? Path
             : isAbsolute(Path)       ? parentPath(Path)
                                      : NoDirectory;
    unsigned C = Members.componentOf(F);
    return C == Membership::None ? StringRef("(no component)")
                                 : Settings.Components[C].Name;
  });
  if (!How.MostNodes || ByComponent || fits(Result, How.MostNodes))
    return Result;

  std::string Size =
      (How.By == Grouping::File
           ? countOf(Files.size(), "file")
           : countOf(Result.Nodes.size(), "directory", "directories")) +
      " with " + countOf(Result.Links.size(), "link");
  size_t Room = std::min(How.MostNodes, MostFolded);
  for (size_t Most = Room; Most && (Most == Room || !fits(Result, Room));
       Most = Most * 7 / 8) {
    std::vector<StringRef> GroupOf = foldToDirectories(G, Files, Most);
    Result = Pen.draw([&](FileId F) {
      return F == How.Focus ? G.Files[F].Path : GroupOf[F];
    });
  }
  Result.Remark =
      Size + " are too many to read, so they are folded to " +
      countOf(llvm::count_if(Result.Nodes,
                             [](const Diagram::Node &N) { return N.IsGroup; }),
              "directory", "directories") +
      ".";
  return Result;
}

} // namespace inclint
