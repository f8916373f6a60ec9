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
#include "Preprocess/Symbols.h"
#include "System/FileSystem.h"

namespace inclint {

/// One for each thread.
class SourceReader {
public:
  /// In tree mode \p Given decide conditions, and so which includes are taken.
  /// Compiled mode passes \p Symbols: every include is kept, and there is a
  /// Program.
  ScanRef read(const FileSystem &Disk, StringRef Path, StringRef Charset,
               ArrayRef<PreprocessorFlags::Macro> Given,
               SymbolTable *Symbols = nullptr);

private:
  void parse(StringRef Path, ScannedFile &File);
  Include convert(const IncludeDirective &Written);
  Include convert(const ModuleDirective &Written, StringRef Declared);
  void addIncludes(BranchConditions &Conditions);
  void addModules(ArrayRef<ModuleDirective> Lines, BranchConditions &Conditions,
                  ScannedFile &File);

  ArrayRef<PreprocessorFlags::Macro> Macros;
  bool KeepAll = false;
  /// Most scans are too small for an arena each, so a few in a row share one.
  std::shared_ptr<Arena> Batch;
  SourceText Contents;
  ParsedFile Parsed;
  std::vector<Include> Includes, Untaken;
};

} // namespace inclint

#endif // INCLINT_FRONTEND_SOURCEREADER_H
