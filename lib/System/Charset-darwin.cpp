// In the place of Charset-posix.cpp: macOS has iconv, and keeps ICU to itself.

#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "System/Charset.h"
#include "llvm/ADT/StringExtras.h"
#include <iconv.h>

namespace inclint {

std::optional<std::string> findCharset(StringRef Name) {
  std::string Letters = Name.lower();
  llvm::erase_if(Letters, [](char C) { return !llvm::isAlnum(C); });
  // A slash would start an option, such as //IGNORE.
  if (Letters.empty() || Name.contains('/'))
    return std::nullopt;
  if (isOneOf(Letters, "utf8 65001 cp65001"))
    return "UTF-8";
  // Compilers mean Microsoft's, where iconv's own has no backslash.
  if (isOneOf(Letters, "shiftjis sjis mskanji windows31j"))
    return "CP932";
  StringRef Page = Name;
  bool IsPage =
      Page.consume_front(".") || Page.consume_front_insensitive("windows-");
  for (const std::string &Known :
       {IsPage ? "CP" + Page.str() : Name.str(), Name.str()})
    if (std::string Nothing; convertCharset("", Known, "UTF-8", Nothing))
      return Known;
  return std::nullopt;
}

bool convertCharset(StringRef Bytes, StringRef From, StringRef To,
                    std::string &Out) {
  Out.clear();
  iconv_t State = ::iconv_open(To.str().c_str(), From.str().c_str());
  if (reinterpret_cast<intptr_t>(State) == -1)
    return false;
  // Since macOS 14, iconv may put a look-alike for a character that the set
  // lacks. It counts those, but only in a call that converts all of its input.
  auto Convert = [&](char **In, size_t *Left) {
    constexpr size_t MostGrowth = 12;
    size_t Done = Out.size(), Room = MostGrowth * ((In ? *Left : 0) + 1);
    Out.resize(Done + Room);
    char *Next = &Out[Done];
    size_t Inexact = ::iconv(State, In, Left, &Next, &Room);
    Out.resize(Out.size() - Room);
    return Inexact == 0;
  };
  char *In = const_cast<char *>(Bytes.data());
  size_t Left = Bytes.size();
  bool IsWhole = Convert(&In, &Left);
  // Leaves a set with shifts in its first state.
  Convert(nullptr, nullptr);
  ::iconv_close(State);
  return IsWhole;
}

std::string composeAccents(StringRef Name) {
  std::string Composed;
  return !llvm::isASCII(Name) &&
                 convertCharset(Name, "UTF-8-MAC", "UTF-8", Composed)
             ? Composed
             : Name.str();
}

} // namespace inclint
