// Which language a compiler takes a file to be in.

#ifndef INCLINT_PREPROCESS_LANGUAGES_H
#define INCLINT_PREPROCESS_LANGUAGES_H

#include "Basic/LLVM.h"

namespace inclint {

struct Language {
  /// What to give a compiler after `-x` when asking it; empty if the language
  /// is not preprocessed as C is.
  StringRef Name;
  /// The macros that tell it from the language of that name, parted by blanks.
  StringRef Macros;
};

/// The language of `-x` \p Name.
Language languageNamed(StringRef Name);

/// The language of \p File by its name. \p PrefersCxx is for drivers like
/// `g++`.
Language languageOfFile(StringRef File, bool PrefersCxx);

} // namespace inclint

#endif // INCLINT_PREPROCESS_LANGUAGES_H
