// One run of CMake answers twice. The file API says where targets are defined,
// and which files the build rests on; describe.cmake gives their properties.
// Both answers stay in the build directory, and hold until one of those files
// changes or CMake runs again.

#include "Targets/CMakeQuery.h"
#include "Basic/JSONText.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "System/FileSystem.h"
#include "System/Process.h"
#include "System/WriteFile.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Process.h"
#include <system_error>

namespace inclint {
namespace {

namespace fs = llvm::sys::fs;

constexpr const char *DescribeScript =
#include "Embedded/describe.cmake.inc"
    ;

/// Empty if it cannot be read.
std::string textOfFile(StringRef Path) {
  SourceText Contents;
  return FileSystem().read(Path, Contents) ? "" : Contents.text().str();
}

/// Null if it is damaged.
json::Value readJSONFile(StringRef Path) {
  llvm::Expected<json::Value> Parsed = parseJSON(validUTF8(textOfFile(Path)));
  if (Parsed)
    return std::move(*Parsed);
  llvm::consumeError(Parsed.takeError());
  return nullptr;
}

class CMakeQuery {
public:
  CMakeQuery(StringRef Build, Problems &Errors)
      : Build(Build), Errors(Errors) {}

  bool readCache();
  /// Nothing if there is no answer, or it is damaged, or with \p IfCurrent,
  /// old.
  std::optional<CMakeAnswer> readAnswer(bool IfCurrent,
                                        std::string *NewStamps = nullptr) const;
  bool run(function_ref<void(StringRef)> Say);

private:
  std::string path(StringRef Name) const { return joinPath(Build, Name); }
  bool fail(const Twine &Message) {
    addError(Errors, Build, Message);
    return false;
  }
  bool cannotWrite(std::error_code Error) {
    return fail(
        "cannot ask CMake for the targets, which needs to write here: " +
        describeError(Error));
  }
  bool configure(StringRef Hook);
  bool isCurrent(StringRef Index, const json::Array &Inputs) const;
  std::string stampsOf(const json::Array &Inputs) const;
  CMakeAnswer::Place placeOf(const json::Value &Backtraces,
                             const json::Value &Entry) const;

