// What the commands share: the way from options to a project, and to their
// output.

#ifndef INCLINT_DRIVER_INVOCATION_H
#define INCLINT_DRIVER_INVOCATION_H

#include "Basic/LLVM.h"
#include "Driver/Console.h"
#include "Driver/Driver.h"
#include "Git/Revisions.h"
#include "Lint/Policy.h"
#include "Lint/RunPasses.h"
#include "Project/ProjectPaths.h"
#include "Report/Findings.h"

namespace inclint {

class Verifier;

/// One run of a command.
class Invocation {
public:
  Invocation(const Options &Opts, Console &Terminal)
      : Opts(Opts), Terminal(Terminal) {}

  /// Finds the project of \p Paths and builds its graph, from the git index or
  /// an editor's buffer if the options say so. Returns null after reporting why
  /// not. Errors that leave a graph stay in the console, for its next flush.
  const ProjectVersion *open(ArrayRef<std::string> Paths);

  /// The severities, baseline and earlier revision for State; null after
  /// reporting why not.
  Policy *policy();

  /// The findings to show of State, with their fixes. policy() must have
  /// worked.
  LintResult check();

  /// \p Result as the formats take it.
  Findings report(const LintResult &Result) const;

  /// Prints what \p Judge refused, and what it did and did not verify.
  void tell(const Verifier &Judge);

  /// Returns false, with an error, if writing to \p Path would destroy an
  /// input.
  bool mayWrite(StringRef Path);

  /// Sends what \p Print writes to the file after `-o`, or to standard output.
  void emit(function_ref<void(raw_ostream &)> Print);

  const Options &Opts;
  Console &Terminal;
  ProjectPaths Where;
  Revisions Versions;
  std::unique_ptr<ProjectVersion> State;

private:
  bool loadRevisions();
  bool readBuffer();
  bool readTargets(ProjectVersion::Input &Project);

  std::optional<Policy> Rules;
};

// One function for each command. Each returns an ExitStatus, and leaves errors
// in the console.
int runLint(Invocation &Work);
int runGraph(Invocation &Work);
int runWhy(Invocation &Work);
int runCost(Invocation &Work);
int runReport(Invocation &Work);
int runInit(Invocation &Work);
int runExplain(Invocation &Work);
int runAffected(Invocation &Work);
int runMove(Invocation &Work);

} // namespace inclint

#endif // INCLINT_DRIVER_INVOCATION_H
