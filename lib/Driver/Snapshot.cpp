#include "Driver/Snapshot.h"
#include "Basic/Text.h"
#include "Basic/Timing.h"
#include "Driver/Baseline.h"
#include "Driver/Units.h"
#include "Frontend/CompiledMode.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint {
namespace {

bool mayBeMap(StringRef Path) {
  return Path.take_back(4).equals_insensitive(".map") ||
         Path.take_back(4).equals_insensitive(".txt");
}

/// Whether a named file whose name says nothing, like Eigen's `Core`, is C or
/// C++.
bool looksLikeSource(const FileSystem &Disk, StringRef Path) {
  SourceText Contents;
  if (mayBeMap(Path) || Disk.readStart(Path, 1 << 20, Contents) ||
      Contents.text().contains_insensitive("<area"))
    return false;
  DirectiveList List;
  List.reset(Contents.text());
  return llvm::any_of(List.scanned().Directives, [](const Directive &D) {
    return D.Kind != DirectiveKind::Other;
  });
}

/// A map's node may stand for a file that is not in the graph because it is
/// excluded or ignored.
void disownMapNodes(Sources &Input) {
  for (File &F : Input.Graph.Files)
    if (F.Is == File::Role::MapNode && F.Own && isAbsolute(F.Path))
      if (const Node *N = Input.Tree.resolve(F.Path);
          N && standingOf(*N, Input.Settings, Input.Scope) != Standing::Own)
        F.Own = F.Selected = false;
}

} // namespace

bool Snapshot::configure(Problems &Errors) {
  size_t Before = Errors.size();
  Settings.Base = Where.Root;
  SourceText Contents;
  if (!Where.ConfigPath.empty()) {
    // A configuration kept elsewhere can only be about the project.
    StringRef Beside = parentPath(Where.ConfigPath);
    StringRef Base = isUnder(Beside, Where.Root) ||
                             (baseName(Where.ConfigPath) == ConfigName &&
                              isUnder(Where.Root, Beside))
                         ? Beside
                         : StringRef(Where.Root);
    if (std::error_code Error = Disk.read(Where.ConfigPath, Contents))
      Errors.push_back(
          {Where.ConfigPath,
           {},
           "cannot read the configuration: " + describeError(Error)});
    else
      Settings = parseConfig(Contents.text(), Where.ConfigPath, Base, Errors);
  }
  for (const std::string &Pattern : Opts.Exclude) {
    Selector S = Selector::forPath(Pattern, Where.Directory);
    bool FromHere =
        !S.Pattern.isBare() && (isUnder(Where.Directory, Where.Root) ||
                                isUnder(Where.Root, Where.Directory));
    if (!S.Pattern.isBare() && !FromHere)
      Settings.Exclude.push_back(Selector::forPath(Pattern, Where.Root));
    if (S.Pattern.isBare())
      S.Base = Where.Root;
    Settings.Exclude.push_back(std::move(S));
  }
  if (Opts.MaxFanOut)
    Settings.Limits.push_back({{}, Measure::FanOut, *Opts.MaxFanOut});
  return Errors.size() == Before;
}

PreprocessorFlags Snapshot::flags() const {
  // The command line's directories are searched first, and its macros win.
  PreprocessorFlags Given, Configured;
  for (const std::string &Flag : Opts.Flags)
    Given.add(Flag, Where.Directory);
  for (const std::string &Flag : Settings.Flags)
    Configured.add(Flag, Settings.Base);
  llvm::append_range(Given.Directories, Configured.Directories);
  Given.Macros.insert(Given.Macros.begin(), Configured.Macros.begin(),
                      Configured.Macros.end());
  return Given;
}

void Snapshot::findScope(std::vector<Node *> &NamedSources,
                         std::vector<MapInput> &Maps, Problems &Errors) {
  DiscoveryOptions &Scope = Input.Scope;
  Scope.IsProject = Where.IsMarked;
  Scope.UseGitignore = !Opts.NoIgnore;
  Scope.UnitsSelect = Opts.StdinFilename.empty();
  Node *Root = Input.Tree.resolve(Where.Root);
  if (Root && Where.IsMarked)
    Scope.Covered.push_back(Root);
  llvm::DenseSet<Node *> Seen;
  for (const std::string &Path : Where.Named) {
    Node *N = Input.Tree.resolve(Path);
    if (!N || N->Kind == EntryKind::Special) {
      Errors.push_back(
          {Path, {}, N ? "not a regular file" : "no such file or directory"});
      continue;
    }
    if (!Seen.insert(N).second)
      continue;
    Scope.Named.push_back(N);
    Node *Holder = N->isDirectory() ? N : N->Parent;
    if (llvm::none_of(Scope.Covered, [&](Node *Covered) {
          return isUnder(Holder->Path, Covered->Path);
        }))
      Scope.Covered.push_back(Holder);
    if (!N->isFile())
      continue;
    bool IsBuffer = !Opts.StdinFilename.empty() && !mayBeMap(N->Path);
    if (kindOfFile(N->Path) != FileKind::Other || IsBuffer ||
        looksLikeSource(Disk, N->Path))
      NamedSources.push_back(N);
    else
      Maps.push_back(
          {N->Path, /*Named=*/true, /*Own=*/true, /*Selected=*/true});
  }
  IsWhole = llvm::is_contained(Scope.Covered, Root) && Opts.Exclude.empty();
}

