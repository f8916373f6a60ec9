#ifndef INCLINT_FRONTEND_COMPILEDMODE_H
#define INCLINT_FRONTEND_COMPILEDMODE_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Frontend/ScanSet.h"
#include "Frontend/Sources.h"
#include "Frontend/UnitWalker.h"
#include "Preprocess/CompileCommand.h"
#include "Preprocess/Compiler.h"
#include "Preprocess/Program.h"
#include <functional>

namespace inclint {

/// What the versions of a project share in compiled mode, besides scans.
struct Toolchain {
  /// The names in every Program.
  SymbolTable Symbols;

  struct Dialect {
    Compiler Tool;
    /// Null until Tool has been introduced.
    std::unique_ptr<const Program> Predefines;
    Problems Remarks;
    Arena Memory;
    /// Tool, or that of a dialect whose feature tests come out the same.
    Compiler *Tester = nullptr;
  };
  /// By program, language and flags.
  llvm::StringMap<std::unique_ptr<Dialect>> Dialects;
  /// By the same, less the flags that no feature test depends on.
  llvm::StringMap<Compiler *> Testers;
};

/// Compiled mode: preprocesses the files of \p Commands, which all exist, into
/// the graph, which is empty. \p QueryDrivers are the globs of
/// `--query-driver`. If \p Commands are not all that the project has, \p Spare
/// gives all, and those run too that build a module which is imported.
void addUnits(
    Sources &All, ScanLoader &Loader, Toolchain &Tools,
    ArrayRef<CompileCommand> Commands, ArrayRef<std::string> QueryDrivers,
    Problems &Errors,
    const std::function<std::vector<CompileCommand>()> &Spare = nullptr);

/// Puts the files and includes of \p Traces, one for each of \p Plans, in the
/// graph, which is empty. Empties the traces as it goes.
void addTraces(Sources &All, ArrayRef<UnitPlan> Plans,
               MutableArrayRef<UnitTrace> Traces);

} // namespace inclint

#endif // INCLINT_FRONTEND_COMPILEDMODE_H
