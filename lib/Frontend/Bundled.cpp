// A licence in a directory, or a version at the top of a header, is a weak sign
// by itself: projects put both on their own code. So a bundled library must
// also include nothing of the project's, and have an author whom the project's
// own licence and sources do not name.

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"
#include "Frontend/ForeignNames.h"
#include "Frontend/Sources.h"
#include "Graph/IncludeGraph.h"
#include "System/FileSystem.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

constexpr size_t BannerBytes = 2048;

/// The letters of \p Text in lower case, with one blank for all else.
std::string plainWords(StringRef Text) {
  std::string Words = " ";
  for (char C : Text)
    if (llvm::isAlpha(C) || !llvm::isASCII(C))
      Words += llvm::toLower(C);
    else if (Words.back() != ' ')
      Words += ' ';
  return Words;
}

/// The first two words of whoever the first notice of copyright in \p Text
/// names, as plainWords() has them; empty if there is none.
std::string findAuthor(StringRef Text) {
  constexpr size_t LongestNotice = 160;
  std::string Lower = Text.lower();
  for (size_t At = 0; (At = Lower.find("copyright", At)) != Lower.npos; ++At) {
    StringRef Line =
        StringRef(Lower).substr(At, LongestNotice).split('\n').first;
    // The text of a licence speaks of copyright too, and may have its own.
    if (Line.contains("free software foundation") ||
        !(Line.contains(" 19") || Line.contains(" 20") || Line.contains("(c)")))
      continue;
    std::string Author = " ", Words = plainWords(Line);
    size_t Count = 0;
    forEachWord(Words, [&](StringRef Word) {
      if (!startsWith(Word, "copyright") &&
          !isOneOf(Word, "c © by the present all rights reserved") &&
          Count++ < 2)
        Author += (Word + " ").str();
    });
    if (Count && !Line.contains("<year>") && !Line.contains("yyyy"))
      return Author;
  }
  return "";
}

class BundleFinder {
public:
  BundleFinder(Sources &All, const FileSystem &Disk)
      : All(All), G(All.Graph), Disk(Disk) {}

  void run();

private:
  StringRef read(const DirEntry *File) {
    return File && !Disk.read(File->Path, Contents) ? Contents.text() : "";
  }
  const DirEntry *candidateOf(FileId F) const;
  void describeProject();
  bool isOthersWork(const DirEntry &Entry, ArrayRef<FileId> Files);

  Sources &All;
  const IncludeGraph &G;
  const FileSystem &Disk;
  SourceText Contents;
  /// The own files of each directory or header that may be bundled.
  llvm::MapVector<const DirEntry *, std::vector<FileId>> Candidates;
  std::vector<FileId> Others;
  /// As plainWords(): the project's licence; that with its list of authors and
  /// the banners of some sources; and its names.
  std::string Licence, Credits, Title;
};

/// The outermost directory with a licence that holds \p F, or else \p F itself
/// if it states a release.
const DirEntry *BundleFinder::candidateOf(FileId F) const {
  const DirEntry *Entry = All.Members[F].Entry, *Found = nullptr;
  if (All.Walk[*Entry].Claimed)
    return nullptr;
  for (const DirEntry *N = Entry->Parent; All.Walk.covers(N); N = N->Parent)
    if (All.Walk[*N].Licensed)
      Found = N;
  return !Found && G.Files[F].Facts->StatesRelease ? Entry : Found;
}

void BundleFinder::describeProject() {
  constexpr size_t MostSources = 32, TitleBytes = 120;
  for (const DirEntry *Top : All.Walk.Scope.Covered) {
    Licence += plainWords(read(findLicence(*Top)));
    Title += plainWords(Top->name());
    for (const DirEntry *N : Top->Children)
      if (startsWith(N->name(), "README") && N->isFile())
        Title += plainWords(
            read(N).ltrim().split('\n').first.take_front(TitleBytes));
      else if (startsWith(N->name(), "AUTHORS") && N->isFile())
        Credits += plainWords(read(N));
  }
  // A licence may go on to list those of the bundled libraries.
  Credits += StringRef(Licence).take_front(BannerBytes / 4);
  for (size_t I = 0; I < Others.size(); I += Others.size() / MostSources + 1)
    Credits +=
        plainWords(read(All.Members[Others[I]].Entry).take_front(BannerBytes));
}

bool BundleFinder::isOthersWork(const DirEntry &Entry, ArrayRef<FileId> Files) {
  std::string Name = plainWords(Entry.name().split('.').first);
  if (StringRef(Title).contains(StringRef(Name).trim()))
    return false;
  if (Entry.isDirectory()) {
    StringRef Text = read(findLicence(Entry));
    std::string Author = findAuthor(Text);
    // `src/LICENSE` may be the only one that the project has.
    if (plainWords(Text) == Licence ||
        (Licence.empty() &&
         llvm::is_contained(All.Walk.Scope.Covered, Entry.Parent)))
      return false;
    if (Author.empty())
      Author =
          findAuthor(read(All.Members[Files[0]].Entry).take_front(BannerBytes));
    return Author.empty() || !StringRef(Credits).contains(Author);
  }
  // A library says its name, and who may use it.
  StringRef Text = read(&Entry);
  std::string Banner = plainWords(Text.take_front(BannerBytes)),
              Author = findAuthor(Text);
  if (Author.empty() && StringRef(Banner).contains(" public domain "))
    Author = " public domain ";
  return !Author.empty() &&
         StringRef(Banner).contains(StringRef(Name).trim()) &&
         !StringRef(Credits).contains(Author) &&
         !llvm::any_of(Entry.Parent->Children, [&](const DirEntry *N) {
           FileId Source = All.idOf(*N);
           return N->name().split('.').first == Entry.name().split('.').first &&
                  Source != NoFile && G.Files[Source].Kind == FileKind::Source;
         });
}

void BundleFinder::run() {
  for (FileId F = 0; F < All.Members.size(); ++F) {
    if (!G.Files[F].Own)
      continue;
    if (const DirEntry *Entry = candidateOf(F))
      Candidates[Entry].push_back(F);
    else
      Others.push_back(F);
  }
  Candidates.remove_if([&](const auto &Candidate) {
    return llvm::any_of(Candidate.second, [&](FileId F) {
      return llvm::any_of(G.includesOf(F), [&](const Include &I) {
        return I.To != NoFile && I.How != Via::Forced && !I.Doubt.Guessed &&
               G.Files[I.To].Own && !sortedContains(Candidate.second, I.To);
      });
    });
  });
  if (Candidates.empty() || Others.empty())
    return;
  describeProject();
  for (const auto &[Entry, Files] : Candidates)
    if (isOthersWork(*Entry, Files))
      for (FileId F : Files)
        All.disown(F, Origin::Vendored);
}

} // namespace

void markBundled(Sources &All, const FileSystem &Disk) {
  if (!All.Settings.ThirdParty)
    BundleFinder(All, Disk).run();
}

} // namespace inclint
