#include "Structure/GroupGraph.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Structure/Membership.h"
#include <map>

namespace inclint {

GroupGraph::GroupGraph(const Digraph &Files,
                       function_ref<StringRef(FileId)> GroupOf)
    : Of(Files.size(), Membership::None) {
  std::vector<StringRef> NameOf;
  for (FileId F = 0; F < Files.size(); ++F)
    if (StringRef Name = NameOf.emplace_back(GroupOf(F));
        !Name.empty() && (Names.empty() || Names.back() != Name))
      Names.push_back(Name);
  sortUnique(Names);
  for (FileId F = 0; F < Files.size(); ++F)
    if (!NameOf[F].empty())
      Of[F] = llvm::lower_bound(Names, NameOf[F]) - Names.begin();

  std::map<std::pair<unsigned, unsigned>, std::vector<IncludeId>> Links;
  for (const Digraph::Edge &E : Files.edges())
    if (Of[E.From] != Of[E.To] && Of[E.From] != Membership::None &&
        Of[E.To] != Membership::None)
      Links[{Of[E.From], Of[E.To]}].push_back(E.Label);
  std::vector<Digraph::Edge> Edges;
  for (auto &[Ends, Behind] : Links) {
    Edges.push_back(
        {Ends.first, Ends.second, static_cast<uint32_t>(Includes.size())});
    Includes.push_back(std::move(Behind));
  }
  Graph = Digraph(Names.size(), std::move(Edges));
}

} // namespace inclint
