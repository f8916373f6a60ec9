// The findings that a project has agreed to live with. docs/baseline.md
// describes the file.

#ifndef INCLINT_LINT_BASELINE_H
#define INCLINT_LINT_BASELINE_H

#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace inclint {

constexpr const char *BaselineName = ".inclint-baseline";

/// A Key and its check as the words "FROM CHECK TO" and perhaps "BEYOND", with
/// paths relative to \p Root. This is the identity of a finding in baselines
/// and fingerprints.
std::string spellKey(Check Id, const Key &K, StringRef Root);

/// How much of each spelled key there is.
using KeyCounts = llvm::StringMap<uint64_t>;

void addKeys(Check Id, ArrayRef<Key> Keys, StringRef Root, KeyCounts &Counts);

/// Every key of \p List that an entry could accept it by.
KeyCounts countKeys(ArrayRef<Diagnostic> List, StringRef Root);

/// The keys that accept \p D and no more: for a chain, one for each of its
/// ends.
inline ArrayRef<Key> exactKeysOf(const Diagnostic &D) {
  return D.Reached.empty() ? D.Keys : D.Reached;
}

/// The last word of an entry made in such a run, as in "tree,-DNDEBUG". \p
/// Macros are `-D` and `-U` flags.
std::string spellMode(bool Compiled, ArrayRef<std::string> Macros);

class Baseline {
public:
  struct Entry {
    uint64_t Count = 0;
    /// Where it stands in the file that was read.
    Span Where;
  };

  /// A spelled key, and the spelled mode of the run that found it.
  using Name = std::pair<std::string, std::string>;
  std::map<Name, Entry> Entries;

  /// Parses \p Text, the contents of \p Path.
  static Baseline parse(StringRef Text, StringRef Path, Problems &Errors);
  std::string print() const;

  /// Raises \p Allowed to what the entries accept, in whatever mode.
  void allow(KeyCounts &Allowed) const;

  /// Moves each entry to the paths that \p NewPathOf gives for its absolute
  /// ones. Returns how many moved.
  size_t rename(StringRef Root, function_ref<std::string(StringRef)> NewPathOf);

  /// The absolute path and the check of a spelled key.
  static std::string fileOf(StringRef Spelled, StringRef Root);
  static std::optional<Check> checkOf(StringRef Spelled) {
    return findCheck(Spelled.split(' ').second.split(' ').first);
  }
};

} // namespace inclint

#endif // INCLINT_LINT_BASELINE_H
