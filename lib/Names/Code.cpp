// Reads bodies and expressions. All that matters in them is which identifiers
// are locals, so a statement is parsed only as far as it looks like a
// declaration.

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/NameCollector.h"
#include "Names/StandardNames.h"
#include "Names/Words.h"
#include <functional>

namespace inclint::names {
namespace {

bool isSpecifier(Tok K) {
  return (K >= Tok::Const && K <= Tok::Typedef) || K == Tok::Typename;
}

/// Whether \p I is a macro before a type, as in `IN Key &K`.
bool isAnnotation(NameCollector &R, uint32_t I) {
  Tok Next = R.kind(I + 1), Then = R.kind(I + 2);
  bool TypeFollows =
      Next == Tok::Identifier
          ? Then == Tok::Identifier || Then == Tok::Star || Then == Tok::Amp ||
                Then == Tok::Scope || Then == Tok::Less
          : Next == Tok::BasicType || Next == Tok::Auto || isClassKey(Next) ||
                (Next == Tok::Const && Then == Tok::BasicType);
  return TypeFollows && looksLikeMacro(R.word(I).Text);
}

/// Past the type at \p Begin; \p Begin itself if there is none.
uint32_t skipType(NameCollector &R, uint32_t Begin) {
  bool HasType = false;
  for (uint32_t I = Begin;;) {
    Tok K = R.kind(I);
    if (K == Tok::BasicType || K == Tok::Auto) {
      HasType = true;
      ++I;
    } else if (isSpecifier(K) || isClassKey(K) ||
               (K == Tok::Identifier && !HasType && isAnnotation(R, I))) {
      ++I;
    } else if ((K == Tok::Typeof || K == Tok::Attribute) &&
               R.is(I + 1, Tok::LeftParen)) {
      HasType |= K == Tok::Typeof;
      I = R.after(I + 1);
    } else if (!HasType && (K == Tok::Identifier || K == Tok::Scope)) {
      HasType = true;
      I = skipName(R, I);
    } else {
      return HasType ? I : Begin;
    }
  }
}

/// The name in the declarator at \p I, or 0 if it has none.
uint32_t findDeclarator(NameCollector &R, uint32_t I,
                        bool IsParameter = false) {
  for (bool IsFirst = true;; ++I, IsFirst = false) {
    Tok K = R.kind(I), Next = R.kind(I + 1);
    // `(*name)(int)`, which a statement may mean as a call.
    if (K == Tok::LeftParen && (Next == Tok::Star || Next == Tok::Amp) &&
        (R.is(R.after(I), Tok::LeftParen) ||
         R.is(R.after(I), Tok::LeftSquare)) &&
        (IsParameter ||
         (IsFirst && Next == Tok::Star && !R.is(I - 1, Tok::Identifier))))
      continue;
    if (K == Tok::Identifier) {
      // A macro may stand on either side, as in `char __user *p __unused`. Of
      // two plain words, as in `char *nonnull p`, the name is the second.
      bool IsAnnotation = looksLikeMacro(R.word(I).Text)
                              ? Next == Tok::Star || Next == Tok::Identifier
                              : Next == Tok::Identifier &&
                                    R.is(I - 1, Tok::Star) &&
                                    !looksLikeMacro(R.word(I + 1).Text);
      if (!IsAnnotation)
        return Next == Tok::Scope || Next == Tok::Star ? 0 : I;
    } else if (K != Tok::Star && K != Tok::Amp && K != Tok::Const &&
               K != Tok::Qualifier && K != Tok::Ellipsis) {
      return 0;
    }
  }
}

/// Whether code works on the value that the name at \p I gives, and does not
/// just pass it on.
bool isOperand(const NameCollector &R, uint32_t I) {
  constexpr unsigned Longest = 8;
  bool IsCall = R.is(I + 1, Tok::LeftParen);
  uint32_t Next = IsCall ? R.after(I + 1) : I + 1;
  for (unsigned Left = Longest;
       Left && R.kind(I - 1) >= Tok::Scope && R.kind(I - 1) <= Tok::Arrow;
       --Left)
    I = R.is(I - 2, Tok::RightParen) ? R.partner(I - 2) - 1 : I - 2;
  Tok Before = R.kind(I - 1), After = R.kind(Next);
  auto IsOperator = [](Tok K) {
    return K == Tok::Assign || (K >= Tok::Spaceship && K <= Tok::Other);
  };
  return IsOperator(Before) || IsOperator(After) || After == Tok::Dot ||
         After == Tok::Arrow || After == Tok::LeftSquare ||
         After == Tok::LeftParen || (After == Tok::Semicolon && !IsCall) ||
         (Before == Tok::Star && !isWord(R.kind(I - 2))) ||
         (After == Tok::RightParen && R.is(R.partner(Next) - 1, Tok::Control));
}

class CodeReader {
public:
  CodeReader(NameCollector &R, uint32_t End, unsigned Place)
      : R(R), End(End), Place(Place) {}

