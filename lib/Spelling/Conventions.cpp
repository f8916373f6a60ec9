#include "Spelling/Conventions.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Config/DepsRules.h"
#include "Graph/IncludeGraph.h"
#include "Surroundings/Surroundings.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

namespace inclint {

static bool isSpelledOut(const Include &I) {
  return I.isWritten() && !I.Form.Computed && !I.Form.Next;
}

Side sideOf(const IncludeGraph &G, const Include &I, StringRef Root) {
  if (!isSpelledOut(I))
    return Side::Neither;
  if (I.To == NoFile)
    return I.How == Via::External && !I.Doubt.Generated && !I.Doubt.Namesake &&
                   !climbs(I)
               ? Side::External
               : Side::Neither;
  const File &Target = G.Files[I.To];
  // A bare `<error.h>` may well be the system's.
  if (I.Doubt.Guessed && I.Form.Angled && !I.Spelling.contains('/'))
    return Side::Neither;
  if (Target.Own)
    return Side::Project;
  return Target.System && !isUnder(Target.Path, Root) ? Side::External
                                                      : Side::Neither;
}

bool climbs(const Include &I) {
  return isSpelledOut(I) &&
         (startsWith(I.Spelling, "../") || I.Spelling.contains("/../") ||
          I.Spelling.contains("..\\"));
}

static StringRef stemOf(StringRef Path) {
  return baseName(Path).rsplit('.').first;
}

bool mustComeFirst(const Include &I) {
  std::string Stem = stemOf(I.Spelling).lower();
  return llvm::any_of(ArrayRef<StringRef>{"config", "pch", "stdafx", "precomp",
                                          "prefix", "setup"},
                      [&](StringRef Mark) {
                        return startsWith(Stem, Mark) || endsWith(Stem, Mark);
                      });
}

std::optional<OwnHeader> findOwnHeader(const IncludeGraph &G, FileId Source) {
  StringRef Path = G.Files[Source].Path;
  if (G.Files[Source].Kind != FileKind::Source)
    return std::nullopt;
  ArrayRef<Include> All = G.includesOf(Source);
  const Include *Own = nullptr;
  for (const Include &I : All) {
    if (!isSpelledOut(I) || I.isImport() || I.To == NoFile || I.When)
      continue;
    const File &Header = G.Files[I.To];
    if (!Header.Own || Header.Kind != FileKind::Header ||
        stemOf(Header.Path) != stemOf(Path))
      continue;
    // Of several with its name, the one beside it; and else the first.
    bool IsBeside = parentPath(Header.Path) == parentPath(Path);
    if (IsBeside || (!Own && !I.Doubt.Guessed))
      Own = &I;
    if (IsBeside)
      break;
  }
  if (!Own)
    return std::nullopt;
  // A public header and a private one may share the name; either will do.
  ArrayRef<Include> Before =
      All.take_front(Own - All.begin()).drop_while([&](const Include &I) {
        return !isSpelledOut(I) || I.isImport() || mustComeFirst(I) ||
               G.isPrecompiled(I);
      });
  if (!Before.empty() && Before[0].To != NoFile && G.Files[Before[0].To].Own &&
      stemOf(Before[0].Spelling) == stemOf(Path))
    return OwnHeader{Before.begin(), {}};
  return OwnHeader{Own, Before};
}

bool hasGuardToJudge(const File &Header) {
  return Header.Own && Header.Facts->isGuarded() &&
         (Header.Kind == FileKind::Header || Header.Kind == FileKind::Inline);
}

std::string wantedGuard(const Config &Settings, StringRef Path) {
  if (Settings.Style.Guard == IncludeStyle::PragmaOnce ||
      !isUnder(Path, Settings.Base))
    return "";
  std::string Macro =
      expandGuard(Settings.Style.Guard, shortPath(Path, Settings.Base));
  return Macro.empty() || llvm::isDigit(Macro[0]) ? "" : Macro;
}

namespace {

/// Counts the files that have a choice, and those that make each one.
template <typename Choice> struct Poll {
  size_t Voters = 0;
  std::map<Choice, size_t> Votes;

  Choice winnerOr(Choice Otherwise) const {
    constexpr size_t Fewest = 5;
    auto Best =
        std::max_element(Votes.begin(), Votes.end(), llvm::less_second());
    return Best != Votes.end() && Voters >= Fewest &&
                   Best->second * 10 >= Voters * 9
               ? Best->first
               : Otherwise;
  }
};

using Delimiters = IncludeStyle::Delimiters;

void pollDelimiters(const IncludeGraph &G, FileId F, Side Of, StringRef Root,
                    Poll<Delimiters> &Into) {
  bool Quotes = false, Angles = false;
  for (const Include &I : G.includesOf(F))
    if (sideOf(G, I, Root) == Of)
      (I.Form.Angled ? Angles : Quotes) = true;
  Into.Voters += Quotes || Angles;
  if (Quotes != Angles)
    ++Into.Votes[Quotes ? Delimiters::Quotes : Delimiters::Angles];
}

/// A pattern, after how much of it is fixed text: the least wins a tie.
using GuardChoice = std::pair<size_t, std::string>;

void pollGuard(const File &Header, StringRef Root, Poll<GuardChoice> &Into) {
  ++Into.Voters;
  if (Header.Facts->PragmaOnce)
    ++Into.Votes[{0, IncludeStyle::PragmaOnce}];
  StringRef Macro = Header.Facts->HeaderGuard.Macro;
  for (StringRef Placeholder : {"{PATH}", "{SUBPATH}", "{FILE}"}) {
    std::string Name = expandGuard(Placeholder, shortPath(Header.Path, Root));
    if (size_t At = Macro.rfind(Name); At != StringRef::npos)
      ++Into.Votes[{Macro.size() - Name.size(),
                    (Macro.take_front(At) + Placeholder +
                     Macro.drop_front(At + Name.size()))
                        .str()}];
  }
}

} // namespace

IncludeStyle proposeStyle(const IncludeGraph &G, StringRef Root) {
  Poll<Delimiters> Project, External;
  Poll<bool> Climbing, First;
  Poll<GuardChoice> Guards;
  for (FileId F : G.sourceIds()) {
    if (!G.Files[F].Own)
      continue;
    pollDelimiters(G, F, Side::Project, Root, Project);
    pollDelimiters(G, F, Side::External, Root, External);
    // Only a file that reaches out of its directory could have climbed.
    if (llvm::any_of(G.includesOf(F), [&](const Include &I) {
          return sideOf(G, I, Root) == Side::Project &&
                 !isUnder(G.Files[I.To].Path, parentPath(G.Files[F].Path));
        })) {
      ++Climbing.Voters;
      ++Climbing.Votes[llvm::any_of(G.includesOf(F), climbs)];
    }
    if (std::optional<OwnHeader> Found = findOwnHeader(G, F)) {
      ++First.Voters;
      ++First.Votes[Found->Before.empty()];
    }
    if (hasGuardToJudge(G.Files[F]))
      pollGuard(G.Files[F], Root, Guards);
  }
  return {Project.winnerOr(Delimiters::Any), External.winnerOr(Delimiters::Any),
          Climbing.winnerOr(true), First.winnerOr(false),
          Guards.winnerOr({}).second};
}

bool hasDepsFiles(const Surroundings &Around) {
  SourceText Contents;
  // Many a project has one only to list what it checks out.
  return llvm::any_of(Around.ListFiles(), [&](StringRef Path) {
    return baseName(Path) == DepsName && Around.Read(Path, Contents) &&
           Contents.text().contains("include_rules");
  });
}

} // namespace inclint
