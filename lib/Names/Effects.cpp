// A declaration is read up to the token that shows what it is: the brace of a
// class, the parameters of a function, or the end of an object's declarator.
// A word that no known macro explains, as in `API int f();`, is taken for a
// type or an attribute if a declaration follows it, and is an effect otherwise.

#include "Names/Effects.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Lex/Token.h"
#include "Names/Brackets.h"
#include "Names/Words.h"

namespace inclint {
namespace {

using names::isClassKey;
using names::isWord;
using names::Tok;

/// The attributes that leave an unused definition unused.
constexpr llvm::StringLiteral HarmlessAttributes =
    "abi_tag access align aligned alloc_align alloc_size always_inline "
    "annotate artificial cdecl clang cold const deprecated disable_tail_calls "
    "dllexport dllimport enable_if error exclude_from_explicit_instantiation "
    "flatten force_align_arg_pointer forceinline format format_arg gnu "
    "gnu_inline hot internal_linkage leaf lifetimebound malloc may_alias "
    "maybe_unused msvc no_instrument_function no_sanitize no_sanitize_address "
    "no_sanitize_memory no_sanitize_thread no_sanitize_undefined "
    "no_stack_protector no_thread_safety_analysis noalias noclone nodebug "
    "nodiscard noinline nomerge nonnull noreturn nothrow optimize overloadable "
    "packed "
    "pure reinitializes require_constant_initialization restrict "
    "returns_nonnull sentinel stdcall target unused visibility "
    "warn_unused_result warning";
/// Those that make a symbol even of a declaration.
constexpr llvm::StringLiteral EmittingAttributes =
    "alias constructor destructor ifunc retain symver used";

class EffectFinder {
public:
  EffectFinder(ArrayRef<Token> Code, const EffectContext &Context)
      : T(Code), Context(Context) {}

  Effect run() {
    readScope(0, {T.size()});
    return Found == Effect::None && Asserts && !Declares ? Effect::Assertion
                                                         : Found;
  }

private:
  struct Scope {
    size_t End;
    unsigned Depth = 0;
    bool InClass = false, InTemplate = false, IsInternal = false;
    StringRef Class;
  };

  /// What has been seen of one declaration.
  struct Head {
    size_t Begin;
    uint64_t Keywords = 0;
    /// The last two names, of which the second is the declarator's if a type
    /// came before it.
    std::optional<size_t> Type, Name;
    bool IsTemplate = false, HasType = false, IsIndirect = false;
    /// The object itself is `const`, not only what it points to.
    bool IsConst = false;
    bool HasOddAttribute = false, IsGnuInline = false;

    bool has(Tok K) const { return Keywords >> unsigned(K) & 1; }
  };

  // Each of these returns the index of the first token that it did not read.
  void readScope(size_t I, const Scope &S);
  size_t readInner(size_t Open, Scope Inner);
  size_t readDeclaration(size_t I, const Scope &S);
  size_t readAttribute(size_t I, Head &H);
  size_t readClass(size_t Key, const Scope &S, Head &H);
  size_t readParentheses(size_t Open, const Scope &S, Head &H);
  size_t readFunction(size_t I, const Scope &S, Head &H);
  size_t readObject(size_t I, const Scope &S, Head &H);
  size_t skipTo(size_t I, const Scope &S, bool ToComma = false) const;
  size_t fail(Effect Why) {
    Found = Found == Effect::None ? Why : Found;
    return T.size();
  }

  Meaning meaningOf(size_t I) const { return Context.MeaningOf(T[I].Text); }
  bool holdsArguments(size_t Open, const Head &H) const;
  bool isConstant(size_t I, size_t End) const;
  void checkOverload(size_t At, size_t Begin, size_t End, const Scope &S);

