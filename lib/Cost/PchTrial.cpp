// A precompiled header means what its text would at the top of the unit, so
// each user is compiled with and without that text, as for a fix.

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Cost/Pch.h"
#include "Fix/Mirror.h"
#include "Fix/Trial.h"
#include "Preprocess/CompileCommand.h"
#include "Project/ProjectVersion.h"
#include "System/FileSystem.h"
#include "System/Parallel.h"
#include "System/Progress.h"

namespace inclint {

/// Why \p Command cannot take \p Header first; empty if it can.
static std::string tryWithHeader(TrialCommand Command, StringRef Header,
                                 const Mirror &Files, unsigned Worker) {
  Trial Before = runBaseline(Command, Files, Worker);
  if (!Before.Failure.empty())
    return "it does not compile as it is: " + Before.Failure;
  CompileCommand Forcing = *Command.Unit;
  Forcing.Forced.push_back(Header.str());
  Command.Unit = &Forcing;
  std::string Difference =
      compareTrials(Before, runTrial(Command, Files, Worker));
  return Difference.empty() ? ""
                            : "the header makes a difference: " + Difference;
}

void verifyPch(PchPlan &Plan, const ProjectVersion &State, Problems &Errors) {
  ArrayRef<CompileCommand> Commands = State.commands();
  TrialCommand Shared;
  Plan.WhyUnverified = TrialCompilers(State.Opts.QueryDrivers)
                           .find(Commands[Plan.Users[0]], Shared);
  if (!Plan.WhyUnverified.empty())
    return;
  Mirror Files(State);
  std::string Header = realPath(Plan.fileName(), "/");
  Files.write(Header, Plan.text());
  if (Files.error()) {
    addError(Errors, "",
             "cannot write to a temporary directory to verify the header: " +
                 describeError(Files.error()));
    return;
  }
  std::vector<std::string> Objections(Plan.Users.size());
  Progress Meter("compiling with and without the header", Plan.Users.size());
  parallelFor(Plan.Users.size(), 1, [&](size_t Index, unsigned Worker) {
    TrialCommand Command = Shared;
    Command.Unit = &Commands[Plan.Users[Index]];
    Objections[Index] = tryWithHeader(Command, Header, Files, Worker);
    Meter.step();
  });
  std::vector<size_t> Tried = std::exchange(Plan.Users, {});
  for (size_t Index = 0; Index < Tried.size(); ++Index)
    if (Objections[Index].empty())
      Plan.Users.push_back(Tried[Index]);
    else
      Plan.Skipped.push_back({Tried[Index], std::move(Objections[Index])});
  Plan.IsVerified = true;
}

} // namespace inclint
