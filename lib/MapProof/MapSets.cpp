#include "MapProof/MapSets.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"

namespace inclint {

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

} // namespace inclint
