// The walk starts at the top of the git work tree, if that lies above what is
// covered, to pick up ignore rules. Outside what is covered, and in directories
// that are skipped, it enters only those on the way to a named path.

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"
#include "Frontend/ForeignNames.h"
#include "Git/Attributes.h"
#include "Git/GitIndex.h"
#include "Git/IgnoreRules.h"
#include "Git/Repository.h"
#include "Graph/IncludeGraph.h"
#include "System/FileSystem.h"
#include "System/Parallel.h"
#include "llvm/ADT/DenseSet.h"
#include <condition_variable>
#include <mutex>
#include <system_error>

namespace inclint {
namespace {

/// Whether a component, a layer or a rule's `from` singles out \p Directory.
bool hasRuleFor(const DirEntry &Directory, const Config &Settings) {
  auto SinglesOut = [&](const Selectors &List) {
    return Settings.selects(List, Directory.Path, true) &&
           !Settings.selects(List, Directory.Parent->Path, true);
  };
  return llvm::any_of(
             Settings.Components,
             [&](const Component &C) { return SinglesOut(C.Paths); }) ||
         llvm::any_of(Settings.Layers,
                      [&](const Layer &L) { return SinglesOut({L.Files}); }) ||
         llvm::any_of(Settings.Forbid,
                      [&](const ForbidRule &R) { return SinglesOut(R.From); });
}

/// What a directory's entries inherit.
struct Task {
  DirEntry *Directory = nullptr;
  std::shared_ptr<const GitIndex> Index;
  /// The tracked paths beneath the directory, and the size of their common
  /// prefix.
  ArrayRef<StringRef> Tracked;
  size_t PrefixSize = 0;
  IgnoreRules::Ref Ignores;
  Attributes::Ref Linguist;
  /// Git ignores the directory, so only what it tracks there is seen.
  bool GitIgnored = false;
  /// A named path has overridden these.
  bool NoIgnore = false, NoExclude = false, NoThirdParty = false;
};

class Walker {
public:
  Walker(DiscoveredFiles &Walk, const Config &Settings, Problems &Errors);

  void run();
  void collect();

private:
  void work(bool Alone);
  void visit(Task &T, std::vector<Task> &Next);
  void enterRepository(Task &T);
  void judgeContents(DirEntry &Directory);
  void judgeOrigin(DirEntry &Entry, const Task &Parent);
  void applyNaming(DirEntry &Entry, Task &T);
  Standing judge(const DirEntry &Entry, const Task &Parent, Task &Own) const;
  bool has(DirEntry &Directory, StringRef Name) {
    return Tree.child(Directory, Name);
  }

  Mark &mark(const DirEntry &N) { return Walk.Marks.edit(N); }

  DiscoveredFiles &Walk;
  FileTree &Tree;
  const Config &Settings;
  const DiscoveryOptions &Options;
  llvm::DenseSet<const DirEntry *> Named, Covered, OnTheWay;
  std::vector<DirEntry *> Starts;

