#include "Project/FileFinder.h"
#include "Basic/LLVM.h"
#include "Basic/PathIndex.h"
#include "Basic/Paths.h"
#include "Basic/StandardHeaders.h"
#include "Frontend/FileTree.h"
#include "Graph/IncludeGraph.h"
#include "Project/PossibleIncludes.h"
#include "Project/UnlintedFiles.h"
#include "llvm/Support/Path.h"

namespace inclint {

FileFinder::FileFinder(const ProjectVersion &State) : State(State) {
  const IncludeGraph &G = State.graph();
  std::vector<StringRef> Paths;
  for (const DirEntry *Entry : State.discovered().Entries)
    Paths.push_back(Entry->Path);
  for (const File &F : G.sources())
    if (!F.System && !F.Own)
      Paths.push_back(F.Path);
  for (const UnlintedFile &F : State.unlinted().All)
    Paths.push_back(F.Path);
  Files = PathIndex(std::move(Paths));
  for (StringRef Link : State.unlinted().Links)
    if (const DirEntry *Real = State.discovered().Tree.resolve(Link);
        Real && Real->isDirectory())
      DirectoryLinks[baseName(Link).lower()].push_back(Real->Path);
  for (const Include &I : G.writtenIncludes())
    if (I.To != NoFile && I.How != Via::Relative && !G.Files[I.To].System &&
        (!endsWith(G.Files[I.To].Path, I.Spelling) ||
         (I.Form.Angled && isStandardHeader(I.Spelling))))
      if (auto &Known = Aliases[I.Spelling];
          !llvm::is_contained(Known, G.Files[I.To].Path))
        Known.push_back(G.Files[I.To].Path);
}

std::string FileFinder::locate(StringRef Directory, StringRef Name) const {
  SmallString<256> Path(joinPath(Directory, Name));
  if (const DirEntry *Real = State.discovered().Tree.resolve(parentPath(Path)))
    return joinPath(Real->Path, baseName(Path));
  return withoutDots(Path);
}

bool FileFinder::isFile(StringRef Path) const {
  const DirEntry *Real = State.discovered().Tree.resolve(Path);
  return Real && Real->isFile();
}

std::string FileFinder::findBeside(StringRef Includer,
                                   const PossibleInclude &Name) const {
  if (!Name.LooksBeside && !isAbsolute(Name.Name))
    return "";
  std::string Beside = locate(parentPath(Includer), Name.Name);
  return isFile(Beside) ? Beside : "";
}

std::vector<std::string> FileFinder::find(StringRef Includer,
                                          const PossibleInclude &Name) const {
  if (std::string Beside = findBeside(Includer, Name); !Beside.empty())
    return {Beside};
  std::vector<std::string> Found;
  for (StringRef Path : Aliases.lookup(Name.Name))
    Found.push_back(Path.str());
  if (Name.IsAngled && isStandardHeader(Name.Name))
    return Found;
  // A template may start with a variable, as in "@srcdir@/lib.h".
  StringRef Rest = Name.Name;
  if (size_t Mark = parentPath(Rest).find_last_of("@$%{}"); Mark != Rest.npos)
    Rest = Rest.substr(Mark).split('/').second;
  for (uint32_t Place : Files.endingIn(certainTail(Rest), /*AnyCase=*/true))
    Found.push_back(Files[Place].str());
  for (; Rest.contains('/'); Rest = Rest.split('/').second)
    for (StringRef Real : DirectoryLinks.lookup(Rest.split('/').first.lower()))
      if (std::string Path = locate(Real, Rest.split('/').second); isFile(Path))
        Found.push_back(std::move(Path));
  sortUnique(Found);
  return Found;
}

} // namespace inclint
