#include "Config/IgnoredHeaders.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Config/Regex.h"
#include "Config/YAMLTree.h"

namespace inclint {
namespace {

struct IgnoreReader {
  void compile(StringRef Pattern, const YAMLNode &At, Regex::Anchor Anchor,
               std::vector<Regex> &Into) {
    if (At.What > YAMLNode::Kind::Scalar)
      Faults.push_back({Path.str(), At.Where, "expected a regular expression"});
    else if (!Pattern.empty() &&
             !Into.emplace_back(Pattern, Anchor).Error.empty())
      Faults.push_back({Path.str(), At.Where, Into.back().Error});
  }
  std::optional<IgnoredHeaders::Rule> readTidy(StringRef Text);
  IgnoredHeaders::Rule readFragment(const YAMLNode &Root);

  StringRef Path;
  Problems Faults;
};

std::optional<IgnoredHeaders::Rule> IgnoreReader::readTidy(StringRef Text) {
  YAMLNode Root = parseYAML(Text, Path, Faults);
  const YAMLNode &Options = get(Root, "CheckOptions"), *Value = nullptr;
  // The options are a mapping, or a list of keys and values.
  bool IsList = Options.Keys.empty();
  for (StringRef Key : {"IgnoreHeaders", "misc-include-cleaner.IgnoreHeaders"})
    for (size_t I = 0; I < Options.Items.size(); ++I)
      if ((IsList ? get(Options.Items[I], "key") : Options.Keys[I]).Text == Key)
        Value = IsList ? &get(Options.Items[I], "value") : &Options.Items[I];
  if (!Value &&
      StringRef(get(Root, "InheritParentConfig").Text).lower() == "true")
    return std::nullopt;
  IgnoredHeaders::Rule Result;
  SmallVector<StringRef, 8> Patterns;
  if (Value)
    StringRef(Value->Text).split(Patterns, ';');
  for (StringRef Pattern : Patterns)
    compile(Pattern.trim(), *Value, Regex::Anchor::End, Result.Headers);
  return Result;
}

IgnoredHeaders::Rule IgnoreReader::readFragment(const YAMLNode &Root) {
  IgnoredHeaders::Rule Result;
  auto Take = [&](const YAMLNode &List, Regex::Anchor Anchor,
                  std::vector<Regex> &Into) {
    for (const YAMLNode &Item : itemsOf(List))
      compile(Item.Text, Item, Anchor, Into);
  };
  for (StringRef Key : {"IgnoreHeader", "IgnoreHeaders"})
    Take(get(get(get(Root, "Diagnostics"), "Includes"), Key),
         Regex::Anchor::End, Result.Headers);
  Take(get(get(Root, "If"), "PathMatch"), Regex::Anchor::Both, Result.Only);
  Take(get(get(Root, "If"), "PathExclude"), Regex::Anchor::Both, Result.Except);
  return Result;
}

} // namespace

void IgnoredHeaders::add(StringRef Text, StringRef Path, Problems &Errors) {
  Directory &Here = Directories[parentPath(Path)];
  IgnoreReader Reader{Path};
  if (baseName(Path) == ".clangd")
    for (const YAMLNode &Root : parseYAMLDocuments(Text, Path, Reader.Faults))
      Here.Clangd.push_back(Reader.readFragment(Root));
  else
    Here.Tidy = Reader.readTidy(Text);
  // clang-tidy passes over a file that it cannot read.
  if (!Reader.Faults.empty() && baseName(Path) != ".clangd")
    Here.Tidy.reset();
  if (Reader.Faults.empty() || !Text.contains("IgnoreHeader"))
    return;
  Here.Clangd.push_back({{Regex("", Regex::Anchor::End)}});
  Problem &First = Errors.emplace_back(std::move(Reader.Faults[0]));
  First.Message += "; no include in this directory is called unused or missing";
  First.IsError = false;
}

bool IgnoredHeaders::contains(StringRef Includer, StringRef Name) const {
  auto AnyMatches = [](ArrayRef<Regex> List, StringRef Text) {
    return llvm::any_of(List, [&](const Regex &R) { return R.matches(Text); });
  };
  bool HasTidy = false;
  for (StringRef Above = Includer; Above.size() > 1;) {
    auto Found = Directories.find(Above = parentPath(Above));
    if (Found == Directories.end())
      continue;
    const Directory &Here = Found->second;
    if (Here.Tidy && !std::exchange(HasTidy, true) &&
        AnyMatches(Here.Tidy->Headers, Name))
      return true;
    StringRef Path = shortPath(Includer, Above);
    for (const Rule &R : Here.Clangd)
      if (AnyMatches(R.Headers, Name) && !AnyMatches(R.Except, Path) &&
          (R.Only.empty() || AnyMatches(R.Only, Path)))
        return true;
  }
  return false;
}

} // namespace inclint
