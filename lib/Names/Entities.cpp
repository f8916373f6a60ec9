// Reads the rest of a function or a variable whose name is known, and works out
// how it can matter to a file that does not name it.

#include "Basic/LLVM.h"
#include "Names/DeclarationReader.h"
#include "Names/FileNames.h"
#include "Names/Reading.h"
#include "Names/Words.h"

namespace inclint::names {

/// Functions that the language or a library finds through their arguments.
static bool isFoundByArgument(StringRef Name) {
  for (StringRef Hook :
       {"begin", "end", "get", "swap", "hash_value", "to_json", "from_json",
        "PrintTo", "AbslHashValue", "AbslStringify", "AbslParseFlag", "qHash",
        "format_as", "serialize", "tag_invoke", "make_error_code",
        "intrusive_ptr_add_ref"})
    if (Name == Hook)
      return true;
  return false;
}

uint32_t DeclarationReader::ownerOf(uint32_t At) const {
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
uint32_t DeclarationReader::findBody(uint32_t I, const Scope &S) {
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

void DeclarationReader::declareFunction(const Head &Name, bool HasBody,
                                        const Scope &S, const Statement &St) {
  bool IsOperator = R.is(Name.At, Tok::Operator);
  bool IsTemplate = St.has(Tok::Template);
  if (S.InClass) {
    // A friend with a body is found through the class.
    if (!St.has(Tok::Friend) || HasBody || IsOperator)
      declare(Name.At, St.has(Tok::Typedef) ? Kind::Alias : Kind::Function, S,
              IsOperator || St.has(Tok::Friend) ? Declaration::Implicit : 0);
    return;
  }
  // `int JOIN(a, b)(void)`
  R.Out.Generates |= Name.IsMacroLike && !Name.IsSure;
  if (St.has(Tok::Typedef))
    return void(declare(Name.At, Kind::Alias, S));
  // The program has the symbol only because some file includes this one.
  R.Out.HasEffect |=
      HasBody && !St.IsSurelyInline && !St.has(Tok::Static) &&
      !St.has(Tok::Inline) && !St.has(Tok::Constexpr) && !IsTemplate &&
      (!S.Namespace || R.Out.Namespaces[S.Namespace].Name != NoMention);
  // In C, this is what makes an inline function a symbol.
  R.Out.HasEffect |= !HasBody && St.has(Tok::Extern) && St.has(Tok::Inline);
  if (uint32_t Owner = ownerOf(Name.At)) {
    R.declare(R.word(Owner).Hash, R.Tokens[Name.At], Kind::Attachment,
              Declaration::Defines, S.Namespace);
    return;
  }
  if (Name.IsMacroLike && R.is(R.after(Name.Paren), Tok::LeftParen))
    attach(Name.At, Name.Paren + 1, R.partner(Name.Paren), S, Kind::Rumour);
  else if (!IsOperator)
    declare(Name.At, Kind::Function, S,
            St.Specialises ? Declaration::Specialises : 0);
  if (IsOperator || isFoundByArgument(R.word(Name.At).Text)) {
    unsigned Streams = 0;
    for (uint32_t I = Name.Paren; I < R.partner(Name.Paren); ++I)
      Streams |= R.spells(I, "ostream")   ? Declaration::Writes
                 : R.spells(I, "istream") ? Declaration::Reads
                                          : 0;
    bool IsForAll = !attach(Name.At, Name.Paren + 1, R.partner(Name.Paren), S,
                            Kind::Attachment, Streams);
    R.Out.HasEffect |=
        IsOperator &&
        (IsForAll || R.is(Name.At + 1, Tok::String) ||
         R.is(Name.At + 1, Tok::New) || R.is(Name.At + 1, Tok::Delete));
  }
}

/// `const Options &Name = {}` makes an object of the class.
void DeclarationReader::readDefaults(uint32_t Open, unsigned Place) {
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

uint32_t DeclarationReader::readFunction(uint32_t I, Head Name, const Scope &S,
                                         Statement &St) {
  Tok First = R.kind(Name.Paren + 1);
  bool IsObject = First == Tok::String || First == Tok::Number ||
                  First == Tok::Amp || First == Tok::New ||
                  (First == Tok::LeftSquare && !R.is(Name.Paren + 2, First));
  if (IsObject && R.is(Name.At, Tok::Identifier)) {
    for (Head &H : St.Heads)
      if (H.At == Name.At)
        H.Paren = 0, H.IsSure = true;
    return readVariable(Name.Paren, S, St);
  }

  uint32_t Body = findBody(I, S);
  bool HasBody = Body < S.End && R.is(Body, Tok::LeftBrace);
  unsigned Place = HasBody ? place::Code : place::Prototype;
  // The class that an override returns must be complete.
  bool Overrides = R.spells(I, "override") || R.spells(I + 1, "override") ||
                   (St.has(Tok::Virtual) && !R.is(Body - 1, Tok::Number));
  if (Overrides && St.Indirect && R.is(Name.At - 2, Tok::Identifier))
    R.mention(Name.At - 2, place::Prototype | Mention::InCode);
  mentionHeads(St, &Name, S, Place);
  size_t Locals = R.localCount();
  // A callback is handed objects, and so is whoever implements a function type.
  R.InParameters = !St.has(Tok::Typedef) && Name.Paren == Name.At + 1;
  for (uint32_t J = Name.Paren + 1; J < R.partner(Name.Paren); ++J)
    R.InParameters &= !R.is(J, Tok::LeftParen);
  readParameters(R, Name.Paren + 1, R.partner(Name.Paren), Place);
  R.InParameters = false;
  readDefaults(Name.Paren, Place);
  // Only a body that is compiled anew for its callers can need their headers.
  bool IsGeneric = S.InTemplate || St.has(Tok::Template) || St.has(Tok::Auto);
  R.Out.IsGeneric |= IsGeneric;
  for (uint32_t J = I; J < Body; J = R.after(J))
    if (R.is(J, Tok::Arrow))
      R.Tokens[J].Kind = Tok::Other; // Before a type, not a member.
  R.Referring = IsGeneric;
  readCode(R, I, Body, Place);
  I = Body;
  if (HasBody) {
    I = R.after(Body);
    while (R.is(I, Tok::Catch) && R.is(I + 1, Tok::LeftParen))
      I = std::min(R.after(R.after(I + 1)), S.End);
    readCode(R, Body, I, place::Code);
  }
  R.Referring = true;
  // `static Hook hook(name);` looks like a function that is never defined.
  R.Out.HasEffect |= !HasBody && !S.InClass && St.Named && R.Out.IsCxx &&
                     !St.Indirect && !hasParameters(Name.Paren) &&
                     !St.has(Tok::Template) &&
                     (St.has(Tok::Static) || St.has(Tok::Const));
  declareFunction(Name, HasBody, S, St);
  R.dropLocals(Locals);
  return I + (R.is(I, Tok::Semicolon) && I < S.End);
}

/// Whether the initialiser [\p I, \p End) calls a function of the project's.
bool DeclarationReader::runsCode(uint32_t I, uint32_t End) {
  for (; I < End; ++I) {
    if (R.is(I, Tok::New) ||
        (R.is(I, Tok::RightBrace) && R.is(I + 1, Tok::LeftParen)))
      return true;
    if (R.is(I, Tok::Identifier) && R.is(I + 1, Tok::LeftParen) &&
        !R.is(I - 2, Tok::Greater) && !R.spells(I - 2, "std") &&
        !looksLikeMacro(R.word(I).Text) && !endsWith(R.word(I).Text, "_t"))
      return true;
  }
  return false;
}

uint32_t DeclarationReader::readVariable(uint32_t I, const Scope &S,
                                         Statement &St) {
  const Head *Chosen = chooseName(St);
  if (!Chosen) {
    bool IsLabel = R.is(I, Tok::Colon) || R.is(I, Tok::Semicolon);
    // A macro that stands for declarations, or for the head of a function.
    // The members of an anonymous union are not found either.
    R.Out.Generates |=
        !S.InClass && (!St.Heads.empty() || (St.Unnamed && St.Named));
    mentionHeads(St, nullptr, S, place::Declaration);
    R.Referring = false;
    if (IsLabel)
      return I + 1;
    if (!R.is(I, Tok::LeftBrace))
      return readExpression(I, S, place::Code);
    readCode(R, I, R.after(I), place::Code);
    return R.after(I);
  }
  Head Name = *Chosen;
  bool IsAlias = St.has(Tok::Typedef);
  bool IsDefinition = !IsAlias && !St.has(Tok::Extern);
  mentionHeads(St, &Name, S,
               IsDefinition ? place::Declaration : place::Prototype);
  // The values in a table say nothing of its type.
  R.Out.IsGeneric |= St.has(Tok::Auto) || St.has(Tok::Template) || S.InTemplate;
  R.Referring = St.has(Tok::Auto) || St.has(Tok::Template) || S.InTemplate ||
                S.InClass || IsAlias;
  uint32_t Begin = I;
  I = readExpression(I, S, place::Code, /*ToComma=*/true);
  R.Referring = true;

  if (uint32_t Owner = ownerOf(Name.At)) {
    R.declare(R.word(Owner).Hash, R.Tokens[Name.At], Kind::Attachment,
              Declaration::Defines, S.Namespace);
  } else {
    bool IsImplicit =
        !IsAlias && R.Out.IsCxx && !St.Indirect && (St.Holds || !St.Standard);
    declare(Name.At, IsAlias ? Kind::Alias : Kind::Variable, S,
            (IsImplicit ? Declaration::Implicit : 0) |
                (Name.Angle ? Declaration::Specialises : 0));
    if (Name.Angle && !S.InClass)
      attach(Name.At, Name.Angle, R.closingAngle(Name.Angle), S);
  }
  if (St.Unnamed)
    R.Out.Declarations[*St.Unnamed].Name = R.word(Name.At).Hash;
  St.Unnamed.reset();

  if (!S.InClass && IsDefinition && !St.has(Tok::Constexpr) &&
      !St.has(Tok::Concept) && !St.has(Tok::Template)) {
    bool IsShared = !St.has(Tok::Static) && !St.has(Tok::Inline) &&
                    !St.HasMacro && !St.has(Tok::Const);
    bool MayBeCxx = R.Out.IsCxx || St.has(Tok::Inline) ||
                    R.is(Begin, Tok::LeftParen) || R.is(Begin, Tok::LeftBrace);
    bool IsConstructed = MayBeCxx && St.Named && !St.Indirect && !St.Standard &&
                         !R.is(Begin, Tok::Assign) &&
                         !R.is(Begin, Tok::LeftSquare) &&
                         (!St.HasMacro || Begin < I);
    // `struct s { ... } __aligned;` defines nothing.
    bool IsAttribute = R.is(Name.At - 1, Tok::RightBrace) && Name.IsMacroLike;
    bool IsValue = St.has(Tok::Const) && St.Standard && !St.Holds;
    R.Out.HasEffect |= !IsAttribute && (IsShared || IsConstructed ||
                                        (!IsValue && runsCode(Begin, I)));
  }
  return I + (R.is(I, Tok::Semicolon) && I < S.End);
}

} // namespace inclint::names
