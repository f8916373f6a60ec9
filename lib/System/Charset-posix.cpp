#include "Basic/LLVM.h"
#include "System/Charset.h"
#include "llvm/ADT/StringExtras.h"
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>

namespace inclint {

std::optional<std::string> findCharset(StringRef Name) {
  // cl gives a code page as `.949`, and GCC as `cp949`. Both mean Microsoft's,
  // where ICU would take IBM's.
  StringRef Page = Name;
  bool IsPage = Page.consume_front(".") || Page.consume_front_insensitive("cp");
  for (const std::string &Known :
       {IsPage ? "windows-" + Page.str() : Name.str(), Name.str()}) {
    UErrorCode Status = U_ZERO_ERROR;
    if (const char *Own = ucnv_getAlias(Known.c_str(), 0, &Status))
      return StringRef(Own) == "UTF-8" ? Own : Known;
  }
  return std::nullopt;
}

bool convertCharset(StringRef Bytes, StringRef From, StringRef To,
                    std::string &Out) {
  // With the shifts of state that may come before it.
  constexpr size_t WidestCharacter = 8;
  auto LengthOf = [](const auto &Text) {
    return static_cast<int32_t>(std::min<size_t>(Text.size(), INT32_MAX));
  };
  UErrorCode Status = U_ZERO_ERROR;
  icu::LocalUConverterPointer Reader(ucnv_open(From.str().c_str(), &Status)),
      Writer(ucnv_open(To.str().c_str(), &Status));
  ucnv_setToUCallBack(Reader.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr,
                      nullptr, nullptr, &Status);
  ucnv_setFromUCallBack(Writer.getAlias(), UCNV_FROM_U_CALLBACK_STOP, nullptr,
                        nullptr, nullptr, &Status);
  // In two steps, since ucnv_convertEx() drops the text just before a bad byte.
  UErrorCode Read = Status;
  std::u16string Wide(Bytes.size() * 2 + 1, 0);
  int32_t Units = ucnv_toUChars(Reader.getAlias(), Wide.data(), LengthOf(Wide),
                                Bytes.data(), LengthOf(Bytes), &Read);
  Wide.resize(Units);
  Out.resize(UCNV_GET_MAX_BYTES_FOR_STRING(Wide.size(), WidestCharacter));
  Out.resize(ucnv_fromUChars(Writer.getAlias(), Out.data(), LengthOf(Out),
                             Wide.data(), LengthOf(Wide), &Status));
  return U_SUCCESS(Read) && U_SUCCESS(Status);
}

std::string composeAccents(StringRef Name) {
  if (llvm::isASCII(Name))
    return Name.str();
  UErrorCode Status = U_ZERO_ERROR;
  std::string Composed;
  icu::StringByteSink<std::string> Sink(&Composed);
  if (const icu::Normalizer2 *Form = icu::Normalizer2::getNFCInstance(Status))
    Form->normalizeUTF8(0, {Name.data(), static_cast<int32_t>(Name.size())},
                        Sink, nullptr, Status);
  return U_SUCCESS(Status) ? Composed : Name.str();
}

} // namespace inclint
