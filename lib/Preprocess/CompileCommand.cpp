#include "Preprocess/CompileCommand.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Preprocess/CommandLines.h"
#include "Preprocess/PreprocessorFlags.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

using Group = PreprocessorFlags::Group;

bool isHarmlessValue(StringRef Text) {
  return llvm::all_of(Text, [](char C) {
    return llvm::isAlnum(C) || StringRef("-_=+.,:").contains(C);
  });
}

/// The fixed list of flags that may reach a compiler. None names a file or a
/// program, and no value may hold a slash.
bool isHarmlessDialectFlag(StringRef Flag) {
  if (!isHarmlessValue(Flag))
    return false;
  StringRef Name = Flag.split('=').first;
  if (Name.consume_front("-fno-") || Name.consume_front("-f"))
    return isOneOf(
        Name,
        "PIC PIE aligned-new asynchronous-unwind-tables blocks builtin "
        "cf-protection char8_t common concepts coroutines cxx-exceptions "
        "declspec exceptions fast-math finite-math-only freestanding "
        "gnu89-inline gnuc-version hosted inline math-errno "
        "modules modules-ts ms-compatibility "
        "ms-compatibility-version ms-extensions msc-version objc-arc openacc "
        "openmp openmp-simd pic pie rtti sanitize short-enums short-wchar "
        "signed-char sized-deallocation stack-protector stack-protector-all "
        "stack-protector-strong threadsafe-statics unsigned-char");
  // Machine options, less those that pass others on or write.
  if (startsWith(Name, "-m"))
    return Name.size() > 2 &&
           !isOneOf(Name, "-mllvm -mmlir -mthread-model -meabi") &&
           !startsWith(Name, "-module") && !startsWith(Name, "-main") &&
           !startsWith(Name, "-migrat") && !Name.contains("file") &&
           !Name.contains("spec") && !Name.contains("path");
  return isOneOf(
      Name,
      "-std --std -stdlib --target -ansi -undef -pthread -nostdinc -nostdinc++ "
      "-nostdlibinc -nobuiltininc -qopenmp -O -O0 -O1 -O2 -O3 -Os -Oz -Og "
      "-Ofast");
}

/// The fixed list of flags that may reach a compiler besides, when it compiles.
bool isHarmlessCompileFlag(StringRef Flag) {
  // `-Wa,` and `-Wl,` pass anything on.
  if (!isHarmlessValue(Flag) || Flag.contains(','))
    return false;
  StringRef Name = Flag.split('=').first;
  if (Name.consume_front("-fno-") || Name.consume_front("-f"))
    return startsWith(Name, "builtin-") || startsWith(Name, "constexpr-") ||
           startsWith(Name, "template-depth") ||
           isOneOf(Name,
                   "access-control asm bracket-depth delayed-template-parsing "
                   "dollars-in-identifiers elide-constructors exec-charset "
                   "gnu-keywords gnu-tm implicit-templates "
                   "lax-vector-conversions non-call-exceptions operator-names "
                   "pack-struct permissive plan9-extensions signed-bitfields "
                   "unsigned-bitfields visibility visibility-inlines-hidden "
                   "wrapv");
  return startsWith(Name, "-W") ||
         isOneOf(Name, "-w -pedantic -pedantic-errors -trigraphs");
}

/// Of several flags that have the same answer here, only the last counts.
StringRef settingOf(StringRef Flag) {
  if (startsWith(Flag, "-O"))
    return "-O";
  return Flag.equals_insensitive("-fpic") || Flag.equals_insensitive("-fpie")
             ? "-fpic"
             : Flag;
}

struct Language {
  /// What to give a compiler after `-x` when asking it; empty if the language
  /// is not preprocessed as C is.
  StringRef Name;
  /// The macros that tell it from the language of that name, parted by blanks.
  StringRef Macros;
};

/// The language of `-x` \p Name.
Language languageNamed(StringRef Name) {
  for (StringRef Suffix : {"-header", "-module", "-system", "-user"})
    Name.consume_back(Suffix);
  for (StringRef Known :
       {"c", "c++", "objective-c", "objective-c++", "assembler-with-cpp"})
    if (Name == Known)
      return {Known, ""};
  // nvcc's name for it, and clang's.
  if (Name == "cu" || Name == "cuda")
    return {"c++", Name == "cu" ? "__CUDACC__" : "__CUDACC__ __CUDA__"};
  if (Name == "hip")
    return {"c++", "__HIPCC__ __HIP__"};
  return {};
}

