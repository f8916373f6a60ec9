// One fault must give one finding. So a damaged entry takes no part in the
// search for overlaps, and each entry whose id is lost accounts for one node
// that seems to be missing.

#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Graph/MapRecord.h"
#include "Maps/Document.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"

namespace inclint::maps {
namespace {

using Role = MapEntry::Kind;

std::string idOf(uint32_t Number, Role Ids) {
  std::string Digits = std::to_string(Number);
  if (Ids == Role::Node)
    return quote("node" + Digits);
  StringRef Padded = "Node000000";
  return quote(Padded.drop_back(std::min<size_t>(Digits.size(), 6)).str() +
               Digits);
}

/// Goes by what most entries show, so that one bad entry cannot change it.
MapDialect findDialect(const RawMap &Map) {
  size_t Plain = 0, Numbered = 0, Ids = 0, Unlinked = 0, Blank = 0;
  uint32_t Highest = 0;
  bool Rooted = false, BlankUnlinked = false;
  for (const MapEntry &E : Map.Entries) {
    Plain += E.What == Role::Node;
    Numbered += E.What == Role::NumberedNode || E.What == Role::Edge;
    Ids += !E.IdText.empty();
    Blank += E.BlankTitle;
    Highest = std::max(Highest, E.Number);
    if (E.isLinked() || !E.isSound())
      continue;
    ++Unlinked;
    BlankUnlinked |= E.BlankTitle;
    Rooted |= E.Number == 1 || (E.IdText.empty() && E.Bounds->Top < 20 &&
                                &E == &Map.Entries.front());
  }
  MapDialect D;
  if (Ids && Ids * 3 >= Map.Entries.size())
    D.Ids = Numbered > Plain ? Role::NumberedNode : Role::Node;
  bool LacksOnlyRoot = Blank && Highest <= Map.Entries.size() + 1 &&
                       !Map.Entries.empty() && D.hasIds();
  D.AllNodes = Map.Written == RawMap::Form::Element &&
               (D.Ids == Role::NumberedNode || Rooted || BlankUnlinked ||
                Unlinked > 2 || LacksOnlyRoot);
  return D;
}

void checkAgainstDialect(RawMap &Map, const MapDialect &D) {
  // A browser saves every entry without the slash.
  size_t Closed = llvm::count_if(Map.Entries, [](auto &E) { return E.Closed; });
  bool NeedsSlash =
      Map.Written == RawMap::Form::Element && Closed * 2 >= Map.Entries.size();
  for (MapEntry &E : Map.Entries) {
    if (E.Dropped)
      continue;
    if (NeedsSlash && !E.Closed)
      E.fail(E.Text, "broken XML: the entry ends in '>'; expected '/>'");
    if (D.hasIds() && E.IdText.empty())
      E.fail(E.Text, "entry has no 'id' attribute");
    bool Fits =
        E.What == Role::Edge ? D.Ids == Role::NumberedNode : E.What == D.Ids;
    if (E.What != Role::Unknown && !Fits) {
      E.fail(E.IdText,
             "bad id " + quote(E.Id) + "; the other entries have another form");
      E.What = Role::Unknown;
      E.Number = 0;
    }
    if (!D.AllNodes && !E.isLinked() && D.mayBeNode(E))
      E.fail(E.Text, "entry has no 'href' attribute");
  }
}

bool sameBox(const MapEntry &A, const MapEntry &B) {
  return A.Bounds && B.Bounds && A.Bounds->Left == B.Bounds->Left &&
         A.Bounds->Top == B.Bounds->Top;
}

/// The sides of a conflict repeat each other; the first to show a node counts.
void dropContestedRepeats(RawMap &Map) {
  llvm::StringSet<> Seen;
  for (bool Contested : {false, true})
    for (MapEntry &E : Map.Entries) {
      if (E.Contested != Contested || E.Damage || E.What == Role::Edge)
        continue;
      bool NewId = E.Id.empty() || Seen.insert(E.Id).second;
      bool NewPage = !E.isLinked() || Seen.insert(E.Target.Page).second;
      E.Dropped |= Contested && !(NewId && NewPage);
    }
}

using NodeIndex = llvm::DenseMap<uint32_t, MapEntry *>;

/// Indexes the nodes by number. A long edge may repeat its id; a node may not.
NodeIndex checkRepeats(RawMap &Map) {
  NodeIndex Nodes(Map.Entries.size());
  for (MapEntry &E : Map.Entries) {
    if (!E.isNode() || E.Dropped)
      continue;
    auto [Slot, IsNew] = Nodes.try_emplace(E.Number, &E);
    MapEntry &First = *Slot->second;
    if (IsNew)
      continue;
    if (First.Garbled) {
      // What was made out of it may be the start of a longer id.
      First.Number = 0;
      Slot->second = &E;
      continue;
    }
    E.fail(E.IdText, "id " + quote(E.Id) + " is repeated", First.IdText,
           "first used here");
    // A copy of a line stands for no other node. Otherwise either of the two
    // may be the one that lost its id.
    if (sameBox(E, First))
      E.Dropped = true;
    else if (First.Number != 1 || &First != &Map.Entries.front())
      First.Number = 0;
    E.Number = 0;
  }
  return Nodes;
}

/// Blames the box that overlaps the most others, or else the later one.
void checkOverlaps(RawMap &Map, const MapDialect &D) {
  // These bound the work on a map whose boxes are all in one place.
  constexpr size_t MostTried = 1024, MostKept = 8;
  SmallVector<MapEntry *, 128> Boxes;
  for (MapEntry &E : Map.Entries)
    if (E.isSound() && !E.Contested && D.mayBeNode(E))
      Boxes.push_back(&E);
  assert(llvm::all_of(
             Boxes, [](const MapEntry *E) { return E->Bounds.has_value(); }) &&
         "a sound entry has a box");
  llvm::sort(Boxes, [](const MapEntry *A, const MapEntry *B) {
    return std::tie(A->Bounds->Left, A) < std::tie(B->Bounds->Left, B);
  });
  llvm::DenseMap<MapEntry *, SmallVector<MapEntry *, 2>> Hits;
  auto Record = [&](MapEntry *A, MapEntry *B) {
    if (auto &List = Hits[A]; List.size() < MostKept)
      List.push_back(B);
  };
  for (size_t I = 0; I < Boxes.size(); ++I) {
    const MapBox &A = *Boxes[I]->Bounds;
    for (size_t J = I + 1; J < Boxes.size() && J - I < MostTried; ++J) {
      const MapBox &B = *Boxes[J]->Bounds;
      if (B.Left >= A.Right)
        break;
      if (B.Top < A.Bottom && A.Top < B.Bottom) {
        Record(Boxes[I], Boxes[J]);
        Record(Boxes[J], Boxes[I]);
      }
    }
  }
  SmallVector<std::pair<size_t, MapEntry *>, 4> Suspects;
  for (auto &[E, Others] : Hits)
    Suspects.emplace_back(Others.size(), E);
  llvm::sort(Suspects);
  for (auto &Suspect : llvm::reverse(Suspects)) {
    MapEntry &E = *Suspect.second;
    for (const MapEntry *Other : Hits[&E])
      if (!Other->Damage) {
        E.fail(E.CoordsText,
               "box overlaps that of " +
                   (Other->Id.empty() ? "another entry" : quote(Other->Id)),
               Other->CoordsText, "the other box is here");
        E.Bounds.reset();
      }
  }
}

/// A run of node numbers that have no entry, and the entry that shows it.
struct MissingNodes {
  uint32_t First, Count;
  MapEntry *ShownBy;
};

std::vector<MissingNodes> findGaps(const NodeIndex &Nodes) {
  SmallVector<std::pair<uint32_t, MapEntry *>, 128> Sorted;
  for (const auto &[Number, E] : Nodes)
    Sorted.emplace_back(Number, E);
  llvm::sort(Sorted);
  std::vector<MissingNodes> Gaps;
  uint32_t Next = 1;
  for (auto [Number, E] : Sorted) {
    if (Number != Next)
      Gaps.push_back({Next, Number - Next, E});
    Next = Number + 1;
  }
  // A lone number above the rest is a bad id, which also left a gap below.
  for (size_t Strays = 0; !Gaps.empty() && Sorted.size() > 1;
       ++Strays, Gaps.pop_back(), Sorted.pop_back()) {
    MapEntry &Top = *Gaps.back().ShownBy;
    bool Far = Gaps.back().Count > Sorted.size();
    if (&Top != Sorted.back().second || (Gaps.size() <= Strays + 1 && !Far))
      break;
    Top.fail(Top.IdText, "bad id " + quote(Top.Id) +
                             "; nodes are numbered from 1 without gaps");
    Top.Number = 0;
  }
  return Gaps;
}

std::vector<MissingNodes> findDanglingEdges(RawMap &Map,
                                            const NodeIndex &Nodes) {
  std::vector<MissingNodes> Losses;
  llvm::DenseSet<uint32_t> Seen;
  if (!Nodes.count(1)) {
    Losses.push_back({1, 1, &Map.Entries.front()});
    Seen.insert(1);
  }
  for (MapEntry &E : Map.Entries)
    if (E.What == Role::Edge && E.isSound())
      for (uint32_t End : {E.Number, E.Head})
        if (!Nodes.count(End) && Seen.insert(End).second)
          Losses.push_back({End, 1, &E});
  return Losses;
}

/// Lets each entry whose id is lost stand for the nearest missing node.
void excuseLosses(const RawMap &Map, const MapDialect &D,
                  std::vector<MissingNodes> &Losses) {
  // Far more than any map with damage worth telling apart.
  constexpr size_t MostCompared = 256;
  size_t Spent = 0;
  for (const MapEntry &E : Map.Entries) {
    if (E.Number || !D.mayBeNode(E) || (E.Dropped && !E.Garbled) ||
        (E.isSound() && E.isNode()))
      continue;
    auto Distance = [&](const MissingNodes &L) {
      return L.First == 1 && &E == &Map.Entries.front()
                 ? 0
                 : 1 + std::abs(L.ShownBy - &E);
    };
    MissingNodes *Nearest = nullptr;
    for (size_t I = Spent; I < std::min(Losses.size(), Spent + MostCompared);
         ++I)
      if (!Nearest || Distance(Losses[I]) < Distance(*Nearest))
        Nearest = &Losses[I];
    if (!Nearest)
      break;
    ++Nearest->First;
    if (--Nearest->Count == 0)
      std::swap(*Nearest, Losses[Spent++]);
  }
  Losses.erase(Losses.begin(), Losses.begin() + Spent);
}

void checkLosses(RawMap &Map, const MapDialect &D, const NodeIndex &Nodes) {
  bool Contiguous = D.Ids == Role::Node;
  std::vector<MissingNodes> Losses =
      Contiguous ? findGaps(Nodes) : findDanglingEdges(Map, Nodes);
  excuseLosses(Map, D, Losses);
  for (const MissingNodes &L : Losses) {
    std::string Id = idOf(L.First, D.Ids);
    if (L.First == 1)
      Map.Faults.push_back({Map.Start, "the map has no root entry " + Id});
    else if (!Contiguous)
      L.ShownBy->fail(L.ShownBy->IdText, "edge to the missing node " + Id);
    else
      Map.Faults.push_back(
          {L.ShownBy->IdText,
           "gap in the numbering: " +
               (L.Count == 1
                    ? Id + " is missing"
                    : Id + " to " + idOf(L.First + L.Count - 1, D.Ids) +
                          " are missing")});
  }
}

} // namespace

MapDialect validate(RawMap &Map) {
  MapDialect D = findDialect(Map);
  checkAgainstDialect(Map, D);
  if (llvm::any_of(Map.Entries,
                   [](const MapEntry &E) { return E.Contested; })) {
    dropContestedRepeats(Map);
    Map.Incomplete = true;
  }
  NodeIndex Nodes = checkRepeats(Map);
  if (D.AllNodes && D.hasIds() && !Map.Incomplete)
    checkLosses(Map, D, Nodes);
  checkOverlaps(Map, D);
  return D;
}

} // namespace inclint::maps
