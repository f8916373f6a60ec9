// Tree mode works in rounds. The first reads every discovered source and infers
// the roots; each later one reads the files that the last one's includes found.

#include "Basic/Progress.h"
#include "Basic/Timing.h"
#include "Frontend/Sources.h"
#include "Frontend/TreeResolver.h"

namespace inclint {
namespace {

class TreeBuilder {
public:
  TreeBuilder(Sources &All, const TreeOptions &Options)
      : All(All), G(All.Graph), Options(Options),
        Search(All.Tree, Options.Flags.Directories),
        Resolver(All.Tree, Search, All.Walk, All.Scope.Covered) {}

  void run(ArrayRef<Node *> Named);

private:
  void addDiscovered();
  void read(FileId Begin, FileId End);
  void resolve(FileId Begin, FileId End, bool IsFirstRound);
  void disownSystemHeaders(FileId Begin);

  Sources &All;
  IncludeGraph &G;
  const TreeOptions &Options;
  HeaderSearch Search;
  TreeResolver Resolver;
};

void TreeBuilder::addDiscovered() {
  G.Files.reserve(G.Files.size() + All.Walk.Entries.size());
  for (Node *Entry : All.Walk.Entries) {
    Node *Real = kindOfFile(Entry->Path) == FileKind::Other
                     ? nullptr
                     : All.Tree.follow(Entry);
    if (!Real || !Real->isFile())
      continue;
    if (Real->Stands == Standing::Unknown) { // A link out of the project.
      Real->Stands = Entry->Stands;
      Real->Selected = Entry->Selected;
    }
    All.add(*Real);
  }
}

void TreeBuilder::read(FileId Begin, FileId End) {
  Progress Meter("reading", End - Begin);
  parallelFor(End - Begin, 32, [&](size_t Offset, unsigned Worker) {
    Node &N = *All.Nodes[Begin + Offset];
    if (N.Stands != Standing::Excluded) {
      const ScannedFile *Earlier = Options.Reuse ? Options.Reuse(N) : nullptr;
      N.Scan = Earlier ? Earlier
                       : All.Readers[Worker].read(All.Tree.disk(), N.Path,
                                                  Options.Flags.Macros);
      All.describe(N.Index);
      G.Files[N.Index].EndInclude = N.Scan.load()->Includes.size();
    }
    Meter.step();
  });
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
  std::vector<const TreeResolver::Options *> Pending(Next - First);
  // Files that are new to the graph get their ids afterwards, in order.
  PerWorker<std::vector<std::pair<IncludeId, Node *>>> New;
  auto Link = [&](IncludeId Id, Node *Target, unsigned Worker) {
    if (Target && Target->Index == Node::NoIndex)
      New[Worker].emplace_back(Id, Target);
    else if (Target)
      G.Includes[Id].To = Target->Index;
  };

  parallelFor(End - Begin, Grain, [&](size_t Offset, unsigned Worker) {
    Node &N = *All.Nodes[Begin + Offset];
    const File &F = G.Files[N.Index];
    for (IncludeId Id = F.FirstInclude; Id < F.EndInclude; ++Id) {
      Include &I = G.Includes[Id] =
          N.Scan.load()->Includes[Id - F.FirstInclude];
      I.From = I.Site = N.Index;
      TreeResolver::Outcome Result =
          Resolver.lookUp(N, I, IsFirstRound, Worker);
      Pending[Id - First] = Result.Pending;
      Link(Id, Result.File, Worker);
    }
  });
  if (IsFirstRound) {
    // The includes that translation units ran are evidence too.
    for (Include I : ArrayRef<Include>(G.Includes).take_front(First))
      if (I.How == Via::SearchPath && !G.Files[I.To].System)
        Resolver.lookUp(*All.Nodes[I.From], I, /*MayVote=*/true, /*Worker=*/0);
    Resolver.closeVoting();
  }
  parallelFor(Next - First, 8 * Grain, [&](size_t Offset, unsigned Worker) {
    Include &I = G.Includes[First + Offset];
    if (Pending[Offset])
      Link(First + Offset,
           Resolver.infer(*All.Nodes[I.From], I, *Pending[Offset], Worker),
           Worker);
  });

  std::vector<std::pair<IncludeId, Node *>> Reached;
  New.forEach([&](const auto &Part) { llvm::append_range(Reached, Part); });
  llvm::sort(Reached, llvm::less_first());
  for (auto [Id, Target] : Reached)
    G.Includes[Id].To = All.add(*Target);
  endPhase("resolve");
}

/// Nothing under `-isystem` is reported, unless the directory holds a named
/// path.
void TreeBuilder::disownSystemHeaders(FileId Begin) {
  for (const HeaderSearch::Directory &D : Search.directories()) {
    if (!D.IsSystem || llvm::any_of(All.Scope.Named, [&](Node *N) {
          return isUnder(N->Path, D.Where->Path);
        }))
      continue;
    for (File &F : llvm::drop_begin(G.Files, Begin))
      if (isUnder(F.Path, D.Where->Path))
        F.Own = F.Selected = false;
  }
}

void TreeBuilder::run(ArrayRef<Node *> Named) {
  FileId First = G.Files.size();
  addDiscovered();
  for (Node *N : Named)
    All.add(*N);
  endPhase("discover");
  for (FileId Begin = First, End; Begin < (End = G.Files.size()); Begin = End) {
    read(Begin, End);
    resolve(Begin, End, Begin == First);
  }
  disownSystemHeaders(First);
}

} // namespace

void addTree(Sources &All, ArrayRef<Node *> Named, const TreeOptions &Options) {
  TreeBuilder(All, Options).run(Named);
}

} // namespace inclint
