// Makes a YAMLNode of what a parser meets, and holds it to the limits.

#ifndef INCLINT_CONFIG_YAMLBUILDER_H
#define INCLINT_CONFIG_YAMLBUILDER_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/SourceText.h"
#include "Config/YAMLTree.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {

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

/// Reads Into.Text with LLVM's parser. Its failures have no message.
void readLooseYAML(YAMLBuilder &Into);

} // namespace inclint

#endif // INCLINT_CONFIG_YAMLBUILDER_H
