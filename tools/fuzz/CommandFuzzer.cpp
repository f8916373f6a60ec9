// A compile database or, if the input is none, a single command.

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Fuzzer.h"
#include "Preprocess/CommandLines.h"
#include "Preprocess/CompileCommand.h"
#include "Preprocess/CompileDatabase.h"

using namespace inclint;

int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  SourceText Source = decode(Data, Size);
  LineTable Lines(Source.text());
  Problems Errors;
  std::vector<DatabaseEntry> Entries =
      parseDatabase(Source.text(), "/p/compile_commands.json", Errors);
  for (const Problem &P : Errors)
    requireWithin(Lines, P.Where);
  if (Entries.empty())
    Entries.push_back({"/p", "a.c", Source.text().str()});

  for (DatabaseEntry &Entry : Entries) {
    if (Entry.Arguments.empty())
      Entry.Arguments = splitCommand(Entry.Command);
    dropLaunchers(Entry.Arguments);
    parseCompileCommand(Entry.Arguments, Entry.Directory, Entry.File);
  }
  return 0;
}