  void run(uint32_t I, bool IsBlock);
  void findParameters(uint32_t I, uint32_t Close, uint32_t Until);

private:
  void findLocals(uint32_t I, uint32_t Until, bool InCondition);
  bool opensParameters(uint32_t Open) const;
  void findCaptures(uint32_t Open);
  void readKeyword(uint32_t I);
  uint32_t blockEnd() const { return Blocks.empty() ? End : Blocks.back(); }
  /// Where the scope of what is declared in the parentheses at \p Open ends.
  uint32_t scopeAfter(uint32_t Open) const;
  void addLocal(uint32_t I, uint32_t Until) {
    Pending.insert(
        llvm::lower_bound(Pending, std::pair(I, Until), std::greater<>()),
        {I, Until});
  }

  NameCollector &R;
  uint32_t End;
  unsigned Place;
  /// The closing brace of each open block.
  SmallVector<uint32_t, 16> Blocks;
  /// The locals that lie ahead, the nearest last, and where their scopes end.
  SmallVector<std::pair<uint32_t, uint32_t>, 16> Pending;
  /// Tokens before this one are in an attribute.
  uint32_t AttributeEnd = 0;
  /// Tokens before this one are in the parentheses of a `for` or its like.
  uint32_t ConditionEnd = 0;
};

/// The most declarators or parameters in one list that count as locals.
constexpr unsigned LongestList = 256;

/// It may end too soon, which only makes a local seem a name of the file's.
uint32_t CodeReader::scopeAfter(uint32_t Open) const {
  uint32_t I = R.after(Open);
  for (unsigned Left = LongestList; Left && I < blockEnd(); --Left) {
    bool Ends = R.is(I, Tok::Semicolon) || R.is(I, Tok::LeftBrace);
    I = R.after(I);
    if (Ends && !R.spells(I, "else"))
      break;
  }
  return std::min(I, blockEnd());
}

void CodeReader::findLocals(uint32_t Begin, uint32_t Until, bool InCondition) {
  uint32_t I = skipType(R, Begin);
  if (I == Begin)
    return;
  // `LOCK free(p);` is a call after a macro that is a statement.
  if (I == Begin + 1 && R.is(Begin, Tok::Identifier) &&
      R.is(I, Tok::Identifier) &&
      (R.startsLine(I) ||
       (R.is(I + 1, Tok::LeftParen) && looksLikeMacro(R.word(Begin).Text))) &&
      !findStandardName(0, R.word(I).Hash).empty())
    return;
  // `typedef void(Name)(int)`
  if (R.is(Begin, Tok::Typedef) && R.is(I, Tok::LeftParen) &&
      R.is(I + 1, Tok::Identifier) && R.partner(I) == I + 2)
    return addLocal(I + 1, Until);
  if (uint32_t Open = I + R.is(I, Tok::Amp);
      R.is(Open, Tok::LeftSquare) && !R.is(I - 1, Tok::Identifier))
    for (uint32_t Left = LongestList; Left && R.is(++Open, Tok::Identifier);
         --Left)
      addLocal(Open++, Until); // A structured binding.
  for (unsigned Left = LongestList; Left; --Left) {
    uint32_t Name = findDeclarator(R, I);
    if (!Name)
      return;
    Tok Next = R.kind(Name + 1);
    bool IsInitialised =
        Next == Tok::Assign || Next == Tok::LeftBrace || Next == Tok::Colon;
    bool MayEnd = Next == Tok::Semicolon || Next == Tok::Comma ||
                  Next == Tok::LeftSquare || Next == Tok::Attribute ||
                  Next == Tok::Identifier ||
                  (Next == Tok::LeftParen && Name == I) ||
                  (Next == Tok::RightParen && R.is(I, Tok::LeftParen));
    // `if (a & b[0])` declares nothing.
    if (!IsInitialised &&
        (!MayEnd || (InCondition && Name != I && R.is(I - 1, Tok::Identifier))))
      return;
    addLocal(Name, Until);
    for (I = R.is(I, Tok::LeftParen) ? I : Name; !R.is(I, Tok::Comma);) {
      if (I >= End || R.is(I, Tok::Semicolon) || isCloser(R.kind(I)))
        return;
      I = R.is(I, Tok::Identifier) ? skipName(R, I) : R.after(I);
    }
    ++I;
  }
}

void CodeReader::findParameters(uint32_t I, uint32_t Close, uint32_t Until) {
  for (unsigned Left = LongestList; Left && I < Close; --Left, ++I) {
    if (R.is(I, Tok::Template) && R.is(I + 1, Tok::Less))
      I = std::max(I, R.closingAngle(I + 1)) + 1;
    while (R.is(I, Tok::LeftSquare))
      I = R.after(I);
    uint32_t Name = I + 1 + R.is(I + 1, Tok::Ellipsis);
    bool IsType = (R.is(I, Tok::Typename) || R.is(I, Tok::Class)) &&
                  R.is(Name, Tok::Identifier) &&
                  (Name + 1 == Close || R.is(Name + 1, Tok::Comma) ||
                   R.is(Name + 1, Tok::Assign));
    if (!IsType) {
      uint32_t AfterType = skipType(R, I);
      Name = AfterType == I
                 ? 0
                 : findDeclarator(R, AfterType, /*IsParameter=*/true);
    }
    if (Name && Name < Close)
      addLocal(Name, Until);
    while (I < Close && !R.is(I, Tok::Comma))
      I = R.is(I, Tok::Identifier) ? skipName(R, I) : R.after(I);
  }
}

/// Whether the parentheses at \p Open are those of a function's type, or of a
/// local class's member.
bool CodeReader::opensParameters(uint32_t Open) const {
  Tok Before = R.kind(Open - 1), First = R.kind(Open + 1),
      Second = R.kind(Open + 2);
  if (!isWord(First) || Before == Tok::Control)
    return false;
  if (Before == Tok::RightParen && R.is(R.partner(Open - 1) + 1, Tok::Star))
    return !(Place & Mention::InCode) || Second == Tok::Star || isWord(Second);
  if (!(Place & Mention::InCode) && Place & Mention::Certain)
    return Before != Tok::Typeof && Before != Tok::Keyword;
  return (Before == Tok::Identifier || Before == Tok::BasicType) &&
         (First == Tok::Const ||
          (First <= Tok::BasicType && Second == Tok::Identifier &&
           !R.is(Open + 3, Tok::String)) ||
          (First == Tok::BasicType && Second == Tok::Star));
}

/// The `[` at \p Open may start a lambda.
void CodeReader::findCaptures(uint32_t Open) {
  Tok Before = R.kind(Open - 1);
  if (Before == Tok::Identifier || Before == Tok::RightSquare ||
      Before == Tok::RightParen)
    return;
  uint32_t Next = R.after(Open);
  if (R.is(Open + 1, Tok::LeftSquare))
    AttributeEnd = std::max(AttributeEnd, Next);
  if (!R.is(Next, Tok::LeftParen) && !R.is(Next, Tok::LeftBrace))
    return;
  uint32_t Until =
      R.is(Next, Tok::LeftBrace) ? R.after(Next) : scopeAfter(Next);
  // `[size = size + 1]` reads the outer one.
  auto IsRead = [&](uint32_t Name) {
    for (uint32_t J = Name + 1; J < std::min(Next, Open + LongestList); ++J)
      if (R.is(J, Tok::Identifier) && R.Tokens[J].Value == R.Tokens[Name].Value)
        return true;
    return false;
  };
  for (uint32_t I = Open + 1; I < std::min(Next, Open + LongestList);
       I = R.after(I))
    if (R.is(I, Tok::Identifier) && R.is(I + 1, Tok::Assign) && !IsRead(I))
      addLocal(I, Until);
  if (R.is(Next, Tok::LeftParen))
    findParameters(Next + 1, R.partner(Next), Until);
}

void CodeReader::readKeyword(uint32_t I) {
  if (R.word(I).Soft)
    R.record(R.Tokens[I].Value, NoMention, R.Tokens[I],
             (Place & ~Mention::Certain) | Mention::Free);
  bool HasParens = R.is(I + 1, Tok::LeftParen);
  switch (R.kind(I)) {
  case Tok::Control:
    if (uint32_t Open = I + 1 + R.is(I + 1, Tok::Constexpr);
        R.is(Open, Tok::LeftParen)) {
      findLocals(Open + 1, scopeAfter(Open), /*InCondition=*/true);
      ConditionEnd = R.partner(Open);
      if (uint32_t Last = R.partner(Open) - 1;
          R.is(Last, Tok::RightBrace) && R.is(R.partner(Last) - 1, Tok::Colon))
        R.imply(I, "initializer_list", Place);
    }
    break;
  case Tok::Catch:
    if (HasParens)
      findParameters(I + 2, R.partner(I + 1), scopeAfter(I + 1));
    break;
  case Tok::Attribute:
    if (HasParens)
      AttributeEnd = std::max(AttributeEnd, R.after(I + 1));
    // In `format(printf, 1, 2)`, neither word is the function of its name.
    if (HasParens && R.is(I + 2, Tok::LeftParen))
      for (uint32_t J = I + 3; J < R.partner(I + 2); J = R.after(J)) {
        if (R.is(J, Tok::Identifier))
          addLocal(J, 0);
        if (R.spells(J, "format") && R.is(J + 2, Tok::Identifier))
          addLocal(J + 2, 0);
      }
    break;
  case Tok::Goto:
  case Tok::Using:
  case Tok::Namespace:
    if (R.is(I, Tok::Namespace) && R.is(I + 1, Tok::Identifier) &&
        R.is(I + 2, Tok::Assign))
      R.join(R.word(I + 1).Hash, I + 3);
    if (R.is(I + 1, Tok::Identifier) &&
        (R.is(I, Tok::Goto) || R.is(I + 2, Tok::Assign)))
      addLocal(I + 1, R.is(I, Tok::Goto) ? 0 : blockEnd());
    else if (R.is(I, Tok::Namespace) && R.is(I - 1, Tok::Using))
      if (uint32_t Last = skipName(R, I + 1) - 1; R.is(Last, Tok::Identifier))
        R.Out.Nominated.push_back(R.record(
            R.Tokens[Last].Value, R.qualifierOf(Last), R.Tokens[Last], 0));
    break;
  case Tok::Struct:
  case Tok::Class:
  case Tok::Union:
  case Tok::Enum:
    if (uint32_t Open = I + 1 + R.is(I + 1, Tok::Identifier);
        R.is(Open, Tok::LeftBrace) || R.is(Open, Tok::Colon) ||
        R.spells(Open, "final")) {
      if (Open > I + 1 && Place & Mention::Direct)
        R.word(I + 1).Declared = true;
      if ((R.is(I, Tok::Enum) || R.is(I - 1, Tok::Enum)) &&
          R.is(Open, Tok::LeftBrace))
        for (uint32_t J = Open + 1;
             J < std::min(R.partner(Open), Open + LongestList); J = R.after(J))
          if (R.is(J, Tok::Identifier) &&
              (J == Open + 1 || R.is(J - 1, Tok::Comma)))
            addLocal(J, blockEnd());
    }
    break;
  case Tok::New:
  case Tok::Delete:
    if ((HasParens && R.is(I, Tok::New)) || R.is(I - 1, Tok::Operator))
      R.imply(I, "nothrow_t", Place);
    R.Out.Deletes |= R.is(I, Tok::Delete) && !R.is(I - 1, Tok::Assign);
    break;
  case Tok::Auto:
    R.noteBinding(I);
    if (R.is(I + 2, Tok::Assign) && R.is(I + 3, Tok::LeftBrace))
      R.imply(I, "initializer_list", Place);
    break;
  case Tok::Typeid:
    R.imply(I, "type_info", Place);
    break;
  case Tok::Await:
    R.imply(I, "coroutine_traits", Place);
    break;
  default:
    break;
  }
}

void CodeReader::run(uint32_t I, bool IsBlock) {
  uint32_t AfterMacro = 0;
  for (bool AtStart = IsBlock, InLabel = false; I < End; ++I) {
    Tok K = R.kind(I);
    // A macro that is a statement may have no semicolon.
    bool StartsStatement = std::exchange(AtStart, false) || I == AfterMacro;
    if (StartsStatement) {
      if (K == Tok::Identifier && R.is(I + 1, Tok::LeftParen) &&
          R.startsLine(R.after(I + 1)) && looksLikeMacro(R.word(I).Text))
        AfterMacro = R.after(I + 1);
      InLabel = isWord(K) && (R.is(I + 1, Tok::Colon) ||
                              (K == Tok::Keyword && R.spells(I, "case")));
      if (InLabel && K == Tok::Identifier)
        addLocal(I, 0);
      else if (isWord(K) || K == Tok::Scope)
        findLocals(I, blockEnd(), /*InCondition=*/false);
      else if (K == Tok::LeftSquare && R.is(I + 1, K))
        findLocals(R.after(I), blockEnd(), /*InCondition=*/false);
    }
    switch (K) {
    case Tok::Identifier: {
      while (!Pending.empty() && Pending.back().first < I)
        Pending.pop_back();
      if (!Pending.empty() && Pending.back().first == I) {
        R.declareLocal(I, Pending.back().second, Place);
        break;
      }
      if (implyArity(R, I, Place))
        break;
      bool MayBeNew = I < AttributeEnd ||
                      (R.is(I - 1, Tok::Namespace) && !R.is(I - 2, Tok::Using));
      MentionId M = R.mention(I, MayBeNew ? Place & ~Mention::Certain : Place);
      if (M == NoMention && !R.word(I).IsParameter)
        M = R.word(I).LocalType;
      if (M != NoMention && Place & Mention::InCode &&
          !R.Out.Mentions[M].IsOperand)
        R.Out.Mentions[M].IsOperand = isOperand(R, I);
      break;
    }
    case Tok::Spaceship:
      R.imply(I, "strong_ordering", Place);
      break;
    case Tok::ShiftLeft:
      R.ReferencesShift |= R.Referring;
      break;
    case Tok::Number:
      if (R.Tokens[I].Value != NoWord)
        implySuffix(R, I, R.word(I).Text.ltrim("0123456789.'eE+-"), Place);
      break;
    case Tok::String:
      if (R.is(I + 1, Tok::Identifier) &&
          implySuffix(R, I, R.word(I + 1).Text, Place))
        AttributeEnd = std::max(AttributeEnd, I + 2);
      break;
    case Tok::LeftParen:
      if (opensParameters(I))
        findParameters(I + 1, R.partner(I),
                       R.is(R.after(I), Tok::Comma) ||
                               R.is(R.after(I), Tok::Semicolon) ||
                               isCloser(R.kind(R.after(I)))
                           ? R.partner(I)
                           : scopeAfter(I));
      break;
    case Tok::LeftSquare:
      findCaptures(I);
      break;
    case Tok::LeftBrace:
      Blocks.push_back(R.partner(I));
      // A list of values is no block: `{a * b, c}` declares nothing.
      AtStart = R.is(R.partner(I) - 1, Tok::Semicolon) ||
                (R.is(R.partner(I) - 1, Tok::RightBrace) &&
                 !R.is(I - 1, Tok::Assign) && !R.is(I - 1, Tok::Comma) &&
                 (!R.is(I - 1, Tok::LeftBrace) ||
                  (StartsStatement && R.is(I - 2, Tok::RightParen))));
      break;
    case Tok::RightBrace:
      if (!Blocks.empty())
        Blocks.pop_back();
      AtStart = true;
      // `struct { ... } name;`
      if (uint32_t Open = R.partner(I);
          R.is(I + 1, Tok::Identifier) &&
          (isClassKey(R.kind(Open - 1)) || isClassKey(R.kind(Open - 2))))
        addLocal(I + 1, blockEnd());
      break;
    case Tok::Semicolon:
      AtStart = I >= ConditionEnd;
      break;
    case Tok::Colon:
      AtStart = std::exchange(InLabel, false);
      break;
    default:
      if (isWord(K))
        readKeyword(I);
    }
  }
}

} // namespace

uint32_t skipName(const NameCollector &R, uint32_t I) {
  for (I += R.is(I, Tok::Scope); R.is(I, Tok::Identifier);) {
    if (R.is(++I, Tok::Less))
      if (uint32_t Close = R.closingAngle(I))
        I = Close + 1;
    if (!R.is(I, Tok::Scope))
      break;
    I += 1 + R.is(I + 1, Tok::Template);
  }
  return I;
}

void readCode(NameCollector &R, uint32_t I, uint32_t End, unsigned Place,
              bool IsBlock) {
  CodeReader(R, End, Place).run(I, IsBlock);
}

void readParameters(NameCollector &R, uint32_t I, uint32_t End,
                    unsigned Place) {
  CodeReader Reader(R, End, Place);
  Reader.findParameters(I, End, ~uint32_t(0));
  Reader.run(I, /*IsBlock=*/false);
}

} // namespace inclint::names
