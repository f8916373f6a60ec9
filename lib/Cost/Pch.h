// Which headers each target should precompile, and what that saves.

#ifndef INCLINT_COST_PCH_H
#define INCLINT_COST_PCH_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

class ProjectVersion;

struct PchHeader {
  /// With its delimiters.
  std::string Spelling;
  bool IsStandard;
  /// How many of the target's units read it.
  uint32_t Units;
  /// What it adds to the headers that were chosen before it.
  uint64_t Bytes;
};

/// A unit that must be compiled without the precompiled header.
struct PchSkip {
  /// A place in IncludeGraph::Units.
  size_t Unit;
  /// In words that can follow "because".
  std::string Reason;
};

/// The advice for the units of one language in one target.
struct PchPlan {
  /// CMake's name for it. With another build system, a target is the units that
  /// have the same flags, and is named after the first of their sources.
  std::string Target;
  bool IsCMake = false, IsCxx = true;
  /// In the order in which to include them.
  std::vector<PchHeader> Headers;
  /// If there are no Headers, why, in words that can follow "because".
  std::string WhyNone;
  /// The units that use the header, as places in IncludeGraph::Units.
  std::vector<size_t> Users;
  std::vector<PchSkip> Skipped;
  /// What all its units read, and how much of that the header saves once making
  /// and loading it are paid for. The second is an estimate.
  uint64_t ReadBytes = 0, SavedBytes = 0;
  /// Whether the compiler gave each user the same code with the header.
  bool IsVerified = false;
  /// If it could not be asked, why.
  std::string WhyUnverified;

  /// The name of the header to precompile, and its contents.
  std::string fileName() const;
  std::string text() const;
};

/// A plan for each target and language, the greatest saving first; none without
/// compile commands. If \p Verify, each user is compiled twice. If not, a unit
/// is skipped on mere suspicion.
std::vector<PchPlan> planPch(const ProjectVersion &State, bool Verify,
                             Problems &Errors);

/// Moves to Skipped the users of \p Plan whose code its header would change.
void verifyPch(PchPlan &Plan, const ProjectVersion &State, Problems &Errors);

/// Prints \p Plans for people, with the header and flags for the targets that
/// are not CMake's.
void printPch(ArrayRef<PchPlan> Plans, const ProjectVersion &State,
              raw_ostream &Out);
void printPchJSON(ArrayRef<PchPlan> Plans, const ProjectVersion &State,
                  raw_ostream &Out);
/// The first line of what printPchCMake() prints.
constexpr llvm::StringLiteral PchCMakeTitle =
    "# Precompiled headers, chosen by `inclint cost --pch`.";
/// Prints code to include() at the end of the top CMakeLists.txt.
void printPchCMake(ArrayRef<PchPlan> Plans, const ProjectVersion &State,
                   raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_COST_PCH_H
