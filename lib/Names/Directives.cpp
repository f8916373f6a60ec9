#include "Names/Directives.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Names/FileNames.h"
#include "Names/NameCollector.h"
#include "Names/StandardNames.h"
#include "Names/Words.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint::names {
namespace {

unsigned optionTraitOf(StringRef Name, NameHash Hash) {
  // Headers also test what compilers define, and what only <windows.h> heeds.
  bool IsOption = isSystemOption(Hash) && !isSoftKeyword(Hash) &&
                  (startsWith(Name, "__")
                       ? !isPredefinedMacro(Hash) && !startsWith(Name, "__has_")
                       : startsWith(Name, "_") || isSpelledBySystem(Hash));
  return IsOption ? Declaration::Option : 0;
}

/// Makes the operands of each `##` from the token \p I on no names. Returns
/// whether there was one.
bool hidePastes(NameCollector &R, uint32_t I, uint32_t End) {
  bool Pastes = false;
  for (; I < End; ++I) {
    if (!R.is(I, Tok::HashHash) || R.is(I - 1, Tok::Comma))
      continue;
    Pastes = true;
    for (uint32_t Side : {I - 1, I + 1})
      if (isWord(R.kind(Side)))
        R.Tokens[Side].Kind = Tok::String;
  }
  return Pastes;
}

/// Keeps the parameters and body of a macro, and returns where. Hardware has
/// millions of masks, of which it is enough to know that they are numbers.
uint32_t saveBody(FileNames &Out, StringRef Body) {
  while (!Body.empty() && llvm::isSpace(Body.back()))
    Body = Body.drop_back();
  const char *Value = Body.end();
  while (Value != Body.begin() && isIdentifierChar(Value[-1]))
    --Value;
  if (startsWith(Body.drop_front(Value - Body.begin()), "0x") &&
      std::all_of(Body.begin(), Value, [](char C) { return llvm::isSpace(C); }))
    return NameCollector::ZeroBody;
  uint32_t Start = Out.Spellings.size();
  Out.Spellings.append(Body.data(), Body.size()).push_back('\0');
  return Start;
}

/// What \p Text starts with: a word, or what stands between delimiters.
std::string operandOf(StringRef Text) {
  Text = Text.ltrim(" \t");
  StringRef Ends = Text.consume_front("\"")  ? "\"\r\n"
                   : Text.consume_front("<") ? ">\r\n"
                                             : " \t\r\n";
  return Text.take_front(Text.find_first_of(Ends)).str();
}

void applyPragma(FileNames &Out, StringRef Name, StringRef Rest) {
  Rest.consume_back("*/");
  Out.AlwaysKeep |= Name == "always_keep";
  Out.IsPrivate |= Name == "private";
  if (Name == "private" && (Rest = Rest.ltrim(", ")).consume_front("include"))
    Out.PublicHeader = operandOf(Rest);
  else if (Name == "no_include")
    Out.NoIncludes.push_back(operandOf(Rest));
  else if (Name == "no_forward_declare")
    Out.NoForwards.push_back(operandOf(Rest));
  else if (Name == "friend")
    Out.Friends.push_back(operandOf(Rest));
}

} // namespace

bool matchBrackets(NameCollector &R, uint32_t I) {
  uint32_t End = R.Tokens.size();
  SmallVector<uint32_t, 64> Open;
  bool Matched = true;
  while (I < End) {
    // Picking out the brackets first takes no branch for each token.
    constexpr uint32_t Batch = 256;
    uint32_t Brackets[Batch], Count = 0;
    for (uint32_t Stop = std::min(I + Batch, End); I < Stop; ++I) {
      Brackets[Count] = I;
      Count += isOpener(R.kind(I)) || isCloser(R.kind(I));
    }
    for (uint32_t At : ArrayRef<uint32_t>(Brackets, Count)) {
      Lexeme &T = R.Tokens[At];
      if (isOpener(T.Kind)) {
        T.Value = End - 1;
        Open.push_back(At);
      } else if (Open.empty() || T.Kind != closerOf(R.kind(Open.back()))) {
        Matched = false;
        T.Kind = Tok::Other;
      } else {
        T.Value = Open.pop_back_val();
        R.Tokens[T.Value].Value = At;
      }
    }
  }
  return Matched && Open.empty();
}

