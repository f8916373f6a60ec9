// Reads the code between directives as one stream of tokens, all branches
// together, and knows just enough of it to tell a forward declaration.

#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Outline.h"
#include "Basic/Text.h"
#include "Lex/Scanner.h"
#include "Lex/Skip.h"
#include "Lex/Token.h"
#include "Parse/DirectiveList.h"
#include "Parse/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {
namespace {

using DK = DirectiveKind;
using Tokens = ArrayRef<StringRef>;

/// Calls \p Visit for each token of \p Part of \p Text while it returns true.
void forEachToken(StringRef Text, StringRef Part,
                  function_ref<bool(StringRef)> Visit) {
  for (const char *P = Part.begin();
       (P = skipSpaceAndLines(P, Text.end())) < Part.end();) {
    StringRef Next = readToken(StringRef(P, Part.end() - P)).Text;
    if (!Visit(Next))
      return;
    P = Next.end();
  }
}

bool isTag(StringRef Word) {
  return isOneOf(Word, "class struct union enum protocol");
}

/// \p Rest less the group that opens it, if one does.
Tokens dropGroup(Tokens Rest, StringRef Open, StringRef Close) {
  int Depth = 0;
  while (!Rest.empty() && (Depth > 0 || Rest[0] == Open)) {
    Depth += (Rest[0] == Open) - (Rest[0] == Close);
    Depth -= Close == ">" && Rest[0] == ">>" ? 2 : 0;
    Rest = Rest.drop_front();
  }
  return Rest;
}

/// \p Rest less what may precede any declaration: macros such as
/// `QT_BEGIN_NAMESPACE`, and the head of a template.
Tokens dropPrefixes(Tokens Rest) {
  while (!Rest.empty()) {
    StringRef Word = Rest[0];
    if (Word == "template")
      Rest = dropGroup(Rest.drop_front(), "<", ">");
    else if (Word == "@" || Word == "_Pragma" ||
             (Word.size() > 3 && Word.contains('_') && Word.upper() == Word))
      Rest = dropGroup(Rest.drop_front(), "(", ")");
    else
      break;
  }
  return Rest;
}

class OutlineMaker {
public:
  OutlineMaker(StringRef Text, bool WithWords)
      : Text(Text), WithWords(WithWords) {
    parseFile(Text, /*IsHeader=*/false, Memory, File);
  }

  Outline run();

private:
  void readCode(StringRef Token);
  bool isForwardDeclaration();
  void readDirective(uint32_t I, StringRef Body);
  void place(const IncludeDirective &Written, StringRef Body);
  bool isDone() const {
    return !WithWords && Result.HasCode &&
           Result.Includes.size() == File.Includes.size();
  }

