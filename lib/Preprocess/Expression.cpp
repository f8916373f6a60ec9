// Precedence climbing over values that may be unknown. Division by zero is one
// more unknown, so `0 && 1 / 0` needs no rule of its own.

#include "Preprocess/Expression.h"
#include "Basic/Condition.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Lex/Token.h"
#include "Preprocess/Integer.h"

namespace inclint {
namespace {

using K = TokenKind;
using FK = Formula::Kind;

struct Value {
  std::optional<Integer> Known;
  /// Of an unknown value: the formula, if it is a truth value; else the macro,
  /// if it is just one.
  const Formula *Test = nullptr;
  const Token *Macro = nullptr;
  /// The tokens that it came from.
  const Token *Begin = nullptr, *End = nullptr;
};

Value known(uint64_t Bits) { return {Integer{Bits}}; }

constexpr int Ternary = 2;

int precedenceOf(TokenKind Kind) {
  switch (Kind) {
  case K::Star:
  case K::Slash:
  case K::Percent:
    return 12;
  case K::Plus:
  case K::Minus:
    return 11;
  case K::ShiftLeft:
  case K::ShiftRight:
    return 10;
  case K::Less:
  case K::Greater:
  case K::LessEqual:
  case K::GreaterEqual:
    return 9;
  case K::Equal:
  case K::NotEqual:
    return 8;
  case K::BitAnd:
    return 7;
  case K::BitXor:
    return 6;
  case K::BitOr:
    return 5;
  case K::And:
    return 4;
  case K::Or:
    return 3;
  case K::Question:
    return Ternary;
  case K::Comma:
    return 1;
  default:
    return 0;
  }
}

/// The operator that a C++ keyword such as `and` spells.
TokenKind alternativeOf(StringRef Word) {
  static constexpr std::pair<llvm::StringLiteral, TokenKind> Words[] = {
      {"and", K::And},         {"or", K::Or},         {"not", K::Not},
      {"not_eq", K::NotEqual}, {"bitand", K::BitAnd}, {"bitor", K::BitOr},
      {"xor", K::BitXor},      {"compl", K::Tilde}};
  if (Word[0] >= 'a')
    for (auto [Spelling, Kind] : Words)
      if (Word == Spelling)
        return Kind;
  return K::Identifier;
}

/// The text of \p Tokens, spaced the same however they were written, and
/// without parentheses around all of it.
std::string canonicalText(ArrayRef<Token> Tokens) {
  auto IsWrapped = [&] {
    size_t Open = 0, Closed = 0;
    for (const Token &T : Tokens)
      Closed += (Open += T.is(K::LeftParen) - T.is(K::RightParen)) == 0;
    return Tokens.size() > 2 && Tokens[0].is(K::LeftParen) && Closed == 1 &&
           Open == 0;
  };
  for (unsigned Left = limits::ExpressionDepth; Left && IsWrapped(); --Left)
    Tokens = Tokens.drop_front().drop_back();
  std::string Text;
  bool AfterOperand = false, InHeaderName = false;
  for (const Token &T : Tokens) {
    InHeaderName = startsWith(T.Text, "__has_include") ||
                   (InHeaderName && !T.is(K::RightParen));
    bool IsWord = T.Kind <= K::String,
         IsBinary = AfterOperand && !InHeaderName && precedenceOf(T.Kind);
    Text += (IsWord && AfterOperand && T.SpaceBefore) ||
                    (IsBinary && !T.is(K::Comma))
                ? " "
                : "";
    Text += T.Text;
    Text += IsBinary ? " " : "";
    AfterOperand = IsWord || T.is(K::RightParen);
  }
  return Text;
}

class Evaluator {
public:
  Evaluator(ArrayRef<Token> Tokens, const Unknowns *Symbols)
      : Next(Tokens.begin()), End(Tokens.end()), Symbols(Symbols) {}

  Verdict run();

private:
  TokenKind peek() const {
    if (Next == End || Failed)
      return K::End;
    return Next->is(K::Identifier) ? alternativeOf(Next->Text) : Next->Kind;
  }
  bool accept(TokenKind Kind) { return peek() == Kind && ++Next; }
  void expect(TokenKind Kind) { Failed |= !accept(Kind); }
  bool descend();

