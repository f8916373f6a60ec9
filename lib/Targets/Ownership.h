// Which target each file belongs to, and which targets it may include.

#ifndef INCLINT_TARGETS_OWNERSHIP_H
#define INCLINT_TARGETS_OWNERSHIP_H

#include "Basic/LLVM.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Structure/Membership.h"
#include "Targets/TargetGraph.h"
#include "llvm/ADT/StringMap.h"

namespace inclint {

/// What the targets say of one file.
struct Claim {
  TargetId Owner = NoTarget;
  /// The targets that list it, or else those that it may belong to.
  ArrayRef<TargetId> Claimants;
  bool IsListed = false;
  /// The build says that other targets are to include it.
  bool IsExposed = false;
};

/// The claim on each file of \p G, with its arrays in \p Memory. \p Sees says
/// whether a target's sources may include another's headers.
std::vector<Claim> findClaims(const IncludeGraph &G, ArrayRef<Target> Targets,
                              function_ref<bool(TargetId, TargetId)> Sees,
                              Arena &Memory);

class Ownership {
public:
  Ownership(const IncludeGraph &G, std::shared_ptr<const TargetGraph> Build);
  /// Each component is a target, with the same index.
  Ownership(const IncludeGraph &G, const Config &Settings,
            const Membership &Members);

  const TargetGraph &graph() const { return *Graph; }
  ArrayRef<Target> targets() const { return Graph->Targets; }
  const Claim &claimOn(FileId F) const { return Claims[F]; }

  /// The target called \p Name, or NoTarget.
  TargetId find(StringRef Name) const;
  /// The owner of \p F, if that is a file which a checkout at \p Root has.
  TargetId ownerInProject(FileId F, StringRef Root) const;
  /// The owner's name, or what stands for none.
  StringRef nameOfOwner(FileId F) const;

  /// Whether the sources of \p From may include the headers of \p To.
  bool sourcesSee(TargetId From, TargetId To) const {
    return Views[From].IsFree || sortedContains(Views[From].OfSources, To);
  }
  /// The same for its exposed headers.
  bool interfaceSees(TargetId From, TargetId To) const {
    return Views[From].IsFree || sortedContains(Views[From].OfInterface, To);
  }
  /// The same for a file that may be either.
  bool sees(TargetId From, TargetId To) const {
    return sourcesSee(From, To) || interfaceSees(From, To);
  }
  /// Whether \p T, or a target that passes its links on to \p T, is free.
  bool isFree(TargetId T) const { return Views[T].IsFree; }
  /// What a link to \p T gives: \p T, and all that it passes on. Sorted.
  ArrayRef<TargetId> givenBy(TargetId T) const { return Views[T].Given; }

  /// The selected headers that have no owner.
  std::vector<FileId> unownedHeaders() const;

private:
  struct Visibility {
    std::vector<TargetId> Given, OfSources, OfInterface;
    bool IsFree = false;
  };

  std::vector<std::vector<TargetId>> findCopies() const;
  void computeViews(ArrayRef<std::vector<TargetId>> Copies);

  const IncludeGraph &G;
  std::shared_ptr<const TargetGraph> Graph;
  std::vector<Claim> Claims;
  std::vector<Visibility> Views;
  llvm::StringMap<TargetId> ByName;
  Arena Memory;
};

} // namespace inclint

#endif // INCLINT_TARGETS_OWNERSHIP_H
