// Names directives and the lines of modules for the scanner.

#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Lex/ScanLoop.h"
#include "Lex/Scanner.h"
#include "Lex/Skip.h"

namespace inclint {

static constexpr llvm::StringLiteral Names[] = {
    "include",  "include_next", "import", "define", "undef",
    "if",       "ifdef",        "ifndef", "elif",   "elifdef",
    "elifndef", "else",         "endif",  "pragma", ""};

StringRef nameOf(DirectiveKind K) { return Names[static_cast<size_t>(K)]; }

/// Whether the directive \p Name, whose body is at \p P, is for people to read.
static bool holdsProse(StringRef Name, const char *P, const char *End) {
  if (Name != "pragma")
    return Name == "error" || Name == "warning";
  SmallString<16> Word;
  readIdentifier(skipSpace(P, End), Word);
  return Word == "mark";
}

/// Past the header name that follows \p P; \p P itself if none does.
static const char *skipOperand(const char *P, const char *End) {
  const char *Name = skipSpace(P, End);
  const char *After =
      *Name == '<' || *Name == '"' ? skipHeaderName(Name, End) : Name;
  return After == Name ? P : After;
}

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
    if (holdsProse(Name, P, Text.end()))
      P = skipProse(P, Text.end());
  }
  Result.Directives.push_back({static_cast<uint32_t>(Hash - Text.begin()),
                               static_cast<uint32_t>(P - Text.begin()), Kind});
  return isInclude(Kind) ? skipOperand(P, Text.end()) : P;
}

const char *readModuleLine(StringRef Text, const char *Start,
                           ScanResult &Result) {
  SmallString<16> Word;
  const char *P = readIdentifier(Start, Word);
  bool IsExported = Word == "export";
  if (IsExported)
    P = readIdentifier(skipSpace(P, Text.end()), Word);
  bool IsImport = Word == "import";
  if (!IsImport && Word != "module")
    return nullptr;
  // Neither word is reserved: the next token on the line decides.
  const char *Next = skipSpace(P, Text.end());
  if (!isIdentifierChar(*Next) &&
      !(*Next == ':' && *skipSplices(Next + 1) != ':') &&
      !(IsImport ? *Next == '<' || *Next == '"' : *Next == ';'))
    return nullptr;
  Result.ModuleLines.push_back({static_cast<uint32_t>(Start - Text.begin()),
                                static_cast<uint32_t>(P - Text.begin()),
                                IsImport, IsExported});
  return skipOperand(P, Text.end());
}

} // namespace inclint
