// Whether text does anything in a program that names nothing of it.
//
// Unlike the reader of declarations, this takes nothing on trust. It reads
// tokens whose macros are expanded, accepts the few forms that are inert until
// they are named, and calls all else an effect.

#ifndef INCLINT_NAMES_EFFECTS_H
#define INCLINT_NAMES_EFFECTS_H

#include "Basic/LLVM.h"
#include "Lex/Token.h"

namespace inclint {

/// From the least to the most that it asks of an edit.
enum class Effect : uint8_t {
  None,
  // These keep a header from leaving.
  Assertion, ///< It is there only to stop a wrong build.
  Warning,   ///< It switches a warning off or on for the text after it.
  Undefinition,
  Module,
  Definition, ///< A function or an object that the linker sees.
  Assembly,
  TooComplex, ///< Reading it would pass a limit on work.
  // These also keep their order among themselves.
  Initialiser, ///< An object that code may have to make.
  Attribute,
  NotUnderstood,
  // These also change how later text is compiled.
  Overload, ///< An operator or a specialisation that any code may use.
  UsingDirective,
  Pragma,
  Keyword,
};

inline bool mayRunCode(Effect E) { return E >= Effect::Initialiser; }
inline bool setsState(Effect E) { return E >= Effect::Pragma; }

/// What the declarations around some text say of a name in it.
enum class Meaning : uint8_t {
  Unknown,
  TrivialType, ///< Making and destroying one runs no code.
  OtherType,
  Constant, ///< Also a function that is `constexpr`.
  Function,
  Variable,
};

struct EffectContext {
  function_ref<Meaning(StringRef Name)> MeaningOf;
  /// The languages that the text may be compiled as.
  bool MayBeC = true, MayBeCxx = true;
};

/// The first effect of the declarations in \p Code, which has no pragmas.
Effect findEffect(ArrayRef<Token> Code, const EffectContext &Context);

/// Takes each `_Pragma(...)` out of \p Code. Returns how they bear on the
/// text after it, or on the linker.
Effect takePragmas(SmallVectorImpl<Token> &Code);

/// Leaves only the braces of what is surely a function's body. \p IsMacro tells
/// the name of a function from a macro that may open a class or a namespace.
void dropFunctionBodies(SmallVectorImpl<Token> &Code,
                        function_ref<bool(const Token &)> IsMacro);

} // namespace inclint

#endif // INCLINT_NAMES_EFFECTS_H
