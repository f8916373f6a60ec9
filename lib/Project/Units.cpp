#include "Project/Units.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"
#include "Preprocess/CommandLines.h"
#include "Preprocess/CompileCommand.h"
#include "Preprocess/CompileDatabase.h"
#include "Preprocess/Precompiled.h"
#include "Preprocess/PreprocessorFlags.h"
#include "Project/ProjectOptions.h"
#include "Project/ProjectPaths.h"
#include "System/Charset.h"
#include "System/FileSystem.h"
#include "System/Parallel.h"
#include "llvm/ADT/DenseSet.h"
#include <system_error>

namespace inclint {
namespace {

/// Gives \p Command's character set the name that ICU knows. Returns what is
/// wrong, if it has none.
std::string resolveCharset(CompileCommand &Command) {
  std::string Given = std::exchange(Command.Charset, "");
  if (Given.empty())
    return "";
  Command.Charset = findCharset(Given).value_or("");
  return Command.Charset.empty() ? describeUnknownCharset(Given) : "";
}

/// `FILE... -- FLAGS`: the named files, and the sources in the named
/// directories, or with \p Every, in the whole project.
UnitChoice unitsFromFlags(const ProjectOptions &Opts, const ProjectPaths &Where,
                          const DiscoveredFiles &Walk, const FileSystem &Disk,
                          ArrayRef<DirEntry *> Named, bool Every,
                          Problems &Errors) {
  std::vector<std::string> Arguments{"cc"};
  llvm::append_range(Arguments, *Opts.CompilerFlags);
  if (std::string Failure =
          expandResponseFiles(Arguments, Where.Directory, Disk);
      !Failure.empty())
    addError(Errors, "", Failure);
  bool HasCStandard = llvm::any_of(Arguments, [](StringRef Flag) {
    return startsWith(Flag, "-std=") && !Flag.contains("++");
  });

  llvm::DenseSet<DirEntry *> Seen(Named.begin(), Named.end());
  std::vector<DirEntry *> Files = Named.vec();
  for (DirEntry *Entry : Walk.Entries)
    if ((Every ||
         (Walk[*Entry].Selected && Walk[*Entry].Stands == Standing::Own)) &&
        Entry->isFile() && kindOfFile(Entry->Path) == FileKind::Source &&
        Seen.insert(Entry).second)
      Files.push_back(Entry);
  UnitChoice Choice;
  for (DirEntry *N : Files) {
    bool IsC = endsWith(N->Path, ".c") || endsWith(N->Path, ".m") ||
               (HasCStandard && endsWith(N->Path, ".h"));
    Arguments[0] = IsC ? "cc" : "c++";
    CompileCommand Command =
        parseCompileCommand(Arguments, Where.Directory, N->Path);
    // A file whose name says nothing is here because its text does.
    if (Command.Language.empty() && kindOfFile(N->Path) == FileKind::Other)
      Command.Language = "c++";
    if (std::string Failure = resolveCharset(Command); !Failure.empty())
      addError(Errors, "", Failure);
    else if (!Command.Language.empty())
      Choice.Commands.push_back(std::move(Command));
  }
  return Choice;
}

/// Databases made on Windows have backslashes in their paths.
std::string locate(FileTree &Tree, StringRef Directory, StringRef Path) {
  std::string Joined = joinPath(Directory, Path);
  return Path.contains('\\') && !Tree.resolve(Joined)
             ? joinPath(Directory, withSlashes(Path))
             : Joined;
}

/// The file of each entry, or null. Makes their paths absolute.
std::vector<DirEntry *> locateEntries(FileTree &Tree, StringRef Path,
                                      MutableArrayRef<DatabaseEntry> Entries) {
  std::vector<DirEntry *> Files;
  for (DatabaseEntry &Entry : Entries) {
    Entry.Directory = locate(Tree, parentPath(Path), Entry.Directory);
    Entry.File = locate(Tree, Entry.Directory, Entry.File);
    // A build directory that is gone should not take `../src/a.c` with it.
    if (!Tree.resolve(Entry.Directory) &&
        startsWith(Entry.File, Entry.Directory + "/"))
      Entry.File = absolutePath(
          StringRef(Entry.File).drop_front(Entry.Directory.size() + 1),
          Entry.Directory);
    DirEntry *N = Tree.resolve(Entry.File);
    Files.push_back(N && !N->isDirectory() ? N : nullptr);
  }
  return Files;
}

UnitChoice unitsFromDatabase(const ProjectOptions &Opts,
                             const ProjectPaths &Where,
                             const DiscoveredFiles &Walk,
                             const FileSystem &Disk, ArrayRef<DirEntry *> Named,
                             bool Every, Problems &Errors) {
  std::string Path = realPath(Opts.Database, Where.Directory);
  if (Disk.kindOf(Path) == EntryKind::Directory)
    Path = joinPath(Path, "compile_commands.json");
  SourceText Contents;
  if (std::error_code Error = Disk.read(Path, Contents)) {
    addError(Errors, Path,
             "cannot read the compile database: " + describeError(Error));
    return {};
  }
  size_t Before = Errors.size();
  std::vector<DatabaseEntry> Entries =
      parseDatabase(Contents.text(), Path, Errors);
  if (Errors.size() != Before)
    return {};

  std::vector<DirEntry *> Files = locateEntries(Walk.Tree, Path, Entries);
  llvm::DenseSet<DirEntry *> Listed(Files.begin(), Files.end()),
      Wanted(Named.begin(), Named.end());
  for (DirEntry *N : Named)
    if (!Listed.contains(N) && kindOfFile(N->Path) == FileKind::Source)
      addWarning(Errors, N->Path,
                 "not in the compile database, so it is read without "
                 "flags unless a compiled file includes it");
  UnitChoice Choice;
  Choice.CoversProject =
      Every || !llvm::all_of(Walk.Scope.Named,
                             [&](DirEntry *N) { return Listed.contains(N); });

  auto IsWanted = [&](size_t Index) {
    return Choice.CoversProject || Wanted.contains(Files[Index]);
  };
  std::vector<std::string> Warnings(Entries.size());
  Choice.Commands.resize(Entries.size());
  parallelFor(Entries.size(), 128, [&](size_t Index, unsigned) {
    DatabaseEntry &Entry = Entries[Index];
    // The entry of a header may tell what a precompiled header was made from.
    if (!IsWanted(Index) && kindOfFile(Entry.File) == FileKind::Source)
      return;
    std::vector<std::string> Arguments = Entry.Arguments.empty()
                                             ? splitCommand(Entry.Command)
                                             : std::move(Entry.Arguments);
    dropLaunchers(Arguments);
    std::string Failure = expandResponseFiles(Arguments, Entry.Directory, Disk);
    CompileCommand &Command = Choice.Commands[Index] =
        parseCompileCommand(Arguments, Entry.Directory, Entry.File);
    if (!IsWanted(Index) || Command.Language.empty())
      return;
    if (!Files[Index])
      Failure = "skipping " +
                quote(shortPath(realPath(Entry.File, "/"), Where.Directory)) +
                ", which does not exist";
    std::string Unknown = resolveCharset(Command);
    Warnings[Index] = Failure.empty() ? Unknown : Failure;
  });
  replacePrecompiled(Choice.Commands);
  dropSuggestedPch(Choice.Commands, Disk);
  // Without its response file a unit would be read with the wrong flags.
  for (size_t Index = 0; Index < Entries.size(); ++Index) {
    if (!IsWanted(Index) || !Files[Index])
      Choice.Commands[Index].Language.clear();
    if (!Warnings[Index].empty())
      Errors.push_back({Path, Entries[Index].Where, Warnings[Index],
                        /*IsError=*/Files[Index] != nullptr});
  }
  llvm::erase_if(Choice.Commands, [](const CompileCommand &Command) {
    return Command.Language.empty();
  });
  if (Choice.Commands.empty())
    addError(
        Errors, Path,
        "the compile database has no entry for a C or C++ file that exists");
  return Choice;
}

} // namespace

std::optional<UnitChoice>
chooseUnits(const ProjectOptions &Opts, const ProjectPaths &Where,
            const DiscoveredFiles &Walk, const FileSystem &Disk,
            ArrayRef<DirEntry *> Named, const PreprocessorFlags &Extra,
            Problems &Errors) {
  auto Choose = [&, Named](bool Every, Problems &Faults) {
    UnitChoice Choice =
        (Opts.CompilerFlags ? unitsFromFlags : unitsFromDatabase)(
            Opts, Where, Walk, Disk, Named, Every, Faults);
    for (CompileCommand &Command : Choice.Commands) {
      llvm::append_range(Command.Flags.Directories, Extra.Directories);
      llvm::append_range(Command.Flags.Macros, Extra.Macros);
    }
    return Choice;
  };
  UnitChoice Choice = Choose(/*Every=*/false, Errors);
  if (Choice.Commands.empty() && hasErrors(Errors))
    return std::nullopt;
  if (!Choice.CoversProject)
    Choice.Spare = [Choose] {
      Problems OfOtherUnits;
      return Choose(/*Every=*/true, OfOtherUnits).Commands;
    };
  return Choice;
}

} // namespace inclint
