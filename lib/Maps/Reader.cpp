#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/SourceText.h"
#include "Graph/MapRecord.h"
#include "Maps/Document.h"
#include "Maps/Links.h"
#include "Maps/Markup.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint::maps {
namespace {

MapDefect toDefect(const Fault &F, LineTable &Lines) {
  return {Lines.spanOf(F.At), F.Message,
          F.Note.empty() ? Span() : Lines.spanOf(F.Other), F.Note};
}

/// Makes the record of one map out of its sound entries.
class RecordBuilder {
public:
  RecordBuilder(RawMap &Map, LineTable &Lines, Arena &Memory)
      : Map(Map), D(validate(Map)), Lines(Lines), Memory(Memory) {}

  MapRecord build(const Identity &What, bool AssumeReverse) {
    Record.Where = Lines.spanOf(Map.Start);
    Record.DirectionAssumed = What.Direction == GraphName::Kind::Unknown;
    Record.Reverse = Record.DirectionAssumed
                         ? AssumeReverse
                         : What.Direction == GraphName::Kind::Reverse;
    Record.ShowsUnlinked = D.AllNodes;
    for (const Fault &F : Map.Faults)
      Record.Defects.push_back(toDefect(F, Lines));
    for (const MapEntry &E : Map.Entries) {
      if (E.Damage)
        Record.Defects.push_back(toDefect(*E.Damage, Lines));
      Record.RealEdges |= E.What == MapEntry::Kind::Edge;
    }
    addNodes(What);
    if (Record.RealEdges)
      addRealEdges();
    else
      addRecoveredEdges();
    return std::move(Record);
  }

private:
  static constexpr uint32_t None = ~uint32_t(0);

  bool isRoot(const MapEntry &E) const {
    if (!D.AllNodes || E.What == MapEntry::Kind::Edge)
      return false;
    return E.Number ? E.Number == 1
                    : &E == &Map.Entries.front() && !E.isLinked();
  }

  void addNodes(const Identity &What) {
    Record.Nodes.reserve(Map.Entries.size() + 1);
    Record.Nodes.push_back(
        {D.Ids == MapEntry::Kind::NumberedNode ? "Node000001" : "node1",
         What.Root, What.Page,
         Map.Id.Text.empty() ? Record.Where : Lines.spanOf(Map.Id.Text)});
    for (const MapEntry &E : Map.Entries) {
      bool Kept = E.isSound() && D.mayBeNode(E) && !isRoot(E);
      NodeOf.push_back(Kept ? Record.Nodes.size() : None);
      if (E.isSound() && isRoot(E))
        Record.Nodes.front().Drawn = E.Bounds.value_or(MapBox());
      if (!Kept)
        continue;
      MapNode &N = Record.Nodes.emplace_back();
      N.Drawn = E.Bounds.value_or(MapBox());
      N.Id = E.Id.empty()
                 ? save(Memory, "node" + std::to_string(Record.Nodes.size()))
                 : save(Memory, E.Id);
      N.Name = save(Memory, E.Target.Name);
      N.Page = save(Memory, E.Target.Page);
      N.Foreign = E.Target.Foreign;
      N.Where = Lines.spanOf(E.isLinked()   ? E.LinkText
                             : E.Id.empty() ? E.Text
                                            : E.IdText);
    }
    if (Record.Nodes.size() > 1 && Record.Nodes[1].Id == Record.root().Id)
      Record.Nodes.front().Id = "root";
  }

  /// Takes an edge as it is drawn, away from the root.
  void addEdge(uint32_t Tail, uint32_t Head, Span Where) {
    Record.Edges.push_back(Record.Reverse ? MapEdge{Head, Tail, Where}
                                          : MapEdge{Tail, Head, Where});
  }

