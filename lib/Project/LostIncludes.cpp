#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/StandardHeaders.h"
#include "Graph/IncludeGraph.h"
#include "Passes/PassContext.h"
#include "Project/BuildFiles.h"
#include "Project/Change.h"
#include "System/FileSystem.h"

namespace inclint {
namespace {

bool findsNothing(const Include &I) {
  return I.To == NoFile || I.Doubt.WrongCase;
}

/// What \p I was before the change; null if its file had no such line.
const Include *earlierTwin(const Change &Made, const Include &I) {
  FileId From = Made.earlier(I.From);
  if (From == NoFile)
    return nullptr;
  for (const Include &Old : Made.Before.graph().includesOf(From))
    if (Old.Spelling == I.Spelling && Old.Form.Angled == I.Form.Angled &&
        Old.Form.Module == I.Form.Module && Old.How != Via::Forced)
      return &Old;
  return nullptr;
}

/// Whether the change made a deleted header the output of the build: git now
/// ignores it, or a build file has come to name it.
bool isNowGenerated(const Change &Made, StringRef Path) {
  if (Made.Past.NowIgnored.contains(Path) ||
      startsWith(baseName(Made.renamed(Path)), (baseName(Path) + ".").str()))
    return true;
  SourceText Contents;
  auto Mentions = [&](const FileSystem &Disk, StringRef In) {
    return Disk.read(In, Contents)
               ? 0
               : findPathsEndingIn(Contents.text(), baseName(Path)).size();
  };
  return Made.renamed(Path) == Path &&
         llvm::any_of(Made.Past.Changed.keys(), [&](StringRef Changed) {
           return isBuildFile(Changed) &&
                  Mentions(Made.Now.Disk, Changed) >
                      Mentions(Made.Before.Disk, Changed);
         });
}

std::optional<LostInclude> explain(const Change &Made, const Include &I,
                                   const Include &Old,
                                   llvm::StringMap<bool> &Generated) {
  const IncludeGraph &G = Made.Now.graph();
  const File &Target = Made.Before.graph().Files[Old.To];
  StringRef NewPath = Made.renamed(Target.Path);
  FileId Now = Made.Now.find(NewPath);
  if (I.Form.Module)
    return Target.Own
               ? std::optional(LostInclude{G.idOf(I), Target.Path.str(), Now})
               : std::nullopt;
  bool Renamed = NewPath != Target.Path,
       IncluderMoved =
           Made.Before.graph().Files[Old.From].Path != G.Files[I.From].Path;
  // With neither end moved, only the guess at the search path has changed.
  if (Now != NoFile && !Renamed && !IncluderMoved && Old.How == Via::Inferred)
    return std::nullopt;
  if (Old.Doubt.Guessed && !Renamed)
    return std::nullopt;
  // One of the namesakes may be meant.
  if (I.How == Via::Ambiguous && (!Renamed || hasTail(NewPath, I.Spelling)))
    return std::nullopt;
  // A library that was bundled, or a stand-in, may now come from the system.
  if (Now == NoFile && (isStandardHeader(I.Spelling) || !Target.Own))
    return std::nullopt;
  auto [Known, IsNew] = Generated.try_emplace(Target.Path);
  if (IsNew)
    Known->second = Now == NoFile && isNowGenerated(Made, Target.Path);
  if (Known->second)
    return std::nullopt;
  return LostInclude{G.idOf(I), Target.Path.str(), Now};
}

bool mayLoseIncludes(const Change &Made) {
  return Made.Before.Settings.Flags != Made.Now.Settings.Flags ||
         !Made.Before.graph().Interfaces.empty() ||
         llvm::any_of(Made.Past.Changed.keys(), [&](StringRef Path) {
           // A disk that ignores case still finds a file by its old name.
           FileId Now = Made.Now.find(Path);
           return Made.Now.Disk.kindOf(Path) != EntryKind::File ||
                  Now == NoFile || Made.Now.graph().Files[Now].Path != Path;
         });
}

} // namespace

std::vector<LostInclude> findLostIncludes(ArrayRef<Change> Changes) {
  std::vector<LostInclude> Lost;
  if (llvm::none_of(Changes, mayLoseIncludes))
    return Lost;
  llvm::StringMap<bool> Generated;
  for (const Include &I : Changes[0].Now.graph().sourceIncludes()) {
    if (!findsNothing(I) || I.Doubt.Generated || I.How == Via::Forced)
      continue;
    std::optional<LostInclude> Found;
    bool WasLost = false;
    for (const Change &Made : Changes)
      if (const Include *Old = earlierTwin(Made, I); Old && findsNothing(*Old))
        WasLost = true;
      else if (Old && !Found)
        Found = explain(Made, I, *Old, Generated);
    if (Found && !WasLost)
      Lost.push_back(std::move(*Found));
  }
  return Lost;
}

} // namespace inclint
