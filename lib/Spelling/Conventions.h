// What the keys of `style` are about. The check and `init` share this, so that
// they count the same things.

#ifndef INCLINT_SPELLING_CONVENTIONS_H
#define INCLINT_SPELLING_CONVENTIONS_H

#include "Basic/LLVM.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

/// Whose header an include names. Third-party code in the tree is neither, and
/// nor is what is in doubt.
enum class Side : uint8_t { Neither, Project, External };

Side sideOf(const IncludeGraph &G, const Include &I, StringRef Root);

/// Whether \p I spells a `..` out.
bool climbs(const Include &I);

/// Whether \p I has the name of a configuration or a precompiled header.
bool mustComeFirst(const Include &I);

/// A source file's include of its own header, and what stands before it.
struct OwnHeader {
  const Include *Own;
  /// Less a leading configuration or precompiled header, which must stay there.
  ArrayRef<Include> Before;
};

std::optional<OwnHeader> findOwnHeader(const IncludeGraph &G, FileId Source);

/// Whether \p Header has a sound guard of either kind.
bool hasGuardToJudge(const File &Header);

/// The macro that \p Settings want to guard the header at \p Path; empty if
/// they want none, or its path makes no name.
std::string wantedGuard(const Config &Settings, StringRef Path);

/// What nine in ten of the project's files do, of at least five that have a
/// choice. Guards are named from \p Root.
IncludeStyle proposeStyle(const IncludeGraph &G, StringRef Root);

struct Surroundings;

/// Whether the project has a `DEPS` file with include rules.
bool hasDepsFiles(const Surroundings &Around);

// A prelude is a header that sources include first, in order to get the basics.

/// The headers that `preludes` selects, in order. Without that key, each with
/// which three in four of a directory's sources start, and five at least, if
/// most of the sources that do so count on it for its standard headers.
std::vector<FileId> findPreludes(const IncludeGraph &G, const Config &Settings);

} // namespace inclint

#endif // INCLINT_SPELLING_CONVENTIONS_H
