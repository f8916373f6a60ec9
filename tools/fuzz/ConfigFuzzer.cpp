// A configuration file, and the patterns in it.

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Config.h"
#include "Fuzzer.h"

using namespace inclint;

int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  SourceText Source = decode(Data, Size);
  LineTable Lines(Source.text());
  Problems Errors;
  Config Parsed = parseConfig(Source.text(), "/p/.inclint.yaml", "/p", Errors);
  for (const Problem &P : Errors)
    requireWithin(Lines, P.Where);
  if (hasErrors(Errors))
    return 0;

  auto Try = [&](const Selectors &List) {
    Parsed.selects(List, "/p/src/core/a.h", /*IsDirectory=*/false);
  };
  Try(Parsed.Exclude);
  for (const Layer &L : Parsed.Layers)
    Try({L.Files});
  for (const ForbidRule &Rule : Parsed.Forbid)
    Try(Rule.To);
  for (const Limit &L : Parsed.Limits)
    Try(L.Files);
  return 0;
}
