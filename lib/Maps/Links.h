// The names that Doxygen gives to pages and graphs.

#ifndef INCLINT_MAPS_LINKS_H
#define INCLINT_MAPS_LINKS_H

#include "Basic/LLVM.h"

namespace inclint::maps {

/// What a link says about the file whose page it leads to.
struct PageLink {
  /// The page's name without directories, `_source` or extension.
  StringRef Page;
  /// Empty if the page's name is a number or a hash.
  StringRef Name;
  /// The first escape that Doxygen never writes, if any.
  StringRef BadEscape;
  /// Comes from a tag file.
  bool Foreign = false;
};

/// Page and BadEscape point into \p Href; Name lives in \p Memory.
PageLink decodeLink(StringRef Href, Arena &Memory);

/// As decodeLink, for just the name of a page.
PageLink decodePage(StringRef Page, Arena &Memory);

/// What the name of a graph's file tells.
struct GraphName {
  enum class Kind : uint8_t { Unknown, Forward, Reverse, Other };
  Kind What = Kind::Unknown;
  /// Forward and Reverse: the page of the root. Other: "a call graph".
  StringRef Detail;
};

GraphName parseGraphName(StringRef Path);

} // namespace inclint::maps

#endif // INCLINT_MAPS_LINKS_H
