// Decides whether conditions can hold together, with a tableau: conjuncts are
// assumed one by one, and a disjunction tries each side in turn. What is
// assumed about one macro is checked as a range of values with holes.

#include "Basic/Condition.h"
#include "Basic/Text.h"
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
  explicit Tableau(function_ref<bool(StringRef)> MayChange)
      : MayChange(MayChange) {}

  bool solve(SmallVector<Literal, 16> Pending, SmallVector<Literal, 8> Choices);
  bool gaveUp() const { return Steps > MostSteps; }

private:
  static constexpr unsigned MostSteps = 2000;

  bool assume(Literal Atom);
  bool hasValue(StringRef Macro) const;
  bool mentionsChangingMacro(StringRef Text) const;

  function_ref<bool(StringRef)> MayChange;
  SmallVector<Literal, 16> Assumed;
  unsigned Steps = 0;
};

bool Tableau::mentionsChangingMacro(StringRef Text) const {
  while (!(Text = Text.drop_until(isIdentifierChar)).empty()) {
    StringRef Word = Text.take_while(isIdentifierChar);
    if (MayChange(Word))
      return true;
    Text = Text.drop_front(Word.size());
  }
  return false;
}

/// Whether some value of \p Macro fits all that is assumed about it.
bool Tableau::hasValue(StringRef Macro) const {
  // Formulas hold only small constants, so the bounds cannot overflow.
  int64_t Low = std::numeric_limits<int64_t>::min() / 2, High = -Low;
  SmallVector<int64_t, 4> Holes;
  bool Seen[2][2] = {};
  for (auto [F, Holds] : Assumed) {
    if (F->Text != Macro)
      continue;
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
  Assumed.push_back(Atom);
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
  auto [F, Holds] = Choices.pop_back_val();
  size_t Mark = Assumed.size();
  if (solve({{F->Right, Holds}}, Choices))
    return true;
  Assumed.resize(Mark);
  return solve({{F->Left, Holds}}, std::move(Choices));
}

} // namespace

Truth isPossible(ArrayRef<const Condition *> All,
                 function_ref<bool(StringRef)> MayChange) {
  constexpr size_t MostTests = 2000;
  SmallVector<Literal, 16> Pending;
  for (const Condition *C : All)
    for (; C; C = C->Outer) {
      if (Pending.size() == MostTests)
        return Truth::Unknown;
      Pending.push_back({C->Test, true});
    }
  Tableau Solver(MayChange);
  if (Solver.solve(std::move(Pending), {}))
    return Truth::True;
  return Solver.gaveUp() ? Truth::Unknown : Truth::False;
}

} // namespace inclint
