// Tangles that a library closes on purpose.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Outline.h"
#include "Basic/Paths.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Structure/Tangles.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint {
namespace {

using Edge = Digraph::Edge;
using CycleTest = function_ref<bool(ArrayRef<IncludeId>)>;

/// The stem of the header whose inline half \p Path is named as; else empty.
StringRef inlineStem(StringRef Path) {
  StringRef Stem = baseName(Path).rsplit('.').first;
  for (StringRef Suffix : {"-inl", "_inl", ".inl"})
    if (Stem.consume_back(Suffix))
      return Stem;
  return kindOfFile(Path) == FileKind::Inline ? Stem : "";
}

/// The node that the most others both include and are included by, if there
/// are two or more.
std::optional<uint32_t> findLikelyHub(const Digraph &Graph) {
  llvm::DenseSet<std::pair<uint32_t, uint32_t>> Pairs;
  std::vector<uint32_t> Parts(Graph.size());
  for (const Edge &E : Graph.edges())
    if (E.From != E.To && Pairs.insert({E.From, E.To}).second &&
        Pairs.contains({E.To, E.From})) {
      ++Parts[E.From];
      ++Parts[E.To];
    }
  auto Most = std::max_element(Parts.begin(), Parts.end());
  return *Most >= 2 ? std::optional<uint32_t>(Most - Parts.begin())
                    : std::nullopt;
}

/// How many other headers of the project \p F always brings in.
size_t countFound(const IncludeGraph &G, FileId F) {
  return llvm::count_if(G.includesOf(F), [&](const Include &I) {
    return I.To != NoFile && !G.Files[I.To].System && !I.When &&
           !isInlineHalfOf(G.Files[I.To], G.Files[F]);
  });
}

} // namespace

bool isInlineHalfOf(const File &Half, const File &Header) {
  StringRef Stem = inlineStem(Half.Path), Name = baseName(Header.Path);
  // Asio and its followers keep the bodies of `x.hpp` in `impl/x.hpp`.
  if (baseName(Half.Path) == Name)
    return baseName(parentPath(Half.Path)) == "impl" &&
           parentPath(parentPath(Half.Path)) == parentPath(Header.Path);
  return !Stem.empty() && (Stem == Name || Stem == Name.rsplit('.').first) &&
         inlineStem(Header.Path).empty();
}

Idiom findIdiom(const IncludeGraph &G, ArrayRef<IncludeId> Includes,
                Outliner OutlineOf, CycleTest HasCycle) {
  Idiom Result;
  // A map does not show where code stands, and no guard breaks an import.
  if (!llvm::all_of(Includes, [&](IncludeId Id) {
        return G.Includes[Id].isWritten() && !G.Includes[Id].isImport();
      }))
    return Result;
  Subgraph Part(G, Includes);
  std::vector<Outline> Shapes;
  std::vector<size_t> Sizes;
  for (FileId F : Part.Files) {
    Shapes.push_back(OutlineOf(F, /*WithWords=*/false));
    Sizes.push_back(countFound(G, F));
  }
  std::optional<uint32_t> Hub = findLikelyHub(Part.Graph);
  // Of two files without code, the longer list is the umbrella. A plain ring
  // gets no advice, and its finding moves only for a clear difference.
  bool IsRing = Includes.size() == Part.Files.size();
  std::vector<IncludeId> Leading, AwayFromHub;
  for (const Edge &E : Part.Graph.edges()) {
    const Outline::Place *Where =
        Shapes[E.From].at(G.Includes[E.Label].Where.Line);
    // Nothing excuses a file that includes itself.
    bool IsTrailing = Where && Where->IsTrailing && E.From != E.To;
    (IsTrailing ? Result.Trailing : Leading).push_back(E.Label);
    if (E.From != Hub || E.From == E.To)
      AwayFromHub.push_back(E.Label);
    bool IsUmbrella =
        !Shapes[E.From].HasCode && Sizes[E.From] > 1 &&
        (Shapes[E.To].HasCode || Sizes[E.From] > Sizes[E.To] + IsRing);
    if (IsTrailing || IsUmbrella || (E.From == Hub && E.To != Hub))
      Result.Listed.push_back(E.Label);
  }
  for (std::vector<IncludeId> *List :
       {&Leading, &AwayFromHub, &Result.Trailing, &Result.Listed})
    llvm::sort(*List);
  if (!Result.Trailing.empty() && !HasCycle(Leading)) {
    Result.What = Idiom::Kind::Trailing;
  } else if (Hub && !HasCycle(AwayFromHub)) {
    Result.What = Idiom::Kind::Hub;
    Result.Hub = Part.Files[*Hub];
  }
  return Result;
}

} // namespace inclint
