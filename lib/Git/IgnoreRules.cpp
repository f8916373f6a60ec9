#include "Git/IgnoreRules.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Git/Repository.h"
#include "System/FileSystem.h"
#include "System/Process.h"
#include <mutex>

namespace inclint {

/// What git's configuration adds to a work tree's own files.
struct IgnoreRules::WorkTree {
  void askGit();

  std::once_flag Asked;
  /// Those of `core.excludesFile`.
  IgnoreRules Personal;
  bool IgnoresCase = false;
};

static std::string defaultExcludesFile() {
  if (std::string Base = environmentVariable("XDG_CONFIG_HOME"); !Base.empty())
    return joinPath(Base, "git/ignore");
  std::string Home = homeDirectory();
  return Home.empty() ? "" : joinPath(Home, ".config/git/ignore");
}

void IgnoreRules::WorkTree::askGit() {
  // The directory has a `.git`, so git needs no variable to find it.
  ProcessResult Answer =
      Repository{Personal.Directory.str(), /*IsNested=*/true}.git(
          {"config", "-z", "--path", "--get-regexp",
           "^core\\.(excludesfile|ignorecase)$"});
  std::string File = defaultExcludesFile();
  for (StringRef Rest = Answer.Output; !Rest.empty();
       Rest = Rest.split('\0').second) {
    auto [Key, Value] = Rest.split('\0').first.split('\n');
    if (Key == "core.excludesfile")
      File = Value.str();
    else
      IgnoresCase = isOneOf(Value.lower(), "true yes on 1");
  }
  if (!File.empty())
    Personal.read(FileSystem(), joinPath(Personal.Directory, File));
}

void IgnoreRules::read(const FileSystem &Disk, StringRef Path) {
  SourceText Contents;
  if (Disk.read(Path, Contents))
    return;
  // Git skips a UTF-8 byte order mark, and decodes nothing.
  StringRef Rest = Contents.raw();
  for (Rest.consume_front("\xEF\xBB\xBF"); !Rest.empty();
       Rest = Rest.split('\n').second) {
    StringRef Whole = Rest.split('\n').first;
    Whole.consume_back("\r");
    StringRef Line = Whole.split('\0').first.rtrim(' ');
    if ((Line.size() - Line.rtrim('\\').size()) % 2) // It escapes a space.
      Line = Whole.take_front(Line.size() + 1);
    if (startsWith(Line, "#"))
      continue;
    bool Negated = Line.consume_front("!");
    if (Glob Pattern(Line); Pattern.isWellFormed())
      Rules.push_back({Pattern, Pattern.inAnyCase(), Negated});
  }
}

IgnoreRules::Ref IgnoreRules::load(const FileSystem &Disk, StringRef Path,
                                   StringRef Directory, Ref Outer) {
  // Git follows no link to a `.gitignore`.
  if (Outer && Disk.kindOf(Path) == EntryKind::Link)
    return Outer;
  auto Loaded = std::make_shared<IgnoreRules>();
  Loaded->Tree = Outer ? Outer->Tree : std::make_shared<WorkTree>();
  if (!Outer)
    Loaded->Tree->Personal.Directory = Directory;
  Loaded->Outer = std::move(Outer);
  Loaded->Directory = Directory;
  Loaded->read(Disk, Path);
  return Loaded;
}

/// Nothing if no rule matches.
std::optional<bool> IgnoreRules::verdict(StringRef Path, bool IsDirectory,
                                         bool AnyCase) const {
  for (const IgnoreRules *File = this; File; File = File->Outer.get()) {
    if (File->Directory.size() >= Path.size())
      continue;
    StringRef Relative = shortPath(Path, File->Directory);
    for (const Rule &R : llvm::reverse(File->Rules))
      if ((AnyCase ? R.InAnyCase : R.Pattern).matches(Relative, IsDirectory))
        return !R.Negated;
  }
  return std::nullopt;
}

bool IgnoreRules::ignores(StringRef Path, bool IsDirectory,
                          bool IsUntracked) const {
  if (verdict(Path, IsDirectory, /*AnyCase=*/false).value_or(false))
    return true;
  if (!IsUntracked || baseName(Path) == ".git")
    return false;
  std::call_once(Tree->Asked, [&] { Tree->askGit(); });
  const IgnoreRules &Personal = Tree->Personal;
  if (Personal.Rules.empty() && !Tree->IgnoresCase)
    return false;
  for (; Path.size() > Personal.Directory.size();
       Path = parentPath(Path), IsDirectory = true) {
    std::optional<bool> Said = verdict(Path, IsDirectory, Tree->IgnoresCase);
    if (!Said)
      Said = Personal.verdict(Path, IsDirectory, Tree->IgnoresCase);
    if (Said.value_or(false))
      return true;
  }
  return false;
}

} // namespace inclint
