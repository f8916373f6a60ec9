// What kinds of header are in a set, and what they may bring unseen.

#ifndef INCLINT_USES_HEADERMIX_H
#define INCLINT_USES_HEADERMIX_H

#include "Basic/LLVM.h"
#include "Names/StandardNames.h"
#include "Uses/NodeSet.h"
#include "Uses/UseFacts.h"

namespace inclint::uses {

struct HeaderMix {
  HeaderMix(const UseFacts &All, const NodeMarks &Marks);

  /// A header of C++, whose operators and specialisations act unnamed.
  bool Attaching = false;
  bool Opaque = false, Cxx = false, C = false;
  /// A C header that has more on some systems than the table knows.
  bool Open = false, Posix = false;
  /// One of them may bring any header of C++.
  bool LeaksCxx = false;
  /// The standard headers among them.
  SmallVector<const StandardHeader *, 8> Standard;
  /// Whether one of them may give the names of \p Other without saying so.
  bool mayLeak(const StandardHeader *Other) const;
  /// The same, for all of its names.
  bool mayBring(StandardId Other) const;
};

} // namespace inclint::uses

#endif // INCLINT_USES_HEADERMIX_H
