// That inclint would resolve a spelling proves nothing: it infers roots that a
// build may not have. A new spelling needs a root that every build of the
// includer is known to search, and no other file that it could find first.

#include "Spelling/SureSpelling.h"
#include "Basic/Condition.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/StandardHeaders.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Spelling/Conventions.h"
#include "Surroundings/Surroundings.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint {

/// In lower case, and as the build will make it if it is a template.
static std::string finalName(StringRef Path) {
  std::string Lower = Path.lower();
  StringRef Name = Lower;
  while (Name.consume_back(".in") || Name.consume_back(".cmake") ||
         Name.consume_back(".cmakein") || Name.consume_back(".meson"))
    ;
  return Name.str();
}

SureSpelling::SureSpelling(const IncludeGraph &G, const Config &Settings,
                           const Surroundings &Around)
    : G(G), Settings(Settings), Around(Around), Incoming(G.Files.size()),
      BuiltOtherwise(G.Files.size()) {
  for (StringRef Path : Around.ListFiles())
    ByName[finalName(baseName(Path))].push_back(Path);
  for (const Include &I : G.sourceIncludes()) {
    if (I.To != NoFile)
      Incoming[I.To].push_back(&I);
    else if (I.Form.Angled)
      AngledExternals.insert(I.Spelling);
    if (StringRef Root = rootOf(I); !Root.empty()) {
      ++Roots[Root].first;
      Roots[Root].second += I.Form.Angled;
    }
  }
  std::vector<FileId> Pending;
  for (FileId F : G.sourceIds())
    if (G.Files[F].Kind == FileKind::Source && !G.Files[F].Compiled)
      Pending.push_back(F);
  for (size_t Next = 0; Next < Pending.size(); ++Next)
    for (const Include &I : G.includesOf(Pending[Next]))
      if (I.To != NoFile && !BuiltOtherwise[I.To]) {
        BuiltOtherwise.set(I.To);
        Pending.push_back(I.To);
      }
}

/// The directory of the search path under which \p I finds its file; empty if
/// it does not, or if that is a guess.
StringRef SureSpelling::rootOf(const Include &I) const {
  if ((I.How != Via::SearchPath && I.How != Via::Inferred) || I.Doubt.Guessed ||
      I.Form.Computed)
    return "";
  StringRef Path = G.Files[I.To].Path;
  return Path.consume_back(I.Spelling) && Path.consume_back("/") ? Path : "";
}

/// Whether \p I compiles only if \p Root is searched.
bool SureSpelling::shows(const Include &I, StringRef Root, bool Angled) const {
  return (I.Form.Angled || !Angled) && rootOf(I) == Root;
}

/// Whether every build that reads \p I reads an include that shows \p Root.
bool SureSpelling::reachesEvidence(const Include &I, StringRef Root,
                                   bool Angled) const {
  llvm::DenseSet<FileId> Seen{I.From};
  for (SmallVector<FileId, 16> Pending{I.From}; !Pending.empty();)
    for (const Include &Other : G.includesOf(Pending.pop_back_val())) {
      if (Other.To == NoFile || Other.Doubt.Guessed ||
          (Other.When && !isWithin(I.When, Other.When)))
        continue;
      if (shows(Other, Root, Angled))
        return true;
      if (Seen.insert(Other.To).second)
        Pending.push_back(Other.To);
    }
  return !Incoming[I.From].empty() &&
         G.Files[I.From].Kind != FileKind::Source &&
         llvm::all_of(Incoming[I.From], [&](const Include *Other) {
           return shows(*Other, Root, Angled);
         });
}

/// Whether some target may search a directory for quoted names only.
bool SureSpelling::mayUseQuoteRoots() {
  if (HasQuoteRoots)
    return *HasQuoteRoots;
  SourceText Contents;
  HasQuoteRoots = llvm::any_of(Around.ListFiles(), [&](StringRef Path) {
    // Bazel and Xcode do so unasked.
    return endsWith(Path, ".bazel") || endsWith(Path, "/BUILD") ||
           endsWith(Path, ".pbxproj") ||
           (kindOfFile(Path) == FileKind::Other &&
            Around.Read(Path, Contents) && Contents.text().contains("-iquote"));
  });
  return *HasQuoteRoots;
}

