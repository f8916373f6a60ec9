#include "MapProof/MapReach.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"

namespace inclint {
namespace {

/// The last component of \p Path, which an include may spell with backslashes.
StringRef lastName(StringRef Path) {
  return Path.substr(Path.find_last_of("/\\") + 1);
}

} // namespace

MapReach::MapReach(const IncludeGraph &G) : G(G), Unknown(G.Files.size()) {
  std::vector<Digraph::Edge> Edges;
  auto NameOf = [&](StringRef Path) -> Name & {
    Name &Entry = Names[lastName(Path)];
    if (!Entry.Node)
      Entry.Node = Unknown + Names.size();
    return Entry;
  };
  for (FileId F = 0; F < G.Files.size(); ++F) {
    const File &Source = G.Files[F];
    if (Source.Is != File::Role::Text)
      continue;
    NameOf(Source.Path).Files.push_back(F);
    Edges.push_back({NameOf(Source.Path).Node, F, 0});
    if (Source.System)
      continue;
    if (!Source.wasRead())
      Edges.push_back({F, Unknown, 0});
    for (const Include *I : G.allIncludesOf(F)) {
      bool Opaque = I->Form.Computed && I->To == NoFile && !I->Untaken;
      Edges.push_back({F,
                       Opaque            ? Unknown
                       : I->To != NoFile ? I->To
                                         : NameOf(I->Spelling).Node,
                       0});
    }
  }
  Forward = Digraph(Unknown + 1 + Names.size(), std::move(Edges));
  Backward = Forward.reversed();
}

void MapReach::search(ArrayRef<FileId> Roots, bool Reverse) {
  SmallVector<uint32_t, 64> Starts(Roots.begin(), Roots.end());
  // A file with an unknown include may include the root.
  if (Reverse)
    for (const Digraph::Edge &E : Backward.edgesFrom(Unknown))
      Starts.push_back(E.To);
  Search.run(Reverse ? Backward : Forward, Starts,
             [](const Digraph::Edge &) { return true; });
}

const MapReach::Name *MapReach::find(StringRef Path) const {
  auto Entry = Names.find(lastName(Path));
  return Entry == Names.end() ? nullptr : &Entry->second;
}

ArrayRef<FileId> MapReach::namesakes(StringRef Path) const {
  const Name *Entry = find(Path);
  return Entry ? ArrayRef<FileId>(Entry->Files) : ArrayRef<FileId>();
}

bool MapReach::foundName(StringRef Path) const {
  return leftGraphAt(Path) || llvm::any_of(namesakes(Path), [&](FileId F) {
           return found(F) && hasTail(G.Files[F].Path, Path);
         });
}

bool MapReach::leftGraphAt(StringRef Path) const {
  const Name *Entry = find(Path);
  return Entry && found(Entry->Node) &&
         llvm::none_of(Entry->Files, [&](FileId F) {
           return hasTail(G.Files[F].Path, Path);
         });
}

} // namespace inclint
