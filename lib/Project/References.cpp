#include "Project/References.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Frontend/FileTree.h"
#include "Frontend/GeneratedHeaders.h"
#include "Graph/IncludeGraph.h"
#include "Preprocess/PreprocessorFlags.h"
#include "Project/PossibleIncludes.h"
#include "Project/Surround.h"
#include "Project/UnlintedFiles.h"
#include "System/FileSystem.h"
#include "System/Parallel.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {
namespace {

/// The includes that the graph has of one file.
class KnownIncludes {
public:
  KnownIncludes(const IncludeGraph &G, FileId F) {
    if (G.isSource(F))
      for (const Include &I : G.writtenIncludesOf(F)) {
        ByLine[I.Where.Line] = &I;
        ByName.try_emplace({I.Spelling, I.Form.Angled}, &I);
      }
  }

  /// The one on the line of \p R, or else the first that is spelled alike.
  const Include *find(const FileReference &R) const {
    const Include *OnLine = ByLine.lookup(R.Where.Line);
    return OnLine ? OnLine : ByName.lookup({R.Name, R.IsAngled});
  }

private:
  llvm::DenseMap<uint32_t, const Include *> ByLine;
  llvm::DenseMap<std::pair<StringRef, unsigned>, const Include *> ByName;
};

class ReferenceResolver {
public:
  ReferenceResolver(const ProjectVersion &State, const FileFinder &Finder,
                    ArrayRef<PreprocessorFlags::Directory> Given,
                    ArrayRef<StringRef> Inferred);

  void resolve(FileReference &R, const Include *Known) const;

private:
  bool follow(const Include &I, FileReference &R) const;
  bool lookIn(StringRef Directory, FileReference &R) const;

  const ProjectVersion &State;
  const FileFinder &Finder;
  ArrayRef<PreprocessorFlags::Directory> Given;
  ArrayRef<StringRef> Inferred;
  /// For a real path, the links to it.
  llvm::StringMap<SmallVector<StringRef, 1>> LinksTo;
  /// Where the build would put its files, if beside their inputs.
  llvm::StringSet<> Generated;
};

ReferenceResolver::ReferenceResolver(
    const ProjectVersion &State, const FileFinder &Finder,
    ArrayRef<PreprocessorFlags::Directory> Given, ArrayRef<StringRef> Inferred)
    : State(State), Finder(Finder), Given(Given), Inferred(Inferred) {
  for (StringRef Link : State.unlinted().Links)
    if (const DirEntry *Real = State.discovered().Tree.resolve(Link))
      LinksTo[Real->Path].push_back(Link);
  for (const DirEntry *Entry : State.discovered().Entries) {
    llvm::StringSet<> Names;
    addGeneratedNames(Entry->name(), Names);
    for (StringRef Name : Names.keys())
      Generated.insert(joinPath(Entry->Parent->Path, Name));
  }
}

bool ReferenceResolver::lookIn(StringRef Directory, FileReference &R) const {
  std::string Path = Finder.locate(Directory, R.Name);
  const DirEntry *Real = State.discovered().Tree.resolve(Path);
  if (Real ? !Real->isFile() : !Generated.contains(Path))
    return false;
  R.IsGenerated = !Real;
  R.Target = std::move(Path);
  return true;
}

/// Takes what the graph says of \p I, unless a link may be on the way.
bool ReferenceResolver::follow(const Include &I, FileReference &R) const {
  if (I.To == NoFile)
    return false;
  StringRef Real = State.graph().Files[I.To].Path;
  if (llvm::any_of(LinksTo.lookup(Real), [&](StringRef Link) {
        return baseName(Link) == baseName(R.Name);
      }))
    return false;
  R.Target = Real.str();
  R.WasBeside = I.How == Via::Relative;
  R.IsGuess = I.Doubt.Guessed;
  return true;
}

void ReferenceResolver::resolve(FileReference &R, const Include *Known) const {
  if (Known && follow(*Known, R))
    return;
  R.WasBeside = !R.IsAngled && !(Known && Known->Form.Next) &&
                lookIn(parentPath(R.File), R);
  if (R.WasBeside)
    return;
  for (const PreprocessorFlags::Directory &D : Given)
    if ((!R.IsAngled || D.In != PreprocessorFlags::Group::Quote) &&
        lookIn(D.Path, R))
      return;
  // A generated file casts no vote for its root.
  if (Known && Known->Doubt.Generated &&
      (llvm::any_of(Inferred,
                    [&](StringRef Root) { return lookIn(Root, R); }) ||
       lookIn(State.Where.Root, R)))
    return;
  if (Known && Known->To == NoFile && Known->How != Via::Ambiguous)
    return;
  R.Candidates = Finder.find(R.File, R);
  // A link that has its file's name is there to be included.
  auto IsLinked = [&](StringRef Path) {
    return llvm::any_of(LinksTo.lookup(Path),
                        [&](StringRef Link) { return hasTail(Link, R.Name); });
  };
  llvm::erase_if(R.Candidates, IsLinked);
  if (R.Candidates.size() != 1 || !hasTail(R.Candidates[0], R.Name))
    return;
  R.Target = std::exchange(R.Candidates, {})[0];
  R.IsGuess = R.IsAngled && !StringRef(R.Name).contains('/') &&
              !llvm::is_contained(Inferred, parentPath(R.Target));
}

} // namespace

std::vector<FileReference>
findFileReferences(const ProjectVersion &State, const FileFinder &Finder,
                   ArrayRef<PreprocessorFlags::Directory> Given,
                   ArrayRef<StringRef> Inferred) {
  using Kind = UnlintedFile::Kind;
  const IncludeGraph &G = State.graph();
  std::vector<const UnlintedFile *> Hidden = findHiddenIncluders(State);
  // The build writes its own files anew.
  llvm::erase_if(Hidden, [](const UnlintedFile *F) {
    return F->Is == Kind::Link || F->Is == Kind::Built;
  });
  ReferenceResolver Resolver(State, Finder, Given, Inferred);
  std::vector<std::vector<FileReference>> ByFile(G.SourceCount + Hidden.size());
  PerWorker<PossibleIncludeReader> Reader;
  parallelFor(ByFile.size(), 32, [&](size_t At, unsigned Worker) {
    const UnlintedFile *Other =
        G.isSource(At) ? nullptr : Hidden[At - G.SourceCount];
    if (!Other && !G.Files[At].wasRead())
      return;
    StringRef Path = Other ? Other->Path : G.Files[At].Path;
    KnownIncludes Known(G, At);
    for (const PossibleInclude &Name :
         Other ? Other->Includes : Reader[Worker].read(State.Disk, Path)) {
      if (Name.Name.empty() && Name.Where.Line)
        continue;
      FileReference &R = ByFile[At].emplace_back(
          FileReference{Name, Path, Other ? NoFile : FileId(At)});
      R.IsAbsent = Other && Other->Is == Kind::Sparse;
      if (!R.Name.empty())
        Resolver.resolve(R, Known.find(R));
    }
    llvm::sort(ByFile[At], [](const FileReference &A, const FileReference &B) {
      return Location(A.File, A.Where) < Location(B.File, B.Where);
    });
  });
  std::vector<FileReference> All;
  for (std::vector<FileReference> &Some : ByFile)
    std::move(Some.begin(), Some.end(), std::back_inserter(All));
  return All;
}

} // namespace inclint
