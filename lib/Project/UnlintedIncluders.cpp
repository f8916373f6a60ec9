// Nothing is known of what an unlinted file uses, so it may use all that it
// reaches. This follows its includes in every branch, and to every file that a
// name in doubt may mean.

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Frontend/FileTree.h"
#include "Graph/IncludeGraph.h"
#include "Project/FileFinder.h"
#include "Project/PossibleIncludes.h"
#include "Project/Surround.h"
#include "Project/UnlintedFiles.h"
#include "Surroundings/Surroundings.h"
#include "llvm/ADT/StringSet.h"
#include <deque>
#include <functional>
#include <mutex>
#include <set>

namespace inclint {
namespace {

class UnlintedReach {
public:
  explicit UnlintedReach(const ProjectVersion &State);

  /// By FileId.
  std::vector<const UnlintedIncluder *> Includers;

private:
  void start(const UnlintedFile &F);
  void startAtLink(const UnlintedFile &Link);
  std::set<StringRef> find(StringRef From, const PossibleInclude &Name);
  void add(StringRef From, const PossibleInclude &Name,
           std::vector<StringRef> &Pending);
  void spread(std::vector<StringRef> Pending, const UnlintedIncluder &From);
  void addIncludesOf(FileId F, std::vector<StringRef> &Pending);

