// Names directives for the scanner.

#include "Basic/Text.h"
#include "Lex/ScanLoop.h"

namespace inclint {

static constexpr llvm::StringLiteral Names[] = {
    "include",  "include_next", "import", "define", "undef",
    "if",       "ifdef",        "ifndef", "elif",   "elifdef",
    "elifndef", "else",         "endif",  "pragma", ""};

StringRef nameOf(DirectiveKind K) { return Names[static_cast<size_t>(K)]; }

const char *readDirective(StringRef Text, const char *Hash, const char *P,
                          ScanResult &Result) {
  auto Kind = DirectiveKind::Include;
  if (std::memcmp(P, "include ", 8) == 0) {
    P += 7;
  } else {
    SmallString<16> Name;
    const char *Start = skipSpace(P, Text.end());
    const char *After = readIdentifier(Start, Name);
    Kind = static_cast<DirectiveKind>(
        std::find(Names, std::end(Names) - 1, Name.str()) - Names);
    // Without a name, what was skipped may be a comment that the scanner must
    // see.
    P = Name.empty() ? P : After;
  }
  Result.Directives.push_back({static_cast<uint32_t>(Hash - Text.begin()),
                               static_cast<uint32_t>(P - Text.begin()), Kind});
  if (!isInclude(Kind))
    return P;
  const char *Name = skipSpace(P, Text.end());
  const char *After =
      *Name == '<' || *Name == '"' ? skipHeaderName(Name, Text.end()) : Name;
  return After == Name ? P : After;
}

} // namespace inclint
