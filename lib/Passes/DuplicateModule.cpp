// Two interfaces of one name cannot be in one program. The sources do not say
// what is linked with what, so a pair is let off on any sign that it is kept
// apart.

#include "Basic/Condition.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

/// The words of \p Path that name a platform.
SmallVector<std::string, 2> platformsIn(StringRef Path) {
  StringRef Platforms = "win win32 win64 windows msvc posix unix linux mac "
                        "macos osx darwin apple ios android bsd freebsd wasm "
                        "emscripten x86 x64 arm arm64 aarch64 riscv";
  SmallVector<StringRef, 16> Words;
  llvm::SplitString(Path, Words, "/._-");
  SmallVector<std::string, 2> Found;
  for (StringRef Word : Words)
    if (isOneOf(Word.lower(), Platforms))

      Found.push_back(Word.lower());
  return Found;
}

/// Whether each has importers, and no import could mean either.
bool serveOwnPrograms(ArrayRef<const Include *> Imports, FileId A, FileId B) {
  llvm::DenseSet<FileId> OfA, OfB;
  for (const Include *I : Imports)
    if (I->To == A || I->To == B)
      (I->To == A ? OfA : OfB).insert(I->From);
  return !OfA.empty() && !OfB.empty() &&
         llvm::none_of(OfA, [&](FileId F) { return OfB.contains(F); });
}

bool areKeptApart(const IncludeGraph &G, const ModuleInterface &A,
                  const ModuleInterface &B, ArrayRef<const Include *> Imports) {
  const File &First = G.Files[A.In], &Second = G.Files[B.In];
  if (A.In == B.In || serveOwnPrograms(Imports, A.In, B.In))
    return true;
  if (!G.Units.empty())
    return !First.Compiled || !Second.Compiled;
  return !canHoldTogether(A.When, B.When) ||
         platformsIn(First.Path) != platformsIn(Second.Path);
}

} // namespace

void checkDuplicateModule(PassContext &C) {
  // Each interface is held against so many of those before it.
  constexpr size_t MostRivals = 64;
  const IncludeGraph &G = C.Graph;
  struct Module {
    std::vector<const ModuleInterface *> Interfaces;
    std::vector<const Include *> Imports;
  };
  llvm::MapVector<StringRef, Module> Modules;
  for (const ModuleInterface &M : G.Interfaces)
    if (G.Files[M.In].Own)
      Modules[M.Name].Interfaces.push_back(&M);
  if (Modules.empty())
    return;
  for (const Include &I : G.sourceIncludes())
    if (I.How == Via::Module)
      Modules[I.Spelling].Imports.push_back(&I);
  for (const auto &Entry : Modules) {
    const Module &Same = Entry.second;
    ArrayRef<const ModuleInterface *> All = Same.Interfaces;
    for (size_t Index = 1; Index < All.size(); ++Index) {
      ArrayRef<const ModuleInterface *> Rivals =
          All.take_front(Index).take_back(MostRivals);
      const ModuleInterface *Later = All[Index];
      const auto *Rival = llvm::find_if(Rivals, [&](const ModuleInterface *M) {
        return !areKeptApart(G, *M, *Later, Same.Imports);
      });
      if (Rival == Rivals.end())
        continue;
      const ModuleInterface *Earlier = *Rival;
      // The finding goes where the user is looking.
      if (!G.Files[Later->In].Selected)
        std::swap(Earlier, Later);
      std::string When =
          G.Units.empty() ? describe({Earlier->When, Later->When}) : "";
      C.report({G.Files[Later->In].Path, Later->Where}, Entry.first,
               "module " + quote(Entry.first) + " is also declared by " +
                   C.name(Earlier->In) + (When.empty() ? "" : ", when ") + When)
          .note({G.Files[Earlier->In].Path, Earlier->Where},
                "the other declaration is here");
    }
  }
}

} // namespace inclint
