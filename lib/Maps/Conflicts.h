#ifndef INCLINT_MAPS_CONFLICTS_H
#define INCLINT_MAPS_CONFLICTS_H

#include "Basic/LLVM.h"
#include "Maps/Markup.h"

namespace inclint::maps {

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

#endif // INCLINT_MAPS_CONFLICTS_H
