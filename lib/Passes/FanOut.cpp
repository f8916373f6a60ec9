// Counts each file's distinct direct includes, and reports the first past the
// limit.

#include "Passes/Passes.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {
namespace {

/// The first include of each distinct header in \p F.
std::vector<IncludeId> distinctIncludes(const PassContext &C, FileId F) {
  std::vector<IncludeId> Distinct;
  llvm::SmallDenseSet<FileId, 64> Files;
  llvm::StringSet<> Spellings;
  const Include *Previous = nullptr;
  for (const Include &I : C.Graph.includesOf(F)) {
    // One directive may find different files in different units.
    bool Repeats =
        Previous && I.isWritten() && Previous->Where.Line == I.Where.Line;
    if (I.Indirect || I.How == Via::Forced || C.isMuted(I) || Repeats)
      continue;
    Previous = &I;
    if (I.To != NoFile ? Files.insert(I.To).second
                       : Spellings.insert(I.Spelling).second)
      Distinct.push_back(C.Graph.idOf(I));
  }
  return Distinct;
}

} // namespace

void checkFanOut(PassContext &C) {
  std::vector<const Limit *> Limits = C.Members.limitsOn(Measure::FanOut);
  for (FileId F = 0; F < C.Graph.Files.size(); ++F) {
    const File &Entry = C.Graph.Files[F];
    const Limit *Set = Limits.empty() ? nullptr : Limits[F];
    uint64_t Most = Set ? Set->Most : DefaultFanOut;
    if (Entry.EndInclude - Entry.FirstInclude <= Most ||
        (!Set && (Entry.Kind == FileKind::Source || !Entry.Facts->HasCode)))
      continue;
    std::vector<IncludeId> Distinct = distinctIncludes(C, F);
    if (Distinct.size() <= Most || !C.judges(C.Graph.Includes[Distinct[Most]]))
      continue;
    Diagnostic &D = C.report(
        C.Graph.locationOf(C.Graph.Includes[Distinct[Most]]),
        keyOf(Measure::FanOut),
        C.name(F) + " has " + countOf(Distinct.size(), "direct include") +
            ", more than the " + (Set ? "" : "default ") + "limit of " +
            Twine(Most));
    D.Keys[0].Count = Distinct.size();
    D.Hops = std::move(Distinct);
    D.Mild = !Set;
    if (Set)
      C.noteLimit(D, *Set);
  }
}

} // namespace inclint
