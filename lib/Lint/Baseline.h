// The findings that a project has agreed to live with. docs/gating.md describes
// the file.

#ifndef INCLINT_LINT_BASELINE_H
#define INCLINT_LINT_BASELINE_H

#include "Basic/Diagnostic.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace inclint {

constexpr const char *BaselineName = ".inclint-baseline";

/// A Key and its check as three words, "FROM CHECK TO", with paths relative to
/// \p Root. This is the identity of a finding in baselines and fingerprints.
std::string spellKey(Check Id, const Key &K, StringRef Root);

/// How much of each spelled key there is.
using KeyCounts = llvm::StringMap<uint64_t>;

void addKeys(const Diagnostic &D, StringRef Root, KeyCounts &Counts);

class Baseline {
public:
  struct Entry {
    uint64_t Count = 0;
    /// Where it stands in the file that was read.
    Span Where;
  };

  /// A spelled key, and whether compiled mode found it.
  using Name = std::pair<std::string, bool>;
  std::map<Name, Entry> Entries;

  /// Parses \p Text, the contents of \p Path.
  static Baseline parse(StringRef Text, StringRef Path, Problems &Errors);
  std::string print() const;

  /// The absolute path and the check of a spelled key.
  static std::string fileOf(StringRef Spelled, StringRef Root);
  static std::optional<Check> checkOf(StringRef Spelled) {
    return findCheck(Spelled.split(' ').second.split(' ').first);
  }
};

} // namespace inclint

#endif // INCLINT_LINT_BASELINE_H
