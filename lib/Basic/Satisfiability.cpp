// Decides whether conditions can hold together, with a tableau: conjuncts are
// assumed one by one, and a disjunction tries each side in turn. What is
// assumed about one macro is checked as a range of values with holes.

#include "Basic/Condition.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "llvm/ADT/DenseMap.h"
#include <limits>

namespace inclint {
namespace {

using Kind = Formula::Kind;

struct Literal {
  const Formula *F;
  bool Holds;
};

class Tableau {
public:
  Tableau(function_ref<bool(StringRef)> MayChange, size_t Tests)
      : MayChange(MayChange), MostSteps(4000 + 32 * Tests) {}

  bool solve(SmallVector<Literal, 16> Pending, SmallVector<Literal, 8> Choices);
  bool gaveUp() const { return Steps > MostSteps; }

private:
  static constexpr size_t MostChoices = 200;

  bool assume(Literal Atom);
  bool hasValue(StringRef Macro) const;
  bool mentionsChangingMacro(StringRef Text) const;

  function_ref<bool(StringRef)> MayChange;
  /// What is assumed of each macro, and the macros in the order of assuming.
  llvm::SmallDenseMap<StringRef, SmallVector<Literal, 2>, 8> Assumed;
  SmallVector<StringRef, 16> Trail;
  size_t Steps = 0, MostSteps, Depth = 0;
};

bool Tableau::mentionsChangingMacro(StringRef Text) const {
  bool Mentions = false;
  forEachWord(Text,
              [&](StringRef Word) { Mentions = Mentions || MayChange(Word); });
  return Mentions;
}

/// Whether some value of \p Macro fits all that is assumed about it.
bool Tableau::hasValue(StringRef Macro) const {
  // Formulas hold only small constants, so the bounds cannot overflow.
  int64_t Low = std::numeric_limits<int64_t>::min() / 2, High = -Low;
  SmallVector<int64_t, 4> Holes;
  bool Seen[2][2] = {};
  for (auto [F, Holds] : Assumed.find(Macro)->second) {
    int64_t Value = F->Value;
    if (F->What == Kind::Defined || F->What == Kind::Opaque) {
      Seen[F->What == Kind::Opaque][Holds] = true;
    } else if (F->What == Kind::Equal && !Holds) {
      Holes.push_back(Value);
    } else {
      bool Below = (F->What == Kind::Less) == Holds,
           Exact = F->What == Kind::Equal;
      int64_t Strict = Holds && !Exact;
      if (Below || Exact)
        High = std::min(High, Value - Strict);
      if (!Below || Exact)
        Low = std::max(Low, Value + Strict);
    }
  }
  if ((Seen[0][0] && Seen[0][1]) || (Seen[1][0] && Seen[1][1]))
    return false;
  if (Seen[0][0]) { // An undefined macro counts as 0.
    Low = std::max<int64_t>(Low, 0);
    High = std::min<int64_t>(High, 0);
  }
  while (Low <= High && llvm::is_contained(Holes, Low))
    ++Low;
  return Low <= High;
}

bool Tableau::assume(Literal Atom) {
  auto &Known = Assumed[Atom.F->Text];
  Steps += Known.size() / 4;
  for (auto [F, Holds] : Known)
    if (Holds == Atom.Holds && F->What == Atom.F->What &&
        F->Value == Atom.F->Value)
      return true;
  Known.push_back(Atom);
  Trail.push_back(Atom.F->Text);
  return hasValue(Atom.F->Text) || mentionsChangingMacro(Atom.F->Text);
}

bool Tableau::solve(SmallVector<Literal, 16> Pending,
                    SmallVector<Literal, 8> Choices) {
  while (!Pending.empty()) {
    if (++Steps > MostSteps)
      return false;
    auto [F, Holds] = Pending.pop_back_val();
    if (F->What == Kind::Not)
      Pending.push_back({F->Left, !Holds});
    else if (F->What == (Holds ? Kind::And : Kind::Or))
      Pending.append({{F->Left, Holds}, {F->Right, Holds}});
    else if (F->What == Kind::And || F->What == Kind::Or)
      Choices.push_back({F, Holds});
    else if (!assume({F, Holds}))
      return false;
  }
  if (Choices.empty())
    return true;
  if (Depth == MostChoices) {
    Steps = MostSteps + 1;
    return false;
  }
  auto [F, Holds] = Choices.pop_back_val();
  size_t Mark = Trail.size();
  ++Depth;
  for (const Formula *Side : {F->Right, F->Left}) {
    if (solve({{Side, Holds}}, Choices))
      return true;
    while (Trail.size() > Mark)
      Assumed[Trail.pop_back_val()].pop_back();
  }
  --Depth;
  return false;
}

} // namespace

Truth isPossible(ArrayRef<const Condition *> All,
                 function_ref<bool(StringRef)> MayChange) {
  // Each `#elif` adds a link. The far ones tell two branches of a long group
  // apart; for one branch alone, they could only show that it is dead code.
  size_t Most = All.size() == 1 ? 128 : SIZE_MAX;
  SmallVector<Literal, 16> Pending;
  for (const Condition *C : All)
    for (; C && Pending.size() < Most; C = C->Outer)
      Pending.push_back({C->Test, true});
  if (Pending.empty())
    return Truth::True;
  Tableau Solver(MayChange, Pending.size());
  if (Solver.solve(std::move(Pending), {}))
    return Truth::True;
  return Solver.gaveUp() ? Truth::Unknown : Truth::False;
}

} // namespace inclint
