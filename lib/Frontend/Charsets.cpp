#include "Frontend/Charsets.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Config.h"
#include "Frontend/ScannedFile.h"
#include "Graph/IncludeGraph.h"
#include "System/Charset.h"
#include "System/FileSystem.h"

namespace inclint {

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
