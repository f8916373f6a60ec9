#include "Frontend/Sources.h"

namespace inclint {

FileId Sources::add(Node &Entry) {
  if (Entry.Index != Node::NoIndex)
    return Entry.Index;
  File &Added = Graph.Files.emplace_back();
  Added.Path = Entry.Path;
  Added.Kind = kindOfFile(Entry.Path);
  Entry.Stands = standingOf(Entry, Settings, Scope);
  Added.Own = Entry.Stands == Standing::Own;
  Added.Selected = Added.Own && Entry.Selected;
  Nodes.push_back(&Entry);
  return Entry.Index = Graph.Files.size() - 1;
}

void Sources::describe(FileId Id) {
  const ScannedFile *Scan = Nodes[Id]->Scan;
  if (!Scan)
    return;
  File &F = Graph.Files[Id];
  F.Facts = &Scan->Facts;
  F.Defects = Scan->Defects;
  F.Bytes = Scan->Bytes;
  F.Stamp = Scan->Stamp;
}

void Sources::reportFailures(Problems &Errors) const {
  std::vector<bool> Reached;
  for (const Node *N : Nodes) {
    const ScannedFile *Scan = N->Scan;
    if (!Scan || Scan->Failures.empty())
      continue;
    if (Reached.empty()) {
      Reached.resize(Graph.Files.size());
      for (const Include &I : Graph.Includes)
        if (I.To != NoFile)
          Reached[I.To] = true;
    }
    if (Graph.Files[N->Index].Selected || Reached[N->Index])
      for (const Defect &Failure : Scan->Failures)
        Errors.push_back({N->Path.str(), Failure.Where, Failure.Message.str()});
  }
}

} // namespace inclint
