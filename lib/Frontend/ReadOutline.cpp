#include "Frontend/ReadOutline.h"
#include "Parse/Outliner.h"

namespace inclint {

Outline readOutline(const FileSystem &Disk, const File &Source,
                    bool WithWords) {
  SourceText Contents;
  if (!Source.wasRead() || Disk.read(Source.Path, Contents))
    return {};
  return outlineText(Contents.text(), WithWords);
}

} // namespace inclint
