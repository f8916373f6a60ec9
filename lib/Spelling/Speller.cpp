// Tree mode may find `<lib/a.h>` under a root that it only inferred, and that a
// build does not search. So a new spelling needs a root that every build of the
// includer is known to search, and no other file that it could find first. The
// evidence is the search paths that are given, and the includes that compile
// only if a root is searched. Only a move takes the inferred roots as they are.

#include "Spelling/Speller.h"
#include "Basic/Condition.h"
#include "Basic/LLVM.h"
#include "Basic/PathIndex.h"
#include "Basic/Paths.h"
#include "Basic/StandardHeaders.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Spelling/Conventions.h"
#include "Surroundings/Surroundings.h"
#include "llvm/ADT/DenseSet.h"
#include <functional>

namespace inclint {

/// The directory from which \p Spelling leads to \p Target; empty if that is
/// not plain from the two.
static StringRef rootOf(StringRef Spelling, StringRef Target) {
  return Target.consume_back(Spelling) && Target.consume_back("/") ? Target
                                                                   : "";
}

/// The same for \p I, unless its file is a guess.
static StringRef sureRootOf(const IncludeGraph &G, const Include &I) {
  return I.To == NoFile || !I.isWritten() || I.Form.Computed || I.Doubt.Guessed
             ? ""
             : rootOf(I.Spelling, G.Files[I.To].Path);
}

static bool usesSearchPath(const Include &I) {
  return I.How == Via::SearchPath || I.How == Via::Inferred;
}

/// The directory of the project in which \p I searched, even by a guess.
static StringRef searchedRootOf(const IncludeGraph &G, const Include &I) {
  return usesSearchPath(I) && !G.Files[I.To].System
             ? rootOf(I.Spelling, G.Files[I.To].Path)
             : "";
}

/// Whether \p I compiles only if \p Root is searched, for \p Angled names too.
static bool needsRoot(const IncludeGraph &G, const Include &I, StringRef Root,
                      bool Angled = false) {
  return usesSearchPath(I) && (I.Form.Angled || !Angled) &&
         sureRootOf(G, I) == Root;
}

/// Whether \p I is of a source's own header, which many projects spell in a way
/// of its own.
static bool isOfOwnHeader(const IncludeGraph &G, const Include &I) {
  return G.Files[I.From].Kind == FileKind::Source &&
         baseName(G.Files[I.From].Path).split('.').first ==
             baseName(I.Spelling).split('.').first;
}

namespace {

/// The ways to spell one header, and how much speaks for each.
struct Tally {
  static constexpr size_t MostVoters = 64, NeighbourVotes = 8;

  struct Way {
    StringRef Name;
    bool Angled;
    /// The includer's search path is known to allow it.
    bool Works = false;
    size_t Votes = 0;
  };
  SmallVector<Way, 4> Ways;

  void vote(StringRef Name, bool Angled, bool Works, size_t Votes) {
    Way *Found = llvm::find_if(Ways, [&](const Way &W) {
      return W.Name == Name && W.Angled == Angled;
    });
    if (Found == Ways.end())
      Found = &Ways.emplace_back(Way{Name, Angled});
    Found->Works |= Works;
    Found->Votes += Votes;
  }

