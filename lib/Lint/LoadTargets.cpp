#include "Lint/LoadTargets.h"
#include "Basic/Checks.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Lint/LintOptions.h"
#include "Lint/Severities.h"
#include "Project/ProjectPaths.h"
#include "Project/ProjectVersion.h"
#include "System/FileSystem.h"
#include "System/Timing.h"
#include "Targets/CMakeQuery.h"
#include "Targets/TargetGraph.h"

namespace inclint {

/// Where the compile database lies. A project often has a link to it at its
/// top.
static std::string findBuildDirectory(const ProjectVersion::Input &Project) {
  std::string Path = realPath(Project.Opts.Database, Project.Where.Directory);
  if (FileSystem().kindOf(Path) != EntryKind::File && !endsWith(Path, ".json"))
    Path = realPath("compile_commands.json", Path);
  return parentPath(Path).str();
}

static bool isAbout(const TargetGraph &Build, StringRef Root) {
  auto IsHere = [&](const Target::ListedFile &F) {
    return isUnder(F.Path, Root) &&
           FileSystem().kindOf(F.Path) == EntryKind::File;
  };
  return Build.Targets.empty() ||
         llvm::any_of(Build.Targets, [&](const Target &T) {
           return llvm::any_of(T.Files, IsHere) ||
                  (!T.Directory.empty() &&
                   (isUnder(T.Directory, Root) || isUnder(Root, T.Directory)));
         });
}

/// Says so if the user has asked for what no option gives.
static void missTargets(TargetNeed Need, const Severities &Levels,
                        Problems &Errors) {
  if (Need == TargetNeed::Always)
    addError(Errors, "",
             "there are no targets; give CMake's with -p, or Bazel's with "
             "--targets");
  for (Check Id : {Check::UndeclaredDependency, Check::UnusedDependency})
    if (Levels.isOn(Id) && Levels.isNamed(Id))
      addWarning(Errors, "",
                 quote(infoOf(Id).Name) +
                     " has nothing to check without 'dependencies' in the "
                     "configuration, -p or --targets");
}

bool loadTargets(ProjectVersion::Input &Project, const LintOptions &Opts,
                 TargetNeed Need, function_ref<void(StringRef)> Say,
                 Problems &Errors) {
  const Config &Settings = Project.Settings;
  const ProjectPaths &Where = Project.Where;
  Problems SaidLater, Faults;
  Severities Levels(Opts, Settings, Project.Opts.isCompiled(), SaidLater);
  // Beside `dependencies`, a level under `checks` is about those.
  bool HasRules = !Settings.Dependencies.empty();
  auto IsAskedFor = [&](Check Id) {
    return Levels.isOn(Id) &&
           (Levels.isNamed(Id) || (Levels.isSet(Id) && !HasRules));
  };
  std::string Path = Project.Opts.TargetsFile;
  bool AreRules = !Path.empty() || Need != TargetNeed::ForChecks ||
                  IsAskedFor(Check::UndeclaredDependency) ||
                  IsAskedFor(Check::UnusedDependency),
       IsOptional = Need == TargetNeed::IfAny ||
                    (Need == TargetNeed::ForChecks && HasRules);

  std::unique_ptr<TargetGraph> Build;
  if (!Path.empty()) {
    Path = realPath(Path, Where.Directory);
    Build = readBazelTargets(Path, Where.Root, Faults);
  } else if (!Project.Opts.Database.empty() && (AreRules || HasRules)) {
    Path = findBuildDirectory(Project);
    std::vector<std::string> Names = listCMakeTargets(Path);
    bool MayDrift = Say && Levels.isOn(Check::DependencyDrift) &&
                    followsTargets(Settings, [&](StringRef Name) {
                      return llvm::is_contained(Names, Name);
                    });
    if (MayDrift || (AreRules && !(IsOptional && Names.empty())))
      Build = readCMakeTargets(Path, Say, Faults);
  } else if (!IsOptional) {
    missTargets(Need, Levels, Faults);
  }
  if (Build && !Project.Opts.Nested && !isAbout(*Build, Where.Root))
    addError(
        Faults, Path,
        "the targets are stale or another project's, as none has a file in " +
            quote(Where.Root));
  // A lint that did not ask for targets is still done in full.
  for (Problem &P : Faults)
    P.IsError &= AreRules;
  llvm::append_range(Errors, Faults);
  if (Build && Faults.empty()) {
    Build->AreRules = AreRules;
    Project.Targets = std::move(Build);
    endPhase("targets");
  }
  return !hasErrors(Faults);
}

} // namespace inclint
