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

/// Makes a YAMLNode of the parser's events, and holds it to the limits.
class YAMLBuilder {
public:
  /// \p Text ends in a newline.
  YAMLBuilder(StringRef Text, StringRef Path)
      : Text(Text), Lines(Text), Path(Path) {}

  /// Where the offsets [\p Begin, \p End) are, cut at the end of a line.
  Span locate(size_t Begin, size_t End);

  /// Starts a value. The items of a collection, or its keys and values in turn,
  /// follow before its close().
  void open(YAMLNode Value, StringRef Anchor);
  void close();
  void alias(StringRef Name, Span Where);

  /// Reports a mistake that ends the reading.
  void fail(Span Where, const Twine &Message);
  bool hasFailed() const { return Failed; }

  /// The document, or a Null node after a failure.
  YAMLNode finish(Problems &Into);

  const StringRef Text;
  LineTable Lines;

private:
  struct OpenValue {
    YAMLNode Value;
    std::string Anchor;
    size_t NodesBefore;
    llvm::StringSet<> Keys;
    /// The key of the value that comes next is a repeated one.
    bool DropsNext = false;
  };

  void attach(YAMLNode Value);
  bool mayCopy(size_t Size, Span Where);

  StringRef Path;
  Problems Errors;
  YAMLNode Root;
  std::vector<OpenValue> Stack;
  /// Each anchor's value, and how many nodes that is.
  llvm::StringMap<std::pair<YAMLNode, size_t>> Anchors;
  size_t Nodes = 0, Copied = 0;
  bool Failed = false;
};

Span YAMLBuilder::locate(size_t Begin, size_t End) {
  Begin = std::min(Begin, Text.size() - 1);
  auto [Line, Column] = Lines.positionOf(Begin);
  StringRef Spanned = Text.slice(Begin, std::max(End, Begin + 1));
  return {Line, Column,
          static_cast<uint32_t>(Spanned.split('\n').first.rtrim().size())};
}

void YAMLBuilder::fail(Span Where, const Twine &Message) {
  if (!std::exchange(Failed, true))
    Errors.push_back({Path.str(), Where, Message.str()});
}

/// Anchors and aliases copy their values, which must not multiply without end.
bool YAMLBuilder::mayCopy(size_t Size, Span Where) {
  constexpr size_t MostCopied = 1 << 20;
  if ((Copied += Size) > MostCopied)
    fail(Where, "anchors and aliases expand to more than the limit of " +
                    Twine(MostCopied) + " values");
  return !Failed;
}

void YAMLBuilder::open(YAMLNode Value, StringRef Anchor) {
  if (Stack.size() > limits::DocumentDepth)
    fail(Value.Where, "YAML is nested deeper than the limit of " +
                          Twine(limits::DocumentDepth));
  // A long text weighs as much as many values.
  size_t Before = std::exchange(Nodes, Nodes + 1 + Value.Text.size() / 64);
  Stack.push_back({std::move(Value), Anchor.str(), Before});
}

void YAMLBuilder::close() {
  OpenValue Done = std::move(Stack.back());
  Stack.pop_back();
  if (!Done.Value.Keys.empty())
    Done.Value.Where = Done.Value.Keys[0].Where;
  if (size_t Size = Nodes - Done.NodesBefore;
      !Done.Anchor.empty() && mayCopy(Size, Done.Value.Where))
    Anchors[Done.Anchor] = {Done.Value, Size};
  attach(std::move(Done.Value));
}

void YAMLBuilder::alias(StringRef Name, Span Where) {
  auto Known = Anchors.find(Name);
  if (Known == Anchors.end())
    fail(Where, quote(("*" + Name).str()) +
                    " is read as a YAML alias; a pattern that starts with '*' "
                    "needs quotes");
  if (Failed || !mayCopy(Known->second.second, Where))
    return;
  Nodes += Known->second.second;
  attach(Known->second.first);
}

