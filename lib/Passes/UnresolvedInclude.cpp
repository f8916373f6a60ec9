// Includes that make no edge although they are not external, with the files
// that they may have meant.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/PathIndex.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "llvm/ADT/StringMap.h"
#include <map>
#include <set>

namespace inclint {
namespace {

class Suggester {
public:
  explicit Suggester(const IncludeGraph &G)
      : G(G), Headers(G.indexSources(
                  [](const File &F) { return F.Kind != FileKind::Source; })) {
    for (FileId F : G.sourceIds())
      if (StringRef Name = baseName(Headers[F]); !Name.empty())
        BySize[Name.size()].insert(Name.lower());
  }

  PathIndex::Matches namesakes(StringRef Name) const {
    return Headers.endingIn(Name, /*AnyCase=*/true);
  }

  /// The spelling that \p I most likely meant, or nothing.
  std::string suggest(const Include &I);

private:
  StringRef nearestName(StringRef Name);

  const IncludeGraph &G;
  PathIndex Headers;
  /// Their names in lower case.
  std::map<size_t, std::set<std::string>> BySize;
  llvm::StringMap<StringRef> Nearest;
};

StringRef Suggester::nearestName(StringRef Name) {
  auto [Entry, IsNew] = Nearest.try_emplace(Name.lower());
  StringRef Typo = Entry->first();
  unsigned Bound = Typo.size() < 4 ? 0 : Typo.size() < 6 ? 1 : 2;
  for (size_t Size = Typo.size() - Bound;
       IsNew && Bound && Size <= Typo.size() + Bound; ++Size)
    for (StringRef Known : BySize[Size]) {
      // Few typos spoil both of the first two letters.
      if (Known[0] != Typo[0] && Known[1] != Typo[1] && Known[0] != Typo[1] &&
          Known[1] != Typo[0])
        continue;
      if (unsigned Distance = Typo.edit_distance(Known, true, Bound);
          Distance < Bound + Entry->second.empty()) {
        Entry->second = Known;
        Bound = Distance;
      }
    }
  return Entry->second;
}

std::string Suggester::suggest(const Include &I) {
  StringRef Name = baseName(I.Spelling),
            Folder = I.Spelling.drop_back(Name.size()),
            Own = G.Files[I.From].Path;
  PathIndex::Matches Files = namesakes(Name);
  if (Files.empty())
    Files = namesakes(nearestName(Name));
  std::string Best;
  for (FileId F : ArrayRef<FileId>(Files).take_front(256)) {
    StringRef Path = G.Files[F].Path;
    std::string Spelling = (Folder + baseName(Path)).str();
    if (Spelling == I.Spelling || !endsWith(Path, "/" + Spelling))
      Spelling = relativePath(Path, parentPath(Own));
    if (F != I.From && (Best.empty() || Spelling.size() < Best.size()))
      Best = Spelling;
  }
  return Best;
}

} // namespace

void checkUnresolvedInclude(PassContext &C) {
  constexpr size_t MostCandidates = 4;
  std::optional<Suggester> Names;
  for (const Include &I : C.Graph.Includes) {
    if ((I.How != Via::Unresolved && I.How != Via::Ambiguous) ||
        !C.Graph.Files[I.Site].Own || C.isMuted(I))
      continue;
    // Only a compiler needs the header to be there already.
    if (I.Doubt.Generated) {
      if (C.Graph.Files[I.From].Compiled)
        C.report(I, quote(I.Spelling) +
                        " not found; build the project to generate it");
      continue;
    }
    if (!Names)
      Names.emplace(C.Graph);
    if (I.Form.Computed && !C.Graph.Files[I.From].Compiled &&
        llvm::all_of(I.Spelling.split('(').first.rtrim(), isIdentifierChar)) {
      C.report(I, "cannot tell which file the macro " + quote(I.Spelling) +
                      " names; define it with -D, or use -p");
    } else if (I.Form.Module) {
      C.report(I, "no file declares the module " + quote(I.Spelling));
    } else if (I.How == Via::Unresolved) {
      std::string Meant = Names->suggest(I);
      C.report(
          I, quote(I.Spelling) + " not found" +
                 (Meant.empty() ? "" : "; did you mean " + quote(Meant) + "?"));
    } else {
      Diagnostic &D = C.report(
          I, quote(I.Spelling) + " matches more than one file; choose with -I");
      for (FileId F : Names->namesakes(baseName(I.Spelling)))
        if (D.Notes.size() < MostCandidates &&
            C.Graph.Files[F]
                .Path.take_back(I.Spelling.size())
                .equals_insensitive(I.Spelling))
          D.note(D.Loc, "it may be " + C.name(F));
    }
  }
}

} // namespace inclint
