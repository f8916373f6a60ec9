#ifndef INCLINT_FIX_MOVEONDISK_H
#define INCLINT_FIX_MOVEONDISK_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Fix/Move.h"

namespace inclint {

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

#endif // INCLINT_FIX_MOVEONDISK_H
