// Every place in a project that names a file to the preprocessor, with the file
// that it means. The graph has most; this adds `__has_include`, `#embed`, the
// branches that are off, and the files that are not linted.

#ifndef INCLINT_PROJECT_REFERENCES_H
#define INCLINT_PROJECT_REFERENCES_H

#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Preprocess/PreprocessorFlags.h"
#include "Project/FileFinder.h"
#include "Project/PossibleIncludes.h"
#include "Project/ProjectVersion.h"

namespace inclint {

struct FileReference : PossibleInclude {
  StringRef File;
  /// NoFile if the graph does not have File.
  FileId From = NoFile;
  /// The file or link that it finds; empty if that is not the project's.
  std::string Target;
  /// Without a Target, the files that it may mean.
  std::vector<std::string> Candidates;
  bool WasBeside = false;
  /// A compiler may well find another file.
  bool IsGuess = false;
  /// Target does not exist yet; the build makes it from a file in that place.
  bool IsGenerated = false;
  /// File is outside the sparse checkout.
  bool IsAbsent = false;
};

/// Grouped by file, and in the order of the text. \p Given is the search path,
/// and \p Inferred has the directories that includes show to be on it.
std::vector<FileReference>
findFileReferences(const ProjectVersion &State, const FileFinder &Finder,
                   ArrayRef<PreprocessorFlags::Directory> Given,
                   ArrayRef<StringRef> Inferred);

} // namespace inclint

#endif // INCLINT_PROJECT_REFERENCES_H
