#include "Uses/Uses.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "System/Parallel.h"
#include "Uses/HeaderGraph.h"
#include "Uses/Kept.h"
#include "Uses/Knowledge.h"
#include "Uses/Missing.h"
#include "Uses/NodeSet.h"
#include "Uses/Proof.h"
#include "Uses/Removal.h"
#include "Uses/Resolver.h"
#include "Uses/WorkLimits.h"
#include <functional>
#include <mutex>
#include <type_traits>

#include "Uses/FileUse.h"

namespace inclint {

using namespace uses;

UseAnalysis::UseAnalysis(const Surroundings &Around, ArrayRef<FileId> Files,
                         Extent Reads, Facts *Last) {
  if (Last && *Last && !(*Last)->serves(Files, Reads))
    Last->reset();
  All = Last && *Last ? *Last
                      : std::make_shared<const UseFacts>(Around, Files, Reads);
  if (Last)
    *Last = All;
}

UseAnalysis::~UseAnalysis() = default;

/// How \p File uses its link \p Index.
static std::vector<Match> findUses(const UseFacts &All, NodeId File,
                                   unsigned Index) {
  std::vector<Match> Seen;
  Knowledge Known = All.knowledge();
  Resolver(Known).resolve(File, &Seen);
  const NodeSet &Given = All.Exported[All.Headers[File].Links[Index].To];
  llvm::erase_if(Seen, [&](const Match &S) {
    return S.What > Match::Kind::Uses || !Given.contains(S.Header);
  });
  return Seen;
}

std::vector<UsedName> UseAnalysis::namesUsed(IncludeId I) const {
  NodeId File = All->Headers.nodeOf(All->Headers.Graph.Includes[I].From);
  std::optional<unsigned> Index = All->linkOf(I);
  if (!Index || !All->Uses[File])
    return {};
  std::vector<Match> Uses = findUses(*All, File, *Index);
  // Standard names that the header only passes on would hide its own.
  if (llvm::any_of(Uses, [](const Match &S) { return S.Of; }))
    llvm::erase_if(Uses, [](const Match &S) { return !S.Of; });
  return All->namesOf(File, std::move(Uses), /*OnlyTelling=*/false);
}

std::vector<IndirectUser> UseAnalysis::indirectUsers(IncludeId I) const {
  const HeaderGraph &Headers = All->Headers;
  std::optional<unsigned> Index = All->linkOf(I);
  if (!Index)
    return {};
  Knowledge Known = All->knowledge();
  Resolver Names(Known);
  std::vector<IndirectUser> Result;
  for (const auto &Entry :
       Cutter(*All, /*Together=*/false)
           .losses(Headers.nodeOf(Headers.Graph.Includes[I].From), *Index)) {
    const FileUse *Use = All->Uses[Entry.first].get();
    if (!Use)
      continue;
    auto IsGone = [&](NodeId N) { return Entry.second.contains(N); };
    llvm::DenseSet<MentionId> Lacking;
    for (const Need &N : Use->Needs)
      if (IsGone(N.Header) && N.For != NoMention)
        Lacking.insert(N.For);
    bool NeedsBodies = !Lacking.empty();
    for (const Choice &C : Use->Choices)
      if (llvm::any_of(Use->optionsOf(C), IsGone) &&
          llvm::all_of(Use->optionsOf(C), [&](NodeId N) {
            return IsGone(N) ||
                   llvm::none_of(Headers[Entry.first].Links,
                                 [&](const Link &L) {
                                   return All->Reach[L.To].contains(N);
                                 });
          }))
        Lacking.insert(C.For);
    if (Lacking.empty())
      continue;
    std::vector<Match> Seen;
    Names.resolve(Entry.first, &Seen);
    llvm::erase_if(Seen, [&](const Match &S) {
      bool IsBody = NeedsBodies && S.Of && S.IsDeep &&
                    S.Of->What != Declaration::Kind::Forward;
      return !IsGone(S.Header) || !(IsBody || Lacking.contains(S.For));
    });

    Result.push_back({Headers.fileOf(Entry.first),
                      All->namesOf(Entry.first, std::move(Seen))});
  }
  return Result;
}

/// A header's forward declaration is of no use to a file that starts with the
/// class's definition, and any other file can repeat it.
static void settleForwards(const UseFacts &All, NodeId File, unsigned Index,
                           std::vector<Match> &Uses) {
  const HeaderGraph &Headers = All.Headers;
  const Link &Cut = Headers[File].Links[Index];
  auto IsForward = [](const Match &S) {
    return S.Of && S.Of->What == Declaration::Kind::Forward;
  };
  auto Defines = [&](const DeclarationIndex::Entry &E, const Match &S) {
    const FileNames &Theirs = *Headers[E.In].Names;
    return E.Name == S.Of->Name && E.is(Declaration::Kind::Type) &&
           Theirs.nameOfScope(Theirs.Declarations[E.Index].Scope) ==
               Headers[S.Header].Names->nameOfScope(S.Of->Scope) &&
           llvm::any_of(Headers[File].Links, [&](const Link &L) {
             // What is needed of the line itself is added again.
             return (&L != &Cut || S.IsDeep) && L.Line && L.covers(Cut) &&
                    L.Line->CodeBefore <= Cut.Line->CodeBefore &&
                    Headers[L.To].Component != Headers[File].Component &&
                    All.Firm[L.To].contains(E.In);
           });
  };
  llvm::erase_if(Uses, [&](const Match &S) {
    return IsForward(S) &&
           llvm::any_of(All.Index->bucketOf(S.Of->Name),
                        [&](const auto &E) { return Defines(E, S); });
  });
  for (Match &S : Uses)
    S.IsDeep &= !IsForward(S);
}

/// Why no forward declaration can stand for \p Uses.
static std::string explainUse(const UseFacts &All, NodeId File,
                              std::vector<Match> Uses) {
  auto Narrow = [&](auto Tells) {
    bool Any = llvm::any_of(Uses, Tells);
    if (Any)
      llvm::erase_if(Uses, std::not_fn(Tells));
    return Any;
  };
  Narrow([](const Match &S) { return S.Of; });
  Narrow([](const Match &S) { return S.What == Match::Kind::Names; });
  bool IsAlias = !Narrow([](const Match &S) { return S.IsDeep; }) &&
                 Narrow([](const Match &S) {
                   return S.Of && S.Of->What == Declaration::Kind::Alias;
                 });
  return "the file uses " + quote(All.namesOf(File, std::move(Uses))[0].Name) +
         (IsAlias ? ", an alias, which cannot be declared forward" : "");
}

/// Whether \p File is a header, and all of \p Uses are of standard streams
/// whose declarations would do.
static bool needsOnlyStreamNames(const UseFacts &All, NodeId File,
                                 ArrayRef<Match> Uses) {
  return All.Headers.isIncluded(File) &&
         llvm::all_of(Uses, [&](const Match &S) {
           return !S.Of && !S.IsDeep &&
                  llvm::any_of(All.Uses[File]->Choices, [&](const Choice &C) {
                    return C.For == S.For && C.MayForward;
                  });
         });
}

Advice UseAnalysis::advise(IncludeId I) const {
  NodeId File = All->Headers.nodeOf(All->Headers.Graph.Includes[I].From);
  std::optional<unsigned> Index = All->linkOf(I);
  auto Refuse = [](std::string Reason) {
    return Advice{Advice::Action::Nothing, std::move(Reason)};
  };
  if (!Index || !All->Uses[File])
    return Refuse("the file is not the project's own");
  if (isSilenced(*All, File, *Index, "unused-include"))
    return Refuse("a NOLINT keeps it");
  const char *Kept = whyKept(*All, File, *Index);
  // What the file uses says more than that it passes the header on.
  if (const Link &L = All->Headers[File].Links[*Index];
      Kept && !(L.Exports && L.Line))
    return Refuse(Kept);

  std::optional<ForwardDeclarations> Forwards;
  std::vector<UsedName> Streams;
  NodeId Iosfwd = All->Headers.nodeOfStandard(*findStandardHeader("iosfwd"));
  if (All->Uses[File]->Uses[*Index]) {
    std::vector<Match> Uses = findUses(*All, File, *Index);
    if (Uses.empty())
      return Refuse("the file may use its operators");
    settleForwards(*All, File, *Index, Uses);
    if (All->Headers[File].Links[*Index].To != Iosfwd &&
        needsOnlyStreamNames(*All, File, Uses))
      Streams = All->namesOf(File, std::move(Uses));
    else if (Forwards = declareForwards(*All, File, *Index, Uses); !Forwards)
      return Refuse(explainUse(*All, File, std::move(Uses)));
  }
  if (Kept)
    return Refuse(Kept);
  Cutter Cut(*All, /*Together=*/false);
  if (!Streams.empty())
    Cut.StreamsFrom = Iosfwd;
  if (!Cut.cut(File, *Index, Forwards.value_or(ForwardDeclarations()).Names))
    return Refuse(explainFailure(*All, Cut));
  Advice Result = finishRemoval(*All, Cut, File, *Index, Cutter::Unbounded,
                                Cutter::Unbounded);
  if (Result.What == Advice::Action::Nothing) {
    Result.Added.clear();
    return Result;
  }
  if (Forwards && !Forwards->Edits.empty()) {
    Result.What = Advice::Action::ForwardDeclare;
    Result.Declared = std::move(Forwards->Spellings);
    llvm::append_range(Result.Edits, Forwards->Edits);
  }
  for (const UsedName &Stream : Streams) {
    Result.What = Advice::Action::ForwardDeclare;
    Result.Declared.push_back(Stream.Name);
  }
  return Result;
}

bool UseAnalysis::mayMoveAbove(IncludeId I, IncludeId Above) const {
  NodeId File = All->Headers.nodeOf(All->Headers.Graph.Includes[I].From);
  std::optional<unsigned> At = All->linkOf(I), To = All->linkOf(Above);
  if (!At || !To)
    return false;
  const Link &L = All->Headers[File].Links[*At];
  return L.IsSure && All->Headers.isWhole(L.To) &&
         All->prerequisites(File, L.To).empty() &&
         Proof(*All).mayPlace(File, L.To, *At, *To);
}

/// Calls \p Find for each file that is asked about and was followed, with a \p
/// State for each thread, and joins the results in order.
template <typename State, typename Finder>
static auto findInEach(const UseFacts &All, Finder Find) {
  using List = std::invoke_result_t<Finder, std::optional<State> &, NodeId>;
  std::vector<List> Parts(All.Asked.size());
  PerWorker<std::optional<State>> States;
  parallelFor(Parts.size(), 16, [&](size_t At, unsigned Worker) {
    if (NodeId File = All.Asked[At];
        All.Uses[File] && All.Headers[File].Names->Followed)
      Parts[At] = Find(States[Worker], File);
  });
  List Joined;
  for (List &Part : Parts)
    std::move(Part.begin(), Part.end(), std::back_inserter(Joined));
  return Joined;
}

namespace {

/// A link that its file can do without.
struct Removable {
  NodeId File;
  unsigned Index;
  /// The links before it that have to stay.
  SmallVector<unsigned, 4> Kept;
  Advice Removal;
  size_t Spent = 0;
  /// As in UnusedInclude.
  std::string Name, Rival;
};

} // namespace

/// Marks those of \p Links, which are all of one file, whose names it does use.
static void findRedundant(const UseFacts &All, Resolver &Names,
                          MutableArrayRef<Removable> Links) {
  NodeId File = Links[0].File;
  ArrayRef<Link> Own = All.Headers[File].Links;
  auto HasRival = [&](const Removable &R) {
    return llvm::any_of(Own, [&](const Link &L) {
      return !All.mayGo(File, &L - Own.begin()) &&
             All.Exported[L.To].overlaps(All.Exported[Own[R.Index].To]);
    });
  };
  if (llvm::none_of(Links, HasRival))
    return;
  std::vector<Match> Seen;
  Names.resolve(File, &Seen);
  for (Removable &R : Links)
    for (const Match &S : Seen) {
      if (S.What != Match::Kind::Names || !R.Name.empty() ||
          All.Headers[File].Names->Mentions[S.For].is(Mention::Declared) ||
          !All.Exported[Own[R.Index].To].contains(S.Header))
        continue;
      const Link *Rival = llvm::find_if(Own, [&](const Link &L) {
        return L.Line && !All.mayGo(File, &L - Own.begin()) &&
               All.Exported[L.To].contains(S.Header);
      });
      if (Rival != Own.end()) {
        R.Name = All.nameOf(File, S.For).Name;
        R.Rival = Rival->Line->Spelling;
      }
    }
}

constexpr size_t MostRestored = 4;

/// Works out the fix of \p R, looking at up to \p MostIncluders.
static void spreadRemoval(const UseFacts &All, Cutter &Cut, Removable &R,
                          size_t MostIncluders) {
  Cut.cut(R.File, R.Index, {}, R.Kept);
  R.Removal =
      finishRemoval(All, Cut, R.File, R.Index, MostIncluders, MostRestored);
  R.Spent = Cut.Spent;
}

/// Along a chain of headers, each removal would be proved for all the headers
/// above it. Taken from the top, each rests on the proof of the one before.
static void spreadAlongChains(const UseFacts &All,
                              std::vector<Removable *> Open) {
  constexpr size_t SharePerRemoval = 8;
  const HeaderGraph &Headers = All.Headers;
  auto Leaving = [&](const Removable *R) -> const NodeSet & {
    return All.Reach[Headers[R->File].Links[R->Index].To];
  };
  NodeMarks Files(Headers.size()), Below(Headers.size());
  for (const Removable *R : Open) {
    Files.add(R->File);
    Below.add(Leaving(R));
  }
  llvm::erase_if(Open, [&](const Removable *R) {
    auto IsHeader = [&](const Digraph::Edge &E) {
      return Headers.isIncluded(E.To);
    };
    return (!Below.contains(R->File) && !Files.overlaps(Leaving(R))) ||
           !R->Removal.Added.empty() ||
           llvm::count_if(Headers.includers().edgesFrom(R->File), IsHeader) > 1;
  });
  llvm::stable_sort(Open, [](const Removable *A, const Removable *B) {
    return A->File > B->File;
  });
  Cutter Cut(All, /*Together=*/true);
  Cutter::Spares Known;
  Cut.Known = &Known;
  size_t Allowance = most::Includers + SharePerRemoval * Open.size();
  for (size_t At = 0; At < Open.size() && Allowance; ++At) {
    spreadRemoval(All, Cut, *Open[At], std::min(Allowance, most::Includers));
    Allowance -= std::min(Allowance, Cut.Spent + 1);
  }
}

/// Works out the fixes that wait for their includers. All share one allowance,
/// which grows with the project and not with the findings. What the easy ones
/// leave of it goes to another round for the others.
static void spreadRemovals(const UseFacts &All, std::vector<Removable *> Open) {
  constexpr size_t MostIncluders = most::Includers;
  auto IsSettled = [](const Removable *R) { return !R->Removal.WantsMore; };
  spreadAlongChains(All, Open);
  llvm::erase_if(Open, IsSettled);
  size_t Allowance = 200000 + 20 * All.Headers.loaded().size();
  PerWorker<std::optional<Cutter>> Cutters;
  for (size_t Last = 0; !Open.empty() && Last < MostIncluders;) {
    size_t Share = std::min(MostIncluders, Allowance / Open.size());
    // Too little for all is still enough for some.
    if (Share <= Last + Last / 2 && Share < MostIncluders) {
      Share = MostIncluders;
      Open.resize(Allowance / Share);
    }
    parallelFor(Open.size(), 4, [&](size_t At, unsigned Worker) {
      std::optional<Cutter> &Cut = Cutters[Worker];
      if (!Cut)
        Cut.emplace(All, /*Together=*/true);
      spreadRemoval(All, *Cut, *Open[At], Share);
    });
    for (const Removable *R : Open)
      Allowance -= std::min(Allowance, R->Spent);
    llvm::erase_if(Open, IsSettled);
    Last = Share;
  }
}

std::vector<UnusedInclude> UseAnalysis::findUnused() {
  std::mutex Noting;
  Knowledge Known = All->knowledge();
  struct Tools {
    Cutter Cut;
    Resolver Names;
    Tools(const UseFacts &All, const Knowledge &Known)
        : Cut(All, /*Together=*/true), Names(Known) {}
  };
  std::vector<Removable> Links =
      findInEach<Tools>(*All, [&](std::optional<Tools> &Own, NodeId File) {
        if (!Own)
          Own.emplace(*All, Known);
        Cutter *Cut = &Own->Cut;
        std::vector<Removable> Found;
        SmallVector<unsigned, 4> Kept;
        SmallVector<unsigned, 16> Candidates;
        for (unsigned I = 0; I < All->Headers[File].Links.size(); ++I)
          if (All->mayGo(File, I))
            Candidates.push_back(I);
        auto NoteLimit = [&] {
          std::lock_guard Lock(Noting);
          AtLimit.push_back(All->Headers.fileOf(File));
        };
        if (Candidates.size() > most::Candidates)
          return NoteLimit(), Found;
        for (unsigned I : Candidates) {
          if (Cut->cut(File, I, {}, Kept)) {
            Found.push_back(
                {File, I, Kept, finishRemoval(*All, *Cut, File, I, 0, 0)});
            continue;
          }
          Kept.push_back(I);
          if (Cut->Failure.IsLimit)
            NoteLimit();
        }
        if (!Found.empty())
          findRedundant(*All, Own->Names, Found);
        return Found;
      });
  std::vector<Removable *> Open;
  for (Removable &R : Links)
    if (R.Removal.WantsMore)
      Open.push_back(&R);
  spreadRemovals(*All, std::move(Open));
  std::vector<UnusedInclude> Found;
  Found.reserve(Links.size());
  for (Removable &R : Links)
    Found.push_back(
        {All->Headers.Graph.idOf(*All->Headers[R.File].Links[R.Index].Edge),
         std::move(R.Removal), std::move(R.Name), std::move(R.Rival)});
  return Found;
}

std::vector<MissingInclude> UseAnalysis::findMissing() const {
  Knowledge Known = All->knowledge();
  using Tools = std::pair<Resolver, Proof>;
  return findInEach<Tools>(*All, [&](std::optional<Tools> &Own, NodeId File) {
    if (!Own)
      Own.emplace(Known, *All);
    return findMissingIn(*All, Own->first, Own->second, File);
  });
}

std::vector<FileId> UseAnalysis::unfollowed() const {
  std::vector<FileId> Files = AtLimit;
  for (NodeId N : All->Asked)
    if (const FileNames *Names = All->Headers[N].Names;
        !Names || !Names->Followed)
      Files.push_back(All->Headers.fileOf(N));
  return Files;
}

} // namespace inclint
