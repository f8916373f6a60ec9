#include "Uses/Uses.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Names/FileNames.h"
#include "System/Parallel.h"
#include "Uses/HeaderGraph.h"
#include "Uses/Missing.h"
#include "Uses/NodeSet.h"
#include "Uses/Removal.h"
#include "Uses/Resolver.h"
#include <functional>
#include <type_traits>

namespace inclint {

using namespace uses;

std::vector<FileId> filesWhere(const IncludeGraph &G,
                               function_ref<bool(FileId)> IsWanted) {
  std::vector<FileId> Files;
  for (FileId F = 0; F < G.Files.size(); ++F)
    if (G.Files[F].wasRead() && IsWanted(F))
      Files.push_back(F);
  return Files;
}

UseAnalysis::UseAnalysis(const UseInput &Input, ArrayRef<FileId> Files,
                         Extent Reads)
    : All(std::make_unique<Survey>(Input, Files, Reads)) {}

UseAnalysis::~UseAnalysis() = default;

/// How \p File uses its link \p Index.
static std::vector<Sighting> findUses(const Survey &All, NodeId File,
                                      unsigned Index) {
  std::vector<Sighting> Seen;
  Knowledge Known = All.knowledge();
  Resolver(Known).resolve(File, &Seen);
  const NodeSet &Given = All.Exported[All.Headers[File].Links[Index].To];
  llvm::erase_if(Seen, [&](const Sighting &S) {
    return S.What > Sighting::Kind::Uses || !Given.contains(S.Header);
  });
  return Seen;
}

std::vector<UsedName> UseAnalysis::namesUsed(IncludeId I) const {
  NodeId File = All->Headers.nodeOf(All->Headers.Graph.Includes[I].From);
  std::optional<unsigned> Index = All->linkOf(I);
  if (!Index || !All->Uses[File])
    return {};
  return All->namesOf(File, findUses(*All, File, *Index),
                      /*OnlyTelling=*/false);
}

std::vector<Leaner> UseAnalysis::leaners(IncludeId I) const {
  const HeaderGraph &Headers = All->Headers;
  std::optional<unsigned> Index = All->linkOf(I);
  if (!Index)
    return {};
  Knowledge Known = All->knowledge();
  Resolver Names(Known);
  std::vector<Leaner> Result;
  for (const auto &Entry :
       Cutter(*All, /*Together=*/false)
           .losses(Headers.nodeOf(Headers.Graph.Includes[I].From), *Index)) {
    const FileUse *Use = All->Uses[Entry.first].get();
    if (!Use)
      continue;
    auto IsGone = [&](NodeId N) { return Entry.second.contains(N); };
    llvm::DenseSet<MentionId> Lacking;
    for (const Need &N : Use->Needs)
      if (IsGone(N.Header))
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
    std::vector<Sighting> Seen;
    Names.resolve(Entry.first, &Seen);
    llvm::erase_if(Seen, [&](const Sighting &S) {
      bool IsBody = NeedsBodies && S.Of && S.IsDeep &&
                    S.Of->What != Declaration::Kind::Forward;
      return !IsGone(S.Header) || !(IsBody || Lacking.contains(S.For));
    });

    Result.push_back({Headers.fileOf(Entry.first),
                      All->namesOf(Entry.first, std::move(Seen))});
  }
  return Result;
}

Advice UseAnalysis::advise(IncludeId I) const {
  NodeId File = All->Headers.nodeOf(All->Headers.Graph.Includes[I].From);
  std::optional<unsigned> Index = All->linkOf(I);
  auto Refuse = [](std::string Reason) {
    return Advice{Advice::Action::Nothing, std::move(Reason)};
  };
  if (!Index || !All->Uses[File])
    return Refuse("the file is not the project's own");
  if (const char *Reason = All->whyKept(File, *Index))
    return Refuse(Reason);

  std::optional<ForwardDeclarations> Forwards;
  if (All->Uses[File]->Uses[*Index]) {
    std::vector<Sighting> Uses = findUses(*All, File, *Index);
    if (Uses.empty())
      return Refuse("the file may use its operators");
    if (Forwards = declareForwards(*All, File, *Index, Uses); !Forwards) {
      auto Tells = [](const Sighting &S) {
        return S.IsDeep && S.What == Sighting::Kind::Names;
      };
      if (llvm::any_of(Uses, Tells))
        llvm::erase_if(Uses, std::not_fn(Tells));
      return Refuse("the file uses " +
                    quote(All->namesOf(File, std::move(Uses))[0].Name));
    }
  }
  Cutter Cut(*All, /*Together=*/false);
  if (!Cut.cut(File, *Index, Forwards.value_or(ForwardDeclarations()).Names))
    return Refuse(explainFailure(*All, Cut));
  Advice Result = finishRemoval(*All, Cut, File, *Index, Cutter::Unbounded,
                                Cutter::Unbounded);
  if (Result.What == Advice::Action::Nothing)
    return Refuse(std::move(Result.Reason));
  if (Forwards && !Forwards->Edits.empty()) {
    Result.What = Advice::Action::ForwardDeclare;
    Result.Declared = std::move(Forwards->Spellings);
    llvm::append_range(Result.Edits, Forwards->Edits);
  }
  return Result;
}

/// Calls \p Find for each file that is asked about and was followed, with a \p
/// State for each thread, and joins the results in order.
template <typename State, typename Finder>
static auto findInEach(const Survey &All, Finder Find) {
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

std::vector<UnusedInclude> UseAnalysis::findUnused() const {
  constexpr size_t MostIncluders = 2000, MostRestored = 4;
  return findInEach<Cutter>(*All, [&](std::optional<Cutter> &Cut, NodeId File) {
    if (!Cut)
      Cut.emplace(*All, /*Together=*/true);
    std::vector<UnusedInclude> Found;
    ArrayRef<Link> Links = All->Headers[File].Links;
    for (unsigned I = 0; I < Links.size(); ++I) {
      if (All->mayGo(File, I) && Cut->cut(File, I))
        Found.push_back(
            {All->Headers.Graph.idOf(*Links[I].Edge),
             finishRemoval(*All, *Cut, File, I, MostIncluders, MostRestored)});
    }
    return Found;
  });
}

std::vector<MissingInclude> UseAnalysis::findMissing() const {
  Knowledge Known = All->knowledge();
  return findInEach<Resolver>(*All,
                              [&](std::optional<Resolver> &Names, NodeId File) {
                                if (!Names)
                                  Names.emplace(Known);
                                return findMissingIn(*All, *Names, File);
                              });
}

std::vector<FileId> UseAnalysis::unfollowed() const {
  std::vector<FileId> Files;
  for (NodeId N : All->Asked)
    if (const FileNames *Names = All->Headers[N].Names;
        !Names || !Names->Followed)
      Files.push_back(All->Headers.fileOf(N));
  return Files;
}

} // namespace inclint
