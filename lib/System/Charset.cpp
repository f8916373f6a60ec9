#include "System/Charset.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"

namespace inclint {

std::string describeUnknownCharset(StringRef Name) {
  return "unknown character set " + quote(Name) +
         "; use a name such as 'Shift_JIS', 'GBK' or 'windows-1252'";
}

} // namespace inclint
