// A guard changes a build only if some unit reads the header twice, and the
// second reading gives something new: it lands in another scope, or a macro has
// changed since the first.

#include "Guards/Rereading.h"
#include "Basic/Condition.h"
#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Outline.h"
#include "Basic/Paths.h"
#include "Basic/StandardHeaders.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

std::vector<bool> findRepeatedFiles(const IncludeGraph &G) {
  std::vector<bool> Repeated(G.Files.size());
  std::vector<const Include *> Last(G.Files.size());
  for (const Include &I : G.writtenIncludes()) {
    if (I.To == NoFile)
      continue;
    const Include *Earlier = std::exchange(Last[I.To], &I);
    bool Twice = Earlier && Earlier->From == I.From &&
                 (!I.When || isWithin(I.When, Earlier->When));
    // With only includes between the two, the second is a slip.
    if ((Twice &&
         I.Where.Line - Earlier->Where.Line != G.idOf(I) - G.idOf(*Earlier)) ||
        I.From == I.To || I.Form.Computed || I.Form.Parameterised)
      Repeated[I.To] = true;
  }
  return Repeated;
}

RereadingJudge::RereadingJudge(const IncludeGraph &G, const Digraph &Files,
                               Outliner OutlineOf)
    : G(G), Includers(Files.reversed()), OutlineOf(OutlineOf),
      Repeated(findRepeatedFiles(G)) {
  Undefined.insert(FileFacts::hashMacro("__COUNTER__"));
  for (const File &F : G.Files)
    Undefined.insert(F.Facts->UndefinedMacros.begin(),
                     F.Facts->UndefinedMacros.end());
  for (const Include &I : G.writtenIncludes()) {
    HasNameless |= I.Form.Nameless;
    if (I.To == NoFile || I.Doubt.Contested)
      Loose.insert(baseName(I.Spelling));
  }
}

bool RereadingJudge::isPastedIntoCode(FileId Header) {
  return llvm::any_of(Includers.edgesFrom(Header), [&](const Digraph::Edge &E) {
    const Include &I = G.Includes[E.Label];
    if (!I.isWritten())
      return false;
    auto [Entry, IsNew] = Outlines.try_emplace(I.From);
    if (IsNew)
      Entry->second = OutlineOf(I.From, /*WithWords=*/false);
    const Outline::Place *Where = Entry->second.at(I.Where.Line);
    return Where && Where->IsNested;
  });
}

/// Lists the files that reach \p Header, and says whether one may read it
/// twice.
bool RereadingJudge::findReaders(FileId Header,
                                 std::vector<FileId> &Readers) const {
  // The include by which each file comes to the header, or to the nearest
  // guarded file above it. Two ways through one guarded file are one reading.
  llvm::DenseMap<FileId, IncludeId> Way{{Header, 0}};
  llvm::DenseSet<FileId> Open{Header};
  bool Twice = HasNameless;
  Readers.assign(1, Header);
  for (size_t Index = 0; Index < Readers.size(); ++Index) {
    FileId F = Readers[Index];
    bool IsOpen = Open.contains(F);
    Twice |= IsOpen && Loose.contains(baseName(G.Files[F].Path));
    for (const Digraph::Edge &E : Includers.edgesFrom(F)) {
      if (!G.isSource(E.To))
        continue;
      IncludeId Label = IsOpen ? E.Label : Way.lookup(F);
      auto [Entry, IsNew] = Way.try_emplace(E.To, Label);
      Twice |= Entry->second != Label;
      if (IsNew)
        Readers.push_back(E.To);
      if (IsOpen && !G.Files[E.To].Facts->isGuarded())
        Open.insert(E.To);
    }
  }
  Readers.erase(Readers.begin());
  return Twice;
}

/// Whether the file of \p I, or a header that it includes above \p I, undefines
/// any macro.
bool RereadingJudge::followsUndef(const Include &I) const {
  auto Undefines = [&](FileId F) {
    return F != NoFile && F != I.To && !G.Files[F].System &&
           !G.Files[F].Facts->UndefinedMacros.empty();
  };
  return Undefines(I.From) ||
         std::any_of(G.includesOf(I.From).begin(), &I,
                     [&](const Include &Above) { return Undefines(Above.To); });
}

Rereading RereadingJudge::judgeMacros(FileId Header, const Outline &Shape,
                                      ArrayRef<FileId> Readers) const {
  uint32_t Guard =
      FileFacts::hashMacro(G.Files[Header].Facts->HeaderGuard.Macro);
  auto Meets = [&](ArrayRef<uint32_t> Macros, ArrayRef<uint32_t> Sorted) {
    return llvm::any_of(Macros, [&](uint32_t Macro) {
      return Macro != Guard && sortedContains(Sorted, Macro);
    });
  };
  bool Varies = Meets(Shape.Tested, Shape.Tested) ||
                llvm::any_of(Shape.Words, [&](uint32_t Word) {
                  return Undefined.contains(Word);
                });
  for (FileId Reader : Readers) {
    const FileFacts &Facts = *G.Files[Reader].Facts;
    Varies = Varies || Meets(Facts.ChangedMacros, Shape.Words);
  }
  for (const Digraph::Edge &E : Includers.edgesFrom(Header)) {
    if (!G.isSource(E.To))
      continue;
    const Include &I = G.Includes[E.Label];
    const FileFacts &Facts = *G.Files[I.From].Facts;
    bool IsSetUp = Meets(Facts.UndefinedMacros, Shape.Words) ||
                   Meets(Facts.ChangedMacros, Shape.Tested);
    for (const Include &Beside : G.includesOf(I.From))
      IsSetUp |= Beside.To != NoFile && Beside.To != Header &&
                 !G.Files[Beside.To].System &&
                 Meets(G.Files[Beside.To].Facts->UndefinedMacros, Shape.Words);
    if (IsSetUp)
      return Rereading::Meant;
    // The header may use the macro only through another.
    Varies = Varies || followsUndef(I);
  }
  return Varies ? Rereading::Unsure : Rereading::Needless;
}

Rereading RereadingJudge::judge(FileId Header, unsigned Depth) {
  if (G.Files[Header].Facts->Repeatable || isPastedIntoCode(Header))
    return Rereading::Meant;
  Outline Shape = OutlineOf(Header, /*WithWords=*/true);
  if (Shape.HasImplementation)
    return Rereading::Meant;
  std::vector<FileId> Readers;
  if (!findReaders(Header, Readers))
    return Rereading::Needless;
  Rereading Result = judgeMacros(Header, Shape, Readers);
  // A guard here would also shut out what the header includes.
  for (const Include &I : G.writtenIncludesOf(Header))
    if (originOfHeader(I.Spelling) == HeaderOrigin::Repeatable ||
        (I.To == NoFile && I.How != Via::External))
      Result = std::max(Result, Rereading::Unsure);
    else if (I.To != NoFile && !G.Files[I.To].System &&
             !G.Files[I.To].Facts->isGuarded())
      Result = std::max(Result, isPlainlyRepeated(I.To) ? Rereading::Meant
                                                        : of(I.To, Depth + 1));
  return Result;
}

Rereading RereadingJudge::of(FileId Header, unsigned Depth) {
  constexpr unsigned MostDepth = 64;
  // An unguarded header that comes round to itself is entered again.
  auto [Entry, IsNew] = Known.try_emplace(Header, Rereading::Unsure);
  if (!IsNew || Depth == MostDepth || !G.Files[Header].wasRead())
    return Entry->second;
  Rereading Result = judge(Header, Depth);
  return Known[Header] = Result;
}

} // namespace inclint
