// A Doxygen map, under each kind of name that changes how it is read.

#include "Basic/LLVM.h"
#include "Fuzzer.h"
#include "Maps/Document.h"

using namespace inclint;

int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  static const StringRef Paths[] = {"/p/a_8h__incl.map",
                                    "/p/a_8h__dep__incl.map", "/p/a_8h.html",
                                    "/p/pasted.txt"};
  SourceText Source = decode(Data, Size);
  Arena Memory, Scratch;
  maps::readMaps(Paths[Size % std::size(Paths)], Source.text(),
                 /*AssumeReverse=*/false, Memory, Scratch);
  return 0;
}