bool SureSpelling::isOnPath(const Include &I, StringRef Root, bool Angled) {
  auto Has = [&](const SearchPath *Path) {
    return llvm::any_of(*Path, [&](const SearchRoot &R) {
      return R.Path == Root && (R.Angled || !Angled);
    });
  };
  // The users of a public header have flags of their own.
  StringRef From = G.Files[I.From].Path;
  bool IsPublic =
      G.Files[I.From].Kind != FileKind::Source && Settings.isPublic(From);
  if (IsPublic && !isUnder(From, Root) && rootOf(I) != Root)
    return false;
  if (!llvm::all_of(UnitPaths, Has))
    return false;
  if (Has(&Around.Given) || (!UnitPaths.empty() && !BuiltOtherwise[I.From]) ||
      reachesEvidence(I, Root, Angled))
    return true;
  // It is searched for quoted names, and other files show that it is `-I`.
  return Angled && Roots.lookup(Root).second &&
         reachesEvidence(I, Root, /*Angled=*/false) && !mayUseQuoteRoots();
}

/// Whether no file but that of \p I answers to \p Spelling.
bool SureSpelling::isUnrivalled(const Include &I, StringRef Spelling,
                                bool Angled) const {
  StringRef Target = I.To == NoFile ? "" : G.Files[I.To].Path;
  bool IsSystem = I.To == NoFile || G.Files[I.To].System;
  auto IsClear = [&](StringRef Directory) {
    StringRef Found = Around.Find(Directory, Spelling);
    return Found.empty() || Found == Target;
  };
  auto IsClearPath = [&](const SearchPath *Path) {
    return llvm::all_of(*Path, [&](const SearchRoot &R) {
      return (IsSystem && R.Angled) || IsClear(R.Path);
    });
  };
  std::string Tail = "/" + Spelling.lower();
  return ((Angled && !IsSystem) || IsClear(parentPath(G.Files[I.From].Path))) &&
         IsClearPath(&Around.Given) && llvm::all_of(UnitPaths, IsClearPath) &&
         llvm::all_of(ByName.lookup(baseName(Tail)), [&](StringRef Path) {
           return Path == Target || !endsWith(finalName(Path), Tail);
         });
}

std::string SureSpelling::respellExternal(const Include &I, bool Angled) const {
  // Quotes search wherever angles do, but not the other way round.
  bool IsFound = !Angled || I.To != NoFile || isStandardHeader(I.Spelling) ||
                 AngledExternals.count(I.Spelling);
  return IsFound && isUnrivalled(I, I.Spelling, Angled) ? I.Spelling.str() : "";
}

std::string SureSpelling::respell(const Include &I, bool Angled, bool Descend) {
  UnitPaths.clear();
  for (const Unit &U : G.Units)
    if (auto Known = U.holds(G.idOf(I))
                         ? Around.OfSource.find(G.Files[U.Main].Path)
                         : Around.OfSource.end();
        Known != Around.OfSource.end())
      for (const SearchPath &Path : Known->second)
        UnitPaths.push_back(&Path);
  if (I.Doubt.Guessed || I.Doubt.WrongCase || isAbsolute(I.Spelling) ||
      I.Spelling.find_first_of("\\\"<>") != StringRef::npos)
    return "";
  if (I.To == NoFile || G.Files[I.To].System)
    return climbs(I) ? "" : respellExternal(I, Angled);
  // `#include_next` goes on from where its file was found.
  if (llvm::any_of(G.includesOf(I.To),
                   [](const Include &Next) { return Next.Form.Next; }))
    return "";

  StringRef Target = G.Files[I.To].Path,
            Beside = parentPath(G.Files[I.From].Path);
  if (!Angled && !Descend) {
    // If `<error.h>` is the system's after all, quotes would find the other.
    bool MayShadow = I.How == Via::Inferred && !I.Spelling.contains('/') &&
                     parentPath(Target) == Beside;
    return !MayShadow && !climbs(I) && isUnrivalled(I, I.Spelling, Angled)
               ? I.Spelling.str()
               : "";
  }
  // The root that it has, or else the one that the project uses most.
  std::string Best;
  size_t BestUses = 0;
  for (StringRef Root = parentPath(Target); Root != "/";
       Root = parentPath(Root)) {
    StringRef Spelling = shortPath(Target, Root);
    size_t Uses = Root == rootOf(I) ? ~size_t(0) : Roots.lookup(Root).first + 1;
    if (Uses > BestUses && !isStandardHeader(Spelling) &&
        isOnPath(I, Root, Angled) && isUnrivalled(I, Spelling, Angled)) {
      Best = Spelling.str();
      BestUses = Uses;
    }
  }
  if (Best.empty() && !Angled && I.How == Via::Relative &&
      isUnder(Target, Beside))
    Best = shortPath(Target, Beside).str();
  return Best.find_first_of("\\\"<>\n") == std::string::npos ? Best : "";
}

} // namespace inclint
