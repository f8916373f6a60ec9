// One reading of one file: its tokens, and the FileNames that is being filled.

#ifndef INCLINT_NAMES_NAMECOLLECTOR_H
#define INCLINT_NAMES_NAMECOLLECTOR_H

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/Words.h"
#include "llvm/ADT/DenseMap.h"

namespace inclint::names {

/// The traits that a place gives to the mentions in it.
namespace place {
constexpr unsigned Prototype = Mention::Direct | Mention::Certain;
constexpr unsigned Declaration = Prototype | Mention::Sized;
constexpr unsigned Code = Declaration | Mention::InCode;
constexpr unsigned Doubtful = Code & ~Mention::Certain;
constexpr unsigned MacroBody = Code & ~Mention::Direct;
} // namespace place

using Kind = Declaration::Kind;

/// Its storage is reused from file to file.
class NameCollector {
public:
  /// Tok::End stands this many times before and after the tokens, so that
  /// looking at a neighbour needs no test.
  static constexpr uint32_t Margin = 4;

  /// Where FileNames::Spellings has the body ` 0`.
  static constexpr uint32_t ZeroBody = 1;

  void start(bool IsC);
  /// Makes room for what a text of that many \p Bytes is likely to hold.
  void reserve(size_t Bytes);
  /// A copy of Out that is no larger than it must be.
  std::shared_ptr<const FileNames> finish();

  /// Whether the file has passed MostNameTokens.
  bool isFull() {
    return IsTooLarge |= Tokens.size() + Words.all().size() +
                             Out.Declarations.size() + Out.References.size() >
                         MostNameTokens;
  }

  Tok kind(uint32_t I) const { return Tokens[I].Kind; }
  bool is(uint32_t I, Tok K) const { return Tokens[I].Kind == K; }
  Word &word(uint32_t I) { return Words[Tokens[I].Value]; }
  bool spells(uint32_t I, StringRef Text) {
    return isWord(kind(I)) && word(I).Text == Text;
  }
  bool startsLine(uint32_t I) const {
    return Tokens[I].Line != Tokens[I - 1].Line;
  }
  /// The partner of the bracket at \p I.
  uint32_t partner(uint32_t I) const { return Tokens[I].Value; }
  /// The token after \p I, or after the group that it opens.
  uint32_t after(uint32_t I) const {
    return (isOpener(kind(I)) ? partner(I) : I) + 1;
  }
  /// The `>` that closes the `<` at \p I, or 0 if it seems to be a comparison.
  uint32_t closingAngle(uint32_t I) const;

  /// Records the identifier at \p I, which its neighbours tell about. Returns
  /// NoMention if it is a local or a macro's parameter.
  MentionId mention(uint32_t I, unsigned Place);
  /// Records the word \p W at \p At with exactly \p Traits.
  MentionId record(WordId W, MentionId Qualifier, const Lexeme &At,
                   unsigned Traits);
  /// Records that the token \p I needs `std::Name`.
  void imply(uint32_t I, StringRef Name, unsigned Place);
  /// Notes a structured binding, if the `auto` at \p Auto starts one.
  void noteBinding(uint32_t Auto);
  /// Records that the namespace \p Name has the names of the one at \p I.
  void join(NameHash Name, uint32_t I);
  /// The mention of what stands before the `::` that precedes \p I, if any.
  MentionId qualifierOf(uint32_t I);

  /// Makes the identifier at \p I a local as far as the token \p Until.
  void declareLocal(uint32_t I, uint32_t Until, unsigned Place);
  size_t localCount() const { return Locals.size(); }
  /// Forgets all locals but the first \p Count.
  void dropLocals(size_t Count);

  /// Starts a list of references, to which every mention is added while
  /// Referring is set.
  void startReferences();

  /// Adds a declaration at \p At that has the references so far.
  Declaration &declare(NameHash Name, const Lexeme &At, Declaration::Kind What,
                       unsigned Traits = 0, uint16_t Scope = 0);

  FileNames Out;
  WordTable Words;
  std::vector<Lexeme> Tokens;
  bool Referring = false;
  /// The code that the references come from has `<<`.
  bool ReferencesShift = false;
  /// Mentions are the types of plain parameters.
  bool InParameters = false;
  /// The class, or else the namespace, whose function is being read.
  MentionId Owner = NoMention;
  /// Tokens of a lesser Depth are under no condition.
  uint8_t ConditionalDepth = 0;
  /// Owns the words that the text does not hold in one piece.
  Arena Memory;

private:
  bool isDereferenced(uint32_t I) const;

  llvm::DenseMap<std::pair<MentionId, WordId>, MentionId> Qualified;
  /// Each local, and the LocalUntil that its word had before.
  std::vector<std::pair<WordId, uint32_t>> Locals;
  /// For each mention, one more than its last place in Out.References.
  std::vector<uint32_t> LastReference;
  /// For each mention, the Owner of all places where it is looked up; itself
  /// before the first of them.
  std::vector<MentionId> Owners;
  uint32_t FirstReference = 0;
  /// The last name that was looked up.
  MentionId Latest = NoMention;
  bool IsTooLarge = false;
};

/// Fills Tokens with the code of \p Text, and reads its directives.
void tokenizeFile(NameCollector &R, StringRef Text);

/// Reads the declarations that Tokens holds.
void readDeclarations(NameCollector &R);

/// Past the possibly qualified name at \p I, with its template arguments.
uint32_t skipName(const NameCollector &R, uint32_t I);

/// The `std::move` of a range is that of <algorithm>, and the table has it as
/// `move/2`. Returns whether the call at \p I is surely of such a function.
bool implyArity(NameCollector &R, uint32_t I, unsigned Place);

/// `5ms` calls `std::operator""ms`. Returns whether \p Suffix, which follows
/// the literal at \p I, needs no declaration as a word.
bool implySuffix(NameCollector &R, uint32_t I, StringRef Suffix,
                 unsigned Place);

/// Reads the tokens [\p I, \p End) as expressions and statements; as
/// statements from the start if \p IsBlock.
void readCode(NameCollector &R, uint32_t I, uint32_t End, unsigned Place,
              bool IsBlock = false);

/// Reads [\p I, \p End) as the parameters of a function or a template, which
/// become locals until they are dropped.
void readParameters(NameCollector &R, uint32_t I, uint32_t End, unsigned Place);

} // namespace inclint::names

#endif // INCLINT_NAMES_NAMECOLLECTOR_H
