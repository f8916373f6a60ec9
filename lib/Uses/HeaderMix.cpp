#include "Uses/HeaderMix.h"
#include "Basic/LLVM.h"
#include "Names/StandardNames.h"
#include "Uses/NodeSet.h"

namespace inclint::uses {

using Family = StandardHeader::Family;

HeaderMix::HeaderMix(const UseFacts &All, const NodeMarks &Marks) {
  Opaque = Marks.overlaps(All.Unseen);
  Attaching = Marks.overlaps(All.Cxx);
  Marks.findIn(All.Standard, [&](NodeId Id) {
    const StandardHeader &S = *All.Headers[Id].Standard;
    if (S.IsHidden)
      return false;
    auto IsOnlyCxx = [](const StandardHeader &H) {
      return H.Of == Family::Cxx && !H.Twin;
    };
    Standard.push_back(&S);
    Cxx |= IsOnlyCxx(S);
    LeaksCxx |= Cxx || llvm::any_of(S.Leaks, [&](StandardId Other) {
                  return IsOnlyCxx(standardHeaders()[Other]);
                });
    C |= S.Of != Family::Cxx;
    Posix |= S.Of == Family::Posix;
    Open |= S.IsOpen;
    return false;
  });
}

bool HeaderMix::mayBring(StandardId Other) const {
  const StandardHeader &S = standardHeaders()[Other];
  // The C++ standard lets any of its headers include any other.
  return Opaque || (Cxx && (S.IsHidden || (S.Twin && !S.AddsOverloads))) ||
         (LeaksCxx && S.Of == Family::Cxx) ||
         llvm::any_of(Standard, [&](const StandardHeader *H) {
           return std::binary_search(H->Leaks.begin(), H->Leaks.end(), Other);
         });
}

bool HeaderMix::mayLeak(const StandardHeader *Other) const {
  StandardId Id = Other - standardHeaders().data();
  return mayBring(Id) || llvm::any_of(Standard, [&](const StandardHeader *H) {
           return llvm::is_contained(H->Borrows, Id);
         });
}

} // namespace inclint::uses
