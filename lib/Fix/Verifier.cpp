// Each round of fixes is judged on its own. Every unit that reads a fixed file
// is compiled with none of the fixes and with all. If one differs, a binary
// search among the findings in the files that it reads gives the first whose
// fix makes it differ. That one is refused, and the units which read its files
// are tried again. So a round costs two compilations for each unit, and a
// refusal about five more, and one for each unit that it reaches.

#include "Fix/Verifier.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/LineDiff.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "Fix/FixRound.h"
#include "Fix/Stage.h"
#include "Fix/Trial.h"
#include "Graph/IncludeGraph.h"
#include "Preprocess/CompileCommand.h"
#include "Preprocess/Compiler.h"
#include "Project/ProjectPaths.h"
#include "Project/ProjectVersion.h"
#include "System/FileSystem.h"
#include "System/Parallel.h"
#include "System/Progress.h"
#include "System/Timing.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/MathExtras.h"
#include <map>

namespace inclint {
namespace {

/// Stays the same when other fixes move the finding's lines.
std::string identityOf(const Diagnostic &D) {
  std::string Result = D.Loc.File.str();
  for (const Edit &E : D.Edits)
    Result += ("\n" + E.Loc.File + "\n" + E.Old + "\n" + E.Text).str();
  return Result;
}

std::string describeFix(const Diagnostic &D) {
  for (const Edit &E : D.Edits)
    if (E.What == Edit::Kind::RemoveDirective)
      return "removing " + quote(E.Old);
  const Edit &First = D.Edits[0];
  if (First.What == Edit::Kind::AddGuard)
    return "adding a guard";
  StringRef New = StringRef(First.Text).trim().split('\n').first;
  return (First.What == Edit::Kind::InsertLines ? "adding " : "writing ") +
         quote(New);
}

/// With `-p` and named sources, \p State has only their units, though others
/// may read the same headers. Null if it has all.
std::unique_ptr<ProjectVersion> withAllUnits(const ProjectVersion &State) {
  if (State.isWholeProject() || State.Opts.CompilerFlags)
    return nullptr;
  ProjectPaths Where = State.Where;
  Where.Named = {Where.Root};
  Problems OfOtherUnits;
  return std::make_unique<ProjectVersion>(
      ProjectVersion::Input{State.Opts, Where, State.Disk, State.Settings},
      OfOtherUnits, &State);
}

} // namespace

class Verifier::Round {
public:
  Round(Verifier &Judge, ArrayRef<Diagnostic> Findings,
        const ProjectVersion &State, const ProjectVersion &Whole)
      : Judge(Judge), Findings(Findings), State(State), Whole(Whole),
        Staged(Findings, State, Whole), Approved(Findings.size(), true) {}

  /// Returns the findings that are approved.
  Diagnostics run();

private:
  struct Subject {
    TrialCommand Command;
    /// The unit's entry in Verifier::Units.
    std::string *Excuse;
    Trial Before;
    /// The findings with a fix in a file that it has read.
    llvm::BitVector Reached;
    /// The paths by which its last trial left the mirror.
    std::vector<std::string> Escapes;
    /// How its last trial differed from Before.
    std::string Difference;
  };

  void findSubjects();
  void addSubject(size_t Index, llvm::StringMap<bool> &IsClang);
  void compile(Subject &S, bool IsBaseline, unsigned Worker);
  void compileAll(ArrayRef<Subject *> Some, bool IsBaseline);
  unsigned findGuilty(Subject &S);
  void refuse(unsigned Finding, const Subject &S);

