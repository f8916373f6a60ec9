// A source left out here is a test that is not run, so this errs the other way
// from the checks. It starts from the edges of the graph, and adds one from
// each include whose file is in any doubt to every file that has its name.

#include "Project/Readers.h"
#include "Basic/LLVM.h"
#include "Basic/PathIndex.h"
#include "Basic/Paths.h"
#include "Frontend/HeaderSearch.h"
#include "Graph/IncludeGraph.h"
#include "Project/Affected.h"
#include "Project/BuildFiles.h"
#include "Project/PossibleIncludes.h"
#include "System/FileSystem.h"
#include "System/Parallel.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

namespace inclint {
namespace {

/// Whether even a computed include will not name \p Path.
bool isNeverIncluded(StringRef Path) {
  static const StringRef Extensions[] = {"md",  "rst",  "adoc", "py",  "sh",
                                         "yml", "yaml", "json", "toml"};
  return isBuildFile(Path) || startsWith(baseName(Path), ".") ||
         llvm::is_contained(Extensions, baseName(Path).rsplit('.').second);
}

} // namespace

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

} // namespace inclint
