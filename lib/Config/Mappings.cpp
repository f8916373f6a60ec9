#include "Config/Mappings.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Regex.h"
#include "Config/YAMLTree.h"

namespace inclint {

static bool isDelimited(StringRef Name) {
  return Name.size() > 2 && ((Name[0] == '<' && Name.back() == '>') ||
                             (Name[0] == '"' && Name.back() == '"'));
}

void Mappings::addEntry(bool IsName, const YAMLNode &Entry, StringRef Path,
                        Problems &Errors) {
  size_t Before = Errors.size();
  auto Expect = [&](bool Holds, const YAMLNode &At, const char *What) {
    if (!Holds)
      Errors.push_back({Path.str(), At.Where, std::string("expected ") + What});
    return Holds;
  };
  if (!Expect(Entry.Keys.empty() && Entry.Items.size() == 4, Entry,
              "a list of four: what is mapped, its visibility, the header to "
              "include, and its visibility"))
    return;
  ArrayRef<YAMLNode> Parts = Entry.Items;
  StringRef From = Parts[0].Text, To = Parts[2].Text;
  bool IsPattern = !IsName && From.consume_front("@");
  const char *Header = R"(a header with its delimiters, as '"a.h"' or '<a.h>')";
  Expect(IsName || IsPattern ? !From.empty() : isDelimited(From), Parts[0],
         IsName ? "a name" : Header);
  Expect(isDelimited(To), Parts[2], Header);
  for (const YAMLNode *Visibility : {&Parts[1], &Parts[3]})
    Expect(Visibility->Text == "private" || Visibility->Text == "public",
           *Visibility, "'private' or 'public'");
  if (Errors.size() != Before)
    return;

  Mapping Made{To.drop_front().drop_back().str(), Parts[1].Text == "private"};
  if (IsName) {
    SmallVector<StringRef, 4> Words;
    From.split(Words, "::");
    Made.Scope = Words.size() > 1 ? Words[Words.size() - 2] : "";
    Names[Words.back()].push_back(std::move(Made));
  } else if (!IsPattern) {
    Headers[From].push_back(std::move(Made));
  } else if (Regex Pattern(From, Regex::Anchor::Both); Pattern.Error.empty()) {
    Patterns.emplace_back(std::move(Pattern), std::move(Made));
  } else {
    Errors.push_back({Path.str(), Parts[0].Where, Pattern.Error});
  }
}

std::vector<YAMLNode> Mappings::add(StringRef Text, StringRef Path,
                                    Problems &Errors) {
  std::vector<YAMLNode> References;
  YAMLNode Root = parseYAML(Text, Path, Errors);
  for (const YAMLNode &Entry : itemsOf(Root)) {
    StringRef Key = Entry.Keys.size() == 1 ? Entry.Keys[0].Text : StringRef();
    if (Key == "include" || Key == "symbol")
      addEntry(Key == "symbol", Entry.Items[0], Path, Errors);
    else if (Key == "ref" && !Entry.Items[0].Text.empty())
      References.push_back(Entry.Items[0]);
    else
      Errors.push_back({Path.str(), Entry.Where,
                        "expected {include: [...]}, {symbol: [...]} or "
                        "{ref: FILE}"});
  }
  return References;
}

std::vector<Mapping> Mappings::ofHeader(StringRef Spelling) const {
  std::vector<Mapping> Found = Headers.lookup(Spelling);
  for (const auto &[Pattern, Each] : Patterns) {
    SmallVector<StringRef, 4> Groups;
    if (!Pattern.matches(Spelling, &Groups))
      continue;
    std::string &Header = Found.emplace_back(Each).Header;
    // `\1` stands for the first group.
    for (size_t At = Header.size(); At-- > 1;)
      if (size_t Group = Header[At] - '1';
          Header[At - 1] == '\\' && Group < Groups.size())
        Header.replace(--At, 2, Groups[Group].str());
  }
  return Found;
}

ArrayRef<Mapping> Mappings::ofName(StringRef Name) const {
  auto Found = Names.find(Name);
  if (Found == Names.end())
    return {};
  return Found->second;
}

} // namespace inclint
