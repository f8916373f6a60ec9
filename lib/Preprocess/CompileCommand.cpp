#include "Preprocess/CompileCommand.h"
#include "Basic/Paths.h"
#include "Preprocess/CommandLines.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

using Group = PreprocessorFlags::Group;

bool isOneOf(StringRef Word, StringRef List) {
  for (; !List.empty(); List = List.split(' ').second)
    if (List.split(' ').first == Word)
      return true;
  return false;
}

/// The fixed list of flags that may reach a compiler. None names a file or a
/// program, and no value may hold a slash.
bool isHarmlessDialectFlag(StringRef Flag) {
  if (!llvm::all_of(Flag, [](char C) {
        return llvm::isAlnum(C) || StringRef("-_=+.,:").contains(C);
      }))
    return false;
  StringRef Name = Flag.split('=').first;
  if (Name.consume_front("-fno-") || Name.consume_front("-f"))
    return isOneOf(
        Name,
        "PIC PIE aligned-new asynchronous-unwind-tables blocks builtin "
        "cf-protection char8_t common concepts coroutines cxx-exceptions "
        "declspec exceptions fast-math finite-math-only freestanding "
        "gnu89-inline gnuc-version hosted inline math-errno ms-compatibility "
        "ms-compatibility-version ms-extensions msc-version objc-arc openacc "
        "openmp openmp-simd pic pie rtti sanitize short-enums short-wchar "
        "signed-char sized-deallocation stack-protector stack-protector-all "
        "stack-protector-strong threadsafe-statics unsigned-char");
  if (startsWith(
          Name,
          "-m")) // Machine options, less those that pass others on or write.
    return Name.size() > 2 &&
           !isOneOf(Name, "-mllvm -mmlir -mthread-model -meabi") &&
           !startsWith(Name, "-module") && !startsWith(Name, "-main") &&
           !startsWith(Name, "-migrat") && !Name.contains("file") &&
           !Name.contains("spec") && !Name.contains("path");
  return isOneOf(
      Name,
      "-std --std -stdlib --target -ansi -undef -pthread -nostdinc -nostdinc++ "
      "-nostdlibinc -nobuiltininc -O -O0 -O1 -O2 -O3 -Os -Oz -Og -Ofast");
}

class CommandParser {
public:
  explicit CommandParser(CompileCommand &Result) : Result(Result) {}

  void run(ArrayRef<std::string> Arguments);

private:
  void unwrap(ArrayRef<std::string> Arguments);
  bool take(std::initializer_list<StringRef> Options);
  std::string valueAsPath() const;
  bool parseDirectory();
  void parseGNU();
  bool parseCL();
  void finish();

  CompileCommand &Result;
  /// Each word, and whether it is in GCC's style whatever the driver.
  std::vector<std::pair<StringRef, bool>> Words;
  size_t Next = 0;
  StringRef Word, Value;
  std::vector<std::string> MacroFiles;
  std::vector<size_t> InSysroot;
  std::string Sysroot, Prefix;
  StringRef Language;
};

/// Takes the wrapping off `-Xclang X`, `-Xpreprocessor X` and `-Wp,X,Y`.
void CommandParser::unwrap(ArrayRef<std::string> Arguments) {
  for (size_t I = 0; I < Arguments.size(); ++I) {
    StringRef Argument = Arguments[I];
    if ((Argument == "-Xclang" || Argument == "-Xpreprocessor") &&
        I + 1 < Arguments.size()) {
      Words.emplace_back(Arguments[++I], true);
    } else if (Argument.consume_front("-Wp,")) {
      for (; !Argument.empty(); Argument = Argument.split(',').second)
        Words.emplace_back(Argument.split(',').first, true);
    } else {
      bool Wrapped = Argument.consume_front("-Xclang=") ||
                     Argument.consume_front("/clang:") ||
                     Argument.consume_front("-clang:");
      Words.emplace_back(Argument, Wrapped);
    }
  }
}

/// Whether Word is one of \p Options. If so, sets Value, from the next word if
/// none is joined on.
bool CommandParser::take(std::initializer_list<StringRef> Options) {
  for (StringRef Option : Options) {
    Value = Word;
    if (!Value.consume_front(Option) ||
        (startsWith(Option, "--") && !Value.empty() &&
         !Value.consume_front("=")))
      continue;
    if (Value.empty() && Next < Words.size())
      Value = Words[Next++].first;
    return true;
  }
  return false;
}

std::string CommandParser::valueAsPath() const {
  std::string Path = Value.str();
  if (Result.IsCL ||
      StringRef(Result.Compiler).take_back(4).equals_insensitive(".exe"))
    std::replace(Path.begin(), Path.end(), '\\', '/');
  return Path;
}

bool CommandParser::parseDirectory() {
  Group In = Group::Angled;
  bool Prefixed = startsWith(Word, "-iwithprefix"),
       Rooted = startsWith(Word, "-iwithsysroot");
  if (take({"-iquote"}))
    In = Group::Quote;
  else if (take({"-idirafter", "--include-directory-after", "-isystem-after"}))
    In = Group::After;
  else if (take({"-isystem", "-cxx-isystem", "-internal-isystem",
                 "-internal-externc-isystem", "-iwithsysroot"}))
    In = Group::System;
  else if (Word == "-I-" ||
           !take({"-I", "--include-directory", "-iwithprefixbefore"})) {
    if (!take({"-iwithprefix"}))
      return false;
    In = Group::After;
  }
  if (Value.consume_front("=") || Value.consume_front("$SYSROOT") || Rooted)
    InSysroot.push_back(Result.Flags.Directories.size());
  Result.Flags.Directories.push_back(
      {(Prefixed ? Prefix : "") + valueAsPath(), In});
  return true;
}

