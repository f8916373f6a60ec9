// The regular expressions in other tools' files. Real ones look ahead and
// behind. PCRE2 can; LLVM's and the standard library's cannot.

#ifndef INCLINT_CONFIG_REGEX_H
#define INCLINT_CONFIG_REGEX_H

#include "Basic/LLVM.h"

namespace inclint {

/// Any thread may use it.
class Regex {
public:
  /// Which ends of a text a match must touch.
  enum class Anchor : uint8_t { Start, End, Both };

  /// An invalid \p Pattern matches nothing, and sets Error.
  Regex(StringRef Pattern, Anchor At);

  /// Appends what each pair of parentheses took to \p Groups.
  bool matches(StringRef Text,
               SmallVectorImpl<StringRef> *Groups = nullptr) const;

  /// A whole message; empty if the pattern is valid.
  std::string Error;

private:
  std::shared_ptr<void> Code;
};

} // namespace inclint

#endif // INCLINT_CONFIG_REGEX_H
