#include "Basic/Glob.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "System/Disk.h"
#include "System/FileSystem.h"
#include "System/Terminal.h"
#include "System/Win32.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <system_error>

namespace inclint {

// LLVM's InitLLVM would expand the pattern of `--exclude "*.pb.h"`.
ArrayRef<const char *> enterProgram(int, const char **) {
  for (int Descriptor : {0, 1, 2})
    ::_setmode(Descriptor, _O_BINARY);
  // LLVM writes UTF-16 to a console, but not a buffer that ends in the middle
  // of a character.
  static const UINT CodePage = ::GetConsoleOutputCP();
  if (takesEscapes(Stream::Output) && ::SetConsoleOutputCP(CP_UTF8))
    std::atexit([] { ::SetConsoleOutputCP(CodePage); });

  // The path of the program has no escapes.
  std::string Line = win32::narrow(::GetCommandLineW());
  StringRef Rest = Line;
  for (bool Quoted = false;
       !Rest.empty() && (Quoted || (Rest[0] != ' ' && Rest[0] != '\t'));
       Rest = Rest.drop_front())
    Quoted ^= Rest[0] == '"';
  static llvm::BumpPtrAllocator Memory;
  static SmallVector<const char *, 0> Words{"inclint"};
  llvm::StringSaver Saver(Memory);
  llvm::cl::TokenizeWindowsCommandLine(Rest, Saver, Words);
  return Words;
}

std::vector<std::string> expandWildcards(ArrayRef<std::string> Arguments) {
  std::vector<std::string> Paths;
  for (StringRef Argument : Arguments) {
    size_t First = Paths.size();
    StringRef Directory = parentPath(Argument), Name = baseName(Argument);
    if (Name.find_first_of("*?") != StringRef::npos) {
      Glob Pattern = Glob(Name).inAnyCase();
      disk::list(Directory, [&](StringRef Listed, EntryKind) {
        if (Pattern.matches(Listed, false) &&
            (Listed[0] != '.' || Name[0] == '.'))
          Paths.push_back(joinPath(Directory, Listed));
        return true;
      });
    }
    std::sort(Paths.begin() + First, Paths.end());
    if (Paths.size() == First)
      Paths.push_back(Argument.str());
  }
  return Paths;
}

bool takesEscapes(Stream Which) {
  HANDLE Console = ::GetStdHandle(Which == Stream::Output ? STD_OUTPUT_HANDLE
                                                          : STD_ERROR_HANDLE);
  DWORD Mode = 0;
  return ::GetConsoleMode(Console, &Mode) &&
         ::SetConsoleMode(Console, Mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

// The C library has no number of its own for ERROR_NO_DATA.
bool isClosedPipe(std::error_code Error) {
  return Error == std::errc::broken_pipe ||
         (Error == std::errc::invalid_argument &&
          ::GetFileType(::GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE);
}

} // namespace inclint
