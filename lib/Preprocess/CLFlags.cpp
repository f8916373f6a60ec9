#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Preprocess/CommandLines.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

/// Flags whose value is joined on or comes next, and GCC's for the same.
constexpr std::pair<llvm::StringLiteral, llvm::StringLiteral> WithValue[] = {
    {"I", "-I"},
    {"external:I", "-isystem"},
    {"imsvc", "-isystem"},
    {"isystem", "-isystem"},
    {"FI", "-include"},
    {"D", "-D"},
    {"U", "-U"}};

/// Flags and the macros that each defines, or with a minus, undefines.
constexpr std::pair<llvm::StringLiteral, llvm::StringLiteral> MacrosOfFlag[] = {
    {"MD", "_DLL -_DEBUG"},
    {"MDd", "_DLL _DEBUG"},
    {"MT", "-_DLL -_DEBUG"},
    {"MTd", "-_DLL _DEBUG"},
    {"LDd", "_DEBUG"},
    {"GR", "_CPPRTTI"},
    {"GR-", "-_CPPRTTI"},
    {"GX", "_CPPUNWIND"},
    {"GX-", "-_CPPUNWIND"},
    {"J", "_CHAR_UNSIGNED"},
    {"Za", "-_MSC_EXTENSIONS"},
    {"Ze", "_MSC_EXTENSIONS"},
    {"ZW", "__cplusplus_winrt=201009"},
    {"Zl", "_VC_NODEFAULTLIB"},
    {"Zc:wchar_t-", "-_NATIVE_WCHAR_T_DEFINED -_WCHAR_T_DEFINED"},
    {"Zc:wchar_t", "_NATIVE_WCHAR_T_DEFINED _WCHAR_T_DEFINED"},
    {"Zc:char8_t", "__cpp_char8_t=201811L"},
    {"Zc:__STDC__", "__STDC__"},
    {"Zc:preprocessor", "_MSVC_TRADITIONAL=0"},
    {"Zc:preprocessor-", "_MSVC_TRADITIONAL"},
    {"kernel", "_KERNEL_MODE -_CPPRTTI"},
    {"openmp openmp:llvm openmp:experimental", "_OPENMP=200203"},
    {"openmp-", "-_OPENMP"},
    {"fp:fast", "_M_FP_FAST -_M_FP_PRECISE -_M_FP_STRICT"},
    {"fp:precise", "_M_FP_PRECISE -_M_FP_FAST -_M_FP_STRICT"},
    {"fp:strict", "_M_FP_STRICT _M_FP_EXCEPT -_M_FP_FAST -_M_FP_PRECISE"},
    {"fp:except", "_M_FP_EXCEPT"},
    {"fp:except-", "-_M_FP_EXCEPT"},
    {"fp:contract", "_M_FP_CONTRACT"},
    {"volatile:iso", "_ISO_VOLATILE"},
    {"volatile:ms", "-_ISO_VOLATILE"},
    {"guard:cf", "_CONTROL_FLOW_GUARD"},
    {"guard:cf-", "-_CONTROL_FLOW_GUARD"},
    {"analyze", "_PREFAST_"},
    {"analyze-", "-_PREFAST_"},
    {"clr clr:netcore", "_MANAGED _M_CEE __cplusplus_cli=200406"},
    {"arm64EC", "_M_ARM64EC"},
    {"fsanitize=address", "__SANITIZE_ADDRESS__"},
    {"clang:-fno-rtti", "-_CPPRTTI"}};

/// The same for `/arch:`, of which only the last counts.
constexpr std::pair<llvm::StringLiteral, llvm::StringLiteral> MacrosOfArch[] = {
    {"arch:AVX", " __AVX__"},
    {"arch:AVX2", " __AVX__ __AVX2__"},
    {"arch:AVX512 arch:AVX10.1 arch:AVX10.2",
     " __AVX__ __AVX2__ __AVX512F__ __AVX512BW__ __AVX512CD__ __AVX512DQ__ "
     "__AVX512VL__"}};

