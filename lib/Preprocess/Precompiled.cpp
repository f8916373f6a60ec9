#include "Preprocess/Precompiled.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Preprocess/CompileCommand.h"
#include "Preprocess/PreprocessorFlags.h"
#include "System/FileSystem.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"

namespace inclint {

void replacePrecompiled(MutableArrayRef<CompileCommand> Commands) {
  // The result need not exist yet, so its paths are compared as text.
  llvm::StringMap<std::string> MadeFrom;
  for (const CompileCommand &Command : Commands)
    if ((endsWith(Command.Output, ".gch") ||
         endsWith(Command.Output, ".pch")) &&
        kindOfFile(Command.File) != FileKind::Source)
      MadeFrom[withoutDots(Command.Output)] = Command.File;
  if (MadeFrom.empty())
    return;
  for (CompileCommand &Command : Commands) {
    auto Replace = [&](std::string &Name, StringRef Directory) {
      for (const char *Suffix : {".gch", ".pch"})
        if (auto Made =
                MadeFrom.find(withoutDots(joinPath(Directory, Name + Suffix)));
            Made != MadeFrom.end())
          Name = Made->second;
    };
    // Once replaced, a name is absolute and no directory bears on it.
    for (std::string &Name : Command.Forced) {
      Replace(Name, Command.Directory);
      for (const PreprocessorFlags::Directory &D : Command.Flags.Directories)
        Replace(Name, D.Path);
    }
    if (std::string Header = MadeFrom.lookup(withoutDots(Command.Precompiled));
        !Header.empty() && !llvm::is_contained(Command.Forced, Header))
      Command.Forced.insert(Command.Forced.begin(), Header);
  }
}

/// Whether \p Path is such a header, or CMake's wrapper around only such.
static bool isSuggested(StringRef Path, const FileSystem &Disk) {
  auto HasTheName = [](StringRef Name) {
    return startsWith(baseName(Name), SuggestedPchPrefix);
  };
  SourceText Wrapper;
  if (!startsWith(baseName(Path), "cmake_pch.") || Disk.read(Path, Wrapper))
    return HasTheName(Path);
  SmallVector<StringRef, 4> Parts;
  Wrapper.text().split(Parts, "#include ");
  return Parts.size() > 1 &&
         llvm::all_of(llvm::drop_begin(Parts), [&](StringRef Part) {
           return HasTheName(Part.split('\n').first);
         });
}

void dropSuggestedPch(MutableArrayRef<CompileCommand> Commands,
                      const FileSystem &Disk) {
  llvm::StringMap<bool> Known;
  for (CompileCommand &Command : Commands) {
    auto IsSuggested = [&](StringRef Name) {
      auto [Entry, IsNew] =
          Known.try_emplace(joinPath(Command.Directory, Name));
      if (IsNew)
        Entry->second = isSuggested(Entry->first(), Disk);
      return Entry->second;
    };
    size_t Before = Command.Forced.size();
    llvm::erase_if(Command.Forced, IsSuggested);
    bool WasForced = Command.Forced.size() < Before;
    if (WasForced) {
      Command.Precompiled.clear();
      Command.PrecompiledThrough.reset();
    }
    if (StringRef Name = baseName(Command.File);
        startsWith(Name, WasForced ? "cmake_pch." : SuggestedPchPrefix))
      Command.Language.clear();
  }
}

} // namespace inclint
