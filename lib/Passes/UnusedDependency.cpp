// A link is unused if nothing that it gives is wanted: by its target, or by a
// target to which that passes it on. Every doubt counts as a want: a branch
// that is not taken, a header with no owner, a name that finds no file.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/PathIndex.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "Targets/Ownership.h"
#include "Targets/TargetGraph.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint {
namespace {

class LinkJudge {
public:
  LinkJudge(const IncludeGraph &G, const Ownership &Owners);

  bool isUnused(TargetId T, const Target::Dependency &L) const;

private:
  struct Facts {
    std::vector<FileId> Files;
    /// The targets whose headers it may need.
    llvm::DenseSet<TargetId> Wants;
    /// Those of them that it leaves to its users to link.
    std::vector<TargetId> Unlinked;
    /// The others that see it.
    std::vector<TargetId> Users;
    /// The directories of the headers that it lists.
    llvm::DenseSet<StringRef> Listed;
    bool HasHeaders = false;
    /// Some of its includes cannot be seen; or one finds no file.
    bool IsOpaque = false, MissesFile = false;
  };

  bool mayOwn(TargetId T, FileId F) const;
  bool comesWith(TargetId Used, TargetId Via) const;
  void findWants(TargetId T);
  SmallVector<FileId, 2> filesNamedBy(const Include &I, Facts &Of) const;
  bool serves(TargetId User, TargetId Link, bool IsOwn) const;

