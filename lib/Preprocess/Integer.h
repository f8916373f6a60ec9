// The arithmetic of `#if`: 64 bits, signed unless an operand is not.

#ifndef INCLINT_PREPROCESS_INTEGER_H
#define INCLINT_PREPROCESS_INTEGER_H

#include "Basic/LLVM.h"
#include "Lex/Token.h"

namespace inclint {

struct Integer {
  uint64_t Bits = 0;
  bool Unsigned = false;

  int64_t asSigned() const { return static_cast<int64_t>(Bits); }
};

/// The value of a Number or Character token; nothing if it is not an integer.
std::optional<Integer> valueOf(const Token &Literal);

Integer applyUnary(TokenKind Operator, Integer Operand);

/// Nothing on division by zero.
std::optional<Integer> applyBinary(TokenKind Operator, Integer Left,
                                   Integer Right);

} // namespace inclint

#endif // INCLINT_PREPROCESS_INTEGER_H
