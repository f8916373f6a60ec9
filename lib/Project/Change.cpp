#include "Project/Change.h"
#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/LineDiff.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Project/Settings.h"
#include "System/FileSystem.h"
#include "System/Timing.h"
#include "llvm/ADT/DenseSet.h"
#include <array>

namespace inclint {

std::unique_ptr<ProjectVersion>
loadBase(const ProjectVersion &Now, const Revision &Past, Problems &Errors) {
  ProjectVersion::Input Base{Now.Opts, Now.Where, Past.Files};
  Base.Opts.TrackedOnly = true;
  std::string &Config = Base.Where.ConfigPath;
  if (Config.empty()) // The change may have removed it.
    Config = joinPath(Now.Where.Root, ConfigName);
  if (Base.Disk.kindOf(Config) == EntryKind::Missing)
    Config.clear();
  Problems Then;
  // A commit that mends the configuration is held only to what else it adds.
  Base.Settings = loadSettings(Base.Opts, Base.Where, Base.Disk, Then)
                      .value_or(Now.Settings);
  auto Made = std::make_unique<ProjectVersion>(std::move(Base), Then, &Now,
                                               &Past.Changed);
  // Without a file, its old findings would seem new.
  for (const File &F : Made->graph().sources())
    if (F.wasRead() && !F.Stamp && Past.Changed.contains(F.Path) &&
        Past.Files.isReplaced(F.Path))
      addError(Errors, F.Path,
               "cannot get this file's earlier version from git");
  return Made;
}

Change::Change(const ProjectVersion &Before, const ProjectVersion &Now,
               const Revision &Past)
    : Before(Before), Now(Now), Past(Past) {
  // A file that was not read again has the very same facts.
  llvm::DenseSet<const FileFacts *> Kept(Before.graph().Files.size());
  for (const File &F : Before.graph().Files)
    Kept.insert(F.Facts);
  for (FileId F = 0; F < Now.graph().Files.size(); ++F) {
    const File &Entry = Now.graph().Files[F];
    if (Entry.wasRead() && !Kept.contains(Entry.Facts) &&
        (Past.Changed.contains(Entry.Path) ||
         Before.find(Entry.Path) == NoFile))
      Different.push_back(F);
  }
  pairRenames();
  pairDirectories();
  endPhase("compare");
}

/// Git misses a rename whose new name is untracked, or whose file is small and
/// was edited. A file that went is paired with the only new one that has its
/// name, or else its includes.
void Change::pairRenames() {
  for (const auto &Entry : Past.OldNames) {
    OldNames[Entry.first()] = Entry.second;
    NewNames[Entry.second] = Entry.first();
  }
  auto Signatures = [](const IncludeGraph &G, FileId F) {
    std::string Spellings;
    for (const Include &I : G.includesOf(F))
      Spellings += ("\n" + I.Spelling).str();
    return std::array{baseName(G.Files[F].Path).str(),
                      Spellings.empty()
                          ? "\t" + std::to_string(G.Files[F].Bytes)
                          : Spellings};
  };
  llvm::StringMap<SmallVector<StringRef, 1>> Added;
  for (FileId F : Different)
    if (StringRef Path = Now.graph().Files[F].Path;
        !OldNames.count(Path) && Before.find(Path) == NoFile)
      for (const std::string &Signature : Signatures(Now.graph(), F))
        Added[Signature].push_back(Path);
  std::vector<StringRef> Changed(Past.Changed.keys().begin(),
                                 Past.Changed.keys().end());
  llvm::sort(Changed);
  for (StringRef Old : Changed) {
    FileId F = Before.find(Old);
    if (F == NoFile || NewNames.count(Old) || Now.find(Old) != NoFile)
      continue;
    for (const std::string &Signature : Signatures(Before.graph(), F))
      if (auto &Same = Added[Signature];
          Same.size() == 1 && OldNames.try_emplace(Same[0], Old).second) {
        NewNames[Old] = Same[0];
        break;
      }
  }
}

/// Findings about directories follow a directory that is left without files to
/// where the first of them went.
void Change::pairDirectories() {
  if (NewNames.empty())
    return;
  llvm::DenseSet<StringRef> Inhabited;
  for (const File &F : Now.graph().Files)
    Inhabited.insert(parentPath(F.Path));
  for (const File &F : Before.graph().Files)
    if (StringRef New = NewNames.lookup(F.Path);
        !New.empty() && !Inhabited.contains(parentPath(F.Path)))
      NewNames.try_emplace(parentPath(F.Path), parentPath(New));
}

StringRef Change::renamed(StringRef OldPath) const {
  StringRef New = NewNames.lookup(OldPath);
  return New.empty() ? OldPath : New;
}

FileId Change::earlier(FileId F) const {
  StringRef Path = Now.graph().Files[F].Path, Old = OldNames.lookup(Path);
  return Before.find(Old.empty() ? Path : Old);
}

llvm::BitVector Change::affectedFiles() const {
  const IncludeGraph &G = Now.graph(), &Old = Before.graph();
  llvm::DenseMap<const FileFacts *, FileId> ByFacts(Old.SourceCount);
  for (FileId F : Old.sourceIds())
    ByFacts[Old.Files[F].Facts] = F;
  auto FindsTheSame = [&](const Include &A, const Include &B) {
    return A.How == B.How &&
           (A.To == NoFile ? B.To == NoFile
                           : B.To != NoFile &&
                                 G.Files[A.To].Facts == Old.Files[B.To].Facts);
  };
  std::vector<FileId> Altered;
  for (FileId F : G.sourceIds()) {
    auto Twin = ByFacts.find(G.Files[F].Facts);
    if (!G.Files[F].wasRead())
      continue;
    if (Twin == ByFacts.end() ||
        Old.Files[Twin->second].Own != G.Files[F].Own ||
        !std::equal(G.includesOf(F).begin(), G.includesOf(F).end(),
                    Old.includesOf(Twin->second).begin(),
                    Old.includesOf(Twin->second).end(), FindsTheSame))
      Altered.push_back(F);
  }
  llvm::BitVector Affected;
  for (bool Reaches : Now.files().reversed().reachableFrom(Altered))
    Affected.push_back(Reaches);
  return Affected;
}

/// Whether \p Changes wrote \p Line, or took a NOLINTNEXTLINE from above it.
static bool touches(ArrayRef<LineChange> Changes, ArrayRef<StringRef> OldLines,
                    uint32_t Line) {
  const LineChange *Next = llvm::partition_point(
      Changes, [&](const LineChange &C) { return C.NewEnd + 1 < Line; });
  if (Next == Changes.end() || Next->NewBegin >= Line)
    return false;
  return Next->NewEnd >= Line ||
         (Next->OldBegin < Next->OldEnd &&
          OldLines[Next->OldEnd - 1].contains("NOLINTNEXTLINE"));
}

std::vector<IncludeId> Change::touchedIncludes() const {
  const IncludeGraph &G = Now.graph();
  std::vector<IncludeId> Touched;
  SourceText Old, New;
  for (FileId F : Different) {

    if (G.includesOf(F).empty() || Now.Disk.read(G.Files[F].Path, New))
      continue;
    FileId Twin = earlier(F);
    llvm::DenseSet<StringRef> WasActive;
    if (Twin == NoFile ||
        Before.Disk.read(Before.graph().Files[Twin].Path, Old))
      Old.assign("");
    else
      for (const Include &I : Before.graph().includesOf(Twin))
        WasActive.insert(I.Spelling);
    std::vector<StringRef> OldLines = splitBareLines(Old.text());
    std::vector<LineChange> Changes =
        diffLines(OldLines, splitBareLines(New.text()));
    for (const Include &I : G.includesOf(F))
      if (!WasActive.contains(I.Spelling) ||
          touches(Changes, OldLines, I.Where.Line))
        Touched.push_back(G.idOf(I));
  }
  return Touched;
}

} // namespace inclint
