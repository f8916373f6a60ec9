// Runs directives. It knows nothing of files: it stops at each include, and its
// caller finds the header and runs that in turn.

#ifndef INCLINT_PREPROCESS_PREPROCESSOR_H
#define INCLINT_PREPROCESS_PREPROCESSOR_H

#include "Basic/LLVM.h"
#include "Lex/Token.h"
#include "Preprocess/MacroExpander.h"
#include "Preprocess/MacroTable.h"
#include "Preprocess/Symbols.h"

namespace inclint {

/// A header's name once macros are expanded.
struct HeaderName {
  StringRef Text;
  uint32_t Symbol = NoSymbol;
  bool Angled = false;

  /// False if the directive gives no name.
  explicit operator bool() const { return Symbol != NoSymbol; }
};

class Preprocessor {
public:
  /// What only the caller can say, about the file being run.
  struct Surroundings {
    StringRef Path;
    unsigned IncludeLevel = 0;
    function_ref<bool(const HeaderName &, bool Next)> HasInclude;
    /// The value of a test such as `__has_builtin(x)`.
    function_ref<int64_t(StringRef Test)> Ask;
    /// The size of the file that `#embed` would find.
    function_ref<std::optional<uint64_t>(const HeaderName &)> EmbedSize;
  };

  /// Why run() returned.
  struct Stop {
    enum class Reason : uint8_t { End, Include, Module, Once, Failure };
    Reason Why = Reason::End;
    const Instruction *At = nullptr;
    /// Of the header, or of the module as the line has it.
    HeaderName Name;
  };

  /// The programs that it runs must outlive it.
  explicit Preprocessor(SymbolTable &Symbols)
      : Symbols(Symbols), Expander(Macros, Symbols) {}

  /// Starts a translation unit. Bit I of \p Tests is set if the compiler has
  /// compilerTests()[I].
  void reset(uint32_t Tests, bool IsClang);

  /// Runs \p Rest up to its next stop, and leaves in it what comes after.
  Stop run(ArrayRef<Instruction> &Rest, const Surroundings &Given);

  MacroTable Macros;
  /// The work done in this unit.
  uint64_t Steps = 0;
  /// Set when a line rests on more of the unit than its macros, as
  /// `__COUNTER__` does; for the caller to clear.
  bool UsedHistory = false;

  /// The conditions that could not be evaluated, for the caller to take away.
  SmallVector<const Instruction *, 2> Faulty;

  /// Which limit a Failure passed.
  StringRef error() const { return Error; }

private:
  bool holds(const Instruction &Branch);
  bool expand(const Instruction &Line);
  Token builtin(uint32_t Symbol, ArrayRef<Token> Arguments,
                const Instruction &Line);
  HeaderName nameHeader(ArrayRef<Token> Tokens);
  int hasEmbed(ArrayRef<Token> Arguments);
  std::optional<Stop> runModuleLine(const Instruction &Line);
  bool hasBooleans();
  bool evaluateIf(const Instruction &Branch);

  SymbolTable &Symbols;

  /// Of the run() in hand.
  Surroundings Around;
  MacroExpander Expander;
  SmallVector<Token, 64> Expanded;
  /// The last value of an `#if`, which stands while the macros it used do.
  struct Memo {
    MutableArrayRef<MacroTable::Access> Uses;
    uint32_t Count = 0, Work = 0;
    bool Known = false, Holds = false;
  };
  llvm::DenseMap<const Instruction *, Memo> Memos;
  Arena MemoUses;
  /// Whether the line in hand rests on more than macros.
  bool UsedBuiltin = false;
  std::string Error;
  uint64_t Counter = 0;
  bool IsClang = false;
};

} // namespace inclint

#endif // INCLINT_PREPROCESS_PREPROCESSOR_H
