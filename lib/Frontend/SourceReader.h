// Reads and parses a file, keeping only what the graph needs of it.

#ifndef INCLINT_FRONTEND_SOURCEREADER_H
#define INCLINT_FRONTEND_SOURCEREADER_H

#include "Basic/LLVM.h"
#include "Frontend/ScannedFile.h"
#include "Graph/IncludeGraph.h"
#include "Parse/Modules.h"
#include "Parse/Parser.h"
#include "Preprocess/BranchConditions.h"
#include "Preprocess/PreprocessorFlags.h"
#include "System/FileSystem.h"

namespace inclint {

/// One for each thread.
class SourceReader {
public:
  /// For tree mode: \p Macros decide conditions, and so which includes are
  /// taken.
  ScanRef read(const FileSystem &Disk, StringRef Path, StringRef Charset,
               ArrayRef<PreprocessorFlags::Macro> Macros) {
    return scan(Disk, Path, Charset, Macros, nullptr);
  }

  /// For compiled mode: every include is kept, and there is a Program.
  ScanRef compile(const FileSystem &Disk, StringRef Path, StringRef Charset,
                  SymbolTable &Symbols) {
    return scan(Disk, Path, Charset, {}, &Symbols);
  }

private:
  ScanRef scan(const FileSystem &Disk, StringRef Path, StringRef Charset,
               ArrayRef<PreprocessorFlags::Macro> Macros, SymbolTable *Symbols);
  void parse(StringRef Path, ScannedFile &File);
  Include convert(const IncludeDirective &Written,
                  ArrayRef<PreprocessorFlags::Macro> Macros);
  Include convert(const ModuleDirective &Written, StringRef Declared,
                  ArrayRef<PreprocessorFlags::Macro> Macros);
  void addIncludes(BranchConditions &Conditions,
                   ArrayRef<PreprocessorFlags::Macro> Macros, bool KeepAll);
  void addModules(ArrayRef<ModuleDirective> Lines, BranchConditions &Conditions,
                  ArrayRef<PreprocessorFlags::Macro> Macros, bool KeepAll,
                  ScannedFile &File);

  /// Most scans are too small for an arena each, so a few in a row share one.
  std::shared_ptr<Arena> Batch;
  SourceText Contents;
  ParsedFile Parsed;
  std::vector<Include> Includes, Untaken;
};

} // namespace inclint

#endif // INCLINT_FRONTEND_SOURCEREADER_H
