#ifndef INCLINT_BASIC_JSONTEXT_H
#define INCLINT_BASIC_JSONTEXT_H

#include "Basic/LLVM.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"

namespace inclint {

/// Parses \p Text with LLVM's parser, which would recurse without a bound. The
/// lists under the key \p Skipped, given with its quotes, come out empty.
llvm::Expected<llvm::json::Value> parseJSON(StringRef Text,
                                            StringRef Skipped = "");

} // namespace inclint

#endif // INCLINT_BASIC_JSONTEXT_H
