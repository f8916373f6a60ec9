// A source file as the checks of names read it, both as C and as C++.

#include "Basic/LLVM.h"
#include "Fuzzer.h"
#include "Names/FileNames.h"

using namespace inclint;

int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  SourceText Source = decode(Data, Size);
  LineTable Lines(Source.text());
  for (StringRef Path : {"/a.c", "/a.h"}) {
    std::shared_ptr<const FileNames> Names = readNames(Source.text(), Path);
    for (MentionId M = 0; M < Names->Mentions.size(); ++M) {
      require(hashName(Names->spelling(M)) == Names->Mentions[M].Name);
      require(!Names->fullSpelling(M).empty());
      requireWithin(Lines, Names->spanOf(M));
    }
    size_t Left = Names->Declarations.size();
    for (const Declaration &D : Names->Declarations) {
      require(D.What == Declaration::Kind::Macro
                  ? D.Body < Names->Spellings.size()
                  : D.Members < Left);
      require(Left-- && D.Scope < Names->Namespaces.size());
      for (const Reference &R : Names->referencesOf(D))
        require(R.Id < Names->Mentions.size());
      Names->nameOfScope(D.Scope);
    }
    for (const IncludeLine &I : Names->Includes)
      require(I.Line <= I.LastLine && I.covers(I.Line));
  }
  return 0;
}
