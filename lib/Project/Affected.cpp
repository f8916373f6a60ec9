// A source left out here is a test that is not run, so this errs the other way
// from the checks. It starts from the edges of the graph, and adds one from
// each include whose file is in any doubt to every file that has its name.

#include "Project/Affected.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/PathIndex.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Frontend/HeaderSearch.h"
#include "Graph/IncludeGraph.h"
#include "Project/BuildFiles.h"
#include "Project/Change.h"
#include "Project/PossibleIncludes.h"
#include "Project/ProjectOptions.h"
#include "Project/ProjectPaths.h"
#include "Project/ProjectVersion.h"
#include "System/FileSystem.h"
#include "System/LetterCase.h"
#include "System/Parallel.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

namespace inclint {
namespace {

/// Whether even a computed include will not name \p Path.
bool isNeverIncluded(StringRef Path) {
  return isBuildFile(Path) || startsWith(baseName(Path), ".") ||
         isOneOf(baseName(Path).rsplit('.').second,
                 "md rst adoc py sh yml yaml json toml");
}

/// Which files may read which, under any macros and search path. It has the
/// files of a graph, and those that only a change or a branch that is off
/// brings in. The first nodes are the graph's FileIds.
class Readers {
public:
  explicit Readers(const ProjectVersion &State);

  /// Takes \p Path, and all that is under it or that it links to, as changed.
  void markChanged(StringRef Path);
  /// The same for a real path, less what follows from its name.
  void markUnder(StringRef Real);
  /// Finds who may read what. Call it once, after marking.
  void link();
  /// Fills in the sources of \p Result, which has the changed files.
  void report(Affected &Result) const;

private:
  uint32_t nodeAt(StringRef Path);
  void readPossibleIncludes();
  void linkByName(uint32_t From, StringRef Name, bool OnlyAbsent);
  void linkPossible(uint32_t From, const PossibleInclude &Possible);

