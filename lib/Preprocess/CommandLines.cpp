#include "Preprocess/CommandLines.h"
#include "Basic/Limits.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"

namespace inclint {

/// The name of \p Program in lower case, without directory, `.exe` or version.
static std::string plainName(StringRef Program) {
  std::string Lower = Program.substr(Program.find_last_of("/\\") + 1).lower();
  StringRef Name = Lower;
  for (StringRef Suffix : {".exe", "-posix", "-win32"})
    Name.consume_back(Suffix);
  return Name.rtrim("0123456789.").rtrim('-').str();
}

bool isUsualDriver(StringRef Program) {
  static const StringRef Drivers[] = {"cc",    "c++",     "gcc", "g++",
                                      "clang", "clang++", "icx", "icpx"};
  std::string Name = plainName(Program);
  // A cross compiler has its target in front.
  return llvm::is_contained(Drivers,
                            StringRef(Name).substr(Name.rfind('-') + 1));
}

bool isCLDriver(StringRef Program) {
  std::string Name = plainName(Program);
  return Name == "cl" || Name == "clang-cl" || Name == "icx-cl" ||
         Name == "icl";
}

static std::vector<std::string> split(StringRef Text, bool AsWindows) {
  llvm::BumpPtrAllocator Memory;
  llvm::StringSaver Saver(Memory);
  SmallVector<const char *, 64> Words;
  (AsWindows ? llvm::cl::TokenizeWindowsCommandLine
             : llvm::cl::TokenizeGNUCommandLine)(Text, Saver, Words,
                                                 /*MarkEOLs=*/false);
  return {Words.begin(), Words.end()};
}

static bool isWindowsProgram(StringRef Program) {
  return isCLDriver(Program) || Program.take_back(4).equals_insensitive(".exe");
}

std::vector<std::string> splitCommand(StringRef Command) {
  std::vector<std::string> Start =
      split(Command.take_front(512), /*AsWindows=*/true);
  dropLaunchers(Start);
  return split(Command, isWindowsProgram(Start[0]));
}

void dropLaunchers(std::vector<std::string> &Arguments) {
  static const StringRef Launchers[] = {"ccache", "sccache",    "distcc",
                                        "icecc",  "buildcache", "gomacc",
                                        "env",    "time",       "nice"};
  auto IsCompiler = [](StringRef Word) {
    return !startsWith(Word, "-") && !Word.contains('=') &&
           (isUsualDriver(Word) || isCLDriver(Word));
  };
  auto First = Arguments.begin(), End = Arguments.end();
  while (First != End && !startsWith(*First, "-") &&
         (llvm::is_contained(Launchers, plainName(*First)) ||
          (StringRef(*First).contains('=') && isIdentifierChar((*First)[0]))))
    ++First;
  // A launcher of any other name is known by the compiler that follows it.
  if (End - First > 1 && !IsCompiler(First[0]) && IsCompiler(First[1]) &&
      kindOfFile(First[1]) == FileKind::Other)
    ++First;
  Arguments.erase(Arguments.begin(), First);
  if (Arguments.empty() || startsWith(Arguments[0], "-"))
    Arguments.insert(Arguments.begin(), "cc");
}

std::string expandResponseFiles(std::vector<std::string> &Arguments,
                                StringRef Directory, const FileSystem &Disk) {
  constexpr size_t MostFiles = 10'000;
  if (llvm::none_of(Arguments,
                    [](StringRef Word) { return startsWith(Word, "@"); }))
    return "";
  // What is still to be looked at, the next word last, each with its depth.
  std::vector<std::pair<std::string, unsigned>> Pending;
  for (; Arguments.size() > 1; Arguments.pop_back())
    Pending.emplace_back(std::move(Arguments.back()), 0);
  std::string Failure;
  SourceText Contents;
  for (size_t Read = 0; !Pending.empty();) {
    auto [Word, Depth] = std::move(Pending.back());
    Pending.pop_back();
    StringRef Name = Word;
    // Apple's linker has paths such as `@rpath/x`.
    if (!Name.consume_front("@") || startsWith(Name, "rpath") ||
        startsWith(Name, "loader_path") ||
        startsWith(Name, "executable_path")) {
      Arguments.push_back(std::move(Word));
    } else if (Depth == limits::ResponseFileDepth || ++Read > MostFiles) {
      return "response files are nested deeper than the limit of " +
             std::to_string(limits::ResponseFileDepth);
    } else if (std::error_code Error =
                   Disk.read(joinPath(Directory, Name), Contents)) {
      // CMake writes module maps only during the build, and they hold no paths
      // to search.
      if (!endsWith(Name, ".modmap"))
        Failure = "cannot read response file " + quote(Name) + ": " +
                  describeError(Error);
    } else {
      std::vector<std::string> Words =
          split(Contents.text(), isWindowsProgram(Arguments[0]));
      for (std::string &Inner : llvm::reverse(Words))
        Pending.emplace_back(std::move(Inner), Depth + 1);
    }
  }
  return Failure;
}

} // namespace inclint