/// The language of \p File by its name. \p PrefersCxx is for drivers like
/// `g++`.
Language languageOfFile(StringRef File, bool PrefersCxx) {
  StringRef Extension = baseName(File).rsplit('.').second;
  if (Extension == "c" || Extension == "h")
    return languageNamed(PrefersCxx ? "c++" : "c");
  if (isOneOf(Extension, "m mm M"))
    return languageNamed(Extension == "m" ? "objective-c" : "objective-c++");
  if (isOneOf(Extension, "S sx"))
    return languageNamed("assembler-with-cpp");
  if (isOneOf(Extension, "cu hip"))
    return languageNamed(Extension);
  return languageNamed(kindOfFile(File) == FileKind::Other ? "" : "c++");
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
  void parseLanguage();
  void parseDialect();
  void parse();
  void finish();

  CompileCommand &Result;
  std::vector<StringRef> Words;
  /// The words from here on bypass the driver.
  size_t FirstInternal = 0;
  size_t Next = 0;
  StringRef Word, Value;
  std::vector<size_t> InSysroot;
  std::string Sysroot, Prefix;
  std::optional<Language> Given;
  bool PrefersCxx = false, SawFile = false;
};

/// Takes the wrapping off `-Wp,X,Y`, `-Xpreprocessor X` and `-Xclang X`.
/// Drivers pass those on after their own flags, in that order.
void CommandParser::unwrap(ArrayRef<std::string> Arguments) {
  SmallVector<StringRef, 4> ForPreprocessor, ForClang;
  for (size_t I = 0; I < Arguments.size() && Arguments[I] != "--"; ++I) {
    StringRef Argument = Arguments[I];
    if ((Argument == "-Xclang" || Argument == "-Xpreprocessor") &&
        I + 1 < Arguments.size())
      (Argument == "-Xclang" ? ForClang : ForPreprocessor)
          .push_back(Arguments[++I]);
    else if (Argument.consume_front("-Wp,"))
      Argument.split(ForPreprocessor, ',');
    else if (Argument.consume_front("-Xclang="))
      ForClang.push_back(Argument);
    else
      Words.push_back(Argument);
  }
  llvm::append_range(Words, ForPreprocessor);
  FirstInternal = Words.size();
  llvm::append_range(Words, ForClang);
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
      Value = Words[Next++];
    return true;
  }
  return false;
}

