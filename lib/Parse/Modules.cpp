// `module` and `import` are ordinary names in C and older C++, and nothing here
// knows the standard. So a line counts only if it is well formed, and
// `module a;` only where a declaration can stand.

#include "Parse/Modules.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Lex/Scanner.h"
#include "Lex/Skip.h"
#include "Lex/Token.h"
#include "Parse/DirectiveList.h"
#include "Parse/Parser.h"

namespace inclint {
namespace {

using LineKind = ModuleDirective::Kind;

uint32_t branchBefore(const ParsedFile &File, uint32_t Directive) {
  auto After = llvm::partition_point(
      File.Branches, [&](const Branch &B) { return B.Open < Directive; });
  uint32_t In = After == File.Branches.begin()
                    ? NoBranch
                    : After - File.Branches.begin() - 1;
  while (In != NoBranch && File.Branches[In].Close < Directive)
    In = File.Branches[In].Outer;
  return In;
}

/// The offset of the first token that is not in a directive.
uint32_t firstCode(DirectiveList &List) {
  for (uint32_t I = 0; I <= List.size(); ++I)
    if (std::optional<uint32_t> Offset = List.codeBefore(I))
      return *Offset;
  return List.text().size();
}

/// Fills in what \p Line names. False if that is nothing.
bool readOperand(DirectiveList &List, const ModuleLine &Line, Arena &Memory,
                 ModuleDirective &Out) {
  constexpr size_t MostTokens = 256;
  StringRef Text = List.text();
  const char *Start = skipSpace(Text.begin() + Line.Body, Text.end()),
             *End = nullptr;
  SmallString<128> Operand;
  if (*Start == '<' || *Start == '"') {
    End = skipHeaderName(Start, Text.end());
    if (char Next = *skipSpace(End, Text.end()); Next != ';' && Next != '[')
      return false;
    appendUnspliced(Start + 1, End - 1, Operand);
    Out.What = LineKind::HeaderUnit;
    Out.Name = save(Memory, Operand);
    Out.Angled = *Start == '<';
  } else {
    SmallVector<Token, 16> Tokens;
    const char *LineEnd = readLogicalLine(Start, Text.end(), Operand);
    tokenize(Operand, MostTokens, Tokens);
    Out.Name = save(Memory, spellModuleName(Tokens));
    StringRef Rest(Start, LineEnd - Start);
    End = Rest.take_front(Rest.find_first_of(";[")).rtrim().end();
    Out.What = Line.IsImport ? LineKind::Import
               : Line.IsExported || Out.Name.contains(':')
                   ? LineKind::Interface
                   : LineKind::Implementation;
  }
  Out.Where = List.locate(Start - Text.begin(), End - Text.begin());
  return !Out.Name.empty() && (Line.IsImport || Out.Name[0] != ':');
}

} // namespace

std::string spellModuleName(ArrayRef<Token> Tokens) {
  std::string Name;
  bool AfterWord = false;
  for (const Token &T : Tokens) {
    bool IsWord = T.is(TokenKind::Identifier);
    if (AfterWord && (T.Text == ";" || T.Text == "["))
      return Name;
    if (IsWord ? AfterWord
               : !(AfterWord && T.Text == ".") &&
                     !(T.Text == ":" && (AfterWord || Name.empty())))
      break;
    Name += T.Text;
    AfterWord = IsWord;
  }
  return "";
}

std::string fullModuleName(StringRef Name, StringRef Declared) {
  return ((startsWith(Name, ":") ? Declared.split(':').first : "") + Name)
      .str();
}

std::vector<ModuleDirective> parseModules(ParsedFile &File, StringRef Path,
                                          Arena &Memory) {
  DirectiveList &List = File.Directives;
  const ScanResult &Scanned = List.scanned();
  std::vector<ModuleDirective> Found;
  if (Scanned.ModuleLines.empty() || endsWith(Path, ".c") ||
      endsWith(Path, ".m"))
    return Found;
  // A unit of a module starts with its declaration or with `module;`, though
  // perhaps under an `#if` whose other branch has code.
  bool MayDeclare = kindOfFile(Path) == FileKind::Source &&
                    Scanned.ModuleLines[0].Start == firstCode(List);
  StringRef Text = List.text();
  for (const ModuleLine &Line : Scanned.ModuleLines) {
    MayDeclare |= *skipSpace(Text.begin() + Line.Body, Text.end()) == ';';
    ModuleDirective D{};
    if ((!Line.IsImport && !Line.IsExported && !MayDeclare) ||
        !readOperand(List, Line, Memory, D))
      continue;
    D.NextDirective = llvm::partition_point(Scanned.Directives,
                                            [&](const Directive &Other) {
                                              return Other.Hash < Line.Start;
                                            }) -
                      Scanned.Directives.begin();
    D.InBranch = branchBefore(File, D.NextDirective);
    Found.push_back(D);
  }
  return Found;
}

} // namespace inclint
