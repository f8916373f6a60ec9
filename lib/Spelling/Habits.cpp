#include "Spelling/Habits.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/StandardHeaders.h"
#include "Graph/IncludeGraph.h"
#include "Spelling/Conventions.h"

namespace inclint {

HeaderKind kindOfHeader(const IncludeGraph &G, StringRef Name, FileId Found) {
  if (Found != NoFile && G.Files[Found].Own)
    return HeaderKind::Project;
  if (StringRef Bare = Name.drop_front().drop_back(); isStandardHeader(Bare))
    return Bare.contains('.') ? HeaderKind::C : HeaderKind::Cxx;
  return Name[0] == '<' ? HeaderKind::Library : HeaderKind::Project;
}

std::string collationKey(StringRef Name, unsigned Collation) {
  std::string Key = Collation & CaseIgnored ? Name.lower() : Name.str();
  // Quoted and angled names stay apart.
  if (Collation & DirectoriesLast)
    Key.insert(1, 1, Name.contains('/') ? '1' : '0');
  return Key;
}

/// Counts in \p Into what the file with \p Includes does.
static void countHabits(const IncludeGraph &G, ArrayRef<Include> Includes,
                        Habits &Into) {
  const Include *Above = nullptr;
  unsigned KindAbove = 0, Seen = 0;
  for (const Include &I : onlyWritten(Includes)) {
    if (I.Form.Branched || I.Form.Computed)
      continue;
    std::string Name = I.delimited();
    auto Kind = unsigned(kindOfHeader(G, Name, I.To));
    for (unsigned Other = 0; Other < HeaderKindCount; ++Other)
      if ((Seen >> Other & 1) && !(Seen >> Kind & 1)) {
        ++Into.Precedes[Other][Kind];
        --Into.Precedes[Kind][Other];
      }
    Seen |= 1U << Kind;
    bool Adjoins = Above && Above->Where.Line + 1 == I.Where.Line;
    if (Above && Kind != KindAbove)
      Into.Adjoins[Kind][KindAbove] = Into.Adjoins[KindAbove][Kind] +=
          Adjoins ? 1 : -1;
    for (unsigned C = 0; Adjoins && C < CollationCount; ++C)
      Into.Swaps[C] +=
          Kind != KindAbove && !(C & KindsMixed)
              ? Into.Precedes[Kind][KindAbove] > 0
              : collationKey(Name, C) < collationKey(Above->delimited(), C);
    Above = &I;
    KindAbove = Kind;
  }
}

StringRef Habits::whyNot(StringRef Name) const {
  return NeverClimbs && startsWith(Name, "\"../")
             ? "the project has no include with '..', and no other spelling is "
               "sure to work"
             : "";
}

Habits::Habits(const IncludeGraph &G) {
  constexpr size_t MostFiles = 1000;
  std::vector<FileId> Own =
      G.filesWhere([&](FileId F) { return G.isSource(F) && G.Files[F].Own; });
  auto Has = [&](auto Is) {
    return llvm::any_of(
        Own, [&](FileId F) { return llvm::any_of(G.includesOf(F), Is); });
  };
  NeverClimbs = !Has(climbs) && Has([&](const Include &I) {
    return I.To != NoFile && G.Files[I.To].Own && I.How != Via::Relative;
  });
  for (size_t At = 0; At < Own.size(); At += Own.size() / MostFiles + 1) {
    const File &F = G.Files[Own[At]];
    // What a source starts with is there for another reason than its kind.
    StringRef Stem = baseName(F.Path).split('.').first;
    countHabits(G, G.includesOf(Own[At]).drop_while([&](const Include &I) {
      StringRef Header = baseName(I.Spelling).split('.').first;
      return !I.isWritten() || mustComeFirst(I) ||
             (F.Kind == FileKind::Source && Stem.contains(Header) &&
              !isStandardHeader(I.Spelling));
    }),
                *this);
  }
}

} // namespace inclint
