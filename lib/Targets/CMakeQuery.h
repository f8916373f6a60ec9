// Asking CMake about a build's targets.

#ifndef INCLINT_TARGETS_CMAKEQUERY_H
#define INCLINT_TARGETS_CMAKEQUERY_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "llvm/ADT/StringMap.h"

namespace inclint {

/// The file in a build directory that is written with each answer.
constexpr const char *CMakeAnswerName = ".cmake/inclint/targets";

struct CMakeAnswer {
  /// What describe.cmake wrote.
  std::string Properties;
  /// Where a target is defined, and where it links another. A line of 0 means
  /// that CMake does not say.
  struct Place {
    std::string File;
    uint32_t Line = 0;
  };
  struct Places {
    Place Definition;
    llvm::StringMap<Place> Links;
  };
  llvm::StringMap<Places> ByTarget;
};

/// The names of the targets in \p Build, found without running CMake. None if
/// it is no build directory of CMake's.
std::vector<std::string> listCMakeTargets(StringRef Build);

/// Runs CMake in \p Build, unless its last answer still holds. \p Say is told
/// first; without it CMake is not run. Nothing after an error.
std::optional<CMakeAnswer>
askCMake(StringRef Build, function_ref<void(StringRef)> Say, Problems &Errors);

} // namespace inclint

#endif // INCLINT_TARGETS_CMAKEQUERY_H
