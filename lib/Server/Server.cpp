// The life of a connection, and which function answers which message. Edits
// only change buffers; the projects catch up when no message waits, or a
// request needs them.

#include "Server/Server.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Fix/Move.h"
#include "Lint/LintOptions.h"
#include "Project/ProjectOptions.h"
#include "Server/Connection.h"
#include "Server/Editor.h"
#include "Server/Features.h"
#include "Server/JSONText.h"
#include "Server/Workspace.h"
#include "System/FileSystem.h"
#include "System/Process.h"
#include <chrono>
#include <map>

namespace inclint {
namespace {

class Server {
public:
  Server(const ProjectOptions &Opts, const LintOptions &Linting)
      : Projects(Opts, Linting, Client, Channel) {}

  void endWith(int64_t Process) {
    // A server in a container does not see its client's process at all.
    if (isRunning(Process))
      ClientProcess = Process;
  }
  int run();

private:
  void answer(const Message &Request);
  void execute(const Message &Request);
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
  std::optional<int64_t> ClientProcess;
};

bool isTrue(const json::Value &Value) { return Value == json::Value(true); }

/// Whether \p Choices has \p Wanted, and has it before \p Other.
bool prefers(const json::Array &Choices, StringRef Wanted, StringRef Other) {
  return llvm::find(Choices, json::Value(Wanted)) <
         llvm::find(Choices, json::Value(Other));
}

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
  if (std::string Root = fromNative(textAt(Params, {"rootPath"}));
      Client.Folders.empty() && isAbsolute(Root))
    addFolder(uriOfPath(Root));
  const json::Value &Can = at(Params, {"capabilities"});
  Client.CountsBytes =
      prefers(listAt(Can, {"general", "positionEncodings"}), "utf-8", "utf-16");
  Client.ShowsMarkdown =
      prefers(listAt(Can, {"textDocument", "hover", "contentFormat"}),
              "markdown", "plaintext");
  json::Value OfActions = false;
  if (at(Can, {"textDocument", "codeAction", "codeActionLiteralSupport"})
          .getAsObject()) {
    Client.Takes = Editor::Actions::Literals;
    OfActions = json::Object{
        {"codeActionKinds", json::Array{"quickfix", "source.fixAll.inclint"}}};
  } else if (isTrue(at(Can, {"workspace", "applyEdit"}))) {
    Client.Takes = Editor::Actions::Commands;
    OfActions = true;
  }
  // A client that says nothing of its diagnostics may yet show them whole.
  if (const json::Value &Shows =
          at(Can, {"textDocument", "publishDiagnostics"});
      Shows.getAsObject()) {
    Client.ShowsNotes = isTrue(at(Shows, {"relatedInformation"}));
    Client.Fades = llvm::is_contained(listAt(Shows, {"tagSupport", "valueSet"}),
                                      json::Value(UnnecessaryTag));
  }
  if (auto Id = at(Params, {"processId"}).getAsInteger())
    endWith(*Id);
  Projects.ShowsProgress = isTrue(at(Can, {"window", "workDoneProgress"}));
  CanWatch = isTrue(
      at(Can, {"workspace", "didChangeWatchedFiles", "dynamicRegistration"}));