  void addRealEdges() {
    llvm::DenseMap<uint32_t, uint32_t> ByNumber(Record.Nodes.size());
    ByNumber[1] = 0;
    bool EdgesLost = Map.Incomplete;
    for (size_t I = 0; I < NodeOf.size(); ++I) {
      const MapEntry &E = Map.Entries[I];
      EdgesLost |= E.Damage && !E.isNode() && E.Number <= 1;
      if (NodeOf[I] != None && E.Number)
        ByNumber.try_emplace(E.Number, NodeOf[I]);
    }
    for (const MapEntry &E : Map.Entries)
      if (uint32_t N = NodeOf[&E - Map.Entries.data()]; N != None)
        Record.Nodes[N].Direct =
            EdgesLost || !E.Number ? Directness::Maybe : Directness::No;
    llvm::DenseSet<std::pair<uint32_t, uint32_t>> Seen(Map.Entries.size());
    for (const MapEntry &E : Map.Entries) {
      if (E.What != MapEntry::Kind::Edge || !E.Number)
        continue;
      auto Tail = ByNumber.find(E.Number), Head = ByNumber.find(E.Head);
      if (Tail == ByNumber.end() || Head == ByNumber.end())
        continue;
      if (Tail->second == 0 && Head->second != 0 &&
          Record.Nodes[Head->second].Direct != Directness::Yes)
        Record.Nodes[Head->second].Direct =
            E.isSound() ? Directness::Yes : Directness::Maybe;
      if (E.isSound() && Seen.insert({E.Number, E.Head}).second)
        addEdge(Tail->second, Head->second, Lines.spanOf(E.IdText));
    }
  }

  /// Until 1.5.2 graphs run from left to right, so nodes reach the top.
  bool isSideways() const {
    return Map.Written == RawMap::Form::Lines ||
           (Map.Written == RawMap::Form::Bare &&
            llvm::any_of(Map.Entries, [](const MapEntry &E) {
              return E.Bounds && E.Bounds->Top < 40;
            }));
  }

  /// The numbers below the highest that no entry has.
  static std::vector<uint32_t> lostNumbers(ArrayRef<LayoutNode> Nodes) {
    // A wild number must not make this long; the rest cannot be solved anyway.
    std::vector<bool> Present(4 * Nodes.size() + 64);
    uint32_t Highest = 0;
    for (const LayoutNode &N : Nodes)
      if (N.Number < Present.size()) {
        Present[N.Number] = true;
        Highest = std::max(Highest, N.Number);
      }
    std::vector<uint32_t> Lost;
    for (uint32_t Number = 2; Number < Highest; ++Number)
      if (!Present[Number])
        Lost.push_back(Number);
    return Lost;
  }

  /// Damaged entries take part with what is left of them.
  void addRecoveredEdges() {
    bool Sideways = isSideways();
    std::vector<LayoutNode> Nodes;
    std::vector<uint32_t> Kept;
    for (size_t I = 0; I < NodeOf.size(); ++I) {
      const MapEntry &E = Map.Entries[I];
      if (E.Dropped || !D.mayBeNode(E) || isRoot(E))
        continue;
      LayoutNode &N = Nodes.emplace_back();
      // Where node1 is not the root, the numbers are not Graphviz's.
      N.Number = Record.root().Id == "root" ? 0 : E.Number;
      // Doxygen read every file that includes another, linked or not.
      N.Linked = E.isLinked() || E.Garbled ||
                 (Record.Reverse && !Record.DirectionAssumed);
      if (E.Bounds)
        N.Depth = (Sideways ? uint32_t(E.Bounds->Left) + E.Bounds->Right
                            : uint32_t(E.Bounds->Top) + E.Bounds->Bottom) /
                  2;
      Kept.push_back(NodeOf[I]);
    }
    bool Sound = Record.Defects.empty() && !Map.Incomplete;
    // In a sound map, the numbers that are absent are those of leaves.
    recoverEdges(Nodes, Sound ? std::vector<uint32_t>() : lostNumbers(Nodes),
                 llvm::none_of(Map.Entries, [](const MapEntry &E) {
                   return E.Contested && E.Dropped;
                 }));
    for (size_t I = 0; I < Nodes.size(); ++I) {
      if (Kept[I] == None)
        continue;
      Record.Nodes[Kept[I]].Direct = Nodes[I].Direct;
      uint32_t Parent = Nodes[I].Parent;
      Parent = Parent == LayoutNode::Root      ? 0
               : Parent == LayoutNode::Unknown ? None
                                               : Kept[Parent];
      if (Parent != None)
        addEdge(Parent, Kept[I], Record.Nodes[Kept[I]].Where);
    }
  }

