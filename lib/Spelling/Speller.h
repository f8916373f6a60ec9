// Chooses what to write in an include: for a new one, for one that must change
// its style, and for one whose file has moved.

#ifndef INCLINT_SPELLING_SPELLER_H
#define INCLINT_SPELLING_SPELLER_H

#include "Basic/LLVM.h"
#include "Basic/PathIndex.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Surroundings/Surroundings.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringSet.h"
#include <functional>

namespace inclint {

/// What shows how a file can name a header that it does not include yet.
struct SpellingEvidence {
  /// The includes of that header; null for one that found it in no sure way.
  std::vector<const Include *> OfHeader;
  /// Whether the file reaches the includer of OfHeader[Index].
  function_ref<bool(size_t Index)> IsReached;
  /// Includes that are read whenever the file is, or a file beside it.
  std::vector<const Include *> AlwaysRead;
};

/// The name, with its delimiters, by which \p Includer finds \p Header with
/// every search path that it is compiled with; empty if none is known to.
std::string spellNewInclude(const Surroundings &Around, FileId Includer,
                            FileId Header, const SpellingEvidence &Evidence);

/// Changes the includes that are there. Each name has its delimiters.
class Speller {
public:
  /// \p NewPathOf tells where each file and directory goes, if any move.
  Speller(const Surroundings &Around,
          std::function<std::string(StringRef)> NewPathOf = &StringRef::str);

  /// What is sure to find the file of \p I and is \p Angled, or empty. The
  /// spelling stays as it is where it can, unless it must \p Descend: do
  /// without `..`.
  std::string restyle(const Include &I, bool Angled, bool Descend);

  /// The name, in the style that it had, by which \p I in \p Includer finds at
  /// \p NewTarget the file that it found at \p OldTarget. \p WasBeside tells
  /// that it was found from the includer's own directory. The graph need not
  /// have \p I or \p Includer.
  std::string followMove(const Include &I, StringRef Includer,
                         StringRef OldTarget, StringRef NewTarget,
                         bool WasBeside);

  /// A name that finds \p NewTarget whatever the search path.
  std::string spellFromIncluder(const Include &I, StringRef Includer,
                                StringRef NewTarget) const;

  /// The directories at which includes start, sorted.
  std::vector<StringRef> roots() const;

private:
  using SearchPath = std::vector<SearchRoot>;

  void indexProject();
  std::string findSureSpelling(const Include &I, bool Angled, bool Descend);
  bool reachesEvidence(const Include &I, StringRef Root, bool Angled) const;
  bool isOnPath(const Include &I, StringRef Root, bool Angled);
  bool mayUseQuoteRoots();
  bool isUnrivalled(const Include &I, StringRef Spelling, bool Angled) const;
  void learnHabits(FileId F);
  std::string usualRoot(StringRef Target) const;

  const IncludeGraph &G;

  const Surroundings &Around;
  std::function<std::string(StringRef)> NewPathOf;
  /// How many includes start at a directory of the search path; how many of
  /// them are no guess; and how many of those are angled.
  struct RootUses {
    size_t All = 0, Sure = 0, Angled = 0;
  };
  llvm::StringMap<RootUses> Roots;
  /// Of the includer that followMove() saw last.
  struct {
    FileId Of = NoFile;
    llvm::StringMap<size_t> Roots;
    bool Climbs = false;
  } Habits;

  // Only restyle() needs the rest.
  /// Every file of the project, and an index of the paths that they will have
  /// once the build has filled in the templates.
  std::vector<StringRef> Files;
  PathIndex Outputs;
  llvm::StringSet<> AngledExternals;
  Digraph Includers;
  /// The files that a source with no compile command reaches.
  std::vector<bool> BuiltOtherwise;
  std::optional<bool> HasQuoteRoots;
  /// Those of the units that run the include in hand.
  std::vector<const SearchPath *> UnitPaths;
};

} // namespace inclint

#endif // INCLINT_SPELLING_SPELLER_H