  names::BracketedTokens T;
  const EffectContext &Context;
  Effect Found = Effect::None;
  bool Asserts = false, Declares = false;
};

void EffectFinder::readScope(size_t I, const Scope &S) {
  // A macro may close a namespace that it does not seem to have opened.
  while (I < S.End && Found == Effect::None)
    I = T.is(I, Tok::Semicolon) || T.is(I, Tok::RightBrace)
            ? I + 1
            : std::max(I + 1, readDeclaration(I, S));
}

size_t EffectFinder::readInner(size_t Open, Scope Inner) {
  constexpr unsigned Deepest = 64;
  if (++Inner.Depth > Deepest)
    return fail(Effect::TooComplex);
  Inner.End = T.partner(Open);
  readScope(Open + 1, Inner);
  return T.after(Open);
}

size_t EffectFinder::skipTo(size_t I, const Scope &S, bool ToComma) const {
  while (I < S.End && !T.is(I, Tok::Semicolon) &&
         !(ToComma && T.is(I, Tok::Comma)))
    I = std::max(T.after(I), isWord(T.kind(I)) ? T.afterAngles(I + 1) : 0);
  return I;
}

/// At `__attribute__`, `__declspec`, `asm` or `[[`.
size_t EffectFinder::readAttribute(size_t I, Head &H) {
  bool IsAssembly = T[I].Text.contains("asm");
  if (IsAssembly && !H.Name)
    return fail(Effect::Assembly);
  size_t Open = I + T.is(I, Tok::Attribute);
  if (!names::isOpener(T.kind(Open)))
    return fail(Effect::NotUnderstood);
  for (size_t J = Open + 1 + (T.kind(Open + 1) == T.kind(Open));
       J < T.partner(Open) && !IsAssembly; J = T.after(J)) {
    if (!isWord(T.kind(J)))
      continue;
    StringRef Name = T[J].Text.trim('_');
    if (isOneOf(Name, EmittingAttributes))
      return fail(Effect::Attribute);
    H.HasOddAttribute |= !isOneOf(Name, HarmlessAttributes);
    H.IsGnuInline |= Name == "gnu_inline";
  }
  return T.after(Open);
}

/// An operator or a specialisation that a macro makes for types which its
/// caller does not spell is attached to nothing that the index knows.
void EffectFinder::checkOverload(size_t At, size_t Begin, size_t End,
                                 const Scope &S) {
  auto IsWritten = [&](size_t I) { return T[I].From >= Token::Origin::Code; };
  if (S.InClass || IsWritten(At))
    return;
  for (size_t I = Begin; I < End; ++I)
    if (T.is(I, Tok::Identifier) && IsWritten(I))
      return;
  fail(Effect::Overload);
}

size_t EffectFinder::readClass(size_t Key, const Scope &S, Head &H) {
  Scope Inner = S;
  size_t I = Key + 1, Words = 0;
  for (Head Ignored{I}; I < S.End;) {
    Tok K = T.kind(I);
    if (K == Tok::Attribute ||
        (K == Tok::LeftSquare && T.is(I + 1, Tok::LeftSquare))) {
      Ignored.Name = I;
      I = readAttribute(I, Ignored);
    } else if (K == Tok::Identifier) {
      Words += !T.is(I - 1, Tok::Scope);
      if (!T.spells(I, "final"))
        Inner.Class = T[I].Text;
      if (T.is(++I, Tok::Less))
        checkOverload(Key, I, T.afterAngles(I), S);
      I = T.afterAngles(I);
    } else if (K == Tok::Scope || K == Tok::Extern || isClassKey(K)) {
      // An export macro may have `extern` for the sake of functions.
      ++I;
    } else if (K == Tok::Assertion) {
      I = T.after(I + 1);
    } else {
      break;
    }
  }
  if (T.is(I, Tok::Colon) && !(S.InClass && T.is(I + 1, Tok::Number)))
    while (I < S.End && !T.is(I, Tok::LeftBrace) && !T.is(I, Tok::Semicolon))
      I = T.after(I);
  // `class API Name;` declares no object, though `struct name object;` does.
  if (T.is(I, Tok::Semicolon) &&
      (Words == 1 || T.is(Key, Tok::Class) || T.is(Key + 1, Tok::Class)))
    return H.HasType = true, I;
  if (!T.is(I, Tok::LeftBrace))
    return Key + 1;
  H.HasType = true;
  H.Type = H.Name = std::nullopt;
  if (T.is(Key, Tok::Enum))
    return T.after(I);
  H.Type = Key; // Nothing says that it is trivial.
  Inner.InClass = true;
  Inner.InTemplate |= H.IsTemplate;
  return readInner(I, Inner);
}

/// Whether `Type name(...)` makes an object, and declares no function.
bool EffectFinder::holdsArguments(size_t Open, const Head &H) const {
  for (size_t I = Open + 1, Close = T.partner(Open); I < Close; ++I) {
    size_t Last = I += T.is(I, Tok::Scope);
    while (T.is(Last, Tok::Identifier) &&
           T.is(T.afterAngles(Last + 1), Tok::Scope))
      Last = T.afterAngles(Last + 1) + 1;
    Tok K = T.kind(Last), Next = T.kind(T.afterAngles(Last + 1));
    if (K != Tok::Identifier)
      return isWord(K) ? K == Tok::New || K == Tok::Keyword || K == Tok::Typeid
                       : !T.spells(I, "...") && !T.is(I + 1, Tok::LeftSquare);
    if (isWord(Next))
      return false;
    Meaning Is = meaningOf(Last);
    if (Is >= Meaning::Constant || Next == Tok::LeftBrace || Next == Tok::Dot)
      return true;
    if (Is != Meaning::Unknown && Next != Tok::LeftParen)
      return false;
    if (Next != Tok::Star && Next != Tok::Amp &&
        (H.has(Tok::Static) || H.has(Tok::Inline) || H.IsConst ||
         Next == Tok::LeftParen))
      return true;
    I = skipTo(I, {Close}, /*ToComma=*/true);
  }
  return false;
}

/// From after a function's parameters.
size_t EffectFinder::readFunction(size_t I, const Scope &S, Head &H) {
  for (bool InInitialisers = false; I < S.End && !T.is(I, Tok::Semicolon);) {
    Tok K = T.kind(I), Before = T.kind(I - 1);
    InInitialisers |= K == Tok::Colon;
    if (K == Tok::Comma && !InInitialisers)
      return readDeclaration(I + 1, S);
    if (K == Tok::LeftBrace && Before != Tok::Requires &&
        !(InInitialisers &&
          (Before == Tok::Identifier || Before == Tok::Greater)))
      break;
    if (K == Tok::Namespace || K == Tok::Static || K == Tok::Extern)
      return fail(Effect::NotUnderstood);
    I = K == Tok::Attribute
            ? readAttribute(I, H)
            : std::max(T.after(I), isWord(K) ? T.afterAngles(I + 1) : 0);
  }
  // In C, `extern inline` is what makes an inline function a symbol.
  bool IsInline = H.has(Tok::Inline) &&
                  !(Context.MayBeC && H.has(Tok::Extern) && !H.IsGnuInline);
  bool IsDefaulted = T.spells(I - 1, "default") && !S.InClass;
  if (!T.is(I, Tok::LeftBrace) && !IsDefaulted)
    return H.has(Tok::Inline) && !IsInline ? fail(Effect::Definition) : I;
  if (H.HasOddAttribute && !S.InClass && !H.IsTemplate &&
      !(H.Name && T.is(*H.Name - 1, Tok::Scope)))
    return fail(Effect::Attribute);
  if (!IsInline && !S.InClass && !H.IsTemplate && !S.IsInternal &&
      !H.has(Tok::Static) && !H.has(Tok::Constexpr))
    return fail(Effect::Definition);
  for (I = T.after(I); T.is(I, Tok::Catch);)
    I = T.after(T.after(I + 1));
  return I;
}

/// Whether working out [\p I, \p End) changes nothing.
bool EffectFinder::isConstant(size_t I, size_t End) const {
  for (; I < End; ++I) {
    Tok K = T.kind(I);
    StringRef Text = T[I].Text;
    if (K == Tok::Typeof || Text == "sizeof" || Text == "offsetof") {
      I = T.after(I + 1) - 1;
    } else if (Text == "numeric_limits") {
      I = T.afterAngles(I + 1) + 1;
    } else if (K == Tok::Identifier) {
      size_t Next = T.afterAngles(I + 1);
      if (T.is(Next, Tok::Scope) || T.is(I - 1, Tok::Dot) || Text == "true" ||
          Text == "false")
        continue;
      bool IsCalled = T.is(Next, Tok::LeftParen) || T.is(Next, Tok::LeftBrace);
      Meaning Is = meaningOf(I);
      if (Is != Meaning::Constant && Is != Meaning::TrivialType &&
          (IsCalled || (Is != Meaning::Function && !T.is(I - 1, Tok::Amp) &&
                        !(Is == Meaning::OtherType && T.is(Next, Tok::Star)))))
        return false;
    } else if (K == Tok::New || K == Tok::Delete || Text == "throw" ||
               (K == Tok::Number && Text.contains('_') && Text[0] != '\'')) {
      return false;
    }
  }
  return true;
}

/// From after an object's name.
size_t EffectFinder::readObject(size_t I, const Scope &S, Head &H) {
  while (T.is(I, Tok::LeftSquare) || T.is(I, Tok::Attribute))
    I = T.is(I, Tok::Attribute) ? readAttribute(I, H) : T.after(I);
  size_t End = skipTo(I, S, /*ToComma=*/true);
  bool IsInline = H.has(Tok::Inline) || H.has(Tok::Constexpr);
  if (S.InClass ? !IsInline : H.has(Tok::Extern) && I == End)
    return End;
  if (H.HasOddAttribute)
    return fail(Effect::Attribute);
  // What a template's instances do is the affair of those who name it.
  if (H.IsTemplate || S.InTemplate || H.has(Tok::Constexpr))
    return End;
  bool IsMember = T.is(*H.Name - 1, Tok::Scope);
  if (!IsInline && !H.has(Tok::Static) && !S.IsInternal &&
      !(H.IsConst && !Context.MayBeC && !H.has(Tok::Extern) && !IsMember))
    return fail(Effect::Definition);
  bool IsTrivial = H.IsIndirect || !H.Type ||
                   (T.is(*H.Type, Tok::Identifier) &&
                    meaningOf(*H.Type) == Meaning::TrivialType);
  return Context.MayBeCxx && !(IsTrivial && isConstant(I, End))
             ? fail(Effect::Initialiser)
             : End;
}

/// Returns 0 if the declaration goes on after the parentheses.
size_t EffectFinder::readParentheses(size_t Open, const Scope &S, Head &H) {
  size_t After = T.after(Open);
  // `(*name(int))[2]` is a function too.
  if (size_t Last = After - 2;
      (T.is(Open + 1, Tok::Star) || T.is(Open + 1, Tok::Amp)) &&
      T.is(Last, Tok::RightParen) && T.partner(Last) == Open + 3 &&
      (T.is(After, Tok::LeftParen) || T.is(After, Tok::LeftSquare) || !H.Type))
    return readFunction(After, S, H);
  // `(*name)(int)`, and the `(name)(int)` that keeps a macro away.
  if (T.is(After, Tok::LeftParen) || T.is(After, Tok::LeftSquare)) {
    bool IsPointer = false;
    for (size_t I = Open + 1; I < T.partner(Open); I = T.after(I))
      IsPointer |= T.is(I, Tok::Star) || T.is(I, Tok::Amp);
    if (IsPointer && !T.is(After + 1, Tok::LeftSquare)) {
      H.IsIndirect = true;
      H.IsConst = T.is(After - 3, Tok::Const);
      H.Name = After - 2;
      return readObject(T.after(After), S, H);
    }
    if (T.is(After, Tok::LeftParen) && (H.HasType || H.Name))
      return readFunction(T.after(After), S, H);
  }
  if (!H.Name)
    return fail(Effect::NotUnderstood);
  bool IsTyped = H.HasType || H.Type;
  if (!IsTyped && T[*H.Name].Text != S.Class &&
      !T.is(*H.Name - 1, Tok::Scope) && !T.is(*H.Name - 1, Tok::Tilde) &&
      !T.is(After, Tok::Arrow)) {
    // A macro that was not read: `API(int) f();` is a declaration.
    if (T[After].From == Token::Origin::StartOfLine ||
        !(isWord(T.kind(After)) || T.is(After, Tok::Star)))
      return fail(Effect::NotUnderstood);
    return 0;
  }
  bool IsBody = T.is(After, Tok::LeftBrace) || T.is(After, Tok::Colon);
  return Context.MayBeCxx && IsTyped && !S.InClass && !IsBody &&
                 (T.is(After, Tok::Semicolon) || T.is(After, Tok::Comma)) &&
                 holdsArguments(Open, H)
             ? readObject(Open, S, H)
             : readFunction(After, S, H);
}

size_t EffectFinder::readDeclaration(size_t I, const Scope &S) {
  Head H{I};
  while (I < S.End) {
    Tok K = T.kind(I);
    if (isWord(K))
      H.Keywords |= uint64_t(1) << unsigned(K);
    switch (K) {
    case Tok::Identifier:
      Declares = true;
      if (H.Name && !T.is(I - 1, Tok::Scope))
        H.Type = H.Name;
      H.Name = I;
      I = T.afterAngles(I + 1);
      break;
    case Tok::Namespace: {
      Scope Inner = S;
      Inner.IsInternal |= T.is(I + 1, Tok::LeftBrace);
      while (I < S.End && !T.is(I, Tok::LeftBrace) && !T.is(I, Tok::Semicolon))
        I = T.after(I);
      return T.is(I, Tok::LeftBrace) ? readInner(I, Inner) : I;
    }
    case Tok::Extern:
      if (T.is(++I, Tok::String) && T.is(++I, Tok::LeftBrace))
        return readInner(I, S);
      break;
    case Tok::Using:
      if (!S.InClass && (T.is(I + 1, Tok::Namespace) || T.is(I + 1, Tok::Enum)))
        return fail(Effect::UsingDirective);
      [[fallthrough]];
    case Tok::Concept:
      return Declares = true, skipTo(I, S);
    case Tok::Access:
      return H.Name ? fail(Effect::NotUnderstood)
                    : I + 2 + T.is(I + 1, Tok::Identifier);
    case Tok::Template:
      if (T.is(I - 1, Tok::Scope)) {
        ++I;
      } else if (!T.is(I + 1, Tok::Less)) {
        return H.has(Tok::Extern) ? skipTo(I, S) : fail(Effect::Definition);
      } else {
        H.IsTemplate |= !T.is(I + 2, Tok::Greater);
        H.Type = H.Name = std::nullopt;
        I = T.afterAngles(I + 1);
      }
      break;
    case Tok::Assertion:
      if (endsWith(T[I].Text, "tatic_assert"))
        return Asserts = true, skipTo(I, S);
      I = T.is(I + 1, Tok::LeftParen) ? T.after(I + 1) : I + 1;
      break;
    case Tok::Requires:
      // The constraint ends where a word follows no operator.
      for (++I; I < S.End;) {
        bool IsOperand = isWord(T.kind(I)) || names::isOpener(T.kind(I));
        bool IsHead = T.is(I, Tok::Requires);
        I = std::max(T.after(I), T.afterAngles(I + 1));
        if (IsOperand && !IsHead && (isWord(T.kind(I)) || T.spells(I, "[")))
          break;
      }
      break;
    case Tok::Typeof:
      H.HasType = true;
      H.Type = I;
      I = T.is(I + 1, Tok::LeftParen) ? T.after(I + 1) : I + 1;
      break;
    case Tok::Struct:
    case Tok::Union:
    case Tok::Enum:
    case Tok::Class:
      Declares = true;
      H.Type = H.Name = std::nullopt;
      I = readClass(I, S, H);
      break;
    case Tok::Operator: {
      size_t Open = I + (T.is(I + 1, Tok::LeftParen) ? 3 : 1);
      while (Open < S.End && !T.is(Open, Tok::LeftParen))
        ++Open;
      checkOverload(I, Open, T.after(Open), S);
      H.Name = I;
      return readFunction(T.after(Open), S, H);
    }
    case Tok::BasicType:
    case Tok::Auto:
      H.HasType = true;
      H.Type = H.Name = std::nullopt;
      ++I;
      break;
    case Tok::Star:
    case Tok::Amp:
      // A reference may bind to an object that is made for it.
      H.IsIndirect |= K == Tok::Star;
      H.IsConst &= K == Tok::Amp;
      ++I;
      break;
    case Tok::Const:
      H.IsConst = true;
      ++I;
      break;
    case Tok::Attribute:
      I = readAttribute(I, H);
      break;
    case Tok::LeftParen:
      if (H.has(Tok::Typedef))
        return skipTo(I, S);
      if (size_t End = readParentheses(I, S, H))
        return End;
      I = T.after(I);
      break;
    case Tok::LeftSquare:
      if (T.is(I + 1, Tok::LeftSquare)) {
        I = readAttribute(I, H);
        break;
      }
      [[fallthrough]];
    case Tok::LeftBrace:
    case Tok::Assign:
    case Tok::Colon:
    case Tok::Comma:
    case Tok::Semicolon:
      if (K == Tok::LeftSquare && H.has(Tok::Auto) && !H.Name)
        H.Name = I; // A structured binding.
      if (H.has(Tok::Typedef) || H.has(Tok::Friend) || (H.HasType && !H.Name))
        return skipTo(I, S);
      if (!H.Name || !(H.HasType || H.Type || K == Tok::Colon))
        return K == Tok::Semicolon && !H.Name ? I : fail(Effect::NotUnderstood);
      if (I = readObject(I, S, H); !T.is(I, Tok::Comma))
        return I;
      H.HasType = true;
      H.Name = std::nullopt;
      H.IsIndirect = false;
      ++I;
      break;
    default:
      ++I;
    }
  }
  return H.Name ? fail(Effect::NotUnderstood) : I;
}

} // namespace

Effect findEffect(ArrayRef<Token> Code, const EffectContext &Context) {
  return EffectFinder(Code, Context).run();
}

} // namespace inclint
