// A DEPS file, and the rules in it.

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/DepsRules.h"
#include "Fuzzer.h"

using namespace inclint;

int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  SourceText Source = decode(Data, Size);
  LineTable Lines(Source.text());
  Problems Errors;
  DepsRules Rules;
  Rules.Base = "/p";
  Rules.add(parseDepsFile(Source.text(), "/p/src/DEPS", Errors));
  for (const Problem &P : Errors)
    requireWithin(Lines, P.Where);
  if (std::optional<DepsScope> Scope = Rules.scopeOf("/p/src/ui/a_test.cc"))
    for (StringRef Target : {"base/a.h", "src/b.h", "../c.h"})
      if (const DepsRule *Rule = Rules.judge(*Scope, Target).Rule)
        requireWithin(Lines, Rule->Where);
  return 0;
}
