// A NOLINT takes its include out of a check. To learn which comments matter, a
// pass first runs with none; those on a hop of some finding are then applied
// and the pass runs again, until no finding meets a new one. A check without
// NOLINTs runs once.

#include "Lint/RunPasses.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "MapProof/MapEvidence.h"
#include "Passes/PassContext.h"
#include "Passes/Passes.h"
#include "System/Parallel.h"
#include "System/Timing.h"

namespace inclint {
namespace {

/// A NOLINT that names one check.
struct Comment {
  FileId In;
  const Nolint *Written;
  bool Used = false;
  /// The last line that this comment or an earlier one in its file covers.
  uint32_t Reach = 0;

  ArrayRef<Include> coveredIncludes(const IncludeGraph &G) const {
    ArrayRef<Include> All = G.includesOf(In);
    auto FirstFrom = [&](uint32_t Line) {
      return llvm::partition_point(
          All, [&](const Include &I) { return I.Where.Line < Line; });
    };
    if (!Written->FirstLine)
      return {};
    return {FirstFrom(Written->FirstLine), FirstFrom(Written->LastLine + 1)};
  }
};

/// One check, from its comments to its findings.
class CheckRun {
public:
  CheckRun(const ProjectVersion &State, const PassInput &Input, Check Id)
      : State(State), G(State.graph()), Context(Input, Id) {}

  void add(FileId In, const Nolint &Written);
  void run();
  bool readsNames() const { return infoOf(Context.Id).is(traits::ReadsNames); }
  /// Hides what the comments cover among the findings. Returns whether that
  /// took new includes out of the check.
  bool suppress();
  void reportUnused(PassContext &Into) const;

  const ProjectVersion &State;
  const IncludeGraph &G;
  PassContext Context;
  size_t Suppressed = 0;

private:
  void applyComments();
  void runAgain();
  bool use(StringRef Path, uint32_t Line);
  size_t countSelected() const {
    return llvm::count_if(Context.Found, [&](const Diagnostic &D) {
      return isSelected(State, D);
    });
  }

