// The code of a header as tokens, for one choice of its `#if` branches at a
// time.

#ifndef INCLINT_USES_BRANCHES_H
#define INCLINT_USES_BRANCHES_H

#include "Basic/LLVM.h"
#include "Lex/Token.h"
#include "Uses/Expander.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"

namespace inclint::uses {

class BranchedCode {
public:
  /// Reads \p Header, and in their places the files that it includes within
  /// braces. Each `#pragma` becomes a `_Pragma`.
  BranchedCode(const HeaderGraph &Headers, NodeId Header, Expander &Macros);

  /// Sets \p Out to the code of the branches that \p Turns chooses. A macro
  /// that is the header's alone has the definition that those give it there.
  void select(Alternatives &Turns, SmallVectorImpl<Token> &Out) const;

  /// False if a file could not be read again, or is too large.
  bool IsComplete = true;
  /// The macros that it undefines and does not define.
  SmallVector<StringRef, 2> Undefined;

private:
  struct Piece {
    enum class Kind : uint8_t { Code, Define, If, Else, Endif };
    Kind What;
    /// Of code: its tokens. Of a `#define`: the symbols of its name and of its
    /// body, which an `#undef` lacks; neither unless the macro is in Locals.
    uint32_t Begin = 0, End = 0;
    /// Of an `#if`: the same for the same condition, and how many branches.
    uint32_t Key = 0, Branches = 1;
    /// Of an `#if`: its first branch is `#if 0`; it has an `#else`; it cuts a
    /// declaration in two.
    bool IsDead = false, HasElse = false, Splits = false;
  };

  void read(NodeId File, unsigned Depth);
  void addCode(StringRef Line);
  void addDirective(StringRef Line);
  bool endsInWord() const;
  void findUndefined();
  void findLocals();

  const HeaderGraph &Headers;
  Expander &Macros;
  SmallVector<Token, 0> Tokens;
  std::vector<Piece> Pieces;
  /// The pieces of the open `#if`s.
  std::vector<size_t> Open;
  /// The symbol that is no macro here, as the last directive was its `#ifndef`.
  uint32_t Absent = 0;
  /// A `#define` or an `#undef`, with the index of its piece.
  struct Definition {
    StringRef Name, Body;
    bool Defines;
    uint32_t At;
  };
  std::vector<Definition> Definitions;
  Arena Memory;
  /// The symbols of the macros in its code that no other file defines.
  std::vector<uint32_t> Locals;
};

} // namespace inclint::uses

#endif // INCLINT_USES_BRANCHES_H
