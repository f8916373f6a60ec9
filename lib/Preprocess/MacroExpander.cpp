// An expansion is pushed onto a stack of inputs, and its macro stays switched
// off until it has been read. So rescanning needs no recursion, and a call may
// take its arguments from beyond the macro that named it.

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

inline MacroExpander::Buffer &MacroExpander::borrow() {
  if (Spare.empty())
    return Buffers.emplace_back();
  Buffer &Lent = *Spare.back();
  Spare.pop_back();
  Lent.clear();
  return Lent;
}

inline void MacroExpander::giveBack(Buffer *Lent) {
  if (Lent)
    Spare.push_back(Lent);
}

inline void MacroExpander::push(ArrayRef<Token> Input, uint32_t Macro,
                                Buffer *Body) {
  spend(Input.size() + 1);
  Context &New = Pending.emplace_back();
  New = {Input.begin(), Input.end(), Macro, Body};
}

inline void MacroExpander::pop() {
  if (Buffer *Body = Pending.back().Body) {
    Active[Pending.back().Macro] = false;
    giveBack(Body);
  }
  Pending.pop_back();
}

INCLINT_INLINE inline const Token *MacroExpander::peek() {
  for (; Pending.size() > Floor && Error.empty(); pop())
    if (const Context &Top = Pending.back(); Top.Next != Top.End)
      return Top.Next;
  return nullptr;
}

bool MacroExpander::take(Token &T) {
  if (!peek())
    return false;
  T = *Pending.back().Next++;
  T.Painted |= isActive(T);
  return true;
}

/// Reads a parenthesised list, if one comes next. Commas part no more than
/// \p MostArguments arguments.
bool MacroExpander::collect(uint32_t MostArguments, Arguments &Given) {
  if (const Token *Next = peek(); !Next || !Next->is(K::LeftParen))
    return false;
  size_t Open = 1;
  auto Closes = [&](const Token &T, uint32_t Place) INCLINT_INLINE {
    Open += T.is(K::LeftParen) - T.is(K::RightParen);
    if (Open == 0 ||
        (Open == 1 && T.is(K::Comma) && Given.Starts.size() < MostArguments))
      Given.Starts.push_back(Place + 1);
    return Open == 0;
  };
  // A list within one input is left in place. It needs no paint, since that
  // input stays on the stack until the call has been rescanned.
  Context &Top = Pending.back();
  for (const Token *First = ++Top.Next, *T = First; T != Top.End; ++T)
    if (Closes(*T, T - First)) {
      Given.All = {First, T};
      Top.Next = T + 1;
      return true;
    }
  Open = 1;
  Given.Starts.truncate(1);
  for (Token T; take(T) && !Closes(T, Given.Joined.size());)
    Given.Joined.push_back(T);
  Given.All = Given.Joined;
  return Open == 0;
}

Token MacroExpander::stringify(ArrayRef<Token> Input) {
  SmallString<256> Text("\"");
  for (const Token &T : Input) {
    if (T.SpaceBefore && Text.size() > 1)
      Text += ' ';
    if (!T.is(K::String) && !T.is(K::Character)) {
      Text += T.Text;
      continue;
    }
    for (char C : T.Text) {
      if (C == '"' || C == '\\')
        Text += '\\';
      Text += C;
    }
  }
  spend(Text.size() / 8);
  return makeToken(K::String, Text += '"');
}

