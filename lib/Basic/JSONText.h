#ifndef INCLINT_BASIC_JSONTEXT_H
#define INCLINT_BASIC_JSONTEXT_H

#include "Basic/LLVM.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"

namespace inclint {

namespace json = llvm::json;

/// Parses \p Text with LLVM's parser, which would recurse without a bound. The
/// lists under the key \p Skipped, given with its quotes, come out empty.
llvm::Expected<json::Value> parseJSON(StringRef Text, StringRef Skipped = "");

/// What stands at \p Keys within \p Root; a null value if nothing does.
const json::Value &at(const json::Value &Root, ArrayRef<StringRef> Keys);
/// The same if it is a string or a list, and else an empty one.
StringRef textAt(const json::Value &Root, ArrayRef<StringRef> Keys);
const json::Array &listAt(const json::Value &Root, ArrayRef<StringRef> Keys);

} // namespace inclint

#endif // INCLINT_BASIC_JSONTEXT_H
