// An include of a header whose component or target the includer may not use.
// The configuration is asked first, and an include gets one finding.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "Structure/PathFinder.h"
#include "Targets/Ownership.h"
#include "Targets/TargetGraph.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint {
namespace {

class DependencyJudge {
public:
  DependencyJudge(PassContext &C, const Ownership &Owners)
      : C(C), G(C.Graph), Owners(Owners), Source(Owners.graph().From) {}

  /// Passes over the includes in \p Reported, and adds its own to them.
  void run(llvm::BitVector &Reported);

private:
  using System = TargetGraph::System;

  bool anyUnitRuns(const Include &I,
                   function_ref<bool(ArrayRef<TargetId>)> Of) const;
  bool isBuiltSo(const Include &I) const;
  bool isUndeclared(const Include &I) const;
  bool reachesUsers(const Include &I) const;
  std::string advise(TargetId From, TargetId To) const;
  void report(const Include &I);

  PassContext &C;
  const IncludeGraph &G;
  const Ownership &Owners;
  System Source;
  /// The missing links that would have to be PUBLIC.
  llvm::DenseSet<std::pair<TargetId, TargetId>> NeededByUsers;
};

/// Whether \p Of accepts the targets of some unit that runs \p I.
bool DependencyJudge::anyUnitRuns(
    const Include &I, function_ref<bool(ArrayRef<TargetId>)> Of) const {
  return llvm::any_of(G.Units, [&](const Unit &U) {
    if (!U.holds(G.idOf(I)))
      return false;
    FileId Main = U.Main;
    // The unit of a unity build includes the target's sources.
    for (const Include &Part : G.includesOf(U.Main))
      if (!Owners.claimOn(Main).IsListed && Part.To != NoFile &&
          G.Files[Part.To].Kind == FileKind::Source)
        Main = Part.To;
    return Of(Owners.claimOn(Main).Claimants);
  });
}

/// CMake tells the links of one configuration. An include that this one does
/// not run may have its link in another, and one that only a user of the header
/// turns on, or only its owner, is theirs to link.
bool DependencyJudge::isBuiltSo(const Include &I) const {
  const Claim &From = Owners.claimOn(I.From);
  if (G.Files[I.From].Kind == FileKind::Source)
    return G.Files[I.From].Compiled;
  if (!I.Form.Branched && (From.IsListed || From.IsExposed))
    return !I.Doubt.Guessed;
  return anyUnitRuns(I, [&](ArrayRef<TargetId> Compilers) {
    auto Sees = [&](TargetId T) {
      return Owners.sourcesSee(T, Owners.claimOn(I.To).Owner);
    };
    return (llvm::is_contained(Compilers, From.Owner) && !Sees(From.Owner)) ||
           llvm::none_of(Compilers, Sees);
  });
}

bool DependencyJudge::isUndeclared(const Include &I) const {
  const Claim &From = Owners.claimOn(I.From);
  TargetId To = Owners.claimOn(I.To).Owner;
  bool IsSource = G.Files[I.From].Kind == FileKind::Source;
  if (To == NoTarget ||
      (From.Owner == NoTarget && !(IsSource && From.IsListed)))
    return false;
  // A source that several targets compile may have a branch for each.
  if (llvm::any_of(From.Claimants, [&](TargetId T) {
        return From.IsExposed ? Owners.interfaceSees(T, To)
               : IsSource && Owners.targets()[T].Is != Target::Kind::Interface
                   ? Owners.sourcesSee(T, To)
                   : Owners.sees(T, To);
      }))
    return false;
  // Many packages may be installed in the include directory of one.
  if (Owners.targets()[To].Is == Target::Kind::Imported &&
      !isUnder(G.Files[I.To].Path, C.Root) &&
      !Owners.sees(From.Claimants[0], To))
    return false;
  return Source == System::CMake
             ? isBuiltSo(I)
             : Source == System::Configuration || !I.Doubt.Guessed;
}

bool DependencyJudge::reachesUsers(const Include &I) const {
  const Claim &From = Owners.claimOn(I.From);
  return From.IsExposed || (G.Files[I.From].Kind != FileKind::Source &&
                            anyUnitRuns(I, [&](ArrayRef<TargetId> Compilers) {
                              return !llvm::is_contained(Compilers, From.Owner);
                            }));
}

std::string DependencyJudge::advise(TargetId From, TargetId To) const {
  const Target &User = Owners.targets()[From], &Used = Owners.targets()[To];
  if (Source == System::Configuration)
    return "what " + quote(User.Name) + " may include is listed here";
  std::string Lead = quote(User.Name) + " is defined here; ";
  if (Used.Is == Target::Kind::Program)
    return Lead + "move the header to a library, as " + quote(Used.Name) +
           " is a program";
  if (Owners.sourcesSee(To, From) && !llvm::is_contained(Used.PartOf, From) &&
      !Owners.isFree(To) && !Owners.sees(From, To))
    return Lead + "move the header, as " + quote(Used.Name) + " depends on " +
           quote(User.Name) + " and a link back would make a cycle";
  if (Source == System::Bazel)
    return Lead + (Owners.sees(From, To) ? "move " : "add ") + "\"" +
           Used.Name.str() + "\" to its 'deps'";
  bool IsPublic =
      User.Is != Target::Kind::Program && NeededByUsers.contains({From, To});
  StringRef Keyword = User.Is == Target::Kind::Interface ? " INTERFACE "
                      : User.LinksPlainly                ? " "
                      : IsPublic                         ? " PUBLIC "
                                                         : " PRIVATE ";
  return (Lead + "write 'target_link_libraries(" + User.Name + Keyword +
          Used.Alias + ")'")
      .str();
}

void DependencyJudge::report(const Include &I) {
  const Claim &Includer = Owners.claimOn(I.From);
  TargetId From = Includer.Claimants[0], To = Owners.claimOn(I.To).Owner;
  std::string Kind = Source == System::Configuration ? "component " : "target ",
              User = Kind + quote(Owners.targets()[From].Name),
              What = I.verb().str() + " " + quote(I.Spelling) + " from " +
                     Kind + quote(Owners.targets()[To].Name);
  std::string Message = User + " may not " + What;
  if (Includer.IsExposed && Owners.sees(From, To))
    Message = "a header that " + User + " exposes may not " + What +
              ", a private dependency";
  else if (Owners.sees(From, To))
    Message += ", which it links only as INTERFACE";
  else if (Source == System::CMake)
    Message += ", which it does not link";
  else
    Message += ", which is not among its dependencies";
  Diagnostic &D = C.report(IncludeChain{{G.idOf(I)}}, Message);
  D.note(Owners.targets()[From].Where, advise(From, To));
  if (Source != System::Configuration)
    D.Keys[0].Beyond = ByBuildTargets;
}

void DependencyJudge::run(llvm::BitVector &Reported) {
  std::vector<const Include *> Found;
  for (const Digraph::Edge &E : C.Files.edges()) {
    const Include &I = G.Includes[E.Label];
    if (Reported[E.Label] || I.Doubt.Indirect || !C.judges(I) ||
        !isUndeclared(I))
      continue;
    Reported.set(E.Label);
    Found.push_back(&I);
    if (Source == System::CMake && reachesUsers(I))
      NeededByUsers.insert(
          {Owners.claimOn(I.From).Owner, Owners.claimOn(I.To).Owner});
  }
  for (const Include *I : Found)
    report(*I);
}

} // namespace

void forEachRuleSet(const PassContext &C,
                    function_ref<void(const Ownership &)> Visit) {
  if (!C.Settings.Dependencies.empty())
    Visit(Ownership(C.Graph, C.Settings, C.Members));
  if (C.Build && C.Build->graph().AreRules)
    Visit(*C.Build);
}

void checkUndeclaredDependency(PassContext &C) {
  llvm::BitVector Reported(C.Graph.Includes.size());
  forEachRuleSet(C, [&](const Ownership &Owners) {
    DependencyJudge(C, Owners).run(Reported);
  });
}

} // namespace inclint
