// All that a check may ask of a version of the project besides its graph and
// its configuration. Checks do no I/O of their own, and so see git's index or
// an editor's buffers as the graph does.

#ifndef INCLINT_SURROUNDINGS_SURROUNDINGS_H
#define INCLINT_SURROUNDINGS_SURROUNDINGS_H

#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Outline.h"
#include "Basic/SourceText.h"
#include "Config/Config.h"
#include "Config/DepsRules.h"
#include "Config/IgnoredHeaders.h"
#include "Config/Mappings.h"
#include "Graph/IncludeGraph.h"
#include "llvm/ADT/StringMap.h"
#include <functional>

namespace inclint {

struct FileNames;
struct FormatStyle;

/// A directory on a search path.
struct SearchRoot {
  StringRef Path;
  /// Whether angled includes are looked for there too.
  bool Angled;
};

/// One directive of a file, for a fix that moves or rewrites it.
struct DirectiveLine {
  DirectiveKind What = DirectiveKind::Other;
  /// All that follows the directive's name, less comments.
  std::string Body;
  uint32_t Line = 0;
  /// Whether it has a line to itself, which no comment runs into or out of.
  bool IsAlone = false;
  /// Whether there is code between it and the one before.
  bool FollowsCode = false;
};

/// A file that no check reads, and that may include one that they do.
struct UnlintedIncluder {
  /// Its include that leads there; the whole file if it could not be read.
  Location Where;
  /// Why it is not linted, as in "is excluded".
  StringRef Why;
  /// It is a link to that very file, whose includes find other files there.
  bool IsAlias = false;
};

/// Any thread may call the functions.
struct Surroundings {
  const IncludeGraph &Graph;
  const Config &Settings;
  /// Whether UnlintedIncluderOf knows of each includer that the graph lacks. If
  /// not, no include is removed from a header.
  bool HasAllIncluders = false;
  DepsRules Deps;
  Mappings Mapped;
  IgnoredHeaders Ignored;
  /// The search path that the options and the configuration give, and if a
  /// style is set, that of each command of each unit's source.
  std::vector<SearchRoot> Given;
  llvm::StringMap<SmallVector<std::vector<SearchRoot>, 1>> OfSource;

  /// Reads a file of the graph again. False if that fails, or it has changed.
  std::function<bool(FileId, SourceText &Into)> TextOf;
  /// What a file declares and mentions; null in the same cases.
  std::function<const FileNames *(FileId)> NamesOf;
  /// How its includes stand among its code; empty if it cannot be read.
  std::function<Outline(FileId, bool WithWords)> OutlineOf;

  /// Every file, of any kind, that git does not ignore; excluded ones too.
  std::function<std::vector<StringRef>()> ListFiles;
  /// Returns whether the file could be read.
  std::function<bool(StringRef Path, SourceText &Into)> Read;
  /// The real file that \p Name gives in \p Directory, in any letter case.
  std::function<StringRef(StringRef Directory, StringRef Name)> Find;
  /// One that reaches the file with this id, or null. The first call is slow.
  std::function<const UnlintedIncluder *(FileId)> UnlintedIncluderOf;
  /// The text of the comments about an include.
  std::function<std::string(const Include &)> CommentsOn;
  /// What the nearest `.clang-format` asks of the file at a path.
  std::function<const FormatStyle &(StringRef Path)> FormatOf;
  /// The directives of a text, and an Other that stands for its end.
  std::function<std::vector<DirectiveLine>(const SourceText &)> DirectivesOf;
  /// Just the kind and body of each, which is far quicker.
  using DirectiveVisitor = function_ref<void(DirectiveKind, StringRef Body)>;
  std::function<void(const SourceText &, DirectiveVisitor)> VisitDirectives;
};

} // namespace inclint

#endif // INCLINT_SURROUNDINGS_SURROUNDINGS_H
