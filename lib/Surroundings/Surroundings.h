// What a few checks need of a version of the project besides its graph. They
// ask here, and so see the index or an editor's buffers as the graph does.

#ifndef INCLINT_SURROUNDINGS_SURROUNDINGS_H
#define INCLINT_SURROUNDINGS_SURROUNDINGS_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/SourceText.h"
#include "Config/DepsRules.h"
#include "llvm/ADT/StringMap.h"
#include <functional>

namespace inclint {

/// A directory on a search path.
struct SearchRoot {
  StringRef Path;
  /// Whether angled includes are looked for there too.
  bool Angled;
};

/// One directive of a file, for a fix that moves or rewrites it.
struct OutlineEntry {
  enum class Kind : uint8_t {
    Include,
    Define, ///< Or `#undef`.
    If,     ///< Or any other that opens a group.
    Else,   ///< Or any other that continues one.
    Endif,
    Pragma,
    Other,
    End, ///< Stands for the end of the file.
  };
  Kind What = Kind::End;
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
  DepsRules Deps;
  /// Only if a style is set: the search path that the options and the
  /// configuration give, and that of each command of each unit's source.
  std::vector<SearchRoot> Given;
  llvm::StringMap<SmallVector<std::vector<SearchRoot>, 1>> OfSource;

  /// Every file, of any kind, that git does not ignore; excluded ones too.
  std::function<std::vector<StringRef>()> ListFiles;
  /// Returns whether the file could be read.
  std::function<bool(StringRef Path, SourceText &Into)> Read;
  /// The real file that \p Name gives in \p Directory, in any letter case.
  std::function<StringRef(StringRef Directory, StringRef Name)> Find;
  /// One that reaches the file with this id, or null. The first call is slow.
  std::function<const UnlintedIncluder *(uint32_t)> UnlintedIncluderOf;
  /// The text of the comments about the include at a place.
  std::function<std::string(const Location &)> CommentsOn;
  /// The directives of a text, and an End.
  std::function<std::vector<OutlineEntry>(const SourceText &)> Outline;
};

} // namespace inclint

#endif // INCLINT_SURROUNDINGS_SURROUNDINGS_H
