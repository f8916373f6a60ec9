// What the checks need to know of a file's text, besides its includes.

#ifndef INCLINT_BASIC_FILEFACTS_H
#define INCLINT_BASIC_FILEFACTS_H

#include "Basic/Glob.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"

namespace inclint {

enum class DirectiveKind : uint8_t {
  Include,
  IncludeNext,
  Import,
  Define,
  Undef,
  If,
  Ifdef,
  Ifndef,
  Elif,
  Elifdef,
  Elifndef,
  Else,
  Endif,
  Pragma,
  Other,
};

inline bool isInclude(DirectiveKind K) { return K <= DirectiveKind::Import; }
inline bool opensGroup(DirectiveKind K) {
  return K >= DirectiveKind::If && K <= DirectiveKind::Ifndef;
}
inline bool continuesGroup(DirectiveKind K) {
  return K >= DirectiveKind::Elif && K <= DirectiveKind::Else;
}

/// A file's `#ifndef` guard, or its attempt at one.
struct Guard {
  enum class Kind : uint8_t {
    None,
    Whole,      ///< Wraps the whole file and defines its macro.
    Partial,    ///< Sound, but leaves directives outside it.
    Leaky,      ///< Leaves code outside it, at Other.
    Mismatched, ///< Defines OtherMacro, at Other, in place of its macro.
    Undefined,  ///< Never defines its macro.
    Inverted,   ///< Uses `#ifdef`.
  };
  Kind What = Kind::None;
  /// It defines its macro only under a further `#if`.
  bool IsConditional = false;
  StringRef Macro, OtherMacro;
  Span Where, Other;
};

/// A comment that switches checks off for some lines.
struct Nolint {
  /// One name or pattern from the list in parentheses.
  StringRef Pattern;
  Span Where;
  /// The lines covered; 0 for a NOLINTBEGIN or NOLINTEND without its partner.
  uint32_t FirstLine = 0, LastLine = 0;

  /// `NOLINT(*)` is as bare as `NOLINT`, and names no check.
  bool names(StringRef Check) const {
    return !Pattern.trim("*-").empty() && matchWildcard(Pattern, Check);
  }
};

/// A directive that no compiler would take.
struct Defect {
  Span Where;
  StringRef Message;
};

struct FileFacts {
  Guard HeaderGuard;
  ArrayRef<Nolint> Nolints;
  /// Hashes of the macros that the file undefines, and if it has includes, so
  /// that it can lie on a path, of those that it defines.
  ArrayRef<uint32_t> ChangedMacros;
  /// Those of ChangedMacros that it undefines or pops.
  ArrayRef<uint32_t> UndefinedMacros;
  bool PragmaOnce = false;
  /// Each `#pragma once` stands under an `#if` other than the guard.
  bool OnceIsConditional = false;
  /// A comment above all code and includes says that a tool wrote the file.
  bool HasGeneratedBanner = false;
  /// It is a header that starts as a library in one file does, with a version.
  bool StatesRelease = false;
  /// More than one branch is a guard, as in an amalgamation.
  bool HasManyGuards = false;
  /// Whether it has more than directives, comments and empty namespaces. Worked
  /// out only for an unguarded header or one with many includes.
  bool HasCode = true;
  /// Unguarded and made to be read many times: an X-macro table, or a header
  /// that pushes or pops state.
  bool Repeatable = false;
  /// Nothing but comments.
  bool Empty = false;

  /// Whether including the file a second time does nothing.
  bool isGuarded() const {
    return (PragmaOnce && !OnceIsConditional) ||
           (HeaderGuard.What == Guard::Kind::Whole &&
            !HeaderGuard.IsConditional);
  }

  static uint32_t hashMacro(StringRef Name) {
    uint32_t Hash = 2166136261U;
    for (unsigned char C : Name.bytes())
      Hash = Hash * 33 ^ C;
    return Hash;
  }

  /// Whether the file may define or undefine \p Macro.
  bool mayChange(StringRef Macro) const {
    return Macro == HeaderGuard.Macro ||
           llvm::is_contained(ChangedMacros, hashMacro(Macro));
  }
};

/// A header with more direct includes than this gets a warning unless a limit
/// is set.
constexpr unsigned DefaultFanOut = 40;

} // namespace inclint

#endif // INCLINT_BASIC_FILEFACTS_H
