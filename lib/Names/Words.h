// The tokens of a file's code, and the table of its distinct words.

#ifndef INCLINT_NAMES_WORDS_H
#define INCLINT_NAMES_WORDS_H

#include "Basic/Intrinsics.h"
#include "Basic/LLVM.h"
#include "Lex/Token.h"
#include "Names/FileNames.h"
#include "llvm/Support/Endian.h"
#include <array>

namespace inclint::names {

/// Tells apart only what the readers must.
enum class Tok : uint8_t {
  // Words. Lexeme::Value is an index into the WordTable.
  Identifier,
  BasicType, ///< `int`, `unsigned`
  Auto,
  Const,
  Constexpr,
  Qualifier, ///< `volatile`, `register`: changes nothing that matters here.
  Static,
  Extern,
  Inline,
  Typedef,
  Struct,
  Union,
  Enum,
  Typeof,    ///< A type made of the parentheses after it.
  Attribute, ///< Takes parentheses that need name nothing.
  Assertion, ///< Takes parentheses that hold an expression.
  Control,   ///< `if`, `for`: its parentheses may start with a declaration.
  Label,     ///< `else`, `do`: a statement follows.
  Goto,
  Keyword,
  // Words that C does not reserve.
  Class,
  Namespace,
  Template,
  Typename,
  Using,
  Friend,
  Virtual,
  Access,
  Concept,
  Requires,
  Export,
  Operator,
  Try,
  Catch,
  New,
  Delete,
  Typeid,
  Await,
  LastWord = Await,

  Number,
  String,
  // Brackets. Lexeme::Value is the index of the partner.
  LeftParen,
  LeftSquare,
  LeftBrace,
  RightParen,
  RightSquare,
  RightBrace,
  Less,
  Greater,
  Scope,
  Dot,
  Arrow,
  Star,
  Amp,
  Tilde,
  Comma,
  Colon,
  Semicolon,
  Assign,
  Ellipsis,
  Hash,
  HashHash,
  Spaceship,
  ShiftLeft,
  Additive, ///< `+` or `-`, alone, doubled or with `=`.
  Other,
  End,
};

/// What the readers take a number, a literal or a punctuator for.
inline Tok classOf(TokenKind Kind) {
  using K = TokenKind;
  static constexpr auto Classes = [] {
    constexpr std::pair<K, Tok> Rows[] = {{K::Number, Tok::Number},
                                          {K::Character, Tok::Number},
                                          {K::String, Tok::String},
                                          {K::LeftParen, Tok::LeftParen},
                                          {K::RightParen, Tok::RightParen},
                                          {K::LeftSquare, Tok::LeftSquare},
                                          {K::RightSquare, Tok::RightSquare},
                                          {K::LeftBrace, Tok::LeftBrace},
                                          {K::RightBrace, Tok::RightBrace},
                                          {K::Less, Tok::Less},
                                          {K::Greater, Tok::Greater},
                                          {K::Scope, Tok::Scope},
                                          {K::Dot, Tok::Dot},
                                          {K::Arrow, Tok::Arrow},
                                          {K::Star, Tok::Star},
                                          {K::Tilde, Tok::Tilde},
                                          {K::Comma, Tok::Comma},
                                          {K::Colon, Tok::Colon},
                                          {K::Semicolon, Tok::Semicolon},
                                          {K::Assign, Tok::Assign},
                                          {K::Ellipsis, Tok::Ellipsis},
                                          {K::Hash, Tok::Hash},
                                          {K::HashHash, Tok::HashHash},
                                          {K::Spaceship, Tok::Spaceship},
                                          {K::ShiftLeft, Tok::ShiftLeft},
                                          {K::ShiftRight, Tok::Greater},
                                          {K::BitAnd, Tok::Amp},
                                          {K::And, Tok::Amp},
                                          {K::Plus, Tok::Additive},
                                          {K::Minus, Tok::Additive},
                                          {K::Step, Tok::Additive}};
    std::array<Tok, size_t(K::End) + 1> Table{};
    for (Tok &Class : Table)
      Class = Tok::Other;
    for (const auto &Row : Rows)
      Table[size_t(Row.first)] = Row.second;
    return Table;
  }();
  return Classes[size_t(Kind)];
}

inline bool isWord(Tok K) { return K <= Tok::LastWord; }
inline bool isOpener(Tok K) {
  return K >= Tok::LeftParen && K <= Tok::LeftBrace;
}
inline bool isCloser(Tok K) {
  return K >= Tok::RightParen && K <= Tok::RightBrace;
}
inline Tok closerOf(Tok Opener) {
  return Tok(int(Opener) + int(Tok::RightParen) - int(Tok::LeftParen));
}
inline bool isClassKey(Tok K) {
  return (K >= Tok::Struct && K <= Tok::Enum) || K == Tok::Class;
}

struct Lexeme {
  uint32_t Value;
  uint32_t Line;
  uint16_t Column;
  Tok Kind;
  /// How many `#if` groups are open, up to 2.
  uint8_t Depth = 0;
};

using WordId = uint32_t;
constexpr WordId NoWord = ~WordId(0);

struct Word {
  NameHash Hash;
  StringRef Text;
  /// Its mention without a qualifier.
  MentionId Plain = NoMention;
  /// It is a local's name at the tokens before this one.
  uint32_t LocalUntil = 0;
  /// The name of that local's type.
  MentionId LocalType = NoMention;
  Tok Kind = Tok::Identifier;
  /// Compilers know it without a declaration, at least in some languages.
  bool BuiltIn = false;
  /// A keyword that a header may define as a macro.
  bool Soft = false;
  /// A parameter of the macro that is being read.
  bool IsParameter = false;
  /// It is an identifier outside the directives.
  bool InCode = false;
  bool Declared = false, Mentioned = false;
  /// The file has declared a class template, or defined a class, of this name.
  bool IsTemplate = false, IsClass = false;
};

constexpr size_t HashPadding = 16;

/// \p ReadLast gives the last 16 bytes or fewer as two numbers.
template <typename Reader>
INCLINT_INLINE inline NameHash hashBytes(const char *Text, size_t Size,
                                         Reader ReadLast) {
  using llvm::support::endian::read64le;
  auto Mix = [](uint64_t Hash, uint64_t Bytes) {
    Hash = (Hash ^ Bytes) * 0x9E3779B97F4A7C15U;
    return Hash ^ Hash >> 32;
  };
  uint64_t Hash = 0;
  for (; Size > 16; Size -= 16, Text += 16)
    Hash = Mix(Mix(Hash, read64le(Text)) * 5, read64le(Text + 8)) * 5;
  auto [Low, High] = ReadLast(Text, Size);
  return Mix(Mix(Mix(Hash, Low) * 5, High), Size);
}

/// hashName() for a word that HashPadding readable bytes follow.
INCLINT_INLINE inline NameHash hashPadded(const char *Text, size_t Size) {
  using llvm::support::endian::read64le;
  return hashBytes(Text, Size, [](const char *P, size_t Left) {
    static constexpr uint64_t Masks[] = {~uint64_t(0), ~uint64_t(0), 0, 0};
    const char *Mask = reinterpret_cast<const char *>(Masks) + 16 - Left;
    return std::pair(read64le(P) & read64le(Mask),
                     read64le(P + 8) & read64le(Mask + 8));
  });
}

/// Every identifier of a file passes through here, so this is an open table of
/// hashes that are already made, not a StringMap, which would hash and copy.
class WordTable {
public:
  /// Forgets all but the keywords.
  void reset(bool IsC);

