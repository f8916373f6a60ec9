#include "Targets/GeneratorExpression.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Basic/Text.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

/// Stands for text that is not known.
constexpr const char *UnknownText = "\1";

/// Takes from \p Text all before the first of \p Stops that is in no nested
/// expression.
StringRef takeUntil(StringRef &Text, StringRef Stops) {
  size_t End = 0;
  for (unsigned Open = 0;
       End < Text.size() && (Open || !Stops.contains(Text[End])); ++End)
    if (startsWith(Text.substr(End), "$<"))
      ++Open;
    else if (Open && Text[End] == '>')
      --Open;
  StringRef Taken = Text.take_front(End);
  Text = Text.drop_front(End);
  return Taken;
}

/// "0", "1" or UnknownText for a logical expression, and the last for any
/// other.
std::string decide(StringRef Name, ArrayRef<std::string> Values) {
  StringRef First = Values[0];
  if (Name == "AND" || Name == "OR") {
    const char *Decisive = Name == "OR" ? "1" : "0";
    if (llvm::is_contained(Values, Decisive))
      return Decisive;
  }
  if (llvm::any_of(Values, [](StringRef V) { return V.contains(UnknownText); }))
    return UnknownText;

  bool Holds = false;
  if (Name == "BOOL")
    Holds = !First.empty() &&
            !isOneOf(First.upper(), "0 FALSE OFF NO N IGNORE NOTFOUND") &&
            !endsWith(First, "-NOTFOUND");
  else if (Name == "NOT")
    Holds = First == "0";
  else if (Name == "STREQUAL")
    Holds = First == Values.back();
  else if (Name == "AND" || Name == "OR")
    Holds = Name == "AND";
  else
    return UnknownText;
  return Holds ? "1" : "0";
}

struct ExpressionExpander {
  function_ref<std::optional<StringRef>(StringRef, StringRef)> PropertyOf;
  PropertyValue Result;
  unsigned Depth = 0;
  /// Properties may name each other in a circle.
  unsigned LookupsLeft = 1000;

  std::string expand(StringRef Text);
  std::string call(StringRef Name, StringRef Rest);
  std::string readProperty(const std::string &Of, StringRef Name);
};

std::string ExpressionExpander::expand(StringRef Text) {
  if (Depth == limits::DocumentDepth)
    return UnknownText;
  ++Depth;
  std::string Value;
  while (!Text.empty()) {
    StringRef Plain;
    std::tie(Plain, Text) = Text.split("$<");
    Value += Plain;
    if (Text.empty())
      break;
    StringRef Body = takeUntil(Text, ">");
    Text = Text.substr(1);
    std::string Name = expand(takeUntil(Body, ":"));
    Value += call(Name, Body.substr(1));
  }
  --Depth;
  return Value;
}

std::string ExpressionExpander::readProperty(const std::string &Of,
                                             StringRef Name) {
  if (endsWith(Name, "INCLUDE_DIRECTORIES")) {
    Result.Named.push_back(Of);
    return "";
  }
  std::optional<StringRef> Value = PropertyOf(Of, Name);
  if (!Value || !LookupsLeft)
    return UnknownText;
  --LookupsLeft;
  return expand(*Value);
}

std::string ExpressionExpander::call(StringRef Name, StringRef Rest) {
  if (isOneOf(Name, "0 INSTALL_INTERFACE LINK_ONLY"))
    return "";
  if (Name == UnknownText ||
      isOneOf(Name,
              "1 BUILD_INTERFACE BUILD_LOCAL_INTERFACE COMPILE_ONLY GENEX_EVAL "
              "REMOVE_DUPLICATES TARGET_NAME TARGET_NAME_IF_EXISTS"))
    return expand(Rest);
  std::vector<std::string> Values;
  do
    Values.push_back(expand(takeUntil(Rest, ",")));
  while (Rest.consume_front(","));
  std::string Others = llvm::join(llvm::drop_begin(Values), ";");
  if (Name == "IF" && Values.size() == 3)
    return Values[0] == "1" ? Values[1] : Values[0] == "0" ? Values[2] : Others;
  if (Name == "LINK_LIBRARY")
    for (StringRef Item : llvm::split(Others, ';'))
      Result.Named.push_back(Item.str());
  if (Name == "LINK_LIBRARY" || Name == "LINK_GROUP" ||
      Name == "TARGET_GENEX_EVAL")
    return Others;
  if (Name == "TARGET_OBJECTS") {
    Result.Objects.push_back(Values[0]);
    return "";
  }
  if (Name == "TARGET_PROPERTY" && Values.size() == 2)
    return readProperty(Values[0], Values[1]);
  return decide(Name, Values);
}

} // namespace

PropertyValue expandProperty(
    StringRef Text,
    function_ref<std::optional<StringRef>(StringRef Of, StringRef Name)>
        PropertyOf) {
  ExpressionExpander Expander{PropertyOf};
  std::string Value = Expander.expand(Text);
  for (StringRef Item : llvm::split(Value, ';'))
    if (Item.contains(UnknownText))
      Expander.Result.IsPartial = true;
    else if (!Item.empty())
      Expander.Result.Items.push_back(Item.str());
  return std::move(Expander.Result);
}

} // namespace inclint
