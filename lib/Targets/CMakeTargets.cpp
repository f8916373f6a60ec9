// From CMake's answer to targets.

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "System/FileSystem.h"
#include "Targets/BuildText.h"
#include "Targets/CMakeQuery.h"
#include "Targets/GeneratorExpression.h"
#include "Targets/TargetGraph.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

namespace inclint {
namespace {

class CMakeReader {
public:
  CMakeReader(const CMakeAnswer &Answer, TargetGraph &Result)
      : Answer(Answer), Result(Result), Text(Result.Memory) {}

  void read();

private:
  void addTarget(StringRef Name);
  PropertyValue valueOf(const Target &T, StringRef Key) const;
  std::vector<std::string> readList(Target &T, StringRef Key);
  void addFiles(Target &T, StringRef Key, bool IsExposed);
  void addDirectories(Target &T, StringRef Key, std::vector<StringRef> &Into);
  void addLink(Target &T, StringRef Name, Target::Dependency How);
  void addLinks(Target &T, StringRef Key);
  void locate(Target &T);

  const CMakeAnswer &Answer;
  TargetGraph &Result;
  BuildText Text;
  /// By target or alias, and then by key.
  llvm::StringMap<llvm::StringMap<StringRef>> Properties;
  llvm::StringMap<TargetId> Ids;
  /// The directories that the compiler searches by itself.
  std::vector<StringRef> Implicit;
};

void CMakeReader::addTarget(StringRef Name) {
  const llvm::StringMap<StringRef> &Of = Properties[Name];
  StringRef Type = Of.lookup("TYPE");
  if (Type != "EXECUTABLE" && !endsWith(Type, "_LIBRARY"))
    return;
  Ids[Name] = Result.Targets.size();
  Target &T = Result.Targets.emplace_back();
  T.Name = T.Alias = save(Result.Memory, Name);
  T.PassesOn = true;
  using Kind = Target::Kind;
  T.Is = Of.lookup("IMPORTED") == "TRUE" ? Kind::Imported
         : Type == "INTERFACE_LIBRARY"   ? Kind::Interface
         : Type == "OBJECT_LIBRARY"      ? Kind::Objects
         : Type == "EXECUTABLE"          ? Kind::Program
                                         : Kind::Library;
  if (T.Is == Kind::Imported)
    return;
  T.Directory = Text.real(Of.lookup("SOURCE_DIR"));
  T.BuildDirectory = Text.real(Of.lookup("BINARY_DIR"));
}

PropertyValue CMakeReader::valueOf(const Target &T, StringRef Key) const {
  auto PropertyOf = [&](StringRef Of, StringRef Name) {
    std::optional<StringRef> Value;
    if (auto Id = Ids.find(Of); Id != Ids.end())
      if (const auto &All =
              Properties.find(Result.Targets[Id->second].Name)->second;
          All.count(Name) || endsWith(Name, "LINK_LIBRARIES"))
        Value = All.lookup(Name);
    return Value;
  };
  return expandProperty(Properties.find(T.Name)->second.lookup(Key),
                        PropertyOf);
}

void CMakeReader::addLink(Target &T, StringRef Name, Target::Dependency How) {
  auto Id = Ids.find(Name);
  if (Id == Ids.end())
    return;
  const Target &To = Result.Targets[How.To = Id->second];
  How.IsKept |= To.Is == Target::Kind::Objects && How.ForSources;
  auto Same = llvm::find_if(
      T.Links, [&](const Target::Dependency &L) { return L.To == How.To; });
  if (Same == T.Links.end())
    return T.Links.push_back(How);
  Same->ForSources |= How.ForSources;
  Same->ForInterface |= How.ForInterface;
  Same->IsKept |= How.IsKept;
}

/// The items of a property. The targets that its expressions name become links.
std::vector<std::string> CMakeReader::readList(Target &T, StringRef Key) {
  PropertyValue Value = valueOf(T, Key);
  bool IsInterface = startsWith(Key, "INTERFACE_");
  for (StringRef Name : Value.Named)
    addLink(T, Name, {NoTarget, !IsInterface, IsInterface, /*IsKept=*/true});
  // The objects are part of the target, and so are their headers.
  for (StringRef Name : Value.Objects) {
    addLink(T, Name, {NoTarget, true, true, /*IsKept=*/true});
    if (auto Part = Ids.find(Name); Part != Ids.end())
      Result.Targets[Part->second].PartOf.push_back(Ids[T.Name]);
  }
  T.IsFree |= Value.IsPartial && Key.contains("LINK");
  return std::move(Value.Items);
}

void CMakeReader::addLinks(Target &T, StringRef Key) {
  bool IsInterface = startsWith(Key, "INTERFACE_");
  for (StringRef Name : readList(T, Key))
    addLink(T, Name, {NoTarget, !IsInterface, IsInterface});
}

void CMakeReader::addFiles(Target &T, StringRef Key, bool IsExposed) {
  for (StringRef Name : readList(T, Key)) {
    // What is not among the sources will be made in the build directory.
    bool IsMade =
        !isAbsolute(Name) &&
        FileSystem().kindOf(joinPath(T.Directory, Name)) == EntryKind::Missing;
    StringRef Path = Text.real(Name, IsMade ? T.BuildDirectory : T.Directory);
    T.Files.push_back(
        {Path, IsExposed && kindOfFile(Path) != FileKind::Source});
  }
}

void CMakeReader::addDirectories(Target &T, StringRef Key,
                                 std::vector<StringRef> &Into) {
  for (StringRef Name : readList(T, Key))
    if (StringRef Path = Text.real(Name, T.Directory);
        !llvm::is_contained(Implicit, Path))
      Into.push_back(Path);
}

void CMakeReader::locate(Target &T) {
  if (T.Is == Target::Kind::Imported)
    return;
  CMakeAnswer::Places Places = Answer.ByTarget.lookup(T.Name);
  CMakeAnswer::Place &Definition = Places.Definition;
  if (!Definition.Line)
    Definition.File =
        joinPath(Properties[T.Name].lookup("SOURCE_DIR"), "CMakeLists.txt");
  T.Where = Text.locate(Definition.File, Definition.Line, T.Name);
  for (Target::Dependency &L : T.Links) {
    const Target &To = Result.Targets[L.To];
    CMakeAnswer::Place At = Places.Links.lookup(To.Name);
    auto Find = [&](ArrayRef<StringRef> Words) {
      return Text.locate(At.File, At.Line, Words);
    };
    L.Where = At.Line ? Find({To.Name, To.Alias}) : T.Where;
    T.LinksPlainly |=
        At.Line && L.ForSources && L.ForInterface &&
        Find({"target_link_libraries", "TARGET_LINK_LIBRARIES"}).Length &&
        !Find({"PUBLIC", "PRIVATE", "INTERFACE", "LINK_PUBLIC"}).Length;
  }
}

void CMakeReader::read() {
  std::vector<StringRef> Names;
  for (StringRef Line : llvm::split(Answer.Properties, '\n'))
    if (auto [Key, Value] = Line.rtrim('\r').split(' '); Key == "TARGET")
      // Of two descriptions the later holds.
      Properties[Names.emplace_back(Value)].clear();
    else if (Key == "SYSTEM")
      for (StringRef Directory : llvm::split(Value, ';'))
        Implicit.push_back(Text.real(Directory));
    else if (!Names.empty())
      Properties[Names.back()][Key] = Value;
  sortUnique(Names);
  for (StringRef Name : Names)
    addTarget(Name);
  for (StringRef Name : Names)
    if (StringRef Real = Properties[Name].lookup("ALIASED_TARGET");
        Ids.count(Real)) {
      TargetId Id = Ids[Real];
      Ids[Name] = Id;
      Result.Targets[Id].Alias = save(Result.Memory, Name);
    }
  for (Target &T : Result.Targets) {
    addLinks(T, "LINK_LIBRARIES");
    addLinks(T, "INTERFACE_LINK_LIBRARIES");
    addLinks(T, "INTERFACE_LINK_LIBRARIES_DIRECT");
    addDirectories(T, "INCLUDE_DIRECTORIES", T.Searched);
    addDirectories(T, "INTERFACE_INCLUDE_DIRECTORIES", T.Exported);
    addFiles(T, "SOURCES", /*IsExposed=*/false);
    addFiles(T, "PRIVATE_HEADER", /*IsExposed=*/false);
    addFiles(T, "INTERFACE_SOURCES", /*IsExposed=*/true);
    addFiles(T, "PUBLIC_HEADER", /*IsExposed=*/true);
    std::vector<std::string> Exposed = readList(T, "INTERFACE_HEADER_SETS");
    for (StringRef Key : Properties[T.Name].keys())
      if (StringRef Set = Key; Set.consume_front("HEADER_SET_"))
        addFiles(T, Key, llvm::is_contained(Exposed, Set));
    locate(T);
  }
}

} // namespace

std::unique_ptr<TargetGraph> readCMakeTargets(StringRef Build,
                                              function_ref<void(StringRef)> Say,
                                              Problems &Errors) {
  std::optional<CMakeAnswer> Answer = askCMake(Build, Say, Errors);
  if (!Answer)
    return nullptr;
  auto Result = std::make_unique<TargetGraph>();
  Result->From = TargetGraph::System::CMake;
  Result->BuildDirectory = save(Result->Memory, Build);
  CMakeReader(*Answer, *Result).read();
  return Result;
}

} // namespace inclint
