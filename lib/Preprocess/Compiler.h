// What a compiler knows without reading a file, got by asking it.

#ifndef INCLINT_PREPROCESS_COMPILER_H
#define INCLINT_PREPROCESS_COMPILER_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Preprocess/CompileCommand.h"
#include "llvm/ADT/StringMap.h"

namespace inclint {

/// The program to ask in place of the compiler \p Named; empty if none may be
/// run. That is \p Named itself if a glob in \p Allowed matches it, and
/// otherwise the program of its name on PATH, if the name is a usual driver's.
std::string findTrustedCompiler(StringRef Named, StringRef Directory,
                                ArrayRef<std::string> Allowed);

/// One program with one language and one set of DialectFlags.
class Compiler {
public:
  /// \p Path is from findTrustedCompiler.
  Compiler(std::string Path, CompileCommand Example)
      : Path(std::move(Path)), Example(std::move(Example)) {}

  /// Asks for the built-in macros and directories. If that fails, says so and
  /// makes do with what the language defines.
  void introduce(Problems &Remarks);

  /// Asks for the values of \p Tests, such as `__has_builtin(x)`, in one run.
  void ask(ArrayRef<std::string> Tests);

  /// The value of a test that has been asked, or that cannot be.
  std::optional<int64_t> answer(StringRef Test) const;

  bool wasAsked() const { return !Arguments.empty(); }

  /// As `#define` lines.
  std::string Predefines;
  std::vector<std::string> Directories;
  /// Bit I is set if it has compilerTests()[I].
  uint32_t Tests = 0;
  bool IsClang = false;
  /// It answered with all the flags of its example.
  bool TookAllFlags = false;

private:
  bool tryFlags(ArrayRef<std::string> Flags, std::string &Complaint);
  void assumeBasics();

  std::string Path;
  CompileCommand Example;
  /// The command that it answered to.
  std::vector<std::string> Arguments;
  llvm::StringMap<int64_t> Answers;
};

/// The feature tests that the usual libraries make, such as `__has_builtin(x)`.
/// Asking them in advance saves starting a compiler again; it changes no
/// result.
ArrayRef<std::string> commonTests();

} // namespace inclint

#endif // INCLINT_PREPROCESS_COMPILER_H
