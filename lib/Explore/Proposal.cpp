#include "Explore/Proposal.h"
#include "Basic/Checks.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Explore/Directories.h"
#include "Graph/Closure.h"
#include "Graph/IncludeGraph.h"
#include "Structure/FileSizes.h"
#include "Structure/GroupGraph.h"
#include "Structure/Membership.h"
#include "Targets/Ownership.h"
#include "Targets/TargetGraph.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include <map>
#include <queue>
#include <set>

namespace inclint {
namespace {

/// The directories to make components of, sorted. One that is split stays for
/// the sake of the files that it holds itself.
std::vector<StringRef> chooseDirectories(const IncludeGraph &G,
                                         ArrayRef<FileId> Files, StringRef Root,
                                         std::optional<unsigned> Depth) {
  constexpr size_t MostComponents = 32;
  std::map<StringRef, size_t> Beneath = countByDirectory(G, Files),
                              Directly = Beneath;
  std::map<StringRef, std::vector<StringRef>> Children;
  for (auto [Directory, Count] : Beneath)
    if (Directory != Root && isUnder(Directory, Root)) {
      Children[parentPath(Directory)].push_back(Directory);
      Directly[parentPath(Directory)] -= Count;
    }
  auto ShouldSplit = [&](StringRef Directory, size_t Others) {
    size_t Parts = Children[Directory].size(), Loose = Directly[Directory];
    if (Directory == Root || Depth)
      return Directory == Root ||
             shortPath(Directory, Root).count('/') + 1 < *Depth;
    size_t After = Others + Parts + (Loose != 0);
    // Left whole, a directory with nearly all the files would leave no layers.
    bool IsBulk = 4 * Beneath[Directory] > 3 * Files.size();
    if (After == Others + 1 || (After > MostComponents && !IsBulk))
      return After == Others + 1;
    if (Others == 0 ||
        isOneOf(baseName(Directory).lower(),
                "src source sources lib libs modules components"))
      return true;
    bool IsOneModule = llvm::any_of(Children[Directory], [](StringRef Child) {
      return isOneOf(baseName(Child).lower(), "src include test tests detail");
    });
    return !IsOneModule && 4 * Loose <= Beneath[Directory];
  };
  std::vector<StringRef> Chosen;
  std::priority_queue<std::pair<size_t, StringRef>> Fullest;
  for (Fullest.push({Files.size(), Root}); !Fullest.empty();) {
    StringRef Directory = Fullest.top().second;
    Fullest.pop();
    bool Split = ShouldSplit(Directory, Chosen.size() + Fullest.size());
    if (!Split || Directly[Directory])
      Chosen.push_back(Directory);
    if (Split)
      for (StringRef Child : Children[Directory])
        Fullest.push({Beneath[Child], Child});
  }
  llvm::sort(Chosen);
  return Chosen;
}

/// \p Text with \p Other for each byte that a pattern or YAML would not take as
/// it stands.
std::string replaceSpecial(StringRef Text, char Other) {
  bool IsPrintable = printable(Text) == Text;
  std::string Plain = Text.str();
  for (char &C : Plain)
    if (StringRef("*?[\\").contains(C) || (!llvm::isPrint(C) && !IsPrintable) ||
        (C == ' ' && (&C == &Plain.front() || &C == &Plain.back())))
      C = Other;
  return Plain;
}

/// The root itself would select everything, third-party code included.
std::set<std::string> patternsForLooseFiles(const IncludeGraph &G,
                                            ArrayRef<FileId> Files,
                                            StringRef Root) {
  std::set<std::string> Patterns;
  for (FileId F : Files)
    if (StringRef Path = G.Files[F].Path; parentPath(Path) == Root)
      Patterns.insert(kindOfFile(Path) == FileKind::Other
                          ? "/" + replaceSpecial(baseName(Path), '?')
                          : "/*." + Path.rsplit('.').second.str());
  return Patterns;
}

/// Tests kept beside the code that they test use much that it does not, and
/// would drag it up the layers. Returns the patterns that select them, and
/// drops from \p Chosen what is left with no other files.
Selectors setTestsApart(const IncludeGraph &G, ArrayRef<FileId> Files,
                        StringRef Root, std::vector<StringRef> &Chosen) {
  TestFiles Tests = findTestFiles(G, Files, Root);
  std::set<StringRef> Needed, WithTests;
  for (FileId F : Files) {
    StringRef Home = parentPath(G.Files[F].Path);
    while (Home != Root && !sortedContains(Chosen, Home))
      Home = parentPath(Home);
    (Tests.Holds[F] ? WithTests : Needed).insert(Home);
  }
  if (llvm::none_of(WithTests,
                    [&](StringRef Home) { return Needed.count(Home); }))
    return {};
  Chosen = {Needed.begin(), Needed.end()};
  Selectors Patterns;
  for (const std::string &Text : Tests.Patterns)
    Patterns.push_back(Selector::forPath(Text, Root));
  return Patterns;
}

/// Returns whether the first component is that of the tests set apart.
bool addComponents(const View &In, StringRef Root,
                   std::optional<unsigned> Depth, Config &Result) {
  std::vector<FileId> Files = In.selected();
  llvm::erase_if(Files,
                 [&](FileId F) { return !isUnder(In.G.Files[F].Path, Root); });
  std::vector<StringRef> Chosen = chooseDirectories(In.G, Files, Root, Depth);
  llvm::StringSet<> Taken;
  Selectors Tests =
      Depth ? Selectors() : setTestsApart(In.G, Files, Root, Chosen);
  if (!Tests.empty())
    Result.Components.push_back(
        {Taken.insert("tests").first->first().str(), {}, Tests});
  llvm::StringMap<unsigned> Namesakes;
  for (StringRef Directory : Chosen)
    ++Namesakes[baseName(Directory)];
  for (StringRef Directory : Chosen) {
    Component &C = Result.Components.emplace_back();
    StringRef Path = shortPath(Directory, Root);
    C.Name =
        Directory == Root
            ? "top-level"
            : replaceSpecial(
                  Namesakes[baseName(Path)] > 1 ? Path : baseName(Path), '_');
    while (!Taken.insert(C.Name).second)
      C.Name += '_';
    for (const std::string &Text :
         Directory == Root ? patternsForLooseFiles(In.G, Files, Root)
                           : std::set{patternFor(Path)})
      C.Paths.push_back(Selector::forPath(Text, Root));
  }
  return !Tests.empty();
}

/// With \p TestsFirst, the first component has the top layer to itself.
void addLayers(const View &In, bool TestsFirst, Config &Result) {
  Membership Members(In.G, Result);
  Digraph Counted = In.Graph.filtered([&](const Digraph::Edge &E) {
    return In.G.Files[E.From].Own &&
           !(TestsFirst && Members.componentOf(E.To) == 0);
  });
  GroupGraph Groups(Counted,
                    [&](FileId F) { return Members.componentName(F); });
  std::vector<std::vector<uint32_t>> Levels =
      packIntoLevels(Groups, orderAsLayers(Groups));
  if (TestsFirst && Levels[0].size() > 1) {
    uint32_t Tests = llvm::find(Groups.Names, Result.Components[0].Name) -
                     Groups.Names.begin();
    Levels[0].erase(llvm::find(Levels[0], Tests));
    Levels.insert(Levels.begin(), {Tests});
  }
  unsigned Level = 0;
  for (const std::vector<uint32_t> &Siblings : Levels) {
    for (uint32_t Node : Siblings) {
      Layer &L = Result.Layers.emplace_back();
      L.Files.Text = Groups.Names[Node].str();
      L.Level = Level;
    }
    ++Level;
  }
}

/// The paths that select the files of each target: a directory where all in it
/// is that target's, and else a file.
std::map<TargetId, std::set<StringRef>>
pathsOfTargets(const IncludeGraph &G, const Ownership &Build, StringRef Root) {
  std::map<StringRef, TargetId> OwnerOfAll;
  for (FileId F : G.sourceIds())
    for (StringRef Path = G.Files[F].Path; Path != Root && isUnder(Path, Root);
         Path = parentPath(Path))
      if (TargetId T = Build.ownerInProject(F, Root);
          OwnerOfAll.try_emplace(Path, T).first->second != T)
        OwnerOfAll[Path] = NoTarget;
  std::map<TargetId, std::set<StringRef>> Paths;
  for (auto [Path, T] : OwnerOfAll)
    if (auto Above = OwnerOfAll.find(parentPath(Path));
        T != NoTarget && (Above == OwnerOfAll.end() || Above->second != T))
      Paths[T].insert(Path);
  return Paths;
}

/// Returns false, and adds nothing, if the targets would forbid no include.
bool addTargets(const IncludeGraph &G, const Ownership &Build, StringRef Root,
                Config &Result) {
  auto Paths = pathsOfTargets(G, Build, Root);
  if (Paths.size() < 2 || llvm::none_of(G.sourceIds(), [&](FileId F) {
        return G.Files[F].Kind != FileKind::Source &&
               Build.ownerInProject(F, Root) != NoTarget;
      }))
    return false;
  auto Name = [&](TargetId T) {
    return Selector{Selector::Kind::Component, Build.targets()[T].Name.str()};
  };
  for (const auto &[T, Own] : Paths) {
    Component &C = Result.Components.emplace_back(Component{Name(T).Text});
    for (StringRef Path : Own)
      C.Paths.push_back(
          Selector::forPath(patternFor(shortPath(Path, Root)), Root));
    if (Build.isFree(T))
      continue;
    DependencyRule &Rule =
        Result.Dependencies.emplace_back(DependencyRule{Name(T)});
    for (TargetId Other : llvm::make_first_range(Paths))
      if (Other != T && Build.sees(T, Other))
        Rule.To.push_back(Name(Other));
  }
  return true;
}

void addLimits(const View &In, Config &Result) {
  const IncludeGraph &G = In.G;
  std::vector<Closure> Sizes = measureFiles(G, {}, /*OwnOnly=*/true);
  uint64_t FanOut = 0, Transitive = 0, Depth = 0;
  for (FileId F = 0; F < G.Files.size(); ++F) {
    if (!G.Files[F].Own)
      continue;
    if (G.includesOf(F).size() > FanOut)
      FanOut = std::max<uint64_t>(FanOut, distinctIncludes(G, F).size());
    if (!G.isSource(F))
      continue;
    Transitive = std::max<uint64_t>(Transitive, Sizes[F].Count);
    Depth = std::max<uint64_t>(Depth, Sizes[F].Depth);
  }
  // A limit of 0 would forbid the first include.
  for (auto [What, Most] : {std::pair(Measure::FanOut, FanOut),
                            std::pair(Measure::Transitive, Transitive),
                            std::pair(Measure::Depth, Depth)})
    if (Most)
      Result.Limits.push_back(
          {{}, What, Most, {}, /*OwnOnly=*/What != Measure::FanOut});
}

} // namespace

std::string patternFor(StringRef Path) {
  // Without a slash, a pattern matches at any depth.
  bool IsRooted = Path.contains('/') && llvm::isAlnum(Path[0]);
  return (IsRooted ? "" : "/") + replaceSpecial(Path, '?');
}

Config proposeConfig(const View &In, StringRef Root,
                     std::optional<unsigned> Depth, const Ownership *Build) {
  Config Result;
  if (!Build || !addTargets(In.G, *Build, Root, Result)) {
    bool TestsFirst = addComponents(In, Root, Depth, Result);
    if (Result.Components.size() > 1)
      addLayers(In, TestsFirst, Result);
    else
      Result.Components.clear();
  }
  addLimits(In, Result);
  if (!In.ofMaps())
    Result.Checks.emplace_back(Check::UnusedInclude, Severity::Warning);
  return Result;
}

} // namespace inclint