  RawMap &Map;
  MapDialect D;
  LineTable &Lines;
  Arena &Memory;
  MapRecord Record;
  /// For each entry, its index in Record.Nodes or None.
  SmallVector<uint32_t, 128> NodeOf;
};

/// Undoes what a word processor or a web page does to pasted text: curly quotes
/// and no-break spaces. Every other byte keeps its column.
StringRef straighten(StringRef Text, Arena &Scratch) {
  const StringRef NoBreak = "\xC2\xA0", Opening = "\xE2\x80\x9C",
                  Closing = "\xE2\x80\x9D";
  // Most maps are ruled out by the search for one byte, which is much faster.
  bool Spaces = Text.contains(NoBreak[0]) && Text.contains(NoBreak);
  bool Quotes = !Text.contains("=\"") && !Text.contains("='");
  if (!Spaces && !Quotes)
    return Text;
  std::string Plain = Text.str();
  bool InValue = false;
  for (size_t At = 0; At < Text.size(); ++At) {
    StringRef Rest = Text.drop_front(At);
    bool AfterEquals = At && Text[At - 1] == '=';
    if (Quotes && (startsWith(Rest, Opening) || startsWith(Rest, Closing))) {
      Plain.replace(At, Opening.size(), AfterEquals ? "  \"" : "\"  ");
      InValue = AfterEquals;
    } else if (Rest[0] == '"') {
      InValue = AfterEquals;
    } else if (!InValue && startsWith(Rest, NoBreak)) {
      Plain.replace(At, NoBreak.size(), "  ");
    }
  }
  return save(Scratch, Plain);
}

/// Reads \p Text in whichever dialect it has.
MapDocument readDocument(const Conflicts &Text, bool IsPage, bool NamedAsMap,
                         Arena &Scratch) {
  MapDocument Found = readTags(Text, IsPage, Scratch);
  if (!Found.Maps.empty() || IsPage)
    return Found;
  if (Text.text().contains("base refe") || Text.text().contains("rect $"))
    Found = readLines(Text, Scratch);
  if (!Found.Maps.empty() || !NamedAsMap)
    return Found;
  // Doxygen 1.5 leaves an empty file where no node has a link.
  RawMap &Map = Found.Maps.emplace_back();
  Map.Written = RawMap::Form::Bare;
  Map.Start = Text.text().take_front(0);
  if (!Found.Stray.empty())
    Map.Faults.push_back({Found.Stray.front(), "expected a '<map>' element"});
  Found.Stray.clear();
  return Found;
}

} // namespace

FileMaps readMaps(StringRef Path, StringRef Text, bool AssumeReverse,
                  Arena &Memory, Arena &Scratch) {
  GraphName Name = parseGraphName(Path);
  bool IsPage = isPage(Path, Text);
  Conflicts Merged(straighten(Text, Scratch));
  MapDocument Found = readDocument(
      Merged, IsPage, Name.What != GraphName::Kind::Unknown, Scratch);
  LineTable Lines(Merged.text());
  FileMaps Result;
  std::vector<Fault> Markers = Merged.faults();
  for (RawMap &Map : Found.Maps) {
    Map.Incomplete |= !Markers.empty();
    if (auto What = identify(Map, Name, IsPage ? Text : "", Memory))
      Result.Maps.push_back(
          RecordBuilder(Map, Lines, Memory).build(*What, AssumeReverse));
  }
  if (Result.Maps.empty()) {
    Result.Instead = IsPage ? "an HTML page with no include graph"
                     : Found.Maps.empty()
                         ? describeOtherFile(Text)
                         : "an image map of something other than includes";
    return Result;
  }
  MapRecord &First = Result.Maps.front();
  for (const Fault &F : Markers)
    First.Defects.push_back(toDefect(F, Lines));
  uint32_t LastLine = 0;
  for (StringRef Slice : Found.Stray) {
    Span Where = Lines.spanOf(Slice);
    if (!First.StrayLines)
      First.StrayText = Where;
    First.StrayLines += std::exchange(LastLine, Where.Line) != Where.Line;
  }
  return Result;
}

} // namespace inclint::maps
