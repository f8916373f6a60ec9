//   #include "cart.h"
//                          <- `<stdio.h>` may start a block here
//   #include <cstddef>
//                          <- `<cstring>` joins this one here
//   #include <vector>
//
// At each place the line can join the includes above it or below it, or stand
// apart. Each way gets a Cost. If the file is as clang-format would have it,
// staying so counts most; then come the blocks that the file has, and last the
// habits of the project.

#include "Spelling/Slots.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/SourceLine.h"
#include "Config/FormatStyle.h"
#include "Spelling/Habits.h"
#include <array>
#include <cstdlib>

namespace inclint {
namespace {

using LineKind = SourceLine::Kind;
using Blocks = FormatStyle::Blocks;

/// An include, old or new.
struct Header {
  StringRef Name;
  HeaderKind Kind = HeaderKind::Project;
  FormatStyle::Category Category;
};

/// Lower is better, and the first member counts most.
struct Cost {
  bool IsUnstable = false, IsAboveLead = false, IsInRegion = false,
       SplitsBlock = false;
  /// 0 in a block with its like, 1 with a kind that it usually adjoins, 2 by
  /// itself, and 3 with any other.
  int Mismatch = 2;
  bool IsWithLead = false;
  /// Less than zero by the directories that it shares with a neighbour.
  int Remoteness = 0;
  /// How many lines of its block, and of the file, are on the wrong side of it.
  int InBlock = 0, InFile = 0;
  size_t FromEnd = 0;

  auto tie() const {
    return std::tie(IsUnstable, IsAboveLead, IsInRegion, SplitsBlock, Mismatch,
                    IsWithLead, Remoteness, InBlock, InFile, FromEnd);
  }
};

class SlotRanker {
public:
  SlotRanker(const IncludeLayout &File, StringRef Name, HeaderKind Kind,
             bool IsOwnHeader);

  void tryPlace(size_t Above, StringRef Directive);

  std::vector<std::pair<Cost, Slot>> Found;

private:
  /// The formatter's order, as one more collation.
  static constexpr unsigned ByStyle = CollationCount;
  static constexpr size_t NoLine = ~size_t(0);
  using Key = std::pair<int, std::string>;

  bool isInclude(size_t I) const {
    return I < Lines.size() && !Lines[I].Name.empty();
  }
  bool isBlank(size_t I) const {
    return I >= Lines.size() || Lines[I].is(LineKind::Blank);
  }
  void categorise();
  void rankKinds();
  void chooseCollation();
  Key keyOf(const Header &H, unsigned By) const;
  bool adjoin(HeaderKind A, HeaderKind B) const;
  int blockOf(HeaderKind Kind) const;
  size_t formatterNeighbour(size_t From, int Step, bool &IsApart) const;
  bool mayFollow(const Header &A, const Header &B, bool IsApart) const;
  bool isStable(size_t Above, bool BlankAbove, bool BlankBelow);
  void weighBlock(size_t Above, size_t Begin, size_t End, Cost &C) const;
  void add(size_t Above, StringRef Directive, bool BlankAbove, bool BlankBelow);