/// What clang-cl's `-m` turns on, and what comes with each.
constexpr std::pair<llvm::StringLiteral, llvm::StringLiteral> Extensions[] = {
    {"sse popcnt crc32 xsave bmi bmi2 lzcnt movbe adx rdrnd rdseed prfchw", ""},
    {"sse2", "sse"},
    {"sse3 aes pclmul sha gfni", "sse2"},
    {"ssse3 sse4a", "sse3"},
    {"fma4", "avx sse4a"},
    {"sse4.1", "ssse3"},
    {"sse4.2", "sse4.1 popcnt crc32"},
    {"avx", "sse4.2 xsave"},
    {"avx2 fma f16c", "avx"},
    {"avxvnni", "avx2"},
    {"vaes", "avx2 aes"},
    {"vpclmulqdq", "avx pclmul"},
    {"avx512f", "avx2 fma f16c"},
    {"avx512bw avx512cd avx512dq avx512vl avx512ifma avx512vnni "
     "avx512vpopcntdq",
     "avx512f"},
    {"avx512vbmi avx512vbmi2 avx512bitalg avx512bf16", "avx512bw"},
    {"avx512fp16", "avx512bw avx512dq avx512vl"},
    {"arch=nocona", "sse3"},
    {"arch=core2", "ssse3"},
    {"arch=x86-64-v2 arch=nehalem arch=corei7", "sse4.2"},
    {"arch=westmere", "sse4.2 pclmul"},
    {"arch=sandybridge arch=corei7-avx arch:AVX", "avx pclmul"},
    {"arch=ivybridge arch=core-avx-i", "f16c pclmul rdrnd"},
    {"arch=x86-64-v3", "avx2 fma f16c bmi bmi2 lzcnt movbe"},
    {"arch=haswell arch=core-avx2 arch:AVX2", "arch=x86-64-v3 pclmul rdrnd"},
    {"arch=broadwell", "arch=haswell adx rdseed prfchw"},
    {"arch=skylake", "arch=broadwell aes"},
    {"arch=alderlake arch=raptorlake arch=meteorlake",
     "arch=skylake sha gfni vaes vpclmulqdq avxvnni"},
    {"arch=znver1 arch=znver2", "arch=skylake sha sse4a"},
    {"arch=znver3", "arch=znver2 vaes vpclmulqdq"},
    {"arch=knl arch:AVX512F", "arch=skylake avx512cd"},
    {"arch=x86-64-v4", "arch=x86-64-v3 avx512bw avx512cd avx512dq avx512vl"},
    {"arch=skylake-avx512 arch:AVX512", "arch=x86-64-v4 arch=skylake"},
    {"arch=cascadelake", "arch=skylake-avx512 avx512vnni"},
    {"arch=icelake-client arch=icelake-server arch=tigerlake",
     "arch=cascadelake sha gfni vaes vpclmulqdq avx512ifma avx512vbmi "
     "avx512vbmi2 avx512bitalg avx512vpopcntdq"},
    {"arch=sapphirerapids",
     "arch=icelake-server avx512bf16 avx512fp16 avxvnni"},
    {"arch=znver4", "arch=icelake-server avx512bf16 sse4a"}};

/// The macros of \p Name and of the extensions that come with it or, to turn it
/// \p Off, of those that need it.
std::string macrosOfExtension(StringRef Name, bool Off = false) {
  std::string Macros;
  for (auto [Names, With] : Extensions) {
    if (isOneOf(Name, Names) && !startsWith(Name, "arch"))
      Macros += (Off ? " -__" : " __") + Name.upper() + "__";
    // The others only bring these along, and do without them.
    if (Off && isOneOf(Name, "popcnt crc32 xsave"))
      continue;
    if (!With.empty() && isOneOf(Name, Off ? With : Names))
      for (StringRef Next : llvm::split(Off ? Names : With, ' '))
        Macros +=
            startsWith(Next, "arch") && Off ? "" : macrosOfExtension(Next, Off);
  }
  std::replace(Macros.begin(), Macros.end(), '.', '_');
  return Macros;
}

