// Rows of bits are merged along the edges of the condensation, 512 targets at a
// time, so that memory stays linear and a row is one cache line.

#include "Graph/Closure.h"
#include "Basic/LLVM.h"
#include "System/Parallel.h"
#include <array>

namespace inclint {

Condensation::Condensation(const Digraph &Graph) : Parts(Graph) {
  std::vector<Digraph::Edge> Edges;
  Edges.reserve(Graph.edges().size());
  for (const Digraph::Edge &E : Graph.edges())
    if (!Parts.onCycle(E))
      Edges.push_back({Parts.Of[E.From], Parts.Of[E.To], E.Label});
  assert(llvm::all_of(Edges, [](const auto &E) { return E.To < E.From; }) &&
         "components are in reverse topological order");
  Acyclic = Digraph(Parts.Count, std::move(Edges));
}

uint32_t Condensation::reach(ArrayRef<uint32_t> Targets,
                             std::vector<Row> &Rows) const {
  assert(Targets.size() <= Width && "a row has a bit for each target");
  uint32_t First = Parts.Count;
  for (uint32_t Target : Targets)
    First = std::min(First, Parts.Of[Target]);
  Rows.resize(Parts.Count);
  std::fill(Rows.begin() + First, Rows.end(), Row());
  for (size_t Bit = 0; Bit < Targets.size(); ++Bit)
    Rows[Parts.Of[Targets[Bit]]][Bit / 64] |= uint64_t(1) << Bit % 64;
  for (uint32_t Part = First; Part < Parts.Count; ++Part) {
    Row Merged = Rows[Part];
    for (const Digraph::Edge &E : Acyclic.edgesFrom(Part))
      if (E.To >= First)
        for (size_t Word = 0; Word < Merged.size(); ++Word)
          Merged[Word] |= Rows[E.To][Word];
    Rows[Part] = Merged;
  }
  return First;
}

namespace {

/// One worker's share of the sums.
struct Partial {
  std::vector<Condensation::Row> Rows;
  std::vector<Closure> Sums;
  /// For each byte of a row and each value of it, what its set bits add up to.
  std::vector<std::array<Closure, 256>> Table;

  void tabulate(ArrayRef<uint32_t> Targets,
                function_ref<uint64_t(uint32_t)> WeightOf) {
    Table.resize(Condensation::Width / 8);
    for (size_t Bit = 0; Bit < Targets.size(); ++Bit) {
      auto &Byte = Table[Bit / 8];
      uint64_t Weight = WeightOf(Targets[Bit]);
      for (size_t Mask = size_t(1) << Bit % 8, Lower = 0; Lower < Mask; ++Lower)
        Byte[Mask | Lower] = {Byte[Lower].Count + 1, 0,
                              Byte[Lower].Weight + Weight};
    }
  }

  void addRow(uint32_t Part) {
    Closure Sum = Sums[Part];
    for (size_t Word = 0; Word < Rows[Part].size(); ++Word)
      for (uint64_t Left = Rows[Part][Word], Byte = Word * 8; Left;
           Left >>= 8, ++Byte) {
        Sum.Count += Table[Byte][Left & 255].Count;
        Sum.Weight += Table[Byte][Left & 255].Weight;
      }
    Sums[Part] = Sum;
  }
};

} // namespace

std::vector<Closure>
measureClosures(const Digraph &Graph,
                function_ref<uint64_t(uint32_t)> WeightOf) {
  Condensation Folded(Graph);
  uint32_t Parts = Folded.graph().size();
  // A node that nothing leads to, as most are, needs no bit.
  std::vector<bool> IsTarget(Graph.size());
  for (const Digraph::Edge &E : Graph.edges())
    IsTarget[E.To] = true;
  std::vector<uint32_t> Targets;
  std::vector<Closure> Totals(Parts);
  for (uint32_t Node = 0; Node < Graph.size(); ++Node) {
    if (IsTarget[Node])
      Targets.push_back(Node);
    else
      Totals[Folded.componentOf(Node)] = {1, 0, WeightOf(Node)};
  }
  llvm::sort(Targets, [&](uint32_t A, uint32_t B) {
    return Folded.componentOf(A) < Folded.componentOf(B);
  });

  constexpr size_t Width = Condensation::Width;
  PerWorker<Partial> Partials;
  parallelFor((Targets.size() + Width - 1) / Width, 4,
              [&](size_t Batch, unsigned Worker) {
                Partial &Mine = Partials[Worker];
                ArrayRef<uint32_t> Some = ArrayRef<uint32_t>(Targets)
                                              .drop_front(Batch * Width)
                                              .take_front(Width);
                Mine.Sums.resize(Parts);
                Mine.tabulate(Some, WeightOf);
                for (uint32_t Part = Folded.reach(Some, Mine.Rows);
                     Part < Parts; ++Part)
                  Mine.addRow(Part);
              });
  Partials.forEach([&](const Partial &Done) {
    for (size_t Part = 0; Part < Done.Sums.size(); ++Part) {
      Totals[Part].Count += Done.Sums[Part].Count;
      Totals[Part].Weight += Done.Sums[Part].Weight;
    }
  });
  for (const Digraph::Edge &E : Folded.graph().edges())
    Totals[E.From].Depth =
        std::max(Totals[E.From].Depth, Totals[E.To].Depth + 1);

  std::vector<Closure> Result(Graph.size());
  for (uint32_t Node = 0; Node < Graph.size(); ++Node) {
    Result[Node] = Totals[Folded.componentOf(Node)];
    --Result[Node].Count;
  }
  return Result;
}

} // namespace inclint
