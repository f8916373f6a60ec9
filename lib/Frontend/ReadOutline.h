#ifndef INCLINT_FRONTEND_READOUTLINE_H
#define INCLINT_FRONTEND_READOUTLINE_H

#include "Basic/Outline.h"
#include "Graph/IncludeGraph.h"
#include "System/FileSystem.h"

namespace inclint {

/// Reads \p Source again for its outline, which is empty if that fails.
Outline readOutline(const FileSystem &Disk, const File &Source, bool WithWords);

} // namespace inclint

#endif // INCLINT_FRONTEND_READOUTLINE_H
