#include "OptionRules.h"
#include "Basic/LLVM.h"
#include "Driver/Driver.h"

namespace inclint {

static void checkCombinations(const Options &Opts, Console &Terminal) {
  using Given = std::pair<StringRef, bool>;
  Given Fix{"--fix", Opts.Fix}, Diff{"--diff", Opts.Diff},
      Write{"--write-baseline", Opts.WriteBaseline},
      Prune{"--prune-baseline", Opts.PruneBaseline},
      Staged{"--staged", Opts.Staged}, Since{"--since", !Opts.Since.empty()},
      Stdin{"--stdin-filename", !Opts.StdinFilename.empty()},
      NoBaseline{"--no-baseline", Opts.NoBaseline};
  auto AtMostOne = [&](ArrayRef<Given> Group) {
    StringRef First;
    for (auto [Name, IsGiven] : Group) {
      if (IsGiven && !First.empty())
        return Terminal.error(First + " and " + Name +
                              " cannot be used together");
      First = IsGiven ? Name : First;
    }
  };
  AtMostOne({Fix, Diff, Write, Prune});
  AtMostOne({Write, Prune, Staged, Since});
  AtMostOne({Fix, Write, Prune, Stdin});

  AtMostOne({Write, Prune, NoBaseline});
  Given Nested{"--nested", Opts.Nested};
  for (Given Other : {Given{"--config", !Opts.ConfigFile.empty()},
                      Given{"--baseline", !Opts.Baseline.empty()}, Stdin})
    AtMostOne({Nested, Other});
  AtMostOne({{"--baseline", !Opts.Baseline.empty()}, NoBaseline});
  AtMostOne({{"-p", !Opts.Database.empty()},
             {"'-- FLAGS'", Opts.CompilerFlags.has_value()}});
  AtMostOne(
      {Stdin, {"a path", llvm::any_of(Opts.Arguments, [&](StringRef Path) {
                 return Path != "-" && Path != Opts.StdinFilename;
               })}});
  AtMostOne({Staged, {"--revision", !Opts.Revision.empty()}, Stdin});
  AtMostOne({{"--revision", !Opts.Revision.empty()}, Write, Prune});
  Given Pch{"--pch", Opts.Pch};
  AtMostOne({{"--cut", !Opts.Cuts.empty()}, Pch, Staged, Since});
  if (Opts.Run == Command::Cost)
    AtMostOne({Opts.Fix ? Fix : Diff,
               {"--times", !Opts.Times.empty()},
               Pch,
               Opts.Staged ? Staged : Since});
  for (auto [Name, IsGiven] :
       {Fix, Diff, Write, Prune, Given{"--output", !Opts.Outputs.empty()}}) {
    bool IsEdit = Name == "--fix" || Name == "--diff";
    if (IsGiven && Opts.Run != Command::Lint &&
        !(IsEdit && Opts.Run == Command::Cost) &&
        !(Name == "--diff" && Opts.Run == Command::Move))
      Terminal.error(Name + " is an option of 'inclint lint' only" +
                     (IsEdit ? ", and of 'inclint cost'" : ""));
  }
}

static void checkCommandOptions(const Options &Opts, Console &Terminal) {
  using C = Command;
  auto OnlyFor = [&](StringRef Name, bool IsGiven, ArrayRef<Command> Commands,
                     StringRef Those) {
    if (IsGiven && !llvm::is_contained(Commands, Opts.Run))
      Terminal.error(Name + " is an option of " + Those + " only");
  };
  OnlyFor("-o", !Opts.OutputFile.empty(),
          {C::Why, C::Cost, C::Graph, C::Report, C::Affected},
          "'why', 'cost', 'graph', 'report' and 'affected'");
  OnlyFor("--no-verify", Opts.NoVerify, {C::Lint, C::Cost},
          "'lint' and 'cost'");
  for (auto [Name, IsGiven] :
       {std::pair("--cut", !Opts.Cuts.empty()), std::pair("--pch", Opts.Pch),
        std::pair("--times", !Opts.Times.empty()),
        std::pair("--max-added-bytes", !Opts.MaxAddedBytes.empty())})
    OnlyFor(Name, IsGiven, C::Cost, "'inclint cost'");
  if ((Opts.Pch || !Opts.Times.empty()) && !Opts.isCompiled())
    Terminal.error(Twine(Opts.Pch ? "--pch" : "--times") +
                   " needs the compile commands; give -p BUILD_DIR");
  OnlyFor("--targets", !Opts.TargetsFile.empty(),
          {C::Lint, C::Report, C::Graph, C::Init, C::Server},
          "'lint', 'report', 'graph' and 'init'");
  OnlyFor("-0", Opts.NulTerminated, C::Affected, "'inclint affected'");
  OnlyFor("--nested", Opts.Nested, C::Lint, "'inclint lint'");
  if (Opts.Run == C::Server &&
      (!Opts.Arguments.empty() || Opts.hasBase() || Opts.readsFromGit() ||
       !Opts.StdinFilename.empty()))
    Terminal.error("--lsp takes its files from the editor, and not from paths, "
                   "git or --stdin-filename");
  OnlyFor("--chains", Opts.Chains.has_value(), C::Why, "'inclint why'");
  if (!Opts.Outputs.empty() && (Opts.WriteBaseline || Opts.PruneBaseline))
    Terminal.Errors.push_back(
        {"",
         {},
         "--output writes nothing when the baseline is written",
         /*IsError=*/false});
  OnlyFor("--top", Opts.Top.has_value(), {C::Lint, C::Cost, C::Report},
          "'lint', 'cost' and 'report'");
  OnlyFor("--depth", Opts.Depth.has_value(), {C::Graph, C::Init},
          "'graph' and 'init'");
  for (auto [Name, IsGiven] :
       {std::pair("--by", !Opts.GroupBy.empty()),
        std::pair("--focus", !Opts.Focus.empty()),
        std::pair("--reverse", Opts.Reverse),
        std::pair("--max-nodes", Opts.MaxNodes.has_value())})
    OnlyFor(Name, IsGiven, C::Graph, "'inclint graph'");
}

static void checkInitOptions(const Options &Opts, Console &Terminal) {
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

void checkOptions(const Options &Opts, Console &Terminal) {
  checkCombinations(Opts, Terminal);
  checkCommandOptions(Opts, Terminal);
  if (Opts.Run == Command::Init)
    checkInitOptions(Opts, Terminal);
}

} // namespace inclint
