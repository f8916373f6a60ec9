// `inclint init`: writes a first configuration, lints with it, and accepts what
// that finds.

#include "Basic/ExitStatus.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Driver/Driver.h"
#include "Driver/Invocation.h"
#include "Lint/Baseline.h"
#include "Lint/Lint.h"
#include "Lint/RunPasses.h"
#include "Project/Init.h"
#include "Report/Formats.h"
#include "System/FileSystem.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {

/// Lints with the new configuration and accepts all. Nothing after an error.
static std::optional<LintResult> acceptFindings(Invocation &Work,
                                                ArrayRef<std::string> Paths) {
  if (!Work.open(Paths) || !Work.policy())
    return std::nullopt;
  LintResult Result = Work.check();
  if (!Result.List.empty())
    updateBaseline(*Work.State, *Work.policy(), /*Add=*/true,
                   Work.Terminal.Errors);
  return Work.Terminal.flush() ? std::optional(std::move(Result))
                               : std::nullopt;
}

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

  // The hook has no build, and so sees the branches that this one does not
  // take.
  Options Plain = Opts;
  Plain.Database.clear();
  Invocation Hook(Plain, Terminal);
  std::optional<LintResult> Result = acceptFindings(Work, Paths),
                            More = LintResult();
  if (Result && !Proposed.Dependencies.empty() && !Opts.Database.empty())
    More = acceptFindings(Hook, Paths);
  if (!Result || !More)
    return Failed;
  bool OnlyMore = Result->List.empty() && !More->List.empty();
  const Invocation &Shown = OnlyMore ? Hook : Work;
  printAdoption(Shown.report(OnlyMore ? *More : *Result), Shown.State->Settings,
                Shown.State->members(), joinPath(Paths[0], BaselineName),
                Terminal.out());
  if (!OnlyMore && !More->List.empty())
    Terminal.say("It also accepts " + countOf(More->List.size(), "finding") +
                 " that only a run without -p shows.");
  return Clean;
}

} // namespace inclint
