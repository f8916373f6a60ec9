#include "Basic/Text.h"
#include "Basic/LLVM.h"
#include "Basic/Spelling.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include <cstdio>

namespace inclint {

std::string quote(StringRef Text) {
  constexpr size_t Longest = 400;
  return ("'" + Text.take_front(Longest) +
          (Text.size() > Longest ? "...'" : "'"))
      .str();
}

std::string countOf(uint64_t Count, StringRef Noun, StringRef Plural) {
  std::string Text = std::to_string(Count) + " ";
  if (Count == 1)
    return Text + Noun.str();
  return Text + (Plural.empty() ? Noun.str() + "s" : Plural.str());
}

std::string formatBytes(uint64_t Bytes, int Decimals) {
  if (Bytes < 1024)
    return std::to_string(Bytes) + " B";
  const char *Unit = "KMGTPE";
  double Size = static_cast<double>(Bytes) / 1024;
  for (; Size >= 1024; Size /= 1024)
    ++Unit;
  char Text[32];
  std::snprintf(Text, sizeof(Text), "%.*f %ciB", Decimals, Size, *Unit);
  return Text;
}

std::optional<uint64_t> parseSize(StringRef Text) {
  static constexpr std::pair<llvm::StringLiteral, double> Units[] = {
      {"b", 1},         {"kb", 1e3},      {"mb", 1e6},     {"gb", 1e9},
      {"kib", 1 << 10}, {"mib", 1 << 20}, {"gib", 1 << 30}};
  Text = Text.trim();
  if (uint64_t Whole = 0; !Text.getAsInteger(10, Whole))
    return Whole;
  StringRef Digits =
      Text.take_while([](char C) { return llvm::isDigit(C) || C == '.'; });
  // Nine digits of the largest unit still fit in the result.
  if (double Number = 0; Digits.size() < 10 && !Digits.getAsDouble(Number))
    for (auto [Name, Factor] : Units)
      if (Text.drop_front(Digits.size()).trim().equals_insensitive(Name))
        return static_cast<uint64_t>(Number * Factor);
  return std::nullopt;
}

StringRef closestMatch(StringRef Typo, ArrayRef<StringRef> Candidates) {
  StringRef Best;
  unsigned Bound =
      std::min<size_t>(std::max<size_t>(2, (Typo.size() + 2) / 3), 8);
  for (StringRef Candidate : Candidates) {
    unsigned Distance = editDistance(Typo, Candidate, Bound);
    if (Distance > Bound || Distance >= Candidate.size())
      continue;
    Best = Candidate;
    if (Distance <= 1)
      break;
    Bound = Distance - 1;
  }
  return Best;
}

std::string didYouMean(StringRef Typo, ArrayRef<StringRef> Candidates) {
  StringRef Match = closestMatch(Typo, Candidates);
  return Match.empty() ? "" : "; did you mean " + quote(Match) + "?";
}

std::optional<uint32_t> takeCodePoint(StringRef &Text) {
  const llvm::UTF8 *Next = Text.bytes_begin();
  llvm::UTF32 Point = 0;
  if (llvm::convertUTF8Sequence(&Next, Text.bytes_end(), &Point,
                                llvm::strictConversion) != llvm::conversionOK) {
    Text = Text.drop_front();
    return std::nullopt;
  }
  Text = Text.drop_front(Next - Text.bytes_begin());
  return Point;
}

bool isUnsafeCodePoint(uint32_t Point) {
  return Point < 0x20 || (Point >= 0x7F && Point < 0xA0) ||
         (Point >= 0x2028 && Point <= 0x202E) ||
         (Point >= 0x2066 && Point <= 0x2069) || Point == 0xFEFF;
}

std::string printable(StringRef Text) {
  std::string Out;
  Out.reserve(Text.size());
  while (!Text.empty()) {
    char First = Text.front();
    // GitHub's runner takes `##[` anywhere in a line as a command.
    bool OpensCommand = First == '[' && endsWith(Out, "##");
    if (llvm::isPrint(First) && !OpensCommand) {
      Out += First;
      Text = Text.drop_front();
      continue;
    }
    StringRef Before = Text;
    std::optional<uint32_t> Point = takeCodePoint(Text);
    char Escape[16];
    if (!Point)
      std::snprintf(Escape, sizeof(Escape), "<%02X>",
                    static_cast<unsigned char>(First));
    else if (isUnsafeCodePoint(*Point) || OpensCommand)
      std::snprintf(Escape, sizeof(Escape), "<U+%04X>", *Point);
    else
      std::snprintf(Escape, sizeof(Escape), "%s",
                    Before.drop_back(Text.size()).str().c_str());
    Out += Escape;
  }
  return Out;
}

std::string validUTF8(StringRef Text) {
  if (llvm::isASCII(Text))
    return Text.str();
  std::string Out;
  while (!Text.empty()) {
    StringRef Before = Text;
    bool Valid = takeCodePoint(Text).has_value();
    Out += Valid ? Before.drop_back(Text.size()) : "\xEF\xBF\xBD";
  }
  return Out;
}

} // namespace inclint
