#include "Basic/Condition.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

using Kind = Formula::Kind;

std::string comparison(const Formula &F, StringRef Operator) {
  return (F.Text + " " + Operator + " " + Twine(F.Value)).str();
}

/// Prints \p F, or its negation, as an operand of \p Context.
std::string print(const Formula &F, bool Negated, Kind Context) {
  switch (F.What) {
  case Kind::Defined:
    return ((Negated ? "!defined(" : "defined(") + F.Text + ")").str();
  case Kind::Equal:
    if (F.Value == 0)
      return ((Negated ? "" : "!") + F.Text).str();
    return comparison(F, Negated ? "!=" : "==");
  case Kind::Less:
    return comparison(F, Negated ? ">=" : "<");
  case Kind::Greater:
    return comparison(F, Negated ? "<=" : ">");
  case Kind::Opaque:
    return Negated ? ("!(" + F.Text + ")").str() : F.Text.str();
  case Kind::Not:
    return print(*F.Left, !Negated, Context);
  case Kind::And:
  case Kind::Or:
    break;
  }
  std::string Text = print(*F.Left, false, F.What) +
                     (F.What == Kind::And ? " && " : " || ") +
                     print(*F.Right, false, F.What);
  if (Negated)
    return "!(" + Text + ")";
  return Context == F.What || Context == Kind::Opaque ? Text : "(" + Text + ")";
}

} // namespace

bool isWithin(const Condition *Inner, const Condition *Outer) {
  // Each `#elif` adds a link, so nothing else bounds the length of a chain.
  for (unsigned Left = 2 * limits::ConditionDepth;
       Left && Outer && Inner && Inner != Outer; --Left)
    Inner = Inner->Outer;
  return !Outer || Inner == Outer;
}

std::string describe(ArrayRef<const Condition *> All) {
  constexpr size_t MostTerms = 12, LongestTerm = 400;
  SmallVector<const Formula *, 8> Tests;
  for (const Condition *C : All) {
    size_t First = Tests.size();
    for (; C && Tests.size() <= 4 * MostTerms; C = C->Outer)
      Tests.push_back(C->Test);
    std::reverse(Tests.begin() + First, Tests.end());
  }
  std::vector<std::string> Terms;
  for (const Formula *Test : Tests) {
    std::string Term =
        print(*Test, false, Tests.size() > 1 ? Kind::And : Kind::Opaque);
    if (Term.size() > LongestTerm)
      Term = Term.substr(0, LongestTerm) + "...";
    if (!llvm::is_contained(Terms, Term))
      Terms.push_back(std::move(Term));
  }
  if (Terms.size() > MostTerms) {
    Terms.resize(MostTerms);
    Terms.emplace_back("...");
  }
  return llvm::join(Terms, " && ");
}

} // namespace inclint
