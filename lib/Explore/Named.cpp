#include "Explore/Named.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include <set>

namespace inclint {

NameMatch resolveName(const View &In, const Membership &Members, StringRef Name,
                      StringRef AsPath) {
  const IncludeGraph &G = In.G;
  NameMatch Result;
  Result.Files.resize(G.Files.size());
  // Takes each file to which MeaningOf gives a meaning.
  auto Collect = [&](auto MeaningOf) {
    std::set<StringRef> Meanings;
    for (FileId F = 0; F < G.Files.size(); ++F)
      if (StringRef Meaning = In.holds(F) ? MeaningOf(F, G.Files[F].Path) : "";
          !Meaning.empty()) {
        Result.Files.set(F);
        Meanings.insert(Meaning);
      }
    Result.Meanings =
        std::vector<std::string>(Meanings.begin(), Meanings.end());
    return !Meanings.empty();
  };
  StringRef Tail = Name.rtrim('/');
  auto AsComponent = [&](FileId F, StringRef) {
    return Members.componentName(F) == Name ? Name : "";
  };
  auto AsWholePath = [&](FileId, StringRef Path) {
    return isUnder(Path, AsPath) ? AsPath : "";
  };
  auto AsMapName = [&](FileId, StringRef Path) {
    return Path == Name ? Path : "";
  };
  auto AsFile = [&](FileId, StringRef Path) {
    return hasTail(Path, Name) ? Path : "";
  };
  auto AsDirectory = [&](FileId, StringRef Path) {
    do
      Path = parentPath(Path);
    while (Path.size() > 1 && !hasTail(Path, Tail));
    return hasTail(Path, Tail) ? Path : "";
  };
  // A map may know less of a path than the user does.
  auto AsAbridged = [&](FileId, StringRef Path) {
    return hasTail(Name, Path) ? Path : "";
  };
  if (Name.empty() || Collect(AsComponent) || Collect(AsWholePath) ||
      Collect(AsMapName) || Collect(AsFile) || Collect(AsDirectory) ||
      Collect(AsAbridged))
    return Result;

  bool Angled = startsWith(Name, "<") && endsWith(Name, ">");
  StringRef Spelling = Angled ? Name.drop_front().drop_back() : Name;
  if (!Spelling.empty() &&
      (Angled || llvm::any_of(G.Includes, [&](const Include &I) {
         return I.Spelling == Spelling && In.holds(I.From);
       }))) {
    Result.Spelling = Spelling.str();
    Result.Meanings.push_back(Name.str());
  }
  return Result;
}

} // namespace inclint
