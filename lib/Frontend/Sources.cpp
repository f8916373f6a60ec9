#include "Frontend/Sources.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/Discovery.h"
#include "Frontend/FileTree.h"
#include "Frontend/ScannedFile.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

Sources::Member Sources::regard(DirEntry &Entry) const {
  if (FileId Id = idOf(Entry); Id != NoFile)
    return Members[Id];
  return {&Entry, standingOf(Entry, Walk, Settings), Walk[Entry].Selected};
}

FileId Sources::add(const Member &New) {
  FileId &Id = Ids.edit(*New.Entry).Id;
  if (Id != NoFile)
    return Id;
  File &Added = Graph.Files.emplace_back();
  Added.Path = New.Entry->Path;
  Added.Kind = kindOfFile(Added.Path);
  Added.Own = New.Stands == Standing::Own;
  Added.Selected = Added.Own && New.Selected;
  if (New.Stands == Standing::Foreign)
    Added.WrittenBy =
        Walk[*New.Entry].Generated ? Origin::Generated : Origin::Vendored;
  Members.push_back(New);
  return Id = Graph.Files.size() - 1;
}

void Sources::describe(FileId Id) {
  const ScannedFile *Scan = Scans.find(*Members[Id].Entry);
  if (!Scan)
    return;
  File &F = Graph.Files[Id];
  F.Facts = &Scan->Facts;
  F.Defects = Scan->Defects;
  F.Bytes = Scan->Bytes;
  F.Stamp = Scan->Stamp;
  Members[Id].IsUnusual = !Scan->Charset.empty() || Scan->Doubt ||
                          !Scan->Failures.empty() || !Scan->Interfaces.empty();
  if (F.Own && Scan->Facts.HasGeneratedBanner && !Settings.ThirdParty &&
      !Walk[*Members[Id].Entry].Claimed) {
    Members[Id].Stands = Standing::Foreign;
    F.WrittenBy = Origin::Generated;
    F.Own = F.Selected = false;
  }
}

void Sources::reportFailures(Problems &Errors) const {
  std::vector<bool> Reached;
  for (FileId Id = 0; Id < Members.size(); ++Id) {
    const ScannedFile *Scan = unusualScan(Id);
    if (!Scan || Scan->Failures.empty())
      continue;
    if (Reached.empty()) {
      Reached.resize(Graph.Files.size());
      for (const Include &I : Graph.Includes)
        if (I.To != NoFile)
          Reached[I.To] = true;
    }
    if (Graph.Files[Id].Selected || Reached[Id])
      for (const Defect &Failure : Scan->Failures)
        Errors.push_back(
            {Graph.Files[Id].Path.str(), Failure.Where, Failure.Message.str()});
  }
}

} // namespace inclint
