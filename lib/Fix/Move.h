// Moving a file or a directory, with all that names it.

#ifndef INCLINT_FIX_MOVE_H
#define INCLINT_FIX_MOVE_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Fix/FileChange.h"
#include "Lint/BaselineFile.h"
#include "Project/Change.h"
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

  /// Adds a remark, under the path that its file has after \p Moves.
  void remark(const Location &At, const Twine &Message, ArrayRef<Move> Moves) {
    Remarks.push_back(
        {pathAfter(Moves, At.File), At, Message.str(), /*IsError=*/false});
  }
};

/// The edits that keep \p State whole through \p Moves, which are made at once.
MovePlan planMove(const ProjectVersion &State, const BaselineFile &Accepted,
                  ArrayRef<Move> Moves);

/// Adds to \p Plan the edits, and says what no edit can mend. \p State is in
/// tree mode, and has every branch.
void moveIncludes(const ProjectVersion &State, ArrayRef<Move> Moves,
                  MovePlan &Plan);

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

/// The move that `inclint move FROM TO` means, as `mv` would take it. Nothing
/// after reporting why it cannot be made.
std::optional<Move> resolveMove(StringRef From, StringRef To, Problems &Errors);

/// Whether nothing is lost or hidden by \p M. Reports what would be.
bool mayMove(const Move &M, const MovePlan &Plan, StringRef GitTop,
             Problems &Errors);

/// Makes \p M and the edits of \p Plan, through git where \p M.From is tracked.
/// On failure it changes nothing.
bool applyMove(const Move &M, const MovePlan &Plan, StringRef GitTop,
               Problems &Errors);

/// Prints all that as a patch for `git apply`, with paths from \p Base.
void printMove(const Move &M, const MovePlan &Plan, StringRef Base,
               raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_FIX_MOVE_H
