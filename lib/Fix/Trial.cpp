// The command is built anew from what CompileCommand understood, and is never
// the database's with some flags taken out. So no flag that writes a file,
// loads a plugin or runs a program can reach the compiler, whatever it is
// called.

#include "Fix/Trial.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "Fix/Assembly.h"
#include "Fix/Mirror.h"
#include "Preprocess/CompileCommand.h"
#include "Preprocess/Compiler.h"
#include "Preprocess/PreprocessorFlags.h"
#include "System/DeferredStop.h"
#include "System/FileSystem.h"
#include "System/Process.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include <system_error>

namespace inclint {
namespace {

using Words = std::vector<std::string>;

bool isAssembler(const CompileCommand &Unit) {
  return Unit.Language == "assembler-with-cpp";
}

/// Includes are looked for beside a link to a file, not beside its target.
std::string inMirror(StringRef File, const Mirror &Files) {
  return Files.inside(realPathOfEntry(File, "/"));
}

/// The compiler would look in the current directory, which is not the unit's.
std::string findForced(StringRef Name, const CompileCommand &Unit,
                       const Mirror &Files) {
  std::string First = inMirror(joinPath(Unit.Directory, Name), Files);
  if (llvm::sys::fs::exists(First) || Name.empty() ||
      !isIdentifierChar(Name[0]))
    return First;
  std::vector<PreprocessorFlags::Directory> InOrder = Unit.Flags.Directories;
  llvm::stable_sort(InOrder,
                    [](const auto &A, const auto &B) { return A.In < B.In; });
  for (const PreprocessorFlags::Directory &D : InOrder)
    if (std::string Path = inMirror(joinPath(D.Path, Name), Files);
        llvm::sys::fs::exists(Path))
      return Path;
  return Name.str();
}

void addPreprocessorFlags(const CompileCommand &Unit, const Mirror &Files,
                          Words &Line) {
  using Group = PreprocessorFlags::Group;
  for (const PreprocessorFlags::Directory &D : Unit.Flags.Directories)
    Line.insert(Line.end(), {D.In == Group::Quote    ? "-iquote"
                             : D.In == Group::Angled ? "-I"
                             : D.In == Group::After  ? "-idirafter"
                                                     : "-isystem",
                             Files.inside(realPath(D.Path, "/"))});
  for (const std::string &Directory : Unit.EmbedDirectories)
    Line.push_back("--embed-dir=" + Directory);
  for (const PreprocessorFlags::Macro &M : Unit.Flags.Macros) {
    // A word that starts with `@` would be read as a file of further flags.
    if (M.Text.empty() || !isIdentifierChar(M.Text[0]))
      continue;
    Line.push_back((M.Defines ? "-D" : "-U") + M.Text);
    // `-DCONFIG="/p/config.h"` may be meant for an include.
    if (StringRef Value = M.value();
        startsWith(Value, "\"") && isAbsolute(Value.drop_front()) &&
        llvm::sys::fs::is_regular_file(Value.trim('"')))
      Line.back().replace(
          Line.back().size() - Value.size() + 1, Value.size(),
          Files.inside(joinPath(Unit.Directory, Value.drop_front())));
  }
  for (const std::string &Name : Unit.Forced)
    Line.insert(
        Line.end(),
        {llvm::is_contained(Unit.MacroFiles, Name) ? "-imacros" : "-include",
         findForced(Name, Unit, Files)});
}

Words commandLine(const TrialCommand &Command, const Mirror &Files,
                  const std::string &DependencyFile) {
  const CompileCommand &Unit = *Command.Unit;
  Words Line{Command.Program, "-x", Unit.Language};
  // Modules write caches, and sanitizers list every object, used or not.
  for (StringRef Flag : Unit.DialectFlags)
    if (!startsWith(Flag, "-O") && !startsWith(Flag, "-fmodules") &&
        !startsWith(Flag, "-fsanitize"))
      Line.push_back(Flag.str());
  bool Warns = !Command.Lenient && !llvm::is_contained(Unit.CompileFlags, "-w");
  for (StringRef Flag : Unit.CompileFlags)
    if (Warns || startsWith(Flag, "-f") || startsWith(Flag, "-Wno-") ||
        Flag == "-trigraphs")
      Line.push_back(Flag.str());
  addPreprocessorFlags(Unit, Files, Line);
  Line.insert(Line.end(),
              {"-Wno-builtin-macro-redefined", "-D__DATE__=\"Jan  1 2000\"",
               "-D__TIME__=\"00:00:00\"",
               "-D__TIMESTAMP__=\"Sat Jan  1 00:00:00 2000\"",
               // The object that libstdc++'s <iostream> puts in each unit
               // becomes a pointer, which has no constructor.
               "-D__ioinit=*__ioinit __attribute__((__unused__))"});
  if (Unit.Language == "c" || Unit.Language == "objective-c")
    Line.insert(Line.end(), {"-Wimplicit-function-declaration",
                             "-Wno-error=implicit-function-declaration"});
  // These make GCC do as clang does: drop the static objects that are neither
  // referenced nor marked `used`, and not resolve links out of the mirror.
  if (!Command.IsClang)
    Line.insert(Line.end(),
                {"-ftoplevel-reorder", "-fno-canonical-system-headers"});
  if (isAssembler(Unit))
    Line.insert(Line.end(), {"-E", "-P"});
  else
    Line.insert(Line.end(), {"-S", "-O0", "-fno-verbose-asm"});
  Line.insert(Line.end(), {"-MD", "-MT", "unit", "-MF", DependencyFile, "-o",
                           "-", inMirror(Unit.File, Files)});
  return Line;
}

/// The prerequisites of the make rule \p Rule.
Words readDependencies(StringRef Rule) {
  Words Paths(1);
  for (Rule = Rule.split(':').second; !Rule.empty(); Rule = Rule.drop_front()) {
    if (startsWith(Rule, "\\ ") || startsWith(Rule, "\\#") ||
        startsWith(Rule, "\\:") || startsWith(Rule, "$$")) {
      Rule = Rule.drop_front();
      Paths.back() += Rule[0];
    } else if (!llvm::isSpace(Rule[0]) && !startsWith(Rule, "\\\n") &&
               !startsWith(Rule, "\\\r\n")) {
      Paths.back() += Rule[0];
    } else if (!Paths.back().empty()) {
      Paths.emplace_back();
    }
  }
  for (std::string &Path : Paths)
    Path = fromNative(Path);
  llvm::erase_if(Paths, [](StringRef Path) { return !isAbsolute(Path); });
  return Paths;
}

/// Assembly that a person wrote follows no convention, so every word counts.
CodeDigest digestWords(StringRef Text) {
  SmallVector<StringRef, 0> All;
  llvm::SplitString(Text, All);
  return {{{"section .text", llvm::hash_combine_range(All.begin(), All.end())}},
          {}};
}

} // namespace

std::string TrialCompilers::find(const CompileCommand &Unit,
                                 TrialCommand &Into) {
  if (Unit.IsCL)
    return "only GCC, clang and their like are run, and not " +
           quote(Unit.Compiler);
  std::string Program =
      findTrustedCompiler(Unit.Compiler, Unit.Directory, QueryDrivers);
  if (Program.empty())
    return quote(Unit.Compiler) +
           " is no usual compiler on PATH, and no --query-driver allows it";
  if (!IsClang.count(Program)) {
    Compiler Tool(Program, Unit);
    Problems Repeated;
    Tool.introduce(Repeated);
    IsClang[Program] = Tool.IsClang;
  }
  Into = {&Unit, Program, IsClang[Program]};
  return "";
}

Trial runTrial(const TrialCommand &Command, const Mirror &Files,
               unsigned Worker) {
  if (DeferredStop::isPending())
    return {"interrupted"};
  std::string DependencyFile =
                  joinPath(Files.scratch(), std::to_string(Worker) + ".d"),
              Temporary = "TMPDIR=" + Files.scratch();
  // The compiler on PATH may be ccache under its name.
  ProcessResult Ran =
      runProcess(commandLine(Command, Files, DependencyFile),
                 {"",
                  {"LC_ALL=C", "DEPENDENCIES_OUTPUT", "SUNPRO_DEPENDENCIES",
                   "CCACHE_DISABLE=1", Temporary}});
  Trial Result;
  for (StringRef Line : llvm::split(Ran.Errors, '\n')) {
    if (Line.contains("implicit-function-declaration]"))
      Result.Undeclared.push_back(
          Line.split("function '").second.split('\'').first.str());
    if (Ran.Status && Result.Failure.empty())
      Result.Failure = Line.split("error: ").second.str();
  }
  if (Ran.Status && Result.Failure.empty())
    Result.Failure =
        Ran.complaint().empty() ? "the compiler failed" : Ran.complaint().str();
  Result.Failure = Files.outside(StringRef(Result.Failure).rtrim().str());
  if (SourceText Rule; !FileSystem().read(DependencyFile, Rule))
    Result.Read = readDependencies(Rule.text());
  [[maybe_unused]] std::error_code Ignored =
      llvm::sys::fs::remove(DependencyFile);
  if (!Ran.Status && Result.Read.empty())
    Result.Failure = "the compiler did not say which files it read";
  if (Result.Failure.empty())
    Result.Code = isAssembler(*Command.Unit)
                      ? digestWords(Ran.Output)
                      : digestAssembly(Ran.Output, Files.root());
  return Result;
}

Trial runBaseline(TrialCommand &Command, const Mirror &Files, unsigned Worker) {
  Trial Result = runTrial(Command, Files, Worker);
  if (!Result.Failure.empty() && !Command.Unit->CompileFlags.empty() &&
      !std::exchange(Command.Lenient, true))
    return runTrial(Command, Files, Worker);
  return Result;
}

std::string compareTrials(const Trial &Before, const Trial &After) {
  if (!After.Failure.empty())
    return After.Failure;
  for (const std::string &Name : After.Undeclared)
    if (!llvm::is_contained(Before.Undeclared, Name))
      return quote(Name) + " is called without a declaration";
  return compareCode(Before.Code, After.Code);
}

} // namespace inclint
