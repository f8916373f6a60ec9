// The standard names that a call or a literal needs without spelling them.

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/NameCollector.h"
#include "Names/StandardNames.h"
#include "Names/Words.h"

namespace inclint::names {

bool implyArity(NameCollector &R, uint32_t I, unsigned Place) {
  constexpr uint32_t Longest = 256;
  static const NameHash Std = hashName("std");
  if (!R.is(I + 1, Tok::LeftParen) || R.is(I - 1, Tok::Dot) ||
      R.is(I - 1, Tok::Arrow) || findStandardName(Std, R.word(I).Hash).empty())
    return false;
  bool HasSeveral = false;
  for (uint32_t J = I + 2; J < std::min(R.partner(I + 1), I + Longest);
       J = R.is(J, Tok::Identifier) ? skipName(R, J) : R.after(J))
    HasSeveral |= R.is(J, Tok::Comma);
  bool IsQualified = R.is(I - 1, Tok::Scope);
  SmallString<32> Name({R.word(I).Text, HasSeveral ? "/2" : "/1"});
  if (!(IsQualified ? R.spells(I - 2, "std") : HasSeveral && R.Out.IsCxx) ||
      findStandardName(Std, hashName(Name)).empty())
    return false;
  R.imply(I, save(R.Memory, Name), Place);
  return IsQualified;
}

bool implySuffix(NameCollector &R, uint32_t I, StringRef Suffix,
                 unsigned Place) {
  static const NameHash Std = hashName("std");
  constexpr size_t Longest = 3;
  // A header with a literal operator of the project's never leaves.
  bool IsOwn = startsWith(Suffix, "_") && Suffix.lower() == Suffix;
  if (Suffix.empty() || Suffix.size() > Longest)
    return IsOwn;
  SmallString<16> Name({"operator\"\"", Suffix});
  if (findStandardName(Std, hashName(Name)).empty())
    return IsOwn;
  // The table's `s` is the one for seconds.
  R.imply(I,
          R.is(I, Tok::String) && Suffix == "s" ? "string_literals"
                                                : save(R.Memory, Name),
          Place);
  return true;
}

} // namespace inclint::names
