// Checks the shape of the configuration and turns it into a Config. A mistake
// is reported and reading goes on, so that one run shows them all.

#include "Config/Config.h"
#include "Basic/Checks.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Config/YAMLTree.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

using Kind = YAMLNode::Kind;

class ConfigReader {
public:
  ConfigReader(Config &Result, Problems &Errors)
      : Result(Result), Errors(Errors) {}

  void read(const YAMLNode &Root);

private:
  void error(const YAMLNode &At, const Twine &Message) {
    Errors.push_back({Result.Path, At.Where, Message.str()});
  }
  bool isMapping(const YAMLNode &N, StringRef What);
  bool checkKeys(const YAMLNode &N, StringRef What, ArrayRef<StringRef> Known,
                 ArrayRef<StringRef> Required = {});
  StringRef text(const YAMLNode &N, StringRef What);
  void warnOfEscapes(const YAMLNode &Path);
  bool boolean(const YAMLNode &N);
  IncludeStyle::Delimiters delimiters(const YAMLNode &N);
  std::string guard(const YAMLNode &N);
  uint64_t amount(const YAMLNode &N, Measure What);
  Selectors selectors(const YAMLNode &N, bool AllowExternal = false);
  std::optional<Selectors> selectorsIfGiven(const YAMLNode &N) {
    return N.What == Kind::Null ? std::nullopt : std::optional(selectors(N));
  }

  void readVersion(const YAMLNode &N);
  void readFlags(const YAMLNode &N);
  void readChecks(const YAMLNode &N);
  void readComponents(const YAMLNode &N);
  void readLayers(const YAMLNode &N);
  void readDependencies(const YAMLNode &N);
  void readForbid(const YAMLNode &N);
  void readPrivate(const YAMLNode &N);
  void readLimit(const YAMLNode &N);
  void readStyle(const YAMLNode &N);
  void readConventions(const YAMLNode &Root);

  Config &Result;
  Problems &Errors;
};

bool ConfigReader::isMapping(const YAMLNode &N, StringRef What) {
  if (N.What != Kind::Mapping && N.What != Kind::Null)
    error(N, "expected " + What + " as 'key: value' pairs");
  return N.What == Kind::Mapping;
}

bool ConfigReader::checkKeys(const YAMLNode &N, StringRef What,
                             ArrayRef<StringRef> Known,
                             ArrayRef<StringRef> Required) {
  if (!isMapping(N, What))
    return false;
  size_t Before = Errors.size();
  for (const YAMLNode &Key : N.Keys) {
    if (llvm::is_contained(Known, Key.Text))
      continue;
    std::string Hint = didYouMean(Key.Text, Known);
    error(Key, "unknown key " + quote(Key.Text) + " in " + What +
                   (Hint.empty() ? "; the keys are " + llvm::join(Known, ", ")
                                 : Hint));
  }
  // A misspelt key is not also a missing one.
  for (StringRef Key :
       Errors.size() == Before ? Required : ArrayRef<StringRef>())
    if (itemsOf(get(N, Key)).empty())
      error(N, What + " needs " + quote(Key));
  return true;
}

StringRef ConfigReader::text(const YAMLNode &N, StringRef What) {
  if (N.What != Kind::Scalar || StringRef(N.Text).trim().empty())
    error(N, "expected " + What);
  return StringRef(N.Text).trim();
}

/// Warns of a backslash that was probably meant to part directories, and
/// cannot.
void ConfigReader::warnOfEscapes(const YAMLNode &Path) {
  auto Warn = [&](const Twine &Message) {
    Errors.push_back({Result.Path, Path.Where, Message.str(), false});
  };
  // These are YAML's `\N`, `\_`, `\L` and `\P`.
  static constexpr llvm::StringLiteral Wide[] = {
      "\xC2\x85", "\xC2\xA0", "\xE2\x80\xA8", "\xE2\x80\xA9"};
  StringRef Text = StringRef(Path.Text).rtrim('\n');
  std::string Pattern = patternWithSlashes(Text);
  if (llvm::any_of(Text, [](unsigned char C) { return C < ' '; }) ||
      llvm::any_of(Wide, [&](StringRef C) { return Text.contains(C); }))
    Warn(quote(Text) + " has an invisible character; " + BackslashHint);
  else if (size_t At = std::min(Pattern.find("\\*"), Pattern.find("\\?"));
           At != std::string::npos)
    Warn("the backslash in " + quote(Text) + " takes away the meaning of " +
         quote(Pattern.substr(At + 1, 1)) +
         "; write '/' after a directory, or '[" + Pattern.substr(At + 1, 1) +
         "]' for the character itself");
}