  StringRef Build;
  Problems &Errors;
  llvm::StringMap<std::string> Cache;
  std::string Home, Script = path(".cmake/inclint/describe.cmake"),
                    Written = path(".cmake/inclint/targets.new"),
                    Kept = path(CMakeAnswerName),
                    Stamps = path(".cmake/inclint/stamps"),
                    Replies = path(".cmake/api/v1/reply");
};

bool CMakeQuery::readCache() {
  std::string Text = textOfFile(path("CMakeCache.txt"));
  for (StringRef Line : llvm::split(Text, '\n'))
    Cache[Line.split(':').first] = Line.split('=').second.rtrim('\r').str();
  Home = Cache["CMAKE_HOME_DIRECTORY"];
  StringRef MadeIn = Cache["CMAKE_CACHEFILE_DIR"];
  if (!fs::is_directory(Build))
    return fail("there is no such build directory; configure it with CMake");
  if (Home.empty() || MadeIn.empty())
    return fail("not a build directory of CMake's, so it has no targets; list "
                "'dependencies' in the configuration, or give Bazel's with "
                "--targets");
  if (realPath(MadeIn, "/") != Build)
    return fail("the build directory is stale, as it was made in " +
                quote(MadeIn) + "; configure it afresh");
  if (!fs::exists(joinPath(Home, "CMakeLists.txt")))
    return fail("the build directory is stale, as " + quote(Home) +
                " has no CMakeLists.txt; configure it afresh");
  return true;
}

bool CMakeQuery::isCurrent(StringRef Index, const json::Array &Inputs) const {
  fs::file_status Answered;
  auto IsOlder = [&](StringRef Path) {
    fs::file_status Status;
    return !fs::status(Path, Status) && Status.getLastModificationTime() <=
                                            Answered.getLastModificationTime();
  };
  bool Holds = !fs::status(Kept, Answered) && !Inputs.empty() &&
               IsOlder(Index) && IsOlder(path("CMakeCache.txt")) &&
               textOfFile(Script) == DescribeScript;
  return Holds && textOfFile(Stamps) == stampsOf(Inputs);
}

/// A line for each file that CMake read. One may be replaced by an older one.
std::string CMakeQuery::stampsOf(const json::Array &Inputs) const {
  std::string Lines;
  for (const json::Value &Input : Inputs) {
    // A project may delete what it has generated and read.
    if (at(Input, {"isGenerated"}).getAsBoolean())
      continue;
    fs::file_status Status;
    if (!fs::status(joinPath(Home, textAt(Input, {"path"})), Status))
      Lines += std::to_string(Status.getSize()) + " " +
               std::to_string(
                   Status.getLastModificationTime().time_since_epoch().count());
    Lines += '\n';
  }
  return Lines;
}

/// The line that a person wrote: the call of a macro, and not its body.
CMakeAnswer::Place CMakeQuery::placeOf(const json::Value &Backtraces,
                                       const json::Value &Entry) const {
  // The item of a table whose index a key holds; null if there is none.
  auto Follow = [&](const json::Value &From, StringRef Key,
                    StringRef Table) -> json::Value {
    const json::Array &Items = listAt(Backtraces, {Table});
    auto Index = at(From, {Key}).getAsInteger();
    return Index && size_t(*Index) < Items.size() ? Items[*Index] : nullptr;
  };
  json::Value Node = Follow(Entry, "backtrace", "nodes"), Best = nullptr;
  for (size_t Left = listAt(Backtraces, {"nodes"}).size();
       Left-- && Node.getAsObject(); Node = Follow(Node, "parent", "nodes"))
    if (std::string Command =
            textAt(Follow(Node, "command", "commands"), {}).lower();
        !Command.empty() && Command != "include")
      Best = Node;
  auto Line = at(Best, {"line"}).getAsInteger();
  if (!Line)
    return {};
  return {joinPath(Home, textAt(Follow(Best, "file", "files"), {})),
          static_cast<uint32_t>(*Line)};
}

std::optional<CMakeAnswer>
CMakeQuery::readAnswer(bool IfCurrent, std::string *NewStamps) const {
  std::string Latest;
  FileSystem().list(Replies, [&](StringRef Name, EntryKind) {
    if (startsWith(Name, "index-") && Name > Latest)
      Latest = Name.str();
  });
  Latest = joinPath(Replies, Latest);
  auto Follow = [&](const json::Value &Reference) {
    return readJSONFile(joinPath(Replies, textAt(Reference, {"jsonFile"})));
  };
  json::Value Reply = at(readJSONFile(Latest), {"reply", "client-inclint"}),
              Files = Follow(at(Reply, {"cmakeFiles-v1"})),
              Model = Follow(at(Reply, {"codemodel-v2"}));
  const json::Array &Configurations = listAt(Model, {"configurations"});
  CMakeAnswer Answer{textOfFile(Kept)};
  if (NewStamps)
    *NewStamps = stampsOf(listAt(Files, {"inputs"}));
  if (Configurations.empty() ||
      !StringRef(Answer.Properties).contains("\nEND\n") ||
      (IfCurrent && !isCurrent(Latest, listAt(Files, {"inputs"}))))
    return std::nullopt;
  for (StringRef List : {"targets", "abstractTargets"})
    for (const json::Value &Reference : listAt(Configurations[0], {List})) {
      json::Value T = Follow(Reference);
      const json::Value &Backtraces = at(T, {"backtraceGraph"});
      CMakeAnswer::Places &Of = Answer.ByTarget[textAt(T, {"name"})];
      Of.Definition = placeOf(Backtraces, T);
      for (StringRef Links :
           {"dependencies", "interfaceLinkLibraries", "linkLibraries"})
        for (const json::Value &L : listAt(T, {Links}))
          Of.Links[textAt(L, {"id"}).split("::@").first] =
              placeOf(Backtraces, L);
    }
  return Answer;
}

bool CMakeQuery::configure(StringRef Hook) {
  // Another release of CMake might change the build.
  std::string Program = Cache["CMAKE_COMMAND"];
  if (!isAbsolute(Program) || programAt(Program).empty())
    return fail("the build directory is stale, as its CMake, " +
                quote(Program) + ", is gone; configure it afresh");
  std::vector<std::string> Arguments{Program,
                                     "-S",
                                     Home,
                                     "-B",
                                     Cache["CMAKE_CACHEFILE_DIR"],
                                     ("-D" + Hook + "=" + Script).str()};
  if (!fs::exists(path("compile_commands.json")))
    Arguments.emplace_back("-DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
  ProcessResult Ran = runProcess(Arguments);
  if (Ran.Status == 0)
    return true;
  // Warnings may come first, and an error is a paragraph.
  constexpr size_t MostBytes = 500;
  StringRef Said = Ran.Errors;
  if (size_t At = Said.find("CMake Error"); At != StringRef::npos)
    Said = Said.substr(At).split("\n\n\n").first;
  SmallVector<StringRef, 32> Words;
  llvm::SplitString(Said.take_front(MostBytes), Words);
  return fail("CMake failed when asked for the targets" +
              Twine(Words.empty() ? "" : ": ") + llvm::join(Words, " "));
}

bool CMakeQuery::run(function_ref<void(StringRef)> Say) {
  if (!Say)
    return fail("CMake has not been asked for the targets since it last ran; "
                "run 'inclint -p BUILD_DIR -Wundeclared-dependency'");
  unsigned Major = 0, Minor = 0;
  llvm::to_integer(Cache["CMAKE_CACHE_MAJOR_VERSION"], Major);
  llvm::to_integer(Cache["CMAKE_CACHE_MINOR_VERSION"], Minor);
  if (std::pair(Major, Minor) < std::pair(3U, 19U))
    return fail("reading targets needs a build made by CMake 3.19 or later");
  static const StringRef Hooks[] = {"CMAKE_PROJECT_INCLUDE_BEFORE",
                                    "CMAKE_PROJECT_INCLUDE"};
  const auto *Hook = llvm::find_if(Hooks, [&](StringRef Name) {
    return Cache[Name].empty() || Cache[Name] == Script;
  });
  if (Hook == std::end(Hooks))
    return fail("cannot ask CMake for the targets, as the build sets both " +
                Hooks[0] + " and " + Hooks[1]);
  if (isReadOnly(Build))
    return cannotWrite(std::make_error_code(std::errc::permission_denied));

  std::string Queries = path(".cmake/api/v1/query/client-inclint");
  int Lock = -1;
  std::error_code Error;
  if ((Error = fs::create_directories(Queries)) ||
      (Error = fs::create_directories(parentPath(Script))) ||
      (Error = fs::openFileForWrite(path(".cmake/inclint/lock"), Lock)))
    return cannotWrite(Error);
  auto Unlock = llvm::make_scope_exit(
      [&] { (void)llvm::sys::Process::SafelyCloseFileDescriptor(Lock); });
  // Two runs of CMake would spoil the directory. Some disks have no locks.
  if (!fs::lockFile(Lock) && fs::exists(path("compile_commands.json")) &&
      readAnswer(/*IfCurrent=*/true))
    return true;
  if ((Error = writeFile(joinPath(Queries, "codemodel-v2"), "")) ||
      (Error = writeFile(joinPath(Queries, "cmakeFiles-v1"), "")) ||
      (Error = writeFile(Script, DescribeScript)) ||
      (Error = fs::remove(Written)) || (Error = fs::remove(Kept)))
    return cannotWrite(Error);
  Say("Asking CMake for the targets of " +
      quote(shortPath(Build, realPath(".", ""))) +
      ", which configures it again.");
  if (!configure(*Hook))
    return false;
  // The copy is newer than all that CMake has written.
  if ((Error = writeFile(Kept, textOfFile(Written))) ||
      (Error = fs::remove(Written)))
    return cannotWrite(Error);
  std::string NewStamps;
  readAnswer(/*IfCurrent=*/false, &NewStamps);
  Error = writeFile(Stamps, NewStamps);
  return !Error || cannotWrite(Error);
}

} // namespace

std::vector<std::string> listCMakeTargets(StringRef Build) {
  std::string Text =
      textOfFile(joinPath(Build, "CMakeFiles/TargetDirectories.txt"));
  std::vector<std::string> Names;
  for (StringRef Line : llvm::split(Text, '\n'))
    if (StringRef Name = baseName(Line.rtrim()); Name.consume_back(".dir"))
      Names.push_back(Name.str());
  return Names;
}

std::optional<CMakeAnswer>
askCMake(StringRef Build, function_ref<void(StringRef)> Say, Problems &Errors) {
  CMakeQuery Query(Build, Errors);
  if (!Query.readCache())
    return std::nullopt;
  std::optional<CMakeAnswer> Answer;
  if (fs::exists(joinPath(Build, "compile_commands.json")))
    Answer = Query.readAnswer(/*IfCurrent=*/true);
  if (!Answer && Query.run(Say) &&
      !(Answer = Query.readAnswer(/*IfCurrent=*/false)))
    addError(Errors, Build, "CMake ran, and did not describe its targets");
  return Answer;
}

} // namespace inclint
