#include "Parse/Parser.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Basic/Text.h"
#include "Lex/Scanner.h"
#include "Lex/Skip.h"
#include "Parse/DirectiveList.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

using DK = DirectiveKind;
using Form = IncludeDirective::Form;

class Parser {
public:
  Parser(Arena &Memory, ParsedFile &File)
      : Memory(Memory), File(File), List(File.Directives) {}

  void run();

  /// The branch of each `#pragma once`.
  SmallVector<uint32_t, 2> OnceBranches;

private:
  void parseInclude(uint32_t I);
  void parsePragma(uint32_t I);
  void openBranch(uint32_t I, uint32_t Outer, uint32_t Previous);
  void continueGroup(uint32_t I);
  void closeGroup(uint32_t I);
  void reportOpenGroups();
  void report(uint32_t I, const Twine &What);

  Arena &Memory;
  ParsedFile &File;
  DirectiveList &List;
  uint32_t Current = NoBranch;
  unsigned Depth = 0;
};

void Parser::report(uint32_t I, const Twine &What) {
  File.Defects.push_back(
      {List.locateName(I),
       save(Memory, ("'#" + nameOf(List[I].Kind) + "' " + What).str())});
}

void Parser::parseInclude(uint32_t I) {
  StringRef Text = List.text();
  uint32_t Offset = List.operandOffset(I);
  const char *Start = Text.begin() + Offset;
  auto Add = [&](Form Written, StringRef Name, const char *End) {
    File.Includes.push_back(
        {Name, List.locate(Offset, End - Text.begin()), I, Current, Written});
  };
  SmallString<128> Name;
  if (*Start == '<' || *Start == '"') {
    const char *End = skipHeaderName(Start, Text.end());
    if (End == Start)
      return Add(Form::Malformed,
                 *Start == '<' ? "header name has no closing '>'"
                               : "header name has no closing '\"'",
                 Text.end());
    appendUnspliced(Start + 1, End - 1, Name);
    if (Name.str().trim().empty())
      return Add(Form::Malformed, "header name is empty", End);
    return Add(*Start == '<' ? Form::Angled : Form::Quoted, save(Memory, Name),
               End);
  }
  StringRef Body = List.bodyOf(I);
  // Bytes above ASCII here are a word processor's quotes, not a macro; nor does
  // a macro go on with `.h`.
  StringRef Macro = Body.take_while(isIdentifierChar);
  StringRef Rest = Body.drop_front(Macro.size()).ltrim();
  bool IsComputed = !Macro.empty() && !llvm::isDigit(Macro[0]) &&
                    llvm::isASCII(Macro[0]) &&
                    (Rest.empty() || !StringRef("./").contains(Rest[0]));
  if (IsComputed)
    return Add(Form::Computed, save(Memory, Body), Start + Body.size());
  if (Body.empty())
    Offset = List[I].Hash;
  Add(Form::Malformed, "expected \"name\" or <name> to include",
      Body.empty() ? Text.begin() + List[I].Body : Start + Body.size());
}

void Parser::parsePragma(uint32_t I) {
  if (List.macroOf(I) != "once")
    return;
  File.Facts.PragmaOnce = true;
  OnceBranches.push_back(Current);
}

void Parser::openBranch(uint32_t I, uint32_t Outer, uint32_t Previous) {
  Current = File.Branches.size();
  File.Branches.push_back({I, NoDirective, Outer, Previous});
}

void Parser::continueGroup(uint32_t I) {
  if (Current == NoBranch)
    return report(I, "without '#if'");
  Branch &Last = File.Branches[Current];
  if (List.is(Last.Open, DK::Else))
    report(I, "after '#else'");
  Last.Close = I;
  openBranch(I, Last.Outer, Current);
}

void Parser::closeGroup(uint32_t I) {
  if (Current == NoBranch)
    return report(I, "without '#if'");
  File.Branches[Current].Close = I;
  Current = File.Branches[Current].Outer;
  --Depth;
}

