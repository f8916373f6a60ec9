#include "Uses/Branches.h"
#include "Basic/LLVM.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "Lex/Skip.h"
#include "Lex/Token.h"
#include "System/Memory.h"
#include "Uses/Expander.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/WorkLimits.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint::uses {

BranchedCode::BranchedCode(const HeaderGraph &Headers, NodeId Header,
                           Expander &Macros)
    : Headers(Headers), Macros(Macros) {
  read(Header, 0);
  findUndefined();
  findLocals();
}

void BranchedCode::findUndefined() {
  llvm::DenseSet<StringRef> Names;
  for (const Definition &D : Definitions)
    if (!D.Defines)
      Names.insert(D.Name);
  for (const Definition &D : Definitions)
    if (D.Defines && !Names.empty())
      Names.erase(D.Name);
  Undefined.assign(Names.begin(), Names.end());
}

void BranchedCode::findLocals() {
  if (Definitions.empty())
    return;
  llvm::DenseSet<uint32_t> InCode;
  for (const Token &T : Tokens)
    if (T.Symbol)
      InCode.insert(T.Symbol);
  for (const Definition &D : Definitions)
    if (uint32_t Symbol = InCode.empty() ? 0 : Macros.findKey(D.Name);
        InCode.contains(Symbol) && Macros.isLocal({D.Name})) {
      Locals.push_back(Pieces[D.At].Begin = Symbol);
      Pieces[D.At].End = D.Defines ? Macros.define(D.Body) : 0;
    }
}

/// Whether the branch so far ends in an identifier, but for directives about
/// macros that other files have too.
bool BranchedCode::endsInWord() const {
  if (Tokens.empty() || !Tokens.back().is(TokenKind::Identifier))
    return false;
  const Piece *Last = &Pieces.back();
  for (auto D = Definitions.rbegin();
       Last->What == Piece::Kind::Define && !Macros.isLocal({D->Name}); ++D)
    --Last;
  return Last->What == Piece::Kind::Code && Last->Begin < Tokens.size();
}

void BranchedCode::addCode(StringRef Line) {
  if (Pieces.empty() || Pieces.back().What != Piece::Kind::Code)
    Pieces.push_back({Piece::Kind::Code, uint32_t(Tokens.size())});
  size_t First = Tokens.size();
  Macros.tokenize(Line, Tokens);
  for (Token &T : llvm::drop_begin(Tokens, First))
    if (Absent && T.Symbol == Absent)
      T.Symbol = 0;
  Pieces.back().End = Tokens.size();
}

void BranchedCode::addDirective(StringRef Line) {
  StringRef Name = Line.take_while(isIdentifierChar);
  StringRef Rest = Line.drop_front(Name.size()).drop_while(llvm::isSpace);
  while (!Rest.empty() && llvm::isSpace(Rest.back()))
    Rest = Rest.drop_back();
  Absent =
      Name == "ifndef" ? Macros.keyOf(Rest.take_while(isIdentifierChar)) : 0;
  if (Name == "pragma") {
    addCode(("_Pragma(" + Rest + ")").str());
  } else if (Name == "define" || Name == "undef") {
    Rest = save(Memory, Rest);
    StringRef Macro = Rest.take_while(isIdentifierChar);
    Definitions.push_back({Macro, Rest.drop_front(Macro.size()),
                           Name == "define", uint32_t(Pieces.size())});
    Pieces.push_back({Piece::Kind::Define});
  } else if (startsWith(Name, "if")) {
    Open.push_back(Pieces.size());
    Pieces.push_back({Piece::Kind::If, 0, 0, Macros.keyOf(Line.trim())});
    Pieces.back().IsDead = Rest == "0";
  } else if (!Open.empty() && startsWith(Name, "el")) {
    ++Pieces[Open.back()].Branches;
    Pieces[Open.back()].HasElse = Name == "else";
    Pieces.push_back({Piece::Kind::Else});
  } else if (!Open.empty() && Name == "endif") {
    // What follows may do without a specifier such as `inline`.
    Pieces[Open.back()].Splits = endsInWord();
    Open.pop_back();
    Pieces.push_back({Piece::Kind::Endif});
  }
}

void BranchedCode::read(NodeId File, unsigned Depth) {
  constexpr unsigned Deepest = 8;
  SourceText Source;
  if (Depth > Deepest || !Headers.textOf(File, Source)) {
    IsComplete = false;
    return;
  }
  StringRef Text = Source.text();
  LineTable Lines(Text);
  ArrayRef<Link> Links = Headers[File].Links;
  SmallString<256> Line;
  for (const char *P = Text.begin(); P < Text.end() && IsComplete; ++P) {
    P = readLogicalLine(P, Text.end(), Line);
    StringRef Rest = Line.str().drop_while(llvm::isSpace);
    if (!Rest.consume_front("#") && !Rest.consume_front("%:")) {
      if (!Rest.empty())
        addCode(Rest);
    } else if (Rest = Rest.drop_while(llvm::isSpace);
               !startsWith(Rest, "include")) {
      addDirective(Rest);
    } else {
      Absent = 0;
      uint32_t Last = Lines.positionOf(P - Text.begin()).Line;
      for (; !Links.empty() && (!Links[0].Line || Links[0].Line->Line <= Last);
           Links = Links.drop_front())
        if (Links[0].Line && Links[0].Line->InScope &&
            Headers[Links[0].To].IsScoped)
          read(Links[0].To, Depth + 1);
    }
    IsComplete &= Tokens.size() < most::HeaderTokens;
  }
}

void BranchedCode::select(Alternatives &Turns,
                          SmallVectorImpl<Token> &Out) const {
  // For each open group, how many branches on the chosen one is.
  std::vector<int> Ahead;
  size_t Skipping = 0;
  llvm::DenseMap<uint32_t, uint32_t> Bodies;
  for (uint32_t Macro : Locals)
    Bodies[Macro] = 0;
  Out.clear();
  reserveToFill(Out, Tokens.size());
  for (const Piece &P : Pieces) {
    if (P.What == Piece::Kind::Define && P.Begin && !Skipping)
      Bodies[P.Begin] = P.End;
    if (P.What == Piece::Kind::Code && !Skipping) {
      Out.append(Tokens.begin() + P.Begin, Tokens.begin() + P.End);
      if (!Bodies.empty())
        for (Token &T : MutableArrayRef<Token>(Out).take_back(P.End - P.Begin))
          if (auto Body = Bodies.find(T.Symbol); Body != Bodies.end())
            T.Symbol = Body->second;
    }
    if (P.What < Piece::Kind::If)
      continue;
    if (P.What == Piece::Kind::If) {
      unsigned Count = P.Branches - P.IsDead + (P.Splits && !P.HasElse);
      Ahead.push_back(Skipping ? -1
                               : P.IsDead + int(Turns.choose(P.Key, Count)));
    } else {
      Skipping -= Ahead.back()-- != 0;
    }
    if (P.What == Piece::Kind::Endif)
      Ahead.pop_back();
    else
      Skipping += Ahead.back() != 0;
  }
}

} // namespace inclint::uses
