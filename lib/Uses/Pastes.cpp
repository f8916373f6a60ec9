// Expanding every call would take as long as a compiler does. So each macro is
// first given the set of its arguments that can come to a `##`; only the calls
// of macros that have some are expanded, with their other arguments left out.

#include "Uses/Pastes.h"
#include "Basic/LLVM.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "Lex/Bytes.h"
#include "Lex/Skip.h"
#include "Lex/Token.h"
#include "Names/FileNames.h"
#include "Preprocess/Program.h"
#include "System/Parallel.h"
#include "Uses/DeclarationIndex.h"
#include "Uses/Expander.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/WorkLimits.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include <bitset>

namespace inclint::uses {
namespace {

/// A bit for each argument. The highest stands for all later ones too.
using ArgumentSet = uint32_t;
constexpr ArgumentSet AllArguments = ~ArgumentSet(0);

ArgumentSet argumentAt(uint32_t Place) { return 1U << std::min(Place, 31U); }

/// For each macro that pastes, the arguments that any of its definitions does.
class PastingMacros {
public:
  PastingMacros(const HeaderGraph &Headers, Expander &&Macros);
  ArgumentSet pastedBy(NameHash Macro) const {
    return Sieve[Macro % Sieve.size()] ? Sets.lookup(Macro >> 1) : 0;
  }

private:
  ArgumentSet findPasted(const TokenList &Macro) const;

  llvm::DenseMap<NameHash, ArgumentSet> Sets;
  /// Set at the low bits of each of their names.
  std::bitset<1 << 18> Sieve;
};

ArgumentSet PastingMacros::findPasted(const TokenList &Macro) const {
  struct Call {
    ArgumentSet Pasted;
    uint32_t Place;
  };
  SmallVector<Call, 8> Open;
  ArrayRef<Token> Body = Macro.Tokens;
  ArgumentSet Found = 0, Callee = 0;
  for (size_t I = 0; I < Body.size(); ++I) {
    auto Is = [&](size_t At, TokenKind K) {
      return At < Body.size() && Body[At].is(K);
    };
    bool IsOperand =
        Is(I + 1, TokenKind::HashHash) ||
        (Is(I - 1, TokenKind::HashHash) && !Is(I - 2, TokenKind::Comma));
    bool IsInArgument = llvm::any_of(
        Open, [](const Call &C) { return C.Pasted & argumentAt(C.Place); });
    if (Is(I, TokenKind::LeftParen))
      Open.push_back({Callee, 0});
    else if (Is(I, TokenKind::RightParen) && !Open.empty())
      Callee = Open.pop_back_val().Pasted ? AllArguments : 0;
    else if (Is(I, TokenKind::Comma) && !Open.empty())
      ++Open.back().Place;
    // What a paste makes may be a macro that is called in its turn.
    if (!Is(I, TokenKind::RightParen))
      Callee = IsOperand                      ? AllArguments
               : Is(I, TokenKind::Identifier) ? pastedBy(hashName(Body[I].Text))
                                              : 0;
    if (IsOperand ? !Macro.IsFunction
                  : Callee && Is(I, TokenKind::Identifier) &&
                        !Is(I + 1, TokenKind::LeftParen))
      return AllArguments;
    if (!Is(I, TokenKind::Parameter))
      continue;
    bool IsRest = Macro.IsVariadic && Body[I].Symbol + 1 == Macro.Parameters;
    if (IsOperand || IsInArgument ||
        (IsRest && !Open.empty() && Open.back().Pasted))
      Found |=
          IsRest ? -argumentAt(Body[I].Symbol) : argumentAt(Body[I].Symbol);
  }
  // It may paste only words of its own.
  auto IsPaste = [](const Token &T) {
    return T.is(TokenKind::HashHash) && (&T)[-1].is(TokenKind::Identifier);
  };
  return Found || Body.empty() || llvm::none_of(Body.drop_front(), IsPaste)
             ? Found
             : argumentAt(~0U);
}

PastingMacros::PastingMacros(const HeaderGraph &Headers, Expander &&Macros) {
  struct Definition {
    const FileNames *In;
    const Declaration *Of;
  };
  std::vector<Definition> Work;
  std::vector<std::pair<NameHash, Definition>> Callers;
  for (NodeId N : Headers.loaded())
    if (const FileNames *Names = Headers[N].Names)
      for (const Declaration &D : Names->Declarations) {
        if (D.is(Declaration::Pastes))
          Work.push_back({Names, &D});
        if (D.What == Declaration::Kind::Macro)
          for (const Reference &R : Names->referencesOf(D))
            Callers.push_back({R.Name, {Names, &D}});
      }
  if (!Work.empty())
    llvm::sort(Callers, llvm::less_first());
  while (!Work.empty()) {
    Definition Next = Work.back();
    Work.pop_back();
    NameHash Name = Next.Of->Name;
    ArgumentSet More =
        findPasted(Macros.tokensOf(*Next.In, *Next.Of)) & ~pastedBy(Name);
    if (!More)
      continue;
    Sets[Name >> 1] |= More;
    Sieve[Name % Sieve.size()] = true;
    for (auto At = llvm::partition_point(
             Callers, [&](const auto &C) { return C.first < Name; });
         At != Callers.end() && At->first == Name; ++At)
      Work.push_back(At->second);
  }
}

/// What one call pastes together, wherever its macros have these definitions.
struct Expansion {
  std::vector<uint32_t> Words;
  uint64_t Definitions = 0;
  std::vector<NameHash> Pasted;
  bool IsComplete = true;
};

/// Expands calls for one thread. Many files make the same call, so it keeps the
/// last few results of each.
class CallExpander {
public:
  CallExpander(const PastingMacros &Pasting, const HeaderGraph &Headers,
               const DeclarationIndex &Index, const std::vector<NodeSet> &Reach)
      : Macros(Headers, Index, Reach), Pasting(Pasting) {}

