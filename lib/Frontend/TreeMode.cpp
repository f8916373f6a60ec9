// Tree mode works in rounds. The first reads every discovered source and infers
// the roots; each later one reads the files that the last one's includes found.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"
#include "Frontend/ScannedFile.h"
#include "Frontend/Sources.h"
#include "Frontend/TreeResolver.h"
#include "Graph/IncludeGraph.h"
#include "Preprocess/PreprocessorFlags.h"
#include "System/Parallel.h"
#include "System/Progress.h"
#include "System/Timing.h"

namespace inclint {
namespace {

class TreeBuilder {
public:
  TreeBuilder(Sources &All, ScanLoader &Loader, const PreprocessorFlags &Flags,
              const Sources *Settled)
      : All(All), G(All.Graph), Loader(Loader), Flags(Flags), Settled(Settled),
        Resolver(*(All.Resolver = Settled ? Settled->Resolver
                                          : std::make_shared<TreeResolver>(
                                                All.Walk, Flags.Directories))) {
    Resolver.Scans = &All.Scans;
  }

  void run(ArrayRef<DirEntry *> Named);

private:
  void addDiscovered();
  void read(FileId Begin, FileId End);
  void resolve(FileId Begin, FileId End, bool IsFirstRound);
  void disownSystemHeaders(FileId Begin);

