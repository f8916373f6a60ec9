// A file's directives in the form that the preprocessor runs. It is made once
// and shared by all translation units and threads.

#ifndef INCLINT_PREPROCESS_PROGRAM_H
#define INCLINT_PREPROCESS_PROGRAM_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Lex/Token.h"
#include "Parse/Modules.h"
#include "Parse/Parser.h"
#include "Preprocess/Symbols.h"
#include <atomic>

namespace inclint {

/// The tokens of a macro's body, a condition or a computed include.
struct TokenList {
  std::vector<Token> Tokens;
  /// Of a macro: how many parameters it has, the variadic one included.
  uint32_t Parameters = 0;
  bool IsFunction = false, IsVariadic = false;
  /// Uses `##`, or is function-like: more than copying is needed.
  bool NeedsSubstitution = false;
  bool TooLong = false;
};

struct Instruction {
  enum class Op : uint8_t {
    Nothing,
    Define,
    Undefine,
    PushMacro,
    PopMacro,
    Once,
    Include,
    /// The lines of C++20 modules that name no header.
    Interface,
    Implementation,
    Import,
    /// Each of these opens a branch.
    If,
    IfDefined,
    IfUndefined,
    Always,
  };
  Op What = Op::Nothing;
  /// Opens a branch other than the first of its group.
  bool IsLater = false;
  /// The macro, or the header's name.
  uint32_t Symbol = NoSymbol;
  /// Of a branch: how many instructions on the next one of its group is, or its
  /// end. Of an include: its place in ParsedFile::Includes, after which imports
  /// are counted. Of an interface: its place among those.
  uint32_t Operand = 0;
  IncludeDirective::Form Written = IncludeDirective::Form::Malformed;
  Span Where;
  /// What follows a macro's name or the directive's.
  StringRef Text;

  ~Instruction() { delete Cached.load(); }

  /// The tokens of Text. Most macros are never expanded, so they are made on
  /// demand.
  const TokenList &tokens(SymbolTable &Symbols) const {
    const TokenList *Known = Cached.load(std::memory_order_acquire);
    return Known ? *Known : makeTokens(Symbols);
  }

private:
  const TokenList &makeTokens(SymbolTable &Symbols) const;

  mutable std::atomic<const TokenList *> Cached{nullptr};
};

struct Program {
  std::vector<Instruction> Code;
  /// The macro that shuts the whole file out, if there is one.
  uint32_t Guard = NoSymbol;
};

/// Translates \p File, whose text must still be there. The result points into
/// \p Memory and \p Symbols.
std::unique_ptr<const Program> makeProgram(ParsedFile &File,
                                           ArrayRef<ModuleDirective> Modules,
                                           SymbolTable &Symbols, Arena &Memory);

/// Translates text that is in no file, such as the predefined macros.
std::unique_ptr<const Program> makeProgram(StringRef Text, SymbolTable &Symbols,
                                           Arena &Memory);

} // namespace inclint

#endif // INCLINT_PREPROCESS_PROGRAM_H
