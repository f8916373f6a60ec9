// A file in a precompiled header is not parsed by the units that read it. In
// return it is parsed and written once, and loaded by every unit. So with 20
// units, of which 15 read a file of 100 KiB, precompiling it saves
//
//     100 KiB * (15 - MakeFactor - 20 * LoadFactor) = 1000 KiB.
//
// A candidate is a header of the system or of another library that the project
// includes, and is worth the sum of the files that it adds. Candidates are
// taken greedily, the standard ones first.

#include "Cost/Pch.h"
#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/StandardHeaders.h"
#include "Basic/Text.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Names/FileNames.h"
#include "Preprocess/CompileCommand.h"
#include "Preprocess/Precompiled.h"
#include "Preprocess/PreprocessorFlags.h"
#include "Project/ProjectVersion.h"
#include "Surroundings/Surroundings.h"
#include "System/Parallel.h"
#include "System/Timing.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

namespace inclint {
namespace {

/// The time to make a precompiled header and to load it, as multiples of the
/// time to parse its text. They are GCC's; clang is quicker at both.
constexpr double MakeFactor = 2.5, LoadFactor = 0.125;
/// One more run of the compiler takes as long as parsing this many bytes.
constexpr double RunBytes = 256 << 10;
/// A header that adds less is not worth a line.
constexpr uint64_t LeastHeaderBytes = 8 << 10;
/// Nor is a precompiled header that saves a smaller part of its target.
constexpr double LeastShare = 0.1;

/// The other standard headers are not on every system, or for every processor.
bool isOfCxxLibrary(StringRef Name) {
  return isStandardHeader(Name) && !Name.contains('.');
}

/// CMake puts the objects of the target `a` under `CMakeFiles/a.dir`.
StringRef cmakeTargetOf(const CompileCommand &Command) {
  StringRef Folder =
      StringRef(Command.Output).rsplit("/CMakeFiles/").second.split('/').first;
  return Folder.consume_back(".dir") ? Folder : "";
}

/// Units can share a precompiled header if this is the same for them.
std::string flagsOf(const CompileCommand &Command) {
  std::vector<std::string> Words = Command.DialectFlags;
  Words.push_back(Command.Compiler);
  llvm::copy_if(Command.CompileFlags, std::back_inserter(Words),
                [](StringRef Flag) { return startsWith(Flag, "-f"); });
  llvm::append_range(Words, Command.Forced);
  for (const PreprocessorFlags::Macro &M : Command.Flags.Macros)
    Words.push_back((M.Defines ? "-D" : "-U") + M.Text);
  for (const PreprocessorFlags::Directory &D : Command.Flags.Directories)
    Words.push_back(D.Path);
  return llvm::join(Words, "\n");
}

/// Whether \p More has all the words of \p Flags, both from flagsOf().
bool addsTo(StringRef Flags, StringRef More) {
  return llvm::all_of(llvm::split(Flags, '\n'), [&](StringRef Word) {
    return llvm::is_contained(llvm::split(More, '\n'), Word);
  });
}

/// The units that have the flags of their target, with which CMake makes the
/// header: the commonest, unless those only add to another source's.
const std::vector<size_t> &
findPlainUnits(const std::map<std::string, std::vector<size_t>> &ByFlags) {
  auto Best = ByFlags.begin();
  for (auto At = Best; At != ByFlags.end(); ++At)
    if (At->second.size() > Best->second.size())
      Best = At;
  for (auto At = ByFlags.begin(); At != ByFlags.end(); ++At)
    if (addsTo(At->first, Best->first))
      Best = At;
  return Best->second;
}

/// A plan for each target and language.
std::vector<PchPlan> groupUnits(const ProjectVersion &State) {
  ArrayRef<CompileCommand> Commands = State.commands();
  std::map<std::tuple<StringRef, bool, std::string>,
           std::map<std::string, std::vector<size_t>>>
      Groups;
  for (size_t Index = 0; Index < Commands.size(); ++Index) {
    const CompileCommand &Command = Commands[Index];
    if (Command.Language != "c" && Command.Language != "c++")
      continue;
    StringRef Target = cmakeTargetOf(Command);
    std::string Flags = flagsOf(Command);
    Groups[{Target, Command.Language == "c++", Target.empty() ? Flags : ""}]
          [Flags]
              .push_back(Index);
  }
  std::vector<PchPlan> Plans;
  for (const auto &[Key, ByFlags] : Groups) {
    PchPlan &Plan = Plans.emplace_back();
    Plan.Users = findPlainUnits(ByFlags);
    // A build of several configurations compiles each source in each.
    llvm::DenseSet<StringRef> Listed;
    for (size_t Index : Plan.Users)
      Listed.insert(Commands[Index].File);
    for (const auto &[Flags, Units] : ByFlags)
      for (size_t Index : Units)
        if (Listed.insert(Commands[Index].File).second)
          Plan.Skipped.push_back({Index, "it has flags of its own"});
    Plan.IsCMake = !std::get<0>(Key).empty();
    Plan.IsCxx = std::get<1>(Key);
    Plan.Target = Plan.IsCMake ? std::get<0>(Key)
                               : shortPath(Commands[Plan.Users[0]].File,
                                           State.Where.Root);
  }
  return Plans;
}

/// Marks the files of the system and of other libraries, which seldom change.
std::vector<bool> findStable(const ProjectVersion &State) {
  std::vector<StringRef> Inside{State.Where.Root};
  for (const CompileCommand &Command : State.commands())
    Inside.emplace_back(Command.Directory);
  sortUnique(Inside);
  std::vector<bool> Stable;
  for (const File &F : State.graph().Files) {
    bool IsInside = llvm::any_of(Inside, [&](StringRef Directory) {
      return isUnder(F.Path, Directory);
    });
    // `-isystem` may name the project's own headers.
    Stable.push_back(F.WrittenBy == Origin::Vendored || (!F.Own && !IsInside) ||
                     (F.System && !State.isSelected(F.Path)));
  }
  return Stable;
}

/// A file that tests a macro which the project set before it was read.
struct ConfiguredFile {
  FileId Tester, Setter;
  StringRef Macro;
};

/// What one unit reads.
struct UnitFiles {
  /// In the order in which they are first read.
  std::vector<FileId> Files;
  std::vector<ConfiguredFile> Configured;
};

class PchChooser {
public:
  PchChooser(const ProjectVersion &State, const std::vector<bool> &Stable,
             PchPlan Given);