  Sources &All;
  IncludeGraph &G;
  ScanLoader &Loader;
  const PreprocessorFlags &Flags;
  const Sources *Settled;
  TreeResolver &Resolver;
};

void TreeBuilder::addDiscovered() {
  G.Files.reserve(G.Files.size() + All.Walk.Entries.size());
  for (DirEntry *Entry : All.Walk.Entries) {
    DirEntry *Real = kindOfFile(Entry->Path) == FileKind::Other
                         ? nullptr
                         : All.Walk.Tree.follow(Entry);
    if (!Real || !Real->isFile())
      continue;
    // What a link out of the project leads to stands as the link does.
    const Mark &As = All.Walk[All.Walk.covers(Real) ? *Real : *Entry];
    All.add({Real, As.Stands, As.Selected});
  }
}

void TreeBuilder::read(FileId Begin, FileId End) {
  Progress Meter("reading", End - Begin);
  parallelFor(End - Begin, 32, [&](size_t Offset, unsigned Worker) {
    FileId F = Begin + Offset;
    if (const Sources::Member &M = All.Members[F];
        M.Stands != Standing::Excluded) {
      G.Files[F].EndInclude =
          Loader.load(*M.Entry, Worker, Flags.Macros).Includes.size();
      All.describe(F);
    }
    Meter.step();
  });
  for (FileId F = Begin; F < End; ++F)
    if (const ScannedFile *Scan = All.unusualScan(F))
      for (const ModuleInterface &M : Scan->Interfaces)
        G.Interfaces.emplace_back(M).In = F;
  endPhase("read");
}

void TreeBuilder::resolve(FileId Begin, FileId End, bool IsFirstRound) {
  constexpr size_t Grain = 256;
  IncludeId First = G.Includes.size(), Next = First;
  for (FileId F = Begin; F < End; ++F) {
    G.Files[F].FirstInclude = Next;
    Next = G.Files[F].EndInclude += Next;
  }
  if (IsFirstRound) // Room for later rounds, which are small.
    G.Includes.reserve(Next + Next / 4);
  G.Includes.resize(Next);
  bool Votes = IsFirstRound && !Settled;
  std::vector<const TreeResolver::Options *> Pending(Next - First);
  // Files that are new to the graph get their ids afterwards, in order.
  PerWorker<std::vector<std::pair<IncludeId, DirEntry *>>> New;
  auto Link = [&](IncludeId Id, DirEntry *Target, unsigned Worker) {
    if (Target && All.idOf(*Target) == NoFile)
      New[Worker].emplace_back(Id, Target);
    else if (Target)
      G.Includes[Id].To = All.idOf(*Target);
  };

  parallelFor(End - Begin, Grain, [&](size_t Offset, unsigned Worker) {
    FileId From = Begin + Offset;
    DirEntry &N = *All.Members[From].Entry;
    const File &F = G.Files[From];
    const ScannedFile *Scan = All.Scans.find(N);
    bool IsSettled = Settled && Scan && Settled->Scans.find(N) == Scan;
    ArrayRef<Include> Known = IsSettled
                                  ? Settled->Graph.includesOf(Settled->idOf(N))
                                  : ArrayRef<Include>();
    // An import may have become several edges, and is linked afresh.
    IsSettled &=
        llvm::none_of(Known, [](const Include &I) { return I.Form.Module; });
    for (IncludeId Id = F.FirstInclude; Id < F.EndInclude; ++Id) {
      Include &I = G.Includes[Id] =
          (IsSettled ? Known : Scan->Includes)[Id - F.FirstInclude];
      I.From = I.Site = From;
      if (IsSettled) {
        // The files that the walk found keep their ids.
        if (I.To != NoFile && (I.To >= End || !IsFirstRound))
          Link(Id, Settled->Members[std::exchange(I.To, NoFile)].Entry, Worker);
        continue;
      }
      if (I.Form.Module)
        continue;
      TreeResolver::Outcome Result = Resolver.lookUp(N, I, Votes, Worker);
      Pending[Id - First] = Result.Pending;
      Link(Id, Result.File, Worker);
    }
  });
  if (Votes) {
    // The includes that translation units ran are evidence too.
    for (Include I : ArrayRef<Include>(G.Includes).take_front(First))
      if (I.How == Via::SearchPath && !G.Files[I.To].System)
        Resolver.lookUp(*All.Members[I.From].Entry, I, /*MayVote=*/true,
                        /*Worker=*/0);
    Resolver.closeVoting();
  }
  parallelFor(Next - First, 8 * Grain, [&](size_t Offset, unsigned Worker) {
    Include &I = G.Includes[First + Offset];
    if (Pending[Offset])
      Link(First + Offset,
           Resolver.infer(*All.Members[I.From].Entry, I, *Pending[Offset],
                          Worker),
           Worker);
  });

  std::vector<std::pair<IncludeId, DirEntry *>> Reached;
  New.forEach([&](const auto &Part) { llvm::append_range(Reached, Part); });
  llvm::sort(Reached, llvm::less_first());
  for (auto [Id, Target] : Reached)
    G.Includes[Id].To = All.add(*Target);
  endPhase("resolve");
}

/// Nothing under `-isystem` is reported, unless the directory holds a named
/// path.
void TreeBuilder::disownSystemHeaders(FileId Begin) {
  for (const HeaderSearch::Directory &D : Resolver.Search.directories()) {
    if (!D.IsSystem || llvm::any_of(All.Walk.Scope.Named, [&](DirEntry *N) {
          return isUnder(N->Path, D.Where->Path);
        }))
      continue;
    for (File &F : llvm::drop_begin(G.Files, Begin))
      if (isUnder(F.Path, D.Where->Path))
        F.Own = F.Selected = false;
  }
}

void TreeBuilder::run(ArrayRef<DirEntry *> Named) {
  FileId First = G.Files.size();
  addDiscovered();
  for (DirEntry *N : Named)
    All.add(*N);
  endPhase("discover");
  for (FileId Begin = First, End; Begin < (End = G.Files.size()); Begin = End) {
    read(Begin, End);
    resolve(Begin, End, Begin == First);
  }
  disownSystemHeaders(First);

  for (const PreprocessorFlags::Macro &Given : Flags.Macros)
    G.FlagMacros.push_back(Given.name().str());
}

} // namespace

void addTree(Sources &All, ScanLoader &Loader, ArrayRef<DirEntry *> Named,
             const PreprocessorFlags &Flags, const Sources *Settled) {
  TreeBuilder(All, Loader, Flags, Settled).run(Named);
}

} // namespace inclint
