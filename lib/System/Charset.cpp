#include "System/Charset.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "System/IconvProgram.h"
#include <iconv.h>

namespace inclint {

std::optional<std::string> findCharset(StringRef Name) {
  std::string Known = Name.upper(), Ignored;
  // cl gives a code page as `.932`.
  if (startsWith(Name, "."))
    Known = Name == ".65001" ? "UTF-8" : "CP" + Known.substr(1);
  // Strict Shift JIS has a yen sign in place of the backslash. No source file
  // means that.
  if (Known == "SHIFT_JIS" || Known == "SHIFT-JIS" || Known == "SJIS")
    Known = "CP932";
  if (Known == "UTF8")
    Known = "UTF-8";
  if (Known.empty() || !convertCharset("", Known, "UTF-8", Ignored))
    return std::nullopt;
  return Known;
}

std::string describeUnknownCharset(StringRef Name) {
  if (std::string Why = needsIconvProgram() ? whyNoIconvProgram() : "";
      !Why.empty())
    return "this static build of inclint needs the program 'iconv' to read " +
           quote(Name) + ": " + Why;
  return "unknown character set " + quote(Name) +
         "; 'iconv -l' lists the known ones";
}

bool convertCharset(StringRef Bytes, StringRef From, StringRef To,
                    std::string &Out) {
  // The check of UTF-8 is within the C library itself.
  if (needsIconvProgram() && (From != "UTF-8" || To != "UTF-8"))
    return convertByProgram(Bytes, From, To, Out);
  // Room for the widest that one byte becomes, and for a last shift of state.
  constexpr size_t Growth = 4, Slack = 16;
  Out.clear();
  iconv_t Handle = iconv_open(To.str().c_str(), From.str().c_str());
  if (reinterpret_cast<intptr_t>(Handle) == -1)
    return false;
  Out.resize(Bytes.size() * Growth + Slack);
  char *In = const_cast<char *>(Bytes.data()), *Next = Out.data();
  size_t Left = Bytes.size(), Room = Out.size();
  iconv(Handle, &In, &Left, &Next, &Room);
  iconv(Handle, nullptr, nullptr, &Next, &Room);
  iconv_close(Handle);
  Out.resize(Out.size() - Room);
  return Left == 0;
}

} // namespace inclint
