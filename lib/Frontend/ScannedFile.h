#ifndef INCLINT_FRONTEND_SCANNEDFILE_H
#define INCLINT_FRONTEND_SCANNEDFILE_H

#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Preprocess/Program.h"
#include "System/FileSystem.h"
#include <mutex>

namespace inclint {

struct FileNames;

/// What the graph needs of one file's contents. It never changes, and belongs
/// to all the versions of a project that have those contents.
struct ScannedFile {
  FileFacts Facts;
  /// With neither end filled in. In compiled mode, imports come last.
  ArrayRef<Include> Includes;
  /// Those whose branches may not be taken. In tree mode they are known, and
  /// are not in Includes; in compiled mode this is all of Includes.
  ArrayRef<Include> MayBeUntaken;
  ArrayRef<ModuleInterface> Interfaces;
  ArrayRef<Defect> Defects;
  /// Why the file could not be read, or which limits it passes.
  ArrayRef<Defect> Failures;
  /// Why its text may not be what a compiler sees.
  std::optional<Defect> Doubt;
  /// The character set that it was taken to be in; empty if none was named.
  StringRef Charset;
  uint64_t Bytes = 0;
  FileStamp Stamp = 0;
  /// In compiled mode, what the preprocessor runs.
  std::unique_ptr<const Program> Code;
  /// Holds what the above point to, and the same for a few files read with it.
  std::shared_ptr<const Arena> Memory;

  /// What it declares and mentions, read when that is first asked for.
  mutable std::shared_ptr<const FileNames> Names;
  /// It was asked for, and the file is too large.
  mutable bool HasTooManyNames = false;
  mutable std::once_flag NamesRead;
};

using ScanRef = std::shared_ptr<const ScannedFile>;

} // namespace inclint

#endif // INCLINT_FRONTEND_SCANNEDFILE_H