  void pollIncluders(const IncludeGraph &G, StringRef Directory,
                     const SpellingEvidence &Evidence);
};

/// Counts how a sample of the header's includers spell it. A spelling works if
/// a file in \p Directory has it, or one that the new includer reaches.
void Tally::pollIncluders(const IncludeGraph &G, StringRef Directory,
                          const SpellingEvidence &Evidence) {
  size_t Stride = Evidence.OfHeader.size() / MostVoters + 1;
  bool IsProven = false;
  for (size_t At = 0; At < Evidence.OfHeader.size(); ++At) {
    bool IsSampled = At % Stride == 0;
    bool Proves = (!IsProven || IsSampled) && Evidence.IsReached(At);
    const Include *I = Evidence.OfHeader[At];
    if ((!Proves && !IsSampled) || !I || !I->isWritten() || I->Form.Computed ||
        I->Form.Next || I->Doubt.WrongCase)
      continue;
    if (parentPath(G.Files[I->From].Path) == Directory)
      vote(I->Spelling, I->Form.Angled, /*Works=*/true,
           isOfOwnHeader(G, *I) ? 0 : NeighbourVotes);
    else if (I->How != Via::Relative)
      vote(I->Spelling, I->Form.Angled, Proves, 1);
    IsProven |= Proves && I->How != Via::Relative;
  }
}

} // namespace

std::string spellNewInclude(const Surroundings &Around, FileId Includer,
                            FileId Header, const SpellingEvidence &Evidence) {
  const IncludeGraph &G = Around.Graph;
  StringRef Path = G.Files[Header].Path,
            Directory = parentPath(G.Files[Includer].Path);
  Tally Poll;
  Poll.pollIncluders(G, Directory, Evidence);
  auto VoteForRoot = [&](const Include &I, size_t Votes) {
    if (StringRef Root = sureRootOf(G, I); !Root.empty() && isUnder(Path, Root))
      Poll.vote(shortPath(Path, Root), I.Form.Angled, /*Works=*/true, Votes);
  };
  // How the file names the header's neighbours counts most.
  for (const Include &I : G.includesOf(Includer))
    VoteForRoot(I, I.To != NoFile && !isOfOwnHeader(G, I) &&
                           parentPath(G.Files[I.To].Path) == parentPath(Path)
                       ? Tally::MostVoters * Tally::NeighbourVotes
                       : 0);
  for (const Include *I : Evidence.AlwaysRead)
    if (I->How != Via::Relative)
      VoteForRoot(*I, 0);

  if (!isUnder(Path, Directory))
    for (const SearchRoot &Root : Around.Given)
      for (bool Angled : {false, Root.Angled})
        if (isUnder(Path, Root.Path))
          Poll.vote(shortPath(Path, Root.Path), Angled, /*Works=*/true, 0);

  const Tally::Way *Best = nullptr;
  for (const Tally::Way &W : Poll.Ways) {
    if (!W.Works || (Best && W.Votes <= Best->Votes))
      continue;
    // A quoted name finds a namesake beside the file first.
    StringRef Beside = W.Angled ? "" : Around.Find(Directory, W.Name);
    if (Beside.empty() || Beside == Path)
      Best = &W;
  }
  if (Best)
    return delimit(Best->Name, Best->Angled);
  if (!G.Files[Header].Own || Path.find_first_of("\"\\\r\n") != Path.npos)
    return "";
  return delimit(relativePath(Path, Directory), /*Angled=*/false);
}

Speller::Speller(const Surroundings &Around,
                 std::function<std::string(StringRef)> NewPathOf)
    : G(Around.Graph), Around(Around), NewPathOf(std::move(NewPathOf)) {
  for (const Include &I : G.writtenIncludes())
    if (StringRef Root = searchedRootOf(G, I); !Root.empty()) {
      RootUses &Uses = Roots[Root];
      ++Uses.All;
      Uses.Sure += needsRoot(G, I, Root);
      Uses.Angled += needsRoot(G, I, Root, /*Angled=*/true);
    }
}

void Speller::indexProject() {
  std::vector<StringRef> Paths = Files = Around.ListFiles();
  for (StringRef &Path : Paths)
    while (Path.consume_back_insensitive(".in") ||
           Path.consume_back_insensitive(".cmake") ||
           Path.consume_back_insensitive(".cmakein") ||
           Path.consume_back_insensitive(".meson"))
      ;
  Outputs = PathIndex(std::move(Paths));
  for (const Include &I : G.sourceIncludes())
    if (I.To == NoFile && I.Form.Angled)
      AngledExternals.insert(I.Spelling);
  Digraph Forward = fileGraph(G);
  BuiltOtherwise = Forward.reachableFrom(G.filesWhere([&](FileId F) {
    return G.Files[F].Kind == FileKind::Source && !G.Files[F].Compiled;
  }));
  Includers = Forward.reversed();
}

/// Whether every build that reads \p I reads an include that needs \p Root.
bool Speller::reachesEvidence(const Include &I, StringRef Root,
                              bool Angled) const {
  llvm::DenseSet<FileId> Seen{I.From};
  for (SmallVector<FileId, 16> Pending{I.From}; !Pending.empty();)
    for (const Include &Other : G.includesOf(Pending.pop_back_val())) {
      if (Other.To == NoFile || Other.Doubt.Guessed ||
          (Other.When && !isWithin(I.When, Other.When)))
        continue;
      if (needsRoot(G, Other, Root, Angled))
        return true;
      if (Seen.insert(Other.To).second)
        Pending.push_back(Other.To);
    }
  ArrayRef<Digraph::Edge> Incoming = Includers.edgesFrom(I.From);
  return !Incoming.empty() && G.Files[I.From].Kind != FileKind::Source &&
         llvm::all_of(Incoming, [&](const Digraph::Edge &E) {
           return needsRoot(G, G.Includes[E.Label], Root, Angled);
         });
}

/// Whether some target may search a directory for quoted names only.
bool Speller::mayUseQuoteRoots() {
  if (HasQuoteRoots)
    return *HasQuoteRoots;
  SourceText Contents;
  HasQuoteRoots = llvm::any_of(Files, [&](StringRef Path) {
    // Bazel and Xcode do so unasked.
    return endsWith(Path, ".bazel") || endsWith(Path, "/BUILD") ||
           endsWith(Path, ".pbxproj") ||
           (kindOfFile(Path) == FileKind::Other &&
            Around.Read(Path, Contents) && Contents.text().contains("-iquote"));
  });
  return *HasQuoteRoots;
}

bool Speller::isOnPath(const Include &I, StringRef Root, bool Angled) {
  auto Has = [&](const SearchPath *Path) {
    return llvm::any_of(*Path, [&](const SearchRoot &R) {
      return R.Path == Root && (R.Angled || !Angled);
    });
  };
  // The users of a public header have flags of their own.
  StringRef From = G.Files[I.From].Path;
  bool IsPublic = G.Files[I.From].Kind != FileKind::Source &&
                  Around.Settings.isPublic(From);
  if (IsPublic && !isUnder(From, Root) && !needsRoot(G, I, Root))
    return false;
  if (!llvm::all_of(UnitPaths, Has))
    return false;
  if (Has(&Around.Given) || (!UnitPaths.empty() && !BuiltOtherwise[I.From]) ||
      reachesEvidence(I, Root, Angled))
    return true;
  // It is searched for quoted names, and other files show that it is `-I`.
  return Angled && Roots.lookup(Root).Angled &&
         reachesEvidence(I, Root, /*Angled=*/false) && !mayUseQuoteRoots();
}

/// Whether no file but that of \p I answers to \p Spelling.
bool Speller::isUnrivalled(const Include &I, StringRef Spelling,
                           bool Angled) const {
  StringRef Target = I.To == NoFile ? "" : G.Files[I.To].Path;
  bool IsSystem = I.To == NoFile || G.Files[I.To].System;
  auto IsClear = [&](StringRef Directory) {
    StringRef Found = Around.Find(Directory, Spelling);
    return Found.empty() || Found == Target;
  };
  auto IsClearPath = [&](const SearchPath *Path) {
    return llvm::all_of(*Path, [&](const SearchRoot &R) {
      return (IsSystem && R.Angled) || IsClear(R.Path);
    });
  };
  return ((Angled && !IsSystem) || IsClear(parentPath(G.Files[I.From].Path))) &&
         IsClearPath(&Around.Given) && llvm::all_of(UnitPaths, IsClearPath) &&
         llvm::all_of(Outputs.endingIn(Spelling, /*AnyCase=*/true),
                      [&](uint32_t Place) { return Files[Place] == Target; });
}

std::string Speller::restyle(const Include &I, bool Angled, bool Descend) {
  if (BuiltOtherwise.empty())
    indexProject();
  UnitPaths.clear();
  for (const Unit &U : G.Units)
    if (auto Known = U.holds(G.idOf(I))
                         ? Around.OfSource.find(G.Files[U.Main].Path)
                         : Around.OfSource.end();
        Known != Around.OfSource.end())
      for (const SearchPath &Path : Known->second)
        UnitPaths.push_back(&Path);
  std::string Name = findSureSpelling(I, Angled, Descend);
  return Name.empty() ? "" : delimit(Name, Angled);
}

std::string Speller::findSureSpelling(const Include &I, bool Angled,
                                      bool Descend) {
  if (I.Doubt.Guessed || I.Doubt.WrongCase || isAbsolute(I.Spelling) ||
      I.Spelling.find_first_of("\\\"<>") != StringRef::npos)
    return "";
  auto SameSpellingIf = [&](bool IsFound) {
    return IsFound && !climbs(I) && isUnrivalled(I, I.Spelling, Angled)
               ? I.Spelling.str()
               : "";
  };
  // Quotes search wherever angles do, but not the other way round.
  if (I.To == NoFile || G.Files[I.To].System)
    return SameSpellingIf(!Angled || I.To != NoFile ||
                          isStandardHeader(I.Spelling) ||
                          AngledExternals.count(I.Spelling));
  // `#include_next` goes on from where its file was found.
  if (llvm::any_of(G.includesOf(I.To),
                   [](const Include &Next) { return Next.Form.Next; }))
    return "";

  StringRef Target = G.Files[I.To].Path,
            Beside = parentPath(G.Files[I.From].Path);
  if (!Angled && !Descend) {
    // If `<error.h>` is the system's after all, quotes would find the other.
    bool MayShadow = I.How == Via::Inferred && !I.Spelling.contains('/') &&
                     parentPath(Target) == Beside;
    return SameSpellingIf(!MayShadow);
  }
  // The root that it has, or else the one that the project uses most.
  std::string Best;
  size_t BestUses = 0;
  for (StringRef Root = parentPath(Target); !isRoot(Root);
       Root = parentPath(Root)) {
    StringRef Spelling = shortPath(Target, Root);
    size_t Uses =
        needsRoot(G, I, Root) ? ~size_t(0) : Roots.lookup(Root).Sure + 1;
    if (Uses > BestUses && !isStandardHeader(Spelling) &&
        isOnPath(I, Root, Angled) && isUnrivalled(I, Spelling, Angled)) {
      Best = Spelling.str();
      BestUses = Uses;
    }
  }
  if (Best.empty() && !Angled && I.How == Via::Relative &&
      isUnder(Target, Beside))
    Best = shortPath(Target, Beside).str();
  return Best.find_first_of("\\\"<>\n") == std::string::npos ? Best : "";
}

std::vector<StringRef> Speller::roots() const {
  std::vector<StringRef> All(Roots.keys().begin(), Roots.keys().end());
  llvm::sort(All);
  return All;
}

/// Looks at how the includes of \p F, if it is a file, are written.
void Speller::learnHabits(FileId F) {
  if (F == Habits.Of)
    return;
  Habits = {};
  Habits.Of = F;
  if (F != NoFile)
    for (const Include &I : G.includesOf(F)) {
      ++Habits.Roots[searchedRootOf(G, I)];
      Habits.Climbs |= startsWith(I.Spelling, "../");
    }
}

/// The root above \p Target that the file in hand uses most. Failing that, the
/// one at which more than half of the project's includes start.
std::string Speller::usualRoot(StringRef Target) const {
  const llvm::StringMap<size_t> &Own = Habits.Roots;
  size_t Total = 0;
  for (const auto &Root : Roots)
    Total += Root.second.All;
  std::tuple<size_t, size_t, std::string> Best;
  for (const auto &Root : Roots)
    if (std::string New = NewPathOf(Root.first());
        isUnder(Target, New) &&
        (Own.count(Root.first()) || 2 * Root.second.All > Total))
      Best = std::max(Best, {Own.lookup(Root.first()), Root.second.All, New});
  return std::get<2>(Best);
}

std::string Speller::spellFromIncluder(const Include &I, StringRef Includer,
                                       StringRef NewTarget) const {
  std::string Path = relativePath(NewTarget, parentPath(NewPathOf(Includer)));
  bool KeepsDot = startsWith(I.Spelling, "./") && !startsWith(Path, "../");
  return delimit(KeepsDot ? "./" + Path : Path, /*Angled=*/false);
}

std::string Speller::followMove(const Include &I, StringRef Includer,
                                StringRef OldTarget, StringRef NewTarget,
                                bool WasBeside) {
  std::string Root = WasBeside ? "" : rootOf(I.Spelling, OldTarget).str();
  if (!Root.empty())
    Root = NewPathOf(Root);
  if (Root.empty() || !isUnder(NewTarget, Root)) {
    learnHabits(I.From);
    bool IsBelow = isUnder(NewTarget, parentPath(NewPathOf(Includer)));
    // A file that has never climbed with `..` does not start to.
    Root = WasBeside && (Habits.Climbs || IsBelow) ? "" : usualRoot(NewTarget);
  }
  return Root.empty() ? spellFromIncluder(I, Includer, NewTarget)
                      : delimit(shortPath(NewTarget, Root), I.Form.Angled);
}

} // namespace inclint
