#include "Basic/Checks.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"

namespace inclint {

ArrayRef<CheckInfo> allChecks() {
  using namespace traits;
  static const CheckInfo Table[] = {
#define CHECK(Id, Name, Default, Code, Hops, OfMaps, Traits, Summary)          \
  {Check::Id, Name,   Severity::Default, Code, Shape::Hops, MapNeed::OfMaps,   \
   Traits,    Summary},
#include "Basic/Checks.def"
  };
  return Table;
}

std::optional<Check> findCheck(StringRef Name) {
  for (const CheckInfo &Info : allChecks())
    if (Info.Name == Name)
      return Info.Id;
  return std::nullopt;
}

std::string describeUnknownCheck(StringRef Name) {
  SmallVector<StringRef, 32> Names;
  for (const CheckInfo &Info : allChecks())
    Names.push_back(Info.Name);
  return "unknown check " + quote(Name) + didYouMean(Name, Names);
}

StringRef nameOf(Severity S) {
  if (S == Severity::Off)
    return "off";
  return S == Severity::Error ? "error" : "warning";
}

StringRef documentationOf(Check Id) {
  static constexpr const char *Manual =
#include "Embedded/checks.inc"
      ;
  return StringRef(Manual)
      .split(("\n# " + infoOf(Id).Name + "\n").str())
      .second.split("\n# ")
      .first.trim();
}

} // namespace inclint
