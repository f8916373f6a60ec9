// An expansion is pushed back onto the input above a marker, and its macro
// stays switched off until the marker is read. So rescanning needs no
// recursion, and a call may take its arguments from beyond the macro that named
// it.

#include "Preprocess/MacroExpander.h"
#include "Basic/Intrinsics.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Lex/Token.h"
#include "Preprocess/MacroTable.h"
#include "Preprocess/Program.h"
#include "Preprocess/Symbols.h"
#include "llvm/Support/Compiler.h"

namespace inclint {

using K = TokenKind;

static Token truth(bool Value) {
  return {Value ? "1" : "0", NoSymbol, K::Number};
}

LLVM_ATTRIBUTE_NOINLINE static void sayTooManyTokens(std::string &Error) {
  Error = "macros expand to more than the limit of " +
          std::to_string(limits::MacroTokens) + " tokens";
}

inline void MacroExpander::spend(size_t Count) {
  if ((Work += Count) > limits::MacroTokens && Error.empty())
    sayTooManyTokens(Error);
}

void MacroExpander::push(ArrayRef<Token> Input) {
  spend(Input.size() + 1);
  Pending.insert(Pending.end(), Input.rbegin(), Input.rend());
}

INCLINT_INLINE inline const Token *MacroExpander::peek() {
  for (; Pending.size() > Floor && Pending.back().is(K::End);
       Pending.pop_back())
    Active[Pending.back().Symbol] = false;
  return Pending.size() > Floor && Error.empty() ? &Pending.back() : nullptr;
}

INCLINT_INLINE inline bool MacroExpander::take(Token &T) {
  if (!peek())
    return false;
  T = Pending.back();
  Pending.pop_back();
  T.Painted |= T.Symbol < Active.size() && Active[T.Symbol];
  return true;
}

/// Reads a parenthesised list, if one comes next. Commas part no more than
/// \p MostArguments arguments.
bool MacroExpander::collect(uint32_t MostArguments, Arguments &Given) {
  Token T;
  if (!peek() || !peek()->is(K::LeftParen) || !take(T))
    return false;
  for (size_t Open = 1; take(T);) {
    Open += T.is(K::LeftParen) - T.is(K::RightParen);
    if (Open == 0 ||
        (Open == 1 && T.is(K::Comma) && Given.Starts.size() < MostArguments))
      Given.Starts.push_back(Given.All.size());
    else
      Given.All.push_back(T);
    if (Open == 0)
      return true;
  }
  return false;
}

Token MacroExpander::stringify(ArrayRef<Token> Input) {
  std::string Text = "\"";
  for (const Token &T : Input) {
    if (T.SpaceBefore && Text.size() > 1)
      Text += ' ';
    for (char C : T.Text) {
      if ((C == '"' || C == '\\') && (T.is(K::String) || T.is(K::Character)))
        Text += '\\';
      Text += C;
    }
  }
  spend(Text.size() / 8);
  return makeToken(K::String, Text + '"');
}

/// Joins Out[Right - 1] and Out[Right]. Two that make no token stay apart.
void MacroExpander::paste(Tokens &Out, size_t Right) {
  Token &Left = Out[Right - 1];
  SmallVector<Token, 1> Joined;
  if (Left.is(K::Placemarker) || Out[Right].is(K::Placemarker)) {
    Joined.push_back(Left.is(K::Placemarker) ? Out[Right] : Left);
  } else {
    spend((Left.Text.size() + Out[Right].Text.size()) / 8);
    if (!tokenize(save(Scratch, (Left.Text + Out[Right].Text).str()), 1,
                  Joined) ||
        Joined.empty())
      return;
    Symbols.number(Joined);
    Joined[0].From = Token::Origin::Paste;
  }
  Joined[0].SpaceBefore = Left.SpaceBefore;
  Left = Joined[0];
  Out.erase(Out.begin() + Right);
}

ArrayRef<Token> MacroExpander::expanded(Arguments &Given, uint32_t Place) {
  if (Given[Place].empty())
    return {};
  Given.Expanded.resize(Given.Starts.size());
  if (!Given.Expanded[Place])
    expandArgument(Given[Place], Given.Expanded[Place].emplace());
  return *Given.Expanded[Place];
}

/// Appends what the start of \p Rest, part of a macro's body, stands for, and
/// returns how many tokens of the body that took.
size_t MacroExpander::operand(const TokenList &Macro, ArrayRef<Token> Rest,
                              Arguments &Given, bool IsPasted, Tokens &Out) {
  const Token &First = Rest[0];
  if (First.is(K::Hash) && Macro.IsFunction && Rest.size() > 1 &&
      !Rest[1].is(K::Hash)) {
    SmallVector<Token, 8> Quoted;
    size_t Used =
        operand(Macro, Rest.drop_front(), Given, /*IsPasted=*/true, Quoted);
    Out.push_back(stringify(Quoted));
    return Used + 1;
  }
  if (First.is(K::Parameter)) {
    IsPasted |= Rest.size() > 1 && Rest[1].is(K::HashHash);
    llvm::append_range(Out, IsPasted ? Given[First.Symbol]
                                     : expanded(Given, First.Symbol));
    return 1;
  }
  if (First.Symbol != SymVaOpt || !Macro.IsVariadic || Rest.size() < 3 ||
      !Rest[1].is(K::LeftParen)) {
    Out.push_back(First);
    return 1;
  }
  size_t End = 2;
  for (size_t Open = 1;
       End + 1 < Rest.size() &&
       (Open += Rest[End].is(K::LeftParen) - Rest[End].is(K::RightParen));)
    ++End;
  TokenList Inner = Macro;
  Inner.IsVariadic = false; // `__VA_OPT__` does not nest.
  if (!expanded(Given, Macro.Parameters - 1).empty())
    substitute(Inner, Rest.slice(2, End - 2), Given, Out);
  return End + 1;
}

void MacroExpander::substitute(const TokenList &Macro, ArrayRef<Token> Body,
                               Arguments &Given, Tokens &Out) {
  for (size_t I = 0, Begin = Out.size(); I < Body.size() && Error.empty();) {
    // Most of a body is only copied.
    if (const Token &T = Body[I]; !T.is(K::Parameter) && !T.is(K::Hash) &&
                                  !T.is(K::HashHash) && T.Symbol != SymVaOpt) {
      Out.push_back(Body[I++]);
      spend(1);
      continue;
    }
    bool IsPasted =
        Body[I].is(K::HashHash) && Out.size() > Begin && I + 1 < Body.size();
    const Token &First = Body[I += IsPasted];
    size_t Start = Out.size();
    I += operand(Macro, Body.drop_front(I), Given, IsPasted, Out);
    spend(Out.size() - Start);
    // GNU's `, ## __VA_ARGS__` pastes nothing, and drops the comma before
    // nothing.
    bool AfterComma = IsPasted && Out[Start - 1].is(K::Comma) &&
                      Macro.IsVariadic && First.is(K::Parameter) &&
                      First.Symbol + 1 == Macro.Parameters;
    if (AfterComma &&
        Given.Starts.size() <=
            Macro.Parameters + (Macro.Parameters == 1 && Given.All.empty()))
      Out.back() = {"", NoSymbol, K::Placemarker};
    if (Out.size() == Start)
      Out.push_back({"", NoSymbol, K::Placemarker});
    if (!AfterComma)
      Out[Start].SpaceBefore = First.SpaceBefore;
    if (IsPasted && !AfterComma)
      paste(Out, Start);
  }
}

void MacroExpander::dropArguments(const Token &Name, Arguments &Given) {
  Given.Expanded.resize(Given.Starts.size());
  ++Dropping;
  // A word alone may be a macro for the body to call.
  for (uint32_t Place = 0; Place + 1 < Given.Starts.size(); ++Place)
    if (Given[Place].size() > 1 && Drops(Name, Place)) {
      expandArgument(Given[Place], Given.Expanded[Place].emplace());
      Given.Expanded[Place]->clear();
    }
  --Dropping;
}

/// Replaces the use of a macro by its body. False if it is not called.
bool MacroExpander::call(const Token &Name, const TokenList &Macro) {
  ArrayRef<Token> Body = Macro.Tokens;
  SmallVector<Token, 48> Replaced;
  spend(Macro.TooLong ? limits::MacroTokens + 1 : 0);
  if (Macro.NeedsSubstitution) {
    Arguments Given;
    if (Macro.IsFunction &&
        !collect(Macro.IsVariadic ? Macro.Parameters : ~0U, Given))
      return false;
    if (Drops && Depth == Dropping)
      dropArguments(Name, Given);
    substitute(Macro, Body, Given, Replaced);
    llvm::erase_if(Replaced,
                   [](const Token &T) { return T.is(K::Placemarker); });
    Body = Replaced;
  }
  if (Name.Symbol >= Active.size())
    Active.resize(2 * Name.Symbol);
  Active[Name.Symbol] = true;
  Pending.push_back({"", Name.Symbol, K::End});
  push(Body);
  if (!Body.empty())
    Pending.back().SpaceBefore = Name.SpaceBefore;
  return true;
}

Token MacroExpander::testDefined() {
  Arguments Given;
  if (!collect(1, Given) && Given.All.empty())
    take(Given.All.emplace_back());
  if (Given.All.size() != 1 || !Given.All[0].is(K::Identifier))
    return {"defined", NoSymbol, K::Other};
  return truth(Find ? Find(Given.All[0], true) != nullptr
                    : Macros.isDefined(Given.All[0].Symbol));
}

INCLINT_INLINE inline const Instruction *
MacroExpander::definitionOf(const Token &T) {
  if (T.Painted || T.Symbol == NoSymbol)
    return nullptr;
  return Find ? Find(T, Depth > Dropping) : Macros.use(T.Symbol);
}

void MacroExpander::rescan(ArrayRef<Token> Input, Tokens &Out) {
  size_t OuterFloor = std::exchange(Floor, Pending.size());
  Out.reserve(Out.size() + Input.size());
  push(Input);
  for (Token T; take(T);) {
    const Instruction *Macro = definitionOf(T);
    if (T.Symbol == SymDefined && Depth == 0) {
      T = testDefined();
    } else if (Macro == &MacroTable::Builtin) {
      // Like `defined`, a test in an argument waits until the argument is used.
      Arguments Given;
      if (T.Symbol < SymHasInclude || (Depth == 0 && collect(1, Given)))
        T = Builtins(T.Symbol, Given.All);
    } else if (Macro && call(T, Macro->tokens(Symbols))) {
      continue;
    }
    Out.push_back(T);
  }
  Floor = OuterFloor;
}

void MacroExpander::expandArgument(ArrayRef<Token> Input, Tokens &Out) {
  if (++Depth > limits::MacroDepth && Error.empty())
    Error = "macro calls are nested deeper than the limit of " +
            std::to_string(limits::MacroDepth);
  if (Error.empty())
    rescan(Input, Out);
  --Depth;
}

bool MacroExpander::expandLine(const TokenList &Line, BuiltinHandler Handler,
                               Tokens &Out) {
  Builtins = Handler;
  Scratch.Reset();
  Error.clear();
  Work = 0;
  spend(Line.TooLong ? limits::MacroTokens + 1 : 0);
  rescan(Line.Tokens, Out);
  if (!Error.empty()) {
    Pending.clear();
    Active.clear();
  }
  return Error.empty();
}

} // namespace inclint
