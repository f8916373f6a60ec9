// The contents of files in git, as a checkout would write them: with line ends,
// encodings and filters applied.

#ifndef INCLINT_GIT_BLOBS_H
#define INCLINT_GIT_BLOBS_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Git/Repository.h"
#include "System/FileSystem.h"

namespace inclint {

/// A file or a link at some revision.
struct Blob {
  /// Absolute. Its attributes decide how the blob is converted.
  std::string Path;
  std::string Id;
  bool IsLink = false;
};

/// Lays \p Wanted over \p Disk. What a lint is sure to read is fetched at once,
/// and what cannot be is reported; anything else is fetched if it is ever read.
void layBlobs(const Repository &Repo, ArrayRef<Blob> Wanted, FileSystem &Disk,
              Problems &Errors);

/// Lays over \p Disk those of \p Wanted that git has, as it stores them. No
/// filter runs, so none downloads a large file.
void layRawBlobs(const Repository &Repo, ArrayRef<Blob> Wanted,
                 FileSystem &Disk);

} // namespace inclint

#endif // INCLINT_GIT_BLOBS_H
