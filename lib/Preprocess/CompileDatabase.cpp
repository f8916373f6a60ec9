// LLVM's JSON parser builds a tree ten times the size of its input, keeps no
// locations, recurses without bound and rejects paths that are not UTF-8, so
// the one shape that matters here is read directly.

#include "Preprocess/CompileDatabase.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Basic/Location.h"
#include "Basic/SourceText.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

namespace inclint {
namespace {

class DatabaseParser {
public:
  DatabaseParser(StringRef Text, StringRef Path, Problems &Errors)
      : Text(Text), Rest(Text), Lines(Text), Path(Path), Errors(Errors) {}

  std::vector<DatabaseEntry> run();

private:
  Span locate(StringRef At);
  bool fail(StringRef At, const Twine &Message);
  bool expected(const Twine &What) {
    return fail(Rest, "expected " + What +
                          (Rest.empty() ? ", but the file ends" : ""));
  }
  bool peek(char C) {
    return startsWith(Rest = Rest.ltrim(), StringRef(&C, 1));
  }
  bool accept(char C) {
    return peek(C) && Rest.consume_front(StringRef(&C, 1));
  }

  bool parseList(char Closer, function_ref<bool()> ParseItem);
  bool parseMembers(function_ref<bool(StringRef Key)> ParseValue);
  bool parseEscape(std::string &Out);
  bool parseString(std::string &Out, const Twine &What);
  bool skipValue(unsigned Depth);
  bool parseEntry(DatabaseEntry &Entry);

  StringRef Text, Rest;
  LineTable Lines;
  StringRef Path;
  Problems &Errors;
};

Span DatabaseParser::locate(StringRef At) {
  auto [Line, Column] = Lines.positionOf(Text.size() - At.size());
  return {Line, Column, 1};
}

bool DatabaseParser::fail(StringRef At, const Twine &Message) {
  Errors.push_back({Path.str(), locate(At), Message.str()});
  return false;
}

/// Parses items up to \p Closer. Scripts that write databases often leave a
/// comma after the last, and clang's tools allow it.
bool DatabaseParser::parseList(char Closer, function_ref<bool()> ParseItem) {
  while (!accept(Closer)) {
    if (!ParseItem())
      return false;
    if (!accept(',') && !peek(Closer))
      return expected("',' or '" + Twine(Closer) + "'");
  }
  return true;
}

bool DatabaseParser::parseMembers(function_ref<bool(StringRef)> ParseValue) {
  return parseList('}', [&] {
    std::string Key;
    return parseString(Key, "a key in double quotes") &&
           (accept(':') || expected("':'")) && ParseValue(Key);
  });
}

bool DatabaseParser::parseEscape(std::string &Out) {
  auto TakeUnit = [&](uint32_t &Unit) {
    if (!startsWith(Rest, "\\u") || Rest.size() < 6 ||
        Rest.substr(2, 4).getAsInteger(16, Unit))
      return false;
    Rest = Rest.drop_front(6);
    return true;
  };
  uint32_t Point = 0, Low = 0;
  if (TakeUnit(Point)) {
    if (Point >> 10 == 0xD800 >> 10 && TakeUnit(Low))
      Point = 0x10000 + ((Point & 0x3FF) << 10) + (Low & 0x3FF);
    char Encoded[4], *End = Encoded;
    if (llvm::ConvertCodePointToUTF8(Point, End))
      Out.append(Encoded, End);
    else // Python writes a byte that is not UTF-8 as a lone surrogate.
      Out += static_cast<char>(Point);
    return true;
  }
  size_t Known =
      Rest.size() < 2 ? StringRef::npos : StringRef("\"\\/bfnrt").find(Rest[1]);
  if (Known == StringRef::npos)
    return fail(Rest,
                "invalid escape in a string; a backslash is written '\\\\'");
  Out += "\"\\/\b\f\n\r\t"[Known];
  Rest = Rest.drop_front(2);
  return true;
}

bool DatabaseParser::parseString(std::string &Out, const Twine &What) {
  if (!peek('"'))
    return expected(What);
  StringRef Start = std::exchange(Rest, Rest.drop_front());
  for (Out.clear();;) {
    size_t Plain = 0;
    while (Plain < Rest.size() && Rest[Plain] != '"' && Rest[Plain] != '\\' &&
           Rest[Plain] != '\n')
      ++Plain;
    Out += Rest.take_front(Plain);
    Rest = Rest.drop_front(Plain);
    if (Rest.consume_front("\""))
      return true;
    if (!startsWith(Rest, "\\"))
      return fail(Start, "string is never closed");
    if (!parseEscape(Out))
      return false;
  }
}

bool DatabaseParser::skipValue(unsigned Depth) {
  if (Depth > limits::DocumentDepth)
    return fail(Rest, "JSON is nested deeper than the limit of " +
                          Twine(limits::DocumentDepth));
  if (accept('['))
    return parseList(']', [&] { return skipValue(Depth + 1); });
  if (accept('{'))
    return parseMembers([&](StringRef) { return skipValue(Depth + 1); });
  StringRef Word = Rest.take_while([](char C) {
    return llvm::isAlnum(C) || C == '-' || C == '+' || C == '.';
  });
  double Number = 0;
  if (Word == "true" || Word == "false" || Word == "null" ||
      (!Word.empty() && !Word.getAsDouble(Number)))
    return Rest.consume_front(Word);
  std::string Ignored;
  return parseString(Ignored, "a value");
}

bool DatabaseParser::parseEntry(DatabaseEntry &Entry) {
  if (!peek('{'))
    return expected("'{' to start an entry");
  StringRef Start = std::exchange(Rest, Rest.drop_front());
  bool Parsed = parseMembers([&](StringRef Key) {
    if (Key == "arguments") {
      Entry.Arguments.clear();
      return (accept('[') || expected("a list of strings for 'arguments'")) &&
             parseList(']', [&] {
               return parseString(Entry.Arguments.emplace_back(),
                                  "a string in 'arguments'");
             });
    }
    if (Key == "file")
      Entry.Where = locate(Rest.ltrim());
    std::string *Value = Key == "file"        ? &Entry.File
                         : Key == "directory" ? &Entry.Directory
                         : Key == "command"   ? &Entry.Command
                                              : nullptr;
    return Value ? parseString(*Value, "a string for '" + Key + "'")
                 : skipValue(2);
  });
  if (!Parsed)
    return false;
  if (!Entry.Arguments.empty())
    Entry.Command.clear();
  else if (StringRef(Entry.Command).trim().empty())
    return fail(Start, "entry has neither 'command' nor 'arguments'");
  if (Entry.File.empty() || Entry.Directory.empty())
    return fail(Start, Entry.File.empty() ? "entry has no 'file'"
                                          : "entry has no 'directory'");
  return true;
}

std::vector<DatabaseEntry> DatabaseParser::run() {
  std::vector<DatabaseEntry> Entries;
  bool Parsed =
      (accept('[') || expected("'[' to start a compile database")) &&
      parseList(']', [&] { return parseEntry(Entries.emplace_back()); }) &&
      ((Rest = Rest.ltrim()).empty() ||
       expected("nothing after the closing ']'"));
  if (!Parsed)
    Entries.clear();
  return Entries;
}

} // namespace

std::vector<DatabaseEntry> parseDatabase(StringRef Text, StringRef Path,
                                         Problems &Errors) {
  return DatabaseParser(Text, Path, Errors).run();
}

} // namespace inclint
