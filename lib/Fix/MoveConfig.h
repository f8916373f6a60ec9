#ifndef INCLINT_FIX_MOVECONFIG_H
#define INCLINT_FIX_MOVECONFIG_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Config.h"
#include "Fix/Move.h"
#include "Project/Change.h"

namespace inclint {

struct MovedConfig {
  std::string Text;
  /// The patterns and flags that name what moves, and could not be rewritten.
  std::vector<Span> Left;
};

/// \p Text, from which \p Settings was read, with each pattern and search
/// directory that spells out what \p Moves move, or a path beneath it, leading
/// to the new place. All else stays as it is, comments too.
MovedConfig movePaths(Config Settings, StringRef Text, ArrayRef<Move> Moves);

/// The renames of \p Made as moves of the largest directories that went whole
/// to one place, and of the other files.
std::vector<Move> findMoves(const Change &Made);

} // namespace inclint

#endif // INCLINT_FIX_MOVECONFIG_H
