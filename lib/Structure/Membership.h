// Which files the configuration's selectors, components and layers name.

#ifndef INCLINT_STRUCTURE_MEMBERSHIP_H
#define INCLINT_STRUCTURE_MEMBERSHIP_H

#include "Basic/LLVM.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"

namespace inclint {

class Membership {
public:
  /// Matches every selector against every file, in parallel.
  Membership(const IncludeGraph &G, const Config &Settings);

  static constexpr unsigned None = ~0U;

  /// An index into Config::Components, or None.
  unsigned componentOf(FileId F) const {
    return Components.empty() ? None : Components[F];
  }
  /// The name of that component, or \p Otherwise.
  StringRef componentName(FileId F, StringRef Otherwise = "") const {
    unsigned C = componentOf(F);
    return C == None ? Otherwise : Settings.Components[C].Name;
  }
  /// An index into Config::Layers, or None.
  unsigned layerOf(FileId F) const { return Layers.empty() ? None : Layers[F]; }

  /// Whether a file in the layer \p From may not use one in the layer \p To.
  bool layerForbids(unsigned From, unsigned To) const {
    return From != None && To != None && From != To &&
           Settings.Layers[To].Level <= Settings.Layers[From].Level;
  }

  /// The files of \p S, which is one of selectorsOf(Settings).
  const llvm::BitVector &filesOf(const Selector &S) const {
    assert(Matches.count(&S) && "the selector is of another configuration");
    return Matches.find(&S)->second;
  }
  /// The files of any of \p List.
  llvm::BitVector filesOf(const Selectors &List) const;

  /// For each file, the limit on \p What or null; empty if there is none at
  /// all.
  std::vector<const Limit *> limitsOn(Measure What) const;

private:
  void matchPaths(const IncludeGraph &G, ArrayRef<const Selector *> All);
  void assignOwners(const IncludeGraph &G);

  const Config &Settings;
  size_t FileCount;
  std::vector<unsigned> Components, Layers;
  llvm::DenseMap<const Selector *, llvm::BitVector> Matches;
};

/// The includes that some selectors name: by their file, or by their spelling.
class TargetSet {
public:
  TargetSet(const IncludeGraph &G, const Membership &Members,
            const Selectors &List);

  bool contains(const Include &I) const {
    return (I.To != NoFile && Files[I.To]) ||
           (!Spelled.empty() && containsSpelling(I));
  }

  llvm::BitVector Files;

private:
  bool containsSpelling(const Include &I) const;

  const IncludeGraph &G;
  SmallVector<const Selector *, 2> Spelled;
};

} // namespace inclint

#endif // INCLINT_STRUCTURE_MEMBERSHIP_H
