// Which files are tests, benchmarks and their helpers.

#include "Basic/Glob.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Explore/Proposal.h"
#include "Graph/IncludeGraph.h"
#include <set>

namespace inclint {

/// The patterns for the test directories above \p Path, and for its name.
static std::vector<std::string> patternsFor(StringRef Path, StringRef Root) {
  static const StringRef Stems[] = {
      "*_test",     "*_tests",      "*_unittest", "*_testing",   "*_test_*",
      "test_*",     "*-test",       "test-*",     "*.test",      "*Test",
      "*Tests",     "*_bench",      "*_bench_*",  "bench_*",     "*_benchmark",
      "*Benchmark", "*_benchmarks", "benchmarks", "benchmark_*", "*_perftest",
      "*_fuzzer",   "*_fuzz",       "mock_*",     "*_mock",      "*_mock_*",
      "testutil*"};
  std::vector<std::string> Patterns;
  if (!isUnder(Path, Root))
    return Patterns;
  for (StringRef Above = parentPath(Path); Above != Root;
       Above = parentPath(Above))
    if (isOneOf(baseName(Above).lower(), "test tests unittest unittests"))
      Patterns.push_back(baseName(Above).str() + "/");
  auto [Stem, Extension] = baseName(Path).rsplit('.');
  for (StringRef Form : Stems)
    if (kindOfFile(Path) != FileKind::Other && matchWildcard(Form, Stem))
      Patterns.push_back((Form + "." + Extension).str());
  return Patterns;
}

TestFiles findTestFiles(const IncludeGraph &G, ArrayRef<FileId> Files,
                        StringRef Root) {
  std::vector<std::vector<std::string>> PatternsOf;
  PatternsOf.reserve(G.Files.size());
  for (const File &F : G.Files)
    PatternsOf.push_back(patternsFor(F.Path, Root));
  TestFiles Result;
  std::set<std::string> Trusted;
  for (FileId F : Files)
    Trusted.insert(PatternsOf[F].begin(), PatternsOf[F].end());
  auto IsTrusted = [&](const std::string &P) { return Trusted.count(P) != 0; };

  // Files that lose their pattern are ordinary code, and may cost others
  // theirs.
  for (size_t Before = 0;
       std::exchange(Before, Trusted.size()) != Trusted.size();)
    for (const Include &I : G.Includes)
      if (I.To != NoFile && G.Files[I.From].Own &&
          llvm::none_of(PatternsOf[I.From], IsTrusted))
        for (const std::string &Pattern : PatternsOf[I.To])
          if (!endsWith(Pattern, "/"))
            Trusted.erase(Pattern);

  // One pattern for each file is enough.
  for (FileId F : Files)
    if (auto First = llvm::find_if(PatternsOf[F], IsTrusted);
        First != PatternsOf[F].end())
      Result.Patterns.insert(*First);
  for (const std::vector<std::string> &Patterns : PatternsOf)
    Result.Holds.push_back(llvm::any_of(Patterns, [&](const std::string &P) {
      return Result.Patterns.count(P);
    }));
  return Result;
}

} // namespace inclint
