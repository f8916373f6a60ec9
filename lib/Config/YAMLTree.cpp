// Reads YAML with libyaml. LLVM 14's parser refuses a colon in `{a: b::c}`, and
// does not fold lines.

#include "Config/YAMLTree.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Basic/Location.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <yaml.h>

namespace inclint {
namespace {

using Kind = YAMLNode::Kind;

/// Gives the parser one kind of line end, and comments that it can read: it
/// stops at a byte that is not UTF-8, takes U+2028 and the like for line ends,
/// and refuses a tab before a comment. No line or column moves.
std::string normalise(StringRef Text) {
  std::string Clean;
  LineTable Lines(Text);
  for (uint32_t Line = 1; Lines.lineStart(Line) < Text.size(); ++Line) {
    StringRef Rest = Lines.line(Line), Content = Rest.ltrim(" \t");
    if (Content.empty() || Content[0] == '#') {
      Clean.append(Rest.size() - Content.size(), ' ');
      Rest = Content;
    }
    for (bool InComment = false; !Rest.empty();) {
      StringRef Before = Rest;
      InComment |=
          Rest[0] == '#' && (Clean.empty() || llvm::isSpace(Clean.back()));
      std::optional<uint32_t> Point = takeCodePoint(Rest);
      if (InComment && (!Point || (*Point > ' ' && isUnsafeCodePoint(*Point))))
        Clean.append(Before.size() - Rest.size(), '?');
      else
        Clean += Before.drop_back(Rest.size());
    }
    Clean += '\n';
  }
  return Clean + (Clean.empty() ? "\n" : "");
}

StringRef textOf(const yaml_char_t *Text) {
  return Text ? reinterpret_cast<const char *>(Text) : "";
}

/// Makes a YAMLNode of the parser's events, and holds it to the limits.
class YAMLReader {
public:
  /// \p Text ends in a newline.
  YAMLReader(StringRef Text, StringRef Path, Problems &Errors)
      : Text(Text), Lines(Text), Path(Path), Errors(Errors) {
    yaml_parser_initialize(&Parser);
    yaml_parser_set_input_string(&Parser, Text.bytes_begin(), Text.size());
  }
  YAMLReader(const YAMLReader &) = delete;
  YAMLReader &operator=(const YAMLReader &) = delete;
  ~YAMLReader() {
    yaml_event_delete(&Event);
    yaml_parser_delete(&Parser);
  }

  /// The documents that are not empty; none after a failure.
  std::vector<YAMLNode> run();

private:
  Span locate(size_t Begin, size_t End);
  size_t offsetOf(const yaml_mark_t &Mark);
  void fail(Span Where, const Twine &Message);
  void checkCharacters(bool Refused);
  void reportRefusal();
  bool next();
  bool mayCopy(size_t Size, Span Where);
  YAMLNode alias(StringRef Name, Span Where);
  void readItems(YAMLNode &Parent, unsigned Depth);
  YAMLNode readValue(unsigned Depth);

