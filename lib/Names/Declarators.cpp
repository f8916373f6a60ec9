// Finds the name in a declaration. The identifiers outside brackets are held
// back as Heads until the declarator ends; then one is chosen as the name, and
// the others are mentions of types and macros.

#include "Basic/LLVM.h"
#include "Names/DeclarationReader.h"
#include "Names/FileNames.h"
#include "Names/NameCollector.h"
#include "Names/Words.h"

namespace inclint::names {

/// Templates that can be made and destroyed with an incomplete argument.
static bool takesIncompleteTypes(StringRef Name) {
  return Name == "shared_ptr" || Name == "weak_ptr" || Name == "function" ||
         Name == "reference_wrapper";
}

static void mentionArguments(NameCollector &R, const Head &H, Statement &St,
                             unsigned Place) {
  if (!H.Angle)
    return;
  uint32_t Close = R.closingAngle(H.Angle);
  if (takesIncompleteTypes(R.word(H.At).Text))
    Place &= Place & Mention::InCode ? Place : ~Mention::Sized;
  else
    St.Holds |= !R.is(Close - 1, Tok::Star);
  // The parameters of `function<void(int Size)>` may have names.
  if (R.is(Close - 1, Tok::RightParen) && !R.is(H.Angle + 1, Tok::Typeof) &&
      R.word(H.At).Text.contains_insensitive("function")) {
    uint32_t Open = R.partner(Close - 1);
    readCode(R, H.Angle + 1, Open, Place);
    return readParameters(R, Open + 1, Close - 1, Place);
  }
  readCode(R, H.Angle + 1, Close, Place);
}

void mentionHeads(NameCollector &R, Statement &St, const Head *Name,
                  const Scope &S, unsigned Place) {
  for (const Head &H : St.Heads) {
    bool IsName = Name && H.At == Name->At;
    mentionArguments(R, H, St, Place);
    if (!IsName) {
      R.mention(H.At, Place);
      St.HasMacro |= H.IsMacroLike;
      St.Named = true;
      St.Standard |=
          (R.is(H.At - 1, Tok::Scope) && R.spells(H.At - 2, "std")) ||
          endsWith(R.word(H.At).Text, "_t");
      if (H.Paren)
        readCode(R, H.Paren + 1, R.partner(H.Paren), Place & ~Mention::Certain);
    } else if (R.is(H.At, Tok::Identifier)) {
      // A declaration is no reason to follow what it declares.
      bool Was = std::exchange(R.Referring, false);
      if (H.Angle || St.Specialises)
        R.mention(H.At, place::Code);
      else
        R.record(R.Tokens[H.At].Value, R.qualifierOf(H.At), R.Tokens[H.At],
                 Mention::Direct |
                     (H.Paren || R.is(H.At + 1, Tok::LeftParen)
                          ? Mention::Called
                          : 0) |
                     (S.InClass && !St.has(Tok::Friend)
                          ? unsigned(Mention::Local)
                          : Mention::Free | (Place & Mention::InCode)));
      R.Referring = Was;
    }
  }
  St.Heads.clear();
}

/// Whether the parentheses at \p Open can hold nothing but parameters.
static bool hasParameters(NameCollector &R, uint32_t Open) {
  constexpr uint32_t Enough = 16;
  uint32_t End = std::min(R.partner(Open), Open + Enough);
  for (uint32_t I = Open + 1; I < End; I = R.after(I)) {
    Tok K = R.kind(I), Next = R.kind(I + 1);
    if (K == Tok::BasicType || K == Tok::Const || isClassKey(K) ||
        (K == Tok::Identifier &&
         (Next == K || Next == Tok::Star || Next == Tok::Amp)))
      return true;
  }
  return R.partner(Open) == Open + 1;
}

const Head *chooseName(NameCollector &R, const Statement &St) {
  const Head *Best = nullptr;
  for (const Head &H : St.Heads) {
    if (H.IsSure)
      return &H;
    if (H.Typed && !H.IsMacroLike)
      Best = &H;
  }
  if (Best || St.Heads.empty())
    return Best;
  // In `DWORD count GUARDED_BY(lock)`, only the macro has parentheses.
  const Head &Last = St.Heads.back();
  if (St.Heads.size() > 1 && Last.IsMacroLike && Last.Paren &&
      !hasParameters(R, Last.Paren) &&
      (St.Heads.size() > 2 || St.Heads[0].Typed))
    return &Last - 1;
  return Last.Typed || St.Heads.size() > 1 ? &Last : nullptr;
}

static uint32_t readHead(NameCollector &R, uint32_t I, Statement &St) {
  Head H{I++};
  if (uint32_t Close = R.is(I, Tok::Less) ? R.closingAngle(I) : 0)
    H.Angle = std::exchange(I, Close + 1);
  if (R.is(I, Tok::Scope)) {
    // `Result ::name()` has a blank where `Scope::name()` has none.
    const Lexeme &Name = R.Tokens[H.At], &Colons = R.Tokens[I];
    if (H.Angle || !looksLikeMacro(R.word(H.At).Text) ||
        Colons.Column == Name.Column + R.word(H.At).Text.size()) {
      R.Out.IsCxx = true;
      R.mention(H.At, place::Declaration);
      mentionArguments(R, H, St, place::Declaration);
      return I + 1;
    }
  }
  H.Typed = St.Typed;
  H.IsMacroLike = !H.Angle && !R.is(H.At - 1, Tok::Scope) &&
                  looksLikeMacro(R.word(H.At).Text);
  // In `Result (*name)()`, the parentheses are not those of `Result`.
  if (R.is(I, Tok::LeftParen) && !findNestedName(R, I)) {
    H.Paren = std::exchange(I, R.after(I));
    H.IsSure = !H.IsMacroLike || R.is(I, Tok::Arrow) ||
               (H.Typed && hasParameters(R, H.Paren) &&
                !startsWith(R.word(H.At).Text, "__printf"));
  }
  St.Typed |= !H.IsMacroLike;
  St.Heads.push_back(H);
  return I;
}

/// The name in a declarator such as `(*name)(int)` at \p Open, or 0.
uint32_t findNestedName(NameCollector &R, uint32_t Open) {
  constexpr uint32_t Longest = 16;
  Tok Next = R.kind(R.after(Open));
  if (Next != Tok::LeftParen && Next != Tok::LeftSquare)
    return 0;
  uint32_t Name = 0, I = Open + 1;
  bool IsPointer = false;
  for (; I < Open + Longest; ++I) {
    Tok K = R.kind(I);
    if (K == Tok::Identifier)
      Name = I;
    else if (K == Tok::Star || K == Tok::Amp)
      IsPointer = true, Name = 0;
    else if (K != Tok::Scope && K != Tok::Const && K != Tok::Qualifier &&
             (K != Tok::LeftParen || Name))
      break;
  }
  bool IsBare = !R.is(Open - 1, Tok::Identifier) ||
                !looksLikeMacro(R.word(Open - 1).Text);
  return (IsPointer || IsBare) && !R.is(I, Tok::Comma) ? Name : 0;
}

static uint32_t readOperatorName(NameCollector &R, uint32_t I, const Scope &S,
                                 Statement &St) {
  Head H{I};
  H.IsSure = true;
  I += R.is(I + 1, Tok::LeftParen) ? 3 : 1;
  uint32_t Begin = I;
  while (I < S.End && !R.is(I, Tok::LeftParen) && !R.is(I, Tok::Semicolon))
    I = R.after(I);
  if (I >= S.End || !R.is(I, Tok::LeftParen))
    return Begin;
  if (!R.is(Begin, Tok::String))
    readCode(R, Begin, I, place::Prototype);
  H.Paren = I;
  St.Heads.push_back(H);
  return R.after(I);
}

static bool isMacroCall(NameCollector &R, const Head &H, const Scope &S,
                        const Statement &St) {
  // `Box(char) -> Box<long>;` is a deduction guide.
  if (!H.Paren || H.Typed || H.Angle || R.is(R.after(H.Paren), Tok::Arrow) ||
      R.is(H.At - 1, Tok::Scope) || R.is(H.At - 1, Tok::Tilde) ||
      R.Tokens[H.At].Value == S.Class)
    return false;
  if (St.Heads.size() == 1)
    return H.IsMacroLike || !St.HasMacro;
  return H.IsMacroLike && R.startsLine(H.At) && !hasParameters(R, H.Paren) &&
         !(S.InClass && R.is(R.after(H.Paren), Tok::Semicolon));
}

/// The last head is a call with no type before it.
static uint32_t readMacroCall(NameCollector &R, const Scope &S, Statement &St) {
  Head H = St.Heads.pop_back_val();
  mentionHeads(R, St, nullptr, S, place::Prototype);
  uint32_t I = R.after(H.Paren);
  bool HasBody = R.is(I, Tok::LeftBrace);
  St.HasMacro = true;
  St.Named = false;
  R.mention(H.At, place::Declaration);
  // On the line of a declaration, it is a type or an attribute.
  if (!HasBody && !R.startsLine(I) &&
      (isWord(R.kind(I)) || R.is(I, Tok::Star))) {
    readCode(R, H.At, I, place::Prototype & ~Mention::Certain);
    // `LIST_ENTRY(item) next;`
    St.Typed |= R.is(I, Tok::Identifier) && R.is(I + 1, Tok::Semicolon) &&
                !looksLikeMacro(R.word(I).Text);
    return I;
  }
  readCode(R, H.At, I, place::Doubtful);
  for (uint32_t J = H.Paren + 1; J + 1 < I; ++J)
    if (R.is(J, Tok::Identifier))
      R.word(J).Declared = true;
  if (S.InClass) {
    // Its arguments may become members.
    declare(R, H.At, Kind::Presumed, S, Declaration::Implicit);
  } else {
    R.Out.Generates = true;
    attach(R, H.At, H.Paren + 1, I, S, Kind::Presumed);
    // Old C leaves out `int`.
    if (!H.IsMacroLike)
      declare(R, H.At, Kind::Presumed, S);
  }
  if (!HasBody)
    return I;
  R.Referring = false;
  readCode(R, I, R.after(I), place::Code);
  return R.after(I);
}

uint32_t readStatement(NameCollector &R, uint32_t I, const Scope &S) {
  Statement St;
  St.Begin = I;
  // Before a keyword that starts a declaration, any heads were macros.
  auto Flush = [&] {
    R.Out.HidesScopes |= !St.Heads.empty() && !S.InClass;
    mentionHeads(R, St, nullptr, S, place::Prototype);
    St.Typed = St.Named = false;
  };
  while (I < S.End) {
    Tok K = R.kind(I);
    if (isWord(K) && K != Tok::Identifier) {
      St.add(K);
      if (R.word(I).Soft)
        R.record(R.Tokens[I].Value, NoMention, R.Tokens[I],
                 Mention::Direct | Mention::Free);
    }
    switch (K) {
    case Tok::Identifier:
    case Tok::Operator:
      if (I == St.Begin + St.has(Tok::Export) && !S.Depth &&
          (R.spells(I, "import") || R.spells(I, "module"))) {
        R.Out.UsesModules = true;
        R.Out.IsInterface |= St.has(Tok::Export);
        return readExpression(R, I, S, Mention::Direct);
      }
      I = K == Tok::Operator ? readOperatorName(R, I, S, St)
                             : readHead(R, I, St);
      if (St.Heads.empty() || !St.Heads.back().Paren)
        break;
      // A constructor, however its class is spelled.
      St.Heads.back().IsSure |= R.Tokens[St.Heads.back().At].Value == S.Class;
      if (K == Tok::Identifier && isMacroCall(R, St.Heads.back(), S, St)) {
        I = readMacroCall(R, S, St);
        if (R.is(I - 1, Tok::RightBrace))
          return I;
      } else if (St.Heads.back().IsSure) {
        I = readFunction(R, I, St.Heads.back(), S, St);
        if (!R.is(I, Tok::Comma))
          return I;
        ++I;
      }
      break;
    case Tok::Namespace:
      return Flush(), readNamespace(R, I, S);
    case Tok::Using:
      return Flush(), readUsing(R, I, S, St);
    case Tok::Access:
      Flush();
      return I + 1 + (R.is(I + 1, Tok::Identifier) && R.is(I + 2, Tok::Colon));
    case Tok::Template:
      if (!R.is(I - 1, Tok::Scope))
        Flush();
      if (uint32_t Close = R.is(++I, Tok::Less) ? R.closingAngle(I) : 0) {
        St.Specialises = Close == I + 1;
        readParameters(R, I + 1, Close, place::Prototype);
        I = Close + 1;
      } else if (!R.is(I - 2, Tok::Scope)) { // An explicit instantiation.
        return readExpression(R, I, S, place::Code);
      }
      break;
    case Tok::Requires:
      for (uint32_t Begin = ++I;; ++I) {
        while (R.is(I, Tok::Requires) || R.is(I, Tok::Scope) ||
               R.is(I, Tok::Other) ||
               (R.is(I, Tok::Identifier) && R.is(I + 1, Tok::Scope)))
          ++I;
        if (uint32_t Close = R.is(I + 1, Tok::Less) ? R.closingAngle(I + 1) : 0)
          I = Close;
        I = std::min(R.after(I), S.End);
        if (R.is(I, Tok::LeftBrace))
          I = R.after(I);
        if (I < S.End &&
            (R.is(I, Tok::Amp) || R.is(I, Tok::Other) || R.is(I, Tok::Scope)))
          continue;
        readCode(R, Begin, I, place::Code);
        break;
      }
      break;
    case Tok::Struct:
    case Tok::Union:
    case Tok::Enum:
    case Tok::Class:
      Flush();
      I = readClassKey(R, I, S, St);
      break;
    case Tok::Typedef:
      if (!St.Typed || R.startsLine(I))
        Flush();
      ++I;
      break;
    case Tok::Extern:
    case Tok::Export:
      I += 1 + R.is(I + 1, Tok::String);
      if (R.is(I, Tok::LeftBrace)) {
        Flush();
        Scope Inner = S;
        Inner.End = R.partner(I);
        ++Inner.Depth;
        readScope(R, I + 1, Inner);
        return R.after(I);
      }
      break;
    case Tok::Typeof:
    case Tok::Attribute:
    case Tok::Assertion:
      St.Typed |= K == Tok::Typeof;
      R.Out.MaySetState |= R.spells(I, "_Pragma") || R.spells(I, "__pragma");
      if (!R.is(++I, Tok::LeftParen))
        break;
      readCode(R, I - (K == Tok::Attribute), R.after(I),
               K == Tok::Attribute ? place::Doubtful : place::Code);
      I = R.after(I);
      break;
    case Tok::BasicType:
    case Tok::Auto:
    case Tok::Concept:
    case Tok::Star:
    case Tok::Amp:
      if (K == Tok::Auto)
        R.noteBinding(I);
      St.Indirect |= K == Tok::Star || K == Tok::Amp;
      St.Typed = true;
      ++I;
      break;
    case Tok::LeftParen:
      if (uint32_t Name = findNestedName(R, I)) {
        St.Indirect |= Name > I + 1;
        St.Heads.push_back({Name, 0, 0, true, false, true});
        readCode(R, I + 1, Name, place::Prototype);
        readParameters(R, Name + 2, R.partner(I), place::Prototype);
        I = R.after(I);
        if (R.is(I, Tok::LeftParen))
          St.Heads.back().Paren = I;
        I = R.is(I, Tok::LeftParen)
                ? readFunction(R, R.after(I), St.Heads.back(), S, St)
                : readVariable(R, I, S, St);
        if (!R.is(I, Tok::Comma))
          return I;
        ++I;
        break;
      }
      // In `API Bool PREFIXED(open)(void)`, a macro makes the name.
      if (St.Typed && !St.Heads.empty() && St.Heads.back().Paren &&
          R.after(St.Heads.back().Paren) == I)
        return readFunction(R, I, St.Heads.back(), S, St);
      readCode(R, I, R.after(I), place::Doubtful);
      I = R.after(I);
      break;
    case Tok::LeftSquare:
      if (R.is(I + 1, Tok::LeftSquare)) {
        readCode(R, I, R.after(I), Mention::Direct);
        I = R.after(I);
        break;
      }
      [[fallthrough]];
    case Tok::LeftBrace:
    case Tok::Assign:
    case Tok::Colon:
    case Tok::Comma:
    case Tok::Semicolon: {
      const Head *Name = chooseName(R, St);
      I = Name && Name->Paren ? readFunction(R, I, *Name, S, St)
                              : readVariable(R, I, S, St);
      if (!R.is(I, Tok::Comma))
        return I;
      ++I;
      break;
    }
    default:
      ++I;
    }
  }
  Flush();
  return I;
}

} // namespace inclint::names
