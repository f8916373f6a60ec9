// The other names by which a project reaches into `std`.

#ifndef INCLINT_USES_STANDARDSCOPES_H
#define INCLINT_USES_STANDARDSCOPES_H

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint::uses {

class StandardScopes {
public:
  StandardScopes() = default;
  explicit StandardScopes(const HeaderGraph &Headers);

  /// The namespaces of the table whose names \p Qualifier may have, by an
  /// alias, a using-directive or a macro in any file.
  ArrayRef<NameHash> behind(NameHash Qualifier) const {
    auto Found = Targets.find(Qualifier >> 1);
    return Found == Targets.end() ? ArrayRef<NameHash>() : Found->second;
  }

  /// Whether \p Name has the names of another namespace, in any file.
  bool isAlias(NameHash Name) const { return Aliases.contains(Name >> 1); }

  /// The files that have a using-directive for `std`, or a macro that may put
  /// `std::` before a name.
  NodeSet Opening;

private:
  llvm::DenseMap<NameHash, SmallVector<NameHash, 1>> Targets;
  llvm::DenseSet<NameHash> Aliases;
};

} // namespace inclint::uses

#endif // INCLINT_USES_STANDARDSCOPES_H