  const Expansion &expand(StringRef Call, bool IsHandedOn);

  /// Whether it holds so much that it is better to start afresh.
  bool isFull() const { return Earlier.size() + Macros.size() > 100000; }

  Expander Macros;
  /// The tokens that all expansions of one call may move.
  size_t Allowance = 0;

private:
  Expansion expandAnew(ArrayRef<Token> Call, bool IsHandedOn);

  const PastingMacros &Pasting;
  llvm::DenseMap<uint64_t, std::vector<Expansion>> Earlier;
  struct Word {
    /// The number of the last call that came to it, and that pasted it.
    uint32_t SeenIn = 0, PastedIn = 0;
    std::optional<ArgumentSet> Pastes;
  };
  Word &wordOf(const Token &T) {
    if (T.Symbol >= Words.size())
      Words.resize(size_t(2) * T.Symbol + 1);
    Word &W = Words[T.Symbol];
    if (!W.Pastes)
      W.Pastes = Pasting.pastedBy(Macros.nameOf(T));
    return W;
  }
  /// By symbol.
  std::vector<Word> Words;
  uint32_t Calls = 0;
};

Expansion CallExpander::expandAnew(ArrayRef<Token> Call, bool IsHandedOn) {
  Expansion Made;
  ++Calls;
  auto Choose = [&](const Token &T, bool InArgument) {
    using Policy = Expander::Policy;
    Word &W = wordOf(T);
    if (T.From == Token::Origin::Paste &&
        std::exchange(W.PastedIn, Calls) != Calls)
      Made.Pasted.push_back(Macros.nameOf(T));
    if (!IsHandedOn && !InArgument && !*W.Pastes)
      return Policy::Leave;
    if (std::exchange(W.SeenIn, Calls) != Calls && Macros.mayBeMacro(T))
      Made.Words.push_back(T.Symbol);
    return InArgument ? Policy::Either : Policy::Expand;
  };
  auto IsNotPasted = [&](const Token &Macro, uint32_t Place) {
    return !IsHandedOn && !(*wordOf(Macro).Pastes & argumentAt(Place));
  };
  Macros.drop(IsNotPasted);
  SmallVector<Token, 64> Result;
  Alternatives Turns;
  size_t Work = 0;
  do {
    Made.IsComplete = Macros.expand(Call, Turns, Choose, Result);
    Work += Macros.work();
    Made.IsComplete &= Work <= Allowance;
  } while (Made.IsComplete && Turns.next());
  Macros.drop(nullptr);
  Made.IsComplete &= !Turns.gaveUp();
  Made.Definitions = Macros.hashDefinitions(Made.Words);
  return Made;
}

const Expansion &CallExpander::expand(StringRef Call, bool IsHandedOn) {
  constexpr size_t MostOfEach = 8;
  std::vector<Expansion> &Same =
      Earlier[(hashName(Call) + Allowance * 4 + IsHandedOn * size_t(2)) >> 1];
  for (const Expansion &E : llvm::reverse(Same))
    if (Macros.hashDefinitions(E.Words) == E.Definitions)
      return E;
  if (Same.size() == MostOfEach)
    Same.erase(Same.begin());
  SmallVector<Token, 32> Tokens;
  Macros.tokenize(Call, Tokens);
  return Same.emplace_back(expandAnew(Tokens, IsHandedOn));
}

/// Finds the calls in the text of one file, and expands them.
class CallReader {
public:
  CallReader(const PastingMacros &Pasting, CallExpander &Calls, StringRef Text,
             FilePastes &Out)
      : Pasting(Pasting), Calls(Calls), Text(Text), Out(Out) {}

