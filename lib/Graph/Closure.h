// What every node reaches, all at once, with no search for each.

#ifndef INCLINT_GRAPH_CLOSURE_H
#define INCLINT_GRAPH_CLOSURE_H

#include "Basic/Intrinsics.h"
#include "Basic/LLVM.h"
#include "Graph/StrongComponents.h"
#include <array>

namespace inclint {

/// A graph with each strong component drawn together into one node.
class Condensation {
public:
  explicit Condensation(const Digraph &Graph);

  uint32_t componentOf(uint32_t Node) const { return Parts.Of[Node]; }
  /// Has no cycles: every edge leads to a lower number.
  const Digraph &graph() const { return Acyclic; }

  static constexpr size_t Width = 512;
  using Row = std::array<uint64_t, Width / 64>;

  /// Sets bit B of \p Rows[C] if component C holds or reaches the node \p
  /// Targets[B]. There are at most Width targets. Returns the first row that is
  /// not empty; those before it are left as they were.
  uint32_t reach(ArrayRef<uint32_t> Targets, std::vector<Row> &Rows) const;

  /// Calls \p Visit with the place of each set bit, in order.
  template <typename Visitor>
  static void forEachBit(const Row &Bits, Visitor Visit) {
    for (size_t Word = 0; Word < Bits.size(); ++Word)
      for (uint64_t Left = Bits[Word]; Left; Left &= Left - 1)
        Visit(Word * 64 + lowestBit(Left));
  }

private:
  StrongComponents Parts;
  Digraph Acyclic;
};

struct Closure {
  /// How many other nodes it reaches.
  uint32_t Count = 0;
  /// The edges on its longest chain, a strong component counting as one node.
  uint32_t Depth = 0;
  /// Its own weight and that of all it reaches.
  uint64_t Weight = 0;
};

/// The closure of each node. Uses all threads on a large graph.
std::vector<Closure>
measureClosures(const Digraph &Graph,
                function_ref<uint64_t(uint32_t Node)> WeightOf);

} // namespace inclint

#endif // INCLINT_GRAPH_CLOSURE_H
