#include "Preprocess/BranchConditions.h"
#include "Basic/Condition.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Lex/Scanner.h"
#include "Lex/Token.h"
#include "Parse/DirectiveList.h"
#include "Parse/Parser.h"
#include "Preprocess/Expression.h"
#include "Preprocess/Integer.h"
#include "Preprocess/PreprocessorFlags.h"

namespace inclint {

using DK = DirectiveKind;

MacroState BranchConditions::lookup(StringRef Name) const {
  for (const PreprocessorFlags::Macro &Macro : llvm::reverse(Given)) {
    if (Macro.name() != Name)
      continue;
    if (File.Facts.mayChange(Name))
      return {};
    if (!Macro.Defines)
      return {Truth::False, Integer{}};
    SmallVector<Token, 4> Tokens;
    StringRef Value = Macro.value().trim("() ");
    bool Negative = Value.consume_front("-");
    tokenize(Value, 2, Tokens);
    std::optional<Integer> Number =
        Tokens.size() == 1 && Tokens[0].is(TokenKind::Number)
            ? valueOf(Tokens[0])
            : std::nullopt;
    return {Truth::True, Number && Negative
                             ? applyUnary(TokenKind::Minus, *Number)
                             : Number};
  }
  return {};
}

Verdict BranchConditions::test(uint32_t Directive) {
  DirectiveList &List = File.Directives;
  DK Kind = List[Directive].Kind;
  if (Kind == DK::Else)
    return {Truth::True};
  SmallVector<Token, 32> Tokens;
  bool Fits = true;
  if (Kind == DK::If || Kind == DK::Elif) {
    Fits = tokenize(List.bodyOf(Directive), limits::MacroTokens, Tokens);
  } else {
    tokenize(Kind == DK::Ifdef || Kind == DK::Elifdef ? "defined" : "!defined",
             2, Tokens);
    tokenize(List.macroOf(Directive), 1, Tokens);
    Tokens.back().SpaceBefore = true;
  }
  auto Lookup = [this](StringRef Name) { return lookup(Name); };
  Unknowns Symbols{Lookup, Memory};
  Verdict Result =
      evaluate(Fits ? ArrayRef<Token>(Tokens) : ArrayRef<Token>(), &Symbols);
  if (Result.TooDeep || !Fits)
    Errors.push_back({"", List.locateName(Directive),
                      Fits ? describeTooDeep()
                           : "expression is longer than the limit of " +
                                 std::to_string(limits::MacroTokens) +
                                 " tokens"});
  return Result;
}

BranchConditions::Outcomes BranchConditions::judge(const Branch &B,
                                                   State Reached) {
  Outcomes Result{Reached, Reached};
  Result.Taken.InGuard |= B.IsGuard;
  if (Reached.Never || B.IsGuard)
    return Result;
  Verdict Test = test(B.Open);
  Result.Taken.Never = Test.Holds == Truth::False;
  Result.Passed.Never = Test.Holds == Truth::True;
  if (Test.Holds == Truth::Unknown) {
    Result.Taken.When = create(Memory, Condition{Reached.When, Test.When});
    Result.Passed.When =
        create(Memory, Condition{Reached.When,
                                 create(Memory, Formula{Formula::Kind::Not, "",
                                                        0, Test.When})});
  }
  return Result;
}

BranchConditions::State BranchConditions::of(uint32_t Index) {
  if (Index == NoBranch)
    return {};
  Known.resize(File.Branches.size());
  // A branch depends on the one before it in its group, else on the outer one.
  SmallVector<uint32_t, 8> Pending;
  for (uint32_t I = Index; I != NoBranch && !Known[I];) {
    Pending.push_back(I);
    const Branch &B = File.Branches[I];
    I = B.Previous != NoBranch ? B.Previous : B.Outer;
  }
  for (uint32_t I : llvm::reverse(Pending)) {
    const Branch &B = File.Branches[I];
    State Reached;
    if (B.Previous != NoBranch)
      Reached = Known[B.Previous]->Passed;
    else if (B.Outer != NoBranch)
      Reached = Known[B.Outer]->Taken;
    Known[I] = judge(B, Reached);
  }
  return Known[Index]->Taken;
}

} // namespace inclint