  const IncludeLayout &File;
  ArrayRef<SourceLine> Lines;
  const FormatStyle &Style;
  /// By line.
  std::vector<Header> Headers;
  std::vector<Key> Keys;
  Header New;
  const bool IsOwnHeader;
  /// Its category, unless it is the main header.
  FormatStyle::Category Ordinary;
  bool MayBeMain;
  /// The formatter may take it for the main header down to this line.
  size_t MainEnd = 0;
  std::array<int, HeaderKindCount> KindRanks = {};
  unsigned Collation = 0;
  bool IsFormatted = false;
};

SlotRanker::SlotRanker(const IncludeLayout &File, StringRef Name,
                       HeaderKind Kind, bool IsOwnHeader)
    : File(File), Lines(File.Lines), Style(File.Style), Headers(Lines.size()),
      Keys(Lines.size()), New{Name, Kind}, IsOwnHeader(IsOwnHeader),
      Ordinary(Style.categoryOf(Name)),
      MayBeMain(Style.Sorts && Ordinary.Block > 0 &&
                Style.isMainHeader(Name, File.Path)) {
  categorise();
  rankKinds();
  chooseCollation();
}

/// The main header is the first that looks like one in the first block.
void SlotRanker::categorise() {
  bool InFirstBlock = true;
  IsFormatted = Style.Sorts;
  MainEnd = Lines.size();
  for (size_t I = 0, Last = NoLine; I < Lines.size(); ++I) {
    if (!isInclude(I))
      continue;
    Header &H = Headers[I] = {Lines[I].Name, File.Kinds[I]};
    if (!Style.Sorts || Lines[I].IsUnformatted)
      continue;
    H.Category = Style.categoryOf(H.Name);
    bool IsApart = false;
    size_t Above = formatterNeighbour(I - 1, -1, IsApart);
    if (InFirstBlock && Last != Above) {
      InFirstBlock = false;
      MainEnd = Last + 1;
    }
    if (InFirstBlock && H.Category.Block > 0 &&
        Style.isMainHeader(H.Name, File.Path)) {
      H.Category = {};
      InFirstBlock = false;
      MainEnd = I;
    }
    IsFormatted &= Above == NoLine || mayFollow(Headers[Above], H, IsApart);
    Last = I;
  }
}

/// Orders the kinds as the project does, or else as the formatter would.
void SlotRanker::rankKinds() {
  constexpr StringRef Examples[] = {"<stdio.h>", "<vector>", "<a/b.h>",
                                    "\"a.h\""};
  auto Default = [&](unsigned K) {
    return std::pair(Style.Sorts ? Style.categoryOf(Examples[K]).Order : 0, K);
  };
  for (unsigned K = 0; K < HeaderKindCount; ++K) {
    KindRanks[K] = K;
    for (unsigned Other = 0; Other < HeaderKindCount; ++Other)
      if (int Votes = File.Usual.Precedes[Other][K];
          Votes ? Votes > 0 : Default(Other) < Default(K))
        KindRanks[K] += HeaderKindCount;
  }
}

/// The one that the file comes closest to, and of those the project.
void SlotRanker::chooseCollation() {
  auto Fit = [&](unsigned By) {
    size_t Swaps = 0;
    for (size_t I = File.Leading; I < Lines.size(); ++I)
      if (isInclude(I)) {
        Keys[I] = keyOf(Headers[I], By);
        Swaps += I > File.Leading && isInclude(I - 1) && Keys[I] < Keys[I - 1];
      }
    return std::pair(Swaps, By == ByStyle ? 0 : File.Usual.Swaps[By] + 1);
  };
  Collation = Style.Sorts ? ByStyle : 0;
  if (!IsFormatted) {
    auto Best = Fit(Collation);
    for (unsigned By = 0; By < CollationCount; ++By)
      if (auto This = Fit(By); This < Best) {
        Best = This;
        Collation = By;
      }
  }
  for (size_t I = 0; I < Lines.size(); ++I)
    if (isInclude(I))
      Keys[I] = keyOf(Headers[I], Collation);
}

SlotRanker::Key SlotRanker::keyOf(const Header &H, unsigned By) const {
  if (By == ByStyle)
    return {H.Category.Order,
            collationKey(H.Name, Style.IgnoresCase ? CaseIgnored : 0)};
  return {By & KindsMixed ? 0 : KindRanks[unsigned(H.Kind)],
          collationKey(H.Name, By)};
}

bool SlotRanker::adjoin(HeaderKind A, HeaderKind B) const {
  int Votes = File.Usual.Adjoins[unsigned(A)][unsigned(B)];
  return A == B || Votes > 0 || (!Votes && std::max(A, B) == HeaderKind::Cxx);
}

/// The rank of the block that \p Kind would start.
int SlotRanker::blockOf(HeaderKind Kind) const {
  int Block = KindRanks[unsigned(Kind)];
  for (unsigned Other = 0; Other < HeaderKindCount; ++Other)
    if (adjoin(Kind, HeaderKind(Other)))
      Block = std::min(Block, KindRanks[Other]);
  return Block;
}

/// The next include that the formatter sorts in one block, starting with the
/// line \p From. Sets \p IsApart if it passes a blank line.
size_t SlotRanker::formatterNeighbour(size_t From, int Step,
                                      bool &IsApart) const {
  for (; From < Lines.size() && isBlank(From); From += Step)
    IsApart = true;
  return isInclude(From) && !Lines[From].IsUnformatted &&
                 (!IsApart || Style.Grouping != Blocks::Preserve)
             ? From
             : NoLine;
}

bool SlotRanker::mayFollow(const Header &A, const Header &B,
                           bool IsApart) const {
  return keyOf(A, ByStyle) <= keyOf(B, ByStyle) &&
         IsApart == (Style.Grouping == Blocks::Regroup &&
                     A.Category.Block != B.Category.Block);
}

bool SlotRanker::isStable(size_t Above, bool BlankAbove, bool BlankBelow) {
  size_t Upper = formatterNeighbour(Above - 1, -1, BlankAbove),
         Lower = formatterNeighbour(Above, 1, BlankBelow);
  return (Upper == NoLine || mayFollow(Headers[Upper], New, BlankAbove)) &&
         (Lower == NoLine || mayFollow(New, Headers[Lower], BlankBelow));
}

/// Weighs the new line among the includes [\p Begin, \p End).
void SlotRanker::weighBlock(size_t Above, size_t Begin, size_t End,
                            Cost &C) const {
  C.Mismatch = 3;
  C.IsWithLead = Begin < File.Leading || IsOwnHeader;
  Key Own = keyOf(New, Collation);
  for (size_t I = std::max(Begin, File.Leading); I < End && !IsOwnHeader; ++I) {
    const Header &H = Headers[I];
    bool IsLike = H.Kind == New.Kind;
    C.Mismatch = std::min(C.Mismatch, IsLike && H.Name[0] == New.Name[0] ? 0
                                      : adjoin(H.Kind, New.Kind)         ? 1
                                                                         : 3);
    if (New.Kind > HeaderKind::Cxx)
      C.Remoteness =
          std::min(C.Remoteness, -int(sharedDirectories(H.Name, New.Name)));
    C.InBlock += (I < Above) != (Keys[I] <= Own);
  }
  // In a block that is not sorted, no place is right.
  C.InBlock = IsFormatted ? 0 : C.InBlock;
}

void SlotRanker::add(size_t Above, StringRef Directive, bool BlankAbove,
                     bool BlankBelow) {
  New.Category =
      MayBeMain && Above <= MainEnd ? FormatStyle::Category() : Ordinary;
  size_t Begin = Above, End = Above;
  while (!BlankAbove && isInclude(Begin - 1))
    --Begin;
  while (!BlankBelow && isInclude(End))
    ++End;

  Cost C;
  C.IsUnstable = IsFormatted && !(Above && Lines[Above - 1].IsUnformatted) &&
                 !isStable(Above, BlankAbove, BlankBelow);
  C.IsAboveLead = Above < File.Leading;
  C.IsInRegion = Above && Lines[Above - 1].InRegion;
  C.SplitsBlock =
      (BlankAbove || BlankBelow) && isInclude(Above - 1) && isInclude(Above);
  if (Begin != End)
    weighBlock(Above, Begin, End, C);
  Key Own = keyOf(New, Collation);
  for (size_t I = File.Leading; I < Lines.size(); ++I)
    if (isInclude(I))
      C.InFile += (I < Above) !=
                  (!IsOwnHeader &&
                   std::tie(KindRanks[unsigned(Headers[I].Kind)], Keys[I]) <=
                       std::tie(KindRanks[unsigned(New.Kind)], Own));
  // A new block starts right after another, not after an `#if` that follows.
  C.FromEnd = Begin == End ? Above : Lines.size() - Above;

  bool Regroups = IsFormatted && Style.Grouping != Blocks::Preserve;
  int64_t Block = Begin < Above ? LineRank::WithUpper
                  : End > Above ? LineRank::WithLower
                  : !Regroups   ? (IsOwnHeader ? -1 : blockOf(New.Kind))
                  : Style.Grouping == Blocks::Regroup ? New.Category.Block
                                                      : 0;
  Found.emplace_back(C, Slot{Above,
                             ((BlankAbove ? "\n" : "") + Directive + New.Name +
                              (BlankBelow ? "\n\n" : ""))
                                 .str(),
                             {Block, Own.first, std::move(Own.second)},
                             !C.IsUnstable});
}

void SlotRanker::tryPlace(size_t Above, StringRef Directive) {
  auto Is = [&](size_t I, auto... Kinds) {
    return I < Lines.size() && Lines[I].is(Kinds...);
  };
  size_t Upper = Above - 1;
  // A comment stays on top of its line, but for the file's banner.
  if (Is(Upper, LineKind::Comment) && !isBlank(Above) &&
      (Upper || Lines[Upper].Text.contains("NOLINTNEXTLINE")))
    return;
  if (isInclude(Upper) || isInclude(Above) || Is(Upper, LineKind::Include))
    add(Above, Directive, false, false);
  if (isInclude(Upper) && isInclude(Above))
    add(Above, Directive, true, false);

  // A new block goes right below what is before it, and not under a heading.
  size_t Before = Upper;
  while (Before < Lines.size() && isBlank(Before))
    --Before;
  bool FollowsBlock =
      Is(Before, LineKind::Include, LineKind::Endif, LineKind::Closer);
  if (FollowsBlock ? Before != Upper
                   : Is(Upper, LineKind::Heading) ||
                         (isBlank(Above) && Above < Lines.size() &&
                          Above + 1 < Lines.size()))
    return;
  add(Above, Directive,
      !isBlank(Upper) &&
          !Is(Upper, LineKind::If, LineKind::Else, LineKind::Opener),
      !isBlank(Above) && !Is(Above, LineKind::Else, LineKind::Closer) &&
          !(FollowsBlock && Is(Above, LineKind::Endif)));
}

} // namespace

std::vector<Slot> rankSlots(const IncludeLayout &File, ArrayRef<size_t> Places,
                            size_t Model, StringRef Name, HeaderKind Kind,
                            bool IsOwnHeader) {
  std::string Directive = "#include ";
  if (Model < File.Lines.size() && !File.Lines[Model].Name.empty()) {
    const SourceLine &Line = File.Lines[Model];
    StringRef Start =
        Line.Text.take_front(Line.Name.begin() - Line.Text.begin());
    if (Start.trim(" \t#") == "include")
      Directive = Start.str();
  }
  SlotRanker Ranker(File, Name, Kind, IsOwnHeader);
  for (size_t Above : Places)
    Ranker.tryPlace(Above, Directive);
  llvm::stable_sort(Ranker.Found, [](const auto &A, const auto &B) {
    return A.first.tie() < B.first.tie();
  });
  std::vector<Slot> Slots;
  Slots.reserve(Ranker.Found.size());
  for (auto &Entry : Ranker.Found)
    Slots.push_back(std::move(Entry.second));
  return Slots;
}

} // namespace inclint