/// Joins Out[Right - 1] and Out[Right]. Two that make no token stay apart.
void MacroExpander::paste(Tokens &Out, size_t Right) {
  Token &Left = Out[Right - 1];
  SmallVector<Token, 1> Joined;
  if (Left.is(K::Placemarker) || Out[Right].is(K::Placemarker)) {
    Joined.push_back(Left.is(K::Placemarker) ? Out[Right] : Left);
  } else {
    spend((Left.Text.size() + Out[Right].Text.size()) / 8);
    if (!tokenize(save(Scratch, SmallString<128>({Left.Text, Out[Right].Text})),
                  1, Joined) ||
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
  if (!Given.Expanded[Place])
    expandArgument(Given[Place], *(Given.Expanded[Place] = &borrow()));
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
      Out.emplace_back(Body[I++]);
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
    Given.LeftPlacemarker |= AfterComma || Out.size() == Start;
    if (Out.size() == Start)
      Out.push_back({"", NoSymbol, K::Placemarker});
    if (!AfterComma)
      Out[Start].SpaceBefore = First.SpaceBefore;
    if (IsPasted && !AfterComma)
      paste(Out, Start);
  }
}

void MacroExpander::dropArguments(const Token &Name, Arguments &Given) {
  ++Dropping;
  // A word alone may be a macro for the body to call.
  for (uint32_t Place = 0; Place + 1 < Given.Starts.size(); ++Place)
    if (Given[Place].size() > 1 && Drops(Name, Place)) {
      Buffer &Dropped = *(Given.Expanded[Place] = &borrow());
      expandArgument(Given[Place], Dropped);
      Dropped.clear();
    }
  --Dropping;
}

/// Replaces the use of a macro by its body. False if it is not called.
bool MacroExpander::call(const Token &Name, const TokenList &Macro) {
  spend(Macro.TooLong ? limits::MacroTokens + 1 : 0);
  Arguments Given;
  if (Macro.IsFunction &&
      !collect(Macro.IsVariadic ? Macro.Parameters : ~0U, Given))
    return false;
  Buffer &Body = borrow();
  if (Macro.NeedsSubstitution) {
    Given.Expanded.resize(Given.Starts.size());
    if (Drops && Depth == Dropping)
      dropArguments(Name, Given);
    substitute(Macro, Macro.Tokens, Given, Body);
    for (Buffer *Argument : Given.Expanded)
      giveBack(Argument);
    if (Given.LeftPlacemarker)
      llvm::erase_if(Body, [](const Token &T) { return T.is(K::Placemarker); });
  } else {
    llvm::append_range(Body, Macro.Tokens);
  }
  if (Name.Symbol >= Active.size())
    Active.resize(2 * Name.Symbol);
  Active[Name.Symbol] = true;
  if (!Body.empty())
    Body[0].SpaceBefore = Name.SpaceBefore;
  push(Body, Name.Symbol, &Body);
  return true;
}

Token MacroExpander::testDefined() {
  Arguments Given;
  Token Bare;
  if (!collect(1, Given) && Given.All.empty() && take(Bare))
    Given.All = Bare;
  if (Given.All.size() != 1 || !Given.All[0].is(K::Identifier))
    return {"defined", NoSymbol, K::Other};
  return truth(Find ? Find(Given.All[0], true) != nullptr
                    : Macros.isDefined(Given.All[0].Symbol));
}

void MacroExpander::rescan(ArrayRef<Token> Input, Tokens &Out) {
  size_t OuterFloor = std::exchange(Floor, Pending.size());
  Out.reserve(Out.size() + Input.size());
  push(Input, NoSymbol, nullptr);
  while (const Token *Next = peek()) {
    const Instruction *Macro = nullptr;
    // Most tokens are only copied.
    for (const Token *End = Pending.back().End; Next != End; ++Next) {
      bool IsPainted = Next->Painted || isActive(*Next);
      if (Next->Symbol != NoSymbol && !IsPainted)
        Macro = Find ? Find(*Next, Depth > Dropping) : Macros.use(Next->Symbol);
      if (Macro || (Next->Symbol == SymDefined && Depth == 0))
        break;
      Out.emplace_back(*Next).Painted = IsPainted;
    }
    if ((Pending.back().Next = Next) == Pending.back().End)
      continue;
    Token T = *Pending.back().Next++;
    if (T.Symbol == SymDefined && Depth == 0) {
      T = testDefined();
    } else if (Macro == &MacroTable::Builtin) {
      // Like `defined`, a test in an argument waits until the argument is used.
      Arguments Given;
      if (T.Symbol < SymHasInclude || (Depth == 0 && collect(1, Given)))
        T = Builtins(T.Symbol, Given.All);
    } else if (call(T, Macro->tokens(Symbols))) {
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

bool MacroExpander::expandLine(ArrayRef<Token> Line, BuiltinHandler Handler,
                               Tokens &Out, bool IsTooLong) {
  Builtins = Handler;
  Scratch.Reset();
  Error.clear();
  Work = 0;
  spend(IsTooLong ? limits::MacroTokens + 1 : 0);
  rescan(Line, Out);
  while (!Pending.empty())
    pop();
  // A long expansion leaves large buffers.
  if (Work > limits::MacroTokens / 16) {
    Spare.clear();
    Buffers.clear();
  }
  return Error.empty();
}

} // namespace inclint
