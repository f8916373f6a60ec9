// Lays the code of all branches end to end. Where each branch of a group opens
// or closes a bracket, as with two heads for one function, only the first such
// branch stays among the tokens; the others give their mentions and go.

#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Names/Directives.h"
#include "Names/FileNames.h"
#include "Names/NameCollector.h"
#include "Names/StandardNames.h"
#include "Names/Words.h"

namespace inclint::names {
namespace {

constexpr unsigned TestTraits =
    Mention::Tested | Mention::Direct | Mention::Certain;

class Tokenizer {
public:
  Tokenizer(NameCollector &R, StringRef Text) : R(R), Lex(R, Text) {}
  void run();

private:
  /// The brackets that are open, and those of them that start a scope.
  struct Nesting {
    int All = 0, Linkage = 0;
  };
  struct Group {
    /// Where the current branch began.
    uint32_t Line, FirstToken, FirstInclude;
    Nesting Before;
    bool IsDead = false, HadUnbalanced = false;
    /// The macro of an `#ifndef`, while its branch lasts.
    NameHash Absent = 0;
    bool DefinesAbsent = false;
    /// This branch is for a system that the table lacks; the later ones are.
    bool ForOtherSystem = false, ElseForOtherSystem = false;
  };

  void noteCode(uint32_t I);
  void readDirective();
  void readTest(StringRef Directive, Group &G);
  void openBranch(Group &G);
  void closeBranch(Group &G, bool EndsGroup);
  void readInclude();
  void readPragma();
  void readMacro();
  void settleGuard();
  void settleKeywords();

