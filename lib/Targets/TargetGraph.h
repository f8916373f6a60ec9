// Named groups of files, and which may use which. CMake's targets, Bazel's
// rules and the configuration's `dependencies` all become this.

#ifndef INCLINT_TARGETS_TARGETGRAPH_H
#define INCLINT_TARGETS_TARGETGRAPH_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"

namespace inclint {

/// An index into TargetGraph::Targets.
using TargetId = uint32_t;
constexpr TargetId NoTarget = ~TargetId(0);

/// Key::Beyond of a finding that rests on a build's targets. A run without
/// those cannot tell whether its entry in the baseline is still needed.
constexpr const char *ByBuildTargets = "targets";

/// All paths are real and absolute.
struct Target {
  struct Dependency {
    TargetId To = NoTarget;
    /// Whether it serves the target's sources, and its exposed headers. CMake's
    /// `PUBLIC` is both.
    bool ForSources = true, ForInterface = true;
    /// It has a purpose besides headers, such as to take in object files.
    bool IsKept = false;
    Location Where;
  };
  struct ListedFile {
    StringRef Path;
    /// The build says that other targets are to include it.
    bool IsExposed = false;
  };
  enum class Kind : uint8_t { Library, Interface, Objects, Imported, Program };

  StringRef Name;
  /// The name to link it by.
  StringRef Alias;
  Kind Is = Kind::Library;
  Location Where;
  std::vector<Dependency> Links;
  /// The targets that list its object files as sources.
  std::vector<TargetId> PartOf;
  std::vector<ListedFile> Files;
  /// The include directories that it sets for itself, and for its users.
  std::vector<StringRef> Searched, Exported;
  /// The directory of its definition, and that one's place in the build.
  StringRef Directory, BuildDirectory;
  /// Whether its users get the links of its interface too.
  bool PassesOn = false;
  /// Its links are not known, so it may include anything.
  bool IsFree = false;
  /// Its `target_link_libraries` has no keyword, so CMake would refuse one.
  bool LinksPlainly = false;
};

struct TargetGraph {
  enum class System : uint8_t { Configuration, CMake, Bazel };
  System From = System::Configuration;
  std::vector<Target> Targets;
  /// The top of CMake's build.
  StringRef BuildDirectory;
  /// False if they were read only to be compared with the configuration.
  bool AreRules = true;
  /// Owns the strings.
  Arena Memory;
};

// Reading the targets of a build. Each function returns null after an error.

/// Those of the build directory \p Build. \p Say is as for askCMake().
std::unique_ptr<TargetGraph> readCMakeTargets(StringRef Build,
                                              function_ref<void(StringRef)> Say,
                                              Problems &Errors);

/// Those in the file \p Path, from `bazel query --output=xml`. If that was
/// written in another checkout, the workspace is taken to be \p Root.
std::unique_ptr<TargetGraph> readBazelTargets(StringRef Path, StringRef Root,
                                              Problems &Errors);

} // namespace inclint

#endif // INCLINT_TARGETS_TARGETGRAPH_H