  // A client may refuse a second server that has a command of the same name.
  json::Array Commands;
  if (Client.Takes == Editor::Actions::Commands)
    Commands.push_back(ApplyCommand);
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
           {"codeActionProvider", std::move(OfActions)},
           {"executeCommandProvider",
            json::Object{{"commands", std::move(Commands)}}},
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

void Server::execute(const Message &Request) {
  const json::Array &Arguments = listAt(Request.Params, {"arguments"});
  if (textAt(Request.Params, {"command"}) != ApplyCommand ||
      Arguments.size() != 1 || !Arguments[0].getAsObject())
    return Channel.fail(Request.Id, ErrorCode::InvalidParams,
                        "expected the command of a code action");
  Channel.ask("workspace/applyEdit", json::Object{{"edit", Arguments[0]}});
  Channel.reply(Request.Id, JSONText(nullptr));
}

void Server::answer(const Message &Request) {
  static constexpr std::pair<llvm::StringLiteral,
                             JSONText (*)(const FeatureRequest &)>
      Features[] = {{"textDocument/codeAction", findCodeActions},
                    {"textDocument/definition", findDefinition},
                    {"textDocument/references", findReferences},
                    {"textDocument/hover", findHover},
                    {"textDocument/inlayHint", findInlayHints}};
  const auto &[Id, Method, Params, Fault, Grants] = Request;
  if (Method == "initialize" && In == Phase::Starting)
    return Channel.reply(Id, JSONText(initialize(Params)));
  if (In == Phase::Starting)
    return Channel.fail(Id, ErrorCode::NotInitialized,
                        "expected 'initialize' first");
  if (In == Phase::ShutDown || Method == "initialize")
    return Channel.fail(Id, ErrorCode::InvalidRequest,
                        quote(Method) + " comes too late");
  StringRef URI = textAt(Params, {"textDocument", "uri"});
  std::string Path = pathOf(URI);
  // The answer is about the text that is open under this name.
  IsBehind |= Client.Aliases.count(Path) && Client.use(Path, URI);
  catchUp();
  if (Method == "shutdown") {
    In = Phase::ShutDown;
    return Channel.reply(Id, JSONText(nullptr));
  }
  if (Channel.isCancelled(Id))
    return Channel.fail(Id, ErrorCode::Cancelled, "cancelled");
  if (Method == "workspace/willRenameFiles")
    return Channel.reply(Id, JSONText(willRename(Params)));
  if (Method == "workspace/executeCommand")
    return execute(Request);
  const auto *Feature = llvm::find_if(Features, [&](const auto &Known) {
    return Known.first == Request.Method;
  });
  if (Feature == std::end(Features))
    return Channel.fail(Id, ErrorCode::MethodNotFound,
                        "unknown method " + quote(Method));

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
  Channel.reply(
      Id, Path.empty()
              ? JSONText(nullptr)
              : Feature->second({Projects.projectOf(Path), Client, Path,
                                 First->Line + 1, Last->Line + 1, Params}));
}

/// On a disk that ignores case, an open file may be renamed and keep its URI.
void Server::followRenames() {
  std::vector<std::pair<std::string, Document>> Renamed;
  auto TakeRenamed = [&](auto &Open) {
    for (auto It = Open.begin(); It != Open.end();)
      if (std::string Now = pathOf(It->second.URI); Now != It->first) {
        Renamed.emplace_back(It->first, std::move(It->second));
        It = Open.erase(It);
      } else {
        ++It;
      }
  };
  TakeRenamed(Client.Aliases);
  TakeRenamed(Client.Documents);
  // An alias that stays behind takes the place of what has left.
  for (const auto &Entry : Renamed)
    if (!Client.Documents.count(Entry.first))
      Client.close(Entry.first);
  for (auto &[Old, Each] : Renamed) {
    std::string New = pathOf(Each.URI);
    Document &Moved = Client.open(New, Each.URI);
    Moved = std::move(Each);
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
  Document *Open =
      Method == "Open" ? &Client.open(Path, URI) : Client.use(Path, URI);
  if (!Open)
    return false;
  if (Method == "Close") {
    Client.close(Path);
    return true;
  }
  Projects.Edited.insert(Open->URI);
  if (Method == "Open")
    Open->Text = textAt(Params, {"textDocument", "text"}).str();
  if (Method != "Save")
    Open->Version = at(Params, {"textDocument", "version"});
  return llvm::all_of(
      listAt(Params, {"contentChanges"}),
      [&](const json::Value &Change) { return Client.change(*Open, Change); });
}

int Server::run() {
  constexpr std::chrono::milliseconds Pause(500);
  for (;;) {
    if (Channel.isIdle())
      catchUp();
    std::optional<Message> Next = Channel.receive(Pause);
    if (Next ? Next->Method == "exit"
             : Channel.hasEnded() ||
                   (ClientProcess && !isRunning(*ClientProcess)))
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

int serve(const ProjectOptions &Opts, const LintOptions &Linting,
          unsigned ClientProcess) {
  Server Serving(Opts, Linting);
  Serving.endWith(ClientProcess);
  return Serving.run();
}

} // namespace inclint
