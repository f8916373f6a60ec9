#include "Config/YAMLTree.h"
#include "Basic/Limits.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

namespace inclint {
namespace {

namespace yaml = llvm::yaml;
using Kind = YAMLNode::Kind;

/// Gives LLVM's parser one kind of line end, and comments that it can read: it
/// stops at a byte that is not UTF-8. No line or column moves.
std::string normalise(StringRef Text) {
  std::string Clean;
  bool InComment = false;
  while (!Text.empty()) {
    StringRef Before = Text;
    if (Text.consume_front("\r\n") || Text.consume_front("\r") ||
        Text.consume_front("\n")) {
      Clean += '\n';
      InComment = false;
      continue;
    }
    InComment |=
        Text[0] == '#' && (Clean.empty() || llvm::isSpace(Clean.back()));
    bool Valid = takeCodePoint(Text).has_value();
    Clean += Valid || !InComment ? Before.drop_back(Text.size()) : "?";
  }
  return Clean + "\n";
}

class Reader {
public:
  Reader(StringRef Source, StringRef Path, Problems &Errors)
      : Text(normalise(Source)), Lines(Text), Path(Path), Errors(Errors) {}

  YAMLNode run();

private:
  Span locate(const char *Begin, const char *End = nullptr);
  void fail(Span Where, const Twine &Message);
  void report(const llvm::SMDiagnostic &Error);
  YAMLNode convert(yaml::Node *N, unsigned Depth);
  void convertMapping(yaml::MappingNode &Mapping, YAMLNode &Result,
                      unsigned Depth);
  YAMLNode convertAlias(yaml::AliasNode &Alias);
  bool mayCopy(size_t Size, Span Where);
  bool checkCharacters();

