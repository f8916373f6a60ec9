#include "Basic/LLVM.h"
#include "Frontend/ScannedFile.h"
#include "Graph/IncludeGraph.h"
#include "Names/FileNames.h"
#include "Project/ProjectVersion.h"
#include "System/FileSystem.h"
#include <mutex>

namespace inclint {

const FileNames *ProjectVersion::namesOf(FileId F) const {
  const ScannedFile *Scan =
      graph().isSource(F) ? All.Scans.find(*All.Members[F].Entry) : nullptr;
  if (!Scan)
    return nullptr;
  std::call_once(Scan->NamesRead, [&] {
    thread_local SourceText Contents;
    StringRef Path = graph().Files[F].Path;
    if (FileStamp Stamp = 0;
        !Disk.read(Path, Contents, &Stamp) && Stamp == Scan->Stamp)
      Scan->Names = readNames(Contents.text(), Path);
  });
  return Scan->Names.get();
}

} // namespace inclint
