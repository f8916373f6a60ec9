#include "Server/ResidentProject.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Cost/Cost.h"
#include "Cost/Workload.h"
#include "Frontend/FileTree.h"
#include "Git/Repository.h"
#include "Graph/IncludeGraph.h"
#include "Lint/BaselineFile.h"
#include "Lint/Lint.h"
#include "Lint/LoadTargets.h"
#include "Lint/Policy.h"
#include "Project/Settings.h"
#include "System/FileSystem.h"
#include "Targets/CMakeQuery.h"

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
          (startsWith(Entry->name(), ".git") ||
           startsWith(Entry->name(), ".clang") ||
           endsWith(Entry->name(), ".imp") || Entry->name() == "DEPS"))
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

static bool haveSameEdges(const IncludeGraph &A, const IncludeGraph &B) {
  return std::equal(A.Includes.begin(), A.Includes.end(), B.Includes.begin(),
                    B.Includes.end(), [](const Include &X, const Include &Y) {
                      return X.From == Y.From && X.To == Y.To;
                    });
}

bool ResidentProject::isSmall() const {
  constexpr size_t MostFiles = 4000;
  return !State || State->graph().Files.size() <= MostFiles;
}

bool ResidentProject::checkDisk() {
  IsStale = IsStale || Watch.hasChanged(*State);
  return IsStale;
}

bool ResidentProject::settle() {
  return MustSettle = State && State->isProvisional();
}

void ResidentProject::reload(const FileSystem &Disk) {
  ProjectVersion::Input From{Opts, Where, Disk};
  std::vector<std::string> Watched{joinPath(Where.Root, ConfigName),
                                   Where.ConfigPath};
  if (!Opts.Database.empty()) {
    std::string Path = realPath(Opts.Database, Where.Root);
    if (!endsWith(Path, ".json"))
      Path = joinPath(Path, "compile_commands.json");
    // Until the build has written it, the project is read as a tree.
    From.Opts.Database = Disk.kindOf(Path) == EntryKind::Missing ? "" : Path;
    Watched.push_back(joinPath(parentPath(Path), CMakeAnswerName));
    Watched.push_back(std::move(Path));
  }
  OfSettings.clear();
  if (std::optional<Config> Settings =
          loadSettings(From.Opts, Where, Disk, OfSettings))
    From.Settings = std::move(*Settings);
  else if (State)
    From.Settings = State->Settings;
  else
    From.Settings.Base = Where.Root;
  // The editor may be running CMake itself.
  loadTargets(From, Linting, TargetNeed::ForChecks, nullptr, OfSettings);
  if (!Opts.TargetsFile.empty())
    Watched.push_back(realPath(Opts.TargetsFile, Where.Directory));

  Problems Errors;
  State =
      std::make_unique<ProjectVersion>(std::move(From), Errors, State.get());
  Problems OfBaseline;
  BaselineFile Accepted = BaselineFile::load(*State, Linting, OfBaseline);
  if (hasErrors(OfBaseline) && Rules)
    Accepted.Contents = std::move(Rules->Accepted.Contents);
  Rules = Policy{Severities(Linting, *State, OfSettings), std::move(Accepted)};
  llvm::append_range(OfSettings, OfBaseline);
  LoadProblems = OfSettings;
  llvm::append_range(LoadProblems, Errors);
  Watched.push_back(Rules->Accepted.Path);
  Watch = DiskWatch(*State, Watched);
  Costs.reset();
}

void ResidentProject::applyEdits(const FileSystem &Disk,
                                 const llvm::StringSet<> &Changed) {
  assert(State && "reload() comes first");
  LoadProblems = OfSettings;
  std::unique_ptr<ProjectVersion> Next =
      isSmall() || MustSettle ? State->edited(Disk, Changed, LoadProblems)
                              : State->patched(Disk, Changed, LoadProblems);
  if (Costs && !haveSameEdges(State->graph(), Next->graph()))
    Costs.reset();
  State = std::move(Next);
}

llvm::BitVector ResidentProject::filesAt(const ProjectVersion &Version,
                                         ArrayRef<std::string> Paths) {
  llvm::BitVector Files(Version.graph().Files.size());
  for (const std::string &Path : Paths)
    if (FileId F = Version.find(Path); F != NoFile)
      Files.set(F);
  return Files;
}

void ResidentProject::update(const FileSystem &Disk,
                             ArrayRef<std::string> Open) {
  llvm::StringMap<FileStamp> Now;
  for (const std::string &Path : Open)
    Now[Path] = Disk.stampOf(Path);
  llvm::StringSet<> Changed;
  bool SameFiles = Now.size() == Buffers.size();
  for (const llvm::StringMap<FileStamp> *Some : {&Now, &Buffers})
    for (StringRef Path : Some->keys()) {
      SameFiles &= Buffers.count(Path) != 0;
      if (State && Disk.stampOf(Path) != (Buffers.count(Path)
                                              ? Buffers.lookup(Path)
                                              : State->Disk.stampOf(Path)))
        Changed.insert(Path);
    }
  if (isSmall())
    checkDisk();
  if (!IsStale && !MustSettle && Changed.empty() && SameFiles)
    return;

  Found.clear();
  if (IsStale || llvm::any_of(Changed.keys(), [&](StringRef Path) {
        return State->find(Path) == NoFile;
      }))
    reload(Disk);
  else if (MustSettle || !Changed.empty())
    applyEdits(Disk, Changed);
  IsStale = MustSettle = false;
  Buffers = std::move(Now);
  llvm::BitVector Wanted = filesAt(*State, Open);
  Found = lint(*State, *Rules, !hasErrors(LoadProblems), &Wanted).List;
}

ReadVolume ResidentProject::costOf(IncludeId Id) {
  if (!Costs) {
    View In(State->graph(), File::Role::Text);
    Costs.emplace();
    for (const LineCost &Line :
         measureCosts(Workload(In, /*WholeProject=*/true)).Lines)
      (*Costs)[Line.Line] = Line.Amount;
  }
  return Costs->lookup(Id);
}

} // namespace inclint
