// The first rule of the proof: a header may leave a unit only if all of it does
// nothing until it is named. Few headers ever would leave, so each is read
// again when it is first asked about, with its macros expanded.

#ifndef INCLINT_USES_INERTNESS_H
#define INCLINT_USES_INERTNESS_H

#include "Basic/LLVM.h"
#include "Names/Effects.h"
#include "Names/FileNames.h"
#include "Uses/DeclarationIndex.h"
#include "Uses/Expander.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "llvm/ADT/DenseMap.h"
#include <atomic>
#include <mutex>

namespace inclint::uses {

class Inertness {
public:
  /// \p Overloading are the headers whose operators any code may use.
  Inertness(const HeaderGraph &Headers, const DeclarationIndex &Index,
            const std::vector<NodeSet> &Reach, NodeSet Overloading);

  /// Any thread may ask, with its own \p Macros.
  Effect effectOf(NodeId Header, Expander &Macros) const;

private:
  bool mayInitialise(const Mention &M, NodeId User) const;
  void findInitialising();
  Effect read(NodeId Header, Expander &Macros) const;
  Meaning meaningOf(StringRef Spelling, const Expander &Macros,
                    unsigned Depth) const;
  Meaning meaningOf(const DeclarationIndex::Entry &E, const Expander &Macros,
                    unsigned Depth) const;

  const HeaderGraph &Headers;
  const DeclarationIndex &Index;
  const std::vector<NodeSet> &Reach;
  const NodeSet Overloading;
  /// The templates and macros of which an instance may run code at start-up,
  /// with the headers that have them.
  llvm::DenseMap<NameHash, SmallVector<NodeId, 1>> Initialising;
  struct Verdict {
    std::atomic<bool> IsKnown{false};
    std::once_flag Once;
    Effect Found = Effect::None;
  };
  /// By node.
  mutable std::vector<Verdict> Known;
};

} // namespace inclint::uses

#endif // INCLINT_USES_INERTNESS_H