  StringRef Text;
  bool WithWords;
  Arena Memory;
  ParsedFile File;
  Outline Result;
  /// What the next include will have above it.
  Outline::Place Next;
  /// The tokens since the last semicolon or brace.
  SmallVector<StringRef, 32> Statement;
  /// For each open brace, whether it is more than that of `extern "C"`.
  SmallVector<bool, 8> Braces;
  llvm::StringSet<> Declared;
};

/// Whether Statement only names a type, or gives such a type another name.
bool OutlineMaker::isForwardDeclaration() {
  Tokens Rest = dropPrefixes(Statement);
  if (Rest.size() < 2)
    return Rest.empty();
  if (Rest[0] == "using" || Rest[0] == "typedef")
    return Rest[1] == "namespace" || isTag(Rest[1]) ||
           llvm::any_of(Rest, [&](StringRef T) { return Declared.count(T); });
  Declared.insert(Rest.back());
  return isTag(Rest[0]) &&
         llvm::none_of(
             Rest,
             [](StringRef T) { return T == "*" || T == "=" || T == "["; }) &&
         Rest.back() != ")";
}

void OutlineMaker::readCode(StringRef Token) {
  ++Next.TokensAbove;
  if (WithWords && isIdentifierChar(Token[0]))
    Result.Words.push_back(FileFacts::hashMacro(Token));
  if (char First = Token[0]; First == '{') {
    bool IsLinkage = !Statement.empty() && Statement.back()[0] == '"';
    Result.HasCode |= !IsLinkage && !llvm::is_contained(Statement, "namespace");
    Braces.push_back(!IsLinkage);
  } else if (First == '}') {
    Braces.pop_back_n(!Braces.empty());
  } else if (First == ';') {
    Result.HasCode = Result.HasCode || !isForwardDeclaration();
  } else {
    return Statement.push_back(Token);
  }
  Statement.clear();
}

void OutlineMaker::readDirective(uint32_t I, StringRef Body) {
  DK Kind = File.Directives[I].Kind;
  if (Kind == DK::Define || Kind == DK::Undef) {
    StringRef Macro = File.Directives.macroOf(I);
    Next.LibrarySettingsAbove += Kind == DK::Undef || startsWith(Macro, "_");
    Result.AsksForPart |= startsWith(Macro, "__need");
  }
  if (!WithWords || isInclude(Kind))
    return;
  bool IsTest = opensGroup(Kind) || continuesGroup(Kind);
  forEachToken(Text, Body, [&](StringRef Token) {
    if (!isIdentifierChar(Token[0]) || llvm::isDigit(Token[0]))
      return true;
    Result.Words.push_back(FileFacts::hashMacro(Token));
    Result.HasImplementation |= IsTest && Token.contains("IMPL");
    if (IsTest && Token != "defined" && Token[0] != '_')
      Result.Tested.push_back(Result.Words.back());
    return true;
  });
}

void OutlineMaker::place(const IncludeDirective &Written, StringRef Body) {
  Outline::Place &P = Result.Includes.emplace_back(Next);
  P.Line = Written.Where.Line;
  P.IsTrailing = Result.HasCode;
  // A word or a call with no semicolon is likely a macro that needs none.
  P.IsNested = llvm::is_contained(Braces, true) ||
               (!Statement.empty() && Statement.back() != ")" &&
                !isIdentifierChar(Statement.back()[0]));
  P.IsKept = Body.contains("NOLINT(build/include)") ||
             Body.contains("readability-duplicate-include");
}

Outline OutlineMaker::run() {
  DirectiveList &List = File.Directives;
  SmallString<256> Line;
  const char *P = Text.begin();
  for (uint32_t I = 0; !isDone(); ++I) {
    const char *End =
        I < List.size() ? Text.begin() + List[I].Hash : Text.end();
    forEachToken(Text, StringRef(P, std::max(P, End) - P), [&](StringRef T) {
      readCode(T);
      return !isDone();
    });
    if (I == List.size())
      break;
    const char *Start = Text.begin() + List[I].Body;
    P = readLogicalLine(Start, Text.end(), Line);
    StringRef Body(Start, P - Start);
    readDirective(I, Body);
    if (isInclude(List[I].Kind))
      place(File.Includes[Result.Includes.size()], Body);
  }
  // In the order of the text, in which lines are quickest to count.
  std::vector<std::pair<uint32_t, size_t>> Closes;
  for (size_t Index = 0; Index < Result.Includes.size(); ++Index)
    if (uint32_t In = File.Includes[Index].InBranch;
        In != NoBranch && File.Branches[In].Close != NoDirective)
      Closes.emplace_back(File.Branches[In].Close, Index);
  llvm::sort(Closes);
  for (auto [Close, Index] : Closes)
    Result.Includes[Index].BranchEnd = List.locateName(Close).Line;
  sortUnique(Result.Words);
  sortUnique(Result.Tested);
  return std::move(Result);
}

} // namespace

Outline outlineText(StringRef Text, bool WithWords) {
  return OutlineMaker(Text, WithWords).run();
}

} // namespace inclint
