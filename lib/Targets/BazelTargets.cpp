// From the XML of `bazel query` to targets. As in Bazel's own layering check, a
// rule may include only its direct dependencies.

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "System/FileSystem.h"
#include "Targets/BuildText.h"
#include "Targets/TargetGraph.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <pugixml.hpp>
#include <system_error>

namespace inclint {
namespace {

/// A label of the main repository without its `@` or `@@`.
StringRef plainLabel(StringRef Label) {
  return startsWith(Label.ltrim('@'), "//") ? Label.ltrim('@') : Label;
}

StringRef packageOf(StringRef Label) {
  return Label.split("//").second.split(':').first;
}

StringRef attributeOf(pugi::xml_node Node, const char *Name) {
  return Node.attribute(Name).value();
}

pugi::xml_node fieldOf(pugi::xml_node Rule, const char *Name) {
  return Rule.find_child_by_attribute("name", Name);
}

/// The file and the line of `location="FILE:LINE:COLUMN"`.
std::pair<StringRef, uint32_t> placeOfRule(pugi::xml_node Rule) {
  auto [File, Digits] =
      attributeOf(Rule, "location").rsplit(':').first.rsplit(':');
  uint32_t Line = 0;
  llvm::to_integer(Digits, Line);
  return {File, Line};
}

class BazelReader {
public:
  BazelReader(StringRef Root, TargetGraph &Result)
      : Workspace(Root), Result(Result), Text(Result.Memory) {}

  void read(const pugi::xml_document &Document);

private:
  void findWorkspace(pugi::xml_node Rule, StringRef Label);
  std::vector<std::pair<StringRef, StringRef>>
  labelsOf(pugi::xml_node Rule, const char *Field) const;
  void describe(Target &T, pugi::xml_node Rule);