void YAMLBuilder::attach(YAMLNode Value) {
  if (Stack.empty()) {
    if (Root.What == Kind::Null)
      Root = std::move(Value);
    else if (Value.What != Kind::Null)
      fail(Value.Where, "expected one YAML document, and this starts another");
    return;
  }
  OpenValue &Holder = Stack.back();
  YAMLNode &Parent = Holder.Value;
  if (std::exchange(Holder.DropsNext, false))
    return;
  if (Parent.What == Kind::Sequence ||
      Parent.Keys.size() > Parent.Items.size()) {
    if (Parent.What == Kind::Mapping && Value.What == Kind::Null)
      Value.Where = Parent.Keys.back().Where;
    Parent.Items.push_back(std::move(Value));
  } else if (Value.What != Kind::Scalar) {
    fail(Value.Where, "expected a key");
  } else if (Holder.Keys.insert(Value.Text).second) {
    Parent.Keys.push_back(std::move(Value));
  } else {
    Holder.DropsNext = true;
    Errors.push_back({Path.str(), Value.Where,
                      "key " + quote(Value.Text) + " is given twice"});
  }
}

YAMLNode YAMLBuilder::finish(Problems &Into) {
  llvm::append_range(Into, Errors);
  return Failed ? YAMLNode() : std::move(Root);
}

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

