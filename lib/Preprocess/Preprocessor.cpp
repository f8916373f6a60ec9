#include "Preprocess/Preprocessor.h"
#include "Basic/Condition.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Lex/Token.h"
#include "Parse/Modules.h"
#include "Parse/Parser.h"
#include "Preprocess/Expression.h"
#include "Preprocess/MacroTable.h"
#include "Preprocess/Program.h"
#include "Preprocess/Symbols.h"

namespace inclint {

using Form = IncludeDirective::Form;
using K = TokenKind;
using Op = Instruction::Op;
using Reason = Preprocessor::Stop::Reason;

void Preprocessor::reset(uint32_t Tests, bool Clang) {
  Macros.clear();
  Faulty.clear();
  Error.clear();
  Steps = Counter = 0;
  IsClang = Clang;
  for (uint32_t Symbol = SymLine;
       Symbol < SymFirstTest + compilerTests().size(); ++Symbol)
    if (Symbol < SymFirstTest || (Tests >> (Symbol - SymFirstTest) & 1))
      Macros.set(Symbol, &MacroTable::Builtin);
}

HeaderName Preprocessor::nameHeader(ArrayRef<Token> Tokens) {
  std::string Text;
  bool Angled = !Tokens.empty() && Tokens[0].is(K::Less);
  if (Angled) {
    ArrayRef<Token> Within = Tokens.drop_front().take_until(
        [](const Token &T) { return T.is(K::Greater); });
    Text = Within.size() + 1 < Tokens.size() ? spell(Within) : "";
  } else if (!Tokens.empty() && Tokens[0].is(K::String) &&
             Tokens[0].Text[0] == '"') {
    Text = Tokens[0].Text.drop_front().drop_back().str();
  }
  Token Name = Symbols.intern(Text);
  return {Name.Text, Name.Symbol, Angled};
}

int Preprocessor::hasEmbed(ArrayRef<Token> Arguments) {
  SmallVector<Token, 8> Replaced;
  Expander.expandArgument(Arguments, Replaced);
  // A name that is written out is not expanded.
  bool IsWritten = !Arguments.empty() && Arguments[0].is(K::Less);
  HeaderName Name =
      nameHeader(IsWritten ? Arguments : ArrayRef<Token>(Replaced));
  ArrayRef<Token> Rest = ArrayRef<Token>(Replaced).drop_until(
      [&](const Token &T) { return !Name.Angled || T.is(K::Greater); });
  return Name && !Rest.empty()
             ? valueOfHasEmbed(Rest.drop_front(), Around.EmbedSize(Name))
             : 0;
}

Token Preprocessor::builtin(uint32_t Symbol, ArrayRef<Token> Arguments,
                            const Instruction &Line) {
  UsedBuiltin = true;
  UsedHistory |= Symbol == SymCounter || Symbol == SymIncludeLevel;
  auto Number = [&](int64_t Value) {
    return Expander.makeToken(K::Number, std::to_string(Value));
  };
  if (Symbol == SymFile)
    return Expander.makeToken(K::String, ("\"" + Around.Path + "\"").str());
  if (Symbol < SymHasInclude)
    return Number(Symbol == SymLine      ? Line.Where.Line
                  : Symbol == SymCounter ? Counter++
                                         : Around.IncludeLevel);

  // A header's name is taken as written, and clang expands only attributes'
  // names.
  StringRef Test =
      Symbol < SymFirstTest ? "" : compilerTests()[Symbol - SymFirstTest];
  if (Test == "__has_embed")
    return Number(hasEmbed(Arguments));
  SmallVector<Token, 8> Replaced;
  if (Test.empty() ? !Arguments.empty() && Arguments[0].is(K::Identifier)
                   : !IsClang || endsWith(Test, "attribute")) {
    Expander.expandArgument(Arguments, Replaced);
    Arguments = Replaced;
  }
  if (!Test.empty())
    return Number(Around.Ask((Test + "(" + spell(Arguments) + ")").str()));
  HeaderName Name = nameHeader(Arguments);
  return Number(Name && Around.HasInclude(Name, Symbol == SymHasIncludeNext));
}

bool Preprocessor::expand(const Instruction &Line) {
  Expanded.clear();
  auto Handler = [&](uint32_t Symbol, ArrayRef<Token> Arguments) {
    return builtin(Symbol, Arguments, Line);
  };
  const TokenList &Written = Line.tokens(Symbols);
  if (!Expander.expandLine(Written.Tokens, Handler, Expanded, Written.TooLong))
    Error = Expander.error().str();
  Steps += Expander.work();
  return Error.empty();
}

/// Whether `true` is a keyword, as in C++ and from C23.
bool Preprocessor::hasBooleans() {
  const Instruction *Version = Macros.use(SymStdcVersion);
  return Macros.use(SymCplusplus) ||
         (Version && Version->Text.trim() >= "202311");
}

bool Preprocessor::evaluateIf(const Instruction &Branch) {
  if (!expand(Branch))
    return false;
  for (Token &T : Expanded)
    if (T.Symbol == SymTrue && hasBooleans())
      T = {"1", NoSymbol, K::Number};
  // Like a compiler, go on after a faulty expression as if it were false.
  Verdict Result = evaluate(Expanded);
  if (Result.TooDeep)
    Error = describeTooDeep();
  else if (Result.Holds == Truth::Unknown)
    Faulty.push_back(&Branch);
  return Result.Holds == Truth::True;
}

bool Preprocessor::holds(const Instruction &Branch) {
  constexpr size_t MostUses = 256;
  using Access = MacroTable::Access;
  if (Branch.What != Op::If)
    return Branch.What == Op::Always ||
           Macros.isDefined(Branch.Symbol) == (Branch.What == Op::IfDefined);
  Memo &Last = Memos[&Branch];
  if (ArrayRef<Access> Uses = Last.Uses.take_front(Last.Count);
      Last.Known && llvm::all_of(Uses, [&](const Access &Use) {
        return Macros.stands(Use);
      })) {
    Macros.apply(Uses, {});
    Steps += Last.Work;
    return Last.Holds;
  }
  UsedBuiltin = false;
  size_t First = Macros.Journal.size();
  Last.Holds = evaluateIf(Branch);
  ArrayRef<Access> Uses = ArrayRef<Access>(Macros.Journal).drop_front(First);
  Last.Known = !UsedBuiltin && Faulty.empty() && Error.empty() &&
               Uses.size() <= MostUses;
  if (Last.Known) {
    Last.Count = Uses.size();
    Last.Work = Expander.work();
    if (Last.Count > Last.Uses.size())
      Last.Uses = {MemoUses.Allocate<Access>(Last.Count), Last.Count};
    std::uninitialized_copy(Uses.begin(), Uses.end(), Last.Uses.begin());
  }
  return Last.Holds;
}

/// Nothing if the line turns out to be ordinary code.
std::optional<Preprocessor::Stop>
Preprocessor::runModuleLine(const Instruction &Line) {
  if (!Macros.isDefined(SymCplusplus))
    return std::nullopt;
  if (!expand(Line))
    return Stop{Reason::Failure, &Line};
  if (HeaderName Name = nameHeader(Expanded); Name && Line.What == Op::Import)
    return Stop{Reason::Include, &Line, Name};
  Token Name = Symbols.intern(spellModuleName(Expanded));
  if (Name.Text.empty())
    return std::nullopt;
  return Stop{Reason::Module, &Line, {Name.Text, Name.Symbol}};
}

Preprocessor::Stop Preprocessor::run(ArrayRef<Instruction> &Rest,
                                     const Surroundings &Given) {
  Around = Given;
  // Whether the last branch was passed over, so that the next one is tried.
  bool Seeking = false;
  while (!Rest.empty()) {
    const Instruction &Now = Rest.front();
    // No run that long is worth replaying.
    if (constexpr size_t Longest = 1 << 20; Macros.Journal.size() > Longest) {
      Macros.Journal.clear();
      UsedHistory = true;
    }
    // An include costs as much as many other directives.
    if ((Steps += Now.What == Op::Include ? 16 : 1) > limits::UnitSteps &&
        Now.Where.Line) {
      Error = "preprocessing takes more than the limit of " +
              std::to_string(limits::UnitSteps) + " steps";
      return {Reason::Failure, &Now};
    }
    if (Now.What >= Op::If) {
      bool IsTried = !Now.IsLater || Seeking, IsTaken = IsTried && holds(Now);
      if (!Error.empty())
        return {Reason::Failure, &Now};
      Seeking = IsTried && !IsTaken;
      Rest = Rest.drop_front(IsTaken ? 1 : Now.Operand);
      continue;
    }
    Seeking = false;
    Rest = Rest.drop_front();
    switch (Now.What) {
    case Op::Define:
    case Op::Undefine:
      Macros.set(Now.Symbol, Now.What == Op::Define ? &Now : nullptr);
      break;
    case Op::PushMacro:
      Macros.push(Now.Symbol);
      UsedHistory = true;
      break;
    case Op::PopMacro:
      Macros.pop(Now.Symbol);
      UsedHistory = true;
      break;
    case Op::Once:
      return {Reason::Once, &Now};
    case Op::Interface:
    case Op::Implementation:
    case Op::Import:
      if (std::optional<Stop> Why = runModuleLine(Now))
        return *Why;
      break;
    case Op::Include:
      if (Now.Written == Form::Computed && !expand(Now))
        return {Reason::Failure, &Now};
      if (Now.Written == Form::Computed)
        return {Reason::Include, &Now, nameHeader(Expanded)};
      return {Reason::Include,
              &Now,
              {Now.Text, Now.Written == Form::Malformed ? NoSymbol : Now.Symbol,
               Now.Written == Form::Angled}};
    default:
      break;
    }
  }
  return {};
}

} // namespace inclint
