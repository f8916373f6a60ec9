#include "Frontend/ReadOutline.h"
#include "Basic/Outline.h"
#include "Graph/IncludeGraph.h"
#include "Parse/Outliner.h"
#include "System/FileSystem.h"

namespace inclint {

Outline readOutline(const FileSystem &Disk, const File &Source,
                    bool WithWords) {
  SourceText Contents;
  if (!Source.wasRead() || Disk.read(Source.Path, Contents))
    return {};
  return outlineText(Contents.text(), WithWords);
}

} // namespace inclint
