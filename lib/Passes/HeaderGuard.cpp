// Guards that do not guard, and guards that shut another header out.

#include "Analysis/Repetition.h"
#include "Analysis/Rereading.h"
#include "Analysis/SharedGuards.h"
#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Spelling.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"

namespace inclint {
namespace {

using Kind = Guard::Kind;

bool isDefinedElsewhere(const IncludeGraph &G, const File &Header) {
  StringRef Macro = Header.Facts->HeaderGuard.Macro;
  return llvm::any_of(G.Files, [&](const File &F) {
    return F.Facts->HeaderGuard.Macro == Macro && &F != &Header &&
           F.Facts->HeaderGuard.What != Kind::Undefined;
  });
}

void reportMismatch(PassContext &C, FileId F,
                    std::optional<RereadingJudge> &Judge) {
  const File &Header = C.Graph.Files[F];
  const Guard &G = Header.Facts->HeaderGuard;
  Diagnostic &D = C.report({Header.Path, G.Other}, "guard",
                           "header guard tests " + quote(G.Macro) +
                               " but defines " + quote(G.OtherMacro));
  D.note({Header.Path, G.Where}, quote(G.Macro) + " is tested here");
  // If the tested macro is another header's, it is the test that is wrong.
  unsigned Near = std::clamp<size_t>(G.Macro.size() / 3, 2, 64);
  if (editDistance(G.Macro, G.OtherMacro, Near) > Near ||
      isDefinedElsewhere(C.Graph, Header))
    return;
  if (!Judge)
    Judge.emplace(C.Graph, C.Files, C.OutlineOf);
  if (Judge->of(F) == Rereading::Needless)
    D.Edits.push_back({Edit::Kind::Replace, D.Loc, G.OtherMacro.str(),
                       G.Macro.str(), /*OnlyIfUnused=*/true});
}

void checkOwnGuard(PassContext &C, FileId F, std::vector<bool> &Repeated,
                   std::optional<RereadingJudge> &Judge) {
  const File &Header = C.Graph.Files[F];
  const Guard &G = Header.Facts->HeaderGuard;
  Location Where(Header.Path, G.Where);
  if (G.What == Kind::Mismatched) {
    reportMismatch(C, F, Judge);
  } else if (G.What == Kind::Inverted) {
    C.report(Where, "guard",
             "header guard uses '#ifdef', so the header is never read; did you "
             "mean '#ifndef'?");
  } else if (G.What == Kind::Undefined && !Header.Facts->PragmaOnce &&
             !isDefinedElsewhere(C.Graph, Header)) {
    C.report(Where, "guard",
             "header guard " + quote(G.Macro) + " is never defined");
  } else if (G.What == Kind::Leaky && !Header.Facts->PragmaOnce &&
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
  std::vector<bool> Repeated;
  std::optional<RereadingJudge> Judge;
  for (FileId F = 0; F < C.Graph.Files.size(); ++F)
    if (C.Graph.Files[F].Own && C.Graph.Files[F].Kind != FileKind::Source)
      checkOwnGuard(C, F, Repeated, Judge);
  for (const SharedGuard &Shared : findSharedGuards(C.Graph))
    reportShared(C, Shared);
}

} // namespace inclint