  Value parseBinary(int Lowest);
  Value parseTernary(const Value &Test);
  Value parseUnary();
  Value parsePrimary();
  Value parseIdentifier();
  Value parseDefined();

  Value logical(bool IsAnd, const Value &Left, const Value &Right);
  Value compare(TokenKind Operator, const Value &Left, const Value &Right);
  const Formula *testOf(const Value &V);
  const Formula *atom(FK What, StringRef Text, int64_t Constant = 0);
  const Formula *combine(FK What, const Formula *Left,
                         const Formula *Right = nullptr);

  const Token *Next, *End;
  const Unknowns *Symbols;
  unsigned Depth = 0;
  bool Failed = false, TooDeep = false;
};

const Formula *Evaluator::atom(FK What, StringRef Text, int64_t Constant) {
  return create(Symbols->Memory,
                Formula{What, save(Symbols->Memory, Text), Constant});
}

const Formula *Evaluator::combine(FK What, const Formula *Left,
                                  const Formula *Right) {
  return Symbols ? create(Symbols->Memory, Formula{What, "", 0, Left, Right})
                 : nullptr;
}

/// The formula for an unknown value being other than 0.
const Formula *Evaluator::testOf(const Value &V) {
  if (V.Test || !Symbols)
    return V.Test;
  if (V.Macro)
    return combine(FK::Not, atom(FK::Equal, V.Macro->Text));
  return atom(FK::Opaque, canonicalText({V.Begin, V.End}));
}

Value Evaluator::logical(bool IsAnd, const Value &Left, const Value &Right) {
  for (const Value *Side : {&Left, &Right})
    if (Side->Known && (Side->Known->Bits != 0) != IsAnd)
      return known(!IsAnd);
  if (Left.Known && Right.Known)
    return known(IsAnd);
  if (Left.Known || Right.Known)
    return {std::nullopt, testOf(Left.Known ? Right : Left)};
  return {std::nullopt,
          combine(IsAnd ? FK::And : FK::Or, testOf(Left), testOf(Right))};
}

/// Gives a comparison a formula that its opposite is the negation of.
Value Evaluator::compare(TokenKind Operator, const Value &Left,
                         const Value &Right) {
  constexpr int64_t Largest = int64_t(1) << 60;
  constexpr ptrdiff_t LongestOperand = 64;
  if (!Symbols || Failed || Operator < K::Less || Operator > K::NotEqual ||
      Left.End - Left.Begin > LongestOperand)
    return {};
  bool Swapped = Left.Known.has_value();
  const Value &Unknown = Swapped ? Right : Left,
              &Other = Swapped ? Left : Right;
  FK What = FK::Equal;
  if (Operator < K::Equal)
    What = (Operator == K::Less || Operator == K::GreaterEqual) != Swapped
               ? FK::Less
               : FK::Greater;
  const Formula *Test = nullptr;
  if (Unknown.Macro && Other.Known && Other.Known->asSigned() <= Largest &&
      Other.Known->asSigned() >= -Largest) {
    Test = atom(What, Unknown.Macro->Text, Other.Known->asSigned());
  } else {
    auto TextOf = [](const Value &V) {
      std::string Text = canonicalText({V.Begin, V.End});
      return V.Begin->is(K::LeftParen) && V.End[-1].is(K::RightParen)
                 ? "(" + Text + ")"
                 : Text;
    };
    Test = atom(FK::Opaque, TextOf(Unknown) +
                                (What == FK::Equal  ? " == "
                                 : What == FK::Less ? " < "
                                                    : " > ") +
                                TextOf(Other));
  }
  bool Negated = Operator == K::LessEqual || Operator == K::GreaterEqual ||
                 Operator == K::NotEqual;
  return {std::nullopt, Negated ? combine(FK::Not, Test) : Test};
}

Value Evaluator::parseDefined() {
  bool Parenthesised = accept(K::LeftParen);
  expect(K::Identifier);
  if (Failed)
    return {};
  StringRef Name = Next[-1].Text;
  if (Parenthesised)
    expect(K::RightParen);
  Truth Defined = Symbols->Lookup(Name).Defined;
  if (Defined != Truth::Unknown)
    return known(Defined == Truth::True);
  return {std::nullopt, atom(FK::Defined, Name)};
}

Value Evaluator::parseIdentifier() {
  const Token &Name = Next[-1];
  if (!Symbols)
    return known(0);
  if (Name.Text == "defined")
    return parseDefined();
  if (Name.Text == "true" || Name.Text == "false")
    return known(Name.Text == "true");
  if (accept(K::LeftParen)) {
    for (size_t Open = 1; Open && Next != End; ++Next)
      Open += Next->is(K::LeftParen) - Next->is(K::RightParen);
    return {};
  }
  std::optional<Integer> Known = Symbols->Lookup(Name.Text).Value;
  return {Known, nullptr, Known ? nullptr : &Name};
}

Value Evaluator::parsePrimary() {
  if (accept(K::Identifier))
    return parseIdentifier();
  if (accept(K::Number) || accept(K::Character))
    return {valueOf(Next[-1])};
  expect(K::LeftParen);
  Value Inner = Failed ? Value() : parseBinary(1);
  expect(K::RightParen);
  return Inner;
}

bool Evaluator::descend() {
  if (++Depth > limits::ExpressionDepth)
    Failed = TooDeep = true;
  return !Failed;
}

Value Evaluator::parseUnary() {
  if (!descend())
    return {};
  const Token *Begin = Next;
  TokenKind Operator = peek();
  Value Result;
  if (Operator == K::Not || Operator == K::Tilde || Operator == K::Minus ||
      Operator == K::Plus) {
    ++Next;
    Value Operand = parseUnary();
    if (Operand.Known)
      Result.Known = applyUnary(Operator, *Operand.Known);
    else if (Operator == K::Not)
      Result.Test = combine(FK::Not, testOf(Operand));
  } else {
    Result = parsePrimary();
  }
  --Depth;
  Result.Begin = Begin;
  Result.End = Next;
  return Result;
}

Value Evaluator::parseTernary(const Value &Test) {
  if (!descend())
    return {};
  Value Then = parseBinary(1);
  expect(K::Colon);
  Value Else = parseBinary(Ternary);
  --Depth;
  if (!Test.Known)
    return {};
  Value Chosen = Test.Known->Bits ? Then : Else;
  if (Then.Known && Else.Known)
    Chosen.Known->Unsigned = Then.Known->Unsigned || Else.Known->Unsigned;
  return Chosen;
}

Value Evaluator::parseBinary(int Lowest) {
  const Token *Begin = Next;
  Value Left = parseUnary();
  for (TokenKind Operator; precedenceOf(Operator = peek()) >= Lowest;) {
    ++Next;
    if (Operator == K::Question) {
      Left = parseTernary(Left);
    } else {
      Value Right = parseBinary(precedenceOf(Operator) + 1);
      if (Operator == K::And || Operator == K::Or)
        Left = logical(Operator == K::And, Left, Right);
      else if (Left.Known && Right.Known)
        Left = {applyBinary(Operator, *Left.Known, *Right.Known)};
      else
        Left = compare(Operator, Left, Right);
    }
    Left.Begin = Begin;
    Left.End = Next;
  }
  return Left;
}

Verdict Evaluator::run() {
  // Formulas are walked by recursion, so a longer one is kept as text.
  constexpr ptrdiff_t LongestFormula = 2048;
  Value Whole{std::nullopt, nullptr, nullptr, Next, End};
  Value Result = parseBinary(1);
  if (Failed || Next != End ||
      (!Result.Known && End - Whole.Begin > LongestFormula))
    Result = Whole;
  if (Result.Known)
    return {Result.Known->Bits ? Truth::True : Truth::False};
  return {Truth::Unknown, testOf(Result), TooDeep};
}

} // namespace

Verdict evaluate(ArrayRef<Token> Tokens, const Unknowns *Symbols) {
  return Evaluator(Tokens, Symbols).run();
}

std::string describeTooDeep() {
  return "expression is nested deeper than the limit of " +
         std::to_string(limits::ExpressionDepth);
}

} // namespace inclint
