// Guards that do not guard, and guards that shut another header out.

#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Guards/Rereading.h"
#include "Guards/SharedGuards.h"
#include "Passes/Passes.h"

namespace inclint {
namespace {

using GuardKind = Guard::Kind;

/// Judges one header's guard at a time. What it must know of the other files is
/// worked out when a guard is first in doubt.
class GuardChecker {
public:
  explicit GuardChecker(PassContext &C) : C(C) {}

  void check(FileId F);

private:
  bool isDefinedElsewhere(const Guard &G);
  void reportMismatch(FileId F);

  PassContext &C;
  std::vector<bool> Repeated;
  std::optional<RereadingJudge> Judge;
  /// For the macro of each guard in doubt, how many guards, other than
  /// Undefined ones, have it.
  llvm::DenseMap<StringRef, unsigned> Definitions;
};

bool GuardChecker::isDefinedElsewhere(const Guard &G) {
  if (Definitions.empty()) {
    for (const File &F : C.Graph.Files)
      if (const Guard &Other = F.Facts->HeaderGuard;
          Other.What == GuardKind::Undefined ||
          Other.What == GuardKind::Mismatched)
        Definitions[Other.Macro] = 0;
    for (const File &F : C.Graph.Files)
      if (const Guard &Other = F.Facts->HeaderGuard;
          Other.What != GuardKind::None && Other.What != GuardKind::Undefined)
        if (auto Same = Definitions.find(Other.Macro);
            Same != Definitions.end())
          ++Same->second;
  }
  return Definitions.lookup(G.Macro) > (G.What != GuardKind::Undefined);
}

void GuardChecker::reportMismatch(FileId F) {
  const File &Header = C.Graph.Files[F];
  const Guard &G = Header.Facts->HeaderGuard;
  Diagnostic &D = C.report({Header.Path, G.Other}, "guard",
                           "header guard tests " + quote(G.Macro) +
                               " but defines " + quote(G.OtherMacro));
  D.note({Header.Path, G.Where}, quote(G.Macro) + " is tested here");
  // If the tested macro is another header's, it is the test that is wrong.
  unsigned Near = std::clamp<size_t>(G.Macro.size() / 3, 2, 64);
  if (editDistance(G.Macro, G.OtherMacro, Near) > Near || isDefinedElsewhere(G))
    return;
  if (!Judge)
    Judge.emplace(C.Graph, C.Files, C.Around->OutlineOf);
  if (Judge->of(F) == Rereading::Needless)
    D.Edits.push_back({Edit::Kind::Replace, D.Loc, G.OtherMacro.str(),
                       G.Macro.str(), /*OnlyIfUnused=*/true});
}

void GuardChecker::check(FileId F) {
  const File &Header = C.Graph.Files[F];
  const Guard &G = Header.Facts->HeaderGuard;
  Location Where(Header.Path, G.Where);
  if (G.What == GuardKind::Mismatched) {
    reportMismatch(F);
  } else if (G.What == GuardKind::Inverted) {
    C.report(Where, "guard",
             "header guard uses '#ifdef', so the header is never read; did you "
             "mean '#ifndef'?");
  } else if (G.What == GuardKind::Undefined && !Header.Facts->PragmaOnce &&
             !isDefinedElsewhere(G)) {
    C.report(Where, "guard",
             "header guard " + quote(G.Macro) + " is never defined");
  } else if (G.What == GuardKind::Leaky && !Header.Facts->PragmaOnce &&
             !Header.Facts->Repeatable) {
    if (Repeated.empty())
      Repeated = findRepeatedFiles(C.Graph);
    if (!Repeated[F])
      C.report({Header.Path, G.Other}, "guard",
               "this code is outside the header guard " + quote(G.Macro))
          .note(Where, "the guard starts here");
  }
}

void reportShared(PassContext &C, const SharedGuard &Shared) {
  const File &First = C.Graph.Files[Shared.First],
             &Second = C.Graph.Files[Shared.Second];
  const Guard &G = Second.Facts->HeaderGuard;
  // A file that undefines the guard between the two knows about it.
  if (Shared.Fork != Shared.First && Shared.Fork != Shared.Second &&
      C.Graph.Files[Shared.Fork].Facts->mayChange(G.Macro))
    return;
  std::vector<IncludeId> Hops = Shared.ToFirst;
  llvm::append_range(Hops, Shared.ToSecond);
  if (llvm::any_of(Hops, [&](IncludeId Id) { return C.Muted.contains(Id); }))
    return;
  Diagnostic &D =
      C.report({Second.Path, G.Where}, First.Path,
               "header guard " + quote(G.Macro) + " also guards " +
                   C.name(Shared.First) + ", so " + C.name(Shared.Fork) +
                   " gets only one of the two");
  D.note({First.Path, First.Facts->HeaderGuard.Where},
         "the other guard is here");
  C.noteHops(D, Shared.ToFirst);
  C.noteHops(D, Shared.ToSecond);
  D.Hops = std::move(Hops);
}

} // namespace

void checkHeaderGuard(PassContext &C) {
  GuardChecker Guards(C);
  for (FileId F = 0; F < C.Graph.Files.size(); ++F)
    if (C.wants(F) && C.Graph.Files[F].Kind != FileKind::Source)
      Guards.check(F);
  // A finding outside the named paths is shown if a chain to it starts inside.
  auto Matters = [&](FileId F) {
    return C.wants(F) || (C.Graph.Files[F].Own && !C.Graph.Files[F].Selected);
  };
  for (const auto &[Second, Shared] : findSharedGuards(C.Graph, Matters))
    reportShared(C, Shared);
}

} // namespace inclint
