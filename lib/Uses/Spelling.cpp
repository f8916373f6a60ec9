// Gathers for the speller what the graph of headers knows of a new include.

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "Spelling/Speller.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Placement.h"

namespace inclint::uses {

FileId fileReadAs(const HeaderGraph &Headers, NodeId Header) {
  if (Headers[Header].Source)
    return Headers.fileOf(Header);
  for (const Digraph::Edge &E : Headers.includers().edgesFrom(Header))
    if (const Include *I = Headers.includeOf(E); I && I->To != NoFile)
      return I->To;
  return NoFile;
}

std::string spellInclude(const UseFacts &All, NodeId File, NodeId Header) {
  const HeaderGraph &Headers = All.Headers;
  if (Headers[Header].Standard)
    return delimit(Headers[Header].Standard->Spelling, true);
  ArrayRef<Digraph::Edge> Includers = Headers.includers().edgesFrom(Header);
  auto IsReached = [&](size_t Index) {
    NodeId N = Includers[Index].To;
    return N < File && Headers.isIncluded(N) &&
           llvm::any_of(Headers[File].Links, [&](const Link &L) {
             return All.Reach[L.To].contains(N);
           });
  };
  SpellingEvidence Evidence;
  Evidence.IsReached = IsReached;
  for (const Digraph::Edge &E : Includers)
    Evidence.OfHeader.push_back(Headers.includeOf(E));
  auto AddIncludesOf = [&](NodeId N) {
    for (const Link &L : Headers[N].Links)
      if (L.isFirm() && L.Edge)
        Evidence.AlwaysRead.push_back(L.Edge);
  };
  auto Spell = [&] {
    return spellNewInclude(Headers.Around, Headers.fileOf(File),
                           Headers.fileOf(Header), Evidence);
  };
  for (const Link &L : Headers[File].Links)
    if (L.isFirm())
      AddIncludesOf(L.To);
  if (std::string Name = Spell(); !startsWith(Name, "\"../"))
    return Name;
  // Before it climbs, look further for a directory that is searched.
  for (const Link &L : Headers[File].Links)
    if (L.isFirm())
      All.Firm[L.To].forEach(AddIncludesOf);
  const IncludeGraph &G = Headers.Graph;
  StringRef Directory = parentPath(Headers[File].Source->Path);
  for (FileId F : G.sourceIds())
    if (startsWith(G.Files[F].Path, Directory) &&
        parentPath(G.Files[F].Path) == Directory)
      for (const Include &I : G.includesOf(F))
        if (!I.Form.Branched)
          Evidence.AlwaysRead.push_back(&I);
  return Spell();
}

} // namespace inclint::uses
