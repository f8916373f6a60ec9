// What must hold for an include to be active, when that is not known.

#ifndef INCLINT_BASIC_CONDITION_H
#define INCLINT_BASIC_CONDITION_H

#include "Basic/LLVM.h"

namespace inclint {

/// A boolean expression over macros, free of constants.
struct Formula {
  enum class Kind : uint8_t {
    Defined, ///< `defined(Text)`
    Equal,   ///< `Text == Value`
    Less,    ///< `Text < Value`
    Greater, ///< `Text > Value`
    Opaque,  ///< Text is any other expression.
    Not,
    And,
    Or,
  };
  Kind What = Kind::Opaque;
  StringRef Text;
  int64_t Value = 0;
  const Formula *Left = nullptr, *Right = nullptr;
};

/// A chain of tests that all hold. Includes in one branch of an `#if` share one
/// object, and a null pointer means "always".
struct Condition {
  const Condition *Outer;
  const Formula *Test;
};

/// Whether \p Inner is the branch \p Outer or one nested in it.
bool isWithin(const Condition *Inner, const Condition *Outer);

/// The conjunction of \p All in the syntax of `#if`; empty if it always holds.
std::string describe(ArrayRef<const Condition *> All);

enum class Truth : uint8_t { False, True, Unknown };

/// Whether one setting of the macros satisfies \p All; Unknown if deciding
/// takes too long. Tests of a macro for which \p MayChange holds constrain
/// nothing.
Truth isPossible(ArrayRef<const Condition *> All,
                 function_ref<bool(StringRef Macro)> MayChange);

/// Whether conditions in two files are not known to exclude each other.
inline bool canHoldTogether(const Condition *A, const Condition *B) {
  return !A || !B ||
         isPossible({A, B}, [](StringRef) { return false; }) != Truth::False;
}

} // namespace inclint

#endif // INCLINT_BASIC_CONDITION_H
