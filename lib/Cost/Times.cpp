// A trace says how long each header took, and the rest of the unit's time is
// its source's. A log has only the unit's time, which is shared out among its
// files by their sizes.

#include "Basic/JSONText.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "Cost/Workload.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Preprocess/CompileCommand.h"
#include "Project/ProjectVersion.h"
#include "System/FileSystem.h"
#include "System/Parallel.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include <cmath>
#include <system_error>

namespace inclint {
namespace {

/// No compiler runs for a month. It keeps the sums from overflowing.
constexpr double MostMicroseconds = 2.6e12;

/// What was recorded of one unit. Times are in microseconds.
struct UnitTime {
  /// Unset if nothing was.
  std::optional<double> Total;
  /// When, in nanoseconds since the epoch; 0 if that is not known.
  int64_t Recorded = 0;
  bool IsTraced = false;
  /// Each header as the compiler spelled it, without those that it includes.
  std::vector<std::pair<std::string, double>> Headers;
};

int64_t modificationTime(StringRef Path) {
  llvm::sys::fs::file_status Status;
  if (llvm::sys::fs::status(Path, Status))
    return 0;
  return Status.getLastModificationTime().time_since_epoch().count();
}

std::string objectOf(const CompileCommand &Command) {
  return withoutDots(
      Command.Output.empty()
          ? joinPath(Command.Directory,
                     llvm::sys::path::stem(Command.File).str() + ".o")
          : Command.Output);
}

/// Each line is `start end mtime output hash`, and the last for an output wins.
void readNinjaLog(StringRef Path, ArrayRef<const CompileCommand *> Commands,
                  MutableArrayRef<UnitTime> Times, Problems &Errors) {
  SourceText Contents;
  if (std::error_code Error = FileSystem().read(Path, Contents))
    return addError(Errors, Path, "cannot read it: " + describeError(Error));
  if (!startsWith(Contents.text(), "# ninja log v"))
    return addError(Errors, Path,
                    "expected a .ninja_log, or a directory with the files of "
                    "clang's -ftime-trace");
  llvm::StringMap<UnitTime> ByOutput;
  uint32_t Number = 0;
  for (StringRef Line : llvm::split(Contents.text(), '\n')) {
    ++Number;
    if (Line.trim().empty() || Line[0] == '#')
      continue;
    SmallVector<StringRef, 5> Fields;
    Line.split(Fields, '\t');
    uint32_t Start = 0, End = 0;
    int64_t Written = 0;
    if (Fields.size() == 5 && !Fields[0].getAsInteger(10, Start) &&
        !Fields[1].getAsInteger(10, End) && Start <= End &&
        !Fields[2].getAsInteger(10, Written)) {
      // Only on POSIX systems, and since version 1.9, is it in nanoseconds.
      constexpr int64_t Year2001 = 1'000'000'000'000'000'000;
      ByOutput[withSlashes(Fields[3])] = {1000.0 * (End - Start),
                                          Written < Year2001 ? 0 : Written};
    } else if (Line.end() != Contents.text().end()) {
      // A build that was killed may leave half of its last line.
      return Errors.push_back({Path.str(),
                               {Number, 1, 0},
                               "expected a start, an end, a time, an output "
                               "and a hash, with tabs between them"});
    }
  }
  for (size_t Index = 0; Index < Commands.size(); ++Index) {
    std::string Object = objectOf(*Commands[Index]);
    auto Found = ByOutput.find(
        relativePath(Object, withoutDots(Commands[Index]->Directory)));
    if (Found != ByOutput.end() ||
        (Found = ByOutput.find(Object)) != ByOutput.end())
      Times[Index] = Found->second;
  }
}

/// The reading of one header, with all that it includes.
struct SourceEvent {
  double Begin, End;
  StringRef Path;
};

/// Returns what is wrong with the file, or else nothing.
std::string readTrace(StringRef Path, UnitTime &Into) {
  SourceText Contents;
  if (std::error_code Error = FileSystem().read(Path, Contents))
    return "cannot read it: " + describeError(Error);
  llvm::Expected<llvm::json::Value> Parsed = parseJSON(Contents.text());
  if (!Parsed)
    return llvm::toString(Parsed.takeError());
  if (!at(*Parsed, {"traceEvents"}).getAsArray())
    return "";
  std::vector<SourceEvent> Sources, Open;
  for (const json::Value &Event : listAt(*Parsed, {"traceEvents"})) {
    auto TimeAt = [&](StringRef Key) {
      auto Value = at(Event, {Key}).getAsNumber();
      return Value ? std::clamp(*Value, 0.0, MostMicroseconds) : 0;
    };
    StringRef Name = textAt(Event, {"name"}), Phase = textAt(Event, {"ph"});
    SourceEvent Read{TimeAt("ts"), TimeAt("ts") + TimeAt("dur"),
                     textAt(Event, {"args", "detail"})};
    if (Name == "ExecuteCompiler")
      Into.Total = TimeAt("dur");
    if (Name != "Source")
      continue;
    // Since clang 19 the beginning and the end are two events.
    if (Phase != "e") {
      (Phase == "b" ? Open : Sources).push_back(Read);
    } else if (!Open.empty()) {
      Open.back().End = std::max(Open.back().Begin, Read.Begin);
      Sources.push_back(Open.back());
      Open.pop_back();
    }
  }
  llvm::sort(Sources, [](const SourceEvent &A, const SourceEvent &B) {
    return std::tie(A.Begin, B.End) < std::tie(B.Begin, A.End);
  });
  std::vector<size_t> Includers;
  for (const SourceEvent &Read : Sources) {
    while (!Includers.empty() && Sources[Includers.back()].End <= Read.Begin)
      Includers.pop_back();
    if (!Includers.empty())
      Into.Headers[Includers.back()].second -= Read.End - Read.Begin;
    Includers.push_back(Into.Headers.size());
    Into.Headers.emplace_back(Read.Path, Read.End - Read.Begin);
  }
  Into.IsTraced = true;
  Into.Recorded = modificationTime(Path);
  return "";
}

/// The trace of `a.cpp.o` is `a.cpp.json`. Of several, it is the one whose path
/// ends most like the object's.
void readTraces(StringRef Directory, ArrayRef<const CompileCommand *> Commands,
                MutableArrayRef<UnitTime> Times, Problems &Errors) {
  llvm::StringMap<std::vector<std::string>> ByStem;
  for (std::vector<std::string> Left{Directory.str()}; !Left.empty();) {
    std::string Next = std::move(Left.back());
    Left.pop_back();
    if (std::error_code Error =
            FileSystem().list(Next, [&](StringRef Name, EntryKind Kind) {
              if (Kind == EntryKind::Directory)
                Left.push_back(joinPath(Next, Name));
              else if (StringRef Stem = Name; Stem.consume_back(".json"))
                ByStem[Stem].push_back(joinPath(Next, Name));
            }))
      addWarning(Errors, Next, "cannot list it: " + describeError(Error));
  }
  std::vector<Problem> Faults(Commands.size());
  parallelFor(Commands.size(), 1, [&](size_t Index, unsigned) {
    std::string Object = objectOf(*Commands[Index]);
    auto Likeness = [&](StringRef Path) {
      StringRef Has = parentPath(Path), Wanted = parentPath(Object);
      auto A = llvm::reverse(Has), B = llvm::reverse(Wanted);
      return std::pair(
          std::mismatch(A.begin(), A.end(), B.begin(), B.end()).first -
              A.begin(),
          Path);
    };
    std::string &Best = Faults[Index].File;
    for (const std::string &Path : ByStem.lookup(llvm::sys::path::stem(Object)))
      // Where the traces lie beside the objects, another's is no stand-in.
      if ((!isUnder(Object, Directory) || parentPath(Path) == Directory ||
           parentPath(Path) == parentPath(Object)) &&
          (Best.empty() || Likeness(Path) > Likeness(Best)))
        Best = Path;
    if (!Best.empty())
      Faults[Index].Message = readTrace(Best, Times[Index]);
  });
  llvm::copy_if(Faults, std::back_inserter(Errors),
                [](const Problem &P) { return !P.Message.empty(); });
}

bool hasTotal(const UnitTime &Time) { return Time.Total.has_value(); }

/// Warns of the units without a time, and of those that have changed since.
void warnOfGaps(ArrayRef<UnitTime> Times, ArrayRef<std::vector<FileId>> Files,
                const ProjectVersion &State, StringRef Path, Problems &Errors) {
  const IncludeGraph &G = State.graph();
  std::vector<int64_t> Modified;
  for (const File &F : G.sources())
    Modified.push_back(F.System ? 0 : modificationTime(F.Path));
  std::vector<FileId> Missing, Newer;
  for (size_t Index = 0; Index < Times.size(); ++Index) {
    auto IsNewer = [&](FileId F) {
      return Modified[F] > Times[Index].Recorded;
    };
    if (!Times[Index].Total)
      Missing.push_back(Files[Index][0]);
    else if (auto F = llvm::find_if(Files[Index], IsNewer);
             Times[Index].Recorded && F != Files[Index].end())
      Newer.push_back(*F);
  }
  auto Name = [&](FileId F) {
    return quote(State.places().display(G.Files[F].Path));
  };
  std::string All = " of " + countOf(Times.size(), "unit");
  if (!Missing.empty())
    addWarning(Errors, Path,
               "no time is recorded for " + Twine(Missing.size()) + All +
                   ", such as " + Name(Missing[0]) +
                   "; theirs is estimated from their size");
  if (!Newer.empty())
    addWarning(Errors, Path,
               "the times of " + Twine(Newer.size()) + All + " are stale: " +
                   Name(Newer[0]) + " has changed since; build again");
}

/// For each file, its time in an average unit that reads it.
std::vector<uint64_t> shareOut(ArrayRef<UnitTime> Times,
                               ArrayRef<std::vector<FileId>> Files,
                               ArrayRef<const CompileCommand *> Commands,
                               const Workload &Build,
                               const ProjectVersion &State) {
  std::vector<double> Sums(Build.Bytes.size()), Readers(Sums.size());
  llvm::StringMap<FileId> BySpelling;
  double AllTime = 0, AllBytes = 0;
  for (size_t Index = 0; Index < Times.size(); ++Index) {
    const UnitTime &Time = Times[Index];
    if (!Time.Total)
      continue;
    double Bytes = double(Build.volumeOf(Files[Index]).Bytes);
    AllTime += *Time.Total;
    AllBytes += Bytes;
    llvm::DenseMap<FileId, double> Shares;
    for (FileId F : Files[Index])
      Shares[F] = Time.IsTraced || !Build.Bytes[F]
                      ? 0
                      : *Time.Total * double(Build.Bytes[F]) / Bytes;
    for (const auto &[Spelled, Own] : Time.Headers) {
      auto [Entry, IsNew] =
          BySpelling.try_emplace(joinPath(Commands[Index]->Directory, Spelled));
      if (IsNew)
        Entry->second = State.find(realPath(Entry->first(), "/"));
      if (Entry->second != NoFile && Shares.count(Entry->second))
        Shares[Entry->second] += std::max(Own, 0.0);
    }
    double Rest = *Time.Total;
    for (FileId F : Files[Index]) {
      Sums[F] += Shares[F];
      Rest -= Shares[F];
      ++Readers[F];
    }
    Sums[Files[Index][0]] += std::max(Rest, 0.0);
  }
  std::vector<uint64_t> Weights;
  Weights.reserve(Sums.size());
  for (FileId F = 0; F < Sums.size(); ++F)
    Weights.push_back(std::llround(Readers[F] > 0
                                       ? Sums[F] / Readers[F]
                                       : double(Build.Bytes[F]) * AllTime /
                                             std::max(AllBytes, 1.0)));
  return Weights;
}

} // namespace

void weighByTime(Workload &Build, const ProjectVersion &State, StringRef Given,
                 Problems &Errors) {
  std::vector<const CompileCommand *> Commands;
  std::vector<std::vector<FileId>> Files;
  GraphSearch Search;
  for (const Workload::Root &Unit : Build.Units) {
    size_t Index =
        Unit.Compiled ? Unit.Compiled - State.graph().Units.data() : SIZE_MAX;
    if (Index >= State.commands().size())
      continue;
    Commands.push_back(&State.commands()[Index]);
    Files.push_back(
        Search.run(Build.Graph, Unit.Main,
                   [&](const Digraph::Edge &E) { return Unit.runs(E.Label); }));
  }
  std::string Path = realPath(Given, State.Where.Directory),
              Log = joinPath(Path, ".ninja_log");
  std::vector<UnitTime> Times(Commands.size());
  if (FileSystem().kindOf(Path) != EntryKind::Directory) {
    readNinjaLog(Path, Commands, Times, Errors);
  } else {
    readTraces(Path, Commands, Times, Errors);
    if (llvm::none_of(Times, hasTotal) &&
        FileSystem().kindOf(Log) != EntryKind::Missing)
      readNinjaLog(Path = Log, Commands, Times, Errors);
  }
  if (hasErrors(Errors))
    return;
  if (llvm::none_of(Times, hasTotal))
    return addError(Errors, Path,
                    "no time is recorded for any unit of this build" +
                        (Commands.empty() ? ""
                                          : ", such as the one that makes " +
                                                quote(State.places().display(
                                                    objectOf(*Commands[0])))) +
                        "; is it from another build?");
  warnOfGaps(Times, Files, State, Path, Errors);
  Build.Bytes = shareOut(Times, Files, Commands, Build, State);
  Build.InTime = true;
}

} // namespace inclint
