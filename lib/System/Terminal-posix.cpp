#include "Basic/LLVM.h"
#include "System/Terminal.h"
#include "llvm/Support/Process.h"
#include <system_error>

namespace inclint {

ArrayRef<const char *> enterProgram(int Count, const char **Arguments) {
  return {Arguments, static_cast<size_t>(Count)};
}

std::vector<std::string> expandWildcards(ArrayRef<std::string> Arguments) {
  return Arguments;
}

bool takesEscapes(Stream Which) {
  return Which == Stream::Output ? llvm::sys::Process::StandardOutIsDisplayed()
                                 : llvm::sys::Process::StandardErrIsDisplayed();
}

bool isClosedPipe(std::error_code Error) {
  return Error == std::errc::broken_pipe;
}

} // namespace inclint
