#include "Config/FormatStyle.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Config/YAMLTree.h"
#include "llvm/Support/Regex.h"
#include <climits>

namespace inclint {
namespace {

FormatStyle::Category makeCategory(StringRef Pattern, int Block, int Order = 0,
                                   bool HeedsCase = false) {
  return {std::make_shared<llvm::Regex>(Pattern, HeedsCase
                                                     ? llvm::Regex::NoFlags
                                                     : llvm::Regex::IgnoreCase),
          Block, Order ? Order : Block};
}

/// The style that clang-format has built in under the lower-case \p Name.
FormatStyle builtInStyle(StringRef Name) {
  FormatStyle Style;
  Style.Sorts = true;
  Style.AlignsComments = Name != "webkit";
  Style.ColumnLimit = Name == "webkit" ? 0 : Name == "microsoft" ? 120 : 80;
  if (Name != "google" && Name != "chromium") {
    Style.Categories = {makeCategory("^\"(llvm|llvm-c|clang|clang-c)/", 2),
                        makeCategory("^(<|\"(gtest|gmock|isl|json)/)", 3),
                        makeCategory(".*", 1)};
    Style.MainSuffix = "(Test)?$";
    return Style;
  }
  Style.Categories = {makeCategory("^<ext/.*\\.h>", 2),
                      makeCategory("^<.*\\.h>", 1), makeCategory("^<.*", 2),
                      makeCategory(".*", 3)};
  Style.MainSuffix = "([-_](test|unittest))?$";
  Style.SpacesBeforeComment = 2;
  if (Name == "google")
    Style.Grouping = FormatStyle::Blocks::Regroup;
  return Style;
}

bool isOn(const YAMLNode &Value) {
  return !Value.Text.empty() &&
         !isOneOf(StringRef(Value.Text).lower(), "false no off never leave");
}

void readStyleKey(StringRef Key, const YAMLNode &Value, FormatStyle &Style,
                  StringRef Path, Problems &Errors) {
  auto NumberOf = [&](const YAMLNode &N) {
    int Number = 0;
    if (!N.Text.empty() && StringRef(N.Text).getAsInteger(10, Number))
      Errors.push_back(
          {Path.str(), N.Where, quote(N.Text) + " is not a number"});
    return Number;
  };
  using Blocks = FormatStyle::Blocks;
  StringRef Text = Value.Text;
  bool IsMapping = Value.What == YAMLNode::Kind::Mapping;
  if (Key == "SortIncludes") {
    const YAMLNode &Enabled = IsMapping ? get(Value, "Enabled") : Value;
    Style.Sorts = Enabled.Text.empty() ? Style.Sorts : isOn(Enabled);
    Style.IgnoresCase =
        Text == "CaseInsensitive" || isOn(get(Value, "IgnoreCase"));
  } else if (Key == "IncludeBlocks") {
    Style.Grouping = Text == "Regroup" ? Blocks::Regroup
                     : Text == "Merge" ? Blocks::Merge
                                       : Blocks::Preserve;
  } else if (Key == "IncludeCategories") {
    Style.Categories.clear();
    for (const YAMLNode &Item : Value.Items)
      Style.Categories.push_back(
          makeCategory(get(Item, "Regex").Text, NumberOf(get(Item, "Priority")),
                       NumberOf(get(Item, "SortPriority")),
                       isOn(get(Item, "CaseSensitive"))));
  } else if (Key == "IncludeIsMainRegex") {
    Style.MainSuffix = Value.Text;
  } else if (Key == "IncludeIsMainSourceRegex") {
    Style.MainSources = Value.Text;
  } else if (Key == "MainIncludeChar") {
    Style.MainDelimiters = Text == "Any" ? "\"<" : Text == "Quote" ? "\"" : "<";
  } else if (Key == "AlignTrailingComments") {
    const YAMLNode &Kind = IsMapping ? get(Value, "Kind") : Value;
    Style.AlignsComments =
        Kind.Text.empty() ? Style.AlignsComments : isOn(Kind);
  } else if (Key == "SpacesBeforeTrailingComments") {
    Style.SpacesBeforeComment = NumberOf(Value);
  } else if (Key == "ColumnLimit") {
    Style.ColumnLimit = NumberOf(Value);
  }
}

} // namespace

FormatStyle parseFormatStyle(StringRef Text, StringRef Path,
                             function_ref<FormatStyle()> Parent) {
  Problems Errors;
  FormatStyle Style = builtInStyle("llvm");
  bool IsDisabled = false;
  std::vector<YAMLNode> Documents = parseYAMLDocuments(Text, Path, Errors);
  // What is said of all languages holds unless it is said anew for C++.
  for (StringRef Language : {"", "Cpp"})
    for (const YAMLNode &Document : Documents) {
      if (get(Document, "Language").Text != Language)
        continue;
      std::string Base = StringRef(get(Document, "BasedOnStyle").Text).lower();
      if (!Base.empty())
        Style = Base == "inheritparentconfig" ? Parent() : builtInStyle(Base);
      for (size_t I = 0; I < Document.Keys.size(); ++I)
        readStyleKey(Document.Keys[I].Text, Document.Items[I], Style, Path,
                     Errors);
      IsDisabled |=
          Base == "none" || get(Document, "DisableFormat").Text == "true";
    }
  if (IsDisabled || hasErrors(Errors))
    Style = {};
  if (hasErrors(Errors))
    Style.Fault = Errors.front();
  return Style;
}

FormatStyle::Category FormatStyle::categoryOf(StringRef Name) const {
  for (const Category &C : Categories)
    if (C.Pattern->match(Name))
      return C;
  return {nullptr, INT_MAX, INT_MAX};
}

bool FormatStyle::isMainHeader(StringRef Name, StringRef Path) const {
  auto [Stem, Extension] = baseName(Path).rsplit('.');
  StringRef Header = baseName(Name.drop_front().drop_back()).rsplit('.').first;
  // Of `foo.cu.cc`, both `foo` and `foo.cu` count.
  if (!Stem.equals_insensitive(Header))
    Stem = Stem.split('.').first;
  if (!StringRef(MainDelimiters).contains(Name[0]) ||
      !Stem.take_front(Header.size()).equals_insensitive(Header))
    return false;
  return (isOneOf(Extension, "c cc cpp c++ cxx m mm") ||
          (!MainSources.empty() && llvm::Regex(MainSources).match(Path))) &&
         llvm::Regex(llvm::Regex::escape(Header) + MainSuffix,
                     llvm::Regex::IgnoreCase)
             .match(Stem);
}

} // namespace inclint