  std::string Text;
  LineTable Lines;
  StringRef Path;
  Problems &Errors;
  /// Each anchor's value, and how many nodes that is.
  llvm::StringMap<std::pair<YAMLNode, size_t>> Anchors;
  size_t Nodes = 0, Copied = 0;
  bool Failed = false;
};

Span Reader::locate(const char *Begin, const char *End) {
  size_t Last = Text.size() - 1;
  size_t Offset =
      Begin >= Text.data() ? std::min<size_t>(Begin - Text.data(), Last) : 0;
  auto [Line, Column] = Lines.positionOf(Offset);
  StringRef Spanned =
      StringRef(Text).substr(Offset, End > Begin ? End - Begin : 1);
  return {Line, Column,
          static_cast<uint32_t>(Spanned.split('\n').first.rtrim().size())};
}

void Reader::fail(Span Where, const Twine &Message) {
  if (!std::exchange(Failed, true))
    Errors.push_back({Path.str(), Where, Message.str()});
}

void Reader::report(const llvm::SMDiagnostic &Error) {
  Span Where = locate(Error.getLoc().getPointer());
  std::string Message = Error.getMessage().rtrim(".!").str();
  if (!Message.empty())
    Message[0] = llvm::toLower(Message[0]);
  if (Lines.line(Where.Line).contains('*'))
    Message += "; a pattern that starts with '*' needs quotes";
  fail(Where, "invalid YAML: " + Message);
}

void Reader::convertMapping(yaml::MappingNode &Mapping, YAMLNode &Result,
                            unsigned Depth) {
  Result.What = Kind::Mapping;
  llvm::StringSet<> Seen;
  for (yaml::KeyValueNode &Entry : Mapping) {
    YAMLNode Key = convert(Entry.getKey(), Depth + 1);
    if (Key.What != Kind::Scalar)
      fail(Key.Where, "expected a key");
    YAMLNode Value = Failed ? YAMLNode() : convert(Entry.getValue(), Depth + 1);
    if (Failed)
      return;
    if (Value.What == Kind::Null)
      Value.Where = Key.Where;
    if (!Seen.insert(Key.Text).second) {
      Errors.push_back({Path.str(), Key.Where,
                        "key " + quote(Key.Text) + " is given twice"});
      continue;
    }
    Result.Keys.push_back(std::move(Key));
    Result.Items.push_back(std::move(Value));
  }
  if (!Result.Keys.empty())
    Result.Where = Result.Keys[0].Where;
}

/// Anchors and aliases copy their values, which must not multiply without end.
bool Reader::mayCopy(size_t Size, Span Where) {
  constexpr size_t MostCopied = 1 << 20;
  if ((Copied += Size) > MostCopied)
    fail(Where, "anchors and aliases expand to more than the limit of " +
                    Twine(MostCopied) + " values");
  return !Failed;
}

YAMLNode Reader::convertAlias(yaml::AliasNode &Alias) {
  Span Where = locate(Alias.getName().begin() - 1, Alias.getName().end());
  auto Known = Anchors.find(Alias.getName());
  if (Known == Anchors.end())
    fail(Where, quote(("*" + Alias.getName()).str()) +
                    " is read as a YAML alias; a pattern that starts with '*' "
                    "needs quotes");
  if (Failed || !mayCopy(Known->second.second, Where))
    return {};
  Nodes += Known->second.second;
  return Known->second.first;
}

YAMLNode Reader::convert(yaml::Node *N, unsigned Depth) {
  YAMLNode Result;
  if (!N || Failed)
    return Result;
  size_t Before = Nodes++;
  Result.Where = locate(N->getSourceRange().Start.getPointer(),
                        N->getSourceRange().End.getPointer());
  SmallString<64> Storage;
  if (Depth > limits::DocumentDepth) {
    fail(Result.Where, "YAML is nested deeper than the limit of " +
                           Twine(limits::DocumentDepth));
  } else if (StringRef Tag = N->getRawTag(); !Tag.empty()) {
    fail(locate(Tag.begin(), Tag.end()),
         quote(Tag) + " is read as a YAML tag; patterns cannot be negated");
  } else if (auto *Scalar = llvm::dyn_cast<yaml::ScalarNode>(N)) {
    Result.Text = Scalar->getValue(Storage).str();
    Result.What =
        Scalar->getRawValue() == "~" || Scalar->getRawValue() == "null"
            ? Kind::Null
            : Kind::Scalar;
  } else if (auto *Block = llvm::dyn_cast<yaml::BlockScalarNode>(N)) {
    Result.What = Kind::Scalar;
    Result.Text = Block->getValue().trim().str();
    std::replace(Result.Text.begin(), Result.Text.end(), '\n', ' ');
  } else if (auto *Sequence = llvm::dyn_cast<yaml::SequenceNode>(N)) {
    Result.What = Kind::Sequence;
    for (auto Item = Sequence->begin(); !Failed && Item != Sequence->end();
         Failed ? Item : ++Item)
      Result.Items.push_back(convert(&*Item, Depth + 1));
  } else if (auto *Mapping = llvm::dyn_cast<yaml::MappingNode>(N)) {
    convertMapping(*Mapping, Result, Depth);
  } else if (auto *Alias = llvm::dyn_cast<yaml::AliasNode>(N)) {
    return convertAlias(*Alias);
  }
  // A long text weighs as much as many values.
  Nodes += Result.Text.size() / 64;
  if (!N->getAnchor().empty() && mayCopy(Nodes - Before, Result.Where))
    Anchors[N->getAnchor()] = {Result, Nodes - Before};
  return Result;
}

/// Rejects what LLVM's scanner would take in silence, or be slow over.
bool Reader::checkCharacters() {
  unsigned Open = 0;
  for (uint32_t Line = 1; !Failed && Lines.lineStart(Line) < Text.size();
       ++Line) {
    StringRef Content = Lines.line(Line), Rest = Content.ltrim(" \t");
    if (Rest.empty() || Rest[0] == '#')
      continue;
    if (Open == 0 && Content.drop_back(Rest.size()).contains('\t'))
      fail(locate(Content.data() + Content.find('\t')),
           "YAML is indented with spaces, not tabs");
    for (StringRef Before; !Failed && !(Before = Rest).empty();) {
      std::optional<uint32_t> Point = takeCodePoint(Rest);
      if (!Point || (*Point < ' ' && *Point != '\t'))
        fail(locate(Before.data()), "byte " +
                                        quote(printable(Before.take_front())) +
                                        " is not UTF-8 text");
      else if (*Point == 0xA0 &&
               StringRef(":- ").contains(
                   Before.data() == Content.data() ? ' ' : Before.data()[-1]) &&
               !Content.drop_back(Before.size()).contains('#'))
        fail(locate(Before.data()),
             "this is a no-break space, and YAML needs a plain one");
      else if ((*Point == '[' || *Point == '{') &&
               ++Open > 16 * limits::DocumentDepth)
        fail(locate(Before.data()), "YAML is nested deeper than the limit of " +
                                        Twine(limits::DocumentDepth));
      else if ((*Point == ']' || *Point == '}') && Open)
        --Open;
    }
  }
  return !Failed;
}

YAMLNode Reader::run() {
  if (!checkCharacters())
    return {};
  llvm::SourceMgr Manager;
  Manager.setDiagHandler(
      [](const llvm::SMDiagnostic &Error, void *Self) {
        static_cast<Reader *>(Self)->report(Error);
      },
      this);
  yaml::Stream Stream(Text, Manager, /*ShowColors=*/false);
  YAMLNode Root;
  for (auto Document = Stream.begin(); !Failed && Document != Stream.end();
       Failed ? Document : ++Document) {
    YAMLNode Next = convert(Document->getRoot(), 0);
    if (Root.What == Kind::Null)
      Root = std::move(Next);
    else if (Next.What != Kind::Null)
      fail(Next.Where, "expected one YAML document, and this starts another");
  }
  return Failed ? YAMLNode() : Root;
}

} // namespace

YAMLNode parseYAML(StringRef Text, StringRef Path, Problems &Errors) {
  return Reader(Text, Path, Errors).run();
}

} // namespace inclint