  void readCalls(StringRef Name, MentionId Callee);

private:
  StringRef macroAround(size_t At) const;
  size_t callAround(size_t At) const;
  void copyCall(size_t At, ArgumentSet Wanted, SmallString<256> &Kept);

  const PastingMacros &Pasting;
  CallExpander &Calls;
  StringRef Text;
  FilePastes &Out;
  llvm::DenseSet<uint64_t> Done;
};

/// The name in the `#define` that holds the offset \p At, if one does.
StringRef CallReader::macroAround(size_t At) const {
  constexpr ptrdiff_t Farthest = 1 << 14;
  const char *Start = Text.begin() + At;
  for (const char *Joined = nullptr; Joined != Start;
       Start = backOverSplices(Text.begin(), Joined = Start))
    while (Start > Text.begin() && !isNewline(Start[-1]))
      if (Text.begin() + At - --Start > Farthest)
        return "";
  StringRef Line =
      Text.drop_front(Start - Text.begin()).drop_while(llvm::isSpace);
  if (!Line.consume_front("#") ||
      !(Line = Line.ltrim()).consume_front("define"))
    return "";
  return Line.ltrim().take_while(isIdentifierChar);
}

/// The start of the call that has the word at \p At as an argument, or \p At.
size_t CallReader::callAround(size_t At) const {
  constexpr size_t Farthest = 4096;
  size_t I = At;
  for (size_t Closed = 1; Closed; Closed += (Text[I] == ')') - (Text[I] == '('))
    if (I-- == 0 || At - I > Farthest || Text[I] == ';')
      return At;
  StringRef Before = Text.take_front(I).rtrim();
  while (!Before.empty() && isIdentifierChar(Before.back()))
    Before = Before.drop_back();
  return Before.size();
}

/// The word at \p At, and the parentheses after it with the \p Wanted
/// arguments.
void CallReader::copyCall(size_t At, ArgumentSet Wanted,
                          SmallString<256> &Kept) {
  const char *Begin = Text.begin() + At, *P = Begin;
  P = readIdentifier(P, Kept);
  // The result of a call may be called too.
  for (uint32_t Place = 0; *skipSpaceAndLines(P, Text.end()) == '(';
       Wanted = AllArguments) {
    P = skipSpaceAndLines(P, Text.end());
    for (size_t Depth = 0; P < Text.end();) {
      if (size_t(P - Begin) > most::CallBytes) {
        Out.IsComplete = false;
        return Kept.clear();
      }
      const char *Next = *P == '"' || *P == '\'' ? skipLiteral(P, Text.end())
                         : isIdentifierChar(*P)
                             ? P
                             : skipSpaceAndLines(P, Text.end());
      if (Next != P) {
        Kept += *P == '"' || *P == '\'' ? "\"\"" : " ";
        P = Next;
        continue;
      }
      char C = *P++;
      Depth -= C == ')';
      bool Parts = Depth == 0 || (Depth == 1 && C == ',');
      if (Parts || Wanted & argumentAt(Place))
        Kept += C;
      Place += Parts && C == ',';
      if ((Depth += C == '(') == 0)
        break;
    }
  }
}

void CallReader::readCalls(StringRef Name, MentionId Callee) {
  SmallString<256> Call;
  for (size_t At = 0;
       Out.IsComplete && (At = findWord(Text, Name, At)) != Text.npos;
       At += Name.size()) {
    const char *After = Text.begin() + At + Name.size();
    StringRef Macro = macroAround(At);
    if (Macro.data() == Text.data() + At)
      continue;
    // In `COLOURS(DECLARE)`, the table calls the macro.
    size_t Start =
        *skipSpaceAndLines(After, Text.end()) == '(' ? At : callAround(At);
    copyCall(Start,
             Start == At ? Pasting.pastedBy(hashName(Name)) : AllArguments,
             Call);
    NameHash Within = Macro.empty() ? 0 : hashName(Macro);
    if (!Done.insert((Within * 3 + hashName(Call)) >> 1).second)
      continue;
    const Expansion &Made = Calls.expand(Call, Start != At);
    Out.IsComplete &= Made.IsComplete;
    for (NameHash Pasted : Made.Pasted)
      Out.Names.push_back({Within, Pasted, Callee});
  }
}

} // namespace

std::vector<FilePastes> findPastes(const HeaderGraph &Headers,
                                   const DeclarationIndex &Index,
                                   const std::vector<NodeSet> &Reach,
                                   const NodeSet &Ambiguous) {
  PastingMacros Pasting(Headers, Expander(Headers, Index, Reach));
  PerWorker<std::optional<CallExpander>> Expanders;
  std::vector<FilePastes> Result(Headers.size());
  parallelFor(Headers.loaded().size(), 32, [&](size_t At, unsigned Worker) {
    NodeId File = Headers.loaded()[At];
    const FileNames *Names = Headers[File].Names;
    auto Pastes = [&](const Mention &M) {
      return M.Qualifier == NoMention && Pasting.pastedBy(M.Name);
    };
    if (!Names || llvm::none_of(Names->Mentions, Pastes))
      return;
    thread_local PerThread<SourceText> Kept;
    SourceText &Source = Kept.get();
    FilePastes &Out = Result[File];
    if (Out.IsComplete = Headers.textOf(File, Source); !Out.IsComplete)
      return;
    std::optional<CallExpander> &Calls = Expanders[Worker];
    if (!Calls || Calls->isFull())
      Calls.emplace(Pasting, Headers, Index, Reach);
    Calls->Macros.enter(File);
    Calls->Allowance =
        Calls->Macros.reach().countShared(Ambiguous) <= most::AmbiguousIncludes
            ? most::CallTokens
            : most::UntracedCallTokens;
    CallReader Reader(Pasting, *Calls, Source.text(), Out);
    for (MentionId M = 0; M < Names->Mentions.size(); ++M)
      if (Pastes(Names->Mentions[M]))
        Reader.readCalls(Names->spelling(M), M);
    auto KeyOf = [](const PastedName &P) { return std::tie(P.Within, P.Name); };
    llvm::stable_sort(Out.Names, [&](const auto &A, const auto &B) {
      return KeyOf(A) < KeyOf(B);
    });
    Out.Names = {Out.Names.begin(),
                 std::unique(Out.Names.begin(), Out.Names.end(),
                             [&](const auto &A, const auto &B) {
                               return KeyOf(A) == KeyOf(B);
                             })};
  });
  return Result;
}

} // namespace inclint::uses