  void reserve(size_t Count) { Words.reserve(Count); }

  WordId find(NameHash Hash) const { return Slots[slotOf(Hash)]; }
  /// \p Text must outlive the next reset().
  WordId intern(NameHash Hash, StringRef Text) {
    size_t Slot = slotOf(Hash);
    return Slots[Slot] != NoWord ? Slots[Slot] : add(Slot, Hash, Text);
  }
  WordId intern(StringRef Text) { return intern(hashName(Text), Text); }

  Word &operator[](WordId Id) { return Words[Id]; }
  ArrayRef<Word> all() const { return Words; }

private:
  size_t slotOf(NameHash Hash) const {
    size_t Mask = Slots.size() - 1, Slot = Hash & Mask;
    while (Slots[Slot] != NoWord && Words[Slots[Slot]].Hash != Hash)
      Slot = (Slot + 1) & Mask;
    return Slot;
  }
  WordId add(size_t Slot, NameHash Hash, StringRef Text);
  static WordTable keywords(bool IsC);

  std::vector<Word> Words;
  std::vector<WordId> Slots;
};

/// The keyword of C++ that \p Name is, or else Tok::Identifier.
Tok kindOfWord(NameHash Name);
Tok kindOfWord(StringRef Text);

/// Whether some compilers lack the keyword \p Name, so that headers define it.
bool isSoftKeyword(NameHash Name);

/// Whether \p Text is spelled as macros are: in capitals, or after `__`.
bool looksLikeMacro(StringRef Text);

} // namespace inclint::names

#endif // INCLINT_NAMES_WORDS_H
