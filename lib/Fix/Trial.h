// Compiling units from the files of a mirror, with and without a round of
// fixes.

#ifndef INCLINT_FIX_TRIAL_H
#define INCLINT_FIX_TRIAL_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Fix/Assembly.h"
#include "Fix/Mirror.h"
#include "Preprocess/CompileCommand.h"
#include "Project/ProjectVersion.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <map>
#include <set>
#include <system_error>

namespace inclint {

/// How a unit is compiled.
struct TrialCommand {
  const CompileCommand *Unit = nullptr;
  /// From findTrustedCompiler.
  std::string Program;
  bool IsClang = false;
  /// Leave out the warnings, and so `-Werror`.
  bool Lenient = false;
};

/// Finds the compilers that may be run, and asks each once what it is.
class TrialCompilers {
public:
  explicit TrialCompilers(ArrayRef<std::string> QueryDrivers)
      : QueryDrivers(QueryDrivers) {}

  /// Sets \p Into to compile \p Unit. Returns why it cannot, or else nothing.
  std::string find(const CompileCommand &Unit, TrialCommand &Into);

private:
  ArrayRef<std::string> QueryDrivers;
  /// By the path of the program.
  llvm::StringMap<bool> IsClang;
};

struct Trial {
  /// The compiler's first error; empty if it compiled.
  std::string Failure;
  CodeDigest Code;
  /// The C functions that are called without a declaration.
  std::vector<std::string> Undeclared;
  /// The files that were read, as the compiler spelled them.
  std::vector<std::string> Read;
};

/// Writes nothing outside \p Files. Calls that run at the same time must differ
/// in \p Worker.
Trial runTrial(const TrialCommand &Command, const Mirror &Files,
               unsigned Worker);

/// The same for the trial that others are compared with. It makes \p Command
/// lenient if need be: `-O0`, or another compiler than the build's, may bring
/// warnings of its own.
Trial runBaseline(TrialCommand &Command, const Mirror &Files, unsigned Worker);

/// What is worse or different in \p After; empty if nothing is.
std::string compareTrials(const Trial &Before, const Trial &After);

struct RoundVerdict {
  struct Refusal {
    /// A place in IncludeGraph::Units.
    size_t Unit;
    std::string Difference;
  };
  /// By the place of the finding. The fixes of all the others, made together,
  /// change the code of no verified unit.
  std::map<unsigned, Refusal> Refused;
  /// For each unit that reads a fixed file, why it was not verified; empty if
  /// it was.
  std::map<size_t, std::string> Units;
  /// The units whose code some of the fixes changed.
  std::set<size_t> Differing;
  /// The fixed files that some unit reads.
  llvm::StringSet<> Read;
  /// If the mirror could not be written, the rest means nothing.
  std::error_code Error;
};

/// The fixes of \p Findings can be made together in \p State. \p Whole is the
/// same version with all of its units, of which \p Only, if given, are tried.
RoundVerdict tryRound(ArrayRef<Diagnostic> Findings,
                      const ProjectVersion &State, const ProjectVersion &Whole,
                      const std::set<size_t> *Only = nullptr);

} // namespace inclint

#endif // INCLINT_FIX_TRIAL_H
