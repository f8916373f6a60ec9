#include "Lint/BaselineFile.h"
#include "Basic/Text.h"
#include "System/WriteFile.h"

namespace inclint {

BaselineFile BaselineFile::load(const ProjectVersion &State,
                                const LintOptions &Opts, Problems &Errors) {
  std::string Path = Opts.Baseline.empty()
                         ? joinPath(State.Where.Root, BaselineName)
                         : realPath(Opts.Baseline, State.Where.Directory);
  if (Opts.NoBaseline)
    return {Path};
  SourceText Text;
  std::error_code Error = State.Disk.read(Path, Text);
  if (!Error)
    return {Path, Baseline::parse(Text.text(), Path, Errors), /*Exists=*/true};
  bool MayBeAbsent =
      Opts.WriteBaseline || (Opts.Baseline.empty() && !Opts.PruneBaseline);
  if (Error != std::errc::no_such_file_or_directory || !MayBeAbsent)
    Errors.push_back(
        {Path, {}, "cannot read the baseline: " + describeError(Error)});
  return {Path};
}

void BaselineFile::allow(KeyCounts &Allowed) const {
  for (const auto &[Named, E] : Contents.Entries) {
    uint64_t &Count = Allowed[Named.first];
    Count = std::max(Count, E.Count);
  }
}

bool BaselineReview::canJudge(const Baseline::Name &Named, uint64_t Count) {
  Check Id = *Baseline::checkOf(Named.first);
  std::string File = Baseline::fileOf(Named.first, State.Where.Root);
  if (Named.second != State.Opts.isCompiled() || !Levels.isOn(Id) ||
      !(State.isWholeProject() || infoOf(Id).is(traits::Local)) ||
      !State.isSelected(File))
    return false;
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
  if (Found == Read.end())
    return false;
  // A run with other search paths may have found the target.
  StringRef Target = baseName(StringRef(Named.first).rsplit(' ').second);
  if (llvm::any_of(G.includesOf(Found->second), [&](const Include &I) {
        return I.How == Via::Ambiguous && baseName(I.Spelling) == Target;
      }))
    return false;
  // So small a count was made under a limit, perhaps one on the command line.
  return Id != Check::FanOut || Count > DefaultFanOut ||
         (!FanOutLimits.empty() && FanOutLimits[Found->second]);
}

void BaselineReview::reportUnused(function_ref<bool(StringRef)> IsNews,
                                  Diagnostics &Into) {
  if (!Levels.isOn(Check::UnusedSuppression))
    return;
  const std::string &Path = Accepted.Path;
  for (const auto &[Named, E] : Accepted.Contents.Entries) {
    if (Current.count(Named.first) || !IsNews(Named.first) ||
        !canJudge(Named, E.Count))
      continue;
    Diagnostic &D = Into.emplace_back();
    D.Id = Check::UnusedSuppression;
    D.Loc = {Path, E.Where};
    D.Message = "this baseline entry is no longer needed; drop it with "
                "--prune-baseline";
    D.Keys.push_back({Path, Named.first});
  }
}

std::string BaselineReview::rewrite(const KeyCounts &Added, Problems &Errors) {
  auto [Path, Contents, Exists] = Accepted;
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
  size_t Kept = Contents.Entries.size();
  for (const auto &New : Added) {
    uint64_t &Count =
        Contents.Entries[{New.first().str(), State.Opts.isCompiled()}].Count;
    Count = std::max(Count, Current.lookup(New.first()));
  }
  std::string After = Contents.print();
  if (std::error_code Error = After != Before || !Exists
                                  ? writeFile(Path, After)
                                  : std::error_code()) {
    Errors.push_back(
        {Path, {}, "cannot write the baseline: " + describeError(Error)});
    return "";
  }
  return quote(State.places().display(Path)) + " has " +
         countOf(Contents.Entries.size(), "entry", "entries") + " (" +
         std::to_string(Contents.Entries.size() - Kept) + " added, " +
         std::to_string(Dropped) + " dropped).";
}

} // namespace inclint
