#include "Server/Editor.h"
#include "Basic/LLVM.h"
#include "Basic/LineDiff.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Server/JSONText.h"
#include "System/FileSystem.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {

std::string pathOf(StringRef URI) {
  std::string Path = pathOfURI(URI);
  return Path.empty() ? "" : realPath(Path, "/");
}

std::string newPathOf(StringRef URI) {
  std::string Path = pathOfURI(URI.rtrim('/'));
  return Path.empty() ? "" : realPathOfEntry(Path, "/");
}

Document *Editor::use(const std::string &Path, StringRef URI) {
  auto Open = Documents.find(Path);
  if (Open == Documents.end())
    return nullptr;
  auto IsWanted = [Written = pathOfURI(URI)](const Document &Each) {
    return pathOfURI(Each.URI) == Written;
  };
  for (auto &Alias : llvm::make_range(Aliases.equal_range(Path)))
    if (IsWanted(Alias.second))
      std::swap(Alias.second, Open->second);
  return IsWanted(Open->second) ? &Open->second : nullptr;
}

Document &Editor::open(const std::string &Path, StringRef URI) {
  if (!use(Path, URI) && Documents.count(Path))
    Aliases.insert({Path, std::move(Documents[Path])});
  return Documents[Path] = {URI.str()};
}

void Editor::close(const std::string &Path) {
  Documents.erase(Path);
  if (auto Alias = Aliases.extract(Path))
    Documents[Path] = std::move(Alias.mapped());
}

std::string Editor::uriOf(StringRef Path) const {
  if (auto Open = Documents.find(Path.str()); Open != Documents.end())
    return Open->second.URI;
  for (const auto &[Folder, URI] : llvm::reverse(Folders))
    if (isUnder(Path, Folder) && Path != Folder)
      return StringRef(URI).rtrim('/').str() + "/" +
             encodeURIPath(shortPath(Path, Folder));
  return uriOfPath(Path);
}

std::optional<Position> parsePosition(const json::Value &Value) {
  auto Line = at(Value, {"line"}).getAsInteger(),
       Character = at(Value, {"character"}).getAsInteger();
  if (!Line || !Character || *Line < 0 || *Character < 0)
    return std::nullopt;
  auto Clamp = [](int64_t Number) {
    return static_cast<uint32_t>(std::min<int64_t>(Number, INT32_MAX));
  };
  return Position{Clamp(*Line), Clamp(*Character)};
}

json::Value toRange(Position Start, Position End) {
  auto Convert = [](Position P) {
    return json::Object{{"line", P.Line}, {"character", P.Character}};
  };
  return json::Object{{"start", Convert(Start)}, {"end", Convert(End)}};
}

uint32_t Editor::widthOf(StringRef Text) const {
  return CountsBytes ? Text.size() : utf16Length(Text);
}

/// A place past the end of its line, or of the text, is that end.
size_t Editor::offsetOf(StringRef Text, Position At) const {
  LineTable Lines(Text);
  StringRef Rest = Lines.line(At.Line + 1);
  size_t End = Lines.lineStart(At.Line + 1) + Rest.size();
  for (uint32_t Width = 0; Width < At.Character && !Rest.empty();) {
    StringRef Before = Rest;
    takeCodePoint(Rest);
    Width += widthOf(Before.drop_back(Rest.size()));
  }
  return End - Rest.size();
}

bool Editor::change(Document &Into, const json::Value &Change) const {
  auto Text = at(Change, {"text"}).getAsString();
  std::optional<Position> Start = parsePosition(at(Change, {"range", "start"})),
                          End = parsePosition(at(Change, {"range", "end"}));
  bool IsWhole = at(Change, {"range"}).kind() == json::Value::Null;
  if (!Text || (!IsWhole && (!Start || !End)))
    return false;
  size_t From = IsWhole ? 0 : offsetOf(Into.Text, *Start),
         To = IsWhole ? Into.Text.size() : offsetOf(Into.Text, *End);
  if (From > To)
    return false;
  Into.Text.replace(From, To - From, Text->str());
  return true;
}

FileSystem Editor::files() const {
  FileSystem Disk;
  SourceText Saved;
  for (const auto &[Path, Open] : Documents)
    if (FileSystem().read(Path, Saved) ||
        Saved.text() != SourceText(Open.Text).text())
      // The mark says that a buffer is UTF-8, whatever its file is.
      Disk.replace(Path, llvm::isASCII(Open.Text) ||
                                 startsWith(Open.Text, ByteOrderMark)
                             ? Open.Text
                             : ByteOrderMark + Open.Text);
  return Disk;
}

/// Takes from both what they start and end with, but for a part of a character
/// or of a CRLF.
static void dropCommonEnds(StringRef &Old, StringRef &New) {
  auto Splits = [](StringRef Text, size_t At) {
    return At > 0 && At < Text.size() &&
           (Text.substr(At - 1, 2) == "\r\n" ||
            ((Text[At] & 0xC0) == 0x80 && !llvm::isASCII(Text[At - 1])));
  };
  size_t Same =
      std::mismatch(Old.begin(), Old.end(), New.begin(), New.end()).first -
      Old.begin();
  while (Splits(Old, Same) || Splits(New, Same))
    --Same;
  Old = Old.drop_front(Same);
  New = New.drop_front(Same);
  for (Same = 0; Same < std::min(Old.size(), New.size()) &&
                 Old.drop_back(Same).back() == New.drop_back(Same).back();)
    ++Same;
  while (Splits(Old, Old.size() - Same) || Splits(New, New.size() - Same))
    --Same;
  Old = Old.drop_back(Same);
  New = New.drop_back(Same);
}

std::optional<json::Array> Editor::editsBetween(StringRef Old,
                                                StringRef New) const {
  std::vector<StringRef> Before = splitLines(Old), After = splitLines(New);
  LineTable Lines(Old);
  auto Join = [](ArrayRef<StringRef> All, size_t Begin, size_t End,
                 StringRef Text) {
    auto StartOf = [&](size_t Line) -> size_t {
      return Line < All.size() ? All[Line].data() - Text.data() : Text.size();
    };
    return Text.slice(StartOf(Begin), StartOf(End));
  };
  auto Locate = [&](const char *Place) {
    LineTable::Position At = Lines.positionOf(Place - Old.data());
    return Position{At.Line - 1,
                    widthOf(Lines.line(At.Line).take_front(At.Column - 1))};
  };
  json::Array Edits;
  for (const LineChange &C : diffLines(Before, After)) {
    // Lines that are changed one for one keep what stands between the changes.
    size_t Count = C.OldEnd - C.OldBegin;
    bool IsPaired = Count == C.NewEnd - C.NewBegin;
    for (size_t Line = 0; Line < (IsPaired ? Count : 1); ++Line) {
      StringRef From = IsPaired ? Before[C.OldBegin + Line]
                                : Join(Before, C.OldBegin, C.OldEnd, Old),
                To = IsPaired ? After[C.NewBegin + Line]
                              : Join(After, C.NewBegin, C.NewEnd, New);
      dropCommonEnds(From, To);
      if (!json::isUTF8(To))
        return std::nullopt;
      Edits.push_back(json::Object{
          {"range", toRange(Locate(From.begin()), Locate(From.end()))},
          {"newText", To.str()}});
    }
  }
  return Edits;
}

} // namespace inclint
