#ifndef INCLINT_PREPROCESS_EMBED_H
#define INCLINT_PREPROCESS_EMBED_H

#include "Basic/LLVM.h"
#include "Lex/Token.h"

namespace inclint {

/// The value of `__has_embed`: 0 if there is no file or a parameter is unknown,
/// 2 if nothing would be embedded, else 1. \p Parameters follow the file's
/// name, with macros expanded, and \p Size is the file's.
int valueOfHasEmbed(ArrayRef<Token> Parameters, std::optional<uint64_t> Size);

} // namespace inclint

#endif // INCLINT_PREPROCESS_EMBED_H
