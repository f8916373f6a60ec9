#include "Driver/Workspace.h"
#include "Basic/Text.h"
#include "Basic/Timing.h"
#include "llvm/Support/MemoryBuffer.h"

namespace inclint {

bool Workspace::readBuffer() {
  auto Buffer = llvm::MemoryBuffer::getSTDIN();
  if (!Buffer)
    Terminal.error("cannot read standard input: " +
                   describeError(Buffer.getError()));
  else if (Versions.Current.kindOf(Where.Named[0]) == EntryKind::Directory)
    Terminal.error("--stdin-filename names a directory");
  else
    Versions.Current.replace(Where.Named[0], (*Buffer)->getBuffer().str());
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
