#include "Basic/Condition.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Outline.h"
#include "Basic/StandardHeaders.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Guards/Rereading.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {

bool comesInParts(StringRef Spelling) {
  return isOneOf(Spelling, "stddef.h stdarg.h limits.h");
}

/// Whether \p I may lead to a file of the project that the graph does not show.
static bool isBlind(const IncludeGraph &G, const Include &I) {
  if (I.To != NoFile)
    return !G.Files[I.To].wasRead() || I.Doubt.Contested;
  return I.How != Via::External && !I.Doubt.Generated;
}

/// Whether \p Starts lead to a file that passes \p Test.
Truth Reopening::reaches(ArrayRef<Include> Starts,
                         function_ref<bool(FileId)> Test) {
  constexpr size_t MostFiles = 4096;
  llvm::SetVector<FileId> Seen;
  bool Blind = false;
  auto Follow = [&](ArrayRef<Include> Includes) {
    for (const Include &I : Includes) {
      Blind |= isBlind(G, I);
      if (I.To != NoFile)
        Seen.insert(I.To);
    }
  };
  Follow(Starts);
  for (size_t Index = 0; Index < std::min(Seen.size(), MostFiles); ++Index) {
    if (Test(Seen[Index]))
      return Truth::True;
    Follow(G.includesOf(Seen[Index]));
  }
  return Blind || Seen.size() > MostFiles ? Truth::Unknown : Truth::False;
}

Truth Reopening::undefines(ArrayRef<Include> Between, StringRef Macro) {
  if (!Undefined) {
    Undefined.emplace();
    for (const File &F : G.Files)
      Undefined->insert(F.Facts->UndefinedMacros.begin(),
                        F.Facts->UndefinedMacros.end());
  }
  uint32_t Hash = FileFacts::hashMacro(Macro);
  if (!Undefined->contains(Hash))
    return Truth::False;
  return reaches(Between, [&](FileId F) {
    return llvm::is_contained(G.Files[F].Facts->UndefinedMacros, Hash);
  });
}

Truth Reopening::ofStandardHeader(const Include &First, const Include &Again,
                                  const Outline &Shape) {
  if (Shape.AsksForPart || Shape.at(First.Where.Line)->LibrarySettingsAbove !=
                               Shape.at(Again.Where.Line)->LibrarySettingsAbove)
    return Truth::True;
  if (comesInParts(Again.Spelling))
    return reaches({G.includesOf(Again.From).begin(), &Again}, [&](FileId F) {
      return !G.Files[F].System && OutlineOf(F, false).AsksForPart;
    });
  // The guards that the GNU libraries use.
  std::string Name = Again.Spelling.upper();
  std::replace_if(
      Name.begin(), Name.end(), [](char C) { return !llvm::isAlnum(C); }, '_');
  return undefines({&First, &Again},
                   (Again.Spelling.contains('.') ? "_" : "_GLIBCXX_") + Name);
}

Truth Reopening::between(const Include &First, const Include &Again,
                         const Outline &Shape) {
  if (Again.To == NoFile ||
      (G.Files[Again.To].System && isStandardHeader(Again.Spelling)))
    return ofStandardHeader(First, Again, Shape);
  const FileFacts &Header = *G.Files[Again.To].Facts;
  if ((Header.PragmaOnce && !Header.OnceIsConditional) || First.Form.Import ||
      Again.Form.Import)
    return Truth::False;
  StringRef Macro = Header.HeaderGuard.Macro;
  if (!Header.isGuarded() || G.Files[Again.From].Facts->mayChange(Macro))
    return Truth::True;
  ArrayRef<Include> Between(&First, &Again);
  Truth Found = undefines(Between, Macro);
  // The files that an ambiguous name may mean were all read.
  bool IsUnread = llvm::any_of(Between, [&](const Include &I) {
    return isBlind(G, I) && I.How != Via::Ambiguous && !I.Doubt.Contested;
  });
  return Found == Truth::False && IsUnread ? Truth::Unknown : Found;
}

} // namespace inclint