/// Names the causes that a parser's message would hide. A tab is a cause only
/// if libyaml \p Refused the text.
void checkCharacters(YAMLBuilder &Into, bool Refused) {
  auto Fail = [&](const char *At, const Twine &Message) {
    Into.fail(Into.locate(At - Into.Text.begin(), 0), Message);
  };
  unsigned Open = 0;
  for (uint32_t Line = 1;
       !Into.hasFailed() && Into.Lines.lineStart(Line) < Into.Text.size();
       ++Line) {
    StringRef Content = Into.Lines.line(Line), Rest = Content.ltrim(" \t");
    if (Rest.empty() || Rest[0] == '#')
      continue;
    if (Refused && Open == 0 && Content.drop_back(Rest.size()).contains('\t'))
      Fail(Content.data() + Content.find('\t'),
           "YAML is indented with spaces, not tabs");
    for (StringRef Before; !Into.hasFailed() && !(Before = Rest).empty();) {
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

StringRef textOf(const yaml_char_t *Text) {
  return Text ? reinterpret_cast<const char *>(Text) : "";
}

class EventReader {
public:
  explicit EventReader(YAMLBuilder &Into) : Into(Into) {
    yaml_parser_initialize(&Parser);
    yaml_parser_set_input_string(&Parser, Into.Text.bytes_begin(),
                                 Into.Text.size());
  }
  EventReader(const EventReader &) = delete;
  EventReader &operator=(const EventReader &) = delete;
  ~EventReader() { yaml_parser_delete(&Parser); }

  void run();

private:
  size_t offsetOf(const yaml_mark_t &Mark);
  void open(YAMLNode Value, const yaml_char_t *Anchor, const yaml_char_t *Tag);
  void take(const yaml_event_t &Event);
  void reportRefusal();

  YAMLBuilder &Into;
  yaml_parser_t Parser{};
  /// The last mark that was asked about, and what is left of its line.
  yaml_mark_t Last{0, ~size_t(0), 0};
  StringRef Rest;
};

/// A mark counts characters, where a Span counts bytes.
size_t EventReader::offsetOf(const yaml_mark_t &Mark) {
  if (Into.Lines.lineStart(Mark.line + 1) >= Into.Text.size())
    return Into.Text.size();
  if (Mark.line != Last.line || Mark.column < Last.column) {
    Last = {0, Mark.line, 0};
    Rest = Into.Lines.line(Mark.line + 1);
  }
  for (; Last.column < Mark.column && !Rest.empty(); ++Last.column)
    takeCodePoint(Rest);
  return Rest.begin() - Into.Text.begin();
}

void EventReader::open(YAMLNode Value, const yaml_char_t *Anchor,
                       const yaml_char_t *Tag) {
  if (Tag && !startsWith(textOf(Tag), "tag:yaml.org,2002:"))
    Into.fail(Value.Where,
              quote(textOf(Tag)) +
                  " is read as a YAML tag; patterns cannot be negated");
  Into.open(std::move(Value), textOf(Anchor));
}

void EventReader::take(const yaml_event_t &Event) {
  size_t Begin = offsetOf(Event.start_mark);
  Span Where = Into.locate(Begin, offsetOf(Event.end_mark));
  const auto &Data = Event.data;
  if (Event.type == YAML_SCALAR_EVENT) {
    StringRef Text(textOf(Data.scalar.value).data(), Data.scalar.length);
    bool IsNull = Data.scalar.plain_implicit &&
                  (Text.empty() || Text == "~" || Text == "null");
    if (Data.scalar.style == YAML_LITERAL_SCALAR_STYLE ||
        Data.scalar.style == YAML_FOLDED_SCALAR_STYLE)
      Text = Text.trim();
    open({IsNull ? Kind::Null : Kind::Scalar, Where, Text.str()},
         Data.scalar.anchor, Data.scalar.tag);
    Into.close();
  } else if (Event.type == YAML_SEQUENCE_START_EVENT) {
    open({Kind::Sequence, Where}, Data.sequence_start.anchor,
         Data.sequence_start.tag);
  } else if (Event.type == YAML_MAPPING_START_EVENT) {
    open({Kind::Mapping, Where}, Data.mapping_start.anchor,
         Data.mapping_start.tag);
  } else if (Event.type == YAML_SEQUENCE_END_EVENT ||
             Event.type == YAML_MAPPING_END_EVENT) {
    Into.close();
  } else if (Event.type == YAML_ALIAS_EVENT) {
    Into.alias(textOf(Data.alias.anchor), Where);
  }
}

void EventReader::reportRefusal() {
  StringRef Context = Parser.context ? Parser.context : "";
  size_t Start = offsetOf(Parser.context_mark);
  if (endsWith(Context, "an alias")) {
    StringRef Name = Into.Text.substr(Start + 1);
    Name = Name.take_front(Name.find_first_of(" \t\n,]}"));
    Into.alias(Name, Into.locate(Start, Start + 1 + Name.size()));
  }
  size_t At = Parser.error == YAML_READER_ERROR ? Parser.problem_offset
                                                : offsetOf(Parser.problem_mark);
  // What is never closed is at fault where it opens.
  if (!Context.empty() &&
      (At == Into.Text.size() || endsWith(Context, "a simple key")))
    At = Start;
  // As in `guard: {PATH}_`.
  bool AfterBrace = At < Into.Text.size() && isIdentifierChar(Into.Text[At]) &&
                    endsWith(Into.Text.take_front(At), "}");
  Into.fail(
      Into.locate(At, 0),
      "invalid YAML: " + Twine(Parser.problem ? Parser.problem : "") +
          (Context.empty() ? "" : " ") + Context +
          (AfterBrace ? "; a pattern that starts with '{' needs quotes" : ""));
}

void EventReader::run() {
  for (bool Ended = false; !Ended && !Into.hasFailed();) {
    yaml_event_t Event;
    if (!yaml_parser_parse(&Parser, &Event)) {
      checkCharacters(Into, /*Refused=*/true);
      return reportRefusal();
    }
    take(Event);
    Ended = Event.type == YAML_STREAM_END_EVENT;
    yaml_event_delete(&Event);
  }
}

} // namespace

YAMLNode parseYAML(StringRef Text, StringRef Path, Problems &Errors) {
  std::string Clean = normalise(Text);
  YAMLBuilder Tree(Clean, Path);
  checkCharacters(Tree, /*Refused=*/false);
  EventReader(Tree).run();
  return Tree.finish(Errors);
}

} // namespace inclint