  StringRef Workspace;
  TargetGraph &Result;
  BuildText Text;
  llvm::StringMap<pugi::xml_node> Rules;
  llvm::StringMap<TargetId> Ids;
};

void BazelReader::findWorkspace(pugi::xml_node Rule, StringRef Label) {
  StringRef Top = parentPath(placeOfRule(Rule).first);
  if (!isAbsolute(Top) || !Top.consume_back(packageOf(Label)))
    return;
  Top = Text.real(Top);
  if ((isUnder(Top, Workspace) || isUnder(Workspace, Top)) &&
      FileSystem().kindOf(Top) == EntryKind::Directory)
    Workspace = Top;
}

/// What each label in a field stands for, through aliases, file groups and
/// rules that make files; and with it, that label.
std::vector<std::pair<StringRef, StringRef>>
BazelReader::labelsOf(pugi::xml_node Rule, const char *Field) const {
  std::vector<std::pair<StringRef, StringRef>> Pending, Found;
  llvm::StringSet<> Seen;
  auto Add = [&](pugi::xml_node List, StringRef Written) {
    auto AddOne = [&](pugi::xml_node Item) {
      if (StringRef Label = plainLabel(attributeOf(Item, "value"));
          !Label.empty() && Seen.insert(Label).second)
        Pending.emplace_back(Label, Written.empty() ? Label : Written);
    };
    AddOne(List);
    llvm::for_each(List.children(), AddOne);
  };
  Add(fieldOf(Rule, Field), "");
  for (size_t Done = 0; Done < Pending.size();) {
    auto [Label, Written] = Pending[Done++];
    pugi::xml_node Named = Rules.lookup(Label);
    if (StringRef Class = attributeOf(Named, "class"); Class == "alias") {
      // A `select` leaves `actual` without a value.
      for (pugi::xml_node Input : Named.children("rule-input"))
        if (StringRef Next = plainLabel(attributeOf(Input, "name"));
            Seen.insert(Next).second)
          Pending.emplace_back(Next, Written);
      Add(fieldOf(Named, "actual"), Written);
    } else if (Class == "filegroup" || Class == "genrule") {
      Add(fieldOf(Named, Class == "genrule" ? "outs" : "srcs"), Written);
    } else {
      Found.emplace_back(Label, Written);
    }
  }
  return Found;
}

void BazelReader::describe(Target &T, pugi::xml_node Rule) {
  std::string Package = joinPath(Workspace, packageOf(T.Name));
  auto [Given, Line] = placeOfRule(Rule);
  std::string File =
      joinPath(Package, Given.empty() ? "BUILD" : baseName(Given));
  T.Where = Text.locate(File, Line, T.Name.rsplit(':').second);
  for (const char *Field : {"srcs", "hdrs", "textual_hdrs"})
    for (auto [Label, Written] : labelsOf(Rule, Field))
      if (startsWith(Label, "//"))
        T.Files.push_back({Text.real(Label.split(':').second,
                                     joinPath(Workspace, packageOf(Label))),
                           /*IsExposed=*/Field != StringRef("srcs")});
  for (const char *Field : {"deps", "implementation_deps"})
    for (auto [Label, Written] : labelsOf(Rule, Field)) {
      auto Id = Ids.find(Label);
      if (Id == Ids.end())
        continue;
      StringRef Name = Written.rsplit(':').second;
      std::string Local = (":" + Name).str();
      SmallVector<StringRef, 3> Spellings{Written};
      if (packageOf(Written) == packageOf(T.Name))
        Spellings.push_back(Local);
      if (baseName(packageOf(Written)) == Name)
        Spellings.push_back(Written.rsplit(':').first);
      StringRef Always =
          attributeOf(fieldOf(Rules.lookup(Label), "alwayslink"), "value");
      T.Links.push_back({Id->second, true, Field == StringRef("deps"),
                         /*IsKept=*/Always == "true",
                         Text.locate(File, Line, Spellings)});
    }
  // A rule with no files only stands for its dependencies.
  T.PassesOn = T.Files.empty();
}

void BazelReader::read(const pugi::xml_document &Document) {
  std::vector<StringRef> Labels;
  // The outputs of several queries may stand in one file.
  for (pugi::xml_node Query : Document.children("query"))
    for (pugi::xml_node Rule : Query.children("rule")) {
      StringRef Label = plainLabel(attributeOf(Rule, "name")),
                Class = attributeOf(Rule, "class");
      Rules[Label] = Rule;
      if (startsWith(Label, "//") &&
          (startsWith(Class, "cc_") || fieldOf(Rule, "hdrs")))
        Labels.push_back(Label);
    }
  sortUnique(Labels);
  for (StringRef Label : Labels) {
    StringRef Class = attributeOf(Rules[Label], "class");
    if (Ids.empty())
      findWorkspace(Rules[Label], Label);
    Ids[Label] = Result.Targets.size();
    Target &T = Result.Targets.emplace_back();
    T.Name = T.Alias = save(Result.Memory, Label);
    if (Class == "cc_binary" || Class == "cc_test")
      T.Is = Target::Kind::Program;
  }
  for (Target &T : Result.Targets)
    describe(T, Rules[T.Name]);
}

} // namespace

std::unique_ptr<TargetGraph> readBazelTargets(StringRef Path, StringRef Root,
                                              Problems &Errors) {
  SourceText Contents;
  if (std::error_code Error = FileSystem().read(Path, Contents)) {
    addError(Errors, Path, "cannot read the targets: " + describeError(Error));
    return nullptr;
  }
  StringRef Text = Contents.text();
  pugi::xml_document Document;
  pugi::xml_parse_result Parsed = Document.load_buffer(
      Text.data(), Text.size(), pugi::parse_default, pugi::encoding_utf8);
  auto Fail = [&](ptrdiff_t Offset, const Twine &Message) {
    Errors.push_back(
        {Path.str(), LineTable(Text).spanOf(Text.substr(Offset, 1)),
         (Message + "; expected the output of 'bazel query --output=xml'")
             .str()});
    return nullptr;
  };
  if (!Parsed)
    return Fail(Parsed.offset,
                "damaged XML: " + StringRef(Parsed.description()).lower());
  auto Result = std::make_unique<TargetGraph>();
  Result->From = TargetGraph::System::Bazel;
  BazelReader(Root, *Result).read(Document);
  if (Result->Targets.empty())
    return Fail(0, "there is no C or C++ rule here");
  return Result;
}

} // namespace inclint
