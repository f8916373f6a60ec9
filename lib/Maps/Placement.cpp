// Works out which file each node of a set of maps stands for.
//
// A root has a path, which may match a source. Any other node has only the name
// of its page: a file's name, with just enough directories to tell namesakes
// apart. That is tied to a path if one root, or else one source, ends in it.

#include "Maps/Placement.h"
#include "Basic/LLVM.h"
#include "Basic/PathIndex.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "Maps/Links.h"
#include "System/FileSystem.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include <set>

namespace inclint::maps {
namespace {

using Matches = PathIndex::Matches;

/// `d4` or `d4f`.
bool isHashDirectory(StringRef Name, size_t Size) {
  return Name.size() == Size && Name[0] == 'd' &&
         llvm::all_of(Name, llvm::isHexDigit);
}

/// Marks \p Text as no file's name.
StringRef bracket(StringRef Text, Arena &Memory) {
  SmallString<64> Marked{"(", Text, ")"};
  return save(Memory, Marked);
}

/// Those of \p Candidates with the highest score, unless that is zero.
Matches best(ArrayRef<FileId> Candidates, function_ref<size_t(FileId)> Score) {
  Matches Best;
  size_t Highest = 1;
  for (FileId F : Candidates) {
    size_t Points = Score(F);
    if (Points > Highest)
      Best.clear();
    Highest = std::max(Highest, Points);
    if (Points == Highest)
      Best.push_back(F);
  }
  return Best;
}

/// The whole components that both paths end in.
StringRef commonTail(StringRef A, StringRef B) {
  StringRef Whole = A;
  size_t Size = 0;
  while (!A.empty() && baseName(A) == baseName(B)) {
    size_t Step = baseName(A).size() + 1;
    Size += Step;
    A = A.drop_back(std::min(Step, A.size()));
    B = B.drop_back(std::min(Step, B.size()));
  }
  return Whole.take_back(Size ? Size - 1 : 0);
}

class Placer : SetInProgress {
public:
  Placer(const SetInProgress &Set, const PathIndex &Sources)
      : SetInProgress(Set), Sources(Sources), First(G.Files.size()) {}

  MapSet run() {
    for (const MapRecord *Map : Maps)
      for (const MapNode &N : Map->Nodes)
        if (&N == &Map->root() || N.Name.contains('/'))
          noteName(N.Page);
    for (MapRecord *Map : Maps)
      Map->Nodes.front().Joined = placeRoot(*Map);
    for (MapRecord *Map : Maps)
      placeOthers(*Map);
    MapSet Result;
    Result.HasSources = !Origins.empty();
    if (!Result.HasSources)
      return Result;
    for (MapRecord *Map : Maps)
      seekOnDisk(*Map);
    addPages(Directory, 2, Result.Documented);
    for (const NodeFile &K : Files)
      if (K.Source != NoFile)
        Result.Documented.push_back(K.Source);
    llvm::sort(Result.Documented);
    return Result;
  }

private:
  /// What is known of a File that was added for this set.
  struct NodeFile {
    FileId Source = NoFile;
    /// The last map that showed it.
    const MapRecord *ShownBy = nullptr;
  };

  NodeFile &known(FileId F) { return Files[F - First]; }

  FileId add(const MapRecord &Map, StringRef Path) {
    Files.emplace_back();
    return addNodeFile(Map, Path);
  }

  FileId fileAt(const MapRecord &Map, StringRef Path, FileId Source = NoFile) {
    auto [Slot, IsNew] = ByPath.try_emplace(Path, NoFile);
    if (IsNew) {
      Slot->second = add(Map, save(Memory, Path));
      Files.back().Source = Source;
      if (Source != NoFile)
        G.Files.back().Own &= G.Files[Source].Own;
    }
    return Slot->second;
  }

  void noteName(StringRef Page) {
    if (!Page.contains("_2") || !NotedPages.insert(Page).second)
      return;
    StringRef Name = decodePage(Page, Memory).Name;
    LongNames[baseName(Name)].push_back(Name);
  }

  /// Whether Doxygen calls the file at \p Path by more than \p Name.
  bool hasLongerName(StringRef Path, StringRef Name) const {
    auto Names = LongNames.find(baseName(Name));
    return Names != LongNames.end() &&
           llvm::any_of(Names->second, [&](StringRef Other) {
             return Other.size() > Name.size() && hasTail(Path, Other);
           });
  }

  /// The sources whose paths end in \p Name.
  Matches named(StringRef Name) const {
    return Sources.endingIn(Name, /*AnyCase=*/false);
  }

