#include "Lint/Policy.h"
#include "Lint/RunPasses.h"
#include "Project/Change.h"

namespace inclint {

std::optional<Policy> loadPolicy(const ProjectVersion &State,
                                 const LintOptions &Opts,
                                 const Revisions &Versions, Problems &Errors) {
  bool Compiled = State.Opts.isCompiled();
  Severities Levels(Opts, State.Settings, Compiled, Errors);
  size_t Before = Errors.size();
  Policy Rules{std::move(Levels), BaselineFile::load(State, Opts, Errors)};
  if (Errors.size() != Before)
    return std::nullopt;
  if (State.Opts.hasBase()) {
    std::unique_ptr<ProjectVersion> Base = loadBase(State, Versions);
    Problems Ignored;
    Diagnostics Found =
        runPasses(*Base, Severities(Opts, Base->Settings, Compiled, Ignored),
                  {})
            .List;
    Rules.Base.emplace(
        BaseRevision{Versions, std::move(Base), std::move(Found)});
  }
  return Rules;
}

} // namespace inclint
