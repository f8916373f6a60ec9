#include "Basic/SourceText.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "llvm/Support/ConvertUTF.h"

namespace inclint {

/// Decodes UTF-16, turning a lone surrogate into U+FFFD so that each code unit
/// of the file still has its place. LLVM's converter gives up on one.
static void decodeUTF16(StringRef Bytes, bool BigEndian,
                        std::vector<char> &Out) {
  auto UnitAt = [&](size_t I) -> uint32_t {
    const unsigned char *Pair = Bytes.bytes_begin() + I;
    return BigEndian ? Pair[0] << 8 | Pair[1] : Pair[1] << 8 | Pair[0];
  };
  for (size_t I = 0; I + 1 < Bytes.size(); I += 2) {
    uint32_t Point = UnitAt(I);
    if (Point >> 10 == 0xD800 >> 10 && I + 3 < Bytes.size() &&
        UnitAt(I + 2) >> 10 == 0xDC00 >> 10)
      Point = 0x10000 + ((Point & 0x3FF) << 10) + (UnitAt(I += 2) & 0x3FF);
    else if (Point >> 11 == 0xD800 >> 11)
      Point = 0xFFFD;
    char Encoded[4], *End = Encoded;
    llvm::ConvertCodePointToUTF8(Point, End);
    Out.insert(Out.end(), Encoded, End);
  }
}

void SourceText::assign(StringRef Bytes) {
  llvm::copy(Bytes, prepare(Bytes.size()));
  commit(Bytes.size());
}

char *SourceText::prepare(size_t Size) {
  if (Size + Padding > Capacity) {
    Capacity = Size + Size / 2 + Padding;
    Buffer.reset(new char[Capacity]);
  }
  return Buffer.get();
}

void SourceText::commit(size_t Size) {
  std::memset(Buffer.get() + Size, 0, Padding);
  Text = Raw = StringRef(Buffer.get(), Size);
  Kind = Encoding::Bytes;
  if (Text.consume_front("\xEF\xBB\xBF")) {
    Kind = Encoding::UTF8WithMark;
  } else if (startsWith(Raw, "\xFF\xFE") || startsWith(Raw, "\xFE\xFF")) {
    Kind = Raw[0] == '\xFF' ? Encoding::UTF16LE : Encoding::UTF16BE;
    Decoded.clear();
    decodeUTF16(Raw.drop_front(2), Kind == Encoding::UTF16BE, Decoded);
    Decoded.resize(Decoded.size() + Padding);
    Text = StringRef(Decoded.data(), Decoded.size() - Padding);
  }
}

std::optional<uint32_t> SourceText::decode(StringRef Charset, Converter With) {
  if (Charset.empty() || Kind != Encoding::Bytes)
    return std::nullopt;
  std::string UTF8;
  if (!With(Raw, Charset, "UTF-8", UTF8))
    return LineTable(UTF8).positionOf(UTF8.size()).Line;
  if (UTF8 != Raw) {
    Decoded.assign(UTF8.begin(), UTF8.end());
    Decoded.resize(UTF8.size() + Padding);
    Text = StringRef(Decoded.data(), UTF8.size());
  }
  Kind = Encoding::Named;
  Name = Charset.str();
  Convert = With;
  return std::nullopt;
}

size_t SourceText::rawOffset(size_t Offset) const {
  if (Text.end() == Raw.end())
    return Offset + Raw.size() - Text.size();
  // Most such files are all ASCII, and need no counting.
  if (Kind != Encoding::Named)
    return 2 + (Raw.size() == 2 + 2 * Text.size()
                    ? 2 * Offset
                    : encode(Text.take_front(Offset)).size());

  // Encoding the text again might not give the bytes that it came from, so this
  // looks for the fewest bytes that give it.
  size_t Low = 0, High = Raw.size();
  for (std::string Start; Low < High;) {
    size_t Middle = Low + (High - Low) / 2;
    Convert(Raw.take_front(Middle), Name, "UTF-8", Start);
    if (Start.size() < Offset)
      Low = Middle + 1;
    else
      High = Middle;
  }
  return Low;
}

std::string SourceText::encode(StringRef UTF8) const {
  if (Kind == Encoding::Bytes || Kind == Encoding::UTF8WithMark)
    return UTF8.str();
  std::string Out;
  if (Kind == Encoding::Named)
    return Convert(UTF8, "UTF-8", Name, Out) ? Out : UTF8.str();
  SmallVector<llvm::UTF16, 128> Units;
  llvm::convertUTF8ToUTF16String(validUTF8(UTF8), Units);
  for (llvm::UTF16 Unit : Units) {
    char Low = static_cast<char>(Unit), High = static_cast<char>(Unit >> 8);
    Out += Kind == Encoding::UTF16LE ? Low : High;
    Out += Kind == Encoding::UTF16LE ? High : Low;
  }
  return Out;
}

static size_t findLineEnd(StringRef Text, size_t From) {
  while (From < Text.size() && Text[From] != '\n' && Text[From] != '\r')
    ++From;
  return From;
}

bool LineTable::indexNextLine() {
  size_t End = Complete ? Text.size() : findLineEnd(Text, Starts.back());
  Complete = End == Text.size();
  if (!Complete)
    Starts.push_back(End + (Text.substr(End, 2) == "\r\n" ? 2 : 1));
  return !Complete;
}

LineTable::Position LineTable::positionOf(size_t Offset) {
  while (Starts.back() <= Offset && indexNextLine()) {
  }
  auto Line =
      static_cast<uint32_t>(llvm::upper_bound(Starts, Offset) - Starts.begin());
  return {Line, static_cast<uint32_t>(Offset - Starts[Line - 1] + 1)};
}

Span LineTable::spanOf(StringRef Slice) {
  assert(Text.begin() <= Slice.begin() && Slice.end() <= Text.end() &&
         "not a slice of the text");
  auto [Line, Column] = positionOf(Slice.begin() - Text.begin());
  return {Line, Column, static_cast<uint32_t>(findLineEnd(Slice, 0))};
}

size_t LineTable::lineStart(uint32_t Line) {
  while (Starts.size() < Line && indexNextLine()) {
  }
  return Line && Line <= Starts.size() ? Starts[Line - 1] : Text.size();
}

StringRef LineTable::line(uint32_t Line) {
  size_t Begin = lineStart(Line);
  return Text.slice(Begin, Line ? lineStart(Line + 1) : Begin).rtrim("\r\n");
}

} // namespace inclint
