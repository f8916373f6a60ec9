// Evaluates `#if` expressions, exactly or with unknowns.

#ifndef INCLINT_PREPROCESS_EXPRESSION_H
#define INCLINT_PREPROCESS_EXPRESSION_H

#include "Basic/Condition.h"
#include "Basic/LLVM.h"
#include "Lex/Token.h"
#include "Preprocess/Integer.h"

namespace inclint {

/// What tree mode knows of a macro.
struct MacroState {
  Truth Defined = Truth::Unknown;
  std::optional<Integer> Value;
};

/// How to treat the identifiers of an expression that was not expanded.
struct Unknowns {
  function_ref<MacroState(StringRef)> Lookup;
  /// Where formulas go.
  Arena &Memory;
};

struct Verdict {
  Truth Holds = Truth::Unknown;
  /// With Unknowns, what an Unknown verdict depends on.
  const Formula *When = nullptr;
  bool TooDeep = false;
};

/// Evaluates \p Tokens. Without \p Symbols they are fully expanded, identifiers
/// count as 0, and the verdict is Unknown only for an error.
Verdict evaluate(ArrayRef<Token> Tokens, const Unknowns *Symbols = nullptr);

/// The message for a verdict that is TooDeep.
std::string describeTooDeep();

/// The value of `__has_embed`: 0 if there is no file or a parameter is unknown,
/// 2 if nothing would be embedded, else 1. \p Parameters follow the file's
/// name, with macros expanded, and \p Size is the file's.
int valueOfHasEmbed(ArrayRef<Token> Parameters, std::optional<uint64_t> Size);

} // namespace inclint

#endif // INCLINT_PREPROCESS_EXPRESSION_H
