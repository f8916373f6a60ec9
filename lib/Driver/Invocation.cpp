#include "Driver/Invocation.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Driver/Driver.h"
#include "Fix/FixUntilStable.h"
#include "Fix/Verifier.h"
#include "Git/Revisions.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "Lint/Baseline.h"
#include "Lint/LoadTargets.h"
#include "Lint/Policy.h"
#include "Lint/RunPasses.h"
#include "Project/ProjectPaths.h"
#include "Project/Settings.h"
#include "Report/Findings.h"
#include "System/FileSystem.h"
#include "System/Timing.h"
#include "Targets/Ownership.h"
#include "llvm/Support/raw_ostream.h"
#include <system_error>

namespace inclint {

bool Invocation::loadRevisions() {
  if (Where.GitTop.empty()) {
    Terminal.error(Twine(Opts.Staged      ? "--staged"
                         : Opts.hasBase() ? "--since"
                                          : "--revision") +
                   " needs a git work tree, and " + quote(Where.Named[0]) +
                   " is not in one");
    return false;
  }
  Repository Repo(Where.GitTop);
  return Opts.Staged ? loadStaged(Repo, Versions, Terminal.Errors)
                     : loadCommits(Repo, Opts.Since, Opts.Revision, Versions,
                                   Terminal.Errors);
}

bool Invocation::readBuffer() {
  std::string Bytes;
  if (std::error_code Error = readStandardInput(Bytes))
    Terminal.error("cannot read standard input: " + describeError(Error));
  else if (Versions.Current.kindOf(Where.Named[0]) == EntryKind::Directory)
    Terminal.error("--stdin-filename names a directory");
  else
    Versions.edit(Where.Named[0], std::move(Bytes));

  return Terminal.flush();
}

bool Invocation::readTargets(ProjectVersion::Input &Project) {
  static constexpr Command Checking[] = {Command::Lint, Command::Report,
                                         Command::Graph, Command::Init};
  if (!llvm::is_contained(Checking, Opts.Run))
    return true;
  TargetNeed Need = Opts.GroupBy == "target" ? TargetNeed::Always
                    : Opts.Run == Command::Init && !Opts.Depth
                        ? TargetNeed::IfAny
                        : TargetNeed::ForChecks;
  return loadTargets(
      Project, Opts, Need, [&](StringRef Line) { Terminal.say(Line); },
      Terminal.Errors);
}

const ProjectVersion *Invocation::open(ArrayRef<std::string> Paths) {
  Problems &Errors = Terminal.Errors;
  bool IsBuffer = !Opts.StdinFilename.empty();
  Where = findProject(
      Opts, IsBuffer ? ArrayRef<std::string>(Opts.StdinFilename) : Paths,
      Errors);
  Terminal.Directory = Where.Directory;
  if (!Terminal.flush() ||
      ((Opts.hasBase() || Opts.readsFromGit()) && !loadRevisions()) ||
      (IsBuffer && !readBuffer()))
    return nullptr;
  // The index may have a configuration or a directory that the disk has not.
  if (Opts.readsFromGit())
    Where = findProject(Opts, Paths, Errors, Versions.Current);
  // What `init` is given becomes a project of its own.
  Where.IsCovered &= Where.IsMarked || Opts.Run != Command::Init;
  warnOfUnusedConfigs(Opts, Where, Errors);
  std::optional<Config> Settings =
      loadSettings(Opts, Where, Versions.Current, Errors);
  endPhase("start");
  Rules.reset();
  ProjectVersion::Input From{Opts, Where, Versions.Current,
                             Settings.value_or(Config())};
  bool IsReady = Settings && readTargets(From);
  if (IsReady)
    State =
        std::make_unique<ProjectVersion>(std::move(From), Errors, State.get());
  if (!IsReady || !State->hasUnits()) {
    Terminal.flush(Versions.Current);
    return nullptr;
  }
  // A commit may well delete the last source, or come before the first.
  if (Opts.hasBase() || Opts.readsFromGit() ||
      llvm::any_of(State->graph().Files,
                   [](const File &F) { return F.Selected; }))
    return State.get();
  if (!hasErrors(Errors))
    Terminal.error("no C or C++ files and no include maps to check in " +
                   quote(shortPath(Where.Named[0], Where.Directory)) +
                   (Where.Named.size() > 1 ? " or the other paths" : ""));
  return nullptr;
}

Policy *Invocation::policy() {
  if (!Rules)
    Rules = loadPolicy(*State, Opts, Versions.Bases, Opts.Fix || Opts.Diff,
                       Terminal.Errors);
  return Rules ? &*Rules : nullptr;
}

LintResult Invocation::check() {
  assert(State && Rules && "open() and policy() come first");
  LintResult Result = lintWithFixes(*State, *Rules, !hasErrors(Terminal.Errors),
                                    Opts.Fix || Opts.Diff);
  State->reportUnreadNames(Terminal.Errors);
  return Result;
}

Findings Invocation::report(const LintResult &Result) const {
  Summary Counts = summarise(State->graph(), Result.List);
  Counts.Suppressed = Result.Suppressed;
  Counts.Undecided = Result.Undecided;
  Counts.Unfollowed = Result.Unfollowed;
  if (const Ownership *Build = State->owners();
      Build && Build->graph().AreRules) {
    Counts.Targets = Build->targets().size();
    Counts.Unowned = Build->unownedHeaders().size();
  }
  return {Result.List,    Counts,      State->places(),
          State->graph(), State->Disk, Where.repository(),
          Opts.Verbose};
}

void Invocation::tell(const Verifier &Judge) {
  llvm::append_range(Terminal.Errors, Judge.refusals());
  // Their lines are those of the files before the fixes.
  if (Judge.hasRefused())
    Terminal.flush(Versions.Current);
  for (StringRef Line : Judge.summarize(Where.Directory, Opts.Verbose))
    Terminal.say(Line);
}

bool Invocation::mayWrite(StringRef Path) {
  std::string Real = realPath(Path, Where.Directory);
  auto IsIt = [&](StringRef Named) {
    return !Named.empty() && Real == realPath(Named, Where.Directory);
  };
  bool IsInput =
      Real == Where.ConfigPath || baseName(Real) == BaselineName ||
      isOneOf(baseName(Real), "CMakeLists.txt CMakeCache.txt "
                              "compile_commands.json") ||
      IsIt(Opts.Baseline) || IsIt(Opts.TargetsFile) || IsIt(Opts.Times) ||
      (!State
           ? kindOfFile(Real) != FileKind::Other
           : State->find(Real) != NoFile ||
                 llvm::any_of(State->graph().Maps, [&](const MapRecord &Map) {
                   return Map.File == Real;
                 }));
  if (IsInput)
    Terminal.error("the output file " + quote(Path) +
                   " is an input; nothing was written");
  return !IsInput;
}

void Invocation::emit(function_ref<void(raw_ostream &)> Print) {
  StringRef Path = Opts.OutputFile;
  if (Path.empty() || Path == "-")
    return Print(Terminal.out());
  if (mayWrite(Path))
    Terminal.save(Path, Print);
}

} // namespace inclint
