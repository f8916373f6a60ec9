#include "Frontend/Sources.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"
#include "Frontend/ScannedFile.h"
#include "Graph/IncludeGraph.h"
#include "System/Charset.h"
#include "System/FileSystem.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include <cassert>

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
  F.Untaken = Scan->MayBeUntaken;
  F.Defects = Scan->Defects;
  F.Bytes = Scan->Bytes;
  F.Stamp = Scan->Stamp;
  Members[Id].IsUnusual = !Scan->Charset.empty() || Scan->Doubt ||
                          !Scan->Failures.empty() || !Scan->Interfaces.empty();
  if (F.Own && Scan->Facts.HasGeneratedBanner && !Settings.ThirdParty &&
      !Walk[*Members[Id].Entry].Claimed)
    disown(Id, Origin::Generated);
}

void Sources::disown(FileId Id, Origin WrittenBy) {
  File &F = Graph.Files[Id];
  Members[Id].Stands = Standing::Foreign;
  F.WrittenBy = WrittenBy;
  F.Own = F.Selected = false;
}

void Sources::linkUntaken() {
  Arena &Memory = Graph.Memory.emplace_back();
  for (FileId F = 0; F < Graph.Files.size(); ++F) {
    if (Graph.Files[F].Untaken.empty())
      continue;
    llvm::SmallDenseSet<uint32_t, 32> TakenLines;
    llvm::SmallDenseMap<StringRef, const Include *, 32> TakenBySpelling;
    for (const Include &I : Graph.writtenIncludesOf(F)) {
      TakenLines.insert(I.Where.Line);
      if (!I.isImport())
        TakenBySpelling.try_emplace(I.Spelling, &I);
    }
    SmallVector<Include, 8> Linked;
    for (const Include &Written : Graph.Files[F].Untaken) {
      if (!Written.Form.Branched || TakenLines.contains(Written.Where.Line))
        continue;
      Include &I = Linked.emplace_back(Written);
      I.From = I.Site = F;
      assert(I.To == NoFile && "a scan resolves nothing");
      I.Untaken = true;
      I.How = Via::NotSearched;
      if (const Include *Taken = TakenBySpelling.lookup(I.Spelling)) {
        I.To = Taken->To;
        I.How = Taken->How;
        I.Doubt = Taken->Doubt;
      }
    }
    Graph.Files[F].Untaken = saveAll(Memory, Linked);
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

void beginDecoding(const Config &Settings, ScanLoader &Loader, FileSystem &Disk,
                   Problems &Errors) {
  Disk.setCharsets({});
  if (Settings.Encoding.empty())
    return;
  if (std::optional<std::string> Known = findCharset(Settings.Encoding))
    Loader.Charset = *Known;
  else
    Errors.push_back({Settings.Path, Settings.EncodingWhere,
                      describeUnknownCharset(Settings.Encoding)});
}

void endDecoding(const Sources &All, FileSystem &Disk, Problems &Errors) {
  llvm::StringMap<std::string> Charsets;
  for (FileId Id = 0; Id < All.Members.size(); ++Id) {
    const ScannedFile *Scan = All.unusualScan(Id);
    const File &F = All.Graph.Files[Id];
    if (Scan && !Scan->Charset.empty())
      Charsets[F.Path] = Scan->Charset.str();
    if (Scan && Scan->Doubt && F.Selected)
      Errors.push_back({F.Path.str(), Scan->Doubt->Where,
                        Scan->Doubt->Message.str(), /*IsError=*/false});
  }
  Disk.setCharsets(std::move(Charsets));
}

} // namespace inclint
