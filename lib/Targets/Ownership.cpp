#include "Targets/Ownership.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Structure/Membership.h"
#include "Targets/TargetGraph.h"

namespace inclint {

Ownership::Ownership(const IncludeGraph &G,
                     std::shared_ptr<const TargetGraph> Build)
    : G(G), Graph(std::move(Build)) {
  for (TargetId T = 0; T < targets().size(); ++T)
    ByName[targets()[T].Name] = T;
  computeViews(std::vector<std::vector<TargetId>>(targets().size()));
  Claims = findClaims(
      G, targets(),
      [&](TargetId From, TargetId To) { return sourcesSee(From, To); }, Memory);
  computeViews(findCopies());
}

Ownership::Ownership(const IncludeGraph &G, const Config &Settings,
                     const Membership &Members)
    : G(G), Claims(G.Files.size()) {
  auto Made = std::make_shared<TargetGraph>();
  for (const Component &C : Settings.Components) {
    Target &T = Made->Targets.emplace_back();
    T.Name = T.Alias = C.Name;
    T.IsFree = true;
  }
  for (const DependencyRule &Rule : Settings.Dependencies) {
    Target &T = Made->Targets[Rule.From.Component];
    T.Where = Settings.locate(Rule.From.Where);
    T.IsFree = false;
    for (const Selector &To : Rule.To)
      T.Links.push_back({To.Component, true, true, /*IsKept=*/false,
                         Settings.locate(To.Where)});
  }
  Graph = std::move(Made);
  for (FileId F = 0; F < G.Files.size(); ++F)
    if (TargetId T = Members.componentOf(F); T != Membership::None)
      Claims[F] = {T, *create(Memory, T), /*IsListed=*/true};
  computeViews(std::vector<std::vector<TargetId>>(targets().size()));
}

/// For each target, those whose code it compiles in place of linking them, as a
/// test or a static twin does. Their headers are as good as its own.
std::vector<std::vector<TargetId>> Ownership::findCopies() const {
  std::vector<std::vector<TargetId>> Copies(targets().size());
  for (const Include &I : G.sourceIncludes()) {
    if (I.To == NoFile || G.Files[I.From].Kind != FileKind::Source)
      continue;
    const Claim &From = Claims[I.From], &To = Claims[I.To];
    // A stub that several targets list, and that includes nothing, joins none.
    if (To.Owner != NoTarget && (G.Files[I.To].Kind == FileKind::Source ||
                                 llvm::is_contained(From.Claimants, To.Owner)))
      for (TargetId T : From.Claimants)
        if (T != To.Owner)
          Copies[T].push_back(To.Owner);
  }
  for (std::vector<TargetId> &Some : Copies)
    sortUnique(Some);
  return Copies;
}

void Ownership::computeViews(ArrayRef<std::vector<TargetId>> Copies) {
  ArrayRef<Target> All = targets();
  Views.assign(All.size(), {});
  std::vector<TargetId> SeenBy(All.size(), NoTarget);
  for (TargetId T = 0; T < All.size(); ++T) {
    std::vector<TargetId> &Given = Views[T].Given;
    auto Add = [&](TargetId Next) {
      if (std::exchange(SeenBy[Next], T) != T)
        Given.push_back(Next);
    };
    Add(T);
    for (size_t Done = 0; Done < Given.size();) {
      TargetId Next = Given[Done++];
      llvm::for_each(Copies[Next], Add);
      for (const Target::Dependency &L : All[Next].Links)
        if (L.ForInterface && All[Next].PassesOn)
          Add(L.To);
    }
    llvm::sort(Given);
  }
  auto IsImported = [&](const Target::Dependency &L) {
    return All[L.To].Is == Target::Kind::Imported;
  };
  for (TargetId T = 0; T < All.size(); ++T) {
    Visibility &V = Views[T];
    V.OfSources = All[T].PartOf;
    V.OfSources.push_back(T);
    for (TargetId Copy : Copies[T])
      llvm::append_range(V.OfSources, givenBy(Copy));
    // Objects that name no link of their own go by those of the whole.
    if (llvm::all_of(All[T].Links, IsImported))
      for (TargetId Whole : All[T].PartOf)
        for (const Target::Dependency &L : All[Whole].Links)
          llvm::append_range(V.OfSources, givenBy(L.To));
    V.OfInterface = V.OfSources;
    for (const Target::Dependency &L : All[T].Links) {
      if (L.ForSources)
        llvm::append_range(V.OfSources, givenBy(L.To));
      if (L.ForInterface)
        llvm::append_range(V.OfInterface, givenBy(L.To));
    }
    sortUnique(V.OfSources);
    sortUnique(V.OfInterface);
    V.IsFree = All[T].IsFree || llvm::any_of(V.OfSources, [&](TargetId Used) {
                 return All[Used].IsFree && All[Used].PassesOn;
               });
  }
}

TargetId Ownership::find(StringRef Name) const {
  auto Found = ByName.find(Name);
  return Found == ByName.end() ? NoTarget : Found->second;
}

TargetId Ownership::ownerInProject(FileId F, StringRef Root) const {
  const File &Of = G.Files[F];
  StringRef Build = Graph->BuildDirectory;
  bool IsBuilt =
      !Build.empty() && isUnder(Of.Path, Build) && !isUnder(Root, Build);
  return (Of.Own || Of.WrittenBy == Origin::Vendored) && !IsBuilt &&
                 isUnder(Of.Path, Root)
             ? Claims[F].Owner
             : NoTarget;
}

StringRef Ownership::nameOfOwner(FileId F) const {
  if (Claims[F].Owner != NoTarget)
    return targets()[Claims[F].Owner].Name;
  return Claims[F].IsListed ? "(several targets)" : "(no target)";
}

std::vector<FileId> Ownership::unownedHeaders() const {
  return G.filesWhere([&](FileId F) {
    return G.isSource(F) && G.Files[F].Selected &&
           G.Files[F].Kind != FileKind::Source && Claims[F].Owner == NoTarget;
  });
}

} // namespace inclint
