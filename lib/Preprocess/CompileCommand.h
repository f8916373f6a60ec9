#ifndef INCLINT_PREPROCESS_COMPILECOMMAND_H
#define INCLINT_PREPROCESS_COMPILECOMMAND_H

#include "Basic/LLVM.h"
#include "Preprocess/PreprocessorFlags.h"

namespace inclint {

/// What one run of a compiler means for the preprocessor.
struct CompileCommand {
  /// Both absolute.
  std::string Directory, File;
  /// The program as the command names it.
  std::string Compiler;
  /// As for `-x`; empty if the file is not preprocessed as C is.
  std::string Language;
  PreprocessorFlags Flags;
  /// The files of `-imacros` and then those of `-include`, as written.
  std::vector<std::string> Forced;
  /// The values of `-o` and `-include-pch`, absolute; and of `-finput-charset`.
  std::string Output, Precompiled, Charset;
  /// The header that `/Yu` or `/Yc` names; empty if `#pragma hdrstop` ends what
  /// is precompiled.
  std::optional<std::string> PrecompiledThrough;
  /// Where `__has_embed` looks.
  std::vector<std::string> EmbedDirectories;
  /// The flags that bear on built-in macros and directories, and that are safe
  /// to pass to a compiler whoever wrote them.
  std::vector<std::string> DialectFlags;
  /// Those that are as safe, and bear only on whether the unit compiles and on
  /// its code: warnings, and some of `-f`.
  std::vector<std::string> CompileFlags;
  /// The files of Forced that `-imacros` names.
  std::vector<std::string> MacroFiles;
  bool IsCL = false;
  /// Headers are also looked for beside every file on the include stack.
  bool MicrosoftSearch = false;
};

/// Whether one of DialectFlags sets only how code is made: it changes a few
/// built-in macros, but no feature test.
bool isCodeGenerationFlag(StringRef Flag);

/// Interprets \p Arguments, which start with the compiler, in the style of GCC,
/// cl or nvcc.
CompileCommand parseCompileCommand(ArrayRef<std::string> Arguments,
                                   StringRef Directory, StringRef File);

} // namespace inclint

#endif // INCLINT_PREPROCESS_COMPILECOMMAND_H
