#include "CommandLine.h"
#include "Basic/ExitStatus.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Driver/Console.h"
#include "Driver/Driver.h"
#include "OptionRules.h"
#include "System/Terminal.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/raw_ostream.h"
#include <functional>
#include <map>

namespace inclint {
namespace {

namespace cl = llvm::cl;

constexpr const char *Help =
#include "Embedded/help.txt.inc"
    ;

using Switch = cl::opt<bool>;
using Text = cl::opt<std::string>;
using Texts = cl::list<std::string>;
using Number = cl::opt<unsigned>;

/// As with a compiler, an option may be repeated and the last one wins.
constexpr auto Many = cl::ZeroOrMore;

/// What each does is in help.txt.
struct Definitions {
  Texts Arguments{cl::Positional, Many};
  Texts Include{"I", cl::Prefix, Many}, Quote{"iquote", cl::Prefix, Many},
      System{"isystem", cl::Prefix, Many};
  Texts Define{"D", cl::Prefix, Many}, Undefine{"U", cl::Prefix, Many},
      Warnings{"W", cl::AlwaysPrefix, Many};
  Text Database{"p", Many}, ConfigFile{"config", Many},
      MapDirection{"map-direction", Many, cl::init("forward")};
  Texts QueryDrivers{"query-driver", cl::CommaSeparated, Many},
      Exclude{"exclude", Many}, Outputs{"output", Many};
  Switch NoIgnore{"no-ignore", Many}, NoWarnings{"w", Many}, Fix{"fix", Many},
      Diff{"diff", Many}, NoVerify{"no-verify", Many};
  Number MaxFanOut{"max-fan-out", Many}, Threads{"j", cl::Prefix, Many};
  Text Format{"format", Many},
      Color{"color", cl::ValueOptional, Many, cl::init("auto")};
  Text Baseline{"baseline", Many}, Since{"since", Many},
      StdinFilename{"stdin-filename", Many};
  Switch NoBaseline{"no-baseline", Many}, WriteBaseline{"write-baseline", Many},
      PruneBaseline{"prune-baseline", Many};
  Switch Staged{"staged", Many}, TimeReport{"time-report", Many},
      NoColor{"no-color", Many};
  Text OutputFile{"o", Many}, GroupBy{"by", Many};
  Texts Focus{"focus", Many};
  Number Top{"top", Many}, Chains{"chains", Many}, Depth{"depth", Many},
      MaxNodes{"max-nodes", Many};
  Switch Reverse{"reverse", Many}, NulTerminated{"0", Many},
      Verbose{"verbose", Many}, Server{"lsp", Many}, Stdio{"stdio", Many};
  Number ClientProcess{"clientProcessId", Many};
  Texts Cuts{"cut", Many};
  Switch Pch{"pch", Many};
  Text Times{"times", Many}, MaxAddedBytes{"max-added-bytes", Many},
      Revision{"revision", Many};
  Text TargetsFile{"targets", Many};
  Switch TrackedOnly{"tracked-only", Many}, Nested{"nested", Many};
  Switch ShowHelp{"help", Many}, ShowHelpShort{"h", Many},
      ShowVersion{"version", Many};
};

std::optional<Command> findCommand(StringRef Name) {
  static constexpr std::pair<llvm::StringLiteral, Command> Commands[] = {
      {"lint", Command::Lint},       {"graph", Command::Graph},
      {"why", Command::Why},         {"cost", Command::Cost},
      {"report", Command::Report},   {"init", Command::Init},
      {"explain", Command::Explain}, {"affected", Command::Affected},
      {"move", Command::Move}};
  for (auto [Known, Id] : Commands)
    if (Name == Known)
      return Id;
  return std::nullopt;
}

int fail(const Twine &Message) {
  llvm::errs() << "inclint: error: " << printable(Message.str())
               << "\nRun 'inclint --help' for the options.\n";
  return Failed;
}

/// The preprocessor's flags in the order given, which matters between -D and
/// -U.
std::vector<std::string> orderedFlags(Definitions &Given) {
  std::map<unsigned, std::string> ByPosition;
  for (Texts &List :
       {std::ref(Given.Include), std::ref(Given.Quote), std::ref(Given.System),
        std::ref(Given.Define), std::ref(Given.Undefine)})
    for (size_t I = 0; I < List.size(); ++I)
      ByPosition[List.getPosition(I)] = ("-" + List.ArgStr + List[I]).str();
  std::vector<std::string> Flags;
  Flags.reserve(ByPosition.size());
  for (auto &Entry : ByPosition)
    Flags.push_back(std::move(Entry.second));
  return Flags;
}

std::optional<int> convert(Definitions &Given, Options &Result) {
  for (Text *Option :
       {&Given.Database, &Given.ConfigFile, &Given.Baseline, &Given.Since,
        &Given.StdinFilename, &Given.Format, &Given.OutputFile, &Given.GroupBy,
        &Given.Times, &Given.MaxAddedBytes, &Given.Revision,
        &Given.TargetsFile})
    if (Option->getNumOccurrences() && Option->empty())
      return fail((Option->ArgStr.size() == 1 ? "-" : "--") + Option->ArgStr +
                  " needs a value");
  for (Texts &Option : {std::ref(Given.Focus), std::ref(Given.Cuts)})
    if (llvm::is_contained(Option, ""))
      return fail("--" + Option.ArgStr + " needs a value");
  for (Text *Path : {&Given.Database, &Given.ConfigFile, &Given.Baseline,
                     &Given.StdinFilename, &Given.OutputFile, &Given.Times,
                     &Given.TargetsFile})
    Path->setValue(fromNative(*Path));
  for (Texts &Paths : {std::ref(Given.Arguments), std::ref(Given.QueryDrivers),
                       std::ref(Given.Exclude), std::ref(Given.Outputs),
                       std::ref(Given.Focus), std::ref(Given.Cuts)})
    for (std::string &Path : Paths)
      Path = fromNative(Path);
  if (!Given.Server && (Given.Stdio || Given.ClientProcess))
    return fail(Twine(Given.Stdio ? "--stdio" : "--clientProcessId") +
                " needs --lsp");
  if (Given.Server && Result.Run != Command::Lint)
    return fail("--lsp takes no command");
  if (Given.Server)
    Result.Run = Command::Server;
  if (Given.MapDirection != "forward" && Given.MapDirection != "reverse")
    return fail("expected 'forward' or 'reverse' after --map-direction");
  if (Given.NoColor || Given.Color == "never" || Given.Color == "false")
    Result.Color = false;
  else if (Given.Color.empty() || Given.Color == "always" ||
           Given.Color == "true")
    Result.Color = true;
  else if (Given.Color != "auto")
    return fail("expected 'auto', 'always' or 'never' after --color=");
  auto IfGiven = [](const Number &Option) {
    return Option.getNumOccurrences()
               ? std::optional<unsigned>(Option.getValue())
               : std::nullopt;
  };
  Result.MaxFanOut = IfGiven(Given.MaxFanOut);
  Result.Top = IfGiven(Given.Top);
  Result.Chains = IfGiven(Given.Chains);
  Result.Depth = IfGiven(Given.Depth);
  Result.MaxNodes = IfGiven(Given.MaxNodes);
  Result.OutputFile = Given.OutputFile;
  Result.GroupBy = Given.GroupBy;
  Result.Focus = Given.Focus;
  Result.Reverse = Given.Reverse;
  Result.Cuts = Given.Cuts;
  Result.Pch = Given.Pch;
  Result.Times = Given.Times;
  Result.MaxAddedBytes = Given.MaxAddedBytes;
  Result.NulTerminated = Given.NulTerminated;
  Result.Verbose = Given.Verbose;
  Result.Revision = Given.Revision;
  Result.Arguments = expandWildcards(Given.Arguments);
  Result.Flags = orderedFlags(Given);
  Result.Database = Given.Database;
  Result.TargetsFile = Given.TargetsFile;
  Result.QueryDrivers = Given.QueryDrivers;
  Result.ConfigFile = Given.ConfigFile;
  Result.Exclude = Given.Exclude;
  Result.Nested = Given.Nested;
  Result.NoIgnore = Given.NoIgnore;
  Result.TrackedOnly =
      Given.TrackedOnly || Given.Staged || !Given.Revision.empty();
  Result.ReverseMaps = Given.MapDirection == "reverse";
  Result.Warnings = Given.Warnings;
  Result.NoWarnings = Given.NoWarnings;
  Result.Format = Given.Format;
  Result.Outputs = Given.Outputs;
  Result.Fix = Given.Fix;
  Result.Diff = Given.Diff;
  Result.NoVerify = Given.NoVerify;
  Result.Baseline = Given.Baseline;
  Result.NoBaseline = Given.NoBaseline;
  Result.WriteBaseline = Given.WriteBaseline;
  Result.PruneBaseline = Given.PruneBaseline;
  Result.Staged = Given.Staged;
  Result.Since = Given.Since;
  Result.StdinFilename = Given.StdinFilename;
  Result.ClientProcess = Given.ClientProcess;
  Result.Threads = Given.Threads;
  Result.TimeReport = Given.TimeReport;
  return std::nullopt;
}

/// Rewords LLVM's complaint about an unknown option. Those about a value go
/// straight to standard error, and leave \p Complaint empty.
int reportMistake(StringRef Complaint) {
  StringRef Option =
      Complaint.split("argument '").second.split("'.  Try").first;
  if (Option.empty())
    return fail(Complaint.empty()
                    ? "invalid command line"
                    : Complaint.split(": ").second.split('\n').first);
  std::vector<std::string> Known;
  for (const auto &Entry : cl::getRegisteredOptions())
    if (StringRef Name = Entry.second->ArgStr; Name.size() > 1)
      Known.push_back(("--" + Name).str());
  llvm::sort(Known);
  return fail("unknown option " + quote(Option) +
              didYouMean(Option.split('=').first,
                         std::vector<StringRef>(Known.begin(), Known.end())));
}

} // namespace

std::optional<int> parseCommandLine(ArrayRef<const char *> Arguments,
                                    Options &Result) {
  Arguments = Arguments.drop_front();
  if (std::optional<Command> Named =
          Arguments.empty() ? std::nullopt : findCommand(Arguments[0])) {
    Result.Run = *Named;
    Arguments = Arguments.drop_front();
  }
  const auto *Dashes = llvm::find(Arguments, StringRef("--"));
  if (Dashes != Arguments.end())
    Result.CompilerFlags.emplace(Dashes + 1, Arguments.end());
  std::vector<const char *> Own{"inclint"};
  // The programs of Windows give their help for these.
  for (const char *Word : llvm::make_range(Arguments.begin(), Dashes))
    Own.push_back(isOneOf(Word, "/? -?") ? "--help" : Word);

  // LLVM registers options of its own, among them `color`, `help` and
  // `version`.
  cl::getRegisteredOptions().clear();
  Definitions Given;
  std::string Complaint;
  llvm::raw_string_ostream Stream(Complaint);
  if (!cl::ParseCommandLineOptions(Own.size(), Own.data(), "", &Stream))
    return reportMistake(Stream.str());
  if (Given.ShowHelp || Given.ShowHelpShort || Given.ShowVersion) {
    Console Terminal(Result);
    Terminal.out() << (Given.ShowVersion ? "inclint " INCLINT_VERSION "\n"
                                         : Help);
    return Terminal.finish(Clean);
  }
  if (std::optional<int> Status = convert(Given, Result))
    return Status;
  Console Terminal(Result);
  checkOptions(Result, Terminal);
  return Terminal.flush() ? std::nullopt : std::optional<int>(Failed);
}

} // namespace inclint
