#include "Preprocess/Compiler.h"
#include "Basic/Glob.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Preprocess/CommandLines.h"
#include "Preprocess/CompileCommand.h"
#include "Preprocess/Symbols.h"
#include "System/Disk.h"
#include "System/Process.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

namespace inclint {
namespace {

namespace fs = llvm::sys::fs;

ProcessResult preprocess(std::vector<std::string> Arguments,
                         std::initializer_list<const char *> More,
                         StringRef Input) {
  constexpr unsigned Patience = 60;
  Arguments.insert(Arguments.end(), More.begin(), More.end());
  Arguments.insert(Arguments.end(), {"-E", "-"});
  // The search list must be in English, and no dependency file may be written.
  return runProcess(Arguments,
                    {Input,
                     {"LC_ALL=C", "DEPENDENCIES_OUTPUT", "SUNPRO_DEPENDENCIES"},
                     Patience});
}

auto linesOf(StringRef Text) {
  return llvm::map_range(llvm::split(Text, "\n"),
                         [](StringRef Line) { return Line.trim(); });
}

/// Whether \p Test is a name or a warning in parentheses, and so safe to send.
bool isPlainTest(StringRef Test) {
  StringRef Operand = Test.split('(').second.drop_back();
  if (startsWith(Test, "__has_warning") &&
      !(Operand.consume_front("\"-W") && Operand.consume_back("\"")))
    return false;
  return !Operand.empty() && llvm::all_of(Operand, [](char C) {
    return llvm::isAlnum(C) || StringRef("_:+-=# ").contains(C);
  });
}

/// Source text that makes a compiler print the value of each of \p Tests it
/// has.
std::string questionsFor(ArrayRef<std::string> Tests) {
  std::string Text;
  for (size_t I = 0; I < Tests.size(); ++I)
    Text += ("#ifdef " + StringRef(Tests[I]).split('(').first + "\n__inclint " +
             Twine(I) + " " + Tests[I] + "\n#endif\n")
                .str();
  return Text;
}

/// A test that the compiler rejects has no line in \p Output, and counts as 0.
void readAnswers(ArrayRef<std::string> Tests, StringRef Output,
                 llvm::StringMap<int64_t> &Answers) {
  for (const std::string &Test : Tests)
    Answers[Test] = 0;
  for (StringRef Line : linesOf(Output)) {
    size_t Index = 0;
    int64_t Value = 0;
    if (Line.consume_front("__inclint ") && !Line.consumeInteger(10, Index) &&
        Index < Tests.size() && !Line.trim(" L").getAsInteger(10, Value))
      Answers[Tests[Index]] = Value;
  }
}

StringRef standardVersion(const CompileCommand &Command, bool IsCxx) {
  static constexpr std::pair<llvm::StringLiteral, llvm::StringLiteral> Years[] =
      {{"++98", "199711"}, {"++03", "199711"},   {"++11", "201103"},
       {"++14", "201402"}, {"++17", "201703"},   {"++20", "202002"},
       {"++2a", "202002"}, {"++23", "202302"},   {"++2b", "202302"},
       {"++26", "202400"}, {"++2c", "202400"},   {"++latest", "202400"},
       {"99", "199901"},   {"11", "201112"},     {"23", "202311"},
       {"2x", "202311"},   {"clatest", "202311"}};
  for (StringRef Flag : llvm::reverse(Command.DialectFlags))
    for (auto [Suffix, Version] : Years)
      if (startsWith(Flag, "-std=") && endsWith(Flag, Suffix))
        return Version;
  return !IsCxx ? "201710" : Command.IsCL ? "201402" : "201703";
}

} // namespace

std::string findTrustedCompiler(StringRef Named, StringRef Directory,
                                ArrayRef<std::string> Allowed) {
  std::string Path = Named.contains('/') ? programAt(joinPath(Directory, Named))
                                         : findOnPath(Named);
  // A glob is held against the real directory, which `..` cannot escape.
  if (std::string Real;
      !Path.empty() && !disk::resolve(parentPath(Path), Real)) {
    std::string Resolved = joinPath(Real, baseName(Path));
    for (StringRef Text : Allowed) {
      Glob Pattern(isAbsolute(Text) ? joinPath(Real, Text) : Text.str());
      auto Matches = [&](StringRef Program) {
        Program.consume_front("/");
        return (HasDrives ? Pattern.inAnyCase() : Pattern)
            .matches(Program, false);
      };
      if (Matches(Resolved) ||
          (!StringRef(Path).contains("..") && Matches(Path)))
        return Resolved;
    }
  }
  return isUsualDriver(Named) ? findOnPath(baseName(Named)) : "";
}

bool Compiler::tryFlags(ArrayRef<std::string> Flags, std::string &Complaint) {
  std::string Probe;
  for (size_t I = 0; I < compilerTests().size(); ++I)
    Probe += ("#ifdef " + compilerTests()[I] + "\n#define __inclint_test_" +
              Twine(I) + "\n#endif\n")
                 .str();
  std::vector<std::string> Command = {Path, "-x", Example.Language};
  llvm::append_range(Command, Flags);
  ProcessResult Ran = preprocess(Command, {"-dD", "-P", "-v"},
                                 Probe + questionsFor(commonTests()));
  // It may reject a question, and still have answered the rest.
  if (Ran.Status < 0 || !StringRef(Ran.Output).contains("#define")) {
    for (StringRef Line : linesOf(Ran.Errors))
      if (Complaint.empty() && Line.contains("error: "))
        Complaint = Line.split("error: ").second.str();
    return false;
  }
  Arguments = std::move(Command);
  readAnswers(commonTests(), Ran.Output, Answers);
  for (StringRef Line : linesOf(Ran.Output))
    if (unsigned Index = 0; Line.consume_front("#define __inclint_test_") &&
                            !Line.getAsInteger(10, Index))
      Tests |= 1U << Index % 32;
    else if (startsWith(Line, "#") &&
             !startsWith(
                 Line,
                 "#define __has_include")) // Before GCC 10 these were macros.
      Predefines += (Line + "\n").str();
  // Compilers do not list the macros whose values change.
  for (StringRef Name : {"__DATE__", "__TIME__", "__TIMESTAMP__",
                         "__BASE_FILE__", "__FILE_NAME__", "_Pragma"})
    Predefines += ("#define " + Name + " \"\"\n").str();
  IsClang = StringRef(Predefines).contains("#define __clang__ ");
  StringRef Searched =
      StringRef(Ran.Errors).split("#include <...> search starts here:").second;
  for (StringRef Line : linesOf(Searched.split("End of search list.").first))
    if (std::string Real; !Line.empty() && !disk::resolve(Line, Real))
      Directories.push_back(Real);
  return true;
}

void Compiler::assumeBasics() {
  bool IsCxx = endsWith(Example.Language, "++");
  std::string Version = standardVersion(Example, IsCxx).str() + "L\n";
  Predefines =
      (IsCxx ? "#define __cplusplus " : "#define __STDC_VERSION__ ") + Version;
  if (!Example.IsCL)
    Predefines += "#define __STDC__ 1\n";
  else if (IsCxx)
    Predefines += "#define _MSVC_LANG " + Version;
}

void Compiler::introduce(Problems &Remarks) {
  // The compiler here may be older than the one that the flags were written
  // for.
  std::vector<std::string> Flags = Example.DialectFlags, Essential;
  llvm::copy_if(Flags, std::back_inserter(Essential), [](StringRef Flag) {
    return startsWith(Flag, "-std=") || startsWith(Flag, "-nostd") ||
           startsWith(Flag, "--sysroot");
  });
  std::string Complaint, Name = quote(Example.Compiler);
  auto Remark = [&](const Twine &Message) { addWarning(Remarks, "", Message); };
  if (Example.IsCL) {
    // It is never asked: its macros came with the translation of its flags.
    assumeBasics();
  } else if (Path.empty()) {
    Remark("cannot ask " + Name +
           " for its macros and system headers, as it is no usual compiler on "
           "PATH and no --query-driver allows it; going on without them");
    assumeBasics();
  } else if (tryFlags(Flags, Complaint)) {
    TookAllFlags = true;
    if (StringRef(Example.Compiler).contains('/') &&
        !fs::equivalent(
            Path, programAt(joinPath(Example.Directory, Example.Compiler))))
      Remark("asking " + quote(Path) + " in place of " + Name +
             ", which is not on PATH; allow it with --query-driver");
  } else if ((Essential != Flags && tryFlags(Essential, Complaint)) ||
             (!Essential.empty() && tryFlags({}, Complaint))) {
    Remark(Name +
           " was asked for its macros without some flags that it refused: " +
           Complaint);
  } else {
    Remark(Name + " did not tell its macros and system headers" +
           (Complaint.empty() ? "" : " (" + Complaint + ")") +
           "; going on without them");
    assumeBasics();
  }
}

void Compiler::ask(ArrayRef<std::string> Wanted) {
  readAnswers(Wanted,
              preprocess(Arguments, {"-P"}, questionsFor(Wanted)).Output,
              Answers);
}

std::optional<int64_t> Compiler::answer(StringRef Test) const {
  if (auto Known = Answers.find(Test); Known != Answers.end())
    return Known->second;
  return wasAsked() && isPlainTest(Test) ? std::nullopt
                                         : std::optional<int64_t>(0);
}

} // namespace inclint
