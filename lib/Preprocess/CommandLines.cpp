#include "Preprocess/CommandLines.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "System/FileSystem.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"
#include <system_error>

namespace inclint {

std::string plainName(StringRef Program) {
  std::string Lower = Program.substr(Program.find_last_of("/\\") + 1).lower();
  StringRef Name = Lower;
  for (StringRef Suffix : {".exe", "-posix", "-win32"})
    Name.consume_back(Suffix);
  return Name.rtrim("0123456789.").rtrim('-').str();
}

bool isUsualDriver(StringRef Program) {
  std::string Name = plainName(Program);
  // A cross compiler has its target in front.
  return isOneOf(StringRef(Name).substr(Name.rfind('-') + 1),
                 "cc c++ gcc g++ clang clang++ icx icpx");
}

bool isCLDriver(StringRef Program) {
  return isOneOf(plainName(Program), "cl clang-cl icx-cl icl");
}

bool isWindowsProgram(StringRef Program) {
  return HasDrives || isCLDriver(Program) ||
         Program.take_back(4).equals_insensitive(".exe");
}

static std::vector<std::string> splitAsWindows(StringRef Text) {
  llvm::BumpPtrAllocator Memory;
  llvm::StringSaver Saver(Memory);
  SmallVector<const char *, 64> Words;
  llvm::cl::TokenizeWindowsCommandLine(Text, Saver, Words, /*MarkEOLs=*/false);
  return {Words.begin(), Words.end()};
}

// LLVM's tokenizer drops empty words, and knows only GCC's rule.
std::vector<std::string> splitAsShell(StringRef Text, bool EscapesAll) {
  std::vector<std::string> Words;
  bool InWord = false;
  char Quote = 0;
  for (size_t I = 0; I < Text.size(); ++I) {
    char C = Text[I];
    bool Escapes =
        C == '\\' && I + 1 < Text.size() &&
        (EscapesAll || !Quote ||
         (Quote == '"' && StringRef("\"\\$`\n").contains(Text[I + 1])));
    if (Escapes && Text[I + 1] == '\n') {
      ++I;
      continue;
    }
    if (!Quote && llvm::isSpace(C)) {
      InWord = false;
      continue;
    }
    if (!std::exchange(InWord, true))
      Words.emplace_back();
    if (Quote ? C == Quote : C == '"' || C == '\'')
      Quote = Quote ? '\0' : C;
    else
      Words.back() += Escapes ? Text[++I] : C;
  }
  return Words;
}

std::vector<std::string> splitList(StringRef Text) {
  std::vector<std::string> Items(1);
  for (bool Quoted = false; !Text.empty(); Text = Text.drop_front()) {
    Quoted ^= Text[0] == '"';
    if (Text[0] == ',' && !Quoted) {
      Items.emplace_back();
      continue;
    }
    if (startsWith(Text, "\\,"))
      Text = Text.drop_front();
    Items.back() += Text[0];
  }
  return Items;
}

std::vector<std::string> splitCommand(StringRef Command) {
  std::vector<std::string> Start = splitAsWindows(Command.take_front(512));
  dropLaunchers(Start);
  return isWindowsProgram(Start[0]) ? splitAsWindows(Command)
                                    : splitAsShell(Command);
}

void dropLaunchers(std::vector<std::string> &Arguments) {
  StringRef Launchers =
      "ccache sccache distcc icecc buildcache gomacc env time nice";
  auto IsCompiler = [](StringRef Word) {
    return !startsWith(Word, "-") && !Word.contains('=') &&
           (isUsualDriver(Word) || isCLDriver(Word) ||
            plainName(Word) == "nvcc");
  };
  auto First = Arguments.begin(), End = Arguments.end();
  while (First != End && !startsWith(*First, "-") &&
         (isOneOf(plainName(*First), Launchers) ||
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
  bool IsNVCC = plainName(Arguments[0]) == "nvcc";
  if (!IsNVCC && llvm::none_of(Arguments, [](StringRef Word) {
        return startsWith(Word, "@");
      }))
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
    if (auto [Flag, Files] = Name.split('=');
        IsNVCC && isOneOf(Flag, "--options-file -optf") &&
        !(Files.empty() && Pending.empty())) {
      std::vector<std::string> List =
          splitList(Files.empty() ? StringRef(Pending.back().first) : Files);
      if (Files.empty())
        Pending.pop_back();
      for (const std::string &File : llvm::reverse(List))
        Pending.emplace_back("@" + File, Depth);
      continue;
    }
    // Apple's linker has paths such as `@rpath/x`.
    if (!Name.consume_front("@") || startsWith(Name, "rpath") ||
        startsWith(Name, "loader_path") ||
        startsWith(Name, "executable_path")) {
      Arguments.push_back(std::move(Word));
    } else if (Depth == limits::ResponseFileDepth) {
      return "response files are nested deeper than the limit of " +
             std::to_string(limits::ResponseFileDepth);
    } else if (++Read > MostFiles) {
      return "the command reads more response files than the limit of " +
             std::to_string(MostFiles);
    } else if (std::error_code Error =
                   Disk.read(joinPath(Directory, Name), Contents)) {
      // CMake writes module maps only during the build, and they hold no paths
      // to search.
      if (!endsWith(Name, ".modmap"))
        Failure = "cannot read response file " + quote(Name) + ": " +
                  describeError(Error);
    } else {
      std::vector<std::string> Words =
          isWindowsProgram(Arguments[0])
              ? splitAsWindows(Contents.text())
              : splitAsShell(Contents.text(), /*EscapesAll=*/true);
      for (std::string &Inner : llvm::reverse(Words))
        Pending.emplace_back(std::move(Inner), Depth + 1);
    }
  }
  return Failure;
}

} // namespace inclint