  StringRef Text;
  LineTable Lines;
  StringRef Path;
  Problems &Errors;
  yaml_parser_t Parser{};
  yaml_event_t Event{};
  /// The last mark that was asked about, and what is left of its line.
  yaml_mark_t Last{0, ~size_t(0), 0};
  StringRef RestOfLine;
  /// Each anchor's value, and how many nodes that is.
  llvm::StringMap<std::pair<YAMLNode, size_t>> Anchors;
  size_t Nodes = 0, Copied = 0;
  bool Failed = false;
};

/// Where the offsets [\p Begin, \p End) are, cut at the end of a line.
Span YAMLReader::locate(size_t Begin, size_t End) {
  Begin = std::min(Begin, Text.size() - 1);
  auto [Line, Column] = Lines.positionOf(Begin);
  StringRef Spanned = Text.slice(Begin, std::max(End, Begin + 1));
  return {Line, Column,
          static_cast<uint32_t>(Spanned.split('\n').first.rtrim().size())};
}

/// A mark counts characters, where a Span counts bytes.
size_t YAMLReader::offsetOf(const yaml_mark_t &Mark) {
  if (Lines.lineStart(Mark.line + 1) >= Text.size())
    return Text.size();
  if (Mark.line != Last.line || Mark.column < Last.column) {
    Last = {0, Mark.line, 0};
    RestOfLine = Lines.line(Mark.line + 1);
  }
  for (; Last.column < Mark.column && !RestOfLine.empty(); ++Last.column)
    takeCodePoint(RestOfLine);
  return RestOfLine.begin() - Text.begin();
}

/// Reports a mistake that ends the reading.
void YAMLReader::fail(Span Where, const Twine &Message) {
  if (!std::exchange(Failed, true))
    Errors.push_back({Path.str(), Where, Message.str()});
}

/// Names the causes that a parser's message would hide. A tab is a cause only
/// if libyaml \p Refused the text.
void YAMLReader::checkCharacters(bool Refused) {
  auto Fail = [&](const char *At, const Twine &Message) {
    fail(locate(At - Text.begin(), 0), Message);
  };
  unsigned Open = 0;
  for (uint32_t Line = 1; !Failed && Lines.lineStart(Line) < Text.size();
       ++Line) {
    StringRef Content = Lines.line(Line), Rest = Content.ltrim(" \t");
    if (Rest.empty() || Rest[0] == '#')
      continue;
    if (Refused && Open == 0 && Content.drop_back(Rest.size()).contains('\t'))
      Fail(Content.data() + Content.find('\t'),
           "YAML is indented with spaces, not tabs");
    for (StringRef Before; !Failed && !(Before = Rest).empty();) {
      std::optional<uint32_t> Point = takeCodePoint(Rest);
      StringRef Earlier = Content.drop_back(Before.size());
      if (!Point || (*Point < ' ' && *Point != '\t'))
        Fail(Before.data(), "byte " + quote(printable(Before.take_front())) +
                                " is not UTF-8 text");
      else if (*Point == 0xA0 && Earlier.take_back().trim(":- ").empty() &&
               !Earlier.contains('#'))
        Fail(Before.data(),
             "this is a no-break space, and YAML needs a plain one");
      else if (*Point == '[' || *Point == '{')
        ++Open;
      else if ((*Point == ']' || *Point == '}') && Open)
        --Open;
    }
  }
}

void YAMLReader::reportRefusal() {
  StringRef Context = Parser.context ? Parser.context : "";
  size_t Start = offsetOf(Parser.context_mark);
  if (endsWith(Context, "an alias")) {
    StringRef Name = Text.substr(Start + 1);
    Name = Name.take_front(Name.find_first_of(" \t\n,]}"));
    alias(Name, locate(Start, Start + 1 + Name.size()));
  }
  size_t At = Parser.error == YAML_READER_ERROR ? Parser.problem_offset
                                                : offsetOf(Parser.problem_mark);
  // What is never closed is at fault where it opens.
  if (!Context.empty() &&
      (At == Text.size() || endsWith(Context, "a simple key")))
    At = Start;
  // As in `guard: {PATH}_`.
  bool AfterBrace = At < Text.size() && isIdentifierChar(Text[At]) &&
                    endsWith(Text.take_front(At), "}");
  StringRef Hint = AfterBrace ? "a pattern that starts with '{' needs quotes"
                   // In libyaml only an escape fails in this context.
                   : Context == "while parsing a quoted scalar" ? BackslashHint
                                                                : "";
  fail(locate(At, 0),
       "invalid YAML: " + Twine(Parser.problem ? Parser.problem : "") +
           (Context.empty() ? "" : " ") + Context + (Hint.empty() ? "" : "; ") +
           Hint);
}

/// Moves on to the next Event. Returns false after a failure.
bool YAMLReader::next() {
  yaml_event_delete(&Event);
  if (!Failed && !yaml_parser_parse(&Parser, &Event)) {
    checkCharacters(/*Refused=*/true);
    reportRefusal();
  }
  return !Failed;
}

/// Anchors and aliases copy their values, which must not multiply without end.
bool YAMLReader::mayCopy(size_t Size, Span Where) {
  constexpr size_t MostCopied = 1 << 20;
  if ((Copied += Size) > MostCopied)
    fail(Where, "anchors and aliases expand to more than the limit of " +
                    Twine(MostCopied) + " values");
  return !Failed;
}

YAMLNode YAMLReader::alias(StringRef Name, Span Where) {
  auto Known = Anchors.find(Name);
  if (Known == Anchors.end())
    fail(Where, quote(("*" + Name).str()) +
                    " is read as a YAML alias; a pattern that starts with '*' "
                    "needs quotes");
  if (Failed || !mayCopy(Known->second.second, Where))
    return {};
  Nodes += Known->second.second;
  return Known->second.first;
}

void YAMLReader::readItems(YAMLNode &Parent, unsigned Depth) {
  llvm::StringSet<> Keys;
  while (next() && Event.type != YAML_SEQUENCE_END_EVENT &&
         Event.type != YAML_MAPPING_END_EVENT) {
    YAMLNode Item = readValue(Depth);
    if (Parent.What == Kind::Sequence) {
      Parent.Items.push_back(std::move(Item));
      continue;
    }
    if (Item.What != Kind::Scalar)
      return fail(Item.Where, "expected a key");
    bool IsNew = Keys.insert(Item.Text).second;
    if (!IsNew)
      Errors.push_back({Path.str(), Item.Where,
                        "key " + quote(Item.Text) + " is given twice"});
    YAMLNode Value = next() ? readValue(Depth) : YAMLNode();
    if (Value.What == Kind::Null)
      Value.Where = Item.Where;
    if (IsNew) {
      Parent.Keys.push_back(std::move(Item));
      Parent.Items.push_back(std::move(Value));
    }
  }
}

/// Reads the value that Event starts.
YAMLNode YAMLReader::readValue(unsigned Depth) {
  size_t Begin = offsetOf(Event.start_mark), Before = Nodes;
  YAMLNode Value{Kind::Null, locate(Begin, offsetOf(Event.end_mark))};
  if (Event.type == YAML_ALIAS_EVENT)
    return alias(textOf(Event.data.alias.anchor), Value.Where);
  // The events that start collections have the anchor and the tag there too.
  const auto &Data = Event.data.scalar;
  std::string Anchor = textOf(Data.anchor).str();
  if (Data.tag && !startsWith(textOf(Data.tag), "tag:yaml.org,2002:"))
    fail(Value.Where, quote(textOf(Data.tag)) +
                          " is read as a YAML tag; patterns cannot be negated");
  if (Depth > limits::DocumentDepth)
    fail(Value.Where, "YAML is nested deeper than the limit of " +
                          Twine(limits::DocumentDepth));
  if (Event.type == YAML_SCALAR_EVENT) {
    StringRef Scalar(textOf(Data.value).data(), Data.length);
    if (!Data.plain_implicit ||
        !(Scalar.empty() || Scalar == "~" || Scalar == "null"))
      Value.What = Kind::Scalar;
    bool IsBlock = Data.style == YAML_LITERAL_SCALAR_STYLE ||
                   Data.style == YAML_FOLDED_SCALAR_STYLE;
    Value.Text = (IsBlock ? Scalar.trim() : Scalar).str();

  } else {
    Value.What =
        Event.type == YAML_MAPPING_START_EVENT ? Kind::Mapping : Kind::Sequence;
    readItems(Value, Depth + 1);
  }
  // A long text weighs as much as many values.
  Nodes += 1 + Value.Text.size() / 64;
  if (!Value.Keys.empty())
    Value.Where = Value.Keys[0].Where;
  if (!Anchor.empty() && mayCopy(Nodes - Before, Value.Where))
    Anchors[Anchor] = {Value, Nodes - Before};
  return Value;
}

std::vector<YAMLNode> YAMLReader::run() {
  checkCharacters(/*Refused=*/false);
  std::vector<YAMLNode> Documents;
  while (next() && Event.type != YAML_STREAM_END_EVENT)
    if (Event.type == YAML_DOCUMENT_START_EVENT && next())
      if (YAMLNode Root = readValue(0); Root.What != Kind::Null)
        Documents.push_back(std::move(Root));
  return Failed ? std::vector<YAMLNode>() : std::move(Documents);
}

} // namespace

std::vector<YAMLNode> parseYAMLDocuments(StringRef Text, StringRef Path,
                                         Problems &Errors) {
  return YAMLReader(normalise(Text), Path, Errors).run();
}

YAMLNode parseYAML(StringRef Text, StringRef Path, Problems &Errors) {
  std::vector<YAMLNode> Documents = parseYAMLDocuments(Text, Path, Errors);
  if (Documents.size() > 1)
    Errors.push_back({Path.str(), Documents[1].Where,
                      "expected one YAML document, and this starts another"});
  return Documents.size() == 1 ? std::move(Documents[0]) : YAMLNode();
}

} // namespace inclint
