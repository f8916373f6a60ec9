#include "Server/Workspace.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Project/ProjectPaths.h"
#include "Server/Connection.h"
#include "Server/Editor.h"
#include "Server/Features.h"
#include "Server/JSONText.h"
#include "System/FileSystem.h"
#include <chrono>
#include <map>

namespace inclint {

ResidentProject &Workspace::findProjectOf(StringRef Path,
                                          const FileSystem &Disk) {
  Problems NotSavedYet;
  ProjectPaths Where = findProject(Opts, Path.str(), NotSavedYet, Disk);
  // With neither a configuration nor git, the project is what the client has
  // opened.
  if (!Where.IsMarked) {
    auto Folder = llvm::find_if(Client.Folders, [&](const auto &Entry) {
      return isUnder(Path, Entry.first);
    });
    Where.Root =
        Folder != Client.Folders.end() ? Folder->first : parentPath(Path).str();
  }
  Where.Directory = Where.Root;
  Where.Named = {Where.Root};
  Where.HasPaths = false;
  ResidentProject &Project =
      Projects.try_emplace(Where.Root, Opts, Linting, Where).first->second;
  if (std::tie(Project.Where.ConfigPath, Project.Where.GitTop) !=
      std::tie(Where.ConfigPath, Where.GitTop)) {
    Project.Where = std::move(Where);
    Project.distrustDisk();
  }
  return Project;
}

void Workspace::update(ResidentProject &Project, const FileSystem &Disk,
                       ArrayRef<std::string> Open) {
  if (Project.State || !ShowsProgress)
    return Project.update(Disk, Open);
  std::string Token = "inclint-load-" + std::to_string(++Loads);
  std::string Request = Channel.ask("window/workDoneProgress/create",
                                    json::Object{{"token", Token}});
  // A client that is slow to accept the token hears of it all afterwards.
  constexpr std::chrono::milliseconds Patience(100);
  Channel.await(Request, Patience);
  auto Report = [&](json::Object Value) {
    Channel.notifyOnceGranted(
        Request, "$/progress",
        json::Object{{"token", Token}, {"value", std::move(Value)}});
  };
  Report(json::Object{
      {"kind", "begin"},
      {"title", "inclint"},
      {"message", "reading " + validUTF8(baseName(Project.Where.Root))}});
  Project.update(Disk, Open);
  Report(json::Object{
      {"kind", "end"},
      {"message", countOf(Project.State->graph().SourceCount, "file")}});
}

ResidentProject &Workspace::projectOf(StringRef Path) {
  FileSystem Disk = Client.files();
  ResidentProject &Project = findProjectOf(Path, Disk);
  if (!Project.State)
    update(Project, Disk, {});
  return Project;
}

/// Adds to \p Now, by URI, what the files \p Marked and the settings have to
/// show.
void Workspace::collectDiagnostics(const ResidentProject &Project,
                                   std::vector<std::string> Marked,
                                   const FileSystem &Disk,
                                   std::map<std::string, JSONText> &Now) {
  Locator Places(Client, Project.State->Disk);
  for (const std::string &Path :
       {Project.Where.ConfigPath, Project.Rules->Accepted.Path})
    if (!Path.empty() && !llvm::is_contained(Marked, Path))
      Marked.push_back(Path);
  for (const std::string &Path : Marked) {
    JSONText &List = Now[Client.uriOf(Path)];
    for (const PlacedFinding &S : findingsIn(Project, Path))
      List.add(toDiagnostic(S, Places));
  }
  for (const Problem &P : Project.LoadProblems)
    if (isAbsolute(P.File) && Disk.kindOf(P.File) == EntryKind::File)
      Now[Client.uriOf(P.File)].add(toDiagnostic(P, Places));
    else if (std::string Text =
                 (P.File.empty() ? "" : P.File + ": ") + P.Message;
             Told.insert(Text).second)
      Channel.show(P.IsError ? Connection::Level::Error
                             : Connection::Level::Warning,
                   Text);
}

void Workspace::refresh() {
  FileSystem Disk = Client.files();
  std::map<ResidentProject *, std::vector<std::string>> Owned;
  for (const auto &Entry : Client.Documents)
    Owned[&findProjectOf(Entry.first, Disk)].push_back(Entry.first);

  std::map<std::string, JSONText> Now;
  for (auto It = Projects.begin(); It != Projects.end();) {
    auto &[Root, Project] = *It;
    // A project of the client's folders is kept for the next file to be opened.
    auto IsNear = [&Root = Root](const auto &Folder) {
      return isUnder(Root, Folder.first) || isUnder(Folder.first, Root);
    };
    if (!Owned.count(&Project) && llvm::none_of(Client.Folders, IsNear)) {
      It = Projects.erase(It);
      continue;
    }
    ++It;
    // It may include a file of another project that is being edited.
    std::vector<std::string> Open = Owned[&Project];
    for (const auto &Entry : Client.Documents)
      if (Project.State && Project.State->find(Entry.first) != NoFile &&
          !llvm::is_contained(Open, Entry.first))
        Open.push_back(Entry.first);
    update(Project, Disk, Open);

    collectDiagnostics(Project, Owned[&Project], Disk, Now);
  }
  publish(std::move(Now));
}

void Workspace::publish(std::map<std::string, JSONText> Now) {
  // What was found in another text would be misplaced.
  for (const auto &[Path, Alias] : Client.Aliases)
    if (const Document &Used = Client.Documents.at(Path);
        Alias.Text == Used.Text)
      Now[Alias.URI] = Now[Used.URI];
    else
      Now[Alias.URI] = Published[Alias.URI];
  for (const auto &Entry : Published)
    Now.try_emplace(Entry.first);
  llvm::StringMap<const Document *> Open;
  for (const auto &[Path, Each] : Client.Documents)
    Open[Each.URI] = &Each;
  for (const auto &[Path, Each] : Client.Aliases)
    Open[Each.URI] = &Each;
  for (auto &[URI, List] : Now) {
    if (List.str() != Published[URI].str() || Edited.contains(URI)) {
      json::Object Params{{"uri", URI}};
      if (const Document *Each = Open.lookup(URI);
          Each && Each->Version.getAsInteger())
        Params["version"] = Each->Version;
      Channel.notify("textDocument/publishDiagnostics",
                     JSONText(std::move(Params)).add("diagnostics", List));
    }
    if (List.str() == "[]")
      Published.erase(URI);
    else
      Published[URI] = std::move(List);
  }
  Edited.clear();
}

void Workspace::noticeChange(StringRef Path) {
  for (auto &[Root, Project] : Projects)
    if (isUnder(Path, Root) || isUnder(Root, Path) || Opts.isCompiled() ||
        (Project.State && Project.State->find(Path) != NoFile))
      Project.distrustDisk();
}

bool Workspace::rest() {
  using Clock = std::chrono::steady_clock;
  Clock::time_point Start = Clock::now();
  bool IsDue = false;
  for (auto &Entry : Projects)
    IsDue |= Entry.second.settle();
  if (Start < NextLook)
    return IsDue;
  for (auto &Entry : Projects)
    IsDue |= Entry.second.checkDisk();
  // Looking takes at most a hundredth of the time.
  NextLook = Start + 100 * (Clock::now() - Start);
  return IsDue;
}

} // namespace inclint
