#include "Basic/Outline.h"
#include "Frontend/ScannedFile.h"
#include "Graph/IncludeGraph.h"
#include "Names/FileNames.h"
#include "Parse/Outliner.h"
#include "Project/ProjectVersion.h"
#include "System/FileSystem.h"
#include <mutex>

namespace inclint {

bool ProjectVersion::readAgain(FileId F, SourceText &Text) const {
  const ScannedFile *Scan = All.Scans.find(*All.Members[F].Entry);
  FileStamp Stamp = 0;
  return Scan && !Disk.read(graph().Files[F].Path, Text, &Stamp) &&
         Stamp == Scan->Stamp;
}

const FileNames *ProjectVersion::namesOf(FileId F) const {
  const ScannedFile *Scan =
      graph().isSource(F) ? All.Scans.find(*All.Members[F].Entry) : nullptr;
  if (!Scan)
    return nullptr;
  std::call_once(Scan->NamesRead, [&] {
    thread_local SourceText Contents;
    if (readAgain(F, Contents))
      Scan->Names = readNames(Contents.text(), graph().Files[F].Path);
  });
  return Scan->Names.get();
}

Outline ProjectVersion::outlineOf(FileId F, bool WithWords) const {
  const File &Source = graph().Files[F];
  SourceText Contents;
  if (!Source.wasRead() || Disk.read(Source.Path, Contents))
    return {};
  return outlineText(Contents.text(), WithWords);
}

} // namespace inclint