bool ConfigReader::boolean(const YAMLNode &N) {
  std::string Word = StringRef(N.Text).lower();
  bool Yes = isOneOf(Word, "true yes on");
  if (!Yes && !isOneOf(Word, "false no off") && N.What != Kind::Null)
    error(N, "expected 'true' or 'false'");
  return Yes;
}

uint64_t ConfigReader::amount(const YAMLNode &N, Measure What) {
  StringRef Written = StringRef(N.Text).trim();
  if (uint64_t Whole = 0; !Written.getAsInteger(10, Whole))
    return Whole;
  if (std::optional<uint64_t> Size = parseSize(Written);
      Size && What == Measure::Bytes)
    return *Size;
  error(N, "expected " +
               Twine(What == Measure::Bytes ? "a size such as 500KiB or 2MiB"
                                            : "a whole number") +
               " for " + quote(keyOf(What)));
  return 0;
}

Selectors ConfigReader::selectors(const YAMLNode &N, bool AllowExternal) {
  Selectors List;
  for (const YAMLNode &Item : itemsOf(N)) {
    StringRef Text = text(Item, "a component's name or a path pattern");
    if (Text.empty())
      continue;
    warnOfEscapes(Item);
    Selector &S = List.emplace_back(Selector::forPath(Text, Result.Base));
    S.Where = Item.Where;
    auto Named = llvm::find_if(
        Result.Components, [&](const Component &C) { return C.Name == Text; });
    if (Named != Result.Components.end()) {
      S.What = Selector::Kind::Component;
      S.Component = Named - Result.Components.begin();
    } else if (Text[0] == '<') {
      S.What = Selector::Kind::External;
      if (Text.size() < 3 || Text.back() != '>')
        error(Item, "expected an external header such as \"<windows.h>\"");
      else if (!AllowExternal)
        error(Item, "an external header can stand only in 'keep', in 'to' or "
                    "'except' of "
                    "a 'forbid' rule, or in 'files' of a 'private' rule");
    } else if (Text[0] == '!') {
      error(Item, "patterns cannot be negated");
    }
  }
  return List;
}

void ConfigReader::readVersion(const YAMLNode &N) {
  if (N.What != Kind::Null && N.Text != "1")
    error(N, "this release reads only 'version: 1'; a later version needs a "
             "later inclint");
}

void ConfigReader::readFlags(const YAMLNode &N) {
  static const StringRef Known[] = {"-I",         "-iquote", "-isystem",
                                    "-idirafter", "-D",      "-U"};
  ArrayRef<YAMLNode> Items = itemsOf(N);
  for (size_t I = 0; I < Items.size(); ++I) {
    StringRef Flag = text(Items[I], "a flag such as -Iinclude");
    const auto *Option =
        llvm::find_if(Known, [&](StringRef K) { return startsWith(Flag, K); });
    if (Option == std::end(Known)) {
      if (!Flag.empty())
        error(Items[I], "unknown flag " + quote(Flag) + "; the flags are " +
                            llvm::join(ArrayRef<StringRef>(Known), ", "));
      continue;
    }
    StringRef Value = Flag.drop_front(Option->size()).ltrim();
    if (Value.empty() && I + 1 < Items.size() &&
        !startsWith(Items[I + 1].Text, "-"))
      Value = Items[++I].Text;
    if (Value.empty())
      error(Items[I], quote(Flag) + " needs a value");
    else if (Value.contains(" -"))
      error(Items[I], "expected one flag; write several as a list, as in "
                      "[-Iinclude, -DNDEBUG]");
    std::string &Joined = Result.Flags.emplace_back((*Option + Value).str());
    // People on Windows write `-Isrc\core`.
    if (*Option != "-D" && *Option != "-U") {
      warnOfEscapes(Items[I]);
      Joined = withSlashes(Joined);
    }
  }
}

void ConfigReader::readChecks(const YAMLNode &N) {
  static const StringRef Levels[] = {"off", "warning", "error"};
  for (size_t I = 0; isMapping(N, "'checks'") && I < N.Keys.size(); ++I) {
    std::optional<Check> Id = findCheck(N.Keys[I].Text);
    // Tools that rewrite YAML turn `off` into `false`.
    std::string Word = StringRef(N.Items[I].Text).lower();
    const auto *Level = llvm::find(Levels, Word == "false" ? "off" : Word);
    if (!Id)
      error(N.Keys[I], describeUnknownCheck(N.Keys[I].Text));
    if (Level == std::end(Levels))
      error(N.Items[I],
            "expected 'error', 'warning' or 'off'" +
                (Word == "on"
                     ? ""
                     : didYouMean(Word == "warn" ? "warnin" : Word, Levels)));
    else if (Id)
      Result.Checks.emplace_back(*Id, static_cast<Severity>(Level - Levels));
  }
}

