#include "Basic/Checks.h"
#include "Basic/LLVM.h"
#include "Config/Config.h"
#include "Report/Formats.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/YAMLParser.h"

namespace inclint {

static std::string scalar(StringRef Text) {
  static const StringRef Words[] = {"null", "true", "false", "yes", "no",
                                    "on",   "off",  "-",     ""};
  bool IsPlain = llvm::all_of(Text, [](char C) {
    return llvm::isAlnum(C) || StringRef("/._-+=*").contains(C);
  });
  if (IsPlain && !startsWith(Text, "*") && !startsWith(Text, "--") &&
      !startsWith(Text, "..") && !llvm::is_contained(Words, Text.lower()))
    return Text.str();
  return '"' + llvm::yaml::escape(Text, /*EscapePrintable=*/false) + '"';
}

/// A list of one is written as its item, and a long one is wrapped.
static std::string list(ArrayRef<std::string> Items, bool Bracketed = false) {
  constexpr size_t Width = 70;
  std::string Text;
  size_t LineStart = 0;
  for (const std::string &Item : Items) {
    bool Wraps = Text.size() - LineStart + Item.size() > Width;
    if (!Text.empty())
      Text += Wraps ? ",\n     " : ", ";
    LineStart = Wraps ? Text.size() : LineStart;
    Text += scalar(Item);
  }
  return Items.size() == 1 && !Bracketed ? Text : "[" + Text + "]";
}

static std::string list(const Selectors &Items, bool Bracketed = false) {
  std::vector<std::string> Texts;
  for (const Selector &S : Items)
    Texts.push_back(S.Text);
  return list(Texts, Bracketed);
}

static std::string describeStyle(const IncludeStyle &Style) {
  using Delimiters = IncludeStyle::Delimiters;
  std::string Text = "\n# What nine in ten files already do.\nstyle:\n";
  for (auto [Key, Choice] : {std::pair("project", Style.Project),
                             std::pair("external", Style.External)})
    if (Choice != Delimiters::Any)
      Text += std::string("  ") + Key +
              (Choice == Delimiters::Quotes ? ": quotes\n" : ": angles\n");
  if (!Style.ParentPaths)
    Text += "  parent-paths: false\n";
  if (Style.OwnHeaderFirst)
    Text += "  own-header-first: true\n";
  if (!Style.Guard.empty())
    Text += "  guard: " + scalar(Style.Guard) + "\n";
  return Text;
}

std::string describeConfig(const Config &Settings) {
  std::string Text = "# Written by 'inclint init' from the includes as they "
                     "were. Edit it freely.\nversion: 1\n";
  if (!Settings.Exclude.empty())
    Text += "\n# Never read.\nexclude: " + list(Settings.Exclude) + "\n";
  if (!Settings.Flags.empty())
    Text +=
        "\n# Search paths and macros.\nflags: " + list(Settings.Flags) + "\n";

  if (Settings.Components.empty())
    Text += "\n# The files are not spread over directories, so there are no "
            "layers yet.\n# They would go top first, as in:\n# layers: [app, "
            "[net, storage], base]\n";
  else
    Text += "\n# A file belongs to the component with the most specific "
            "pattern.\ncomponents:\n";
  for (const Component &C : Settings.Components)
    Text += "  " + scalar(C.Name) + ": " + list(C.Paths) + "\n";

  if (!Settings.Layers.empty())
    Text += "\n# Top first. Each may include those below it, but not its "
            "[siblings].\nlayers:\n";
  std::vector<Selectors> Levels(
      Settings.Layers.empty() ? 0 : Settings.Layers.back().Level + 1);
  for (const Layer &L : Settings.Layers)
    Levels[L.Level].push_back(L.Files);
  for (const Selectors &Siblings : Levels)
    Text += "  - " + list(Siblings) + "\n";

  if (!Settings.Dependencies.empty())
    Text += "\n# What each may include, as the build's targets have it.\n"
            "dependencies:\n";
  for (const DependencyRule &Rule : Settings.Dependencies)
    Text += "  " + scalar(Rule.From.Text) + ": " + list(Rule.To, true) + "\n";

  static constexpr const char *Meanings[MeasureCount] = {
      "direct includes", "files reached", "bytes reached",
      "includes in a chain"};
  if (!Settings.Limits.empty())
    Text += "\n# The most that any one file had. Lower them as the code "
            "improves.\nlimits:\n";
  for (const Limit &L : Settings.Limits)
    Text +=
        ("  - " + keyOf(L.What) + ": " + Twine(L.Most) + "  # " +
         Meanings[static_cast<size_t>(L.What)] + "\n")
            .str() +
        (L.OwnOnly ? "    own-files-only: true  # so -p counts no more\n" : "");

  if (!Settings.Checks.empty())
    Text +=
        "\n# Beyond the default ones; 'inclint explain' lists all.\nchecks:\n";
  for (auto [Id, Level] : Settings.Checks)
    Text += ("  " + Twine(infoOf(Id).Name) + ": " + nameOf(Level) + "\n").str();

  if (Settings.DepsFiles)
    Text += "\n# Enforce the include_rules of DEPS files.\ndeps-files: true\n";
  if (Settings.Preludes)
    Text += "\n# Including one of these counts as including all that it "
            "includes.\npreludes: " +
            list(*Settings.Preludes) + "\n";
  std::vector<std::string> MappingFiles;
  for (const MappingFile &File : Settings.MappingFiles)
    MappingFiles.push_back(File.Path);
  if (!MappingFiles.empty())
    Text += "\n# The mapping files of include-what-you-use.\nmappings: " +
            list(MappingFiles) + "\n";
  if (Settings.Style.any())
    Text += describeStyle(Settings.Style);
  return Text;
}

} // namespace inclint
