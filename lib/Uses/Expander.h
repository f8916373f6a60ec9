// Expands macros with no translation unit to say which definition holds. Text
// is expanded several times, until each definition has had its turn:
//
//   Alternatives Turns;
//   do
//     Macros.expand(Code, Turns, IsWanted, Out);
//   while (Turns.next());

#ifndef INCLINT_USES_EXPANDER_H
#define INCLINT_USES_EXPANDER_H

#include "Basic/LLVM.h"
#include "Lex/Token.h"
#include "Names/FileNames.h"
#include "Preprocess/MacroExpander.h"
#include "Preprocess/MacroTable.h"
#include "Preprocess/Program.h"
#include "Preprocess/Symbols.h"
#include "Uses/DeclarationIndex.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/ScratchMap.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"

namespace inclint::uses {

/// Steers a job that is run again and again, so that each alternative of each
/// choice is taken at least once. Not every combination is.
class Alternatives {
public:
  /// Which of \p Count alternatives this run takes for \p Key.
  unsigned choose(uint32_t Key, unsigned Count);
  /// Starts another run, if one is needed and allowed.
  bool next();
  /// After the last run: whether the limit on runs cut them short.
  bool gaveUp() const { return GaveUp; }

private:
  struct Choice {
    unsigned Count, Taken;
    /// The run that first came to it.
    size_t Run;
  };
  llvm::MapVector<uint32_t, Choice> Choices;
  std::vector<llvm::SmallDenseMap<uint32_t, unsigned>> Runs{1};
  bool GaveUp = false;
};

/// Each thread has its own.
class Expander {
public:
  Expander(const HeaderGraph &Headers, const DeclarationIndex &Index,
           const std::vector<NodeSet> &Reach);

  /// Takes up the macros that \p File may see, and forgets all tokens.
  void enter(NodeId File);
  /// The file, and all that it may bring.
  const NodeMarks &reach() const { return InReach; }

  /// Appends the tokens of \p Line, which has no comments or splices.
  void tokenize(StringRef Line, SmallVectorImpl<Token> &Out);
  /// A key for Alternatives that is the same for the same \p Text.
  uint32_t keyOf(StringRef Text);
  /// The same if \p Text has one yet, and else 0.
  uint32_t findKey(StringRef Text) const {
    return Numbers.lookup(hashName(Text));
  }

  /// Whether no other file than the one that was entered may define \p T.
  bool isLocal(const Token &T);
  /// A symbol that stands for a macro with just the definition \p Body.
  uint32_t define(StringRef Body);
  /// Whether any file defines \p T.
  bool mayBeMacro(const Token &T) { return !wordOf(T).All.empty(); }
  bool isMacro(const Token &T) {
    return T.Symbol && !definitionsOf(wordOf(T)).empty();
  }
  /// The parameters and body of the macro \p D of \p Names.
  const TokenList &tokensOf(const FileNames &Names, const Declaration &D) {
    return parse(Names.bodyOf(D))->tokens(Symbols);
  }

  /// What to do with an identifier, if some header defines it. `Either` expands
  /// a macro with parameters, and tries one without both ways.
  enum class Policy : uint8_t { Leave, Expand, Either };
  using Chooser = function_ref<Policy(const Token &, bool InArgument)>;
  /// Sets \p Out to one expansion of \p Code, until the next call. \p Choose
  /// sees each identifier. Returns false at a limit.
  bool expand(ArrayRef<Token> Code, Alternatives &Turns, Chooser Choose,
              SmallVectorImpl<Token> &Out);

  /// The same in two files if each of \p Some, which are symbols that have
  /// been expanded, has the same definitions there.
  uint64_t hashDefinitions(ArrayRef<uint32_t> Some);
  /// hashName() of the identifier \p T.
  NameHash nameOf(const Token &T) { return wordOf(T).Name; }
  /// How many symbols there are. None is ever forgotten.
  size_t size() const { return Words.size(); }

  /// How many tokens the last expansion moved.
  size_t work() const { return Macros.work(); }
  /// Sets MacroExpander::Drops.
  void drop(function_ref<bool(const Token &, uint32_t)> Which) {
    Macros.Drops = Which;
  }

private:
  /// A `#define`, with its body once that has been wanted.
  struct Candidate {
    DeclarationIndex::Entry Of;
    const Instruction *Body = nullptr;
  };
  /// What is known of one symbol.
  struct Word {
    NameHash Name = 0;
    /// Its definitions in any file, and those in the files that are included.
    MutableArrayRef<Candidate> All, InHeaders;
    /// Those that the file may see, if it is the one that Visit counts.
    ArrayRef<const Instruction *> Definitions;
    uint32_t Visit = 0;
  };

  Word &slotOf(uint32_t Symbol) {
    if (Symbol >= Words.size())
      Words.resize(Symbol + 1);
    return Words[Symbol];
  }
  Word &wordOf(const Token &T) {
    Word &W = slotOf(T.Symbol);
    return W.Name || !T.Symbol ? W : lookUp(W, T.Text);
  }
  Word &lookUp(Word &W, StringRef Text);
  const Instruction *parse(StringRef Body);
  bool leadsHere(NodeId Header);
  bool maySee(const DeclarationIndex::Entry &E);
  void findDefinitions(Word &W);
  ArrayRef<const Instruction *> definitionsOf(Word &W) {
    if (W.Visit != Visits)
      findDefinitions(W);
    return W.Definitions;
  }

  const HeaderGraph &Headers;
  const DeclarationIndex &Index;
  const std::vector<NodeSet> &Reach;
  SymbolTable Symbols;
  MacroTable Unused;
  MacroExpander Macros{Unused, Symbols};
  /// The symbols by their hashes, which is quicker than asking the table.
  ScratchMap<uint32_t> Numbers;
  llvm::StringMap<Instruction> Parsed;
  std::vector<Word> Words;
  Arena Candidates;
  uint32_t Visits = 0;

  // The state of one file.
  NodeId Entered = NoNode;
  NodeMarks InReach;
  /// The headers that have been asked whether they reach it, and those that do.
  NodeMarks Asked, Leading;
  llvm::DenseSet<NameHash> Locals;
  /// What isLocal() has said of the names that have many declarations.
  llvm::DenseMap<NameHash, bool> AreLocal;
  Arena Memory;
};

} // namespace inclint::uses

#endif // INCLINT_USES_EXPANDER_H