void Snapshot::findMaps(std::vector<MapInput> &Maps) {
  llvm::DenseSet<StringRef> Seen;
  for (const MapInput &Named : Maps)
    Seen.insert(Named.Path);
  for (Node *Entry : Input.Walk.Entries) {
    Node *Real = mayBeMap(Entry->Path) && Entry->Stands == Standing::Own
                     ? Input.Tree.follow(Entry)
                     : nullptr;
    if (Real && Real->isFile() && Real->Index == Node::NoIndex &&
        Seen.insert(Real->Path).second)
      Maps.push_back(
          {Real->Path, /*Named=*/false, /*Own=*/true, Entry->Selected});
  }
}

bool Snapshot::build(const BuildOptions &How, Problems &Errors) {
  std::vector<Node *> NamedSources;
  std::vector<MapInput> Maps;
  findScope(NamedSources, Maps, Errors);
  Input.Scope.TrackedOnly = How.TrackedOnly;
  Input.Walk = discover(Input.Tree, Settings, Input.Scope, Errors);
  llvm::erase_if(NamedSources,
                 [](Node *N) { return N->Stands == Standing::Hidden; });
  endPhase("discover");

  auto Reuse = [&](const Node &N) -> const ScannedFile * {
    bool Same = How.Earlier && How.Earlier->Settings.Flags == Settings.Flags &&
                How.IsUnchanged(N.Path);
    Node *Twin = Same ? How.Earlier->Input.Tree.resolve(N.Path) : nullptr;
    const ScannedFile *Scan = Twin ? Twin->Scan.load() : nullptr;
    return Scan && !Scan->Code ? Scan : nullptr;
  };
  bool ReadsTree = true, HasUnits = true;
  if (Opts.isCompiled()) {
    std::optional<UnitChoice> Units =
        chooseUnits(Opts, Where, Input, NamedSources, flags(), Errors);
    endPhase("commands");
    if ((HasUnits = Units.has_value()))
      addUnits(Input, Units->Commands, Opts.QueryDrivers, Errors);
    IsWhole &= ReadsTree = HasUnits && Units->CoversProject;
  }
  if (ReadsTree)
    addTree(Input, NamedSources, {flags(), Reuse});
  Input.reportFailures(Errors);
  IsWhole &= llvm::any_of(graph().Files, [](const File &F) { return F.Own; });

  findMaps(Maps);
  addMaps(Input.Graph, Maps, Disk, {Where.Root, Opts.ReverseMaps}, Errors);
  disownMapNodes(Input);
  endPhase("maps");
  Files = fileGraph(graph());
  Members.emplace(graph(), Settings);
  endPhase("index");
  return HasUnits;
}

bool Snapshot::isSelected(StringRef Path) {
  if (Node *N = Input.Tree.resolve(Path))
    return N->Selected && N->Stands == Standing::Own;
  return llvm::any_of(Where.Named,
                      [&](StringRef Named) { return isUnder(Path, Named); });
}

bool Snapshot::checkOutput(StringRef Path, Problems &Errors) const {
  std::string Real = realPath(Path, Where.Directory);
  bool IsInput = Real == Where.ConfigPath || baseName(Real) == BaselineName ||
                 (!Opts.Baseline.empty() &&
                  Real == realPath(Opts.Baseline, Where.Directory)) ||
                 llvm::any_of(graph().Files, [&](const File &F) {
                   return F.Path == Real && F.Is != File::Role::MapNode;
                 });
  if (IsInput)
    Errors.push_back({"",
                      {},
                      "the output file " + quote(Path) +
                          " is an input; nothing was written"});
  return !IsInput;
}

FileId Snapshot::find(StringRef Path) {
  Node *N = Input.Tree.resolve(Path);
  return N && !N->isDirectory() && N->Index != Node::NoIndex ? N->Index
                                                             : NoFile;
}

} // namespace inclint
