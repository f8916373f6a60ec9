#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Lex/Scanner.h"
#include "Lex/Skip.h"
#include "Parse/DirectiveList.h"
#include "Parse/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include <array>

namespace inclint {
namespace {

using DK = DirectiveKind;
using Kind = Guard::Kind;

/// Whether \p Code opens as a table does: with data, or with a macro call.
bool opensTable(StringRef Code) {
  StringRef Word = Code.take_while(isIdentifierChar);
  if (Word.empty() || llvm::isDigit(Word[0]))
    return llvm::isDigit(Code[0]) || StringRef("{}\".,").contains(Code[0]);
  StringRef Next = Code.drop_front(Word.size()).ltrim().take_front();
  return Next == "," || (Next == "(" && Word.upper() == Word);
}

/// Whether [\p P, \p End) only opens and closes namespaces, as an umbrella
/// header does to document them.
bool isOnlyNamespaces(const char *P, const char *End, StringRef Text) {
  SmallString<32> Word;
  for (bool InName = false; (P = skipSpaceAndLines(P, Text.end())) < End;) {
    const char *Next = readIdentifier(P, Word);
    if (!InName && Word != "namespace" && *P != '}')
      return false;
    if (Word.empty() && !StringRef("{}:").contains(*P))
      return false;
    InName = *P != '{' && *P != '}';
    P = std::max(Next, P + 1);
  }
  return true;
}

/// Whether the file opens by testing a guard's macro in some way of its own, as
/// in `#if !defined(X_H) || defined(READ_AGAIN)`.
bool hasHandMadeGuard(DirectiveList &List) {
  if (List.size() == 0 || !opensGroup(List[0].Kind))
    return false;
  std::string Test = List.bodyOf(0).str();
  for (uint32_t I = 1; I < 6; ++I)
    if (List.is(I, DK::Define) && isNamedLikeGuard(List.macroOf(I)) &&
        StringRef(Test).contains(List.macroOf(I)))
      return true;
  return false;
}

} // namespace

void describeContents(ParsedFile &File) {
  DirectiveList &List = File.Directives;
  FileFacts &Facts = File.Facts;
  std::optional<uint32_t> Code;
  StringRef Text = List.text();
  Facts.HasCode = false;
  for (uint32_t I = 0; I <= List.size() && !Facts.HasCode; ++I)
    if (std::optional<uint32_t> Start = List.codeBefore(I)) {
      Code = Code.value_or(*Start);
      Facts.HasCode = !isOnlyNamespaces(
          Text.begin() + *Start,
          I < List.size() ? Text.begin() + List[I].Hash : Text.end(), Text);
    }
  Facts.Empty = !Code && List.size() == 0;
  if (Facts.isGuarded())
    return;

  bool ChangesState = false;
  int Pushed = 0;
  for (uint32_t I = 0; I < List.size(); ++I) {
    ChangesState |= List[I].Kind == DK::Undef || List[I].Kind == DK::Pragma;
    if (List[I].Kind == DK::Pragma) {
      StringRef Body = List.bodyOf(I);
      Pushed += Body.contains("push") - Body.contains("pop");
    }
  }
  bool EndsWithUndef =
      List.is(List.size() - 1, DK::Undef) && !List.codeBefore(List.size());
  // An ordinary header may well open with a macro call, or end with an
  // `#undef`.
  auto Declares = [&] {
    return llvm::any_of(
        std::array{"\nnamespace ", "\nclass ", "\nstruct ", "\ntypedef "},
        [&](StringRef Start) { return Text.contains(Start); });
  };
  Facts.Repeatable =
      Code ? (Pushed || EndsWithUndef || opensTable(Text.substr(*Code))) &&
                 !Declares()
           : ChangesState;
  // One half of a pair such as `extern "C" {` and `}` has unbalanced braces.
  Facts.Repeatable |=
      Facts.HeaderGuard.What == Kind::None &&
      (hasHandMadeGuard(List) ||
       (Text.size() < 4096 && Text.count('{') != Text.count('}')));
}

} // namespace inclint
