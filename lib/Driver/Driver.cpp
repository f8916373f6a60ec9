#include "Driver/Driver.h"
#include "Basic/Timing.h"
#include "Driver/Commands.h"
#include "Driver/Exploring.h"
#include "llvm/Support/BuryPointer.h"

namespace inclint {

/// Reports the options that make no sense together.
static void checkOptions(const Options &Opts, Console &Terminal) {
  using Given = std::pair<StringRef, bool>;
  Given Fix{"--fix", Opts.Fix}, Diff{"--diff", Opts.Diff},
      Write{"--write-baseline", Opts.WriteBaseline},
      Prune{"--prune-baseline", Opts.PruneBaseline},
      Staged{"--staged", Opts.Staged}, Since{"--since", !Opts.Since.empty()},
      Stdin{"--stdin-filename", !Opts.StdinFilename.empty()},
      NoBaseline{"--no-baseline", Opts.NoBaseline};
  auto AtMostOne = [&](ArrayRef<Given> Group) {
    StringRef First;
    for (auto [Name, IsGiven] : Group) {
      if (IsGiven && !First.empty())
        return Terminal.error(First + " and " + Name +
                              " cannot be used together");
      First = IsGiven ? Name : First;
    }
  };
  AtMostOne({Fix, Diff, Write, Prune});
  AtMostOne({Write, Prune, Staged, Since});
  AtMostOne({Fix, Write, Prune, Stdin});
  AtMostOne({Staged, Stdin});
  AtMostOne({Write, Prune, NoBaseline});
  AtMostOne({{"--baseline", !Opts.Baseline.empty()}, NoBaseline});
  AtMostOne({{"-p", !Opts.Database.empty()},
             {"'-- FLAGS'", Opts.CompilerFlags.has_value()}});
  AtMostOne(
      {Stdin, {"a path", llvm::any_of(Opts.Arguments, [&](StringRef Path) {
                 return Path != "-" && Path != Opts.StdinFilename;
               })}});
  if (Opts.Run != Command::Lint)
    for (auto [Name, IsGiven] :
         {Fix, Diff, Write, Prune, Given{"--output", !Opts.Outputs.empty()}})
      if (IsGiven)
        Terminal.error(Name + " is an option of 'inclint lint' only");
}

static int dispatch(Workspace &Work) {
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
  default:
    return runLint(Work);
  }
}

int run(const Options &Opts) {
  if (Opts.TimeReport)
    startTiming();
  setThreadCount(Opts.Threads);
  Console Terminal(Opts);
  checkOptions(Opts, Terminal);
  checkCommandOptions(Opts, Terminal);
  if (!Terminal.flush())
    return Failed;
  // The process is about to end, and freeing a large graph takes time.
  auto *Work = new Workspace(Opts, Terminal);
  llvm::BuryPointer(Work);
  return Terminal.finish(dispatch(*Work));
}

} // namespace inclint