  /// Guards what follows.
  std::mutex Queueing;
  std::condition_variable Changed;
  std::vector<Task> Queue;
  unsigned Busy = 0;
  Problems &Errors;
};

Walker::Walker(DiscoveredFiles &Walk, const Config &Settings, Problems &Errors)
    : Walk(Walk), Tree(Walk.Tree), Settings(Settings), Options(Walk.Scope),
      Errors(Errors) {
  Named.insert(Options.Named.begin(), Options.Named.end());
  Covered.insert(Options.Covered.begin(), Options.Covered.end());
  std::vector<DirEntry *> Tops;
  for (DirEntry *Directory : Options.Covered) {
    DirEntry *Top = Directory;
    while (Top && !isWorkTreeTop(Tree.disk(), Top->Path))
      Top = Top->Parent;
    Tops.push_back(Top ? Top : Directory);
  }
  llvm::sort(Tops, [](DirEntry *A, DirEntry *B) { return A->Path < B->Path; });
  for (DirEntry *Top : Tops)
    if (llvm::none_of(Starts, [&](DirEntry *Start) {
          return isUnder(Top->Path, Start->Path);
        }))
      Starts.push_back(Top);
  for (const auto *List : {&Options.Named, &Options.Covered})
    for (const DirEntry *N : *List)
      while (N && OnTheWay.insert(N).second)
        N = N->Parent;
}

/// Lets a named or covered path override what would hide it, or all within it.
void Walker::applyNaming(DirEntry &Entry, Task &T) {
  bool IsNamed = Named.contains(&Entry), IsCovered = Covered.contains(&Entry);
  if ((!IsNamed && !IsCovered) ||
      (mark(Entry).Stands == Standing::Hidden && Entry.isFile()))
    return;
  mark(Entry).Selected |= IsNamed;
  std::string Anything = joinPath(Entry.Path, "\1");
  Attributes::Marks Said =
      T.Linguist ? T.Linguist->of(Anything) : Attributes::Marks();
  mark(Entry).Claimed |= Entry.isFile() || mark(Entry).Generated ||
                         Said.Vendored == true || Said.Generated == true;
  mark(Entry).Stands = Standing::Own;
  mark(Entry).Generated = false;
  T.NoIgnore |= T.GitIgnored || (!IsCovered && T.Ignores &&
                                 T.Ignores->ignores(Anything, false));
  T.GitIgnored = false;
  T.NoExclude |= Settings.selects(Settings.Exclude, Anything, false);
  T.NoThirdParty |= Settings.ThirdParty &&
                    Settings.selects(*Settings.ThirdParty, Anything, false);
}

void Walker::enterRepository(Task &T) {
  auto Index = std::make_shared<GitIndex>(
      Repository(T.Directory->Path, /*IsNested=*/T.Index != nullptr));
  Index->respell(T.Directory->Path);
  T.Index = std::move(Index);
  if (std::optional<Problem> Failure = T.Index->Failure) {
    // The ignore rules alone still tell which files are the project's.
    if (T.Index->IsGitUnavailable && !Options.TrackedOnly) {
      Failure->IsError = false;
      Failure->Message += "; any that an ignore rule matches are skipped";
    }
    std::lock_guard<std::mutex> Lock(Queueing);
    Errors.push_back(*Failure);
  }
  T.Tracked = T.Index->paths();
  T.PrefixSize = 0;
  T.Ignores = IgnoreRules::load(Tree.disk(), T.Index->excludeFile(),
                                T.Directory->Path, nullptr);
  T.GitIgnored = T.NoIgnore = false;
}

/// Skips a build directory, and sets another project apart.
void Walker::judgeContents(DirEntry &Directory) {
  if (Named.contains(&Directory) || Covered.contains(&Directory) ||
      mark(Directory).Stands == Standing::Unknown)
    return;
  if (has(Directory, "CMakeCache.txt") && !has(Directory, "CMakeLists.txt"))
    mark(Directory).Stands =
        std::max(mark(Directory).Stands, Standing::Ignored);
  else if (has(Directory, ConfigName) &&
           joinPath(Directory.Path, ConfigName) != Settings.Path)
    mark(Directory).Stands =
        std::max(mark(Directory).Stands, Standing::Foreign);
}

/// Decides the standing of \p Entry, and sets what git says of it in \p Own.
Standing Walker::judge(const DirEntry &Entry, const Task &Parent,
                       Task &Own) const {
  StringRef Name = Entry.name();
  bool IsDirectory = Entry.isDirectory();
  Standing Result = Walk[*Parent.Directory].Stands;
  auto Worsen = [&](Standing To) {
    Result = Result == Standing::Unknown ? Result : std::max(Result, To);
  };

  if (Parent.Index) {
    auto From = [&](StringRef Key) {
      return llvm::partition_point(Parent.Tracked, [&](StringRef Path) {
        return Path.substr(Parent.PrefixSize) < Key;
      });
    };
    const StringRef *Same = From(Name);
    bool Tracked = (Same != Parent.Tracked.end() &&
                    Same->substr(Parent.PrefixSize) == Name) ||
                   Tree.disk().isReplaced(Entry.Path);
    if (IsDirectory) {
      Own.Tracked = ArrayRef<StringRef>(From((Name + "/").str()),
                                        From((Name + "0").str()));
      Own.PrefixSize = Parent.PrefixSize + Name.size() + 1;
      Tracked |= !Own.Tracked.empty();
    }
    Own.GitIgnored =
        (IsDirectory || !Tracked) && Options.UseGitignore && !Parent.NoIgnore &&
        (Parent.GitIgnored ||
         (Parent.Ignores &&
          Parent.Ignores->ignores(Entry.Path, IsDirectory, !Tracked)));
    if (!Tracked && (Own.GitIgnored || Options.TrackedOnly) && Name != ".git")
      Worsen(Own.GitIgnored ? Standing::Ignored : Standing::Hidden);
  }
  if (IsDirectory && isToolDirectory(Name))
    Worsen(Standing::Ignored);
  if (!Parent.NoExclude &&
      Settings.selects(Settings.Exclude, Entry.Path, IsDirectory))
    Worsen(Standing::Excluded);
  if (Settings.ThirdParty
          ? !Parent.NoThirdParty &&
                Settings.selects(*Settings.ThirdParty, Entry.Path, IsDirectory)
          : IsDirectory && isThirdPartyName(Name))
    Worsen(Standing::Foreign);
  return Result;
}

/// Sets apart what only looks vendored or generated, unless the user has said
/// what is.
void Walker::judgeOrigin(DirEntry &Entry, const Task &Parent) {
  Mark &M = mark(Entry);
  M.Generated = mark(*Entry.Parent).Generated;
  M.Claimed = mark(*Entry.Parent).Claimed;
  if (M.Stands != Standing::Own || M.Claimed || Settings.ThirdParty)
    return;
  Origin Guess = guessOrigin(Tree, Entry, Covered.contains(Entry.Parent));
  if (Entry.isDirectory()) {
    M.Claimed = Guess != Origin::Project && hasRuleFor(Entry, Settings);
  } else if (Parent.Linguist) {
    Attributes::Marks Said = Parent.Linguist->of(Entry.Path);
    if (Said.Vendored == true || Said.Generated == true)
      Guess = Said.Generated == true ? Origin::Generated : Origin::Vendored;
    else
      M.Claimed = Said.Generated == false;
  }
  if (Guess == Origin::Project || M.Claimed)
    return;
  M.Stands = Standing::Foreign;
  M.Generated = Guess == Origin::Generated;
}

bool isRead(Standing S) { return S == Standing::Own || S == Standing::Foreign; }

void Walker::visit(Task &T, std::vector<Task> &Next) {
  DirEntry &Directory = *T.Directory;
  if (std::error_code Error = Tree.list(Directory)) {
    std::lock_guard<std::mutex> Lock(Queueing);
    if (mark(Directory).Selected && mark(Directory).Stands == Standing::Own)
      Errors.push_back({Directory.Path.str(),
                        {},
                        "cannot read directory: " + describeError(Error)});
    return;
  }
  judgeContents(Directory);
  if (!isRead(mark(Directory).Stands) && !OnTheWay.contains(&Directory))
    return;
  mark(Directory).Walked = true;
  mark(Directory).Licensed =
      mark(Directory).Stands == Standing::Own && !mark(Directory).Claimed &&
      !Settings.ThirdParty && !OnTheWay.contains(&Directory) &&
      findLicence(Directory) && !hasRuleFor(Directory, Settings);
  if (has(Directory, ".git") && isWorkTreeTop(Tree.disk(), Directory.Path))
    enterRepository(T);
  if (T.Index && Options.UseGitignore && has(Directory, ".gitignore"))
    T.Ignores =
        IgnoreRules::load(Tree.disk(), joinPath(Directory.Path, ".gitignore"),
                          Directory.Path, T.Ignores);
  if (!Settings.ThirdParty && has(Directory, ".gitattributes"))
    T.Linguist = Attributes::load(
        Tree.disk(), Directory.Path,
        Covered.contains(&Directory) || has(Directory, ".git"), T.Linguist);

  bool Leads = OnTheWay.contains(&Directory);
  Task ForFile;
  for (DirEntry *Entry : Directory.Children) {
    Task &Own = Entry->isDirectory() ? Next.emplace_back(T) : ForFile;
    Own.Directory = Entry;
    mark(*Entry).Stands = judge(*Entry, T, Own);
    mark(*Entry).Selected = mark(Directory).Selected;
    judgeOrigin(*Entry, T);
    if (Leads)
      applyNaming(*Entry, Own);
    if (Entry->isDirectory() && !isRead(mark(*Entry).Stands) &&
        !(Leads && OnTheWay.contains(Entry)))
      Next.pop_back();
  }
}

void Walker::work(bool Alone) {
  // A small project is walked before a thread could start.
  unsigned Left = Alone ? 32 : ~0U;
  std::vector<Task> Next;
  std::unique_lock<std::mutex> Lock(Queueing);
  while (Left--) {
    Changed.wait(Lock, [&] { return !Queue.empty() || Busy == 0; });
    if (Queue.empty())
      return;
    Task T = std::move(Queue.back());
    Queue.pop_back();
    ++Busy;
    Lock.unlock();
    visit(T, Next);
    Lock.lock();
    --Busy;
    std::move(Next.begin(), Next.end(), std::back_inserter(Queue));
    Next.clear();
    Changed.notify_all();
  }
}

void Walker::run() {
  for (DirEntry *Start : Starts) {
    Task &T = Queue.emplace_back();
    T.Directory = Start;
    applyNaming(*Start, T);
  }
  work(/*Alone=*/true);
  if (!Queue.empty())
    parallelFor(threadCount(), 1,
                [&](size_t, unsigned) { work(/*Alone=*/false); });
}

void Walker::collect() {
  std::vector<DirEntry *> Pending(Starts.rbegin(), Starts.rend());
  while (!Pending.empty()) {
    DirEntry *N = Pending.back();
    Pending.pop_back();
    if (mark(*N).Walked) {
      mark(*N).Place = Walk.Directories.size();
      Walk.Directories.push_back(N);
      llvm::append_range(Pending, llvm::reverse(N->Children));
    } else if (isRead(mark(*N).Stands) &&
               (N->isFile() || N->Kind == EntryKind::Link)) {
      Walk.Entries.push_back(N);
    }
  }
}

} // namespace

bool isToolDirectory(StringRef Name) {
  return Name == ".git" || Name == ".hg" || Name == ".svn" ||
         Name == "CMakeFiles";
}

void discover(DiscoveredFiles &Walk, const Config &Settings, Problems &Errors) {
  Walker Through(Walk, Settings, Errors);
  Through.run();
  Through.collect();
}

Standing standingOf(const DirEntry &File, const DiscoveredFiles &Walk,
                    const Config &Settings) {
  if (Walk.covers(&File))
    return Walk[File].Stands;
  if (Settings.selects(Settings.Exclude, File.Path, false))
    return Standing::Excluded;
  bool ThirdParty = Walk.Scope.IsProject;
  for (const DirEntry *N = File.Parent; N; N = N->Parent) {
    if (Walk.covers(N))
      return Walk[*N].Stands;
    bool HoldsProject =
        llvm::any_of(Walk.Scope.Covered, [&](DirEntry *Covered) {
          return isUnder(Covered->Path, N->Path);
        });
    ThirdParty |= !HoldsProject && isThirdPartyName(N->name());
  }
  return ThirdParty ? Standing::Foreign : Standing::Own;
}

} // namespace inclint
