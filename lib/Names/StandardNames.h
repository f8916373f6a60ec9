// The names in the headers of C, C++ and POSIX, from a built-in table, so that
// no answer depends on the library of the machine that asks.

#ifndef INCLINT_NAMES_STANDARDNAMES_H
#define INCLINT_NAMES_STANDARDNAMES_H

#include "Basic/LLVM.h"
#include "Names/FileNames.h"

namespace inclint {

/// An index into standardHeaders().
using StandardId = uint16_t;

struct StandardHeader {
  enum class Family : uint8_t { C, Cxx, Posix };
  StringRef Spelling;
  Family Of;
  /// The headers that it is meant to stand for, and those that it only brings.
  SmallVector<StandardId, 2> Exports, Brings;
  /// `<cstdio>` for `<stdio.h>`, and the other way round.
  std::optional<StandardId> Twin;
  /// Every hosted C++11 library has it.
  bool IsEverywhere = false;
};

ArrayRef<StandardHeader> standardHeaders();
std::optional<StandardId> findStandardHeader(StringRef Spelling);

struct StandardProvider {
  enum class Role : uint8_t {
    Home,      ///< The standard puts the name here.
    Overload,  ///< The same, but its other homes have other things by the name.
    Forward,   ///< Declares the class without defining it.
    Also,      ///< Cannot do without the name, and is not the place to ask.
    Extension, ///< Has it on some systems.
  };
  StandardId Header;
  Role Is;
};

/// The headers that have \p Name in the namespace \p Scope, which is 0 for the
/// global one.
ArrayRef<StandardProvider> findStandardName(NameHash Scope, NameHash Name);

} // namespace inclint

#endif // INCLINT_NAMES_STANDARDNAMES_H