  const IncludeGraph &G;
  const Ownership &Owners;
  std::vector<Facts> All;
  PathIndex Sources;
  /// The listed headers that the graph lacks, and the target of each.
  PathIndex Absent;
  std::vector<TargetId> ListerOfAbsent;
};

LinkJudge::LinkJudge(const IncludeGraph &G, const Ownership &Owners)
    : G(G), Owners(Owners), All(Owners.targets().size()),
      Sources(G.indexSources([](const File &F) { return !F.System; })) {
  llvm::DenseSet<StringRef> Present;
  for (FileId F : G.sourceIds()) {
    Present.insert(G.Files[F].Path);
    const Claim &On = Owners.claimOn(F);
    if (On.Owner == NoTarget && !On.IsListed)
      continue;
    for (TargetId T : On.Claimants) {
      All[T].Files.push_back(F);
      bool IsHeader = G.Files[F].Kind != FileKind::Source;
      All[T].HasHeaders |= IsHeader;
      if (IsHeader && On.IsListed)
        All[T].Listed.insert(parentPath(G.Files[F].Path));
    }
  }
  std::vector<StringRef> Paths;
  for (TargetId T = 0; T < All.size(); ++T)
    for (const Target::ListedFile &F : Owners.targets()[T].Files)
      if (kindOfFile(F.Path) != FileKind::Other && !Present.contains(F.Path)) {
        All[T].IsOpaque = true;
        Paths.push_back(F.Path);
        ListerOfAbsent.push_back(T);
      }
  Absent = PathIndex(std::move(Paths));
  for (TargetId T = 0; T < All.size(); ++T) {
    findWants(T);
    for (const Target::Dependency &L : Owners.targets()[T].Links)
      for (TargetId Used : Owners.givenBy(L.To))
        All[Used].Users.push_back(T);
  }
  for (Facts &Of : All) {
    sortUnique(Of.Users);
    sortUnique(Of.Unlinked);
    for (TargetId User : Of.Users)
      if (Owners.graph().From == TargetGraph::System::CMake)
        All[User].Wants.insert(Of.Unlinked.begin(), Of.Unlinked.end());
  }
}

SmallVector<FileId, 2> LinkJudge::filesNamedBy(const Include &I,
                                               Facts &Of) const {
  if (I.To != NoFile && !I.Doubt.Guessed)
    return {I.To};
  Of.IsOpaque |= I.Form.Nameless;
  Of.MissesFile |= !I.Untaken && G.Files[I.From].Compiled;
  std::string Tail = certainTail(withSlashes(I.Spelling));
  for (uint32_t Place : Absent.endingIn(Tail, /*AnyCase=*/true))
    Of.Wants.insert(ListerOfAbsent[Place]);
  PathIndex::Matches Found = Sources.endingIn(Tail, /*AnyCase=*/true);
  return {Found.begin(), Found.end()};
}

/// A target that lists its headers may have left one out, beside the others.
bool LinkJudge::mayOwn(TargetId T, FileId F) const {
  return Owners.claimOn(F).Owner == T || All[T].Listed.empty() ||
         All[T].Listed.contains(parentPath(G.Files[F].Path));
}

bool LinkJudge::comesWith(TargetId Used, TargetId Via) const {
  return Owners.targets()[Via].PassesOn
             ? sortedContains(Owners.givenBy(Via), Used)
             : Owners.sees(Via, Used);
}

/// The target's files want what they include. What those include in turn counts
/// too if it does not come with them.
void LinkJudge::findWants(TargetId T) {
  Facts &Of = All[T];
  llvm::DenseSet<FileId> Seen(Of.Files.begin(), Of.Files.end());
  for (std::vector<FileId> Pending = Of.Files; !Pending.empty();) {
    FileId F = Pending.back();
    Pending.pop_back();
    Of.IsOpaque |= !G.Files[F].wasRead();
    TargetId Via = Owners.claimOn(F).Owner;
    for (const Include *I : G.allIncludesOf(F))
      for (FileId To : filesNamedBy(*I, Of)) {
        const Claim &On = Owners.claimOn(To);
        if (Via == T && On.Owner != NoTarget &&
            (!Owners.sees(T, On.Owner) || !Owners.targets()[T].PartOf.empty()))
          Of.Unlinked.push_back(On.Owner);
        for (TargetId Used : On.Claimants)
          if (mayOwn(Used, To) &&
              (Via == NoTarget || Via == T || !comesWith(Used, Via)))
            Of.Wants.insert(Used);
        if (!G.Files[To].System && Seen.insert(To).second &&
            Owners.graph().From != TargetGraph::System::Configuration)
          Pending.push_back(To);
      }
  }
}

/// Whether \p User wants something that a link to \p Link gives, and that it
/// has no other link to. \p IsOwn says that the link is one of its own.
bool LinkJudge::serves(TargetId User, TargetId Link, bool IsOwn) const {
  const Facts &Of = All[User];
  return llvm::any_of(Owners.givenBy(Link), [&](TargetId Given) {
    if (!(IsOwn && Given == Link) &&
        llvm::any_of(
            Owners.targets()[User].Links,
            [&](const Target::Dependency &L) { return L.To == Given; }))
      return false;
    auto IsBuilt = [&](StringRef Directory) {
      return isUnder(Directory, Owners.graph().BuildDirectory);
    };
    return Of.IsOpaque || Of.Wants.contains(Given) ||
           (Of.MissesFile &&
            llvm::any_of(Owners.targets()[Given].Exported, IsBuilt));
  });
}

bool LinkJudge::isUnused(TargetId T, const Target::Dependency &L) const {
  const Target &From = Owners.targets()[T];
  // A target with no headers is linked for its code or its flags. One with no
  // files, or a link that serves none of them, is there to pass others on.
  if (L.IsKept || L.To == T || !All[L.To].HasHeaders || All[T].Files.empty() ||
      (!L.ForSources && From.Is != Target::Kind::Interface) ||
      serves(T, L.To, /*IsOwn=*/true))
    return false;
  return !L.ForInterface || !From.PassesOn ||
         llvm::none_of(All[T].Users, [&](TargetId User) {
           return serves(User, L.To, /*IsOwn=*/false);
         });
}

/// Whether the build has targets of these names, and lets one use the other.
bool buildAllows(const Ownership *Build, StringRef From, StringRef To) {
  TargetId User = Build ? Build->find(From) : NoTarget,
           Used = Build ? Build->find(To) : NoTarget;
  return User != NoTarget && Used != NoTarget && Build->sees(User, Used);
}

} // namespace

void checkUnusedDependency(PassContext &C) {
  if (!C.IsWholeProject)
    return;
  forEachRuleSet(C, [&](const Ownership &Owners) {
    bool IsBuild = &Owners == C.Build;
    LinkJudge Judge(C.Graph, Owners);
    ArrayRef<Target> All = Owners.targets();
    for (TargetId T = 0; T < All.size(); ++T)
      for (const Target::Dependency &L : All[T].Links) {
        StringRef From = All[T].Name, To = All[L.To].Name;
        // An entry that follows the build goes when its link does.
        if (!Judge.isUnused(T, L) ||
            (!IsBuild && buildAllows(C.Build, From, To)))
          continue;
        Diagnostic &D = C.report(L.Where, From + "->" + To,
                                 (IsBuild ? "target " : "component ") +
                                     quote(From) + " depends on " + quote(To) +
                                     ", and includes nothing of it");
        D.Keys[0].Beyond = IsBuild ? ByBuildTargets : "";
      }
  });
}

} // namespace inclint
