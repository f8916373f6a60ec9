#ifndef INCLINT_SPELLING_RESPELLER_H
#define INCLINT_SPELLING_RESPELLER_H

#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "llvm/ADT/StringMap.h"
#include <functional>

namespace inclint {

/// Spells an include anew when one of its two files has moved, in the style
/// that it had.
class Respeller {
public:
  /// \p NewPathOf tells where each file and directory of \p G goes.
  Respeller(const IncludeGraph &G,
            std::function<std::string(StringRef)> NewPathOf);

  /// The name, with its delimiters, by which \p I in \p Includer finds at \p
  /// NewTarget the file that it found at \p OldTarget. \p WasBeside tells that
  /// it was found from the includer's own directory. The graph need not have \p
  /// I or \p Includer.
  std::string spell(const Include &I, StringRef Includer, StringRef OldTarget,
                    StringRef NewTarget, bool WasBeside) const;

  /// A name that finds \p NewTarget whatever the search path.
  std::string spellFromIncluder(const Include &I, StringRef Includer,
                                StringRef NewTarget) const;

  /// The directories at which includes start, sorted.
  std::vector<StringRef> roots() const;

private:
  ArrayRef<Include> includesOf(FileId F) const {
    return F == NoFile ? ArrayRef<Include>() : G.includesOf(F);
  }
  std::string bestRoot(FileId Includer, StringRef Target) const;

  const IncludeGraph &G;
  std::function<std::string(StringRef)> NewPathOf;
  /// How many includes start at each directory of the search path.
  llvm::StringMap<size_t> Roots;
};

} // namespace inclint

#endif // INCLINT_SPELLING_RESPELLER_H
