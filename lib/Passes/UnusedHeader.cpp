// A header is unused if no include finds it, none might in another build, and
// nothing outside the graph brings it in. Each step looks only at what the one
// before has left, since the last reads every file of the project.

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "Surroundings/HiddenUses.h"

namespace inclint {
namespace {

/// The headers still under suspicion, by their names in lower case.
class Suspects {
public:
  explicit Suspects(const PassContext &C);

  /// Clears those whose paths end in \p Spelling.
  void clearSpelled(StringRef Spelling);
  std::vector<FileId> remaining() const;

private:
  const IncludeGraph &G;
  llvm::StringMap<SmallVector<FileId, 1>> ByName;
};

Suspects::Suspects(const PassContext &C) : G(C.Graph) {
  llvm::BitVector Used(G.Files.size());
  for (const Include &I : G.sourceIncludes())
    if (I.To != NoFile && I.To != I.From)
      Used.set(I.To);
  for (const Unit &U : G.Units)
    Used.set(U.Main);
  for (FileId F : G.sourceIds())
    if (const File &Header = G.Files[F];
        !Used[F] && C.wants(F) &&
        (Header.Kind == FileKind::Header || Header.Kind == FileKind::Inline) &&
        !C.Settings.isPublic(Header.Path))
      ByName[baseName(Header.Path).lower()].push_back(F);
}

void Suspects::clearSpelled(StringRef Spelling) {
  std::string Lower = Spelling.lower();
  std::replace(Lower.begin(), Lower.end(), '\\', '/');
  auto Named = ByName.find(baseName(Lower));
  if (Named == ByName.end())
    return;
  // What comes before a `../` may lead anywhere.
  size_t Dots = Lower.rfind("./");
  std::string Tail =
      "/" + Lower.substr(Dots == std::string::npos ? 0 : Dots + 2);
  llvm::erase_if(Named->second, [&](FileId F) {
    return endsWith(G.Files[F].Path.lower(), Tail);
  });
}

std::vector<FileId> Suspects::remaining() const {
  std::vector<FileId> All;
  for (const auto &Entry : ByName)
    llvm::append_range(All, Entry.second);
  llvm::sort(All);
  return All;
}

/// Another search path, or other macros, may lead an include to another file.
void clearByOtherBuilds(const IncludeGraph &G, Suspects &Left) {
  for (FileId F : G.sourceIds()) {
    llvm::SmallDenseSet<StringRef, 16> Settled;
    for (const Include &I : G.includesOf(F))
      if (I.How == Via::Relative)
        Settled.insert(I.Spelling);
      else if (!I.Form.Nameless)
        Left.clearSpelled(I.Spelling);
    for (StringRef Spelling : G.Files[F].Facts->BranchedIncludes)
      if (!Settled.contains(Spelling))
        Left.clearSpelled(Spelling);
  }
}

/// The files that public paths are, or link to.
llvm::DenseSet<StringRef> findPublished(const PassContext &C) {
  llvm::DenseSet<StringRef> Published;
  for (StringRef Path : C.Around->ListFiles())
    if (C.Settings.isPublic(Path))
      Published.insert(C.Around->Find(parentPath(Path), baseName(Path)));
  return Published;
}

} // namespace

void checkUnusedHeader(PassContext &C) {
  if (!C.IsWholeProject)
    return;
  Suspects Left(C);
  clearByOtherBuilds(C.Graph, Left);
  std::vector<FileId> Headers = Left.remaining();
  if (Headers.empty())
    return;
  llvm::DenseSet<StringRef> Published = findPublished(C);
  HiddenUses Hidden(C.Graph, *C.Around);
  C.Undecided += Hidden.Unbounded;
  for (FileId F : Headers)
    if (StringRef Path = C.Graph.Files[F].Path;
        !Published.contains(Path) && !Hidden.mayUse(Path))
      C.report({Path, {1, 1, 0}}, "unused", "no file includes " + C.name(F));
}

} // namespace inclint
