#include "Basic/Condition.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Explore/Chains.h"
#include "Graph/IncludeGraph.h"
#include "Report/Formats.h"
#include "Report/JSONWriter.h"
#include "Structure/PathFinder.h"

namespace inclint {

static void printChain(const ChainAnswer &Answer, const IncludeChain &Chain,
                       raw_ostream &Out) {
  const IncludeGraph &G = Answer.Graph;
  auto Name = [&](FileId F) {
    return quote(Answer.Paths.display(G.Files[F].Path));
  };
  bool Abridged = llvm::any_of(Chain.Hops, [&](IncludeId Hop) {
    return G.Includes[Hop].Doubt.Indirect;
  });
  std::string Heading = quote(Answer.From) + " reaches " + quote(Answer.To) +
                        " through " +
                        (Abridged ? "includes that the maps do not all show"
                                  : countOf(Chain.Hops.size(), "include"));
  if (std::string When = conditionOf(G, Chain.Hops); !When.empty())
    Heading += ", only when " + When;
  if (Chain.In && Chain.In->Main != G.Includes[Chain.Hops[0]].From)
    Heading += ", when compiling " + Name(Chain.In->Main);
  Out << printable(Heading) << ":\n";
  for (IncludeId Hop : Chain.Hops) {
    const Include &I = G.Includes[Hop];
    std::string Text =
        (I.isWritten() || I.isImport() ? "" : Name(I.From) + " ") +
        (I.Doubt.Indirect ? "reaches " : I.verb().str() + "s ") +
        quote(nameOfTarget(G, I, Answer.Paths.Directory));
    if (I.How == Via::Forced)
      Text += " by a compiler flag";
    if (I.When)
      Text += " if " + describe(I.When);
    Out << describeLocation(G.locationOf(I), Answer.Paths)
        << ": note: " << printable(Text) << '\n';
  }
}

void printChains(const ChainAnswer &Answer, raw_ostream &Out) {
  const Chains &Found = Answer.Found;
  for (const IncludeChain &Chain : Found.All) {
    Out << (&Chain == Found.All.data() ? "" : "\n");
    printChain(Answer, Chain, Out);
  }
  if (!Found.All.empty())
    return;
  Out << printable("no include chain leads from " + quote(Answer.From) +
                   " to " + quote(Answer.To));
  if (Found.CutOff)
    Out << ", as far as a bounded search of the conditions could tell";
  else if (Found.RuledOut)
    Out << (Answer.Graph.Units.empty()
                ? ": each would need conditions that contradict each other"
                : " within any one translation unit");
  Out << '\n';
}

void printChainsJSON(const ChainAnswer &Answer, raw_ostream &Out) {
  const IncludeGraph &G = Answer.Graph;
  JSONWriter J(Out);
  auto PathOf = [&](FileId F) {
    return F == NoFile ? "" : Answer.Paths.display(G.Files[F].Path);
  };
  auto WriteHop = [&](const Include &I) {
    J.text("from", PathOf(I.From));
    J.textOrNull("to", PathOf(I.To));
    J.text("spelling", I.Spelling);
    J.text("file", PathOf(I.Site));
    J.number("line", I.Where.Line);
    J.number("column", I.Where.Column);
    J.attribute("direct", !I.Doubt.Indirect);
    J.textOrNull("condition", I.When ? describe(I.When) : "");
  };
  J.document(Answer.Paths, [&] {
    J.text("from", Answer.From);
    J.text("to", Answer.To);
    J.attribute("undecided", Answer.Found.CutOff);
    J.objects("chains", Answer.Found.All, [&](const IncludeChain &Chain) {
      J.textOrNull("condition", conditionOf(G, Chain.Hops));
      J.textOrNull("unit", PathOf(Chain.In ? Chain.In->Main : NoFile));
      J.objects("includes", Chain.Hops,
                [&](IncludeId Hop) { WriteHop(G.Includes[Hop]); });
    });
  });
}

} // namespace inclint
