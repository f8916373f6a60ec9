// A source file as tree mode reads it: lexer, parser and conditions.

#include "Basic/Condition.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Fuzzer.h"
#include "Parse/Parser.h"
#include "Preprocess/BranchConditions.h"
#include "Preprocess/PreprocessorFlags.h"

using namespace inclint;

int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  SourceText Source = decode(Data, Size);
  LineTable Lines(Source.text());
  Arena Memory;
  ParsedFile File;
  parseFile(Source.text(), /*IsHeader=*/true, Memory, File);

  const PreprocessorFlags::Macro Given[] = {{"A=2", true}, {"B", false}};
  Problems Errors;
  BranchConditions Conditions(File, Given, Memory, Errors);
  const Condition *Previous = nullptr;
  for (const IncludeDirective &Include : File.Includes) {
    requireWithin(Lines, Include.Where);
    const Condition *When = Conditions.of(Include.InBranch).When;
    describe(When);
    isPossible({Previous, When}, [](StringRef) { return false; });
    Previous = When;
  }
  for (const Defect &D : File.Defects)
    requireWithin(Lines, D.Where);
  for (const Nolint &N : File.Facts.Nolints)
    requireWithin(Lines, N.Where);
  requireWithin(Lines, File.Facts.HeaderGuard.Where);
  require(Source.rawOffset(Source.text().size()) <= Size);
  return 0;
}
