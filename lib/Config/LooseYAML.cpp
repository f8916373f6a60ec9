// Release 0.1 read the configuration with LLVM's parser, which takes text that
// is not YAML: a comma too many or too few, `key: - item`, a value that is not
// indented, a tab after a dash, a dot in an anchor. Such files must keep
// working, so a text that is no configuration as YAML is tried here.

#include "Basic/LLVM.h"
#include "Config/YAMLBuilder.h"
#include "Config/YAMLTree.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

namespace inclint {

namespace yaml = llvm::yaml;
using Kind = YAMLNode::Kind;

static void convert(yaml::Node *N, YAMLBuilder &Into) {
  if (Into.hasFailed())
    return;
  if (!N || !N->getRawTag().empty())
    return Into.fail({}, "");
  auto Locate = [&](const char *Begin, const char *End) {
    const char *Start = Into.Text.begin();
    return Into.locate(std::max(Begin, Start) - Start,
                       std::max(End, Start) - Start);
  };
  if (auto *Alias = llvm::dyn_cast<yaml::AliasNode>(N)) {
    StringRef Name = Alias->getName();
    return Into.alias(Name, Locate(Name.begin() - 1, Name.end()));
  }
  YAMLNode Value{Kind::Null, Locate(N->getSourceRange().Start.getPointer(),
                                    N->getSourceRange().End.getPointer())};
  auto *Sequence = llvm::dyn_cast<yaml::SequenceNode>(N);
  auto *Mapping = llvm::dyn_cast<yaml::MappingNode>(N);
  SmallString<64> Storage;
  if (auto *Scalar = llvm::dyn_cast<yaml::ScalarNode>(N)) {
    Value.Text = Scalar->getValue(Storage).str();
    if (Scalar->getRawValue() != "~" && Scalar->getRawValue() != "null")
      Value.What = Kind::Scalar;
  } else if (auto *Block = llvm::dyn_cast<yaml::BlockScalarNode>(N)) {
    Value.What = Kind::Scalar;
    Value.Text = Block->getValue().trim().str();
  } else if (Sequence || Mapping) {
    Value.What = Sequence ? Kind::Sequence : Kind::Mapping;
  }
  Into.open(std::move(Value), N->getAnchor());
  // Stepping on would skip what is left of an item, however deep it is.
  if (Sequence)
    for (yaml::Node &Item : *Sequence)
      if (convert(&Item, Into); Into.hasFailed())
        return;
  if (Mapping)
    for (yaml::KeyValueNode &Entry : *Mapping) {
      if (convert(Entry.getKey(), Into); Into.hasFailed())
        return;
      if (convert(Entry.getValue(), Into); Into.hasFailed())
        return;
    }
  Into.close();
}

void readLooseYAML(YAMLBuilder &Into) {
  llvm::SourceMgr Manager;
  Manager.setDiagHandler([](const llvm::SMDiagnostic &, void *) {});
  yaml::Stream Stream(Into.Text, Manager, /*ShowColors=*/false);
  for (yaml::Document &Document : Stream)
    if (convert(Document.getRoot(), Into); Into.hasFailed())
      return;
  if (Stream.failed())
    Into.fail({}, "");
}

} // namespace inclint
