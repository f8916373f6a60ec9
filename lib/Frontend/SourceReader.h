// Reads and parses a file, keeping only what the graph needs of it.

#ifndef INCLINT_FRONTEND_SOURCEREADER_H
#define INCLINT_FRONTEND_SOURCEREADER_H

#include "Frontend/FileTree.h"
#include "Graph/IncludeGraph.h"
#include "Parse/Parser.h"
#include "Preprocess/PreprocessorFlags.h"

namespace inclint {

struct Program;

struct ScannedFile {
  FileFacts Facts;
  /// With neither end filled in.
  ArrayRef<Include> Includes;
  ArrayRef<Defect> Defects;
  /// Why the file could not be read, or which limits it passes.
  ArrayRef<Defect> Failures;
  uint64_t Bytes = 0;
  FileStamp Stamp = 0;
  /// In compiled mode, what the preprocessor runs.
  const Program *Code = nullptr;
};

/// One for each thread. What it returns lasts as long as it does.
class SourceReader {
public:
  /// For tree mode: \p Macros decide conditions, and false includes are
  /// dropped.
  ScannedFile *read(const FileSystem &Disk, StringRef Path,
                    ArrayRef<PreprocessorFlags::Macro> Macros) {
    return scan(Disk, Path, Macros, false);
  }

  /// For compiled mode: there is one include for each of parsed().Includes.
  ScannedFile *readAll(const FileSystem &Disk, StringRef Path) {
    return scan(Disk, Path, {}, true);
  }

  /// The last file that was read.
  ParsedFile &parsed() { return Parsed; }
  Arena &memory() { return Memory; }

private:
  ScannedFile *scan(const FileSystem &Disk, StringRef Path,
                    ArrayRef<PreprocessorFlags::Macro> Macros, bool KeepAll);
  Include convert(const IncludeDirective &Written,
                  ArrayRef<PreprocessorFlags::Macro> Macros);

  Arena Memory;
  FileSystem::Cursor Near;
  SourceText Contents;
  ParsedFile Parsed;
  std::vector<Include> Includes;
};

} // namespace inclint

#endif // INCLINT_FRONTEND_SOURCEREADER_H
