// The names that exist only after `##`. With `#define HAS(x) FEATURE_##x`, a
// file that has `#if HAS(FAST)` uses FEATURE_FAST.

#ifndef INCLINT_USES_PASTES_H
#define INCLINT_USES_PASTES_H

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Uses/DeclarationIndex.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"

namespace inclint::uses {

struct PastedName {
  /// The macro in whose body the call stands; 0 if it is in code or an `#if`.
  NameHash Within;
  NameHash Name;
  /// The macro that is called.
  MentionId Callee;
};

struct FilePastes {
  /// Sorted by Within.
  std::vector<PastedName> Names;
  /// False if some call was too complex to expand.
  bool IsComplete = true;

  ArrayRef<PastedName> within(NameHash Macro) const {
    ArrayRef<PastedName> All = Names;
    const PastedName *First = llvm::partition_point(
        All, [&](const PastedName &P) { return P.Within < Macro; });
    return All.drop_front(First - All.begin())
        .take_while([&](const PastedName &P) { return P.Within == Macro; });
  }
};

/// For each loaded file, by NodeId. Uses all threads.
std::vector<FilePastes> findPastes(const HeaderGraph &Headers,
                                   const DeclarationIndex &Index,
                                   const std::vector<NodeSet> &Reach,
                                   const NodeSet &Ambiguous);

} // namespace inclint::uses

#endif // INCLINT_USES_PASTES_H