void CommandParser::parseGNU() {
  if (isOneOf(Word,
              "-o -MF -MT -MQ -MJ -Xlinker -Xassembler -Xcompiler -Xanalyzer "
              "-mllvm -include-pch -load -plugin -add-plugin -wrapper -arch")) {
    ++Next;
  } else if (parseDirectory()) {
    return;
  } else if (take({"-D", "--define-macro"})) {
    Result.Flags.Macros.push_back({Value.str(), true});
  } else if (take({"-U", "--undefine-macro"})) {
    Result.Flags.Macros.push_back({Value.str(), false});
  } else if (take({"-include", "--include"})) {
    Result.Forced.push_back(valueAsPath());
  } else if (take({"-imacros", "--imacros"})) {
    MacroFiles.push_back(valueAsPath());
  } else if (take({"--sysroot", "-isysroot"})) {
    Sysroot = joinPath(Result.Directory, valueAsPath());
  } else if (take({"-iprefix"})) {
    Prefix = valueAsPath();
  } else if (take({"-x"})) {
    Language = Value == "none" ? "" : Value;
  } else if (take({"-target", "--target", "--std"})) {
    if (std::string Flag =
            ((startsWith(Word, "--std") ? "-std=" : "--target=") + Value).str();
        isHarmlessDialectFlag(Flag))
      Result.DialectFlags.push_back(Flag);
  } else if (isHarmlessDialectFlag(Word)) {
    Result.MicrosoftSearch |= Word == "-fms-compatibility";
    Result.DialectFlags.push_back(Word.str());
  }
}

/// Returns false for a flag that is not cl's own.
bool CommandParser::parseCL() {
  StringRef Whole = std::exchange(Word, Word.drop_front());
  bool IsSystem = startsWith(Word, "external:I") || startsWith(Word, "imsvc");
  if (take({"I", "external:I", "imsvc"})) {
    Result.Flags.Directories.push_back(
        {valueAsPath(), IsSystem ? Group::System : Group::Angled});
  } else if (take({"D", "U"})) {
    std::string Text = Value.str();
    if (size_t At = Text.find_first_of("=#"); At != std::string::npos)
      Text[At] = '=';
    Result.Flags.Macros.push_back({Text, Word[0] == 'D'});
  } else if (take({"FI"})) {
    Result.Forced.push_back(valueAsPath());
  } else if (Word.take_front(2).equals_insensitive("TP") ||
             Word.take_front(2).equals_insensitive("TC")) {
    Language = llvm::toLower(Word[1]) == 'p' ? "c++" : "c";
  } else if (Word.consume_front("std:")) {
    Result.DialectFlags.push_back(("-std=" + Word).str());
  } else {
    Word = Whole;
    return false;
  }
  return true;
}

StringRef languageOf(const CompileCommand &Command, StringRef Given) {
  StringRef Extension = baseName(Command.File).rsplit('.').second;
  Given.consume_back("-header");
  if (!Given.empty())
    return isOneOf(Given, "c objective-c objective-c++ assembler-with-cpp")
               ? Given
           : isOneOf(Given, "assembler f77 f95 f95-cpp-input") ? ""
                                                               : "c++";
  if (Extension == "m" || Extension == "mm")
    return Extension == "m" ? "objective-c" : "objective-c++";
  if (Extension == "S" || Extension == "sx")
    return "assembler-with-cpp";
  if (isOneOf(Extension.lower(),
              "s asm rc f for f77 f90 f95 f03 f08 swift rs go d vala ispc"))
    return "";
  return (Extension == "c" || Extension == "h") &&
                 !baseName(Command.Compiler).contains("++")
             ? "c"
             : "c++";
}

void CommandParser::finish() {
  for (size_t Index : InSysroot)
    Result.Flags.Directories[Index].Path.insert(0, Sysroot);
  for (PreprocessorFlags::Directory &D : Result.Flags.Directories)
    D.Path = joinPath(Result.Directory, D.Path);
  if (!Sysroot.empty())
    Result.DialectFlags.push_back("--sysroot=" + Sysroot);
  Result.Forced.insert(Result.Forced.begin(), MacroFiles.begin(),
                       MacroFiles.end());
  Result.Language = languageOf(Result, Language).str();
}

void CommandParser::run(ArrayRef<std::string> Arguments) {
  Result.IsCL = Result.MicrosoftSearch =
      isCLDriver(Result.Compiler) ||
      llvm::is_contained(Arguments, "--driver-mode=cl");
  unwrap(Arguments);
  while (Next < Words.size()) {
    bool IsCL = Result.IsCL && !Words[Next].second;
    Word = Words[Next++].first;
    if (Word == "--" || (IsCL && (Word == "/link" || Word == "-link")))
      break;
    // To cl, /Users/me/a.c is a file only because it is the one being compiled.
    if (Word.size() < 2 || Word == Result.File ||
        (Word[0] != '-' && (!IsCL || Word[0] != '/')))
      continue;
    if (!(IsCL && parseCL()) && Word[0] == '-')
      parseGNU();
  }
  finish();
}

} // namespace

CompileCommand parseCompileCommand(ArrayRef<std::string> Arguments,
                                   StringRef Directory, StringRef File) {
  CompileCommand Result;
  Result.Directory = Directory.str();
  Result.File = joinPath(Directory, File);
  Result.Compiler = Arguments[0];
  CommandParser(Result).run(Arguments.drop_front());
  return Result;
}

} // namespace inclint