  NameCollector &R;
  Lexer Lex;
  std::vector<Group> Groups;
  Nesting Depth;
  /// The mentions tested since the last include.
  std::vector<MentionId> Tests;
  /// The tokens that are keywords of C++ alone.
  std::vector<uint32_t> CxxKeywords;
  uint32_t DirectiveLine = 0;
  int Packs = 0;
  bool AfterMacro = false;
  /// The last outermost group, if it could be a guard, and the end of its code.
  std::optional<Group> Guard;
  uint32_t GuardEnd = 0;
};

void Tokenizer::noteCode(uint32_t I) {
  ArrayRef<Lexeme> Tokens = R.Tokens;
  auto [All, Linkage] = Depth;
  for (; I < Tokens.size(); ++I) {
    Tok K = Tokens[I].Kind;
    All += isOpener(K) - isCloser(K);
    Linkage = std::min(Linkage, All);
    if (LLVM_UNLIKELY(K >= Tok::Class && K <= Tok::LastWord))
      CxxKeywords.push_back(I);
    if (LLVM_UNLIKELY(K == Tok::Extern) && I + 2 < Tokens.size() &&
        R.is(I + 1, Tok::String) && R.is(I + 2, Tok::LeftBrace) &&
        All == Linkage)
      ++Linkage, ++All, I += 2;
  }
  Depth = {All, Linkage};
}

void Tokenizer::openBranch(Group &G) {
  G.Line = DirectiveLine;
  G.FirstToken = R.Tokens.size();
  G.FirstInclude = R.Out.Includes.size();
  G.Before = Depth;
  G.IsDead = false;
  G.Absent = 0;
  G.ForOtherSystem = G.ElseForOtherSystem;
}

void Tokenizer::closeBranch(Group &G, bool EndsGroup) {
  for (IncludeLine &I : llvm::drop_begin(R.Out.Includes, G.FirstInclude)) {
    I.ForOtherSystem |= G.ForOtherSystem;
    if (!I.isConditional()) {
      I.BranchBegin = G.Line;
      I.BranchEnd = DirectiveLine;
    }
  }
  if (EndsGroup && Groups.size() == 1 && G.Absent && G.DefinesAbsent &&
      G.FirstToken == NameCollector::Margin &&
      (!Guard || GuardEnd == NameCollector::Margin)) {
    Guard = G;
    GuardEnd = R.Tokens.size();
  }
  bool IsUnbalanced = Depth.All != G.Before.All;
  if (!G.IsDead && !(IsUnbalanced && std::exchange(G.HadUnbalanced, true)))
    return;
  uint32_t End = R.Tokens.size();
  R.Tokens.resize(End + NameCollector::Margin, {0, 0, 0, Tok::End});
  for (uint32_t I = G.FirstToken; I < End; ++I)
    if (R.is(I, Tok::Identifier))
      R.mention(I, G.IsDead ? place::Doubtful & ~Mention::Direct : place::Code);
  R.Out.Generates |= !G.IsDead && G.Before.All == G.Before.Linkage;
  R.Tokens.resize(G.FirstToken);
  while (!CxxKeywords.empty() && CxxKeywords.back() >= G.FirstToken)
    CxxKeywords.pop_back();
  Depth = G.Before;
}

void Tokenizer::readTest(StringRef Directive, Group &G) {
  uint32_t First = R.Tokens.size();
  Lex.readDirective();
  uint32_t End = R.Tokens.size();
  R.Tokens.push_back({0, 0, 0, Tok::End});
  SmallVector<MentionId, 4> Named;
  for (uint32_t I = First; I < End; ++I) {
    if (!isWord(R.kind(I)) || R.spells(I, "defined"))
      continue;
    // `HAS_ATTRIBUTE(noreturn)`
    if (I > First + 1 && R.is(I - 1, Tok::LeftParen) && isWord(R.kind(I - 2)) &&
        R.word(I - 2).Text.contains_insensitive("attribute") &&
        !looksLikeMacro(R.word(I).Text))
      continue;
    Named.push_back(R.record(
        R.Tokens[I].Value, NoMention, R.Tokens[I],
        TestTraits | (R.is(I + 1, Tok::LeftParen) ? Mention::Called : 0)));
    if (mayNameOtherSystem(R.word(I).Text)) {
      // Of the other punctuators, only `!` can follow one, or come first.
      uint32_t At = I - (I > First + 1 && R.is(I - 1, Tok::LeftParen) &&
                         R.spells(I - 2, "defined"));
      At -= At > First && R.spells(At - 1, "defined");
      bool IsNegated =
          endsWith(Directive, "ndef") ||
          (At > First && R.is(At - 1, Tok::Other) &&
           (At == First + 1 || R.is(At - 2, Tok::Other) ||
            R.is(At - 2, Tok::Amp) || R.is(At - 2, Tok::LeftParen)));
      (IsNegated ? G.ElseForOtherSystem : G.ForOtherSystem) = true;
    }
    // What `__has_include` and its like are asked about is no macro.
    if (startsWith(R.word(I).Text, "__has_") && R.is(I + 1, Tok::LeftParen))
      while (I < End && !R.is(I, Tok::RightParen))
        ++I;
  }
  llvm::append_range(Tests, Named);
  G.IsDead = End == First + 1 && R.is(First, Tok::Number) &&
             R.Tokens[First].Value != NoWord && R.word(First).Text == "0";
  if (Named.size() == 1 &&
      (Directive == "ifndef" ||
       (R.is(First, Tok::Other) && R.spells(First + 1, "defined"))))
    G.Absent = R.Out.Mentions[Named[0]].Name;
  R.Tokens.resize(First);
}

void Tokenizer::readInclude() {
  IncludeLine I;
  I.Line = DirectiveLine;
  if (StringRef Name = Lex.readHeaderName(); !Name.empty()) {
    I.Spelling = Name.drop_front().drop_back().str();
    I.Angled = Name[0] == '<';
  }
  Group Ignored{};
  readTest("include", Ignored);
  I.LastLine = Lex.line();
  I.CodeBefore = R.Tokens.size() - NameCollector::Margin;
  I.IsPacked = Packs > 0;
  I.InBraces = Depth.All > 0 || I.IsPacked;
  I.InScope = Depth.All > Depth.Linkage;
  I.AfterMacro = std::exchange(AfterMacro, false);
  R.Out.Generates |= I.InScope;
  for (MentionId M : Tests) {
    R.Out.Mentions[M].Traits |= Mention::Early;
    I.AfterTest |= R.Out.Mentions[M].is(Mention::Certain);
  }
  R.Out.Includes.push_back(std::move(I));
  Tests.clear();
}

void Tokenizer::readPragma() {
  uint32_t First = R.Tokens.size();
  Lex.readDirective();
  uint32_t End = R.Tokens.size();
  R.Tokens.resize(End + NameCollector::Margin, {0, 0, 0, Tok::End});
  auto Has = [&](std::initializer_list<StringRef> Words) {
    for (uint32_t I = First; I < std::min(End, First + 3); ++I)
      if (isWord(R.kind(I)) && llvm::is_contained(Words, R.word(I).Text))
        return true;
    return false;
  };
  if (Has({"pack"})) {
    Packs = Has({"pop"}) || R.is(First + 2, Tok::RightParen)
                ? std::max(Packs - 1, 0)
                : Packs + (Has({"push"}) || !Packs);
  }
  if (Has({"once"})) {
    if (First == NameCollector::Margin && R.Out.Includes.empty())
      R.Out.PreambleEnd = Lex.line();
  } else {
    R.Out.MaySetState = AfterMacro = true;
    for (uint32_t I = First + 1; I < End; ++I)
      if (R.is(I, Tok::Identifier))
        R.record(R.Tokens[I].Value, NoMention, R.Tokens[I],
                 Mention::Direct | Mention::Tested |
                     (R.is(I + 1, Tok::LeftParen) ? Mention::Called : 0));
  }
  R.Tokens.resize(First);
}

void Tokenizer::readMacro() {
  if (!readDefine(R, Lex))
    return;
  Declaration &D = R.Out.Declarations.back();
  if (Groups.empty() || Groups.back().Absent != D.Name) {
    AfterMacro = true;
    return;
  }
  D.Traits |= Declaration::Incidental;
  Groups.back().DefinesAbsent = true;
  bool MayBeGuard = Groups.size() == 1 &&
                    R.Tokens.size() == NameCollector::Margin &&
                    R.Out.Declarations.size() == 1;
  if (MayBeGuard && R.Out.Includes.empty())
    R.Out.PreambleEnd = Lex.line();
  AfterMacro |= !MayBeGuard;
}

void Tokenizer::readDirective() {
  DirectiveLine = Lex.line();
  StringRef Name = Lex.readName();
  if (Name == "define")
    return readMacro();
  if (Name == "include" || Name == "include_next" || Name == "import")
    return readInclude();
  if (Name == "pragma")
    return readPragma();
  if (Name == "undef") {
    AfterMacro = true;
    return readUndef(R, Lex);
  }
  if (Name == "if" || Name == "ifdef" || Name == "ifndef") {
    openBranch(Groups.emplace_back());
    return readTest(Name, Groups.back());
  }
  bool Ends = Name == "endif";
  if (Ends || Name == "else" || startsWith(Name, "elif")) {
    R.Out.Followed &= !Groups.empty();
    if (!Groups.empty()) {
      // Closing a branch looks at all of its includes.
      if (Groups.size() <= limits::ConditionDepth)
        closeBranch(Groups.back(), Ends);
      if (Ends)
        Groups.pop_back();
      else
        openBranch(Groups.back());
      if (startsWith(Name, "elif"))
        return readTest(Name, Groups.back());
    }
  }
  size_t Mark = R.Tokens.size();
  Lex.readDirective();
  R.Tokens.resize(Mark);
}

/// A guard is no condition.
void Tokenizer::settleGuard() {
  bool IsGuarded = Guard && GuardEnd == R.Tokens.size();
  R.ConditionalDepth = 1 + IsGuarded;
  if (!IsGuarded)
    return;
  for (IncludeLine &I : R.Out.Includes)
    if (I.BranchBegin == Guard->Line) {
      I.BranchBegin = 0;
      I.BranchEnd = ~uint32_t(0);
    }
}

/// A header may be C, where `class` and `new` are names like any other.
void Tokenizer::settleKeywords() {
  for (uint32_t I : CxxKeywords) {
    Tok K = R.kind(I), Before = R.kind(I - 1), Next = R.kind(I + 1);
    bool Ends = Next == Tok::Semicolon || Next == Tok::RightParen;
    bool IsName = K == Tok::Operator ? Ends
                  : K == Tok::Delete || K == Tok::New || K == Tok::Await
                      ? Next == Tok::RightParen || Next == Tok::Comma ||
                            Next == Tok::Arrow || Next == Tok::Assign ||
                            (Before == Tok::BasicType && Next == Tok::LeftParen)
                      : Ends || Next == Tok::Arrow || Next == Tok::Dot ||
                            Next == Tok::Star || Before == Tok::Struct ||
                            (K != Tok::Class && K != Tok::Typename &&
                             (Next == Tok::Comma || Next == Tok::Assign));
    if (IsName) {
      R.Tokens[I].Kind = Tok::Identifier;
      R.word(I).InCode = true;
    } else if (K <= Tok::Using) {
      R.Out.IsCxx = true;
    }
  }
}

void Tokenizer::run() {
  for (bool More = true; More && !R.isFull();) {
    uint32_t First = R.Tokens.size();
    Lex.Depth = std::min<size_t>(Groups.size(), 2);
    More = Lex.readCode();
    noteCode(First);
    if (More)
      readDirective();
  }
  R.Out.Followed &= Groups.empty();
  R.Out.HasCode = R.Tokens.size() > NameCollector::Margin;
  settleGuard();
  R.Tokens.push_back({0, 0, 0, Tok::End});
  R.Out.Followed &= matchBrackets(R, NameCollector::Margin);
  R.Tokens.resize(R.Tokens.size() + NameCollector::Margin - 1, R.Tokens.back());
  settleKeywords();
  applyRemarks(R, Lex.Remarks);
}

} // namespace

void tokenizeFile(NameCollector &R, StringRef Text) {
  Tokenizer(R, Text).run();
}

} // namespace inclint::names