class Translator {
public:
  Translator(ArrayRef<std::string> Arguments, StringRef File)
      : Program(Arguments[0]), File(File), Rest(Arguments.drop_front()),
        Target(baseName(parentPath(withSlashes(Program))).lower()),
        IsCL(plainName(Program) == "cl"),
        IsCxx(!File.take_back(2).equals_insensitive(".c")) {}

  std::vector<std::string> run();

private:
  StringRef next();
  bool takeValue(StringRef Flag);
  void translate(StringRef Word);
  void takeExtension(StringRef Flag);
  std::string defaultMacros() const;

  StringRef Program, File;
  ArrayRef<std::string> Rest;
  /// What names the processor: cl's directory, or clang-cl's `--target`.
  std::string Target;
  /// The last `arch:` or `arch=`, and the last `m32` or `m64`.
  StringRef Arch, Width;
  /// `_MSC_VER`.
  unsigned Version = 1930;
  /// Microsoft's own, and not clang-cl.
  bool IsCL;
  bool IsCxx, HasLanguage = false, HasStandard = false, TellsStandard = false;
  std::vector<std::string> Flags, ForClang;
  std::string Macros;
};

StringRef Translator::next() {
  return Rest.empty() ? StringRef() : std::exchange(Rest, Rest.drop_front())[0];
}

bool Translator::takeValue(StringRef Flag) {
  for (auto [Own, GNU] : WithValue) {
    if (!Flag.consume_front(Own))
      continue;
    std::string Value = (Flag.empty() ? next() : Flag).str();
    if (size_t At = Value.find_first_of("=#");
        GNU == "-D" && At != std::string::npos)
      Value[At] = '=';
    Flags.insert(Flags.end(), {GNU.str(), Value});
    return true;
  }
  return false;
}

void Translator::takeExtension(StringRef Flag) {
  if (startsWith(Flag, "arch:") || (!IsCL && startsWith(Flag, "march="))) {
    Arch = Flag.ltrim('m');
  } else if (!IsCL && isOneOf(Flag, "m32 m64")) {
    Width = Flag;
  } else if (!IsCL && Flag.consume_front("m")) {
    bool Off = Flag.consume_front("no-");
    Macros += macrosOfExtension(Flag, Off);
  }
}

void Translator::translate(StringRef Word) {
  StringRef Flag = Word.drop_front();
  if (auto [First, More] = Flag.split(',');
      startsWith(Flag, "Zc:") && !More.empty()) {
    translate(("/" + First).str());
    return translate(("/Zc:" + More).str());
  }
  takeExtension(Flag);
  for (auto [Own, Names] : MacrosOfFlag)
    if (isOneOf(Flag, Own))
      Macros += (" " + Names).str();
  if (takeValue(Flag))
    return;
  if (Flag == "Xclang") {
    Flags.insert(Flags.end(), {"-Xclang", next().str()});
  } else if (startsWith(Flag, "Xclang=")) {
    Flags.push_back(Word.str());
  } else if (Flag.consume_front("Yu") || Flag.consume_front("Yc")) {
    Flags.push_back(("-pch-through-header=" + Flag).str());
  } else if (Flag.consume_front("clang:")) {
    ForClang.push_back(Flag.str());
    takeExtension(Flag.substr(1));
  } else if (isOneOf(Flag.take_front(2), "TP TC Tp Tc")) {
    HasLanguage = true;
    IsCxx = llvm::toLower(Flag[1]) == 'p';
    if (Flag == "Tp" || Flag == "Tc")
      next();
  } else if (Flag.consume_front("std:") || Flag.consume_front("Qstd=")) {
    HasStandard = true;
    Flags.push_back(("-std=" + Flag).str());
  } else if (Flag == "utf-8" || Flag.consume_front("source-charset:")) {
    Flags.push_back(("-finput-charset=" + Flag).str());
  } else if (startsWith(Flag, "Zc:__cplusplus")) {
    TellsStandard = !endsWith(Flag, "-");
  } else if (startsWith(Flag, "EH")) {
    Macros += Flag.contains("s-") || Flag.contains("a-") ? " -_CPPUNWIND"
                                                         : " _CPPUNWIND";
  } else if (startsWith(Flag, "RTC")) {
    Macros += " __MSVC_RUNTIME_CHECKS";
  } else if (Flag.consume_front("fmsc-version=")) {
    llvm::to_integer(Flag.take_front(4), Version, 10);
  } else if (Flag.consume_front("fms-compatibility-version=")) {
    if (unsigned Major = 0, Minor = 0; !Flag.consumeInteger(10, Major)) {
      llvm::to_integer(Flag.substr(1).split('.').first, Minor, 10);
      Version = 100 * Major + Minor;
    }
  } else if (Flag == "target" || Flag.consume_front("-target=")) {
    Target = (Flag == "target" ? next() : Flag).str();
  } else if (endsWith(Flag, ":") ||
             isOneOf(Flag, "o ifcOutput ifcSearchDir ifcMap reference "
                           "headerUnit sourceDependencies scanDependencies "
                           "winsysroot vctoolsdir winsdkdir")) {
    next(); // A path, which may look like a flag.
  }
}

