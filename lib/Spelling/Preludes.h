// A prelude is a header that sources include first, in order to get the basics.

#ifndef INCLINT_SPELLING_PRELUDES_H
#define INCLINT_SPELLING_PRELUDES_H

#include "Basic/LLVM.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

/// The headers that `preludes` selects, in order. Without that key, each with
/// which three in four of a directory's sources start, and five at least, if
/// most of the sources that do so count on it for its standard headers.
std::vector<FileId> findPreludes(const IncludeGraph &G, const Config &Settings);

} // namespace inclint

#endif // INCLINT_SPELLING_PRELUDES_H