/// Reads the parameters and body of a macro, and returns its traits.
static unsigned readMacroBody(NameCollector &R, Lexer &Lex) {
  bool TakesArguments = Lex.peek() == '(';
  uint32_t Mark = R.Tokens.size(), First = Mark + 2;
  R.Tokens.resize(First, {0, 0, 0, Tok::End});
  Lex.readDirective();
  uint32_t End = R.Tokens.size(), Body = First;
  unsigned Traits = TakesArguments ? Declaration::TakesArguments : 0;
  if (End > First + 1 || (End > First && (isWord(R.kind(First)) ||
                                          (R.is(First, Tok::Number) &&
                                           R.Tokens[First].Value != NoWord &&
                                           R.word(First).Text.back() > '9')))) {
    SmallVector<WordId, 8> Parameters;
    if (TakesArguments) {
      Parameters.push_back(R.Words.intern("__VA_ARGS__"));
      for (; Body < End && !R.is(Body++, Tok::RightParen);)
        if (isWord(R.kind(Body - 1)))
          Parameters.push_back(R.Tokens[Body - 1].Value);
      R.Tokens[Body - 1].Kind = Tok::End;
    }
    for (WordId W : Parameters)
      R.Words[W].IsParameter = true;
    R.Tokens.push_back({0, 0, 0, Tok::End});
    matchBrackets(R, Body);
    R.Tokens.resize(End + NameCollector::Margin, {0, 0, 0, Tok::End});
    for (uint32_t I = Body; I < End; ++I)
      R.Out.QualifiesArguments |=
          R.is(I, Tok::Scope) && R.is(I + 1, Tok::Identifier) &&
          R.word(I + 1).IsParameter && !R.is(I - 1, Tok::Greater) &&
          (!R.is(I - 1, Tok::Identifier) || R.spells(I - 1, "std"));
    if (hidePastes(R, Body, End))
      Traits |= Declaration::Pastes;
    readCode(R, Body, End, place::MacroBody, /*IsBlock=*/true);
    R.dropLocals(0);
    for (WordId W : Parameters)
      R.Words[W].IsParameter = false;
  }
  R.Tokens.resize(Mark);
  return Traits;
}

bool readDefine(NameCollector &R, Lexer &Lex) {
  StringRef Name = Lex.readName();
  Lexeme At = Lex.here(std::min<size_t>(Name.size(), Lex.here().Column - 1));
  NameHash Hash = hashPadded(Name.data(), Name.size());
  unsigned Traits = optionTraitOf(Name, Hash);
  R.startReferences();
  // Most macros are one number.
  StringRef Body = Lex.readLoneNumber();
  SmallString<256> Text;
  if (Body.empty()) {
    Lex.peekLine(Text);
    Body = Text;
    Traits |= readMacroBody(R, Lex);
  }
  R.Referring = false;
  R.declare(Hash, At, Kind::Macro, Traits).Body = saveBody(R.Out, Body);
  R.Out.DefinesWindowsMacro =
      R.Out.DefinesWindowsMacro ||
      (Name.size() > 1 && Name[0] != '_' && mayBeWindowsMacro(Name));
  // `#define private public`
  if (WordId W = R.Words.find(Hash); W != NoWord && Name[0] != '_')
    R.Out.RedefinesKeyword |=
        R.Words[W].Kind != Tok::Identifier && !R.Words[W].Soft;
  return !Name.empty();
}

void readUndef(NameCollector &R, Lexer &Lex) {
  StringRef Name = Lex.readName();
  if (!Name.empty()) {
    WordId W = R.Words.intern(Name);
    R.record(W, NoMention, Lex.here(), Mention::Tested | Mention::Direct);
    R.startReferences();
    R.Referring = false;
    R.declare(R.Words[W].Hash, Lex.here(), Kind::Presumed,
              Declaration::Incidental | optionTraitOf(Name, R.Words[W].Hash));
  }
  size_t Mark = R.Tokens.size();
  Lex.readDirective();
  R.Tokens.resize(Mark);
}

void applyRemarks(NameCollector &R, ArrayRef<Lexer::Remark> Remarks) {
  R.startReferences();
  R.Referring = false;
  MutableArrayRef<IncludeLine> Left = R.Out.Includes;
  int Keeping = 0, Exporting = 0;

  auto PassTo = [&](uint32_t Line) {
    for (; !Left.empty() && Left[0].LastLine < Line; Left = Left.drop_front()) {
      Left[0].Keep |= Keeping > 0;
      Left[0].Export |= Exporting > 0;
    }
  };
  for (auto [Text, Line] : Remarks) {
    bool IsOption = Text.consume_front("#undef");
    Text.consume_front("IWYU pragma:");
    StringRef Name = Text.ltrim().take_while(isIdentifierChar);
    StringRef Rest = Text.ltrim().drop_front(Name.size());
    if (IsOption) {
      R.declare(hashName(Name), {0, Line, 1, Tok::Other}, Kind::Macro);
      R.Out.IsConfigured = true;
      continue;
    }
    PassTo(Line);

    Keeping += (Name == "begin_keep") - (Name == "end_keep" && Keeping);
    Exporting +=
        (Name == "begin_exports") - (Name == "end_exports" && Exporting);
    if (!Left.empty() && Left[0].Line <= Line) {
      Left[0].Keep |= Name == "keep";
      Left[0].Export |= Name == "export";
      Left[0].Associated |= Name == "associated";
    }
    applyPragma(R.Out, Name, Rest);
  }
  PassTo(~uint32_t(0));
}

} // namespace inclint::names
