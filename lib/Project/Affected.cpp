#include "Project/Affected.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Project/BuildFiles.h"
#include "Project/Change.h"
#include "Project/ProjectOptions.h"
#include "Project/ProjectPaths.h"
#include "Project/Readers.h"
#include "System/FileSystem.h"
#include "System/LetterCase.h"
#include <set>

namespace inclint {

/// Git also lists a file that was only touched.
static bool isUnchanged(StringRef Path, const FileSystem &Old,
                        const FileSystem &New) {
  SourceText Before, Now;
  return Old.kindOf(Path) == EntryKind::File &&
         New.kindOf(Path) == EntryKind::File && !Old.read(Path, Before) &&
         !New.read(Path, Now) && Before.raw() == Now.raw();
}

/// Other commands take the end of a path, so users try it here too.
static std::string suggestFor(StringRef Given, const ProjectVersion &State) {
  std::string End = ("/" + Given).str();
  for (const File &F : State.graph().sources())
    if (F.Own && endsWith(F.Path, End))
      return "; did you mean " + quote(State.places().display(F.Path)) + "?";
  return "";
}

std::vector<std::string> projectsAround(const ProjectOptions &Opts,
                                        ArrayRef<std::string> Files) {
  Problems Repeated;
  ProjectPaths Here = findProject(Opts, {}, Repeated);
  std::vector<std::string> Roots{Here.Root};
  for (const std::string &Path : Files) {
    std::string Real = realPath(Path, Here.Directory);
    if (Opts.isCompiled() || llvm::any_of(Roots, [&](StringRef Root) {
          return isUnder(Real, Root);
        }))
      continue;
    ProjectPaths There = findProject(Opts, Real, Repeated);
    if (There.IsMarked && &Path == Files.begin() && !Opts.hasBase())
      Roots.clear();
    if (FileSystem().kindOf(There.Root) == EntryKind::Directory)
      Roots.push_back(There.Root);
  }
  return Roots;
}

Affected findAffected(const ProjectVersion &State, ArrayRef<std::string> Files,
                      ArrayRef<Revision> Bases, Problems &Errors) {
  Readers Graph(State);
  std::set<std::string> Changed;
  for (StringRef Given : Files) {
    // A link is itself what changed, so its last component is not followed.
    std::string Path = DiskSpelling().of(
        realPathOfEntry(Given.rtrim('/'), State.Where.Directory));
    if (State.Disk.kindOf(Path) == EntryKind::Missing)
      addWarning(Errors, Path,
                 "does not exist, so it counts as deleted" +
                     suggestFor(Given, State));
    Changed.insert(Path);
  }
  for (const Revision &Past : Bases) {
    for (StringRef Path : Past.Changed.keys())
      if (!isUnchanged(Path, Past.Files, State.Disk))
        Changed.insert(Path.str());
    std::unique_ptr<ProjectVersion> Before = loadBase(State, Past, Errors);
    // Git does not list a file that it does not track.
    for (const File &F : State.graph().sources())
      if ((F.Own || F.WrittenBy != Origin::Project) &&
          Before->find(F.Path) == NoFile)
        Changed.insert(F.Path.str());
    // What a file read then, it may now miss under a name that is no path.
    const IncludeGraph &Old = Before->graph();
    for (const Include &I : Old.sourceIncludes())
      if (I.To != NoFile && Past.Changed.contains(Old.Files[I.To].Path) &&
          Changed.count(Old.Files[I.To].Path.str()) &&
          State.find(Old.Files[I.From].Path) != NoFile)
        Graph.markUnder(Old.Files[I.From].Path);
  }

  Affected Result;
  Result.Changed.assign(Changed.begin(), Changed.end());
  for (const std::string &Path : Changed) {
    Graph.markChanged(Path);
    if (isBuildFile(Path) || baseName(Path) == "compile_commands.json")
      Result.BuildFiles.push_back(Path);
  }
  Graph.link();
  Graph.report(Result);
  return Result;
}

} // namespace inclint