std::string CommandParser::valueAsPath() const {
  return Result.IsCL || isWindowsProgram(Result.Compiler) ? withSlashes(Value)
                                                          : Value.str();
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

/// Value is that of `-x`, which holds for the files after it.
void CommandParser::parseLanguage() {
  // Intel's `-xHost` and `-xCORE-AVX2` name a processor.
  bool IsProcessor = Word != "-x" && languageNamed(Value).Name.empty() &&
                     (Value.lower() != Value ||
                      isOneOf(plainName(Result.Compiler), "icx icpx icc icpc"));
  if (IsProcessor && isHarmlessValue(Word))
    Result.DialectFlags.push_back(Word.str());
  else if (!IsProcessor && !SawFile)
    Given =
        Value == "none" ? std::nullopt : std::optional(languageNamed(Value));
}

void CommandParser::parseDialect() {
  std::vector<std::string> &Flags = Result.DialectFlags;
  if (Word == "-arch" && take({"-arch"})) {
    // The compiler preprocesses for one at a time.
    if (isHarmlessValue(Value) && !startsWith(Value, "-") &&
        !llvm::is_contained(Flags, Word))
      Flags.insert(Flags.end(), {Word.str(), Value.str()});
    return;
  }
  std::string Flag = Word.str();
  if (take({"--std"}))
    Flag = ("-std=" + Value).str();
  else if (isOneOf(Word, "-target -triple") ? take({Word}) : take({"--target"}))
    Flag = ("--target=" + Value).str();
  if (Next <= FirstInternal && isHarmlessCompileFlag(Flag))
    Result.CompileFlags.push_back(Flag);
  // Clang's own `-m` flags are not its driver's.
  if (!isHarmlessDialectFlag(Flag) ||
      (Next > FirstInternal && startsWith(Flag, "-m")))
    return;
  Result.MicrosoftSearch |= Flag == "-fms-compatibility";
  llvm::erase_if(Flags, [&](StringRef Earlier) {
    return settingOf(Earlier) == settingOf(Flag);
  });
  Flags.push_back(std::move(Flag));
}

void CommandParser::parse() {
  if (isOneOf(Word, "-MF -MT -MQ -MJ -Xlinker -Xassembler -Xcompiler "
                    "-Xanalyzer -Xcuda-ptxas -Xarch_device -mllvm -load "
                    "-plugin -add-plugin -wrapper -target-feature")) {
    ++Next;
  } else if (parseDirectory()) {
    return;
  } else if (take({"-D", "--define-macro"})) {
    Result.Flags.Macros.push_back({Value.str(), true});
  } else if (take({"-U", "--undefine-macro"})) {
    Result.Flags.Macros.push_back({Value.str(), false});
  } else if (take({"-o", "--output"})) {
    Result.Output = joinPath(Result.Directory, valueAsPath());
    // CMake's Ninja generator does not quote `sub dir/CMakeFiles/a.dir/a.c.o`.
    size_t End = Next;
    while (End < Words.size() && !startsWith(Words[End], "-"))
      ++End;
    if (End < Words.size() && Words[End] == "-c") {
      std::string Whole = Result.Output;
      for (size_t At = Next; At < End; ++At)
        Whole += " " + withSlashes(Words[At]);
      if (StringRef(Whole).contains("/CMakeFiles/") &&
          (endsWith(Whole, ".o") || endsWith(Whole, ".obj")))
        std::tie(Result.Output, Next) = std::pair(Whole, End);
    }
  } else if (startsWith(Word, "-pch-through-header=")) {
    Result.PrecompiledThrough = withSlashes(Word.split('=').second);
  } else if (take({"-include-pch"})) {
    Result.Precompiled = joinPath(Result.Directory, valueAsPath());
  } else if (take({"-include", "--include"})) {
    Result.Forced.push_back(valueAsPath());
  } else if (take({"-imacros", "--imacros"})) {
    Result.MacroFiles.push_back(valueAsPath());
  } else if (take({"--sysroot", "-isysroot"})) {
    Sysroot = joinPath(Result.Directory, valueAsPath());
  } else if (take({"-iprefix"})) {
    Prefix = valueAsPath();
  } else if (take({"--embed-dir"})) {
    Result.EmbedDirectories.push_back(
        joinPath(Result.Directory, valueAsPath()));
  } else if (take({"-finput-charset="})) {
    Result.Charset = Value.str();
    if (isHarmlessValue(Value))
      Result.CompileFlags.push_back("-finput-charset=" + Result.Charset);
  } else if (take({"--driver-mode"})) {
    PrefersCxx = Value == "g++";
  } else if (take({"-x", "--language"})) {
    parseLanguage();
  } else if (Word == "-ObjC" || Word == "-ObjC++") {
    Given = languageNamed(Word == "-ObjC" ? "objective-c" : "objective-c++");
  } else {
    parseDialect();
  }
}

void CommandParser::finish() {
  for (size_t Index : InSysroot)
    Result.Flags.Directories[Index].Path.insert(0, Sysroot);
  for (PreprocessorFlags::Directory &D : Result.Flags.Directories)
    D.Path = joinPath(Result.Directory, D.Path);
  if (!Sysroot.empty())
    Result.DialectFlags.push_back("--sysroot=" + Sysroot);
  Result.Forced.insert(Result.Forced.begin(), Result.MacroFiles.begin(),
                       Result.MacroFiles.end());
  Language Used = Given.value_or(languageOfFile(Result.File, PrefersCxx));
  Result.Language = Used.Name.str();
  if (!Used.Macros.empty())
    for (StringRef Name : llvm::split(Used.Macros, ' '))
      Result.Flags.Macros.insert(Result.Flags.Macros.begin(),
                                 {Name.str(), true});
}

void CommandParser::run(ArrayRef<std::string> Arguments) {
  std::string Driver = plainName(Result.Compiler);
  PrefersCxx = StringRef(Driver).contains("++") ||
               isOneOf(Driver, "icpx icpc dpcpp mpicxx");
  unwrap(Arguments);
  while (Next < Words.size()) {
    Word = Words[Next++];
    if (Word.size() > 1 && Word[0] == '-')
      parse();
    else
      SawFile |= baseName(fromNative(Word)) == baseName(Result.File);
  }
  finish();
}

} // namespace

bool isCodeGenerationFlag(StringRef Flag) {
  return isOneOf(settingOf(Flag), "-O -fpic -pthread") ||
         startsWith(Flag, "-fstack-protector");
}

CompileCommand parseCompileCommand(ArrayRef<std::string> Arguments,
                                   StringRef Directory, StringRef File) {
  CompileCommand Result;
  Result.Directory = Directory.str();
  Result.File = joinPath(Directory, File);
  Result.IsCL = Result.MicrosoftSearch =
      isCLDriver(Arguments[0]) ||
      llvm::is_contained(Arguments, "--driver-mode=cl");
  std::vector<std::string> Translated;
  if (Result.IsCL)
    Arguments = Translated = translateCL(Arguments, Result.File);
  else if (plainName(Arguments[0]) == "nvcc")
    Arguments = Translated = translateNVCC(Arguments);
  Result.Compiler = fromNative(Arguments[0]);
  CommandParser(Result).run(Arguments.drop_front());
  return Result;
}

} // namespace inclint
