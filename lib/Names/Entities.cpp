// Reads the rest of a function or a variable whose name is known, and works out
// how it can matter to a file that does not name it.

#include "Basic/LLVM.h"
#include "Names/DeclarationReader.h"
#include "Names/FileNames.h"
#include "Names/NameCollector.h"
#include "Names/Words.h"

namespace inclint::names {

uint32_t ownerOf(const NameCollector &R, uint32_t At) {
  constexpr unsigned Longest = 256;
  At -= R.is(At - 1, Tok::Tilde);
  if (!R.is(At - 1, Tok::Scope))
    return 0;
  At -= 2;
  for (unsigned Depth = 0, Left = Longest;
       Left && (Depth || R.is(At, Tok::Greater)) && !R.is(At, Tok::End);
       --Left, --At)
    Depth += R.is(At, Tok::Greater) - R.is(At, Tok::Less);
  return R.is(At, Tok::Identifier) ? At : 0;
}

/// From after a function's parameters, the brace of its body, or else the token
/// that ends its declarator.
static uint32_t findBody(NameCollector &R, uint32_t I, const Scope &S) {
  for (bool InInitialisers = false; I < S.End; I = R.after(I)) {
    Tok K = R.kind(I), Before = R.kind(I - 1);
    if (K == Tok::Less)
      I = std::max(I, R.closingAngle(I));
    InInitialisers |= K == Tok::Colon;
    if (K == Tok::Semicolon || (K == Tok::Comma && !InInitialisers))
      break;
    // A macro without a semicolon was taken for a function.
    if (K == Tok::Namespace || K == Tok::Access || K == Tok::Typedef ||
        K == Tok::Using || K == Tok::Static || K == Tok::Extern ||
        (K == Tok::Template && Before != Tok::Scope) ||
        (isClassKey(K) && R.startsLine(I)))
      break;
    if (K != Tok::LeftBrace)
      continue;
    bool IsConstraint =
        Before == Tok::Requires || (Before == Tok::RightParen &&
                                    R.is(R.partner(I - 1) - 1, Tok::Requires) &&
                                    R.is(R.partner(I - 1) - 2, Tok::Requires));
    if (!IsConstraint && !(InInitialisers && (Before == Tok::Identifier ||
                                              Before == Tok::Greater)))
      break;
  }
  return std::min(I, S.End);
}

/// Whether \p Name is a constructor that turns one argument into its class.
static bool convertsImplicitly(NameCollector &R, const Head &Name,
                               const Scope &S, const Statement &St) {
  uint32_t I = Name.Paren + 1, Close = R.partner(Name.Paren);
  if (R.Tokens[Name.At].Value != S.Class || I == Close)
    return false;
  for (uint32_t J = St.Begin; J < Name.At; ++J)
    if (R.spells(J, "explicit") && !R.is(J + 1, Tok::LeftParen))
      return false;
  // A copy converts nothing.
  I += R.is(I, Tok::Const);
  return !R.is(I, Tok::Identifier) || R.Tokens[I].Value != S.Class ||
         R.is(I + 1, Tok::Less);
}

/// Lists the types through which a call may find the last declaration.
static void noteOperands(NameCollector &R, const Head &Name) {
  for (uint32_t I = Name.Paren + 1; I < R.partner(Name.Paren); ++I)
    if (R.is(I, Tok::Identifier) && !R.is(I + 1, Tok::Scope) &&
        I >= R.word(I).LocalUntil)
      R.Out.Operands.push_back(
          {uint32_t(R.Out.Declarations.size() - 1),
           R.record(R.Tokens[I].Value, R.qualifierOf(I), R.Tokens[I], 0)});
}

static void declareFunction(NameCollector &R, const Head &Name, bool HasBody,
                            const Scope &S, const Statement &St) {
  bool IsOperator = R.is(Name.At, Tok::Operator);
  unsigned Constant = St.has(Tok::Constexpr) ? Declaration::Constant : 0;
  if (S.InClass) {
    // A friend with a body is found through the class.
    bool IsImplicit =
        IsOperator || St.has(Tok::Friend) ||
        (HasBody && (R.is(Name.At - 1, Tok::Tilde) || St.has(Tok::Virtual)));
    if (!St.has(Tok::Friend) || HasBody || IsOperator)
      declare(
          R, Name.At, St.has(Tok::Typedef) ? Kind::Alias : Kind::Function, S,
          Constant | (IsImplicit ? Declaration::Implicit : 0) |
              (convertsImplicitly(R, Name, S, St) ? Declaration::Converts : 0));
    return;
  }
  // `int JOIN(a, b)(void)`
  R.Out.Generates |= Name.IsMacroLike && !Name.IsSure;
  if (St.has(Tok::Typedef))
    return void(declare(R, Name.At, Kind::Alias, S));
  if (uint32_t Owner = ownerOf(R, Name.At)) {
    // The qualifier is a class, or the namespace of a function.
    for (uint32_t Bound : {Owner, Name.At})
      if (R.is(Bound, Tok::Identifier))
        R.declare(R.word(Bound).Hash, R.Tokens[Name.At], Kind::Attachment,
                  Declaration::Defines, S.Namespace);
    return;
  }
  if (Name.IsMacroLike && R.is(R.after(Name.Paren), Tok::LeftParen))
    return void(attach(R, Name.At, Name.Paren + 1, R.partner(Name.Paren), S,
                       Kind::Presumed, Declaration::TakesArguments));
  if (!IsOperator) {
    declare(R, Name.At, Kind::Function, S,
            Constant | (HasBody ? Declaration::Defines : 0) |
                (St.has(Tok::Template) ? Declaration::Template : 0) |
                (St.Specialises ? Declaration::Specialises : 0));
    return noteOperands(R, Name);
  }
  unsigned Traits = Declaration::Operator;
  for (uint32_t I = Name.Paren; I < R.partner(Name.Paren); ++I)
    Traits |= R.spells(I, "ostream")   ? Declaration::Writes
              : R.spells(I, "istream") ? Declaration::Reads
                                       : 0;
  R.Out.OverloadsForAll |=
      !attach(R, Name.At, Name.Paren + 1, R.partner(Name.Paren), S,
              Kind::Attachment, Traits) ||
      R.is(Name.At + 1, Tok::String) || R.is(Name.At + 1, Tok::New) ||
      R.is(Name.At + 1, Tok::Delete);
}

/// `const Options &Name = {}` makes an object of the class.
static void readDefaults(NameCollector &R, uint32_t Open, unsigned Place) {
  for (uint32_t I = Open + 1; I < R.partner(Open); I = R.after(I)) {
    uint32_t Amp = I - 1 - R.is(I - 1, Tok::Identifier);
    if (!R.is(I, Tok::Assign) || !R.is(Amp, Tok::Amp))
      continue;
    if (uint32_t Type = Amp - 1 - R.is(Amp - 1, Tok::Const);
        R.is(Type, Tok::Identifier) && Type >= R.word(Type).LocalUntil)
      R.record(R.Tokens[Type].Value, R.qualifierOf(Type), R.Tokens[Type],
               Place | Mention::Free | Mention::ByValue | Mention::Sized);
  }
}

uint32_t readFunction(NameCollector &R, uint32_t I, Head Name, const Scope &S,
                      Statement &St) {
  Tok First = R.kind(Name.Paren + 1);
  bool IsObject = First == Tok::String || First == Tok::Number ||
                  First == Tok::Amp || First == Tok::New ||
                  (First == Tok::LeftSquare && !R.is(Name.Paren + 2, First));
  if (IsObject && R.is(Name.At, Tok::Identifier)) {
    for (Head &H : St.Heads)
      if (H.At == Name.At)
        H.Paren = 0, H.IsSure = true;
    return readVariable(R, Name.Paren, S, St);
  }

  uint32_t Body = findBody(R, I, S);
  bool HasBody = Body < S.End && R.is(Body, Tok::LeftBrace);
  unsigned Place = HasBody ? place::Code : place::Prototype;
  // `(*name)(int) = function`
  bool IsInitialised = R.is(I, Tok::Assign) && Name.Paren != Name.At + 1 &&
                       !R.is(Name.At, Tok::Operator);
  // The class that an override returns must be complete.
  bool Overrides = R.spells(I, "override") || R.spells(I + 1, "override") ||
                   (St.has(Tok::Virtual) && !R.is(Body - 1, Tok::Number));
  if (Overrides && St.Indirect && R.is(Name.At - 2, Tok::Identifier))
    R.mention(Name.At - 2, place::Prototype | Mention::InCode);
  mentionHeads(R, St, &Name, S, Place);
  size_t Locals = R.localCount();
  // A callback is handed objects, and so is whoever implements a function type.
  R.InParameters = !St.has(Tok::Typedef) && Name.Paren == Name.At + 1;
  for (uint32_t J = Name.Paren + 1; J < R.partner(Name.Paren); ++J)
    R.InParameters &= !R.is(J, Tok::LeftParen);
  readParameters(R, Name.Paren + 1, R.partner(Name.Paren), Place);
  R.InParameters = false;
  readDefaults(R, Name.Paren, Place);
  // `PREFIXED(open)(File *file)`
  if (Name.IsMacroLike && I == R.after(Name.Paren) && R.is(I, Tok::LeftParen)) {
    readParameters(R, I + 1, R.partner(I), Place);
    I = R.after(I);
  }
  // Only a body that is compiled anew for its callers can need their headers.
  bool IsGeneric = S.InTemplate || St.has(Tok::Template) || St.has(Tok::Auto);
  for (uint32_t J = Name.Paren + 1; J < R.partner(Name.Paren); ++J)
    IsGeneric |= R.is(J, Tok::Auto);
  R.Out.IsGeneric |= IsGeneric;
  for (uint32_t J = I; J < Body; J = R.after(J))
    if (R.is(J, Tok::Arrow))
      R.Tokens[J].Kind = Tok::Other; // Before a type, not a member.
  R.Referring = IsGeneric;
  R.Owner = R.is(Name.At - 1 - R.is(Name.At - 1, Tok::Tilde), Tok::Scope)
                ? R.qualifierOf(Name.At)
            : S.Class != NoWord ? R.Words[S.Class].Plain
                                : NoMention;
  readCode(R, I, Body, IsInitialised ? place::Code : Place);
  I = Body;
  if (HasBody) {
    I = R.after(Body);
    while (R.is(I, Tok::Catch) && R.is(I + 1, Tok::LeftParen))
      I = std::min(R.after(R.after(I + 1)), S.End);
    readCode(R, Body, I, place::Code);
  }
  R.Referring = true;
  R.Owner = NoMention;
  declareFunction(R, Name, HasBody, S, St);
  R.dropLocals(Locals);
  return I + (R.is(I, Tok::Semicolon) && I < S.End);
}

/// Whether making an object with the initialiser [\p I, \p End) may run code.
static bool mayConstruct(const NameCollector &R, uint32_t I, uint32_t End,
                         const Statement &St) {
  if (St.has(Tok::Constexpr) || St.has(Tok::Concept))
    return false;
  for (uint32_t J = I + 1; J < End; ++J)
    if (R.is(J, Tok::New) || R.is(J, Tok::LeftParen) || R.is(J, Tok::Additive))
      return true;
  return St.Named && !St.Indirect && !St.Standard &&
         !(St.has(Tok::Const) && I == End);
}

uint32_t readVariable(NameCollector &R, uint32_t I, const Scope &S,
                      Statement &St) {
  const Head *Chosen = chooseName(R, St);
  if (!Chosen) {
    bool IsLabel = R.is(I, Tok::Colon) || R.is(I, Tok::Semicolon);
    // A macro that stands for declarations, or for the head of a function.
    // The members of an anonymous union are not found either.
    R.Out.Generates |=
        !S.InClass && (!St.Heads.empty() || (St.Unnamed && St.Named));
    mentionHeads(R, St, nullptr, S, place::Declaration);
    R.Referring = false;
    if (IsLabel)
      return I + 1;
    if (!R.is(I, Tok::LeftBrace))
      return readExpression(R, I, S, place::Code);
    readCode(R, I, R.after(I), place::Code);
    return R.after(I);
  }
  Head Name = *Chosen;
  bool IsAlias = St.has(Tok::Typedef);
  bool IsDefinition = !IsAlias && !St.has(Tok::Extern);
  mentionHeads(R, St, &Name, S,
               IsDefinition ? place::Declaration : place::Prototype);
  // The values in a table say nothing of its type.
  R.Out.IsGeneric |= St.has(Tok::Auto) || St.has(Tok::Template) || S.InTemplate;
  R.Referring = St.has(Tok::Auto) || St.has(Tok::Template) || S.InTemplate ||
                S.InClass || IsAlias;
  uint32_t Begin = I;
  I = readExpression(R, I, S, place::Code, /*ToComma=*/true);
  R.Referring = true;

  uint32_t Owner = ownerOf(R, Name.At);
  if (S.InClass ? S.InTemplate && St.has(Tok::Inline) && S.Class != NoWord
                : St.has(Tok::Template) && IsDefinition)
    if (mayConstruct(R, Begin, I, St))
      R.Out.Initialising.push_back(
          (S.InClass ? R.Words[S.Class] : R.word(Owner ? Owner : Name.At))
              .Hash);
  if (Owner) {
    R.declare(R.word(Owner).Hash, R.Tokens[Name.At], Kind::Attachment,
              Declaration::Defines, S.Namespace);
  } else {
    bool IsImplicit = !IsAlias && !St.Indirect && (St.Holds || !St.Standard);
    bool IsConstant = St.has(Tok::Const) || St.has(Tok::Constexpr);
    declare(R, Name.At, IsAlias ? Kind::Alias : Kind::Variable, S,
            (IsImplicit ? Declaration::Implicit : 0) |
                (IsConstant ? Declaration::Constant : 0) |
                (IsConstant && R.is(Name.At - 1, Tok::Amp)
                     ? Declaration::Converts
                     : 0) |
                (IsDefinition && !S.InClass ? Declaration::Defines : 0) |
                (Name.Angle ? Declaration::Specialises : 0));
    if (Name.Angle && !S.InClass)
      attach(R, Name.At, Name.Angle, R.closingAngle(Name.Angle), S);
  }
  if (St.Unnamed)
    R.Out.Declarations[*St.Unnamed].Name = R.word(Name.At).Hash;
  St.Unnamed.reset();
  return I + (R.is(I, Tok::Semicolon) && I < S.End);
}

} // namespace inclint::names