  /// Takes the headers of other libraries too if \p WithLibraries.
  PchPlan choose(bool WithLibraries);
  /// Skips the users that set a macro which a chosen file tests. The branch
  /// that holds a `#define` may not be taken, so one in a header, which would
  /// cost many users, counts only if \p InHeaders.
  void skipConfiguring(PchPlan &Plan, bool InHeaders) const;
  /// Prices the chosen files for the users of \p Plan, and takes away its
  /// headers unless they pay.
  void settle(PchPlan &Plan) const;

private:
  bool isStable(FileId F) const { return Stable[F]; }
  const IncludeLine *lineOf(const Include &I) const;
  bool isPlain(const Include &I) const;
  UnitFiles read(const Unit &U) const;
  void findCandidates();
  std::vector<FileId> newFilesOf(FileId Header);
  double gainOf(ArrayRef<FileId> Files, bool IsStandard) const;

  const ProjectVersion &State;
  const IncludeGraph &G;
  const std::vector<bool> &Stable;
  const PchPlan Start;
  llvm::DenseMap<size_t, UnitFiles> FilesOfUnit;
  /// For each file, the users that read it, and those that configure it.
  llvm::DenseMap<FileId, uint32_t> Readers, Configurers;
  llvm::DenseSet<IncludeId> Ran;
  /// An include of each, in the order in which the users first read them.
  std::vector<const Include *> Candidates;
  llvm::DenseSet<FileId> Chosen;
  GraphSearch Search;
};

PchChooser::PchChooser(const ProjectVersion &State,
                       const std::vector<bool> &Stable, PchPlan Given)
    : State(State), G(State.graph()), Stable(Stable), Start(std::move(Given)) {
  std::vector<size_t> Units = Start.Users;
  for (const PchSkip &Skip : Start.Skipped)
    Units.push_back(Skip.Unit);
  std::vector<UnitFiles> Read(Units.size());
  parallelFor(Units.size(), 4, [&](size_t Index, unsigned) {
    Read[Index] = read(G.Units[Units[Index]]);
  });
  for (size_t Index = 0; Index < Units.size(); ++Index)
    FilesOfUnit[Units[Index]] = std::move(Read[Index]);
  for (size_t User : Start.Users) {
    Ran.insert(G.Units[User].Includes.begin(), G.Units[User].Includes.end());
    for (FileId F : FilesOfUnit[User].Files)
      ++Readers[F];
    for (const ConfiguredFile &C : FilesOfUnit[User].Configured)
      ++Configurers[C.Tester];
  }
  findCandidates();
}

/// Null if its file cannot be read again.
const IncludeLine *PchChooser::lineOf(const Include &I) const {
  if (const FileNames *Names = State.surroundings().NamesOf(I.From))
    for (const IncludeLine &Line : Names->Includes)
      if (Line.Line <= I.Where.Line && I.Where.Line <= Line.LastLine)
        return &Line;
  return nullptr;
}

/// Whether \p I would mean the same in a file of its own.
bool PchChooser::isPlain(const Include &I) const {
  const IncludeLine *Line = lineOf(I);
  const FileFacts &Facts = *G.Files[I.To].Facts;
  HeaderOrigin Origin = originOfHeader(I.Spelling);
  return Line && !Line->InBraces && !I.Form.Next && !I.Form.Computed &&
         !I.Form.Import &&
         (Facts.isGuarded() || Facts.HeaderGuard.What == Guard::Kind::Partial ||
          Origin == HeaderOrigin::Standard) &&
         Origin != HeaderOrigin::Repeatable &&
         llvm::all_of(I.Spelling, [](char C) {
           return llvm::isAlnum(C) || StringRef("_./+-").contains(C);
         });
}

UnitFiles PchChooser::read(const Unit &U) const {
  struct Frame {
    FileId In;
    /// The includes that are still to come, and the line of the last one.
    ArrayRef<Include> Rest;
    uint32_t Line;
  };
  UnitFiles Result{{U.Main}, {}};
  llvm::DenseSet<FileId> Seen{U.Main};
  llvm::DenseMap<NameHash, FileId> SetBy;
  std::vector<Frame> Stack{{U.Main, G.includesOf(U.Main), 0}};
  auto IsProjects = [&](FileId F) { return F == U.Main || !isStable(F); };
  auto NoteMacrosUpTo = [&](Frame &Top, uint32_t Line) {
    if (const FileNames *Names =
            IsProjects(Top.In) ? State.surroundings().NamesOf(Top.In) : nullptr)
      for (const Declaration &D : Names->Declarations)
        if (D.changesMacro() && Top.Line <= D.Line && D.Line < Line)
          SetBy.try_emplace(D.Name, Top.In);
    Top.Line = Line;
  };
  auto NoteTests = [&](FileId F) {
    const FileNames *Names = State.surroundings().NamesOf(F);
    std::optional<ConfiguredFile> Found;
    for (MentionId M = 0; Names && M < Names->Mentions.size(); ++M)
      // A stand-in for `__has_builtin` and its like configures nothing.
      if (Names->Mentions[M].is(Mention::Tested) &&
          !startsWith(Names->spelling(M), "__has_"))
        if (auto Set = SetBy.find(Names->Mentions[M].Name);
            Set != SetBy.end() && (!Found || Set->second == U.Main))
          Found = ConfiguredFile{F, Set->second, Names->spelling(M)};
    if (Found)
      Result.Configured.push_back(*Found);
  };
  while (!Stack.empty()) {
    Frame &Top = Stack.back();
    if (Top.Rest.empty()) {
      NoteMacrosUpTo(Top, ~uint32_t(0));
      Stack.pop_back();
      continue;
    }
    const Include &I = Top.Rest.front();
    Top.Rest = Top.Rest.drop_front();
    if (I.To == NoFile || I.isImport() || !U.holds(G.idOf(I)) ||
        !Seen.insert(I.To).second)
      continue;
    NoteMacrosUpTo(Top, I.Where.Line);
    if (!SetBy.empty() && !IsProjects(I.To))
      NoteTests(I.To);
    Result.Files.push_back(I.To);
    Stack.push_back({I.To, G.includesOf(I.To), 0});
  }
  return Result;
}

void PchChooser::findCandidates() {
  // Null for a header that some line includes in a way of its own.
  llvm::DenseMap<FileId, const Include *> Named;
  for (const Include &I : G.writtenIncludes()) {
    if (!Ran.contains(G.idOf(I)) || I.To == NoFile || I.How == Via::Relative ||
        !isStable(I.To) || 2 * Readers.lookup(I.To) < Start.Users.size() ||
        (G.Files[I.From].System && isStable(I.From)))
      continue;
    if (!isPlain(I))
      Named[I.To] = nullptr;
    // One under an `#if` may be an error on another processor.
    else if (!lineOf(I)->isConditional() || isOfCxxLibrary(I.Spelling))
      Named.try_emplace(I.To, &I);
  }
  for (size_t User : Start.Users)
    for (FileId F : FilesOfUnit[User].Files)
      if (const Include *I = Named.lookup(F)) {
        Candidates.push_back(I);
        Named.erase(F);
      }
}

std::vector<FileId> PchChooser::newFilesOf(FileId Header) {
  if (Chosen.contains(Header))
    return {};
  return Search.run(State.files(), Header, [&](const Digraph::Edge &E) {
    return Ran.contains(E.Label) && !Chosen.contains(E.To);
  });
}

/// What adding \p Files saves; 0 if they may not be added.
double PchChooser::gainOf(ArrayRef<FileId> Files, bool IsStandard) const {
  double Gain = 0, Price = MakeFactor + LoadFactor * double(Start.Users.size());
  uint64_t Bytes = 0;
  for (FileId F : Files) {
    // A library that most users configure would cost the others their header.
    if (!isStable(F) ||
        (!IsStandard && 2 * Configurers.lookup(F) > Readers.lookup(F)))
      return 0;
    Bytes += G.Files[F].Bytes;
    Gain += double(G.Files[F].Bytes) * (Readers.lookup(F) - Price);
  }
  return Bytes < LeastHeaderBytes ? 0 : Gain;
}

PchPlan PchChooser::choose(bool WithLibraries) {
  Chosen.clear();
  std::vector<PchHeader> Headers(Candidates.size());
  auto TakeBest = [&](bool IsStandard) {
    size_t Best = 0;
    double Most = 0;
    for (size_t Index = 0; Index < Candidates.size(); ++Index)
      if (isStandardHeader(Candidates[Index]->Spelling) == IsStandard)
        if (double Gain = gainOf(newFilesOf(Candidates[Index]->To), IsStandard);
            Gain > Most)
          std::tie(Best, Most) = std::pair(Index, Gain);
    if (Most <= 0)
      return false;
    const Include &I = *Candidates[Best];
    Headers[Best] = {I.delimited(), IsStandard, Readers.lookup(I.To), 0};
    for (FileId F : newFilesOf(I.To)) {
      Chosen.insert(F);
      Headers[Best].Bytes += G.Files[F].Bytes;
    }
    return true;
  };
  while (TakeBest(/*IsStandard=*/true) ||
         (WithLibraries && TakeBest(/*IsStandard=*/false))) {
  }
  llvm::erase_if(Headers, [](const PchHeader &H) { return !H.Bytes; });
  // Another library's header may count on a standard one before it.
  std::stable_partition(Headers.begin(), Headers.end(),
                        [](const PchHeader &H) { return H.IsStandard; });
  PchPlan Plan = Start;
  Plan.Headers = std::move(Headers);
  return Plan;
}

void PchChooser::skipConfiguring(PchPlan &Plan, bool InHeaders) const {
  llvm::erase_if(Plan.Users, [&](size_t User) {
    for (const ConfiguredFile &C : FilesOfUnit.find(User)->second.Configured) {
      bool IsInSource = C.Setter == G.Units[User].Main;
      if (!Chosen.contains(C.Tester) || !(IsInSource || InHeaders))
        continue;
      Plan.Skipped.push_back(
          {User, (IsInSource
                      ? "it"
                      : quote(State.places().display(G.Files[C.Setter].Path))) +
                     " sets " + quote(C.Macro) + " before " +
                     quote(baseName(G.Files[C.Tester].Path)) + " tests it"});
      return true;
    }
    return false;
  });
}

void PchChooser::settle(PchPlan &Plan) const {
  Plan.ReadBytes = 0;
  for (const auto &Entry : FilesOfUnit)
    for (FileId F : Entry.second.Files)
      Plan.ReadBytes += G.Files[F].Bytes;
  uint64_t Spared = 0, Size = 0;
  for (size_t User : Plan.Users)
    for (FileId F : FilesOfUnit.find(User)->second.Files)
      Spared += Chosen.contains(F) ? G.Files[F].Bytes : 0;
  for (FileId F : Chosen)
    Size += G.Files[F].Bytes;
  double Gain =
      double(Spared) - RunBytes -
      double(Size) * (MakeFactor + LoadFactor * double(Plan.Users.size()));
  const CompileCommand &Command = State.commands()[Start.Users[0]];
  if (Command.PrecompiledThrough || !Command.Precompiled.empty() ||
      !Command.Forced.empty())
    Plan.WhyNone = "its flags already force in a header, precompiled or not";
  else if (Gain >= LeastShare * double(Plan.ReadBytes))
    Plan.SavedBytes = uint64_t(Gain);
  else if (Plan.Users.size() < Start.Users.size())
    Plan.WhyNone = "too few units could use it: " +
                   quote(State.places().display(
                       G.Files[G.Units[Plan.Skipped.back().Unit].Main].Path)) +
                   " cannot, as " + Plan.Skipped.back().Reason;
  else
    Plan.WhyNone = "it would not repay the time to make and load it";
  if (!Plan.WhyNone.empty()) {
    Plan.Headers.clear();
    Plan.SavedBytes = 0;
  }
}

} // namespace

std::string PchPlan::fileName() const {
  std::string Name = Target;
  for (char &C : Name)
    C = llvm::isAlnum(C) || (IsCMake && C != '/') ? C : '_';
  return SuggestedPchPrefix + Name + (IsCxx ? ".hpp" : ".h");
}

std::string PchPlan::text() const {
  std::string Text;
  // The project may also be built where only the language's headers are.
  for (const PchHeader &H : Headers)
    Text += isOfCxxLibrary(StringRef(H.Spelling).drop_front().drop_back())
                ? "#include " + H.Spelling + "\n"
                : "#if __has_include(" + H.Spelling + ")\n#include " +
                      H.Spelling + "\n#endif\n";
  return Text;
}

std::vector<PchPlan> planPch(const ProjectVersion &State, bool Verify,
                             Problems &Errors) {
  std::vector<PchPlan> Plans = groupUnits(State);
  std::vector<bool> Stable = findStable(State);
  for (PchPlan &Plan : Plans) {
    PchChooser Chooser(State, Stable, Plan);
    // If another library's header spoils the plan, the standard ones may do.
    for (bool WithLibraries : {true, false}) {
      Plan = Chooser.choose(WithLibraries);
      bool IsLast = Plan.Headers.empty() || Plan.Headers.back().IsStandard;
      Chooser.skipConfiguring(Plan, /*InHeaders=*/false);
      Chooser.settle(Plan);
      if (Verify && !Plan.Headers.empty())
        verifyPch(Plan, State, Errors);
      if (!Plan.Headers.empty()) {
        if (!Plan.IsVerified)
          Chooser.skipConfiguring(Plan, /*InHeaders=*/true);
        Chooser.settle(Plan);
      }
      if (IsLast || !Plan.Headers.empty())
        break;
    }
    llvm::sort(Plan.Skipped, [](const PchSkip &A, const PchSkip &B) {
      return A.Unit < B.Unit;
    });
  }
  llvm::stable_sort(Plans, [](const PchPlan &A, const PchPlan &B) {
    return std::tie(A.SavedBytes, A.ReadBytes) >
           std::tie(B.SavedBytes, B.ReadBytes);
  });
  endPhase("precompile");
  return Plans;
}

} // namespace inclint
