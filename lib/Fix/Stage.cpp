#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Fix/FixRound.h"
#include "Fix/Mirror.h"
#include "Graph/IncludeGraph.h"
#include "Project/ProjectVersion.h"
#include "System/FileSystem.h"
#include "llvm/ADT/BitVector.h"

namespace inclint {

Stage::Stage(ArrayRef<Diagnostic> Findings, const ProjectVersion &State,
             const ProjectVersion &Whole)
    : Files(Whole), Disk(State.Disk), Shown(Findings.size()) {
  for (const Diagnostic &D : Findings)
    llvm::append_range(AllFixes, D.Fixes);
  for (const Fix *F : inTextOrder(AllFixes))
    Copies[F->Loc.File].Fixes.push_back({F, {}});
  // Several findings may ask for the same new include.
  for (unsigned Index = 0; Index < Findings.size(); ++Index)
    for (const Fix &Own : Findings[Index].Fixes)
      for (auto &[F, Owners] : Copies[Own.Loc.File].Fixes)
        if (F->Offset == Own.Offset && F->Length == Own.Length &&
            F->Text == Own.Text)
          Owners.push_back(Index);

  const IncludeGraph &G = Whole.graph();
  std::vector<FileId> Different;
  for (FileId F : G.sourceIds())
    if (Copies.count(G.Files[F].Path) || Disk.isReplaced(G.Files[F].Path))
      Different.push_back(F);
  std::vector<bool> Leads = Whole.files().reversed().reachableFrom(Different);
  for (FileId F : G.sourceIds()) {
    // An open directory has no precompiled headers.
    auto HasBeside = [&](StringRef Suffix) {
      return Disk.kindOf((G.Files[F].Path + Suffix).str()) !=
             EntryKind::Missing;
    };
    if (Leads[F] || (G.Files[F].Compiled && !G.Files[F].System &&
                     (HasBeside(".gch") || HasBeside(".pch"))))
      Files.open(parentPath(G.Files[F].Path));
    for (const Include &I : G.writtenIncludesOf(F))
      if (I.To != NoFile && Leads[I.To] && isAbsolute(I.Spelling))
        Copies[G.Files[F].Path].Absolute.push_back(I.Spelling);
  }
  for (const auto &Entry : Copies)
    write(Entry.first(), Entry.second);
}

void Stage::write(StringRef Path, const Copy &File) {
  SourceText Contents;
  if (Disk.read(Path, Contents))
    return;
  std::string Bytes;
  size_t Next = 0;
  for (const auto &[F, Owners] : File.Fixes) {
    bool IsMade = llvm::any_of(Owners, [&](unsigned I) { return Shown[I]; });
    uint32_t Old = F->EndLine - F->Loc.Line,
             New = LineTable(F->Text).positionOf(F->Text.size()).Line - 1;
    Bytes += Contents.raw().slice(Next, F->Offset);
    Bytes += IsMade ? Contents.encode(F->Text)
                    : Contents.raw().substr(F->Offset, F->Length).str();
    // The blank keeps a line feed apart from a carriage return before it.
    for (uint32_t Has = IsMade ? New : Old; Has < std::max(Old, New); ++Has)
      Bytes += Contents.encode(" \n");
    Next = F->Offset + F->Length;
  }
  Bytes += Contents.raw().substr(Next);
  for (StringRef Name : File.Absolute)
    for (const std::string &Written :
         {'"' + Name.str() + '"', '<' + Name.str() + '>'})
      for (size_t At; (At = Bytes.find(Written)) != StringRef::npos;)
        Bytes.replace(At + 1, Name.size(), Files.inside(joinPath(Path, Name)));
  Files.write(Path, Bytes);
}

void Stage::show(const llvm::BitVector &Made) {
  assert(Made.size() == Shown.size() && "there is a bit for each finding");
  llvm::BitVector Toggled = std::exchange(Shown, Made);
  Toggled ^= Made;
  for (const auto &Entry : Copies)
    if (llvm::any_of(Entry.second.Fixes, [&](const auto &Owned) {
          return llvm::any_of(Owned.second,
                              [&](unsigned I) { return Toggled[I]; });
        }))
      write(Entry.first(), Entry.second);
}

llvm::BitVector Stage::findingsIn(ArrayRef<std::string> Read) const {
  llvm::BitVector Result(Shown.size());
  for (const std::string &Spelled : Read) {
    std::string Path = Files.outside(realPath(Spelled, "/"));
    if (auto File = Copies.find(Path); File != Copies.end())
      for (const auto &[F, Owners] : File->second.Fixes)
        for (unsigned Index : Owners)
          Result.set(Index);
  }
  return Result;
}

std::vector<std::string> Stage::escapes(ArrayRef<std::string> Read) const {
  std::vector<std::string> Result;
  for (StringRef Spelled : Read)
    if (std::string Real = realPath(Spelled, "/");
        Copies.count(Real) || Disk.isReplaced(Real))
      Result.push_back(Files.outside(Spelled.str()));
  return Result;
}

} // namespace inclint
