#ifndef INCLINT_PREPROCESS_SYMBOLS_H
#define INCLINT_PREPROCESS_SYMBOLS_H

#include "Basic/LLVM.h"
#include "Lex/Token.h"
#include "llvm/ADT/StringMap.h"
#include <array>
#include <atomic>
#include <mutex>

namespace inclint {

/// The names that the preprocessor knows by number.
enum KnownSymbol : uint32_t {
  NoSymbol,
  SymDefined,
  SymTrue,
  SymCplusplus,
  SymStdcVersion,
  SymVaArgs,
  SymVaOpt,
  // The built-in macros.
  SymLine,
  SymFile,
  SymCounter,
  SymIncludeLevel,
  SymHasInclude,
  SymHasIncludeNext,
  /// The first of compilerTests().
  SymFirstTest,
};

/// The `__has_feature` family: tests that only the compiler can answer.
ArrayRef<StringRef> compilerTests();

/// Numbers identifiers and header names, so that a macro is found by indexing.
/// The numbers depend on the threads' timing, and must not decide any order.
class SymbolTable {
public:
  SymbolTable();

  /// An identifier token for \p Text, with a copy of it that lasts.
  Token intern(StringRef Text);

  /// A number that no name has.
  uint32_t unnamed() { return Count++; }

  /// Sets the Symbol of each identifier.
  void number(MutableArrayRef<Token> Tokens);

private:
  struct alignas(128) Shard {
    std::mutex Changing;
    llvm::StringMap<uint32_t, llvm::BumpPtrAllocator> Numbers;
  };

  std::array<Shard, 32> Shards;
  std::atomic<uint32_t> Count{0};
};

} // namespace inclint

#endif // INCLINT_PREPROCESS_SYMBOLS_H
