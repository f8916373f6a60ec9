#include "Driver/Workspace.h"
#include "Basic/Limits.h"
#include "Basic/Text.h"
#include "Basic/Timing.h"
#include <unistd.h>

namespace inclint {

static std::error_code readStandardInput(std::string &Bytes) {
  char Block[1 << 14];
  while (ssize_t Got = ::read(STDIN_FILENO, Block, sizeof(Block))) {
    if (Got < 0 && errno != EINTR)
      return {errno, std::generic_category()};
    size_t Size = std::max<ssize_t>(Got, 0);
    if (Bytes.size() + Size > limits::FileBytes)
      return std::make_error_code(std::errc::value_too_large);
    Bytes.append(Block, Size);
  }
  return {};
}

bool Workspace::readBuffer() {
  std::string Bytes;
  if (std::error_code Error = readStandardInput(Bytes))
    Terminal.error("cannot read standard input: " + describeError(Error));
  else if (Versions.Current.kindOf(Where.Named[0]) == EntryKind::Directory)
    Terminal.error("--stdin-filename names a directory");
  else
    Versions.Current.replace(Where.Named[0], std::move(Bytes));
  Versions.Changed.insert(Where.Named[0]);
  return Terminal.flush();
}

Snapshot *Workspace::open(ArrayRef<std::string> Paths) {
  Problems &Errors = Terminal.Errors;
  bool IsBuffer = !Opts.StdinFilename.empty();
  Where = findProject(
      Opts, IsBuffer ? ArrayRef<std::string>(Opts.StdinFilename) : Paths,
      Errors);
  Terminal.Directory = Where.Directory;
  if (!Terminal.flush() ||
      (hasBase() && !loadRevisions(Opts, Where, Versions, Errors)) ||
      (IsBuffer && !readBuffer()))
    return nullptr;
  // The index may have a configuration or a directory that the disk has not.
  if (Opts.Staged)
    Where = findProject(Opts, Paths, Errors, Versions.Current);
  warnOfUnusedConfigs(Opts, Where, Errors);
  Snapshot &State = Snapshots.emplace_back(Opts, Where, Versions.Current);
  bool Configured = State.configure(Errors);
  endPhase("start");
  if (!Configured || !State.build({Opts.TrackedOnly}, Errors)) {
    Terminal.flush(State.Disk);
    return nullptr;
  }
  // A commit may well delete the last source, or come before the first.
  if (hasBase() || llvm::any_of(State.graph().Files,
                                [](const File &F) { return F.Selected; }))
    return &State;
  if (!hasErrors(Errors))
    Terminal.error("no C or C++ files and no include maps to check in " +
                   quote(shortPath(Where.Named[0], Where.Directory)) +
                   (Where.Named.size() > 1 ? " or the other paths" : ""));
  return nullptr;
}

Snapshot &Workspace::reopen(FileSystem Disk) {
  Snapshot &Earlier = Snapshots.back();
  Snapshot &State =
      Snapshots.emplace_back(Opts, Where, Disks.emplace_back(std::move(Disk)));
  State.Settings = Earlier.Settings;
  Problems Repeated;
  auto IsUnchanged = [&](StringRef Path) {
    return !State.Disk.isReplaced(Path);
  };
  State.build({Opts.TrackedOnly, &Earlier, IsUnchanged}, Repeated);
  return State;
}

} // namespace inclint
