// `inclint init`: writes a first configuration, lints with it, and accepts what
// that finds.

#include "Basic/ExitStatus.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Driver/Driver.h"
#include "Driver/Invocation.h"
#include "Lint/Baseline.h"
#include "Lint/Lint.h"
#include "Lint/Policy.h"
#include "Lint/RunPasses.h"
#include "Project/Init.h"
#include "Report/InitFormat.h"
#include "System/FileSystem.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {

int runInit(Invocation &Work) {
  const Options &Opts = Work.Opts;
  Console &Terminal = Work.Terminal;
  std::vector<std::string> Paths = pathsToAdopt(
      Opts, Opts.Arguments, {ConfigName, BaselineName}, Terminal.Errors);
  Terminal.Directory = realPath(".", "");
  const ProjectVersion *State = Terminal.flush() ? Work.open(Paths) : nullptr;
  // What could not be read would leave both files wrong.
  if (!State || !Terminal.flush(State->Disk))
    return Failed;

  Config Proposed = firstConfig(*State, Paths[0], Opts.Depth);
  Terminal.save(Proposed.Path,
                [&](raw_ostream &Out) { Out << describeConfig(Proposed); });
  if (!Terminal.flush())
    return Failed;
  Terminal.say(describeProposal(Proposed, State->places()));

  State = Work.open(Paths);
  const Policy *Rules = State ? Work.policy() : nullptr;
  if (!Rules)
    return Failed;
  LintResult Result = Work.check();
  if (!Result.List.empty())
    updateBaseline(*State, *Rules, /*Add=*/true, Terminal.Errors);
  if (Terminal.flush())
    printAdoption(Work.report(Result), State->Settings, State->members(),
                  joinPath(Paths[0], BaselineName), Terminal.out());
  return Clean;
}

} // namespace inclint
