#include "System/Process.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "llvm/Support/Process.h"

namespace inclint {

std::string environmentVariable(StringRef Name) {
  auto Value = llvm::sys::Process::GetEnv(Name);
  return Value ? *Value : "";
}

std::string homeDirectory() {
  std::string Home = environmentVariable("HOME");
  return Home.empty() ? environmentVariable("USERPROFILE") : Home;
}

std::vector<std::string> environmentWith(ArrayRef<StringRef> Changes) {
  std::vector<StringRef> Result = environment();
  for (StringRef Change : Changes) {
    llvm::erase_if(Result, [&](StringRef Entry) {
      return isSameVariable(Entry.split('=').first, Change.split('=').first);
    });
    if (Change.contains('='))
      Result.push_back(Change);
  }
  return {Result.begin(), Result.end()};
}

std::string findOnPath(StringRef Name) {
  for (StringRef Directory : splitSearchPath(environmentVariable("PATH")))
    if (std::string Path = joinPath(Directory, Name);
        isAbsolute(Path) && !(Path = programAt(Path)).empty())
      return Path;
  return "";
}

} // namespace inclint
