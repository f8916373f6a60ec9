#ifndef INCLINT_BASIC_SOURCETEXT_H
#define INCLINT_BASIC_SOURCETEXT_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"

namespace inclint {

enum class Encoding : uint8_t { Bytes, UTF8WithMark, UTF16LE, UTF16BE, Named };

/// Converts \p Bytes between two character sets into \p Out, up to the first
/// that it cannot. Returns whether that was all of them.
using Converter = bool (*)(StringRef Bytes, StringRef From, StringRef To,
                           std::string &Out);

/// The contents of a file. Lines and columns everywhere refer to text(): no
/// byte order mark, and UTF-16 or a named character set turned into UTF-8.
/// Reuse one object to read many files without allocating.
class SourceText {
public:
  /// How many zero bytes follow text(), so that scanners may read past its end.
  static constexpr size_t Padding = 128;

  SourceText() = default;
  explicit SourceText(StringRef Bytes) { assign(Bytes); }

  void assign(StringRef Bytes);

  /// Room for \p Size bytes, which the caller fills before calling commit().
  char *prepare(size_t Size);
  void commit(size_t Size);

  /// Takes a file without a byte order mark to be in \p Charset, unless that is
  /// empty. If it is not, text() stays as it is, and the result is the line of
  /// the first wrong byte.
  std::optional<uint32_t> decode(StringRef Charset, Converter With);

  StringRef text() const { return Text; }
  /// The bytes as they are on disk.
  StringRef raw() const { return Raw; }

  /// The offset in raw() of \p Offset in text().
  size_t rawOffset(size_t Offset) const;
  /// \p UTF8 in the file's encoding.
  std::string encode(StringRef UTF8) const;
  /// The bytes of the file, with its byte order mark, if its text were \p UTF8.
  std::string encodeFile(StringRef UTF8) const {
    return Raw.take_front(rawOffset(0)).str() + encode(UTF8);
  }

private:
  std::unique_ptr<char[]> Buffer;
  size_t Capacity = 0;
  std::vector<char> Decoded;
  std::string Name;
  Converter Convert = nullptr;
  StringRef Raw, Text;
  Encoding Kind = Encoding::Bytes;
};

/// Converts between offsets and 1-based lines and byte columns. LF, CRLF and a
/// lone CR each end a line. The text is indexed only as far as it is asked
/// about.
class LineTable {
public:
  explicit LineTable(StringRef Text) : Text(Text) {}

  struct Position {
    uint32_t Line, Column;
  };
  Position positionOf(size_t Offset);

  /// As much of \p Slice of the text as is on its first line.
  Span spanOf(StringRef Slice);
  /// Where \p Line starts; the size of the text if there is no such line.
  size_t lineStart(uint32_t Line);
  /// \p Line without its terminator.
  StringRef line(uint32_t Line);
  /// The text's own kind of line end.
  StringRef newline() {
    StringRef First = Text.slice(line(1).size(), lineStart(2));
    return First.empty() ? "\n" : First;
  }

private:
  bool indexNextLine();

  StringRef Text;
  std::vector<uint32_t> Starts{0};
  bool Complete = false;
};

} // namespace inclint

#endif // INCLINT_BASIC_SOURCETEXT_H