std::string Translator::defaultMacros() const {
  std::string Names = "_WIN32 _MSC_VER=" + std::to_string(Version) +
                      " _MSC_FULL_VER=" + std::to_string(Version) +
                      "00000 _MSC_EXTENSIONS _MT _INTEGRAL_MAX_BITS=64 "
                      "_M_FP_PRECISE";
  if (IsCxx)
    Names += " _CPPRTTI _NATIVE_WCHAR_T_DEFINED _WCHAR_T_DEFINED";
  StringRef Processor = StringRef(Target).split('-').first;
  bool IsArm = isOneOf(Processor, "arm armv7 thumbv7 arm64 aarch64");
  bool IsWide = Width.empty()
                    ? !isOneOf(Processor, "x86 i386 i686 arm armv7 thumbv7")
                    : Width == "m64";
  unsigned SSE = Arch == "arch:IA32" ? 0 : Arch == "arch:SSE" ? 1 : 2;
  if (IsArm)
    Names += IsWide ? " _WIN64 _M_ARM64" : " _M_ARM=7";
  else
    Names += IsWide ? " _WIN64 _M_X64=100 _M_AMD64=100"
                    : " _M_IX86=600 _M_IX86_FP=" + std::to_string(SSE);
  if (!IsCL && IsArm)
    return Names + " __clang__ __ARM_NEON " +
           (IsWide ? "__aarch64__" : "__arm__");
  if (!IsCL)
    return Names + " __clang__ " + (IsWide ? "__x86_64__" : "__i386__") +
           (SSE ? macrosOfExtension(SSE == 1 ? "sse" : "sse2") : "") +
           macrosOfExtension(Arch);
  for (auto [Own, Defined] : MacrosOfArch)
    if (isOneOf(Arch, Own))
      Names += Defined;
  if (IsCxx && !TellsStandard)
    Names += " __cplusplus=199711L";
  if (!IsCxx && !HasStandard)
    Names += " -__STDC_VERSION__";
  return Names + " _MSVC_TRADITIONAL";
}

std::vector<std::string> Translator::run() {
  while (!Rest.empty()) {
    StringRef Word = next();
    if (isOneOf(Word, "-- /link -link"))
      break;
    // To cl, /Users/me/a.c is a file only because it is the one being compiled.
    if (Word != File && (startsWith(Word, "-") || startsWith(Word, "/")))
      translate(Word);
  }
  std::vector<std::string> Result{Program.str()};
  if (HasLanguage || kindOfFile(File) != FileKind::Other)
    Result.push_back(IsCxx ? "-xc++" : "-xc");
  Macros.insert(0, defaultMacros());
  for (StringRef Name : llvm::split(Macros, ' '))
    Result.push_back(
        (startsWith(Name, "-") ? "-U" + Name.drop_front() : "-D" + Name).str());
  llvm::append_range(Result, Flags);
  llvm::append_range(Result, ForClang);
  return Result;
}

} // namespace

std::vector<std::string> translateCL(ArrayRef<std::string> Arguments,
                                     StringRef File) {
  return Translator(Arguments, File).run();
}

} // namespace inclint
