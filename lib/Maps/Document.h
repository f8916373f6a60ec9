// The maps in one file as they are written, whatever they are graphs of.

#ifndef INCLINT_MAPS_DOCUMENT_H
#define INCLINT_MAPS_DOCUMENT_H

#include "Basic/LLVM.h"
#include "Maps/Conflicts.h"
#include "Maps/Entry.h"
#include "Maps/Markup.h"

namespace inclint::maps {

struct RawMap {
  enum class Form : uint8_t {
    Element, ///< `<map>`
    Bare,    ///< `<area>` lines alone.
    Lines,   ///< `base referer`, then `rect` lines.
  };
  Form Written = Form::Element;
  /// The start tag, or else the first line.
  StringRef Start;
  /// Attributes of the start tag; Text is empty where there is none.
  Attribute Id, Name;
  /// In a page, the file of the picture that it belongs to.
  StringRef Image;
  std::vector<Entry> Entries;
  /// Those that belong to no entry.
  std::vector<Fault> Faults;
  /// The start tag has a fault, so its attributes get no further one.
  bool BadStart = false;
  /// Any number of entries may be lost, for a reason that is reported.
  bool Incomplete = false;
};

struct Document {
  std::vector<RawMap> Maps;
  /// One for each line's worth of text that is no part of a map.
  std::vector<StringRef> Stray;
};

/// Reads the dialects made of tags. Outside the maps of a page, and within its
/// values, anything goes.
Document readTags(const Conflicts &Text, bool IsPage, Arena &Memory);

/// Reads the oldest dialect, which has a line of words for each node.
Document readLines(const Conflicts &Text, Arena &Memory);

/// Whether \p C may be part of a margin of line numbers or quotation marks.
inline bool isMarginChar(char C) {
  return StringRef("0123456789 \t|:.>+").contains(C);
}

} // namespace inclint::maps

#endif // INCLINT_MAPS_DOCUMENT_H
