#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/StandardHeaders.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Spelling/Conventions.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <map>

namespace inclint {
namespace {

bool findsOwnFile(const IncludeGraph &G, const Include &I) {
  return I.To != NoFile && !I.Doubt.Guessed && G.Files[I.To].Own;
}

bool findsStandard(const IncludeGraph &G, const Include &I) {
  return !findsOwnFile(G, I) && isStandardHeader(I.Spelling);
}

/// The header that \p F includes first, if it is the project's. The build's
/// configuration may come before it.
FileId firstHeaderOf(const IncludeGraph &G, FileId F) {
  for (const Include &I : G.writtenIncludesOf(F)) {
    if (findsOwnFile(G, I) && !I.Form.Branched)
      return G.Files[I.To].Kind == FileKind::Header ? I.To : NoFile;
    if (!mustComeFirst(I))
      break;
  }
  return NoFile;
}

/// The standard headers in \p Header and in those that it always includes.
llvm::StringSet<> basicsOf(const IncludeGraph &G, FileId Header) {
  llvm::StringSet<> Basics;
  llvm::SetVector<FileId> Files;
  Files.insert(Header);
  for (size_t Next = 0; Next < Files.size(); ++Next)
    for (const Include *I : G.allIncludesOf(Files[Next]))
      if (findsStandard(G, *I))
        Basics.insert(I->Spelling);
      else if (findsOwnFile(G, *I) && !I->Form.Branched)
        Files.insert(I->To);
  return Basics;
}

/// Whether most of \p Sources leave the basics to \p Header.
bool isCountedOn(const IncludeGraph &G, FileId Header,
                 ArrayRef<FileId> Sources) {
  constexpr size_t FewestBasics = 3;
  llvm::StringSet<> Basics = basicsOf(G, Header);
  size_t Repeating = llvm::count_if(Sources, [&](FileId F) {
    return llvm::any_of(G.allIncludesOf(F), [&](const Include *I) {
      return Basics.count(I->Spelling);
    });
  });
  return Basics.size() >= FewestBasics && 2 * Repeating < Sources.size();
}

std::vector<FileId> inferPreludes(const IncludeGraph &G,
                                  const Config &Settings) {
  constexpr size_t Fewest = 5;
  struct Directory {
    size_t Sources = 0;
    std::map<FileId, size_t> Firsts;
  };
  llvm::StringMap<Directory> Directories;
  std::map<FileId, std::vector<FileId>> ByFirst;
  size_t Sources = 0;
  for (FileId F : G.sourceIds()) {
    const File &Source = G.Files[F];
    if (!Source.Own || Source.Kind != FileKind::Source ||
        G.includesOf(F).empty())
      continue;
    FileId First = firstHeaderOf(G, F);
    // A source's own header may do it for the source.
    if (auto Own = findOwnHeader(G, F); Own && Own->Own->To == First)
      if (FileId Inner = firstHeaderOf(G, First); Inner != NoFile)
        First = Inner;
    Directory &Here = Directories[parentPath(Source.Path)];
    ++Here.Sources;
    ++Sources;
    if (First != NoFile) {
      ++Here.Firsts[First];
      ByFirst[First].push_back(F);
    }
  }
  std::vector<FileId> Found;
  for (const auto &Entry : Directories)
    for (auto [Header, Count] : Entry.second.Firsts)
      if (Count >= Fewest && 4 * Count >= 3 * Entry.second.Sources)
        Found.push_back(Header);
  sortUnique(Found);
  // A library's examples start with its interface, and for that alone.
  llvm::erase_if(Found, [&](FileId Header) {
    return !isCountedOn(G, Header, ByFirst[Header]) ||
           (Settings.isPublic(G.Files[Header].Path) &&
            4 * ByFirst[Header].size() < 3 * Sources);
  });
  return Found;
}

} // namespace

std::vector<FileId> findPreludes(const IncludeGraph &G,
                                 const Config &Settings) {
  if (!Settings.Preludes)
    return inferPreludes(G, Settings);
  return G.filesWhere([&](FileId F) {
    return G.isSource(F) && G.Files[F].Kind != FileKind::Source &&
           Settings.selects(*Settings.Preludes, G.Files[F].Path, false);
  });
}

} // namespace inclint
