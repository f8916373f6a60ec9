#include "Preprocess/Integer.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Lex/Token.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

using K = TokenKind;

/// Removes at most \p Most digits from \p Text, and returns their value.
uint64_t takeDigits(StringRef &Text, unsigned Radix, size_t Most = SIZE_MAX) {
  uint64_t Value = 0;
  for (; Most && !Text.empty(); --Most, Text = Text.drop_front()) {
    if (unsigned Digit = llvm::hexDigitValue(Text[0]); Digit < Radix)
      Value = Value * Radix + Digit;
    else if (Text[0] != '\'')
      break;
  }
  return Value;
}

std::optional<Integer> valueOfNumber(StringRef Text) {
  unsigned Radix = 10;
  if (Text.size() > 1 && Text[0] == '0') {
    char Mark = llvm::toLower(Text[1]);
    Radix = Mark == 'x' ? 16 : Mark == 'b' ? 2 : 8;
    Text = Text.drop_front(Radix == 8 ? 1 : 2);
  }
  uint64_t Bits = takeDigits(Text, Radix);
  if (!Text.consume_back("i64"))
    Text.consume_back_insensitive("wb");
  bool Unsigned = Bits >> 63;
  for (char C : Text) {
    C = llvm::toLower(C);
    if (C != 'u' && C != 'l' && C != 'z')
      return std::nullopt;
    Unsigned |= C == 'u';
  }
  return Integer{Bits, Unsigned};
}

uint64_t takeEscape(StringRef &Text) {
  char First = Text[0];
  if (llvm::isDigit(First))
    return takeDigits(Text, 8, 3);
  Text = Text.drop_front();
  if (First == 'x' || First == 'u' || First == 'U')
    return takeDigits(Text, 16);
  size_t Known = StringRef("abefnrtv").find(First);
  return static_cast<unsigned char>(
      Known == StringRef::npos ? First : "\a\b\x1B\f\n\r\t\v"[Known]);
}

std::optional<Integer> valueOfCharacter(StringRef Text) {
  auto [Prefix, Rest] = Text.drop_back().split('\'');
  uint64_t Bits = 0;
  unsigned Count = 0;
  for (; !Rest.empty(); ++Count) {
    if (Rest.size() > 1 && Rest.consume_front("\\")) {
      Bits = Bits << 8 | takeEscape(Rest);
    } else if (!Prefix.empty()) {
      Bits = takeCodePoint(Rest).value_or(0);
    } else {
      Bits = Bits << 8 | Rest.bytes_begin()[0];
      Rest = Rest.drop_front();
    }
  }
  if (Count == 0)
    return std::nullopt;
  if (Prefix.empty() && Count == 1 && (Bits & 0x80))
    Bits |= ~uint64_t(0xFF);
  return Integer{Bits, Prefix == "u" || Prefix == "U"};
}

} // namespace

std::optional<Integer> valueOf(const Token &Literal) {
  return Literal.is(K::Number) ? valueOfNumber(Literal.Text)
                               : valueOfCharacter(Literal.Text);
}

Integer applyUnary(TokenKind Operator, Integer Operand) {
  if (Operator == K::Not)
    return {Operand.Bits == 0};
  if (Operator != K::Plus)
    Operand.Bits = Operator == K::Minus ? -Operand.Bits : ~Operand.Bits;
  return Operand;
}

std::optional<Integer> applyBinary(TokenKind Operator, Integer Left,
                                   Integer Right) {
  uint64_t A = Left.Bits, B = Right.Bits;
  bool Unsigned = Left.Unsigned || Right.Unsigned;
  bool Less = Unsigned ? A < B : Left.asSigned() < Right.asSigned();
  llvm::APInt Wide(64, A), By(64, B);
  if (B == 0 && (Operator == K::Slash || Operator == K::Percent))
    return std::nullopt;
  switch (Operator) {
  case K::Star:
    return Integer{A * B, Unsigned};
  case K::Slash:
    return Integer{Unsigned ? A / B : Wide.sdiv(By).getZExtValue(), Unsigned};
  case K::Percent:
    return Integer{Unsigned ? A % B : Wide.srem(By).getZExtValue(), Unsigned};
  case K::Plus:
    return Integer{A + B, Unsigned};
  case K::Minus:
    return Integer{A - B, Unsigned};
  case K::ShiftLeft:
    return Integer{Wide.shl(By).getZExtValue(), Left.Unsigned};
  case K::ShiftRight:
    return Integer{Left.Unsigned ? A >> By.getLimitedValue(63)
                                 : Wide.ashr(By).getZExtValue(),
                   Left.Unsigned};
  case K::Less:
    return Integer{Less};
  case K::Greater:
    return Integer{!Less && A != B};
  case K::LessEqual:
    return Integer{Less || A == B};
  case K::GreaterEqual:
    return Integer{!Less};
  case K::Equal:
    return Integer{A == B};
  case K::NotEqual:
    return Integer{A != B};
  case K::BitAnd:
    return Integer{A & B, Unsigned};
  case K::BitXor:
    return Integer{A ^ B, Unsigned};
  case K::BitOr:
    return Integer{A | B, Unsigned};
  default:
    return Right; // The comma.
  }
}

} // namespace inclint
