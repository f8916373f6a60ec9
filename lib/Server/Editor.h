// What the client has open, and how it names files and places in them.

#ifndef INCLINT_SERVER_EDITOR_H
#define INCLINT_SERVER_EDITOR_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Report/SourceCache.h"
#include "Server/JSONText.h"
#include "System/FileSystem.h"
#include <map>

namespace inclint {

constexpr const char *ByteOrderMark = "\xEF\xBB\xBF";

/// The protocol's tag for code that an editor shows faded.
constexpr int UnnecessaryTag = 1;

struct Document {
  /// As the client spells it.
  std::string URI;
  std::string Text;
  json::Value Version = nullptr;
};

/// A line and a column in the client's units, both from 0.
struct Position {
  uint32_t Line = 0, Character = 0;
};

/// Nothing if \p Value is not a position.
std::optional<Position> parsePosition(const json::Value &Value);

/// The real path that \p URI names; empty if it is not a file's.
std::string pathOf(StringRef URI);

/// The same for what a file is to be renamed to. Its name keeps its case, even
/// if the disk takes that for the present name.
std::string newPathOf(StringRef URI);

class Editor {
public:
  /// By real path.
  std::map<std::string, Document> Documents;
  /// The same files where they are open under other names too, as through a
  /// link. The one that was last used is in Documents.
  std::multimap<std::string, Document> Aliases;
  /// Each real path, and the URI that the client has for it.
  std::map<std::string, std::string> Folders;
  /// Whether columns count bytes, and not UTF-16 code units.
  bool CountsBytes = false;
  bool ShowsMarkdown = false;
  /// Whether it takes a diagnostic's `relatedInformation`, and UnnecessaryTag.
  bool ShowsNotes = true, Fades = true;
  /// The form in which it can take a fix.
  enum class Actions : uint8_t { None, Commands, Literals };
  Actions Takes = Actions::None;

  /// Puts the document \p URI in Documents under \p Path. Null if it is not
  /// open.
  Document *use(const std::string &Path, StringRef URI);
  /// The same, but it opens the document if need be.
  Document &open(const std::string &Path, StringRef URI);
  /// Closes the one in Documents. An alias takes its place.
  void close(const std::string &Path);

  /// Applies one entry of `contentChanges`. Returns false if it is malformed.
  bool change(Document &Into, const json::Value &Change) const;

  /// \p Path as the client would name it, which may be through a link.
  std::string uriOf(StringRef Path) const;

  /// The width of \p Text in the client's units.
  uint32_t widthOf(StringRef Text) const;

  /// The disk, with each buffer that differs from it laid over it.
  FileSystem files() const;

  /// The `TextEdit`s that turn \p Old into \p New. Nothing if they would hold
  /// bytes that are not UTF-8, which JSON cannot carry.
  std::optional<json::Array> editsBetween(StringRef Old, StringRef New) const;

private:
  size_t offsetOf(StringRef Text, Position At) const;
};

json::Value toRange(Position Start, Position End);

/// Says places in the files of one version as the client counts them.
class Locator {
public:
  Locator(const Editor &Client, const FileSystem &Disk)
      : Client(Client), Sources(Disk) {}

  Position startOf(const Location &Loc);
  json::Value range(const Location &Loc);
  /// A `Location`.
  json::Value location(const Location &Loc);
  /// A `WorkspaceEdit`.
  json::Value edit(ArrayRef<Fix> Fixes);

  /// The line of \p Loc. It lasts until the next call.
  StringRef lineAt(const Location &Loc) {
    return Sources.lineAt(Loc).value_or("");
  }

  const Editor &Client;

private:
  SourceCache Sources;
};

} // namespace inclint

#endif // INCLINT_SERVER_EDITOR_H