void Parser::reportOpenGroups() {
  // An open comment has swallowed the `#endif`s: that is one fault.
  if (std::optional<uint32_t> Open = List.scanned().OpenComment) {
    File.Defects.push_back(
        {List.locate(*Open, *Open + 2),
         "comment is never closed, and hides the rest of the file"});
    return;
  }
  for (; Current != NoBranch && !File.TooDeep;
       Current = File.Branches[Current].Outer) {
    while (File.Branches[Current].Previous != NoBranch)
      Current = File.Branches[Current].Previous;
    report(File.Branches[Current].Open, "without '#endif'");
  }
}

void Parser::run() {
  for (uint32_t I = 0, Size = List.size(); I < Size; ++I) {
    DK Kind = List[I].Kind;
    if (Kind == DK::Define)
      continue;
    if (isInclude(Kind)) {
      parseInclude(I);
    } else if (opensGroup(Kind)) {
      if (++Depth > limits::ConditionDepth && !File.TooDeep)
        File.TooDeep = List.locateName(I);
      openBranch(I, Current, NoBranch);
    } else if (continuesGroup(Kind)) {
      continueGroup(I);
    } else if (Kind == DK::Endif) {
      closeGroup(I);
    } else if (Kind == DK::Pragma) {
      parsePragma(I);
    }
  }
  reportOpenGroups();
}

void hashChangedMacros(ParsedFile &File, Arena &Memory) {
  DirectiveList &List = File.Directives;
  bool WithDefines =
      !File.Includes.empty() || !List.scanned().ModuleLines.empty();
  SmallVector<uint32_t, 256> Hashes;
  size_t Undefined = 0;
  auto AddUndefined = [&](StringRef Macro) {
    Hashes.push_back(FileFacts::hashMacro(Macro));
    std::swap(Hashes[Undefined++], Hashes.back());
  };
  for (uint32_t I = 0, Size = List.size(); I < Size; ++I) {
    DK Kind = List[I].Kind;
    if (WithDefines && Kind == DK::Define)
      Hashes.push_back(FileFacts::hashMacro(List.macroOf(I)));
    else if (Kind == DK::Undef)
      AddUndefined(List.macroOf(I));
    else if (Kind == DK::Pragma && List.macroOf(I) == "pop_macro")
      AddUndefined(List.bodyOf(I).split('"').second.split('"').first);
  }
  File.Facts.ChangedMacros = saveAll(Memory, Hashes);
  File.Facts.UndefinedMacros = File.Facts.ChangedMacros.take_front(Undefined);
}

} // namespace

bool ParsedFile::isConditional(uint32_t Branch) const {
  while (Branch != NoBranch && Branches[Branch].IsGuard)
    Branch = Branches[Branch].Outer;
  return Branch != NoBranch;
}

void parseFile(StringRef Text, bool IsHeader, Arena &Memory, ParsedFile &File) {
  File.Directives.reset(Text);
  File.Branches.clear();
  File.Includes.clear();
  File.Defects.clear();
  File.Facts = {};
  File.TooDeep.reset();
  Parser Reader(Memory, File);
  Reader.run();
  findGuard(File, Memory);
  // A guard other than the file's own may be shut from the start.
  File.Facts.OnceIsConditional =
      File.Facts.PragmaOnce &&
      llvm::all_of(Reader.OnceBranches, [&](uint32_t B) {
        return B != NoBranch && (B != 0 || File.isConditional(B));
      });
  File.Facts.HasGeneratedBanner = hasGeneratedBanner(File);
  File.Facts.StatesRelease = IsHeader && statesRelease(File);
  if (IsHeader &&
      (!File.Facts.isGuarded() || File.Includes.size() > DefaultFanOut))
    describeContents(File);
  hashChangedMacros(File, Memory);
  File.Facts.Nolints = parseNolints(File.Directives, Memory);
}

} // namespace inclint
