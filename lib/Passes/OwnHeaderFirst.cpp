// A source file includes its own header first, which shows that the header
// stands alone. One that does not would break by the move, and gets no fix.

#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Passes/PassContext.h"
#include "Passes/Passes.h"
#include "Spelling/Conventions.h"
#include "Surroundings/Surroundings.h"
#include "Uses/Uses.h"

namespace inclint {

/// Whether the lines [\p First, \p Last] hold nothing but \p Count includes,
/// and comments that bear on no other line.
static bool isPlainBlock(ArrayRef<DirectiveLine> Directives, LineTable &Lines,
                         uint32_t First, uint32_t Last, size_t Count) {
  for (const DirectiveLine &Entry : Directives) {
    if (Entry.Line > Last)
      break;
    // Above the block too, a header may lean on what the file itself says.
    if (Entry.FollowsCode || !isInclude(Entry.What) || !Entry.IsAlone)
      return false;
    Count -= Entry.Line >= First;
  }
  for (uint32_t Line = std::max(First - 1, 1U); Line <= Last; ++Line)
    for (StringRef Mark : {"NOLINTNEXTLINE", "NOLINTBEGIN", "NOLINTEND",
                           "IWYU pragma: begin", "IWYU pragma: end"})
      if (Lines.line(Line).contains(Mark))
        return false;
  return Count == 0;
}

static std::vector<Edit> moveFirst(const PassContext &C,
                                   const UseAnalysis &Uses,
                                   const OwnHeader &Found) {
  StringRef Path = C.Graph.Files[Found.Own->From].Path;
  uint32_t First = Found.Before[0].Where.Line, Own = Found.Own->Where.Line;
  SourceText Contents;
  if (!C.Around->Read(Path, Contents))
    return {};
  LineTable Lines(Contents.text());
  if (!isPlainBlock(C.Around->DirectivesOf(Contents), Lines, First, Own,
                    Found.Before.size() + 1) ||
      !Uses.mayMoveAbove(C.Graph.idOf(*Found.Own),
                         C.Graph.idOf(Found.Before[0])))
    return {};
  // A group that it had to itself goes with it.
  bool WasApart =
      Lines.line(Own - 1).trim().empty() && Lines.line(Own + 1).trim().empty();
  uint32_t From = Own - WasApart;
  return {{Edit::Kind::InsertLines,
           {Path, {First, 1, 0}},
           "",
           (Lines.line(Own) + (WasApart ? "\n\n" : "\n")).str()},
          {Edit::Kind::Replace,
           {Path, {From, 1, 0}},
           Contents.text()
               .slice(Lines.lineStart(From), Lines.lineStart(Own + 1))
               .str(),
           ""}};
}

void checkOwnHeaderFirst(PassContext &C) {
  std::vector<FileId> Files;
  std::vector<std::pair<size_t, OwnHeader>> Fixable;
  for (FileId F : C.Graph.sourceIds()) {
    std::optional<OwnHeader> Found = findOwnHeader(C.Graph, F);
    if (!Found || Found->Before.empty() || !C.judges(*Found->Own))
      continue;
    Diagnostic &D =
        C.report(*Found->Own, quote(Found->Own->Spelling) +
                                  " is this file's own header, and should be "
                                  "included first");
    if (isWorthFixing(C, F, D)) {
      Files.push_back(F);
      Fixable.emplace_back(&D - C.Found.data(), *Found);
    }
  }
  if (Files.empty())
    return;
  UseAnalysis Uses(*C.Around, Files, UseAnalysis::Extent::Headers);
  for (const auto &[Place, Found] : Fixable)
    C.Found[Place].Edits = moveFirst(C, Uses, Found);
}

} // namespace inclint
