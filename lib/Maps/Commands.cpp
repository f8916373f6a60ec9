// The Doxygen commands in sources that decide what a map shows.

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "Maps/Placement.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint::maps {
namespace {

/// The offset of the next command \p Name, after a backslash or an `@`.
size_t findCommand(StringRef Text, StringRef Name, size_t From = 0) {
  for (size_t At = Text.find(Name, From); At != StringRef::npos;
       At = Text.find(Name, At + 1)) {
    StringRef Rest = Text.drop_front(At + Name.size());
    if (At && (Text[At - 1] == '@' || Text[At - 1] == '\\') &&
        (Rest.empty() || !isIdentifierChar(Rest[0])))
      return At;
  }
  return StringRef::npos;
}

void findHiddenLines(StringRef Text, MapRecord &Map) {
  size_t Begin = findCommand(Text, "cond");
  if (Begin == StringRef::npos)
    return;
  LineTable Lines(Text);
  unsigned Depth = 1;
  for (size_t At = Begin, Open = findCommand(Text, "cond", Begin + 1);
       Begin != StringRef::npos;) {
    At = std::min(findCommand(Text, "endcond", At + 1), Text.size());
    for (; Open < At; Open = findCommand(Text, "cond", Open + 1))
      ++Depth;
    if (--Depth && At != Text.size())
      continue;
    Map.HiddenLines.emplace_back(Lines.positionOf(Begin).Line,
                                 Lines.positionOf(At).Line);
    Begin = Open;
  }
}

} // namespace

void readCommands(const SetInProgress &Set, MapSet &Result) {
  const IncludeGraph &G = Set.G;
  llvm::DenseSet<FileId> Settled(Result.Documented.begin(),
                                 Result.Documented.end());
  // Beside a documented file, a header is most likely in Doxygen's input.
  llvm::DenseSet<StringRef> Inputs;
  for (FileId F : Settled)
    Inputs.insert(parentPath(G.Files[F].Path));
  SourceText Source;
  for (MapRecord *Map : Set.Maps) {
    if (Map->Reverse || Map->root().Source == NoFile)
      continue;
    bool Lacks = false;
    for (const Include &I : G.includesOf(Map->root().Source)) {
      if (I.To == NoFile ||
          llvm::any_of(Map->Nodes, [&](auto &N) { return N.Source == I.To; }))
        continue;
      Lacks = true;
      StringRef Header = G.Files[I.To].Path;
      if (Settled.insert(I.To).second && Inputs.count(parentPath(Header)) &&
          !Set.Disk.read(Header, Source) &&
          findCommand(Source.text(), "file") != StringRef::npos)
        Result.NewlyDocumented.push_back(I.To);
    }
    if (Lacks && !Set.Disk.read(G.Files[Map->root().Source].Path, Source))
      findHiddenLines(Source.text(), *Map);
  }
  llvm::sort(Result.NewlyDocumented);
}

} // namespace inclint::maps