  const ProjectVersion &State;
  const IncludeGraph &G;
  llvm::StringMap<uint32_t> Nodes;
  std::vector<StringRef> Paths;
  /// A path by which an include may reach a node. If it is not absolute, it may
  /// be in any directory.
  struct Alias {
    std::string Path;
    uint32_t Node;
    /// No search finds it now, though one did or will: it is gone, is a link
    /// that may have led elsewhere, or is yet to be generated.
    bool IsAbsent = false;
  };
  std::vector<Alias> Aliases;
  /// Of Aliases, once they are complete.
  PathIndex Index;
  /// Each reader and a name whose file is in doubt.
  std::vector<std::pair<uint32_t, std::string>> Doubtful;
  /// From the file that is read to its reader.
  std::vector<Digraph::Edge> Edges;
  std::vector<uint32_t> Changed;
  std::vector<std::pair<uint32_t, Span>> Computed;
};

Readers::Readers(const ProjectVersion &State) : State(State), G(State.graph()) {
  for (const File &F : G.sources())
    nodeAt(F.Path);
  // Through a link, a file answers to a name that is not its own.
  std::set<std::pair<StringRef, FileId>> Seen;
  for (const Include &I : G.sourceIncludes())
    if (I.To != NoFile && I.How != Via::Relative &&
        !endsWith(G.Files[I.To].Path, I.Spelling) &&
        Seen.emplace(I.Spelling, I.To).second)
      Aliases.push_back({"/" + certainTail(I.Spelling), I.To});
}

uint32_t Readers::nodeAt(StringRef Path) {
  auto [Entry, IsNew] = Nodes.try_emplace(Path, Paths.size());
  if (IsNew) {
    Paths.push_back(Entry->first());
    Aliases.push_back({Path.str(), Entry->second});
  }
  return Entry->second;
}

void Readers::markUnder(StringRef Real) {
  if (State.Disk.kindOf(Real) == EntryKind::File)
    return Changed.push_back(nodeAt(Real));
  for (FileId F : G.sourceIds())
    if (isUnder(Paths[F], Real))
      Changed.push_back(F);
}

void Readers::markChanged(StringRef Path) {
  EntryKind Kind = State.Disk.kindOf(Path);
  uint32_t Node = nodeAt(Path);
  Changed.push_back(Node);
  if (Kind == EntryKind::Link || Kind == EntryKind::Directory)
    markUnder(realPath(Path, "/"));
  auto AddAbsent = [&](const Twine &Name) {
    Aliases.push_back({Name.str(), Node, /*IsAbsent=*/true});
  };
  if (Kind != EntryKind::File)
    AddAbsent(Path);
  // The build may put what it generates in any directory.
  StringRef Name = baseName(Path);
  for (StringRef Suffix : TemplateSuffixes)
    if (endsWith(Name, Suffix))
      AddAbsent(Name.drop_back(Suffix.size()));
  if (Name.consume_back(".proto"))
    for (StringRef Suffix : {".pb.h", ".grpc.pb.h", ".pb-c.h"})
      AddAbsent(Name + Suffix);
}

void Readers::linkByName(uint32_t From, StringRef Name, bool OnlyAbsent) {
  std::string Tail = certainTail(Name);
  // A directory on the way may be what was deleted.
  for (StringRef Directory :
       llvm::split(StringRef(Tail).drop_back(baseName(Tail).size()), '/'))
    for (uint32_t Place : Index.endingIn(Directory, /*AnyCase=*/true))
      if (const Alias &A = Aliases[Place];
          A.IsAbsent &&
          State.Disk.kindOf(Paths[A.Node]) != EntryKind::Directory)
        Edges.push_back({A.Node, From, 0});
  PathIndex::Matches Same = Index.endingIn(baseName(Tail), /*AnyCase=*/true);
  auto Fits = [&](uint32_t Place) {
    return hasTail(Index[Place], Tail, /*AnyCase=*/true) ||
           !isAbsolute(Index[Place]);
  };
  // The build may copy or link headers into a directory of its own making.
  bool IsStaged = !OnlyAbsent && llvm::none_of(Same, Fits);
  for (uint32_t Place : Same)
    if ((Aliases[Place].IsAbsent || !OnlyAbsent) && (IsStaged || Fits(Place)))
      Edges.push_back({Aliases[Place].Node, From, 0});
}

void Readers::linkPossible(uint32_t From, const PossibleInclude &Possible) {
  if (Possible.Name.empty())
    return void(Computed.emplace_back(From, Possible.Where));
  ArrayRef<Include> All;
  if (G.isSource(From))
    All = G.includesOf(From);
  const Include *Known = llvm::partition_point(All, [&](const Include &I) {
    return I.How == Via::Forced || I.Where.Line < Possible.Where.Line;
  });
  if (Known != All.end() && Known->Where.Line == Possible.Where.Line) {
    // A unit that passed the branch over may search other directories.
    bool IsForAll = !G.Files[From].Compiled || !Possible.IsBranched;
    if (Known->How == Via::Relative ||
        (Known->How == Via::SearchPath && IsForAll))
      return;
  } else if (Possible.LooksBeside || isAbsolute(Possible.Name)) {
    std::string Beside = realPath(Possible.Name, parentPath(Paths[From]));
    if (State.Disk.kindOf(Beside) == EntryKind::File)
      return Edges.push_back({nodeAt(Beside), From, 0});
  }
  Doubtful.emplace_back(From, Possible.Name);
}

void Readers::link() {
  readPossibleIncludes();
  std::vector<StringRef> Names;
  Names.reserve(Aliases.size());
  for (const Alias &A : Aliases)
    Names.push_back(A.Path);
  Index = PathIndex(std::move(Names));
  for (const auto &[From, Name] : Doubtful)
    linkByName(From, Name, /*OnlyAbsent=*/false);
  for (const Include &I : G.sourceIncludes()) {
    if (I.To != NoFile)
      Edges.push_back({I.To, I.From, 0});
    if (I.Form.Module)
      continue;
    // The search may once have ended sooner, at a file that is gone.
    if (I.How != Via::Relative ||
        baseName(I.Spelling) != baseName(Paths[I.To]) ||
        I.Spelling.contains('/'))
      linkByName(I.From, withSlashes(I.Spelling), /*OnlyAbsent=*/true);
  }
}

/// Reads each node for the names in it, and then the nodes that those add.
void Readers::readPossibleIncludes() {
  // The system's headers do not include the project's in a branch that is off.
  auto IsWorthReading = [&](uint32_t Node) {
    return G.isSource(Node)
               ? !G.Files[Node].System
               : State.Disk.kindOf(Paths[Node]) == EntryKind::File &&
                     !isNeverIncluded(Paths[Node]);
  };
  PerWorker<PossibleIncludeReader> Reader;
  for (uint32_t Begin = 0, End; Begin < (End = Paths.size()); Begin = End) {
    std::vector<std::vector<PossibleInclude>> Found(End - Begin);
    parallelFor(Found.size(), 32, [&](size_t Offset, unsigned Worker) {
      if (IsWorthReading(Begin + Offset))
        Found[Offset] = Reader[Worker].read(State.Disk, Paths[Begin + Offset]);
    });
    for (uint32_t Node = Begin; Node < End; ++Node)
      for (const PossibleInclude &Possible : Found[Node - Begin])
        linkPossible(Node, Possible);
  }
}

void Readers::report(Affected &Result) const {
  Digraph ReadBy(Paths.size(), Edges);
  std::vector<bool> Surely = ReadBy.reachableFrom(Changed);
  std::vector<uint32_t> Open;
  if (!llvm::all_of(Result.Changed, isNeverIncluded))
    for (const auto &Entry : Computed)
      Open.push_back(Entry.first);
  std::vector<bool> Perhaps = ReadBy.reachableFrom(Open);

  std::vector<bool> IsUnit(G.SourceCount);
  for (const Unit &U : G.Units)
    IsUnit[U.Main] = true;
  std::vector<uint32_t> Assumed;
  for (FileId F : G.sourceIds()) {
    const File &Entry = G.Files[F];
    IsUnit[F] = IsUnit[F] || (Entry.Kind == FileKind::Source &&
                              Entry.wasRead() && !Entry.System);
    if (IsUnit[F] && (Surely[F] || Perhaps[F]))
      Result.Sources.push_back(Entry.Path.str());
    if (IsUnit[F] && !Surely[F] && Perhaps[F]) {
      Result.Assumed.push_back(Entry.Path.str());
      Assumed.push_back(F);
    }
  }
  llvm::sort(Result.Sources);
  llvm::sort(Result.Assumed);
  std::vector<bool> ToBlame = ReadBy.reversed().reachableFrom(Assumed);
  for (auto [Node, Where] : Computed)
    if (ToBlame[Node] && G.isSource(Node) && !Result.Computed)
      Result.Computed.emplace(G.Files[Node].Path, Where);
}

} // namespace

/// Git also lists a file that was only touched.
static bool isUnchanged(StringRef Path, const FileSystem &Old,
                        const FileSystem &New) {
  SourceText Before, Now;
  return Old.kindOf(Path) == EntryKind::File &&
         New.kindOf(Path) == EntryKind::File && !Old.read(Path, Before) &&
         !New.read(Path, Now) && Before.raw() == Now.raw();
}

/// Other commands take the end of a path, so users try it here too.
static std::string suggestFor(StringRef Given, const ProjectVersion &State) {
  std::string End = ("/" + Given).str();
  for (const File &F : State.graph().sources())
    if (F.Own && endsWith(F.Path, End))
      return "; did you mean " + quote(State.places().display(F.Path)) + "?";
  return "";
}

std::vector<std::string> projectsAround(const ProjectOptions &Opts,
                                        ArrayRef<std::string> Files) {
  Problems Repeated;
  ProjectPaths Here = findProject(Opts, {}, Repeated);
  std::vector<std::string> Roots{Here.Root};
  for (const std::string &Path : Files) {
    std::string Real = realPath(Path, Here.Directory);
    if (Opts.isCompiled() || llvm::any_of(Roots, [&](StringRef Root) {
          return isUnder(Real, Root);
        }))
      continue;
    ProjectPaths There = findProject(Opts, Real, Repeated);
    if (There.IsMarked && &Path == Files.begin() && !Opts.hasBase())
      Roots.clear();
    if (FileSystem().kindOf(There.Root) == EntryKind::Directory)
      Roots.push_back(There.Root);
  }
  return Roots;
}

Affected findAffected(const ProjectVersion &State, ArrayRef<std::string> Files,
                      ArrayRef<Revision> Bases, Problems &Errors) {
  Readers Graph(State);
  std::set<std::string> Changed;
  for (StringRef Given : Files) {
    // A link is itself what changed, so its last component is not followed.
    std::string Path = DiskSpelling().of(
        realPathOfEntry(Given.rtrim('/'), State.Where.Directory));
    if (State.Disk.kindOf(Path) == EntryKind::Missing)
      addWarning(Errors, Path,
                 "does not exist, so it counts as deleted" +
                     suggestFor(Given, State));
    Changed.insert(Path);
  }
  for (const Revision &Past : Bases) {
    for (StringRef Path : Past.Changed.keys())
      if (!isUnchanged(Path, Past.Files, State.Disk))
        Changed.insert(Path.str());
    std::unique_ptr<ProjectVersion> Before = loadBase(State, Past, Errors);
    // Git does not list a file that it does not track.
    for (const File &F : State.graph().sources())
      if ((F.Own || F.WrittenBy != Origin::Project) &&
          Before->find(F.Path) == NoFile)
        Changed.insert(F.Path.str());
    // What a file read then, it may now miss under a name that is no path.
    const IncludeGraph &Old = Before->graph();
    for (const Include &I : Old.sourceIncludes())
      if (I.To != NoFile && Past.Changed.contains(Old.Files[I.To].Path) &&
          Changed.count(Old.Files[I.To].Path.str()) &&
          State.find(Old.Files[I.From].Path) != NoFile)
        Graph.markUnder(Old.Files[I.From].Path);
  }

  Affected Result;
  Result.Changed.assign(Changed.begin(), Changed.end());
  for (const std::string &Path : Changed) {
    Graph.markChanged(Path);
    if (isBuildFile(Path) || baseName(Path) == "compile_commands.json")
      Result.BuildFiles.push_back(Path);
  }
  Graph.link();
  Graph.report(Result);
  return Result;
}

} // namespace inclint
