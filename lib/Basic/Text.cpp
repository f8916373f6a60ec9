#include "Basic/Text.h"
#include "Basic/LLVM.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"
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
    if (!Point)
      Out += "<" + llvm::toHex(Before.take_front()) + ">";
    else if (isUnsafeCodePoint(*Point) || OpensCommand)
      llvm::raw_string_ostream(Out) << llvm::format("<U+%04X>", *Point);
    else
      Out += Before.drop_back(Text.size());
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

unsigned editDistance(StringRef A, StringRef B, unsigned Bound) {
  constexpr size_t Longest = 512;
  auto Same = [](char X, char Y) {
    return llvm::toLower(X) == llvm::toLower(Y);
  };
  while (!A.empty() && !B.empty() && Same(A.front(), B.front()))
    A = A.drop_front(), B = B.drop_front();
  while (!A.empty() && !B.empty() && Same(A.back(), B.back()))
    A = A.drop_back(), B = B.drop_back();
  // LLVM 14 reads memory that it never set when both are empty.
  if (A.empty() || B.empty())
    return std::min<size_t>(A.size() + B.size(), Bound + 1);
  if (std::max(A.size(), B.size()) > Longest)
    return Bound + 1;
  return StringRef(A.lower()).edit_distance(B.lower(), true, Bound);
}

std::string percentEncode(StringRef Text, function_ref<bool(char)> IsPlain) {
  std::string Encoded;
  for (char C : Text)
    if (IsPlain(C))
      Encoded += C;
    else
      Encoded += "%" + llvm::toHex(StringRef(&C, 1));
  return Encoded;
}

std::string percentDecode(StringRef Text) {
  std::string Decoded;
  while (!Text.empty()) {
    bool IsEscape = Text.size() > 2 && Text[0] == '%' &&
                    llvm::isHexDigit(Text[1]) && llvm::isHexDigit(Text[2]);
    Decoded += IsEscape ? llvm::fromHex(Text.substr(1, 2))[0] : Text[0];
    Text = Text.drop_front(IsEscape ? 3 : 1);
  }
  return Decoded;
}

std::string encodeURIPath(StringRef Path) {
  return percentEncode(Path, [](char C) {
    return llvm::isAlnum(C) || StringRef("/-._~").contains(C);
  });
}

uint32_t utf16Length(StringRef Text) {
  uint32_t Length = 0;
  while (!Text.empty())
    Length += takeCodePoint(Text).value_or(0) > 0xFFFF ? 2 : 1;
  return Length;
}

bool isOneOf(StringRef Word, StringRef List) {
  return llvm::is_contained(llvm::split(List, ' '), Word);
}

} // namespace inclint
