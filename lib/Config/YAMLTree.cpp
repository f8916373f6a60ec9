// Reads YAML with libyaml. LLVM 14's parser refuses a colon in `{a: b::c}`, and
// does not fold lines.

#include "Config/YAMLTree.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Config/YAMLBuilder.h"
#include "llvm/ADT/StringExtras.h"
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

/// Names the causes that a parser's message would hide. If libyaml \p Refused
/// the text, also rejects what LLVM's would take in silence, or be slow over.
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
      else if (Refused && (*Point == '[' || *Point == '{') &&
               ++Open > 16 * limits::DocumentDepth)
        Fail(Before.data(), "YAML is nested deeper than the limit of " +
                                Twine(limits::DocumentDepth));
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

YAMLNode parseLooseYAML(StringRef Text, StringRef Path, Problems &Errors) {
  std::string Clean = normalise(Text);
  YAMLBuilder Tree(Clean, Path);
  checkCharacters(Tree, /*Refused=*/true);
  if (!Tree.hasFailed())
    readLooseYAML(Tree);
  return Tree.finish(Errors);
}

} // namespace inclint