void ConfigReader::readComponents(const YAMLNode &N) {
  // Kept aside until all are read: within a component, every name is a path.
  std::vector<Component> All;
  for (size_t I = 0; isMapping(N, "'components'") && I < N.Keys.size(); ++I) {
    if (itemsOf(N.Items[I]).empty())
      error(N.Keys[I],
            "component " + quote(N.Keys[I].Text) + " needs a path pattern");
    All.push_back({N.Keys[I].Text, N.Keys[I].Where, selectors(N.Items[I])});
  }
  Result.Components = std::move(All);
}

void ConfigReader::readLayers(const YAMLNode &N) {
  unsigned Level = 0;
  for (const YAMLNode &Siblings : itemsOf(N)) {
    for (Selector &S : selectors(Siblings)) {
      if (llvm::any_of(Result.Layers,
                       [&](const Layer &L) { return L.Files.Text == S.Text; }))
        Errors.push_back({Result.Path, S.Where,
                          "layer " + quote(S.Text) + " is listed twice"});
      Result.Layers.push_back({std::move(S), Level});
    }
    ++Level;
  }
}

void ConfigReader::readDependencies(const YAMLNode &N) {
  std::vector<StringRef> Names;
  for (const Component &C : Result.Components)
    Names.push_back(C.Name);
  auto Components = [&](const YAMLNode &Items) {
    Selectors List;
    for (const YAMLNode &Item : itemsOf(Items)) {
      StringRef Name = text(Item, "a component's name");
      unsigned Index = llvm::find(Names, Name) - Names.begin();
      if (Index < Names.size())
        List.push_back(
            {Selector::Kind::Component, Name.str(), Item.Where, {}, {}, Index});
      else if (!Name.empty())
        error(Item, quote(Name) + " is not one of 'components'" +
                        didYouMean(Name, Names));
    }
    return List;
  };
  for (size_t I = 0; isMapping(N, "'dependencies'") && I < N.Keys.size(); ++I)
    if (Selectors From = Components(N.Keys[I]), To = Components(N.Items[I]);
        !From.empty())
      Result.Dependencies.push_back({std::move(From[0]), std::move(To)});
}

/// On one line, however it was wrapped.
std::string reasonOf(const YAMLNode &Rule) {
  SmallVector<StringRef, 4> Lines;
  llvm::SplitString(get(Rule, "reason").Text, Lines, "\n");
  for (StringRef &Line : Lines)
    Line = Line.trim();
  return StringRef(llvm::join(Lines, " ")).trim().str();
}

void ConfigReader::readForbid(const YAMLNode &N) {
  if (checkKeys(N, "a 'forbid' rule",
                {"from", "to", "except", "transitive", "reason"}, {"to"}))
    Result.Forbid.push_back({N.Where, selectors(get(N, "from")),
                             selectors(get(N, "to"), true),
                             selectors(get(N, "except"), true),
                             boolean(get(N, "transitive")), reasonOf(N)});
}

void ConfigReader::readPrivate(const YAMLNode &N) {
  if (!checkKeys(N, "a 'private' rule", {"files", "visible-to", "reason"},
                 {"files"}))
    return;
  PrivateRule Rule{N.Where, selectors(get(N, "files"), true), {}, reasonOf(N)};
  for (Selector &S : selectors(get(N, "visible-to")))
    if (S.What == Selector::Kind::Path && (S.Text == ".." || S.Text == "../"))
      Rule.ToParent = true;
    else
      Rule.VisibleTo.push_back(std::move(S));
  for (const Selector &S : Rule.Files)
    if (Rule.ToParent && S.What == Selector::Kind::External)
      Errors.push_back({Result.Path, S.Where,
                        "an external header has no parent directory, as "
                        "'visible-to: ..' needs"});
  Result.Private.push_back(std::move(Rule));
}

void ConfigReader::readLimit(const YAMLNode &N) {
  SmallVector<StringRef, 8> Keys;
  for (size_t M = 0; M < MeasureCount; ++M)
    Keys.push_back(keyOf(static_cast<Measure>(M)));
  Keys.append({"files", "own-files-only"});
  size_t Before = Errors.size(), Count = Result.Limits.size();
  if (!checkKeys(N, "a limit", Keys))
    return;
  bool IsMisspelt = Errors.size() != Before;
  Selectors Files = selectors(get(N, "files"));
  bool OwnOnly = boolean(get(N, "own-files-only"));
  for (size_t I = 0; I < N.Keys.size(); ++I)
    if (size_t M = llvm::find(Keys, N.Keys[I].Text) - Keys.begin();
        M < MeasureCount)
      Result.Limits.push_back({Files, static_cast<Measure>(M),
                               amount(N.Items[I], static_cast<Measure>(M)),
                               N.Keys[I].Where, OwnOnly});
  Keys.resize(MeasureCount);
  if (!IsMisspelt && Result.Limits.size() == Count)
    error(N, "a limit needs one of " + llvm::join(Keys, ", "));
}

