// Moving a file or a directory, with all that names it.

#ifndef INCLINT_FIX_MOVE_H
#define INCLINT_FIX_MOVE_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Fix/FileChange.h"
#include "Lint/BaselineFile.h"
#include "Project/ProjectVersion.h"

namespace inclint {

/// Both paths are real and absolute.
struct Move {
  std::string From, To;

  /// Where \p Path is after the move.
  std::string operator()(StringRef Path) const {
    return isUnder(Path, From) ? To + Path.drop_front(From.size()).str()
                               : Path.str();
  }
};

/// Where \p Path is after all of \p Moves.
inline std::string pathAfter(ArrayRef<Move> Moves, StringRef Path) {
  for (const Move &M : Moves)
    if (isUnder(Path, M.From))
      return M(Path);
  return Path.str();
}

struct MovePlan {
  /// By the path before the move.
  FileChanges Files;
  size_t Includes = 0;
  /// What is left for the user to mend, such as the lines of build files.
  Problems Remarks;
  /// How the move would change what the program reads, whatever is edited.
  Problems Objections;
};

/// The edits that keep \p State whole through \p Moves, which are made at once.
MovePlan planMove(const ProjectVersion &State, const BaselineFile &Accepted,
                  ArrayRef<Move> Moves);

} // namespace inclint

#endif // INCLINT_FIX_MOVE_H
