// Which character set each source is in.

#ifndef INCLINT_FRONTEND_CHARSETS_H
#define INCLINT_FRONTEND_CHARSETS_H

#include "Basic/Location.h"
#include "Config/Config.h"
#include "Frontend/ScanSet.h"
#include "Frontend/Sources.h"
#include "System/FileSystem.h"

namespace inclint {

/// Before sources are read: has \p Loader use the configuration's character
/// set, and \p Disk forget those of the version that it was copied from.
void beginDecoding(const Config &Settings, ScanLoader &Loader, FileSystem &Disk,
                   Problems &Errors);

/// Afterwards: tells \p Disk how each was decoded, and warns of the selected
/// files whose text is in doubt.
void endDecoding(const Sources &All, FileSystem &Disk, Problems &Errors);

} // namespace inclint

#endif // INCLINT_FRONTEND_CHARSETS_H
