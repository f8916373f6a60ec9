// `inclint move`: moves a file or a directory, and mends all that names it.

#include "Basic/ExitStatus.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Driver/Driver.h"
#include "Driver/Invocation.h"
#include "Fix/Move.h"
#include "Project/ProjectPaths.h"
#include "System/FileSystem.h"

namespace inclint {

int runMove(Invocation &Work) {
  const Options &Opts = Work.Opts;
  Console &Terminal = Work.Terminal;
  Terminal.Directory = realPath(".", "");
  if (Opts.Arguments.size() != 2)
    Terminal.error("expected two paths, as in 'inclint move FROM TO'");
  if (Opts.hasBase() || Opts.readsFromGit() || !Opts.StdinFilename.empty() ||
      Opts.isCompiled())
    Terminal.error("'inclint move' reads the work tree, in every branch of "
                   "every #if; give it the search path with -I");
  std::optional<Move> M =
      Terminal.flush()
          ? resolveMove(Opts.Arguments[0], Opts.Arguments[1], Terminal.Errors)
          : std::nullopt;
  // What could not be read may include what moves.
  if (!M ||
      !Work.open(
          findProject(Opts, parentPath(M->From).str(), Terminal.Errors).Root) ||
      !Work.policy() || !Terminal.flush())
    return Failed;
  MovePlan Plan = planMove(*Work.State, Work.policy()->Accepted, *M);
  if (!mayMove(*M, Plan, Work.Where.GitTop, Terminal.Errors))
    return Failed;
  if (Opts.Diff) {
    printMove(*M, Plan, Work.Where.repository(), Terminal.out());
    for (Problem &P : Plan.Remarks)
      P.File = Move{M->To, M->From}(P.File);
  } else if (applyMove(*M, Plan, Work.Where.GitTop, Terminal.Errors)) {
    Places Paths = Work.State->places();
    Terminal.say("Moved " + quote(Paths.display(M->From)) + " to " +
                 quote(Paths.display(M->To)) + ", respelled " +
                 countOf(Plan.Includes, "include") + " and changed " +
                 countOf(Plan.Files.size(), "file") + ".");
  } else {
    return Failed;
  }
  llvm::append_range(Terminal.Errors, Plan.Remarks);
  return Opts.Diff ? FoundErrors : Clean;
}

} // namespace inclint
