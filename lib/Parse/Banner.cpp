// Every file is asked, so a loop that the compiler turns into vector code first
// looks for a few letters of the telling words.

#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Lex/Skip.h"
#include "Parse/DirectiveList.h"
#include "Parse/Parser.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

/// Whether \p Top may hold "generated", "edit" or "amalgamat". Reads into the
/// padding of the text.
bool mayHoldBanner(StringRef Top) {
  constexpr size_t Block = 32;
  uint8_t Hits[Block] = {};
  for (const uint8_t *P = Top.bytes_begin(); P < Top.bytes_end(); P += Block)
    for (size_t I = 0; I < Block; ++I) {
      uint8_t A = P[I] | 0x20, B = P[I + 2] | 0x20, C = P[I + 3] | 0x20,
              D = P[I + 5] | 0x20;
      Hits[I] |= ((A == 'e') & (B == 'a') & (C == 't') & (D == 'd')) |
                 ((A == 't') & (B == 'e') & (C == 'd') & (D == 't')) |
                 ((A == 'm') & (B == 'l') & (C == 'g') & (D == 'm'));
    }
  return llvm::any_of(Hits, [](uint8_t Hit) { return Hit; });
}

/// Whether the sentence that ends \p Before can only have the file itself as
/// its subject, unlike "helpers for code" or "the events".
bool speaksOfFile(StringRef Before) {
  for (;;) {
    Before = Before.rtrim(" \t-_");
    StringRef Word = Before.take_back(
        llvm::find_if_not(llvm::reverse(Before), llvm::isAlpha) -
        std::make_reverse_iterator(Before.end()));
    Before = Before.drop_back(Word.size());
    if (Word.empty() || endsWith(Before, "."))
      return true;
    if (isOneOf(Word, "file header") && endsWith(Before, "this "))
      return true;
    if (!isOneOf(Word, "this it file header code source is was has been a an "
                       "auto automatically machine"))
      return false;
  }
}

/// Whether the "generated" at \p At in \p Lower, which is \p Text in lower
/// case, is said of the file.
bool saysGenerated(StringRef Text, StringRef Lower, size_t At) {
  StringRef Before = Lower.take_front(At);
  StringRef Next = Lower.substr(At + strlen("generated"))
                       .ltrim(" \t\r\n/*")
                       .take_while(llvm::isAlpha);
  StringRef Adverb = Before.rtrim(" -");
  if (endsWith(Before, "@"))
    return true;
  if (!isOneOf(Next, "by from automatically") && !endsWith(Adverb, "auto") &&
      !endsWith(Adverb, "automatically"))
    return false;
  // A line that goes on with the sentence above it.
  StringRef Above = Before.rtrim(" \t/*");
  if (Text[At] == 'g' && !Above.empty() && isNewline(Above.back()))
    Before = Above.rtrim("\r\n");
  return speaksOfFile(Before);
}

bool isBanner(StringRef Comments) {
  std::string Storage = Comments.lower();
  StringRef Lower = Storage;
  for (StringRef Phrase : {"do not edit", "don't edit", "amalgamated source",
                           "amalgamated header", "is an amalgamation"})
    if (Lower.contains(Phrase))
      return true;
  for (size_t At = 0; (At = Lower.find("generated", At)) != StringRef::npos;
       ++At)
    if (saysGenerated(Comments, Lower, At))
      return true;
  return false;
}

} // namespace

bool hasGeneratedBanner(ParsedFile &File) {
  // Room for a licence, and for a guard and a pragma above the banner.
  constexpr uint32_t MostBytes = 4096, MostDirectives = 4;
  DirectiveList &List = File.Directives;
  uint32_t Last = std::min(List.size(), MostDirectives);
  if (!File.Includes.empty())
    Last = std::min(Last, File.Includes[0].Directive);
  StringRef Top = List.text().take_front(
      Last < List.size() ? std::min(List[Last].Hash, MostBytes) : MostBytes);
  if (!mayHoldBanner(Top))
    return false;
  SmallString<128> Line;
  const char *P = Top.begin(), *End = List.text().end();
  for (uint32_t I = 0; P < Top.end(); ++I) {
    const char *Token = std::min(skipSpaceAndLines(P, End), Top.end());
    if (isBanner(StringRef(P, Token - P)))
      return true;
    if (I == Last || Token != Top.begin() + List[I].Hash)
      break;
    P = readLogicalLine(Top.begin() + List[I].Body, End, Line);
  }
  return false;
}

} // namespace inclint
