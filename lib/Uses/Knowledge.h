#ifndef INCLINT_USES_KNOWLEDGE_H
#define INCLINT_USES_KNOWLEDGE_H

#include "Basic/LLVM.h"
#include "Uses/Attachments.h"
#include "Uses/DeclarationIndex.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Pastes.h"
#include "Uses/StandardScopes.h"
#include "Uses/WorkLimits.h"

namespace inclint::uses {

/// What all threads share while they match names.
struct Knowledge {
  const HeaderGraph &Headers;
  const DeclarationIndex &Index;
  const Attachments &Attached;
  const std::vector<FilePastes> &Pastes;
  /// For each header, what it may bring, what it always brings, and what it
  /// stands for.
  const std::vector<NodeSet> &Reach, &Firm, &Exported;
  /// The unread headers, those of the libraries that every build needs, and the
  /// spellings that many files may answer.
  const NodeSet &Opaque, &Libraries, &Ambiguous;
  const NodeSet &Standard;
  const StandardScopes &Scopes;

  /// Whether the names of a file that reaches \p Brought are followed to what
  /// they lead to. Where every header comes in a version for each of many
  /// machines, as in Linux, that would take most of the time.
  bool isTraced(const NodeMarks &Brought) const {
    return Brought.countShared(Ambiguous) <= most::AmbiguousIncludes;
  }
};

} // namespace inclint::uses

#endif // INCLINT_USES_KNOWLEDGE_H