  const ProjectVersion &State;
  const IncludeGraph &G;
  std::optional<FileFinder> Finder;
  std::deque<UnlintedIncluder> Storage;
  llvm::StringSet<> Reached;
  /// The names that have been sought in every directory: quoted, and angled.
  llvm::StringSet<> Sought[2];
  bool HasUnreadable = false;
};

/// The real paths of the files that \p Name may mean.
std::set<StringRef> UnlintedReach::find(StringRef From,
                                        const PossibleInclude &Name) {
  if (Name.Name.empty())
    return {};
  if (!Finder)
    Finder.emplace(State);
  std::set<StringRef> Paths;
  for (const std::string &Path : Finder->find(From, Name))
    if (const DirEntry *Real = State.discovered().Tree.resolve(Path))
      Paths.insert(Real->Path);
  return Paths;
}

/// Adds what find() gives, unless it has been added for another includer.
void UnlintedReach::add(StringRef From, const PossibleInclude &Name,
                        std::vector<StringRef> &Pending) {
  if (Name.Name.empty())
    return;
  if (!Finder)
    Finder.emplace(State);
  if (!Finder->findBeside(From, Name).empty() ||
      Sought[Name.IsAngled].insert(Name.Name).second)
    llvm::append_range(Pending, find(From, Name));
}

void UnlintedReach::addIncludesOf(FileId F, std::vector<StringRef> &Pending) {
  for (const Include *I : G.allIncludesOf(F)) {
    if (I->To != NoFile && !Includers[I->To])
      Pending.push_back(G.Files[I->To].Path);
    // As if angled, so that a file beside the includer does not end the search.
    bool Angled = I->Form.Angled || I->How == Via::NotSearched;
    if (I->isWritten() && (I->How == Via::Ambiguous || I->Doubt.Guessed ||
                           I->How == Via::NotSearched))
      add(G.Files[F].Path,
          {withSlashes(I->Spelling), {}, !Angled, false, Angled}, Pending);
  }
}

void UnlintedReach::spread(std::vector<StringRef> Pending,
                           const UnlintedIncluder &From) {
  if (Pending.empty())
    return;
  const UnlintedIncluder *Kept = &Storage.emplace_back(From);
  ArrayRef<UnlintedFile> All = State.unlinted().All;
  while (!Pending.empty()) {
    StringRef Path = Pending.back();
    Pending.pop_back();
    if (!Reached.insert(Path).second)
      continue;
    if (FileId F = State.find(Path); F != NoFile && G.Files[F].wasRead()) {
      Includers[F] = Includers[F] ? Includers[F] : Kept;
      if (!G.Files[F].System)
        addIncludesOf(F, Pending);
    } else if (const UnlintedFile *Next = llvm::partition_point(
                   All, [&](const UnlintedFile &U) { return U.Path < Path; });
               Next != All.end() && Next->Path == Path) {
      for (const PossibleInclude &Name : Next->Includes)
        add(Path, Name, Pending);
    }
  }
}

/// A link matters if an include finds another file from there.
void UnlintedReach::startAtLink(const UnlintedFile &Link) {
  StringRef Real = State.discovered().Tree.resolve(Link.Path)->Path;
  for (const PossibleInclude &Name : Link.Includes) {
    std::set<StringRef> Here = find(Link.Path, Name), There = find(Real, Name);
    if (std::includes(There.begin(), There.end(), Here.begin(), Here.end()))
      continue;
    UnlintedIncluder From{{Link.Path, Name.Where}, Link.describe()};
    std::vector<StringRef> Pending(Here.begin(), Here.end());
    Pending.push_back(Real);
    spread(std::move(Pending), From);
    From.IsAlias = true;
    if (FileId F = State.find(Real); F != NoFile)
      Includers[F] = &Storage.emplace_back(From);
  }
}

void UnlintedReach::start(const UnlintedFile &F) {
  for (const PossibleInclude &Name : F.Includes) {
    std::vector<StringRef> Pending;
    add(F.Path, Name, Pending);
    // What could not be read may include any header.
    if (!Name.Where.Line && !std::exchange(HasUnreadable, true))
      for (const File &Any : G.sources())
        if (Any.Kind != FileKind::Source)
          Pending.push_back(Any.Path);
    spread(std::move(Pending), {{F.Path, Name.Where}, F.describe()});
  }
}

UnlintedReach::UnlintedReach(const ProjectVersion &State)
    : Includers(State.graph().Files.size()), State(State), G(State.graph()) {
  for (const UnlintedFile *F : findHiddenIncluders(State))
    if (F->Is == UnlintedFile::Kind::Link)
      startAtLink(*F);
    else
      start(*F);
}

} // namespace

std::vector<const UnlintedFile *>
findHiddenIncluders(const ProjectVersion &State) {
  using Kind = UnlintedFile::Kind;
  const IncludeGraph &G = State.graph();
  llvm::StringSet<> Headers;
  std::vector<bool> IsUnit(G.Files.size());
  for (const Unit &U : G.Units)
    IsUnit[U.Main] = true;
  auto IsHidden = [&](const UnlintedFile &F) {
    if (F.Is == Kind::Link || F.Is == Kind::Unstaged)
      return true;
    // The checks cannot follow a unit of assembly.
    if (FileId Id = State.find(F.Path); Id != NoFile && G.Files[Id].wasRead())
      return IsUnit[Id] && G.Files[Id].Kind == FileKind::Other;
    if (F.Is != Kind::Ignored && F.Is != Kind::Built)
      return true;
    if (Headers.empty())
      for (const File &Linted : G.sources())
        if (Linted.Own && Linted.Kind != FileKind::Source)
          Headers.insert(baseName(Linted.Path));
    return !Headers.contains(baseName(F.Path));
  };
  std::vector<const UnlintedFile *> Hidden;
  for (const UnlintedFile &F : State.unlinted().All)
    if (!F.Includes.empty() && IsHidden(F))
      Hidden.push_back(&F);
  return Hidden;
}

std::function<const UnlintedIncluder *(FileId)>
findUnlintedIncluders(const ProjectVersion &State) {
  struct Lazy {
    std::once_flag Once;
    std::optional<UnlintedReach> Reach;
  };
  return [&State, Known = std::make_shared<Lazy>()](FileId F) {
    std::call_once(Known->Once, [&] { Known->Reach.emplace(State); });
    return Known->Reach->Includers[F];
  };
}

} // namespace inclint
