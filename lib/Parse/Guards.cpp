// `#ifndef X` / `#define X` is also how a default is given, so a branch counts
// as a guard only if it wraps the whole file or its macro is named like a
// guard.

#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Lex/Scanner.h"
#include "Parse/DirectiveList.h"
#include "Parse/Parser.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

using DK = DirectiveKind;
using Kind = Guard::Kind;

class GuardFinder {
public:
  GuardFinder(ParsedFile &File, Arena &Memory)
      : File(File), List(File.Directives), Memory(Memory) {}

  void run();

private:
  std::string absentMacro(const Branch &B);
  bool definesFlag(uint32_t I);
  uint32_t findDirective(DK Wanted, StringRef Macro, uint32_t Begin,
                         uint32_t End);
  bool spansDirectives(const Branch &B);
  std::optional<uint32_t> codeOutside(const Branch &B);
  bool wrapsCode(const Branch &B);
  bool isNestedIn(const Branch &B, uint32_t I);
  void findMiswritten(Branch &B);
  Kind judgeOutermost(const Branch &B, StringRef Macro);
  Kind judgeUndefined(const Branch &B, StringRef Macro);
  Span locateMacro(uint32_t I, StringRef Macro);
  void record(const Branch &B, StringRef Macro, Kind What);

  ParsedFile &File;
  DirectiveList &List;
  Arena &Memory;
};

/// The X of `#ifndef X` or `#if !defined(X)`, if \p B is a group of its own.
std::string GuardFinder::absentMacro(const Branch &B) {
  if (List.is(B.Open, DK::Ifndef))
    return List.is(B.Close, DK::Endif) ? List.macroOf(B.Open).str() : "";
  if (!List.is(B.Open, DK::If) || !List.is(B.Close, DK::Endif))
    return "";
  StringRef Test = List.bodyOf(B.Open).ltrim(" \t(");
  if (!Test.consume_front("!") ||
      !(Test = Test.ltrim(" \t(")).consume_front("defined"))
    return "";
  Test = Test.trim(" \t()");
  return llvm::all_of(Test, isIdentifierChar) ? Test.str() : "";
}

/// Whether directive \p I defines a macro as nothing, 1 or itself.
bool GuardFinder::definesFlag(uint32_t I) {
  if (!List.is(I, DK::Define))
    return false;
  StringRef Body = List.bodyOf(I), Name = Body.take_while(isIdentifierChar);
  StringRef Value = Body.drop_front(Name.size()).trim();
  return Value.empty() || Value == "1" || Value == Name;
}

uint32_t GuardFinder::findDirective(DK Wanted, StringRef Macro, uint32_t Begin,
                                    uint32_t End) {
  for (uint32_t I = Begin; I < End; ++I)
    if (List[I].Kind == Wanted && List.macroOf(I) == Macro)
      return I;
  return NoDirective;
}

/// Whether only pragmas stand outside \p B.
bool GuardFinder::spansDirectives(const Branch &B) {
  for (uint32_t I = 0; I < List.size(); ++I) {
    if (I == B.Open)
      I = B.Close;
    else if (List[I].Kind != DK::Pragma)
      return false;
  }
  return true;
}

/// The first token that is in no conditional at all.
std::optional<uint32_t> GuardFinder::codeOutside(const Branch &B) {
  int Depth = 0;
  for (uint32_t I = 0; I <= List.size(); ++I) {
    if (std::optional<uint32_t> Code =
            Depth <= 0 ? List.codeBefore(I) : std::nullopt)
      return Code;
    if (I == B.Open)
      I = B.Close;
    else if (I < List.size())
      Depth += opensGroup(List[I].Kind) - List.is(I, DK::Endif);
  }
  return std::nullopt;
}

/// Whether \p B has code, and the file has none outside conditionals.
bool GuardFinder::wrapsCode(const Branch &B) {
  for (uint32_t I = B.Open + 1; I <= B.Close; ++I)
    if (List.codeBefore(I))
      return !codeOutside(B);
  return false;
}

/// Whether directive \p I stands under a further `#if` within \p B.
bool GuardFinder::isNestedIn(const Branch &B, uint32_t I) {
  int Depth = 0;
  for (uint32_t Above = B.Open + 1; Above < I; ++Above)
    Depth += opensGroup(List[Above].Kind) - List.is(Above, DK::Endif);
  return Depth > 0;
}

Span GuardFinder::locateMacro(uint32_t I, StringRef Macro) {
  uint32_t Start = List.operandOffset(I);
  if (List.is(I, DK::If)) {
    constexpr size_t Nearby = 256;
    StringRef Test = List.text().substr(Start, Nearby + Macro.size());
    if (size_t At = Test.find(Macro, Test.find("defined") + 7);
        At != StringRef::npos)
      Start += At;
  }
  return List.locate(Start, Start + Macro.size());
}

void GuardFinder::record(const Branch &B, StringRef Macro, Kind What) {
  Guard &G = File.Facts.HeaderGuard;
  G.What = What;
  G.Macro = save(Memory, Macro);
  G.Where = locateMacro(B.Open, Macro);
}

