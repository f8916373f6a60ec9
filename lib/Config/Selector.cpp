#include "Basic/Glob.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {

std::string patternWithSlashes(StringRef Text) {
  StringRef Escaped = Text.contains('/') ? "*?[] " : "[] ";
  std::string Pattern = Text.str();
  for (size_t I = 0; I < Pattern.size(); ++I)
    if (Pattern[I] == '\\' && Escaped.contains(Pattern[I + 1]))
      ++I;
    else if (Pattern[I] == '\\')
      Pattern[I] = '/';
  return Pattern;
}

/// \p Text as a Glob's pattern, with \p Directory moved to where that starts.
static std::string patternOf(StringRef Text, StringRef &Directory) {
  std::string Pattern = patternWithSlashes(Text);
  std::string Start = Pattern.substr(0, Directory.size() + 1);
  if (!isRoot(Directory) && Text != Directory &&
      (HasDrives ? isUnder(StringRef(Start).lower(), Directory.lower())
                 : isUnder(Start, Directory)))
    Pattern.erase(0, Directory.size());
  while (startsWith(StringRef(Pattern).ltrim('/'), "../")) {
    Directory = parentPath(Directory);
    Pattern.erase(0, Pattern.find("../") + 2);
  }
  return Pattern;
}

Selector Selector::forPath(StringRef Text, StringRef Directory) {
  Selector S;
  S.Text = Text.str();
  S.Pattern = Glob(patternOf(Text, Directory));
  S.Base = Directory.str();
  return S;
}

std::vector<const Selector *> selectorsOf(const Config &Settings,
                                          bool WithScope) {
  std::vector<const Selector *> All;
  auto Add = [&](ArrayRef<Selector> List) {
    llvm::append_range(All, llvm::make_pointer_range(List));
  };
  for (const Component &C : Settings.Components)
    Add(C.Paths);
  for (const Layer &L : Settings.Layers)
    Add(L.Files);
  for (const ForbidRule &Rule : Settings.Forbid)
    for (const Selectors *List : {&Rule.From, &Rule.To, &Rule.Except})
      Add(*List);
  for (const PrivateRule &Rule : Settings.Private)
    for (const Selectors *List : {&Rule.Files, &Rule.VisibleTo})
      Add(*List);
  for (const Limit &L : Settings.Limits)
    Add(L.Files);
  Add(Settings.Keep);
  if (Settings.Preludes)
    Add(*Settings.Preludes);
  if (!WithScope)
    return All;
  Add(Settings.Exclude);
  for (const auto *List : {&Settings.ThirdParty, &Settings.Public})
    if (*List)
      Add(**List);
  return All;
}

bool followsTargets(const Config &Settings,
                    function_ref<bool(StringRef Name)> IsTarget) {
  size_t Named =
      llvm::count_if(Settings.Dependencies, [&](const DependencyRule &Rule) {
        return IsTarget(Rule.From.Text);
      });
  return Named && 2 * Named >= Settings.Dependencies.size();
}

void matchInAnyCase(Config &Settings) {
  for (const Selector *S : selectorsOf(Settings, /*WithScope=*/true))
    const_cast<Selector *>(S)->Pattern = S->Pattern.inAnyCase();
}

uint64_t Selector::specificity(StringRef Path, bool IsDirectory) const {
  if (!isAbsolute(Path) ? !Pattern.isBare()
                        : !isUnder(Path, Base) || Path.size() == Base.size())
    return 0;
  // The deeper match wins, and then the pattern that spells more of it out. A
  // last `*` or `**` reaches no deeper than the directory before it.
  uint64_t Depth = Pattern.matchDepth(shortPath(Path, Base), IsDirectory);
  if (Depth == 0)
    return 0;
  return (std::min<uint64_t>(Depth, Pattern.specificDepth()) + 1) << 32 |
         Pattern.literalSize();
}

StringRef Selector::parentOfMatch(StringRef Path) const {
  if (!isAbsolute(Path) || !specificity(Path))
    return "";
  // What `internal/**` names is the directory, and not each file in it.
  StringRef Relative = shortPath(Path, Base);
  unsigned Depth = Pattern.withoutContents().matchDepth(Relative);
  for (size_t Level = Relative.count('/') + 1; Level >= std::max(Depth, 1U);
       --Level)
    Path = parentPath(Path);
  return Path;
}

bool Selector::matchesSpelling(StringRef Spelling) const {
  StringRef Name = StringRef(Text).drop_front().drop_back();
  std::string Slashed[2];
  if (Name.contains('\\'))
    Name = Slashed[0] = patternWithSlashes(Name);
  if (Spelling.contains('\\'))
    Spelling = Slashed[1] = withSlashes(Spelling);
  // Windows headers are written in any case.
  if (Name.find_first_of("*?[") == StringRef::npos && !endsWith(Name, "/"))
    return Spelling.equals_insensitive(Name);
  return endsWith(Name, "/") ? startsWith(Spelling, Name)
                             : matchWildcard(Name, Spelling);
}

bool Config::selects(const Selectors &List, StringRef FilePath,
                     bool IsDirectory) const {
  return llvm::any_of(List, [&](const Selector &S) {
    if (S.What == Selector::Kind::Component)
      return selects(Components[S.Component].Paths, FilePath, IsDirectory);
    return S.What == Selector::Kind::Path &&
           S.specificity(FilePath, IsDirectory) != 0;
  });
}

bool Config::isPublic(StringRef FilePath) const {
  if (Public)
    return selects(*Public, FilePath, /*IsDirectory=*/false);
  return Selector::forPath("include/", Base).specificity(FilePath) != 0;
}

std::string expandGuard(StringRef Pattern, StringRef Path) {
  const std::pair<StringRef, StringRef> Placeholders[] = {
      {"{PATH}", Path},
      {"{SUBPATH}", Path.substr(Path.find('/') + 1)},
      {"{FILE}", baseName(Path)}};
  std::string Macro;
  while (!Pattern.empty()) {
    const auto *Known = llvm::find_if(Placeholders, [&](const auto &P) {
      return startsWith(Pattern, P.first);
    });
    if (Known == std::end(Placeholders)) {
      Macro += Pattern[0];
      Pattern = Pattern.drop_front();
      continue;
    }
    for (char C : Known->second)
      Macro += llvm::isAlnum(C) ? llvm::toUpper(C) : '_';
    Pattern = Pattern.drop_front(Known->first.size());
  }
  return Macro;
}

StringRef keyOf(Measure M) {
  static constexpr const char *Keys[] = {"max-fan-out", "max-transitive",
                                         "max-bytes", "max-depth"};
  return Keys[static_cast<size_t>(M)];
}

} // namespace inclint
