#include "Driver/Driver.h"
#include "Driver/Invocation.h"
#include "Server/Server.h"
#include "System/Parallel.h"
#include "System/Timing.h"
#include "llvm/Support/BuryPointer.h"

namespace inclint {

static int dispatch(Invocation &Work) {
  switch (Work.Opts.Run) {
  case Command::Graph:
    return runGraph(Work);
  case Command::Why:
    return runWhy(Work);
  case Command::Cost:
    return runCost(Work);
  case Command::Report:
    return runReport(Work);
  case Command::Init:
    return runInit(Work);
  case Command::Explain:
    return runExplain(Work);
  case Command::Affected:
    return runAffected(Work);
  case Command::Move:
    return runMove(Work);
  case Command::Server:
    return serve(Work.Opts, Work.Opts, Work.Opts.ClientProcess);
  default:
    return runLint(Work);
  }
}

int run(const Options &Opts) {
  if (Opts.TimeReport)
    startTiming();
  setThreadCount(Opts.Threads);
  Console Terminal(Opts);

  // The process is about to end, and freeing a large graph takes time.
  auto *Work = new Invocation(Opts, Terminal);
  llvm::BuryPointer(Work);
  return Terminal.finish(dispatch(*Work));
}

} // namespace inclint