/// Judges a branch that wraps the file but never defines its \p Macro.
Kind GuardFinder::judgeUndefined(const Branch &B, StringRef Macro) {
  uint32_t Next = B.Open + 1;
  while (List.is(Next, DK::Pragma))
    ++Next;
  if (definesFlag(Next) && !List.codeBefore(Next)) {
    std::string Other = List.macroOf(Next).str();
    unsigned Named = isNamedLikeGuard(Macro) + isNamedLikeGuard(Other);
    // `#ifndef NDEBUG` / `#define DEBUG` is no typo: one name must be a
    // guard's.
    bool Underscored = startsWith(Macro, "_") || endsWith(Macro, "_");
    unsigned Near = std::min<size_t>(
        Named ? Macro.size() / 2 : Underscored * Macro.size() / 6, 64);
    if (Named == 2 || (Near && editDistance(Macro, Other, Near) <= Near)) {
      File.Facts.HeaderGuard.OtherMacro = save(Memory, Other);
      File.Facts.HeaderGuard.Other = locateMacro(Next, Other);
      return Kind::Mismatched;
    }
  }
  return isNamedLikeGuard(Macro) ? Kind::Undefined : Kind::None;
}

Kind GuardFinder::judgeOutermost(const Branch &B, StringRef Macro) {
  bool Spans = spansDirectives(B), Named = isNamedLikeGuard(Macro);
  if (!Spans && !B.IsGuard)
    return Kind::None;
  uint32_t Define = findDirective(DK::Define, Macro, B.Open + 1, B.Close);
  std::optional<uint32_t> Code = codeOutside(B);
  if (Define == NoDirective)
    return Code ? Kind::None : judgeUndefined(B, Macro);
  if (!Named && (Code || !definesFlag(Define)))
    return Kind::None;
  File.Facts.HeaderGuard.IsConditional = isNestedIn(B, Define);
  if (findDirective(DK::Undef, Macro, Define, List.size()) != NoDirective)
    return Kind::Partial;
  if (!Code)
    return Spans ? Kind::Whole : Kind::Partial;
  // With more than the guard at the top level, the file has parts by design.
  if (!Spans)
    return Kind::Partial;
  File.Facts.HeaderGuard.Other = List.locate(*Code, *Code + 1);
  return Kind::Leaky;
}

/// Takes \p B, the last group of a file with no guard, for an attempt at one if
/// it opens like one and has the file's code. Directives may stand around it.
void GuardFinder::findMiswritten(Branch &B) {
  if (!List.is(B.Close, DK::Endif) || !definesFlag(B.Open + 1))
    return;
  if (List.is(B.Open, DK::Ifdef)) {
    std::string Macro = List.macroOf(B.Open).str();
    if (List.macroOf(B.Open + 1) == Macro &&
        (spansDirectives(B) || wrapsCode(B)))
      record(B, Macro, Kind::Inverted);
  } else if (std::string Macro = absentMacro(B);
             !Macro.empty() && wrapsCode(B) &&
             findDirective(DK::Define, Macro, 0, List.size()) == NoDirective &&
             judgeUndefined(B, Macro) == Kind::Mismatched) {
    B.IsGuard = true;
    record(B, Macro, Kind::Mismatched);
  }
}

void GuardFinder::run() {
  for (Branch &B : File.Branches) {
    bool First = &B == File.Branches.data();
    if (!First && !List.is(B.Open + 1, DK::Define))
      continue;
    std::string Macro = absentMacro(B);
    if (Macro.empty())
      continue;
    B.IsGuard = List.is(B.Open + 1, DK::Define) && isNamedLikeGuard(Macro) &&
                List.macroOf(B.Open + 1) == Macro;
    if (B.Outer != NoBranch || File.Facts.HeaderGuard.What != Kind::None ||
        (!First && !B.IsGuard))
      continue;
    if (Kind What = judgeOutermost(B, Macro); What != Kind::None) {
      B.IsGuard = What != Kind::Undefined;
      record(B, Macro, What);
    }
  }
  File.Facts.HasManyGuards = llvm::count_if(File.Branches, [](const Branch &B) {
                               return B.IsGuard;
                             }) > 1;
  if (File.Branches.empty() || File.Facts.HeaderGuard.What != Kind::None)
    return;
  findMiswritten(
      *llvm::find_if(llvm::reverse(File.Branches),
                     [](const Branch &B) { return B.Outer == NoBranch; }));
}

} // namespace

bool isNamedLikeGuard(StringRef Macro) {
  for (StringRef Feature : {"HAVE_", "HAS_", "USE_", "NO_"})
    if (startsWith(Macro.ltrim('_'), Feature))
      return false;
  for (auto Parts = Macro.split('_'); !Parts.second.empty();) {
    Parts = Parts.second.split('_');
    for (StringRef Word :
         {"h", "hh", "hpp", "hxx", "cuh", "ipp", "inl", "included", "guard"})
      if (Parts.first.equals_insensitive(Word))
        return true;
  }
  return false;
}

void findGuard(ParsedFile &File, Arena &Memory) {
  GuardFinder(File, Memory).run();
}

} // namespace inclint
