// Myers's greedy algorithm, keeping each round so that the way can be traced
// back.

#include "Basic/LineDiff.h"
#include "Basic/LLVM.h"
#include "Basic/SourceText.h"

namespace inclint {

std::string withLineEnds(StringRef Text, bool CRLF) {
  std::string Result;
  for (size_t At = 0; At < Text.size(); ++At)
    if (Text[At] == '\n' && CRLF)
      Result += "\r\n";
    else if (Text.substr(At, 2) != "\r\n")
      Result += Text[At];
  return Result;
}

std::vector<StringRef> splitLines(StringRef Text) {
  std::vector<StringRef> Lines;
  for (; !Text.empty(); Text = Text.drop_front(Lines.back().size()))
    Lines.push_back(Text.take_front(Text.split('\n').first.size() + 1));
  return Lines;
}

std::vector<StringRef> splitBareLines(StringRef Text) {
  std::vector<StringRef> All;
  for (LineTable Lines(Text); Lines.lineStart(All.size() + 1) < Text.size();)
    All.push_back(Lines.line(All.size() + 1));
  return All;
}

std::vector<LineChange> diffLines(ArrayRef<StringRef> Old,
                                  ArrayRef<StringRef> New) {
  constexpr size_t MostEdits = 2000;
  // Rounds[D][I] is how far into Old one gets with I removals and D - I
  // insertions.
  std::vector<std::vector<size_t>> Rounds;
  auto CameByInsertion = [&](size_t D, size_t I) {
    return I == 0 || (I != D && Rounds[D - 1][I - 1] < Rounds[D - 1][I]);
  };
  auto AfterEdit = [&](size_t D, size_t I) {
    return CameByInsertion(D, I) ? Rounds[D - 1][I] : Rounds[D - 1][I - 1] + 1;
  };
  std::optional<size_t> Removals;
  for (size_t D = 0; D <= MostEdits && !Removals; ++D) {
    Rounds.emplace_back();
    for (size_t I = 0; I <= D && !Removals; ++I) {
      size_t X = D ? AfterEdit(D, I) : 0, Y = X + D - 2 * I;
      for (; X < Old.size() && Y < New.size() && Old[X] == New[Y]; ++Y)
        ++X;
      Rounds[D].push_back(X);
      if (X == Old.size() && Y == New.size())
        Removals = I;
    }
  }
  if (!Removals) {
    size_t Head = Rounds[0][0], Tail = 0;
    while (Head + Tail < std::min(Old.size(), New.size()) &&
           Old[Old.size() - Tail - 1] == New[New.size() - Tail - 1])
      ++Tail;
    return {{Head, Old.size() - Tail, Head, New.size() - Tail}};
  }

  std::vector<LineChange> Changes;
  for (size_t D = Rounds.size() - 1, I = *Removals; D; --D) {
    size_t Inserted = CameByInsertion(D, I), X = AfterEdit(D, I),
           Y = X + D - 2 * I;
    if (Changes.empty() || Changes.back().OldBegin != X)
      Changes.push_back({X, X, Y, Y});
    Changes.back().OldBegin -= 1 - Inserted;
    Changes.back().NewBegin -= Inserted;
    I -= 1 - Inserted;
  }
  std::reverse(Changes.begin(), Changes.end());
  return Changes;
}

} // namespace inclint
