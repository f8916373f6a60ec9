#include "Config/Regex.h"
#include "Basic/LLVM.h"
#include <array>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

namespace inclint {

/// PCRE2 refuses a null pointer, even to no text.
static PCRE2_SPTR bytesOf(StringRef Text) {
  return (Text.empty() ? StringRef("") : Text).bytes_begin();
}

Regex::Regex(StringRef Pattern, Anchor At) {
  int Fault = 0;
  PCRE2_SIZE Offset = 0;
  uint32_t Options = (At != Anchor::End ? PCRE2_ANCHORED : 0) |
                     (At != Anchor::Start ? PCRE2_ENDANCHORED : 0);
  Code.reset(pcre2_compile(bytesOf(Pattern), Pattern.size(), Options, &Fault,
                           &Offset, nullptr),
             pcre2_code_free);
  if (Code)
    return;
  std::array<PCRE2_UCHAR, 256> Message{};
  pcre2_get_error_message(Fault, Message.data(), Message.size());
  Error = std::string("invalid regular expression: ") +
          reinterpret_cast<const char *>(Message.data());
}

bool Regex::matches(StringRef Text, SmallVectorImpl<StringRef> *Groups) const {
  constexpr int MostGroups = 10;
  pcre2_match_data *Data = pcre2_match_data_create(MostGroups, nullptr);
  int Taken = pcre2_match(static_cast<pcre2_code *>(Code.get()), bytesOf(Text),
                          Text.size(), 0, 0, Data, nullptr);
  const PCRE2_SIZE *Ends = pcre2_get_ovector_pointer(Data);
  for (ptrdiff_t I = 1; Groups && I < Taken; ++I)
    Groups->push_back(Text.slice(Ends[2 * I], Ends[2 * I + 1]));
  pcre2_match_data_free(Data);
  return Taken >= 0;
}

} // namespace inclint
