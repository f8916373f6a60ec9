// From one file's text to its includes, the branches around them, and its
// facts.

#ifndef INCLINT_PARSE_PARSER_H
#define INCLINT_PARSE_PARSER_H

#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Outline.h"
#include "Parse/DirectiveList.h"

namespace inclint {

constexpr uint32_t NoBranch = ~uint32_t(0);

/// The lines from an `#if`, `#elif` or `#else` to the next of its group.
struct Branch {
  /// The directives that open and close it; Close is NoDirective if none does.
  uint32_t Open, Close = NoDirective;
  /// The enclosing branch, and the one before it in its group.
  uint32_t Outer = NoBranch, Previous = NoBranch;
  /// A guard is not a condition.
  bool IsGuard = false;
};

struct IncludeDirective {
  enum class Form : uint8_t { Quoted, Angled, Computed, Malformed };
  /// The header's name, a computed include's tokens, or what is wrong.
  StringRef Name;
  Span Where;
  uint32_t Directive, InBranch;
  Form Written;
};

struct ParsedFile {
  DirectiveList Directives;
  std::vector<Branch> Branches;
  std::vector<IncludeDirective> Includes;
  std::vector<Defect> Defects;
  FileFacts Facts;
  /// The `#if` that passed the limit on nesting.
  std::optional<Span> TooDeep;

  /// Whether \p Branch is, or lies in, one that is no guard.
  bool isConditional(uint32_t Branch) const;
};

/// Parses \p Text, which must be SourceText::text(), and never gives up on it.
/// \p File is overwritten, so that its storage can be reused. Strings and facts
/// go to \p Memory and outlive the text. \p IsHeader asks for the facts that
/// only a header needs.
void parseFile(StringRef Text, bool IsHeader, Arena &Memory, ParsedFile &File);

/// Outlines \p Text, which must be SourceText::text(), for a finding that turns
/// on it.
Outline outlineText(StringRef Text, bool WithWords);

/// For each include whose name is at one of \p Names in \p Text, which must be
/// SourceText::text(), the comments about it: those after it, and one right
/// above it.
std::vector<std::string> findIncludeComments(StringRef Text,
                                             ArrayRef<Span> Names);

// The steps of parseFile(), each in a file of its own.

/// Sets the file's HeaderGuard, and marks the branches that are guards.
void findGuard(ParsedFile &File, Arena &Memory);

/// Whether \p Macro has a part such as `_H` or `_INCLUDED`.
bool isNamedLikeGuard(StringRef Macro);

/// Whether a comment above all code and includes says that a tool wrote \p
/// File.
bool hasGeneratedBanner(ParsedFile &File);

/// Whether \p File starts with a version number, or says that it is a library
/// in one header.
bool statesRelease(ParsedFile &File);

/// Sets the file's HasCode, Empty and Repeatable.
void describeContents(ParsedFile &File);

/// One entry for each name in each `NOLINT(...)`, `NOLINTNEXTLINE(...)` and
/// `NOLINTBEGIN(...)` of a file. Those without a list are other tools'
/// business.
ArrayRef<Nolint> parseNolints(DirectiveList &List, Arena &Memory);

} // namespace inclint

#endif // INCLINT_PARSE_PARSER_H
