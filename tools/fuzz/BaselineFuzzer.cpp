// A baseline: what is read must survive being written and read again.

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Fuzzer.h"
#include "Lint/Baseline.h"

using namespace inclint;

int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  SourceText Source = decode(Data, Size);
  LineTable Lines(Source.text());
  Problems Errors;
  Baseline First = Baseline::parse(Source.text(), "/p/baseline", Errors);
  for (const Problem &P : Errors)
    requireWithin(Lines, P.Where);
  for (const auto &Entry : First.Entries) {
    Baseline::fileOf(Entry.first.first, "/p");
    require(Baseline::checkOf(Entry.first.first).has_value());
  }

  Errors.clear();
  std::string Printed = First.print();
  Baseline Second = Baseline::parse(Printed, "/p/baseline", Errors);
  require(Errors.empty() && Second.print() == Printed);
  return 0;
}
