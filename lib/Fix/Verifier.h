// Lets the compiler judge fixes before they are made.

#ifndef INCLINT_FIX_VERIFIER_H
#define INCLINT_FIX_VERIFIER_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Project/ProjectVersion.h"
#include "System/FileSystem.h"
#include "llvm/ADT/StringSet.h"
#include <map>
#include <set>

namespace inclint {

struct RoundVerdict;

/// Serves all rounds of fixes in one project.
class Verifier {
public:
  /// It approves everything if it is not \p Enabled, and in tree mode.
  explicit Verifier(bool Enabled) : Enabled(Enabled) {}

  /// Which units approve() compiles. A suspect is one whose code differed in
  /// approveWhole().
  enum class Scope : uint8_t { AllUnits, Suspects };
  size_t suspectCount() const { return Suspects.size(); }

  /// Those findings of \p List whose fixes can be made together, and leave the
  /// code of each unit as it is. A fix that it has refused stays refused,
  /// and is taken out of \p List.
  Diagnostics approve(MutableArrayRef<Diagnostic> List,
                      const ProjectVersion &State,
                      Scope Tries = Scope::AllUnits);

  /// Whether it compiles anything for \p State.
  bool judges(const ProjectVersion &State) const {
    return Enabled && State.Opts.isCompiled();
  }

  /// Whether the code stays the same if the files \p Changed become as \p Fixed
  /// has them. If not, it blames no fix.
  bool approveWhole(const ProjectVersion &State, const FileSystem &Fixed,
                    const llvm::StringSet<> &Changed);

  /// A warning for each refused fix, or an error if no trial could be run.
  const Problems &refusals() const { return Refusals; }
  bool hasRefused() const { return !Refusals.empty(); }

  /// Says what was verified and what was not, with paths from \p Directory.
  /// Long lists are cut short unless \p InFull.
  std::vector<std::string> summarize(StringRef Directory, bool InFull) const;

private:
  Diagnostics record(const RoundVerdict &Verdict, ArrayRef<Diagnostic> Findings,
                     const ProjectVersion &State, const ProjectVersion &Whole);
  Span placeAtFirst(const Location &Now, const ProjectVersion &State) const;

  bool Enabled;
  Problems Refusals;
  llvm::StringSet<> Refused;
  std::set<size_t> Suspects;
  /// For each unit that a fix reached, by its source and its place in the
  /// database, why it was not verified; empty if it was.
  std::map<std::pair<std::string, size_t>, std::string> Units;
  /// The fixed files that no unit reads.
  llvm::StringSet<> Unread;
  /// The files before the first round.
  std::optional<FileSystem> Original;
};

} // namespace inclint

#endif // INCLINT_FIX_VERIFIER_H
