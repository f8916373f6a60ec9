#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"
#include "Frontend/ForeignNames.h"
#include "Report/Findings.h"
#include "Report/Formats.h"
#include "Surroundings/Fixtures.h"
#include <map>

namespace inclint {

/// Whether \p Directory has a sign of other people's code that is too weak to
/// go by unasked.
static bool mayBeBundled(StringRef Directory, const DiscoveredFiles &Walk) {
  auto HoldsLibraries = [](StringRef Path) {
    return isOneOf(
        baseName(Path).lower(),
        "contrib ext libs imported import subprojects submodules dependencies");
  };
  const DirEntry *Entry = Walk.Tree.resolve(Directory);
  return HoldsLibraries(Directory) || HoldsLibraries(parentPath(Directory)) ||
         (Entry && findLicence(*Entry));
}

std::string suggestQuieting(const Findings &Report, StringRef Root,
                            const DiscoveredFiles &Walk) {
  constexpr size_t Fewest = 10;
  std::map<StringRef, size_t> Counts;
  for (const Diagnostic &D : Report.List)
    for (StringRef Above = parentPath(D.Loc.File);
         Above != Root && isUnder(Above, Root); Above = parentPath(Above))
      ++Counts[Above];
  // Those that hold most findings lie within each other; the innermost is last.
  for (auto [Directory, Count] : llvm::reverse(Counts)) {
    if (Count < Fewest || 2 * Count <= Report.List.size() ||
        llvm::any_of(Walk.Scope.Named, [Path = Directory](const DirEntry *N) {
          return isUnder(N->Path, Path);
        }))
      continue;
    bool IsData = isFixturePath((Directory + "/").str(), Root);
    if (!IsData && !mayBeBundled(Directory, Walk))
      continue;
    StringRef Path = shortPath(Directory, Root);
    bool EndsGuesses = !IsData && (Report.Counts.VendoredFiles ||
                                   Report.Counts.GeneratedFiles);
    return (Twine(Count) + " of these are in " + quote(Path) + ". If that is " +
            (IsData ? "data for tests" : "not the project's own code") +
            ", add '/" + Path + "' to " +
            (IsData ? "'exclude'" : "'third-party'") + " in " + ConfigName +
            (EndsGuesses ? ", where all vendored and generated files must then "
                           "be listed."
                         : "."))
        .str();
  }
  return "";
}

} // namespace inclint
