// A source file as compiled mode runs it. No include is entered.

#include "Basic/LLVM.h"
#include "Fuzzer.h"
#include "Preprocess/Preprocessor.h"
#include "Preprocess/Program.h"

using namespace inclint;

int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  using Reason = Preprocessor::Stop::Reason;
  SourceText Source = decode(Data, Size);
  Arena Memory;
  SymbolTable Symbols;
  std::unique_ptr<const Program> Code =
      makeProgram(Source.text(), Symbols, Memory);

  auto HasInclude = [](const HeaderName &Name, bool) { return Name.Angled; };
  auto Ask = [](StringRef Test) -> int64_t { return Test.size() % 2; };
  auto EmbedSize = [](const HeaderName &Name) {
    return std::optional<uint64_t>(Name.Text.size() % 3);
  };
  Preprocessor Machine(Symbols);
  Machine.reset(/*Tests=*/~0U, /*IsClang=*/Size % 2);
  // The second time, the file meets its own macros.
  for (unsigned Level : {0, 1}) {
    ArrayRef<Instruction> Rest = Code->Code;
    for (Reason Why = Reason::Include; Why != Reason::End;) {
      Why =
          Machine.run(Rest, {"/p/a.c", Level, HasInclude, Ask, EmbedSize}).Why;
      if (Why == Reason::Failure) {
        require(!Machine.error().empty());
        return 0;
      }
    }
  }
  return 0;
}