IncludeStyle::Delimiters ConfigReader::delimiters(const YAMLNode &N) {
  if (StringRef(N.Text).equals_insensitive("quotes"))
    return IncludeStyle::Delimiters::Quotes;
  if (StringRef(N.Text).equals_insensitive("angles"))
    return IncludeStyle::Delimiters::Angles;
  if (N.What != Kind::Null)
    error(N, "expected 'quotes' or 'angles'" +
                 didYouMean(N.Text, {"quotes", "angles"}));
  return IncludeStyle::Delimiters::Any;
}

std::string ConfigReader::guard(const YAMLNode &N) {
  if (N.What == Kind::Null || N.Text == IncludeStyle::PragmaOnce)
    return N.What == Kind::Null ? "" : N.Text;
  std::string Sample = expandGuard(N.Text, "a/b.h");
  if (N.What == Kind::Mapping)
    error(N, "a pattern that starts with '{' needs quotes");
  else if (Sample == N.Text || !llvm::all_of(Sample, isIdentifierChar) ||
           llvm::isDigit(Sample[0]))
    error(N, "expected 'pragma-once', or a macro's name with {PATH}, {SUBPATH} "
             "or {FILE} in it");
  return N.Text;
}

void ConfigReader::readStyle(const YAMLNode &N) {
  if (!checkKeys(
          N, "'style'",
          {"project", "external", "parent-paths", "own-header-first", "guard"}))
    return;
  const YAMLNode &Parents = get(N, "parent-paths");
  Result.Style = {delimiters(get(N, "project")), delimiters(get(N, "external")),
                  boolean(Parents) || Parents.What == Kind::Null,
                  boolean(get(N, "own-header-first")), guard(get(N, "guard"))};
}

void ConfigReader::readConventions(const YAMLNode &Root) {
  if (const YAMLNode &N = get(Root, "own-header-provides");
      N.What != Kind::Null)
    Result.OwnHeaderProvides = boolean(N);
  Result.Preludes = selectorsIfGiven(get(Root, "preludes"));
  Result.Keep = selectors(get(Root, "keep"), /*AllowExternal=*/true);
  for (const YAMLNode &N : itemsOf(get(Root, "mappings")))
    Result.MappingFiles.push_back(
        {withSlashes(text(N, "the path of a mapping file")), N.Where});
}

void ConfigReader::read(const YAMLNode &Root) {
  size_t Before = Errors.size();
  readVersion(get(Root, "version"));
  if (Errors.size() != Before ||
      !checkKeys(Root, "the configuration",
                 {"version", "exclude", "third-party", "flags", "checks",
                  "components", "layers", "dependencies", "forbid", "private",
                  "limits", "public", "encoding", "deps-files", "style",
                  "own-header-provides", "preludes", "keep", "mappings"}))
    return;
  readComponents(get(Root, "components"));
  Result.Exclude = selectors(get(Root, "exclude"));
  Result.ThirdParty = selectorsIfGiven(get(Root, "third-party"));
  Result.Public = selectorsIfGiven(get(Root, "public"));
  if (const YAMLNode &Name = get(Root, "encoding"); Name.What != Kind::Null) {
    Result.Encoding = text(Name, "a character set such as Shift_JIS").str();
    Result.EncodingWhere = Name.Where;
  }
  Result.DepsFiles = boolean(get(Root, "deps-files"));
  Result.DepsFilesWhere = get(Root, "deps-files").Where;
  readStyle(get(Root, "style"));
  readConventions(Root);
  readFlags(get(Root, "flags"));
  readChecks(get(Root, "checks"));
  readLayers(get(Root, "layers"));
  readDependencies(get(Root, "dependencies"));
  for (const YAMLNode &Rule : itemsOf(get(Root, "forbid")))
    readForbid(Rule);
  for (const YAMLNode &Rule : itemsOf(get(Root, "private")))
    readPrivate(Rule);
  for (const YAMLNode &Entry : itemsOf(get(Root, "limits")))
    readLimit(Entry);
}

} // namespace

Config parseConfig(StringRef Text, StringRef Path, StringRef Base,
                   Problems &Errors) {
  Config Result;
  Result.Path = Path.str();
  Result.Base = Base.str();
  ConfigReader(Result, Errors).read(parseYAML(Text, Path, Errors));
  return Result;
}

} // namespace inclint
