// The names in the headers of C, C++ and POSIX, from a built-in table, so that
// no answer depends on the library of the machine that asks.

#ifndef INCLINT_NAMES_STANDARDNAMES_H
#define INCLINT_NAMES_STANDARDNAMES_H

#include "Basic/LLVM.h"
#include "Names/FileNames.h"

namespace inclint {

/// An index into standardHeaders().
using StandardId = uint16_t;

/// A bit each for glibc in the strict modes of C and POSIX, glibc, musl, macOS,
/// FreeBSD, MinGW, libstdc++ and libc++.
using LibrarySet = uint16_t;
constexpr LibrarySet Glibc = 0x4, UnixLibraries = 0x3f, EveryLibrary = 0x1ff;

struct StandardHeader {
  enum class Family : uint8_t { C, Cxx, Posix };
  StringRef Spelling;
  Family Of;
  /// Those that have it.
  LibrarySet Libraries;
  /// Other systems may add functions to it.
  bool IsOpen;
  /// The headers that it is meant to stand for, and those that it only brings.
  SmallVector<StandardId, 2> Exports, Brings;
  /// What else some library brings with it, at any depth, in order. One of C++
  /// that has no twin may bring any of its kind, so those are not listed.
  SmallVector<StandardId, 0> Leaks;
  /// The first homes of the other names that it has on some library, as
  /// <stdio.h> has the `size_t` of <stddef.h>.
  SmallVector<StandardId, 0> Borrows;
  /// `<cstdio>` for `<stdio.h>`, and the other way round.
  std::optional<StandardId> Twin;
  /// Every hosted C++11 library has it.
  bool IsEverywhere = false;
  /// It cannot be included, and holds macros that many headers of one library
  /// define, such as `__GLIBC__`.
  bool IsHidden = false;
  /// It is what `<math.h>` shares with `<cmath>`. The row that an include finds
  /// has the same spelling, exports this one, and adds the overloads of C++.
  bool IsShared = false;
  /// It is that upper row.
  bool AddsOverloads = false;
};

ArrayRef<StandardHeader> standardHeaders();
std::optional<StandardId> findStandardHeader(StringRef Spelling);

struct StandardProvider {
  enum class Role : uint8_t {
    Home,      ///< The standard puts the name here.
    Overload,  ///< Changes what a call means. A home may be listed as this too.
    Companion, ///< Overloads or specialises it for the header's own types.
    Forward,   ///< Declares the class without defining it.
    Also,      ///< Has the name, and is not the place to ask.
    Extension, ///< Has it on some systems.
  };
  StandardId Header;
  Role Is;
  /// Those on which the header has the name; all, if a standard says so.
  LibrarySet Libraries;
  /// It is a macro on some library.
  bool IsMacro;
  /// No library that has the header and the name keeps them apart.
  bool IsSure = true;
};

/// The headers that have \p Name in the namespace \p Scope, which is 0 for the
/// global one.
ArrayRef<StandardProvider> findStandardName(NameHash Scope, NameHash Name);

/// The headers of C and POSIX that are the home of some macro in capitals which
/// starts as \p Name does, such as `TCP_` or `_SC_`.
ArrayRef<StandardId> headersWithPrefixOf(StringRef Name);

/// Whether some library tests the macro \p Name and leaves it to programs to
/// define, as with `_GNU_SOURCE`, `NDEBUG` and `NOMINMAX`.
bool isSystemOption(NameHash Name);
/// Whether the text of some standard header has the unreserved word \p Name,
/// which a macro would spoil.
bool isSpelledBySystem(NameHash Name);
/// False if <windows.h> has no macro \p Name, which is not reserved.
bool mayBeWindowsMacro(StringRef Name);
/// Whether \p Name is reserved, as `__sun` is, and stands neither for a system
/// of the table nor for a feature of the language.
bool mayNameOtherSystem(StringRef Name);
/// Whether some compiler defines \p Name by itself.
bool isPredefinedMacro(NameHash Name);

} // namespace inclint

#endif // INCLINT_NAMES_STANDARDNAMES_H
