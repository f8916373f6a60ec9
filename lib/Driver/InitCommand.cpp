// `inclint init`: writes a first configuration, lints with it, and accepts what
// that finds.

#include "Basic/Text.h"
#include "Driver/Commands.h"
#include "Explore/Proposal.h"
#include "Report/ConfigText.h"
#include "Report/TextFormat.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {
namespace {

void checkInitOptions(const Options &Opts, Console &Terminal) {
  using Given = std::pair<StringRef, bool>;
  for (auto [Name, IsGiven] :
       {Given{"--config", !Opts.ConfigFile.empty()},
        Given{"--baseline", !Opts.Baseline.empty()},
        Given{"--no-baseline", Opts.NoBaseline}, Given{"--staged", Opts.Staged},
        Given{"--since", !Opts.Since.empty()},
        Given{"--stdin-filename", !Opts.StdinFilename.empty()},
        Given{"--format", !Opts.Format.empty()},
        Given{"--max-fan-out", Opts.MaxFanOut.has_value()}})
    if (IsGiven)
      Terminal.error(Name + " is not an option of 'inclint init'");
  if (Opts.Depth == 0U)
    Terminal.error("expected at least 1 after --depth");
}

/// Where the two files go; reports each that is there already.
std::string findRoot(const Options &Opts, Console &Terminal) {
  FileSystem Disk;
  ProjectPaths Where = findProject(Opts, Opts.Arguments, Terminal.Errors);
  Terminal.Directory = Where.Directory;
  if (!Where.IsMarked && Where.Named.size() == 1 &&
      Disk.kindOf(Where.Named[0]) == EntryKind::Directory)
    Where.Root = Where.Named[0];
  for (const char *Name : {ConfigName, BaselineName})
    if (std::string Path = joinPath(Where.Root, Name);
        Disk.kindOf(Path) != EntryKind::Missing)
      Terminal.Errors.push_back(
          {Path,
           {},
           "already exists, and 'inclint init' never overwrites a file; move "
           "it away to start afresh"});
  return Where.Root;
}

/// Carries over the options that shaped the graph, so that a plain run sees the
/// same one.
void addGivenOptions(const Options &Opts, const ProjectPaths &Where,
                     Config &Settings) {
  for (StringRef Flag : Opts.Flags) {
    StringRef Value = Flag;
    bool IsPath = Value.consume_front("-I") || Value.consume_front("-iquote") ||
                  Value.consume_front("-isystem");
    std::string Path = IsPath ? realPath(Value, Where.Directory) : "";
    Settings.Flags.push_back(
        IsPath ? Flag.drop_back(Value.size()).str() +
                     (isAbsolute(Value) ? shortPath(Path, Where.Root).str()
                                        : relativePath(Path, Where.Root))
               : Flag.str());
  }
  for (const std::string &Pattern : Opts.Exclude) {
    Selector &S = Settings.Exclude.emplace_back(
        Selector::forPath(Pattern, Where.Directory));
    if (std::string Path = absolutePath(Pattern, Where.Directory);
        !S.Pattern.isBare() && Where.Directory != Where.Root &&
        isUnder(Path, Where.Root))
      S.Text = "/" + shortPath(Path, Where.Root).str();
  }
}

void listViolations(const Findings &Report, Console &Terminal) {
  size_t Count = 0;
  for (const Diagnostic &D : Report.List)
    if (D.Id == Check::LayerViolation) {
      Terminal.out() << describeLocation(D.Loc, Report.Paths)
                     << ": note: " << printable(D.Message) << '\n';
      ++Count;
    }
  Terminal.say(Count ? countOf(Count, "include goes", "includes go") +
                           " against the order of the layers."
                     : "No include goes against the order of the layers.");
}

} // namespace

int runInit(Invocation &Work) {
  const Options &Opts = Work.Opts;
  Console &Terminal = Work.Terminal;
  checkInitOptions(Opts, Terminal);
  std::string Root = Terminal.flush() ? findRoot(Opts, Terminal) : "";
  // Both files are about the whole project, whatever part of it is named.
  std::vector<std::string> Paths{Root};
  llvm::copy_if(Opts.Arguments, std::back_inserter(Paths), [](StringRef Path) {
    return FileSystem().kindOf(realPath(Path, realPath(".", ""))) ==
           EntryKind::File;
  });
  const ProjectVersion *State = Terminal.flush() ? Work.open(Paths) : nullptr;
  // What could not be read would leave both files wrong.
  if (!State || !Terminal.flush(State->Disk))
    return Failed;

  Config Proposed = proposeConfig(View(State->graph()), Root, Opts.Depth);
  addGivenOptions(Opts, Work.Where, Proposed);
  std::string Path = joinPath(Root, ConfigName);
  Terminal.save(Path,
                [&](raw_ostream &Out) { Out << describeConfig(Proposed); });
  if (!Terminal.flush())
    return Failed;
  Terminal.say(
      "Wrote " + quote(shortPath(Path, Work.Where.Directory)) + " with " +
      countOf(Proposed.Components.size(), "component") + " in " +
      countOf(Proposed.Layers.empty() ? 0 : Proposed.Layers.back().Level + 1,
              "layer") +
      ".");

  State = Work.open(Paths);
  const Policy *Rules = State ? Work.policy() : nullptr;
  if (!Rules)
    return Failed;
  Checked Result = Work.check();
  Findings Report = Work.report(Result);
  if (!Proposed.Layers.empty())
    listViolations(Report, Terminal);
  if (Report.List.empty()) {
    Terminal.say("There are no findings, so no baseline is needed.");
    return Clean;
  }
  Terminal.say(updateBaseline(*State, *Rules, /*Add=*/true, Terminal.Errors));
  if (Terminal.flush())
    Terminal.say("It accepts today's " +
                 countOf(Report.List.size(), "finding") +
                 "; 'inclint --no-baseline' shows what it holds.");
  return Clean;
}

} // namespace inclint
