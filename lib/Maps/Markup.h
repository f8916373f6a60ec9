// Cuts text into tags and gives each to the XML parser on its own, so that a
// broken one costs no other.

#ifndef INCLINT_MAPS_MARKUP_H
#define INCLINT_MAPS_MARKUP_H

#include "Basic/LLVM.h"

namespace inclint::maps {

/// A defect, located by slices of the text that is being read.
struct Fault {
  StringRef At;
  std::string Message;
  StringRef Other, Note;
};

struct Attribute {
  StringRef Name, Value;
  /// All of `name="value"` in the text.
  StringRef Text;
};

/// A tag, or what one line holds between tags.
struct MarkupToken {
  enum class Kind : uint8_t { MapStart, MapEnd, Area, AreaEnd, Other };
  Kind What = Kind::Other;
  StringRef Text;
  /// If it is broken or Other, those that can still be made out.
  SmallVector<Attribute, 6> Attributes;
  /// Why it is not well-formed XML.
  std::optional<Fault> Broken;
  /// Ends in `/>`, or is followed by its end tag.
  bool Closed = false;

  /// The first attribute called \p Name, in any letter case.
  const Attribute *find(StringRef Name) const;
};

/// Leaves out white space, comments and declarations. If \p IsHTML, `&` and `<`
/// may stand bare in a value. Values live in \p Memory.
std::vector<MarkupToken> splitMarkup(StringRef Text, bool IsHTML,
                                     Arena &Memory);

/// The merge conflicts in a text. Each is one fault, and both its sides are
/// still read.
class Conflicts {
public:
  explicit Conflicts(StringRef Original);
  Conflicts(const Conflicts &) = delete;
  Conflicts &operator=(const Conflicts &) = delete;

  /// The text with spaces in place of the markers.
  StringRef text() const { return Text; }

  enum class Side : uint8_t { None, Ours, Theirs };
  /// Where \p Slice of text() starts.
  Side sideOf(StringRef Slice) const;

  std::vector<Fault> faults() const;

private:
  /// Offsets into the text.
  struct Conflict {
    size_t Begin, Middle, End;
  };

  StringRef Text;
  std::string Blanked;
  std::vector<Conflict> Found;
};

} // namespace inclint::maps

#endif // INCLINT_MAPS_MARKUP_H
