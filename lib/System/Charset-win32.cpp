// Windows converts by the number of a code page, which is a set's name here.

#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "System/Charset.h"
#include "System/Win32.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

constexpr UINT UTF16LE = 1200, UTF16BE = 1201;

/// 0 if \p Name has none.
UINT codePageOf(StringRef Name) {
  static constexpr std::pair<UINT, const char *> Named[] = {
      {CP_UTF8, "utf8"},
      {CP_UTF7, "utf7"},
      {UTF16LE, "utf16le"},
      {UTF16BE, "utf16be"},
      {932, "shiftjis sjis mskanji windows31j"},
      {936, "gbk gb2312 euccn"},
      {949, "euckr uhc ksc56011987"},
      {950, "big5"},
      {874, "tis620"},
      {10000, "macintosh macroman"},
      {20127, "ascii usascii"},
      {20866, "koi8r"},
      {20932, "eucjp"},
      {21866, "koi8u"},
      {28591, "latin1"},
      {28592, "latin2"},
      {28605, "latin9"},
      {50220, "iso2022jp"},
      {54936, "gb18030"}};
  std::string Letters = Name.lower();
  llvm::erase_if(Letters, [](char C) { return !llvm::isAlnum(C); });
  for (auto [Page, Names] : Named)
    if (isOneOf(Letters, Names))
      return Page;
  StringRef Digits = Letters;
  UINT Base = Digits.consume_front("iso8859") ? 28590 : 0, Number = 0;
  bool IsNumbered = Base || startsWith(Name, ".") ||
                    Digits.consume_front("windows") ||
                    Digits.consume_front("cp") || Digits.consume_front("ibm") ||
                    Digits.consume_front("ms");
  return IsNumbered && !Digits.getAsInteger(10, Number) ? Base + Number : 0;
}

/// Sets with shifts of state cannot be asked to refuse anything.
bool hasShifts(UINT Page) { return Page == CP_UTF7 || Page / 10 == 5022; }

void swapBytes(std::wstring &Wide) {
  for (wchar_t &Unit : Wide)
    Unit = static_cast<wchar_t>(Unit << 8 | Unit >> 8);
}

/// Leaves \p Wide empty if it fails.
bool decodeWhole(StringRef Bytes, UINT Page, std::wstring &Wide) {
  Wide.resize(Bytes.size());
  if (Page == UTF16LE || Page == UTF16BE) {
    Wide.resize(Bytes.size() % 2 ? 0 : Bytes.size() / 2);
    std::memcpy(Wide.data(), Bytes.data(), 2 * Wide.size());
    if (Page == UTF16BE)
      swapBytes(Wide);
  } else {
    Wide.resize(::MultiByteToWideChar(
        Page, hasShifts(Page) ? 0 : MB_ERR_INVALID_CHARS, Bytes.data(),
        Bytes.size(), Wide.data(), Wide.size()));
  }
  return Bytes.empty() || !Wide.empty();
}

/// The text before the first bad byte.
std::wstring decodeStart(StringRef Bytes, UINT Page) {
  constexpr size_t WidestCharacter = 4;
  std::wstring Start, Piece;
  // A piece that ends within a character is good when it is a little shorter.
  for (size_t Step = Bytes.size(); Step && !Bytes.empty();) {
    size_t Size = Step + WidestCharacter - 1;
    while (Size >= Step && !decodeWhole(Bytes.take_front(Size), Page, Piece))
      --Size;
    if (Size < Step) {
      Step /= 2;
    } else {
      Start += Piece;
      Bytes = Bytes.substr(Size);
    }
  }
  return Start;
}

bool encodeWhole(std::wstring Wide, UINT Page, std::string &Out) {
  if (Page == UTF16LE || Page == UTF16BE) {
    if (Page == UTF16BE)
      swapBytes(Wide);
    Out.assign(reinterpret_cast<const char *>(Wide.data()), 2 * Wide.size());
    return true;
  }
  auto Convert = [&] {
    return ::WideCharToMultiByte(Page, 0, Wide.data(), Wide.size(), Out.data(),
                                 Out.size(), nullptr, nullptr);
  };
  Out.clear();
  Out.resize(Convert());
  Convert();
  // Windows puts a look-alike for a character that the set lacks.
  std::wstring Again;
  return Page == CP_UTF8 || (decodeWhole(Out, Page, Again) && Again == Wide);
}

} // namespace

std::optional<std::string> findCharset(StringRef Name) {
  UINT Page = codePageOf(Name);
  if (Page != UTF16LE && Page != UTF16BE && !::IsValidCodePage(Page))
    return std::nullopt;
  return Page == CP_UTF8 ? "UTF-8" : Name.str();
}

bool convertCharset(StringRef Bytes, StringRef From, StringRef To,
                    std::string &Out) {
  std::wstring Wide;
  bool IsWhole = decodeWhole(Bytes, codePageOf(From), Wide);
  if (!IsWhole)
    Wide = decodeStart(Bytes, codePageOf(From));
  return encodeWhole(std::move(Wide), codePageOf(To), Out) && IsWhole;
}

std::string composeAccents(StringRef Name) {
  std::wstring Wide;
  if (llvm::isASCII(Name) || !decodeWhole(Name, CP_UTF8, Wide))
    return Name.str();
  // The most that Unicode lets this form grow.
  std::wstring Composed(3 * Wide.size(), 0);
  int Size = ::FoldStringW(MAP_PRECOMPOSED, Wide.data(), Wide.size(),
                           Composed.data(), Composed.size());
  return Size ? win32::narrow(Composed.substr(0, Size)) : Name.str();
}

} // namespace inclint
