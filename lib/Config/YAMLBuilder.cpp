#include "Config/YAMLBuilder.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Config/YAMLTree.h"

namespace inclint {

using Kind = YAMLNode::Kind;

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

} // namespace inclint
