#include "Surroundings/Fixtures.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Graph/IncludeGraph.h"
#include "Surroundings/Surroundings.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {

/// Whether \p Path has one of \p Words between characters that are no letters.
static bool hasWord(StringRef Path, ArrayRef<StringRef> Words) {
  std::string Lower = Path.lower();
  for (StringRef Rest = Lower, Word; !Rest.empty();
       Rest = Rest.drop_front(Word.size()).drop_until(llvm::isAlpha))
    if (llvm::is_contained(Words, Word = Rest.take_while(llvm::isAlpha)))
      return true;
  return false;
}

StringRef testPartOf(StringRef Path, StringRef Root) {
  if (!isUnder(Path, Root))
    return "";
  for (StringRef Rest = shortPath(Path, Root); Rest.contains('/');
       Rest = Rest.split('/').second)
    if (hasWord(Rest.split('/').first,
                {"test", "tests", "testing", "testsuite", "unittest",
                 "unittests", "testdata", "testcases", "fixtures"}))
      return Rest;
  return "";
}

bool isFixturePath(StringRef Path, StringRef Root) {
  StringRef Part = testPartOf(Path, Root);
  return hasWord(Part.rsplit('/').first,
                 {"data", "testdata", "input", "inputs", "fixture", "fixtures",
                  "cases", "testcases", "testfiles", "corpus", "samples",
                  "resources", "errors"}) ||
         hasWord(Part, {"bad", "broken", "invalid", "malformed", "fail",
                        "failing", "unterminated", "unbalanced"});
}

bool isMeantToFail(const Surroundings &Around, FileId F, StringRef Root) {
  const File &Entry = Around.Graph.Files[F];
  if (Entry.Compiled || testPartOf(Entry.Path, Root).empty())
    return false;
  SourceText Contents;
  return isFixturePath(Entry.Path, Root) ||
         (Around.TextOf(F, Contents) &&
          (Contents.text().contains("expected-error") ||
           Contents.text().contains("dg-error") ||
           Contents.text().contains("RUN: not ")));
}

} // namespace inclint
