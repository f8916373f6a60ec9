// Telling include maps from everything else, and finding their roots.

#ifndef INCLINT_MAPS_IDENTITY_H
#define INCLINT_MAPS_IDENTITY_H

#include "Basic/LLVM.h"
#include "Maps/Document.h"
#include "Maps/Links.h"

namespace inclint::maps {

struct Identity {
  /// The root's path or name; empty if nothing tells it.
  StringRef Root;
  /// The name of the root's page, if the name of the graph's file gives it.
  StringRef Page;
  /// Forward, Reverse or Unknown.
  GraphName::Kind Direction = GraphName::Kind::Unknown;
};

/// What \p Map shows, or nothing if it is no include map. \p FileName is that
/// of its file, and \p Page the text of that file if it is an HTML page. Adds
/// the faults of its `id` and `name`. Strings live in \p Memory.
std::optional<Identity> identify(RawMap &Map, const GraphName &FileName,
                                 StringRef Page, Arena &Memory);

/// Whether \p Start, the start of a file, is that of an HTML page.
bool isPage(StringRef Path, StringRef Start);

/// Whether a file that starts with \p Start is worth reading in full.
bool mayHoldMap(StringRef Start);

/// What a file is that Doxygen leaves beside a map, under the same stem; empty
/// if it is none of those.
StringRef describeCompanion(StringRef Path, StringRef Text);

/// What a file that holds no map at all is, such as "a linker map"; empty if
/// that is not known.
StringRef describeOtherFile(StringRef Text);

} // namespace inclint::maps

#endif // INCLINT_MAPS_IDENTITY_H
