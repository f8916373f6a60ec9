// Wording shared by messages, and making users' text safe to print.

#ifndef INCLINT_BASIC_TEXT_H
#define INCLINT_BASIC_TEXT_H

#include "Basic/LLVM.h"

namespace inclint {

/// \p Text in single quotes, cut short if it is absurdly long.
std::string quote(StringRef Text);

/// "1 file", "2 files". Give \p Plural if it is not \p Noun and an `s`.
std::string countOf(uint64_t Count, StringRef Noun, StringRef Plural = "");

/// "120 B", "1.5 KiB", "41.0 MiB".
std::string formatBytes(uint64_t Bytes, int Decimals = 1);

/// The bytes in "2000", "500KiB" or "1.5 MB"; nothing if \p Text is no size.
std::optional<uint64_t> parseSize(StringRef Text);

/// How many letters, of either case, must change to turn \p A into \p B; more
/// than \p Bound if that many will not do. Takes linear time, since names that
/// differ at places far apart count as unlike.
unsigned editDistance(StringRef A, StringRef B, unsigned Bound);

/// The candidate that \p Typo most likely meant, or empty if none is close.
StringRef closestMatch(StringRef Typo, ArrayRef<StringRef> Candidates);

/// "; did you mean 'x'?", or empty if no candidate is close.
std::string didYouMean(StringRef Typo, ArrayRef<StringRef> Candidates);

/// Removes the first character of \p Text, which is not empty, and returns its
/// code point. A byte that is not UTF-8 is removed alone and gives nothing.
std::optional<uint32_t> takeCodePoint(StringRef &Text);

/// Control characters, line separators, and marks that reorder text on screen.
bool isUnsafeCodePoint(uint32_t Point);

/// \p Text with nothing in it that a terminal or a CI runner would obey:
/// control characters become `<U+001B>` and bytes that are not UTF-8 become
/// `<FF>`.
std::string printable(StringRef Text);

/// \p Text with each byte that is not UTF-8 replaced by U+FFFD, for JSON.
std::string validUTF8(StringRef Text);

/// \p Text with `%XX` for each byte that \p IsPlain refuses.
std::string percentEncode(StringRef Text, function_ref<bool(char)> IsPlain);
/// The inverse. A `%` that starts no escape stays as it is.
std::string percentDecode(StringRef Text);
/// \p Path as it stands in a URI.
std::string encodeURIPath(StringRef Path);

/// How many UTF-16 code units \p Text takes; a byte that is not UTF-8 takes
/// one.
uint32_t utf16Length(StringRef Text);

/// Whether \p Word is in \p List, whose words are parted by blanks.
bool isOneOf(StringRef Word, StringRef List);

inline bool isIdentifierChar(char C) {
  auto U = static_cast<unsigned char>(C);
  return unsigned((U | 32) - 'a') < 26 || unsigned(U - '0') < 10 || U == '_' ||
         U == '$' || U >= 128;
}

/// Calls \p Visit with each run of identifier characters in \p Text.
template <typename Visitor> void forEachWord(StringRef Text, Visitor Visit) {
  while (!(Text = Text.drop_until(isIdentifierChar)).empty()) {
    StringRef Word = Text.take_while(isIdentifierChar);
    Visit(Word);
    Text = Text.drop_front(Word.size());
  }
}

} // namespace inclint

#endif // INCLINT_BASIC_TEXT_H
