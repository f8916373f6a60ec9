#include "Names/Brackets.h"
#include "Basic/LLVM.h"
#include "Lex/Token.h"
#include "Names/Effects.h"
#include "Names/Words.h"

namespace inclint {
namespace names {

BracketedTokens::BracketedTokens(ArrayRef<Token> Code)
    : Code(Code), Partners(Code.size(), Code.size()) {
  SmallVector<uint32_t, 32> Open;
  Kinds.resize(size());
  for (uint32_t I = 0; I < size(); ++I) {
    Kinds[I] = Code[I].is(TokenKind::Identifier) ? kindOfWord(Code[I].Text)
                                                 : classOf(Code[I].Kind);
    if (isOpener(Kinds[I]))
      Open.push_back(I);
    else if (isCloser(Kinds[I]) && !Open.empty())
      Partners[Partners[I] = Open.pop_back_val()] = I;
  }
}

size_t BracketedTokens::afterAngles(size_t Begin) const {
  constexpr size_t Longest = 4096;
  ptrdiff_t Depth = 0;
  for (size_t I = Begin, Left = is(I, Tok::Less) ? Longest : 0; Left;
       I = after(I), --Left) {
    Tok K = kind(I);
    if (K == Tok::Semicolon || K == Tok::End || isCloser(K))
      break;
    Depth += K == Tok::Less && (I == Begin || isWord(kind(I - 1)));
    if (K == Tok::Greater && (Depth -= (*this)[I].Text.size()) <= 0)
      return I + 1;
  }
  return Begin;
}

} // namespace names

void dropFunctionBodies(SmallVectorImpl<Token> &Code,
                        function_ref<bool(const Token &)> IsMacro) {
  using names::Tok;
  names::BracketedTokens T(Code);
  auto IsBody = [&](size_t I) {
    while (T.is(I - 1, Tok::Const) || T.is(I - 1, Tok::Assertion) ||
           T.spells(I - 1, "override"))
      --I;
    if (!T.is(I - 1, Tok::RightParen) || T.partner(I - 1) == T.size())
      return false;
    size_t Name = T.partner(I - 1) - 1;
    return T.is(Name, Tok::Identifier) && !IsMacro(T[Name]) &&
           !names::isClassKey(T.kind(Name - 1));
  };
  // IsBody looks back, so nothing moves until all bodies are found.
  SmallVector<std::pair<size_t, size_t>, 32> Kept{{0, 0}};
  for (size_t I = 0; I < T.size();) {
    Kept.back().second = I + 1;
    if (!T.is(I, Tok::LeftBrace) || !IsBody(I)) {
      ++I;
      continue;
    }
    // A pragma takes no notice of the body that it is in.
    for (size_t End = T.partner(I++); I < End; ++I)
      if (T.is(I, Tok::Attribute) && T.spells(I, "_Pragma") &&
          T.after(I + 1) <= End) {
        Kept.emplace_back(I, T.after(I + 1));
        I = Kept.back().second - 1;
      }
    Kept.emplace_back(I, I);
  }
  size_t Size = Kept[0].second;
  for (auto [Begin, End] : llvm::drop_begin(Kept))
    for (size_t I = Begin; I < End; ++I)
      Code[Size++] = Code[I];
  Code.truncate(Size);
}

} // namespace inclint
