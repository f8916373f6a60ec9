// Reports each include that a `forbid` rule names, once, under the first rule
// that names it directly or else the first that it leads to. A transitive rule
// takes one backward search from its targets.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Passes/ChainEnds.h"
#include "Passes/Passes.h"
#include "Structure/PathFinder.h"
#include "llvm/ADT/MapVector.h"

namespace inclint {
namespace {

/// A rule with its selectors matched.
struct MatchedRule {
  MatchedRule(const PassContext &C, const ForbidRule &Rule);

  bool forbids(const Include &I) const {
    return To.contains(I) && !Allowed.contains(I);
  }

  const ForbidRule &Rule;
  TargetSet To, Allowed;
  /// The files that the rule binds, and those that a chain may not pass
  /// through.
  llvm::BitVector From, Closed;
};

MatchedRule::MatchedRule(const PassContext &C, const ForbidRule &Rule)
    : Rule(Rule), To(C.Graph, C.Members, Rule.To),
      Allowed(C.Graph, C.Members, Rule.Except),
      From(Rule.From.empty() ? llvm::BitVector(To.Files).flip()
                             : C.Members.filesOf(Rule.From)) {
  Closed = From;
  Closed |= Allowed.Files;
  From.reset(Allowed.Files);
  // An exception that covers every target can only be meant for the includers.
  Allowed.Files.reset();
  for (const Selector &S : Rule.Except)
    if (llvm::BitVector(To.Files).reset(C.Members.filesOf(S)).any())
      Allowed.Files |= C.Members.filesOf(S);
}

void reportChain(PassContext &C, const ForbidRule &Rule,
                 const IncludeChain &Chain) {
  const Include &First = C.Graph.Includes[Chain.Hops.front()],
                &Last = C.Graph.Includes[Chain.Hops.back()];
  bool Direct = Chain.isDirect(C.Graph);
  std::string Through =
      Chain.Hops.size() > 1 ? " through " + quote(First.Spelling) : "";
  std::string Reason = Rule.Reason.empty() ? "" : ": " + Rule.Reason;
  Diagnostic &D = C.report(Chain, C.name(First.From) + " may not " +
                                      (Direct ? First.verb() : "reach") + " " +
                                      C.nameTarget(Last) + Through + Reason);
  C.noteRule(D, Rule.Where, "forbidden by this rule");
}

/// For each first include, the chain to show and the rule that it breaks.
using ChainsByInclude =
    llvm::MapVector<IncludeId, std::pair<ChainEnds::Found, const ForbidRule *>>;

void findChains(PassContext &C, const MatchedRule &Matched, ChainEnds &Finder,
                const llvm::BitVector &Reported, ChainsByInclude &Into) {
  std::vector<Digraph::Edge> Goals;
  for (const Include &I : C.Graph.Includes)
    if (Matched.forbids(I) && !C.isMuted(I))
      Goals.push_back({I.From, I.To, C.Graph.idOf(I)});
  Finder.aim(std::move(Goals), [&](FileId F) { return !Matched.Closed[F]; });
  for (FileId F : Matched.From.set_bits())
    for (const Include &I : C.Graph.includesOf(F)) {
      IncludeId Id = C.Graph.idOf(I);
      if (I.To == NoFile || I.How == Via::Map || Reported[Id] || !C.judges(I) ||
          (!C.IsCompared && Into.count(Id)))
        continue;
      std::optional<ChainEnds::Found> Found = Finder.find(I);
      if (!Found)
        continue;
      auto &[Shown, Rule] = Into[Id];
      // What an earlier rule finds may all be accepted.
      if (!Rule || (!Shown.IsNew && Found->IsNew)) {
        std::swap(Shown, *Found);
        Rule = &Matched.Rule;
      }
      for (Key &K : Found->Reached)
        if (llvm::none_of(Shown.Reached, [&](const Key &Other) {
              return Other.Beyond == K.Beyond;
            }))
          Shown.Reached.push_back(std::move(K));
    }
}

} // namespace

void checkForbiddenInclude(PassContext &C) {
  std::vector<MatchedRule> Rules;
  for (const ForbidRule &Rule : C.Settings.Forbid)
    Rules.emplace_back(C, Rule);
  llvm::BitVector Reported(C.Graph.Includes.size());
  for (const MatchedRule &Matched : Rules)
    for (FileId F : Matched.From.set_bits())
      for (const Include &I : C.Graph.includesOf(F))
        if (IncludeId Id = C.Graph.idOf(I);
            Matched.forbids(I) && !Reported[Id] && C.judges(I)) {
          Reported.set(Id);
          reportChain(C, Matched.Rule, {{Id}});
        }
  checkDepsRules(C, Reported);

  if (llvm::none_of(Rules, [](const MatchedRule &Matched) {
        return Matched.Rule.Transitive;
      }))
    return;
  Digraph Storage;
  ChainEnds Finder(C, C.unmutedFiles(Storage));
  ChainsByInclude All;
  for (const MatchedRule &Matched : Rules)
    if (Matched.Rule.Transitive)
      findChains(C, Matched, Finder, Reported, All);
  for (auto &Entry : All) {
    auto &[Found, Rule] = Entry.second;
    reportChain(C, *Rule, Found.Chain);
    C.Found.back().Reached = std::move(Found.Reached);
  }
}

} // namespace inclint
