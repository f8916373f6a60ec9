#include "Preprocess/Precompiled.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Preprocess/CompileCommand.h"
#include "Preprocess/PreprocessorFlags.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"

namespace inclint {

/// The result need not exist yet, so its paths are compared as text.
static std::string tidy(StringRef Path) {
  SmallString<256> Result(Path);
  llvm::sys::path::remove_dots(Result, /*remove_dot_dot=*/true);
  return Result.str().str();
}

void replacePrecompiled(MutableArrayRef<CompileCommand> Commands) {
  llvm::StringMap<std::string> MadeFrom;
  for (const CompileCommand &Command : Commands)
    if ((endsWith(Command.Output, ".gch") ||
         endsWith(Command.Output, ".pch")) &&
        kindOfFile(Command.File) != FileKind::Source)
      MadeFrom[tidy(Command.Output)] = Command.File;
  if (MadeFrom.empty())
    return;
  for (CompileCommand &Command : Commands) {
    auto Replace = [&](std::string &Name, StringRef Directory) {
      for (const char *Suffix : {".gch", ".pch"})
        if (auto Made = MadeFrom.find(tidy(joinPath(Directory, Name + Suffix)));
            Made != MadeFrom.end())
          Name = Made->second;
    };
    // Once replaced, a name is absolute and no directory bears on it.
    for (std::string &Name : Command.Forced) {
      Replace(Name, Command.Directory);
      for (const PreprocessorFlags::Directory &D : Command.Flags.Directories)
        Replace(Name, D.Path);
    }
    if (std::string Header = MadeFrom.lookup(tidy(Command.Precompiled));
        !Header.empty() && !llvm::is_contained(Command.Forced, Header))
      Command.Forced.insert(Command.Forced.begin(), Header);
  }
}

} // namespace inclint