  Verifier &Judge;
  ArrayRef<Diagnostic> Findings;
  const ProjectVersion &State, &Whole;
  Stage Staged;
  llvm::BitVector Approved;
  std::vector<Subject> Subjects;
  llvm::StringSet<> Read;
};

void Verifier::Round::addSubject(size_t Index, llvm::StringMap<bool> &IsClang) {
  const CompileCommand &Unit = Whole.commands()[Index];
  const IncludeGraph &G = Whole.graph();
  std::string &Excuse =
      Judge.Units[{G.Files[G.Units[Index].Main].Path.str(), Index}];
  std::string Program = findTrustedCompiler(Unit.Compiler, Unit.Directory,
                                            State.Opts.QueryDrivers);
  if (Unit.IsCL) {
    Excuse = "only GCC, clang and their like are run, and not " +
             quote(Unit.Compiler);
    return;
  }
  if (Program.empty()) {
    Excuse = quote(Unit.Compiler) +
             " is no usual compiler on PATH, and no --query-driver allows it";
    return;
  }
  if (!IsClang.count(Program)) {
    Compiler Tool(Program, Unit);
    Problems Repeated;
    Tool.introduce(Repeated);
    IsClang[Program] = Tool.IsClang;
  }
  Subjects.push_back({{&Unit, Program, IsClang[Program]}, &Excuse});
  Subjects.back().Reached.resize(Findings.size());
}

void Verifier::Round::findSubjects() {
  const IncludeGraph &G = Whole.graph();
  std::vector<bool> IsFixed(G.Files.size());
  for (const Diagnostic &D : Findings)
    for (const Fix &F : D.Fixes)
      if (FileId Id = Whole.find(F.Loc.File); Id != NoFile)
        IsFixed[Id] = true;
  llvm::StringMap<bool> IsClang;
  for (size_t Index = 0; Index < Whole.commands().size(); ++Index) {
    bool IsAffected = false;
    auto Visit = [&](FileId F) {
      if (F != NoFile && IsFixed[F]) {
        IsAffected = true;
        Read.insert(G.Files[F].Path);
      }
    };
    Visit(G.Units[Index].Main);
    for (IncludeId Id : G.Units[Index].Includes)
      Visit(G.Includes[Id].To);
    if (IsAffected)
      addSubject(Index, IsClang);
  }
}

void Verifier::Round::compile(Subject &S, bool IsBaseline, unsigned Worker) {
  Trial Now = runTrial(S.Command, Staged.Files, Worker);
  // `-O0`, or another compiler than the build's, may bring warnings of its own.
  if (IsBaseline && !Now.Failure.empty() &&
      !S.Command.Unit->CompileFlags.empty() &&
      !std::exchange(S.Command.Lenient, true))
    Now = runTrial(S.Command, Staged.Files, Worker);
  S.Reached |= Staged.findingsIn(Now.Read);
  S.Escapes = Staged.escapes(Now.Read);
  Now.Read = {};
  if (IsBaseline)
    S.Before = std::move(Now);
  else
    S.Difference = compareTrials(S.Before, Now);
}

void Verifier::Round::compileAll(ArrayRef<Subject *> Some, bool IsBaseline) {
  for (std::vector<Subject *> Left = Some; !Left.empty();) {
    Progress Meter(IsBaseline ? "compiling without the fixes"
                              : "compiling with the fixes",
                   Left.size());
    parallelFor(Left.size(), 1, [&](size_t Index, unsigned Worker) {
      compile(*Left[Index], IsBaseline, Worker);
      Meter.step();
    });
    // Those that left the mirror by a link or `..` run again in a larger one.
    size_t WereOpen = Staged.Files.openCount();
    llvm::erase_if(Left, [](const Subject *S) { return S->Escapes.empty(); });
    for (const Subject *S : Left)
      for (StringRef Path : S->Escapes)
        Staged.Files.openWayTo(Path);
    if (Staged.Files.openCount() == WereOpen)
      break;
  }
  for (Subject *S : Some)
    if (IsBaseline && !S->Before.Failure.empty())
      *S->Excuse = "it does not compile before the fixes: " + S->Before.Failure;
    else if (!S->Escapes.empty())
      *S->Excuse = "it reads " + quote(S->Escapes[0]) +
                   " by an absolute path that cannot be led to a copy";
}

/// Leaves in \p S the difference that the guilty fix makes.
unsigned Verifier::Round::findGuilty(Subject &S) {
  std::vector<unsigned> Suspects;
  for (unsigned Index : S.Reached.set_bits())
    if (Approved[Index])
      Suspects.push_back(Index);
  // With the first Good of them it is the same, and with the first Bad not.
  size_t Good = 0, Bad = Suspects.size();
  Progress Meter("looking for the fix that changes the code",
                 llvm::Log2_64_Ceil(Bad));
  for (; Bad - Good > 1; Meter.step()) {
    size_t Middle = (Good + Bad) / 2;
    llvm::BitVector Made = Approved;
    for (unsigned Index : llvm::drop_begin(Suspects, Middle))
      Made.reset(Index);
    Staged.show(Made);
    std::string Difference =
        compareTrials(S.Before, runTrial(S.Command, Staged.Files, 0));
    (Difference.empty() ? Good : Bad) = Middle;
    if (!Difference.empty())
      S.Difference = std::move(Difference);
  }
  return Suspects[Good];
}

void Verifier::Round::refuse(unsigned Finding, const Subject &S) {
  const Diagnostic &D = Findings[Finding];
  Approved.reset(Finding);
  Judge.Refused.insert(identityOf(D));
  Judge.Refusals.push_back(
      {D.Loc.File.str(), Judge.placeAtFirst(D.Loc, State),
       "not fixed, because " + describeFix(D) + " makes a difference to " +
           quote(shortPath(realPath(S.Command.Unit->File, "/"),
                           State.Where.Directory)) +
           ": " + S.Difference,
       /*IsError=*/false});
}

Diagnostics Verifier::Round::run() {
  findSubjects();
  std::vector<Subject *> Due;
  for (Subject &S : Subjects)
    Due.push_back(&S);
  if (!Staged.Files.error())
    compileAll(Due, /*IsBaseline=*/true);
  for (llvm::BitVector Guilty = Approved;
       !Staged.Files.error() && Guilty.any();) {
    Due.clear();
    for (Subject &S : Subjects)
      if (S.Before.Failure.empty() && S.Reached.anyCommon(Guilty) &&
          S.Reached.anyCommon(Approved))
        Due.push_back(&S);
    Staged.show(Approved);
    compileAll(Due, /*IsBaseline=*/false);
    Guilty.reset();
    for (Subject *S : Due)
      if (!S->Difference.empty() && !S->Reached.anyCommon(Guilty)) {
        unsigned Finding = findGuilty(*S);
        Guilty.set(Finding);
        refuse(Finding, *S);
      }
  }
  if (Staged.Files.error()) {
    Judge.Failure = describeError(Staged.Files.error());
    return {};
  }
  Diagnostics Result;
  for (unsigned Index : Approved.set_bits()) {
    Result.push_back(Findings[Index]);
    for (const Fix &F : Findings[Index].Fixes)
      if (!Read.contains(F.Loc.File))
        Judge.Unread.insert(F.Loc.File);
  }
  return Result;
}

/// Where \p Now was before earlier rounds moved its line.
Span Verifier::placeAtFirst(const Location &Now,
                            const ProjectVersion &State) const {
  SourceText Old, New;
  Span Result = Now;
  if (!Now.Line || Original->read(Now.File, Old) ||
      State.Disk.read(Now.File, New))
    return Result;
  for (const LineChange &C :
       diffLines(splitLines(Old.text()), splitLines(New.text())))
    if (C.NewEnd < Now.Line)
      Result.Line = Now.Line - C.NewEnd + C.OldEnd;
    else if (C.NewBegin < Now.Line)
      Result = {uint32_t(C.OldBegin + 1), 1, 0};
  return Result;
}

Diagnostics Verifier::approve(MutableArrayRef<Diagnostic> List,
                              const ProjectVersion &State) {
  if (!Enabled || !State.Opts.isCompiled())
    return List.vec();
  if (!Original)
    Original = State.Disk;
  std::unique_ptr<ProjectVersion> Whole;
  Diagnostics Approved;
  // A refused fix makes room for any that overlaps it.
  while (Approved.empty() && Failure.empty()) {
    Diagnostics Open, Chosen;
    llvm::copy_if(List, std::back_inserter(Open), [&](const Diagnostic &D) {
      return !D.Fixes.empty() && !Refused.contains(identityOf(D));
    });
    std::vector<const Diagnostic *> Together;
    for (const auto &[Path, InFile] : chooseFixes(Open, State))
      llvm::append_range(Together, InFile.Findings);
    if (Together.empty())
      break;
    llvm::sort(Together);
    for (const Diagnostic *D : Together)
      Chosen.push_back(*D);
    if (!Whole)
      Whole = withAllUnits(State);
    Approved = Round(*this, Chosen, State, Whole ? *Whole : State).run();
    endPhase("verify");
    if (!Failure.empty())
      Refusals.push_back({"",
                          {},
                          "cannot copy files to a temporary directory to "
                          "verify the fixes: " +
                              Failure});
  }
  for (Diagnostic &D : List)
    if (!Refused.empty() && Refused.contains(identityOf(D)))
      D.Fixes.clear();
  return Approved;
}

std::vector<std::string> Verifier::summarize(StringRef Directory,
                                             bool InFull) const {
  constexpr size_t MostShown = 5;
  if ((Units.empty() && Unread.empty()) || !Failure.empty())
    return {};
  std::map<StringRef, std::vector<std::string>> ByReason;
  for (const auto &[Unit, Excuse] : Units)
    ByReason[Excuse].push_back(quote(shortPath(Unit.first, Directory)));
  size_t Verified = ByReason[""].size();
  ByReason.erase("");
  for (StringRef Path : Unread.keys())
    ByReason["no unit reads it"].push_back(quote(shortPath(Path, Directory)));
  std::vector<std::string> Lines{
      "Verified " +
      (Verified == Units.size() ? "" : std::to_string(Verified) + " of ") +
      countOf(Units.size(), "unit") + " with the compiler" +
      (hasRefused()
           ? ", which refused " + countOf(Refusals.size(), "fix", "fixes")
           : "") +
      "."};
  for (auto &[Reason, Names] : ByReason) {
    llvm::sort(Names);
    size_t Hidden =
        InFull || Names.size() <= MostShown ? 0 : Names.size() - MostShown;
    Lines.push_back(
        "Not verified: " +
        llvm::join(ArrayRef<std::string>(Names).drop_back(Hidden), ", ") +
        (Hidden ? " and " + std::to_string(Hidden) + " more" : "") + " (" +
        Reason.str() + ").");
  }
  return Lines;
}

} // namespace inclint
