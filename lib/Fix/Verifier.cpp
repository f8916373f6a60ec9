#include "Fix/Verifier.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/LineDiff.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "Fix/FixRound.h"
#include "Fix/Fixes.h"
#include "Fix/Trial.h"
#include "Graph/IncludeGraph.h"
#include "Project/ProjectPaths.h"
#include "Project/ProjectVersion.h"
#include "System/FileSystem.h"
#include "System/Timing.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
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

/// Adds the fixes that turn \p Old, the file at \p Path, into \p New.
void addChanges(StringRef Path, const SourceText &Old, StringRef New,
                std::vector<Fix> &Fixes) {
  std::vector<StringRef> From = splitLines(Old.text()), To = splitLines(New);
  auto OffsetOf = [&](size_t Line) -> size_t {
    return Line < From.size() ? From[Line].data() - Old.text().data()
                              : Old.text().size();
  };
  LineTable Lines(Old.text());
  for (const LineChange &C : diffLines(From, To))
    Fixes.push_back(makeFix(
        Path, Old, Lines, OffsetOf(C.OldBegin), OffsetOf(C.OldEnd),
        llvm::join(To.begin() + C.NewBegin, To.begin() + C.NewEnd, "")));
}

} // namespace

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

/// Returns the findings that \p Verdict approves.
Diagnostics Verifier::record(const RoundVerdict &Verdict,
                             ArrayRef<Diagnostic> Findings,
                             const ProjectVersion &State,
                             const ProjectVersion &Whole) {
  if (Verdict.Error) {
    addError(Refusals, "",
             "cannot copy files to a temporary directory to "
             "verify the fixes: " +
                 describeError(Verdict.Error));
    return {};
  }
  const IncludeGraph &G = Whole.graph();
  auto SourceOf = [&](size_t Unit) { return G.Files[G.Units[Unit].Main].Path; };
  for (const auto &[Unit, WhyNot] : Verdict.Units)
    if (std::string &Known = Units[{SourceOf(Unit).str(), Unit}]; Known.empty())
      Known = WhyNot;
  Diagnostics Approved;
  for (unsigned Index = 0; Index < Findings.size(); ++Index) {
    const Diagnostic &D = Findings[Index];
    if (auto Found = Verdict.Refused.find(Index);
        Found != Verdict.Refused.end()) {
      const auto &[Unit, Difference] = Found->second;
      Refused.insert(identityOf(D));
      Refusals.push_back(
          {D.Loc.File.str(), placeAtFirst(D.Loc, State),
           "not fixed, because " + describeFix(D) + " makes a difference to " +
               quote(shortPath(SourceOf(Unit), State.Where.Directory)) + ": " +
               Difference,
           /*IsError=*/false});
      continue;
    }
    Approved.push_back(D);
    for (const Fix &F : D.Fixes)
      if (!Verdict.Read.contains(F.Loc.File))
        Unread.insert(F.Loc.File);
  }
  return Approved;
}

Diagnostics Verifier::approve(MutableArrayRef<Diagnostic> List,
                              const ProjectVersion &State, Scope Tries) {
  if (!judges(State) || (Tries == Scope::Suspects && Suspects.empty()))
    return List.vec();
  if (!Original)
    Original = State.Disk;
  std::unique_ptr<ProjectVersion> Whole;
  Diagnostics Approved;
  // A refused fix makes room for any that overlaps it.
  while (Approved.empty() && !hasErrors(Refusals)) {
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
    const ProjectVersion &All = Whole ? *Whole : State;
    Approved = record(tryRound(Chosen, State, All,
                               Tries == Scope::Suspects ? &Suspects : nullptr),
                      Chosen, State, All);
    endPhase("verify");
  }
  for (Diagnostic &D : List)
    if (!Refused.empty() && Refused.contains(identityOf(D)))
      D.Fixes.clear();
  return Approved;
}

bool Verifier::approveWhole(const ProjectVersion &State,
                            const FileSystem &Fixed,
                            const llvm::StringSet<> &Changed) {
  Diagnostic Change;
  SourceText Old, New;
  for (StringRef Path : Changed.keys()) {
    if (State.Disk.read(Path, Old) || Fixed.read(Path, New))
      return false;
    addChanges(Path, Old, New.text(), Change.Fixes);
  }
  std::unique_ptr<ProjectVersion> Whole = withAllUnits(State);
  const ProjectVersion &All = Whole ? *Whole : State;
  RoundVerdict Verdict = tryRound(Change, State, All);
  endPhase("verify");
  Suspects.merge(Verdict.Differing);
  if (Verdict.Error || !Verdict.Refused.empty())
    return false;
  record(Verdict, Change, State, All);
  return true;
}

std::vector<std::string> Verifier::summarize(StringRef Directory,
                                             bool InFull) const {
  constexpr size_t MostShown = 5;
  if ((Units.empty() && Unread.empty()) || hasErrors(Refusals))
    return {};
  std::map<StringRef, std::vector<std::string>> ByReason;
  for (const auto &[Unit, WhyNot] : Units)
    ByReason[WhyNot].push_back(quote(shortPath(Unit.first, Directory)));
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
