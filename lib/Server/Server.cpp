// The life of a connection, and which function answers which message. Edits
// only change buffers; the projects catch up when no message waits, or a
// request needs them.

#include "Server/Server.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Fix/Move.h"
#include "Lint/LintOptions.h"
#include "Project/ProjectOptions.h"
#include "Server/Connection.h"
#include "Server/Editor.h"
#include "Server/Features.h"
#include "Server/Workspace.h"
#include "System/FileSystem.h"
#include <chrono>
#include <map>

namespace inclint {
namespace {

class Server {
public:
  Server(const ProjectOptions &Opts, const LintOptions &Linting)
      : Projects(Opts, Linting, Client, Channel) {}

  int run();

private:
  void answer(const Message &Request);
  void followRenames();
  void noticeWorkspace(StringRef Method, const json::Value &Params);
  /// Returns false if the parameters are malformed.
  bool notice(StringRef Method, const json::Value &Params);
  json::Value initialize(const json::Value &Params);
  void addFolder(StringRef URI);
  void watchFiles();
  json::Value willRename(const json::Value &Params);
  void catchUp() {
    if (std::exchange(IsBehind, false))
      Projects.refresh();
  }

  Connection Channel;
  Editor Client;
  Workspace Projects;
  enum class Phase : uint8_t {
    Starting,
    Running,
    ShutDown
  } In = Phase::Starting;
  bool IsBehind = false, CanWatch = false;
};

bool isTrue(const json::Value &Value) { return Value == json::Value(true); }

void Server::addFolder(StringRef URI) {
  if (std::string Path = pathOf(URI); !Path.empty())
    Client.Folders[Path] = URI.str();
}

json::Value Server::initialize(const json::Value &Params) {
  In = Phase::Running;
  for (const json::Value &Folder : listAt(Params, {"workspaceFolders"}))
    addFolder(textAt(Folder, {"uri"}));
  if (Client.Folders.empty())
    addFolder(textAt(Params, {"rootUri"}));
  const json::Value &Can = at(Params, {"capabilities"});
  // The first that we know is the one that the client prefers.
  for (const json::Value &Name :
       llvm::reverse(listAt(Can, {"general", "positionEncodings"})))
    if (StringRef Encoding = textAt(Name, {});
        Encoding == "utf-8" || Encoding == "utf-16")
      Client.CountsBytes = Encoding == "utf-8";
  Projects.ShowsProgress = isTrue(at(Can, {"window", "workDoneProgress"}));
  CanWatch = isTrue(
      at(Can, {"workspace", "didChangeWatchedFiles", "dynamicRegistration"}));

  json::Value Everything = json::Object{
      {"filters",
       json::Array{json::Object{{"scheme", "file"},
                                {"pattern", json::Object{{"glob", "**"}}}}}}};
  return json::Object{
      {"serverInfo", json::Object{{"name", "inclint"}}},
      {"capabilities",
       json::Object{
           {"positionEncoding", Client.CountsBytes ? "utf-8" : "utf-16"},
           {"textDocumentSync", json::Object{{"openClose", true},
                                             {"change", /*Incremental*/ 2},
                                             {"save", true}}},
           {"codeActionProvider",
            json::Object{{"codeActionKinds",
                          json::Array{"quickfix", "source.fixAll.inclint"}}}},
           {"definitionProvider", true},
           {"referencesProvider", true},
           {"hoverProvider", true},
           {"inlayHintProvider", true},
           {"workspace",
            json::Object{{"workspaceFolders",
                          json::Object{{"supported", true},
                                       {"changeNotifications", true}}},
                         {"fileOperations",
                          json::Object{{"willRename", Everything},
                                       {"didRename", Everything}}}}}}}};
}

/// The client's watcher is only a quicker way to learn what DiskWatch would
/// find.
void Server::watchFiles() {
  json::Array Watchers;
  for (const char *Pattern : {"**/"
                              "*.{h,hh,hpp,hxx,inl,ipp,inc,def,c,cc,cpp,cxx,"
                              "cppm,ixx,m,mm,cu,cuh,map}",
                              "**/.inclint*", "**/compile_commands.json"})
    Watchers.push_back(json::Object{{"globPattern", Pattern}});
  Channel.ask(
      "client/registerCapability",
      json::Object{{"registrations",
                    json::Array{json::Object{
                        {"id", "files"},
                        {"method", "workspace/didChangeWatchedFiles"},
                        {"registerOptions",
                         json::Object{{"watchers", std::move(Watchers)}}}}}}});
}

json::Value Server::willRename(const json::Value &Params) {
  std::map<ResidentProject *, std::vector<Move>> Moves;
  for (const json::Value &Each : listAt(Params, {"files"}))
    if (Move M{pathOf(textAt(Each, {"oldUri"})),
               newPathOf(textAt(Each, {"newUri"}))};
        !M.From.empty() && !M.To.empty() && M.From != M.To)
      Moves[&Projects.projectOf(M.From)].push_back(M);
  json::Object Changes;
  for (auto &[Project, Some] : Moves) {
    Problems Left = editForMoves(*Project, Client, Some, Changes);
    std::vector<std::string> Lines;
    for (const Problem &P : Left)
      Lines.push_back(
          (Project->State->places().display(P.File) +
           (P.Where.Line ? ":" + std::to_string(P.Where.Line) : "") +
           Twine(": ") + P.Message)
              .str());
    for (const std::string &Line : Lines)
      Channel.log(Connection::Level::Warning, Line);
    if (Lines.size() > 1)
      Lines[0] += "; the log has " + std::to_string(Lines.size() - 1) + " more";
    if (!Lines.empty())
      Channel.show(Connection::Level::Warning, Lines[0]);
  }
  return Changes.empty() ? json::Value(nullptr)
                         : json::Object{{"changes", std::move(Changes)}};
}

void Server::answer(const Message &Request) {
  static constexpr std::pair<llvm::StringLiteral,
                             json::Value (*)(const FeatureRequest &)>
      Features[] = {{"textDocument/codeAction", findCodeActions},
                    {"textDocument/definition", findDefinition},
                    {"textDocument/references", findReferences},
                    {"textDocument/hover", findHover},
                    {"textDocument/inlayHint", findInlayHints}};
  const auto &[Id, Method, Params, Fault] = Request;
  if (Method == "initialize" && In == Phase::Starting)
    return Channel.reply(Id, initialize(Params));
  if (In == Phase::Starting)
    return Channel.fail(Id, ErrorCode::NotInitialized,
                        "expected 'initialize' first");
  if (In == Phase::ShutDown || Method == "initialize")
    return Channel.fail(Id, ErrorCode::InvalidRequest,
                        quote(Method) + " comes too late");
  catchUp();
  if (Method == "shutdown") {
    In = Phase::ShutDown;
    return Channel.reply(Id, nullptr);
  }
  if (Channel.isCancelled(Id))
    return Channel.fail(Id, ErrorCode::Cancelled, "cancelled");
  if (Method == "workspace/willRenameFiles")
    return Channel.reply(Id, willRename(Params));
  const auto *Feature = llvm::find_if(Features, [&](const auto &Known) {
    return Known.first == Request.Method;
  });
  if (Feature == std::end(Features))
    return Channel.fail(Id, ErrorCode::MethodNotFound,
                        "unknown method " + quote(Method));

  StringRef URI = textAt(Params, {"textDocument", "uri"});
  std::optional<Position> First = parsePosition(at(Params, {"position"})),
                          Last = First;
  if (!First) {
    First = parsePosition(at(Params, {"range", "start"}));
    Last = parsePosition(at(Params, {"range", "end"}));
  }
  if (URI.empty() || !First || !Last)
    return Channel.fail(
        Id, ErrorCode::InvalidParams,
        "expected a 'textDocument', and a 'position' or a 'range'");
  std::string Path = pathOf(URI);
  Channel.reply(
      Id, Path.empty()
              ? json::Value(nullptr)
              : Feature->second({Projects.projectOf(Path), Client, Path,
                                 First->Line + 1, Last->Line + 1, Params}));
}

/// On a disk that ignores case, an open file may be renamed and keep its URI.
void Server::followRenames() {
  std::vector<std::pair<std::string, std::string>> Renames;
  for (const auto &[Path, Open] : Client.Documents)
    if (std::string Now = pathOf(Open.URI); Now != Path)
      Renames.emplace_back(Path, Now);
  for (const auto &[Old, New] : Renames) {
    auto Entry = Client.Documents.extract(Old);
    Entry.key() = New;
    Client.Documents.insert(std::move(Entry));
    Projects.noticeChange(Old);
    Projects.noticeChange(New);
  }
}

void Server::noticeWorkspace(StringRef Method, const json::Value &Params) {
  if (Method == "initialized" && CanWatch) {
    watchFiles();
  } else if (Method == "workspace/didChangeWorkspaceFolders") {
    for (const json::Value &Folder : listAt(Params, {"event", "removed"}))
      Client.Folders.erase(pathOf(textAt(Folder, {"uri"})));
    for (const json::Value &Folder : listAt(Params, {"event", "added"}))
      addFolder(textAt(Folder, {"uri"}));
  } else if (Method == "workspace/didChangeWatchedFiles" ||
             Method == "workspace/didRenameFiles") {
    for (StringRef List : {"changes", "files"})
      for (const json::Value &Each : listAt(Params, {List}))
        for (StringRef Key : {"uri", "oldUri", "newUri"})
          // The text of an open file is the client's to tell.
          if (std::string Path = pathOf(textAt(Each, {Key}));
              !Path.empty() && !(Client.Documents.count(Path) &&
                                 at(Each, {"type"}) == json::Value(2)))
            Projects.noticeChange(Path);
  }
}

bool Server::notice(StringRef Method, const json::Value &Params) {
  IsBehind = true;
  if (Method != "textDocument/didChange" ||
      !Client.Documents.count(pathOf(textAt(Params, {"textDocument", "uri"}))))
    followRenames();
  noticeWorkspace(Method, Params);
  if (!Method.consume_front("textDocument/did"))
    return true;

  StringRef URI = textAt(Params, {"textDocument", "uri"});
  std::string Path = pathOf(URI);
  if (Path.empty() || FileSystem().kindOf(Path) == EntryKind::Directory)
    return !URI.empty();
  if (Method == "Open")
    Client.Documents[Path] = {URI.str(),
                              textAt(Params, {"textDocument", "text"}).str()};
  auto Open = Client.Documents.find(Path);
  if (Open == Client.Documents.end())
    return false;
  if (Method == "Close") {
    // After a change of case, the new name may be opened before the old closes.
    if (URI == Open->second.URI || !URI.equals_insensitive(Open->second.URI))
      Client.Documents.erase(Open);
    return true;
  }
  Projects.Edited.insert(Path);
  if (Method != "Save")
    Open->second.Version = at(Params, {"textDocument", "version"});
  return llvm::all_of(listAt(Params, {"contentChanges"}),
                      [&](const json::Value &Change) {
                        return Client.change(Open->second, Change);
                      });
}

int Server::run() {
  constexpr std::chrono::milliseconds Pause(500);
  for (;;) {
    if (Channel.isIdle())
      catchUp();
    std::optional<Message> Next = Channel.receive(Pause);
    if (Next ? Next->Method == "exit" : Channel.hasEnded())
      return In == Phase::ShutDown ? 0 : 1;
    if (!Next)
      IsBehind = In == Phase::Running && Projects.rest();
    else if (Next->Fault)
      Channel.fail(Next->Id, *Next->Fault, Next->Method);
    else if (Next->Id.kind() != json::Value::Null)
      answer(*Next);
    else if (In == Phase::Running && !notice(Next->Method, Next->Params))
      Channel.log(Connection::Level::Error,
                  "ignored a malformed " + quote(Next->Method));
  }
}

} // namespace

int serve(const ProjectOptions &Opts, const LintOptions &Linting) {
  return Server(Opts, Linting).run();
}

} // namespace inclint