  llvm::DenseMap<StringRef, std::vector<Comment>> Comments;
};

void CheckRun::add(FileId In, const Nolint &Written) {
  Comment &Added =
      Comments[G.Files[In].Path].emplace_back(Comment{In, &Written});
  for (const Include &I : Added.coveredIncludes(G))
    Context.Marked.push_back(G.idOf(I));
}

bool CheckRun::use(StringRef Path, uint32_t Line) {
  auto InFile = Comments.find(Path);
  if (InFile == Comments.end() || !Line)
    return false;
  bool Covered = false;
  for (auto C = llvm::partition_point(
           InFile->second, [&](const Comment &C) { return C.Reach < Line; });
       C != InFile->second.end() && C->Written->FirstLine <= Line; ++C)
    if (Line <= C->Written->LastLine)
      Covered = C->Used = true;
  return Covered;
}

bool CheckRun::suppress() {
  // Muting the include that a count is reported at would only move the finding.
  bool IsCount = infoOf(Context.Id).Hops == Shape::Count;
  size_t Before = Context.Muted.size();
  llvm::erase_if(Context.Found, [&](const Diagnostic &D) {
    bool Covered = use(D.Loc.File, D.Loc.Line);
    if (Covered && IsCount)
      return true;
    for (IncludeId Hop : D.Hops)
      if (Location Where = G.locationOf(Hop); use(Where.File, Where.Line))
        Context.Muted.insert(Hop);
    return Covered;
  });
  return Context.Muted.size() != Before;
}

void CheckRun::runAgain() {
  Context.Found.clear();
  Context.Undecided = 0;
  Context.Unfollowed.clear();
  runPass(Context);
}

void CheckRun::run() {
  runPass(Context);
  if (!Comments.empty())
    applyComments();
  while (muteUnfounded(G, Context.Found, Context.Marked, Context.Muted)) {
    runAgain();
    suppress();
  }
}

void CheckRun::applyComments() {
  constexpr unsigned MostRounds = 16;
  for (auto &InFile : Comments) {
    llvm::stable_sort(InFile.second, [](const Comment &A, const Comment &B) {
      return A.Written->FirstLine < B.Written->FirstLine;
    });
    uint32_t Reach = 0;
    for (Comment &C : InFile.second)
      C.Reach = Reach = std::max(Reach, C.Written->LastLine);
  }
  size_t Before = countSelected();
  for (unsigned Round = 1; suppress(); ++Round) {
    if (Round == MostRounds)
      for (IncludeId Id : Context.Marked) {
        Context.Muted.insert(Id);
        use(G.Files[G.Includes[Id].Site].Path, G.Includes[Id].Where.Line);
      }
    runAgain();
  }
  Suppressed = Before - std::min(Before, countSelected());
}

void CheckRun::reportUnused(PassContext &Into) const {
  StringRef Name = infoOf(Context.Id).Name;
  for (const auto &InFile : Comments)
    for (const Comment &C : InFile.second) {
      const File &F = G.Files[C.In];
      // A pattern may be meant for another tool as well.
      if (C.Used || C.Written->Pattern != Name || !Context.wants(C.In) ||
          Context.Id == Check::BrokenInclude ||
          llvm::is_contained(Context.Unfollowed, C.In))
        continue;
      // The other mode may need a comment on a line that this one makes nothing
      // of.
      bool Seen = !F.Compiled, Understood = true;
      for (const Include &I : C.coveredIncludes(G)) {
        Seen = true;
        Understood &= I.How != Via::Ambiguous && I.How != Via::Unresolved &&
                      !I.Doubt.Namesake;
      }
      if (!C.Written->FirstLine)
        Into.report({F.Path, C.Written->Where}, Name,
                    "this NOLINTBEGIN or NOLINTEND of " + quote(Name) +
                        " has no partner, and hides nothing");
      else if (Seen && Understood && Context.IsWholeProject)
        Into.report({F.Path, C.Written->Where}, Name,
                    "this NOLINT of " + quote(Name) + " hides nothing");
    }
}

} // namespace

bool isSelected(const ProjectVersion &State, const Diagnostic &D) {
  const IncludeGraph &G = State.graph();
  if (llvm::any_of(D.Hops, [&](IncludeId Hop) {
        return G.Files[G.Includes[Hop].Site].Selected;
      }))
    return true;
  return D.Loc.File == State.Settings.Path ? State.Opts.StdinFilename.empty()
                                           : State.isSelected(D.Loc.File);
}

std::vector<Diagnostic *> inPrintOrder(Diagnostics &List) {
  std::vector<Diagnostic *> Order;
  for (Diagnostic &D : List)
    Order.push_back(&D);
  llvm::stable_sort(Order, [](const Diagnostic *A, const Diagnostic *B) {
    return std::tie(A->Loc, A->Id, A->Message) <
           std::tie(B->Loc, B->Id, B->Message);
  });
  return Order;
}

/// Applies each NOLINT comment to the checks that it names.
static void addComments(const IncludeGraph &G, MutableArrayRef<CheckRun> Runs) {
  for (FileId F = 0; F < G.Files.size(); ++F)
    for (const Nolint &Written : G.Files[F].Facts->Nolints)
      for (CheckRun &Run : Runs)
        if (Written.names(infoOf(Run.Context.Id).Name))
          Run.add(F, Written);
}

static void runAll(const IncludeGraph &G, MutableArrayRef<CheckRun> Runs) {
  constexpr size_t WorthThreads = 5000;
  parallelFor(
      Runs.size(), G.Includes.size() < WorthThreads ? Runs.size() + 1 : 1,
      [&](size_t Index, unsigned) {
        // Last first, since header-guard takes longest.
        if (CheckRun &Run = Runs[Runs.size() - 1 - Index]; !Run.readsNames())
          Run.run();
      });
  // These have work for every thread.
  for (CheckRun &Run : Runs)
    if (Run.readsNames())
      Run.run();
}

static void reportUnusedComments(MutableArrayRef<CheckRun> Runs) {
  CheckRun *Unused = llvm::find_if(Runs, [](const CheckRun &Run) {
    return Run.Context.Id == Check::UnusedSuppression;
  });
  if (Unused == Runs.end())
    return;
  for (const CheckRun &Run : Runs)
    if (&Run != Unused)
      Run.reportUnused(Unused->Context);
  Unused->suppress();
}

LintResult runPasses(const ProjectVersion &State, const Severities &Levels,
                     const RunScope &On, const llvm::BitVector *Watched) {
  const IncludeGraph &G = State.graph();
  std::shared_ptr<const uses::UseFacts> LastFacts;
  PassInput Input{On,
                  G,
                  State.Settings,
                  State.members(),
                  State.files(),
                  State.Where.Root,
                  State.Where.Directory,
                  State.isWholeProject(),
                  State.Where.HasPaths
                      ? ArrayRef<std::string>(State.Where.Named)
                      : ArrayRef<std::string>(),
                  &State.surroundings(),
                  State.owners(),
                  &LastFacts};
  std::vector<CheckRun> Runs;
  for (const CheckInfo &Info : allChecks())
    if (Levels.isOn(Info.Id)) {
      PassContext &Context = Runs.emplace_back(State, Input, Info.Id).Context;
      Context.IsGraded = Levels.isSet(Info.Id);
      if (!Info.is(traits::ReadsNames))
        Context.Wanted = Watched;
    }
  addComments(G, Runs);
  runAll(G, Runs);
  reportUnusedComments(Runs);

  LintResult Result;
  llvm::DenseSet<FileId> Unfollowed;
  for (CheckRun &Run : Runs) {
    dropMapDuplicates(G, Run.Context.Found);
    std::move(Run.Context.Found.begin(), Run.Context.Found.end(),
              std::back_inserter(Result.List));
    Result.Suppressed += Run.Suppressed;
    Result.Undecided += Run.Context.Undecided;
    Unfollowed.insert(Run.Context.Unfollowed.begin(),
                      Run.Context.Unfollowed.end());
  }
  assert(llvm::none_of(Result.List, [](auto &D) { return D.Keys.empty(); }) &&
         "a baseline knows a finding by its keys");
  for (Diagnostic &D : Result.List)
    Levels.grade(D);
  Result.Unfollowed = Unfollowed.size();
  endPhase("check");
  return Result;
}

} // namespace inclint
