#ifndef INCLINT_EXPLORE_DIRECTORIES_H
#define INCLINT_EXPLORE_DIRECTORIES_H

#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include <map>

namespace inclint {

/// The name of the group of a map's nodes that are tied to no path.
constexpr const char *NoDirectory = "(no directory)";

/// For each directory, how many of \p Files lie anywhere beneath it.
std::map<StringRef, size_t> countByDirectory(const IncludeGraph &G,
                                             ArrayRef<FileId> Files);

/// Puts \p Files in at most about \p Most groups: the fullest directories, each
/// less those within it that are groups too. Returns the group of each FileId,
/// which is empty for the other files.
std::vector<StringRef> foldToDirectories(const IncludeGraph &G,
                                         ArrayRef<FileId> Files, size_t Most);

} // namespace inclint

#endif // INCLINT_EXPLORE_DIRECTORIES_H
