#include "Server/DiskWatch.h"
#include "Basic/LLVM.h"
#include "Frontend/FileTree.h"
#include "Git/Repository.h"
#include "Graph/IncludeGraph.h"
#include "System/FileSystem.h"

namespace inclint {

DiskWatch::DiskWatch(const ProjectVersion &State,
                     ArrayRef<std::string> Others) {
  auto Add = [&](StringRef Path) {
    Seen.emplace_back(Path, FileSystem().stampOf(Path));
  };
  // A directory changes when a file in it comes or goes.
  for (const DirEntry *Directory : State.discovered().Directories) {
    Add(Directory->Path);
    for (const DirEntry *Entry : Directory->Children)
      if (Entry->isFile() &&
          (startsWith(Entry->name(), ".git") || Entry->name() == "DEPS"))
        Add(Entry->Path);
  }
  if (!State.Where.GitTop.empty())
    Add(Repository(State.Where.GitTop).IndexFile);
  for (const std::string &Path : Others)
    Add(Path);
}

bool DiskWatch::hasChanged(const ProjectVersion &State) const {
  FileSystem Disk;
  return State.hasStaleUnlinted() ||
         llvm::any_of(Seen,
                      [&](const auto &Entry) {
                        return Disk.stampOf(Entry.first) != Entry.second;
                      }) ||
         llvm::any_of(State.graph().Files, [&](const File &F) {
           return F.Stamp && State.Disk.stampOf(F.Path) != F.Stamp;
         });
}

} // namespace inclint
