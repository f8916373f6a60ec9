// An include may not go up or across the layers, either directly or through
// files that belong to no layer. The second takes one backward search for each
// layer.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Passes/ChainEnds.h"
#include "Passes/Passes.h"
#include "Structure/PathFinder.h"

namespace inclint {
namespace {

using Edge = Digraph::Edge;
constexpr unsigned None = Membership::None;

void reportChain(PassContext &C, const IncludeChain &Chain) {
  const Include &First = C.Graph.Includes[Chain.Hops.front()],
                &Last = C.Graph.Includes[Chain.Hops.back()];
  const Layer &From = C.Settings.Layers[C.Members.layerOf(First.From)],
              &To = C.Settings.Layers[C.Members.layerOf(Last.To)];
  std::string Lower = quote(From.Files.Text), Upper = quote(To.Files.Text);
  bool Direct = Chain.isDirect(C.Graph);
  std::string Through =
      Chain.Hops.size() > 1 ? " through " + quote(First.Spelling) : "";
  Diagnostic &D = C.report(
      Chain, "layer " + Lower + " may not " +
                 (Direct ? First.verb().str() + " " + quote(First.Spelling)
                         : "reach " + C.nameTarget(Last)) +
                 " from layer " + Upper + Through);
  C.noteRule(D, From.Files.Where,
             Lower + " is declared " +
                 (From.Level == To.Level ? "beside " : "below ") + Upper +
                 " here");
}

} // namespace

void checkLayerViolation(PassContext &C) {
  if (C.Settings.Layers.empty())
    return;
  const Membership &Members = C.Members;
  // For each layer, the includes that leave it for no layer; and those that
  // lead from no layer into one.
  std::vector<std::vector<Edge>> Leaving(C.Settings.Layers.size());
  std::vector<Edge> Entering, Between;
  for (const Edge &E : C.Files.edges()) {
    const Include &I = C.Graph.Includes[E.Label];
    unsigned From = Members.layerOf(E.From), To = Members.layerOf(E.To);
    if (From == None && !C.isMuted(I))
      (To == None ? Between : Entering).push_back(E);
    else if (Members.layerForbids(From, To) && C.judges(I))
      reportChain(C, {{E.Label}});
    else if (To == None && I.How != Via::Map && C.judges(I))
      Leaving[From].push_back(E);
  }

  Digraph Outside(C.Files.size(), std::move(Between));
  ChainEnds Finder(C, Outside);
  for (unsigned From = 0; From < Leaving.size(); ++From) {
    if (Leaving[From].empty())
      continue;
    std::vector<Edge> Goals;
    llvm::copy_if(Entering, std::back_inserter(Goals), [&](const Edge &E) {
      return Members.layerForbids(From, Members.layerOf(E.To));
    });
    Finder.aim(std::move(Goals), [](uint32_t) { return true; });
    for (const Edge &E : Leaving[From])
      if (std::optional<ChainEnds::Found> Found =
              Finder.find(C.Graph.Includes[E.Label])) {
        reportChain(C, Found->Chain);
        C.Found.back().Reached = std::move(Found->Reached);
      }
  }
}

} // namespace inclint
