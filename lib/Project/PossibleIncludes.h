// Every name by which a file may read another, whatever the macros are.

#ifndef INCLINT_PROJECT_POSSIBLEINCLUDES_H
#define INCLINT_PROJECT_POSSIBLEINCLUDES_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Parse/Parser.h"
#include "System/FileSystem.h"

namespace inclint {

struct PossibleInclude {
  /// With slashes; empty if it may be any file, as the name is computed.
  std::string Name;
  /// The name with its delimiters; nowhere if the file could not be read.
  Span Where;
  /// A file of that name beside the includer ends the search.
  bool LooksBeside = false;
  /// It stands under an `#if` other than the guard.
  bool IsBranched = false;
  bool IsAngled = false;
  /// It stands in a string, as one that a script prints.
  bool IsQuotation = false;
};

/// Reads the files that are not in the graph, and the names that are no
/// includes. Each thread has its own.
class PossibleIncludeReader {
public:
  /// The includes in all branches of the file at \p Path, what it embeds, and
  /// what it tests for with `__has_include`. A file that cannot be read may
  /// include anything.
  std::vector<PossibleInclude> read(const FileSystem &Disk, StringRef Path);

  /// The same for a file in any language, such as a grammar, whose comments and
  /// strings cannot be told from its code. A binary file has none.
  std::vector<PossibleInclude> search(const FileSystem &Disk, StringRef Path);

private:
  SourceText Contents;
  ParsedFile Parsed;
  Arena Memory;
};

} // namespace inclint

#endif // INCLINT_PROJECT_POSSIBLEINCLUDES_H