  /// The sources that fit \p Path best, which Doxygen may have written on
  /// another machine or from another directory.
  Matches atPath(StringRef Path) const {
    bool Rooted = isAbsolute(Path) || Path.substr(1, 2) == ":/";
    while (Path.consume_front("../") || Path.consume_front("./") ||
           Path.consume_front("/"))
      ;
    return best(named(baseName(Path)), [&](FileId F) -> size_t {
      StringRef Tail = commonTail(Path, G.Files[F].Path);
      bool Deep = Tail.contains('/');
      bool WholeSource = hasTail(Tail, shortPath(G.Files[F].Path, ProjectRoot));
      // A name in common is not enough: every project has a `main.c`.
      bool Fits = Tail == Path || Rooted + Deep + WholeSource >= 2;
      return Fits ? Tail.size() : 0;
    });
  }

  /// The one source among \p Found that \p Name can mean, or else the one that
  /// shares most of its path with the maps.
  FileId choose(Matches Found, StringRef Name) const {
    llvm::erase_if(
        Found, [&](FileId F) { return hasLongerName(G.Files[F].Path, Name); });
    Found = best(Found, [&](FileId F) {
      StringRef Shared = Directory;
      while (!isUnder(G.Files[F].Path, Shared))
        Shared = parentPath(Shared);
      return Shared.size();
    });
    return Found.size() == 1 ? Found.front() : NoFile;
  }

  FileId sourceOfRoot(StringRef Path) const {
    Matches Found = atPath(Path);
    FileId Source = choose(Found, Path);
    if (Source != NoFile || Found.empty() || !Path.contains('/'))
      return Source;
    // Doxygen is most often run from the project's root.
    std::string Likely = absolutePath(Path, ProjectRoot);
    const auto *At = llvm::find_if(
        Found, [&](FileId F) { return G.Files[F].Path == Likely; });
    return At == Found.end() ? NoFile : *At;
  }

  /// Where a root that matches no source would be in the project; only a name
  /// if that cannot be told.
  std::string likelyPath(const MapNode &Root) {
    StringRef Path = Root.Name;
    if (!isAbsolute(Path) && Path.substr(1, 2) != ":/") {
      bool OnlyName = !Path.contains('/');
      return OnlyName ? Path.str() : absolutePath(Path, ProjectRoot);
    }
    if (isUnder(Path, ProjectRoot))
      return Path.str();
    std::string ProjectPaths = ("/" + baseName(ProjectRoot) + "/").str();
    size_t At = Path.find(ProjectPaths);
    return At == StringRef::npos
               ? Path.drop_front(rootSize(Path)).ltrim('/').str()
               : joinPath(ProjectRoot,
                          Path.drop_front(At + ProjectPaths.size()));
  }

  FileId placeRoot(MapRecord &Map) {
    const MapNode &Root = Map.root();
    if (Root.Name.empty())
      return add(Map, bracket(baseName(Map.File), Memory));
    FileId Source = sourceOfRoot(Root.Name), Fresh = G.Files.size();
    FileId F = Source == NoFile ? fileAt(Map, likelyPath(Root))
                                : fileAt(Map, G.Files[Source].Path, Source);
    if (Source != NoFile) {
      size_t Size = commonTail(Root.Name, G.Files[Source].Path).size();
      Origins.emplace(Root.Name.drop_back(Size),
                      G.Files[Source].Path.drop_back(Size));
    }
    if (F == Fresh)
      RootsByBaseName[baseName(Root.Name)].push_back(F);
    if (!Root.Page.empty())
      ByPage.try_emplace(Root.Page, F);
    return F;
  }

  FileId findByName(const MapRecord &Map, const MapNode &N) {
    if (N.Name.empty())
      return add(Map, bracket(N.Page, Memory));
    Matches Roots = RootsByBaseName.lookup(baseName(N.Name));
    llvm::erase_if(Roots, [&](FileId F) {
      return !hasTail(G.Files[F].Path, N.Name) ||
             hasLongerName(G.Files[F].Path, N.Name);
    });
    if (Roots.size() == 1)
      return Roots.front();
    FileId Source = choose(named(N.Name), N.Name);
    return Source == NoFile ? add(Map, N.Name)
                            : fileAt(Map, G.Files[Source].Path, Source);
  }

