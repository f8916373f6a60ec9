#include "Lint/Policy.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Git/Revisions.h"
#include "Graph/IncludeGraph.h"
#include "Lint/BaselineFile.h"
#include "Lint/Known.h"
#include "Lint/LintOptions.h"
#include "Lint/RunPasses.h"
#include "Project/Change.h"
#include "Surroundings/HiddenUses.h"
#include "System/FileSystem.h"
#include "Targets/TargetGraph.h"

namespace inclint {
namespace {

bool changesRules(const Change &Made, const Policy &Rules) {
  return Made.Past.Changed.contains(Made.Now.Settings.Path) ||
         Made.Past.Changed.contains(Made.Before.Settings.Path) ||
         Made.Past.Changed.contains(Rules.Accepted.Path);
}

/// Whether `unused-header` is sure to say the same before and after \p Made.
/// That check reads every file of the project, and this only a few.
bool keepsUnusedHeaders(const Change &Made) {
  std::vector<StringRef> Paths, Unincluded[2];
  for (const ProjectVersion *State : {&Made.Before, &Made.Now}) {
    const IncludeGraph &G = State->graph();
    for (StringRef Path : Made.Past.Changed.keys()) {
      auto IsSilenced = [](const Nolint &M) {
        return M.names("unused-header");
      };
      FileId F = State->find(Path);
      EntryKind Kind = State->Disk.kindOf(Path);
      // A hidden file may say which others belong to the project.
      if (startsWith(baseName(Path), ".") ||
          (Kind != EntryKind::File && Kind != EntryKind::Missing) ||
          (F != NoFile && llvm::any_of(G.Files[F].Facts->Nolints, IsSilenced)))
        return false;
      Paths.push_back(Path);
    }
    for (FileId F : G.sourceIds())
      if (llvm::any_of(G.allIncludesOf(F),
                       [](const Include *I) { return I->Form.Computed; }))
        Paths.push_back(G.Files[F].Path);
    for (FileId F : findUnincluded(G))
      Unincluded[State == &Made.Now].push_back(G.Files[F].Path);
  }
  sortUnique(Paths);
  return Unincluded[0] == Unincluded[1] &&
         HiddenUses(Made.Before.surroundings(), Paths)
             .agreesWith(HiddenUses(Made.Now.surroundings(), Paths));
}

std::optional<llvm::StringSet<>> findAffected(const Change &Made,
                                              const Policy &Rules) {
  if (llvm::none_of(allChecks(), [&](const CheckInfo &Info) {
        return Info.is(traits::ReadsNames) && Rules.Levels.isOn(Info.Id);
      }))
    return llvm::StringSet<>();
  if (changesRules(Made, Rules))
    return std::nullopt;
  llvm::StringSet<> Paths;
  llvm::BitVector Files = Made.affectedFiles();
  for (FileId F : Files.set_bits())
    Paths.insert(Made.Now.graph().Files[F].Path);
  return Paths;
}

void lintBase(BaseRevision &Base, const Change &Made, const LintOptions &Opts,
              const Policy &Rules, bool SkipsHeaders) {
  const ProjectVersion &State = *Base.State;
  // What was wrong with the earlier state is not this change's to answer for.
  Problems Ignored;
  Severities Levels(Opts, State, Ignored);
  if (SkipsHeaders)
    Levels.turnOff(Check::UnusedHeader);
  Base.Accepted = BaselineFile::load(State, Opts, Ignored).Contents;
  Allowance Allowed;
  Allowed.add(Base.Accepted);
  llvm::BitVector Wanted;
  for (const File &F : State.graph().Files)
    Wanted.push_back(!Rules.Affected ||
                     Rules.Affected->contains(Made.renamed(F.Path)));
  auto IsKnown = [&](Check Id, const Key &K) {
    return Allowed.has(Id, K, State.Where.Root);
  };
  Base.Found =
      runPasses(State, Levels, {{}, IsKnown, /*IsCompared=*/true, {}, &Wanted})
          .List;
  // The targets are today's, and say nothing of a build file as it was.
  auto IsChangedBuildFile = [&](StringRef Path) {
    return Base.Past.Changed.contains(Path) && Path != State.Settings.Path &&
           State.find(Path) == NoFile;
  };
  llvm::erase_if(Base.Found, [&](const Diagnostic &D) {
    return (D.Keys[0].Beyond == ByBuildTargets ||
            D.Id == Check::DependencyDrift) &&
           IsChangedBuildFile(D.Notes.empty() ? D.Loc.File
                                              : D.Notes.back().Loc.File);
  });
  markAccepted(Base.Found, Allowed, State.Where.Root, {});
}

} // namespace

std::optional<Policy> loadPolicy(const ProjectVersion &State,
                                 const LintOptions &Opts,
                                 ArrayRef<Revision> Bases, bool WillEdit,
                                 Problems &Errors) {
  Problems Found;
  Policy Rules{Severities(Opts, State, Found),
               BaselineFile::load(State, Opts, Found)};
  for (const Revision &Past : hasErrors(Found) ? ArrayRef<Revision>() : Bases) {
    BaseRevision Base{Past, loadBase(State, Past, Found)};
    Change Made(*Base.State, State, Past);
    // A file that is as one parent has it has nothing new, so any parent will
    // do.
    if (Rules.Bases.empty())
      Rules.Affected = findAffected(Made, Rules);
    bool SkipsHeaders = Rules.Levels.isOn(Check::UnusedHeader) &&
                        Bases.size() == 1 && !WillEdit && !Opts.WriteBaseline &&
                        !Opts.PruneBaseline && !changesRules(Made, Rules) &&
                        keepsUnusedHeaders(Made);
    if (SkipsHeaders)
      Rules.Levels.turnOff(Check::UnusedHeader);
    lintBase(Base, Made, Opts, Rules, SkipsHeaders);
    Rules.Bases.push_back(std::move(Base));
  }
  llvm::append_range(Errors, Found);
  return hasErrors(Found) ? std::nullopt : std::optional(std::move(Rules));
}

} // namespace inclint
