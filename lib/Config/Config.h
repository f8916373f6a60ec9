// `.inclint.yaml` as plain structs that remember where they were written.

#ifndef INCLINT_CONFIG_CONFIG_H
#define INCLINT_CONFIG_CONFIG_H

#include "Basic/Checks.h"
#include "Basic/Glob.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"

namespace inclint {

constexpr const char *ConfigName = ".inclint.yaml";

/// Names files or external headers.
struct Selector {
  enum class Kind : uint8_t { Path, Component, External };
  Kind What = Kind::Path;
  /// As written.
  std::string Text;
  Span Where;
  /// For a Path: the pattern, and the directory that it is relative to.
  Glob Pattern;
  std::string Base;
  /// For a Component: its index in Config::Components.
  unsigned Component = 0;

  /// A Path selector for \p Text relative to \p Directory.
  static Selector forPath(StringRef Text, StringRef Directory);

  /// For a Path: how specifically it selects \p Path; 0 if it does not. A path
  /// that is not absolute is only a name, which a bare pattern alone can match.
  uint64_t specificity(StringRef Path, bool IsDirectory = false) const;

  /// For a Path: the directory that holds what it matches of \p Path, such as
  /// `/a` for `internal` and `/a/internal/b/c.h`. Empty if it matches nothing.
  StringRef parentOfMatch(StringRef Path) const;

  /// For an External: whether it names a header spelled \p Spelling.
  bool matchesSpelling(StringRef Spelling) const;
};

/// The pattern \p Text with a slash for each backslash that parts directories,
/// as in `src\core\*.h`. One before a bracket or a blank is an escape, and so
/// is one before a wildcard in a pattern that has slashes.
std::string patternWithSlashes(StringRef Text);

/// Any of these.
using Selectors = std::vector<Selector>;

struct Component {
  std::string Name;
  Span Where;
  /// Only Path selectors.
  Selectors Paths;
};

/// One of the siblings on a level of `layers`.
struct Layer {
  Selector Files;
  /// 0 is the top.
  unsigned Level = 0;
};

/// An entry of `dependencies`. Each selector is a Component.
struct DependencyRule {
  Selector From;
  Selectors To;
};

struct ForbidRule {
  Span Where;
  /// No From means every file.
  Selectors From, To, Except;
  bool Transitive = false;
  std::string Reason;
};

struct PrivateRule {
  Span Where;
  Selectors Files, VisibleTo;
  std::string Reason;
  /// `visible-to: ..`: each match of Files is private to its own parent.
  bool ToParent = false;
};

enum class Measure : uint8_t { FanOut, Transitive, Bytes, Depth };
constexpr size_t MeasureCount = 4;

/// The key that limits \p M, such as "max-depth".
StringRef keyOf(Measure M);

struct Limit {
  /// None means every file.
  Selectors Files;
  Measure What = Measure::FanOut;
  uint64_t Most = 0;
  /// Line 0 if it comes from the command line.
  Span Where;
  /// Count only the project's own files.
  bool OwnOnly = false;
};

/// The project's conventions. What is not set is not checked.
struct IncludeStyle {
  enum class Delimiters : uint8_t { Any, Quotes, Angles };
  Delimiters Project = Delimiters::Any, External = Delimiters::Any;
  bool ParentPaths = true, OwnHeaderFirst = false;
  /// PragmaOnce, or a macro's name with placeholders such as `{PATH}`.
  std::string Guard;

  static constexpr const char *PragmaOnce = "pragma-once";

  /// Whether anything is set.
  bool any() const {
    return Project != Delimiters::Any || External != Delimiters::Any ||
           !ParentPaths || OwnHeaderFirst || !Guard.empty();
  }
};

/// The macro that \p Pattern gives the header at the relative \p Path.
std::string expandGuard(StringRef Pattern, StringRef Path);

/// A mapping file of include-what-you-use, as another file names it.
struct MappingFile {
  std::string Path;
  Span Where;
};

struct Config {
  /// The absolute path of the file; empty if there is none.
  std::string Path;
  /// The directory that relative paths in it start from.
  std::string Base;
  Selectors Exclude;
  /// Unset means the built-in directory names.
  std::optional<Selectors> ThirdParty;
  /// The headers with users outside the tree. Unset means those under any
  /// `include` directory.
  std::optional<Selectors> Public;
  /// The character set of sources without a byte order mark; empty for UTF-8.
  std::string Encoding;
  Span EncodingWhere;
  /// Each flag joined to its value, as in `-Iinclude`.
  std::vector<std::string> Flags;
  std::vector<std::pair<Check, Severity>> Checks;
  std::vector<Component> Components;
  std::vector<Layer> Layers;
  std::vector<DependencyRule> Dependencies;
  std::vector<ForbidRule> Forbid;
  std::vector<PrivateRule> Private;
  /// For each measure, the last that selects a file holds.
  std::vector<Limit> Limits;
  /// Whether Chromium-style `DEPS` files are rules.
  bool DepsFiles = false;
  Span DepsFilesWhere;
  IncludeStyle Style;
  /// Whether a source file has what its own header includes directly.
  bool OwnHeaderProvides = true;
  /// The headers that stand for all that they include. Unset means inferred.
  std::optional<Selectors> Preludes;
  /// The headers that are never unused, nor asked for.
  Selectors Keep;
  std::vector<MappingFile> MappingFiles;

  Location locate(Span Where) const { return {Path, Where}; }

  /// Whether the header at \p FilePath has users outside the tree.
  bool isPublic(StringRef FilePath) const;

  /// Whether one of \p List selects \p FilePath, taking a component to be all
  /// that its patterns match.
  bool selects(const Selectors &List, StringRef FilePath,
               bool IsDirectory) const;
};

/// Parses \p Text, the contents of the file \p Path, and reports every mistake
/// in it. Patterns are relative to \p Base.
Config parseConfig(StringRef Text, StringRef Path, StringRef Base,
                   Problems &Errors);

/// The selectors of all components and rules, and with \p WithScope those of
/// `exclude`, `third-party` and `public` too.
std::vector<const Selector *> selectorsOf(const Config &Settings,
                                          bool WithScope = false);

/// Whether `dependencies` was written from a build's targets: half or more of
/// its components have the name of one.
bool followsTargets(const Config &Settings,
                    function_ref<bool(StringRef Name)> IsTarget);

/// Makes the patterns of \p Settings match in any letter case, as names do on
/// some disks.
void matchInAnyCase(Config &Settings);

} // namespace inclint

#endif // INCLINT_CONFIG_CONFIG_H
