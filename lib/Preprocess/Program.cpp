#include "Preprocess/Program.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "Lex/Scanner.h"
#include "Lex/Token.h"
#include "Parse/DirectiveList.h"
#include "Parse/Modules.h"
#include "Parse/Parser.h"
#include "Preprocess/Symbols.h"
#include "llvm/ADT/DenseMap.h"

namespace inclint {
namespace {

using DK = DirectiveKind;
using K = TokenKind;
using Op = Instruction::Op;

/// Takes the parameter list off \p Tokens, and marks the parameters in the
/// rest.
void bindParameters(MutableArrayRef<Token> &Tokens, TokenList &Macro) {
  llvm::SmallDenseMap<uint32_t, uint32_t, 8> Places;
  size_t I = 1;
  for (; I < Tokens.size() && !Tokens[I].is(K::RightParen); ++I) {
    Macro.IsVariadic |= Tokens[I].is(K::Ellipsis);
    if (Tokens[I].is(K::Identifier))
      Places[Tokens[I].Symbol] = Macro.Parameters++;
    else if (Tokens[I].is(K::Ellipsis) && !Tokens[I - 1].is(K::Identifier))
      Places[SymVaArgs] = Macro.Parameters++;
  }
  Tokens = Tokens.drop_front(std::min(I + 1, Tokens.size()));
  for (Token &T : Tokens)
    if (auto Place = Places.find(T.Symbol); Place != Places.end()) {
      T.Kind = K::Parameter;
      T.Symbol = Place->second;
    }
}

void translatePragma(StringRef Body, SymbolTable &Symbols, Instruction &Out) {
  StringRef Name = Body.take_while(isIdentifierChar);
  if (Name == "once") {
    Out.What = Op::Once;
  } else if (Name == "push_macro" || Name == "pop_macro") {
    Out.What = Name == "push_macro" ? Op::PushMacro : Op::PopMacro;
    Out.Symbol = Symbols.intern(Body.split('"').second.split('"').first).Symbol;
  }
}

void translate(DirectiveList &List, uint32_t I, SymbolTable &Symbols,
               Arena &Memory, Instruction &Out) {
  auto WithMacro = [&](Op What) {
    Out.What = What;
    Out.Symbol = Symbols.intern(List.macroOf(I)).Symbol;
  };
  switch (List[I].Kind) {
  case DK::Define:
    WithMacro(Op::Define);
    Out.Text = save(Memory, List.bodyOf(I).drop_while(isIdentifierChar));
    if (Out.Symbol == NoSymbol)
      Out.What = Op::Nothing;
    return;
  case DK::Undef:
    return WithMacro(Op::Undefine);
  case DK::If:
  case DK::Elif:
    Out.What = Op::If;
    Out.Where = List.locateName(I);
    Out.Text = save(Memory, List.bodyOf(I));
    return;
  case DK::Ifdef:
  case DK::Elifdef:
    return WithMacro(Op::IfDefined);
  case DK::Ifndef:
  case DK::Elifndef:
    return WithMacro(Op::IfUndefined);
  case DK::Else:
    Out.What = Op::Always;
    return;
  case DK::Pragma:
    return translatePragma(List.bodyOf(I), Symbols, Out);
  default:
    return;
  }
}

void translate(const ModuleDirective &Written, SymbolTable &Symbols,
               Arena &Memory, Instruction &Out) {
  using Form = IncludeDirective::Form;
  constexpr Op Ops[] = {Op::Interface, Op::Implementation, Op::Import,
                        Op::Include};
  Out.What = Ops[static_cast<size_t>(Written.What)];
  Out.Where = Written.Where;
  Out.Symbol = Symbols.intern(Written.Name).Symbol;
  Out.Written = Written.Angled ? Form::Angled : Form::Quoted;
  Out.Text = Out.What == Op::Include ? Written.Name
                                     : save(Memory, (Written.Name + ";").str());
}

} // namespace

const TokenList &Instruction::makeTokens(SymbolTable &Symbols) const {
  SmallVector<Token, 32> Storage;
  auto Made = std::make_unique<TokenList>();
  TokenList &List = *Made;
  List.TooLong = !tokenize(Text, limits::MacroTokens, Storage);
  MutableArrayRef<Token> Tokens = Storage;
  Symbols.number(Tokens);
  List.IsFunction = What == Op::Define && startsWith(Text, "(");
  if (List.IsFunction)
    bindParameters(Tokens, List);
  List.NeedsSubstitution =
      List.IsFunction ||
      llvm::any_of(Tokens, [](const Token &T) { return T.is(K::HashHash); });
  List.Tokens = Tokens.vec();
  // Two threads may race to here, with equal results.
  const TokenList *First = nullptr;
  return Cached.compare_exchange_strong(First, &List) ? *Made.release()
                                                      : *First;
}

std::unique_ptr<const Program> makeProgram(ParsedFile &File,
                                           ArrayRef<ModuleDirective> Modules,
                                           SymbolTable &Symbols,
                                           Arena &Memory) {
  DirectiveList &List = File.Directives;
  uint32_t Size = List.size();
  std::vector<Instruction> Code(Size + Modules.size());
  auto PlaceOf = [&](uint32_t Directive) -> uint32_t {
    return Directive + (llvm::partition_point(Modules,
                                              [&](const ModuleDirective &M) {
                                                return M.NextDirective <=
                                                       Directive;
                                              }) -
                        Modules.begin());
  };
  for (uint32_t I = 0; I < Size; ++I)
    if (!continuesGroup(List[I].Kind)) // A stray `#else` opens no branch.
      translate(List, I, Symbols, Memory, Code[PlaceOf(I)]);
  for (const Branch &B : File.Branches) {
    Instruction &Out = Code[PlaceOf(B.Open)];
    Out.IsLater = B.Previous != NoBranch;
    if (Out.IsLater)
      translate(List, B.Open, Symbols, Memory, Out);
    Out.Operand = PlaceOf(std::min(B.Close, Size)) - PlaceOf(B.Open);
  }
  uint32_t Interfaces = 0, Imports = File.Includes.size();
  for (size_t I = 0; I < Modules.size(); ++I) {
    Instruction &Out = Code[Modules[I].NextDirective + I];
    translate(Modules[I], Symbols, Memory, Out);
    Out.Operand = Out.What == Op::Interface ? Interfaces++ : Imports++;
  }
  for (const IncludeDirective &Written : File.Includes) {
    Instruction &Out = Code[PlaceOf(Written.Directive)];
    Out.What = Op::Include;
    Out.Operand = &Written - File.Includes.data();
    Out.Written = Written.Written;
    Out.Where = Written.Where;
    Out.Text = Written.Name;
    Out.Symbol = Symbols.intern(Written.Name).Symbol;
  }
  const Guard &G = File.Facts.HeaderGuard;
  return std::make_unique<Program>(
      Program{std::move(Code), G.What == Guard::Kind::Whole
                                   ? Symbols.intern(G.Macro).Symbol
                                   : NoSymbol});
}

std::unique_ptr<const Program> makeProgram(StringRef Text, SymbolTable &Symbols,
                                           Arena &Memory) {
  SourceText Padded(Text);
  ParsedFile File;
  parseFile(Padded.text(), /*IsHeader=*/false, Memory, File);
  return makeProgram(File, parseModules(File, "", Memory), Symbols, Memory);
}

} // namespace inclint
