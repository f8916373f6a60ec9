#include "Lint/BaselineFile.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Git/Differences.h"
#include "Git/GitIndex.h"
#include "Graph/IncludeGraph.h"
#include "Lint/Baseline.h"
#include "Lint/LintOptions.h"
#include "System/FileSystem.h"
#include "System/LetterCase.h"
#include "System/WriteFile.h"
#include "Targets/Ownership.h"
#include "Targets/TargetGraph.h"
#include <map>
#include <system_error>

namespace inclint {

/// The `-D` and `-U` options that make a run differ from a plain one: the last
/// for each macro, unless the configuration says the same.
static std::vector<std::string> givenMacros(const ProjectVersion &State) {
  auto LastOfEach = [](ArrayRef<std::string> Flags) {
    std::map<StringRef, std::string> Last;
    for (StringRef Flag : Flags)
      if (startsWith(Flag, "-D") || startsWith(Flag, "-U"))
        Last[Flag.drop_front(2).split('=').first] =
            Flag.drop_back(Flag.split('=').second == "1" ? 2 : 0).str();
    return Last;
  };
  auto Configured = LastOfEach(State.Settings.Flags);
  std::vector<std::string> Macros;
  for (const auto &[Name, Flag] : LastOfEach(State.Opts.Flags))
    if (Configured[Name] != Flag)
      Macros.push_back(Flag);
  return Macros;
}

/// Says so if no entry was made under this run's macros, or if the run would
/// drop entries and must leave some.
static void noticeOtherMacros(const BaselineFile &Read, bool Rewrites,
                              Problems &Remarks) {
  auto MacrosOf = [](StringRef Mode) { return Mode.split(',').second; };
  auto Describe = [&](StringRef Mode) {
    std::string Flags = MacrosOf(Mode).str();
    std::replace(Flags.begin(), Flags.end(), ',', ' ');
    return Flags.empty() ? "no -D or -U" : quote(Flags);
  };
  auto IsOther = [&](const auto &Entry) {
    return MacrosOf(Entry.first.second) != MacrosOf(Read.Mode);
  };
  const auto &All = Read.Contents.Entries;
  auto Other = llvm::find_if(All, IsOther);
  if (Other == All.end() ||
      !(Rewrites ||
        (llvm::all_of(All, IsOther) && !MacrosOf(Other->first.second).empty())))
    return;
  Remarks.push_back({Read.Path, Other->second.Where,
                     "this entry was written with " +
                         Describe(Other->first.second) + ", and this run has " +
                         Describe(Read.Mode) +
                         "; such entries still accept their findings, but are "
                         "never dropped or called unused",
                     /*IsError=*/false});
}

/// A baseline that is not committed would accept in the hook what then fails
/// for everyone else.
static bool isLeftOutOfCommit(const ProjectVersion &State, StringRef Path) {
  StringRef Top = State.Where.GitTop;
  if (!State.Opts.readsFromGit() || !isUnder(Path, Top) ||
      State.Disk.isReplaced(Path))
    return false;
  GitIndex Index{Repository(Top)};
  Index.respell(Top);
  return !sortedContains(Index.paths(), shortPath(Path, Top));
}

BaselineFile BaselineFile::load(const ProjectVersion &State,
                                const LintOptions &Opts, Problems &Errors) {
  BaselineFile Read;
  Read.Path = Opts.Baseline.empty()
                  ? joinPath(State.Where.Root, BaselineName)
                  : realPath(Opts.Baseline, State.Where.Directory);
  Read.Mode = spellMode(State.Opts.isCompiled(), givenMacros(State));
  if (Opts.NoBaseline)
    return Read;
  SourceText Text;
  std::error_code Error = State.Disk.read(Read.Path, Text);
  bool MayBeAbsent =
      Opts.WriteBaseline || (Opts.Baseline.empty() && !Opts.PruneBaseline);
  if (!Error && Opts.Baseline.empty() && isLeftOutOfCommit(State, Read.Path)) {
    addWarning(Errors, Read.Path,
               "not used, since git does not track it; add it to the commit");
  } else if (!Error) {
    Read.Contents = Baseline::parse(Text.text(), Read.Path, Errors);
    Read.Exists = true;
    if (DiskSpelling Spelling; ignoresCase(State.Where.Root))
      Read.IsRespelled = Read.Contents.rename(
          State.Where.Root, [&](StringRef Path) { return Spelling.of(Path); });
    noticeOtherMacros(Read, Opts.WriteBaseline || Opts.PruneBaseline, Errors);
  } else if (Error != std::errc::no_such_file_or_directory || !MayBeAbsent) {
    addError(Errors, Read.Path,
             "cannot read the baseline: " + describeError(Error));
  }
  return Read;
}

/// Whether a sparse checkout keeps files from this run.
bool BaselineReview::isSparse() {
  if (!Sparse) {
    Differences Absent;
    if (!State.Where.GitTop.empty() && !State.Opts.hasBase() &&
        !State.Opts.readsFromGit())
      findUnwatched(Repository(State.Where.GitTop), /*OnlyAbsent=*/true,
                    Absent);
    Sparse = !Absent.empty();
  }
  return *Sparse;
}

bool BaselineReview::canJudge(const Baseline::Name &Named, uint64_t Count) {
  assert(Baseline::checkOf(Named.first) && "parse() refuses unknown checks");
  Check Id = *Baseline::checkOf(Named.first);
  std::string File = Baseline::fileOf(Named.first, State.Where.Root);
  if (Named.second != Accepted.Mode || !Levels.isOn(Id) ||
      !(State.isWholeProject() || infoOf(Id).is(traits::Local)) ||
      !State.isSelected(File))
    return false;
  if (isSparse())
    return infoOf(Id).is(traits::Local) && State.find(File) != NoFile;
  if (endsWith(Named.first, (" (" + Twine(ByBuildTargets) + ")").str()) &&
      StringRef(Named.first).count(' ') == 3)
    return State.owners() && State.owners()->graph().AreRules;
  if (State.Disk.kindOf(File) != EntryKind::File || File == State.Settings.Path)
    return true;
  // Some files are read only by a run that names them.
  const IncludeGraph &G = State.graph();
  if (Read.empty()) {
    for (FileId F = 0; F < G.Files.size(); ++F)
      Read.try_emplace(G.Files[F].Path, F);
    FanOutLimits = State.members().limitsOn(Measure::FanOut);
  }
  auto Found = Read.find(File);
  if (Found == Read.end() || !G.Files[Found->second].Own ||
      (infoOf(Id).is(traits::ReadsNames) && !Looked[Found->second]))
    return false;
  // A run with other search paths may have found the target.
  StringRef Target = baseName(StringRef(Named.first)
                                  .split(' ')
                                  .second.split(' ')
                                  .second.split(' ')
                                  .first);
  if (llvm::any_of(G.includesOf(Found->second), [&](const Include &I) {
        return (I.How == Via::Ambiguous || I.Doubt.Namesake) &&
               baseName(I.Spelling) == Target;
      }))
    return false;
  // So small a count was made under a limit, perhaps one on the command line.
  return Id != Check::FanOut || Count > DefaultFanOut ||
         (!FanOutLimits.empty() && FanOutLimits[Found->second]);
}

Diagnostics BaselineReview::findUnused(const llvm::StringSet<> &Except) {
  Diagnostics Unused;
  if (!Levels.isOn(Check::UnusedSuppression))
    return Unused;
  const std::string &Path = Accepted.Path;
  for (const auto &[Named, E] : Accepted.Contents.Entries) {
    if (Current.count(Named.first) || Except.contains(Named.first) ||
        !canJudge(Named, E.Count))
      continue;
    Diagnostic &D = Unused.emplace_back();
    D.Id = Check::UnusedSuppression;
    D.Loc = {Path, E.Where};
    D.Message = "this baseline entry is no longer needed; drop it with "
                "--prune-baseline";
    D.Keys.push_back({Path, Named.first});
  }
  return Unused;
}

std::string BaselineReview::rewrite(const KeyCounts &Wanted,
                                    std::vector<std::string> &Added,
                                    Problems &Errors) {
  auto [Path, Contents, Exists, IsRespelled, Mode] = Accepted;
  std::string Before = Contents.print();
  size_t Dropped = 0;
  for (auto It = Contents.Entries.begin(); It != Contents.Entries.end();) {
    bool Judged = canJudge(It->first, It->second.Count),
         Gone = Judged && !Current.count(It->first.first);
    if (Judged)
      It->second.Count =
          std::min(It->second.Count, Current.lookup(It->first.first));
    Dropped += Gone;
    It = Gone ? Contents.Entries.erase(It) : std::next(It);
  }
  size_t New = 0;
  for (const auto &Each : Wanted) {
    StringRef Spelled = Each.first();
    // An entry without an end accepts whatever its include leads to, and gives
    // way to those that name their ends.
    bool Narrows =
        Spelled.count(' ') == 3 && Accepted.Contents.Entries.count(
                                       {Spelled.rsplit(' ').first.str(), Mode});
    if (Narrows)
      Contents.Entries.erase({Spelled.rsplit(' ').first.str(), Mode});
    uint64_t &Count = Contents.Entries[{Spelled.str(), Mode}].Count,
             Now = Current.lookup(Spelled);
    if (Now > Count && !Narrows)
      Added.push_back(Count ? ("raised from " + Twine(Count) + " to " +
                               Twine(Now) + ": " + Spelled)
                                  .str()
                            : ("added: " + Spelled).str());
    New += !Count && !Narrows;
    Count = std::max(Count, Now);
  }
  llvm::sort(Added);
  std::string After = Contents.print();
  if (std::error_code Error = After != Before || !Exists || IsRespelled
                                  ? writeFile(Path, After)
                                  : std::error_code()) {
    addError(Errors, Path,
             "cannot write the baseline: " + describeError(Error));
    return "";
  }
  return quote(State.places().display(Path)) + " has " +
         countOf(Contents.Entries.size(), "entry", "entries") + " (" +
         std::to_string(New) + " added, " + std::to_string(Dropped) +
         " dropped).";
}

} // namespace inclint
