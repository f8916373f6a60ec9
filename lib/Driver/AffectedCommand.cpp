// `inclint affected`: the source files that a change may reach.

#include "Basic/ExitStatus.h"
#include "Basic/Paths.h"
#include "Driver/Driver.h"
#include "Driver/Invocation.h"
#include "Driver/Operands.h"
#include "Project/Affected.h"
#include "Report/Formats.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {

int runAffected(Invocation &Work) {
  const Options &Opts = Work.Opts;
  Console &Terminal = Work.Terminal;
  bool AsJSON = wantsJSON(Opts, Terminal);
  if (AsJSON && Opts.NulTerminated)
    Terminal.error("-0 and --format=json cannot be used together");
  if ((Opts.Arguments.empty() && !Opts.hasBase()) ||
      llvm::is_contained(Opts.Arguments, ""))
    Terminal.error("expected the changed files, --since REV or --staged");
  if (!Terminal.flush() || !Work.open(projectsAround(Opts, Opts.Arguments)))
    return Failed;

  Places Paths = Work.State->places();
  Affected Found = findAffected(*Work.State, Opts.Arguments,
                                Work.Versions.Bases, Terminal.Errors);
  Work.emit([&](raw_ostream &Out) {
    if (AsJSON)
      printAffectedJSON(Found, Paths, Out);
    else
      printAffected(Found, Paths, Opts.NulTerminated, Out);
  });
  Terminal.flush(Work.State->Disk);
  printAffectedNotes(Found, Paths, llvm::errs());
  return Clean;
}

} // namespace inclint
