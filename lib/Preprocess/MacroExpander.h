#ifndef INCLINT_PREPROCESS_MACROEXPANDER_H
#define INCLINT_PREPROCESS_MACROEXPANDER_H

#include "Basic/LLVM.h"
#include "Lex/Token.h"
#include "Preprocess/MacroTable.h"
#include "Preprocess/Program.h"
#include "Preprocess/Symbols.h"
#include <deque>

namespace inclint {

/// Expands the macros in one directive at a time.
class MacroExpander {
public:
  using Tokens = SmallVectorImpl<Token>;

  /// Gives the token that a built-in macro stands for. For one that takes
  /// arguments, they are passed unexpanded.
  using BuiltinHandler =
      function_ref<Token(uint32_t Symbol, ArrayRef<Token> Arguments)>;

  MacroExpander(MacroTable &Macros, SymbolTable &Symbols)
      : Macros(Macros), Symbols(Symbols) {}

  /// Appends the expansion of \p Line to \p Out, replacing each `defined` test
  /// by its value. The tokens last until the next call. Returns false after a
  /// limit is passed.
  bool expandLine(ArrayRef<Token> Line, BuiltinHandler Handler, Tokens &Out,
                  bool IsTooLong = false);

  /// If set, gives the definition of an identifier in place of the table.
  /// \p InArgument says that the result may yet be pasted.
  function_ref<const Instruction *(const Token &, bool InArgument)> Find;

  /// If set, says whether only the macros in an argument of a call matter, and
  /// not its result. It is then expanded, and stands for nothing in the body.
  function_ref<bool(const Token &Macro, uint32_t Place)> Drops;

  /// Expands \p Input on its own. For a BuiltinHandler to call.
  void expandArgument(ArrayRef<Token> Input, Tokens &Out);

  /// A token whose text lasts until the next line.
  Token makeToken(TokenKind Kind, StringRef Text) {
    return {save(Scratch, Text), NoSymbol, Kind};
  }

  /// Which limit the last line passed.
  StringRef error() const { return Error; }
  /// How many tokens the last line moved.
  size_t work() const { return Work; }

private:
  using Buffer = SmallVector<Token, 0>;

  /// The arguments of a call, end to end with their commas.
  struct Arguments {
    ArrayRef<Token> All;
    SmallVector<uint32_t, 8> Starts{0};
    /// Holds All, if that was not in one piece.
    Buffer Joined;
    /// Each is expanded once, however often the body names it.
    SmallVector<Buffer *, 8> Expanded;
    bool LeftPlacemarker = false;
    ArrayRef<Token> operator[](uint32_t I) const {
      return I + 1 < Starts.size()
                 ? All.slice(Starts[I], Starts[I + 1] - 1 - Starts[I])
                 : ArrayRef<Token>();
    }
  };

  /// Tokens that are still to scan. Those of a Macro are in its Body.
  struct Context {
    const Token *Next, *End;
    uint32_t Macro;
    Buffer *Body;
  };

  Buffer &borrow();
  void giveBack(Buffer *Lent);
  bool isActive(const Token &T) const {
    return T.Symbol < Active.size() && Active[T.Symbol];
  }
  void rescan(ArrayRef<Token> Input, Tokens &Out);
  void push(ArrayRef<Token> Input, uint32_t Macro, Buffer *Body);
  void pop();
  const Token *peek();
  bool take(Token &T);
  bool collect(uint32_t MostArguments, Arguments &Given);
  bool call(const Token &Name, const TokenList &Macro);
  Token testDefined();
  void substitute(const TokenList &Macro, ArrayRef<Token> Body,
                  Arguments &Given, Tokens &Out);
  size_t operand(const TokenList &Macro, ArrayRef<Token> Rest, Arguments &Given,
                 bool IsPasted, Tokens &Out);
  void dropArguments(const Token &Name, Arguments &Given);
  ArrayRef<Token> expanded(Arguments &Given, uint32_t Place);
  Token stringify(ArrayRef<Token> Input);
  void paste(Tokens &Out, size_t Right);
  void spend(size_t Count);

  MacroTable &Macros;
  SymbolTable &Symbols;

  Arena Scratch;
  BuiltinHandler Builtins;
  /// The innermost is last. Those below Floor belong to an outer scan.
  std::vector<Context> Pending;
  size_t Floor = 0;
  std::deque<Buffer> Buffers;
  std::vector<Buffer *> Spare;
  /// By symbol: whether the macro is being expanded.
  std::vector<char> Active;
  /// The arguments being expanded, and how many of them will be dropped.
  unsigned Depth = 0, Dropping = 0;
  size_t Work = 0;
  std::string Error;
};

} // namespace inclint

#endif // INCLINT_PREPROCESS_MACROEXPANDER_H