  FileId placeLinked(const MapRecord &Map, const MapNode &N) {
    auto [Slot, IsNew] =
        (N.Foreign ? ByForeignPage : ByPage).try_emplace(N.Page, NoFile);
    if (IsNew)
      Slot->second =
          N.Foreign && !N.Name.empty() ? add(Map, N.Name) : findByName(Map, N);
    // Two nodes of one map are never one file, whatever their links say.
    if (known(Slot->second).ShownBy == &Map)
      return add(Map, N.Name.empty() ? placeholderFor(Map, N) : N.Name);
    return Slot->second;
  }

  void placeOthers(MapRecord &Map) {
    for (MapNode &N : Map.Nodes) {
      if (&N != &Map.root() && !N.Page.empty())
        N.Joined = placeLinked(Map, N);
      FileId F = N.Joined;
      if (F == NoFile)
        continue;
      known(F).ShownBy = &Map;
      N.Source = known(F).Source;
      N.Placed = isAbsolute(G.Files[F].Path);
      G.Files[F].Selected |= G.Files[Map.Site].Selected && G.Files[F].Own;
    }
  }

  /// The graph may cover less than Doxygen read, so a root that matches no
  /// source is gone only if the disk lacks it too.
  void seekOnDisk(MapRecord &Map) {
    StringRef Name = Map.root().Name;
    if (Name.empty() || !atPath(Name).empty() ||
        (!Name.contains('/') && kindOfFile(Name) == FileKind::Other))
      return;
    auto Exists = [&](const std::string &Path) {
      return Disk.kindOf(Path) != EntryKind::Missing;
    };
    bool Expected = false;
    for (const auto &[Prefix, Directory] : Origins) {
      StringRef Rest = Name;
      if (!Rest.consume_front(Prefix))
        continue;
      if (std::string Path =
              absolutePath(joinPath(Directory, Rest), ProjectRoot);
          Exists(Path)) {
        G.Files[Map.root().Joined].Path = save(Memory, Path);
        return;
      }
      Expected = true;
    }
    Map.RootGone = Expected && !Exists(joinPath(ProjectRoot, Name));
  }

  /// A header that no map shows is still documented if it has a page.
  void addPages(StringRef Directory, unsigned Levels,
                std::vector<FileId> &Documented) {
    // A directory that cannot be listed only leaves less evidence.
    (void)Disk.list(Directory, [&](StringRef Name, EntryKind Kind) {
      if (Kind == EntryKind::Directory) {
        if (Levels && isHashDirectory(Name, 4 - Levels))
          addPages(joinPath(Directory, Name), Levels - 1, Documented);
      } else if (endsWith(Name, "html") && Name.contains("_8")) {
        StringRef Shown = decodeLink(Name, Memory).Name;
        if (auto Found = named(Shown); Found.size() == 1)
          Documented.push_back(Found.front());
      }
    });
  }

  const PathIndex &Sources;
  /// The FileId of Files[0].
  FileId First;
  std::vector<NodeFile> Files;
  llvm::StringMap<FileId> ByPath, ByPage, ByForeignPage;
  llvm::StringMap<Matches> RootsByBaseName;
  /// The names with directories that pages have, by their last component.
  llvm::StringMap<SmallVector<StringRef, 2>> LongNames;
  llvm::StringSet<> NotedPages;
  /// How roots start, each with the directory of sources that it stands for.
  std::set<std::pair<StringRef, StringRef>> Origins;
};

} // namespace

MapSet placeNodes(const SetInProgress &Set, const PathIndex &Sources) {
  return Placer(Set, Sources).run();
}

FileId SetInProgress::addNodeFile(const MapRecord &Map, StringRef Path) const {
  File Node;
  Node.Path = Path;
  Node.Kind = kindOfFile(Path);
  Node.Is = File::Role::MapNode;
  Node.Own = G.Files[Map.Site].Own;
  G.Files.push_back(Node);
  return G.Files.size() - 1;
}

StringRef SetInProgress::placeholderFor(const MapRecord &Map,
                                        const MapNode &N) const {
  std::string Text = (N.Id + " of " + baseName(Map.File)).str();
  size_t Earlier = 0;
  for (size_t I = &Map - G.Maps.data(); I && G.Maps[I - 1].Site == Map.Site;
       --I)
    ++Earlier;
  if (Earlier)
    Text += ", map " + std::to_string(Earlier + 1);
  return bracket(Text, Memory);
}

StringRef outputDirectory(StringRef Path) {
  StringRef Inner = parentPath(Path), Outer = parentPath(Inner);
  bool Nested = isHashDirectory(baseName(Inner), 3) &&
                isHashDirectory(baseName(Outer), 2);
  return Nested ? parentPath(Outer) : Inner;
}

} // namespace inclint::maps
