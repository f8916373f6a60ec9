// Merges what the threads recorded into one graph whose order owes nothing to
// them.

#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Frontend/CompiledMode.h"
#include "Frontend/FileTree.h"
#include "Frontend/UnitWalker.h"
#include "Graph/IncludeGraph.h"
#include "Parse/Parser.h"
#include "System/Parallel.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint {
namespace {

constexpr IncludeId Unplaced = ~IncludeId(0), Listed = Unplaced - 1;

/// Equal for arrivals that are one include in the graph.
auto identityOf(const Sources &All, const Arrival *A) {
  return std::tuple(
      All.idOf(*A->From), A->Directive ? A->Directive->Where.Line : 0,
      A->To ? All.idOf(*A->To) : NoFile, A->Name.Text, A->Name.Angled);
}

void addFiles(Sources &All, ArrayRef<UnitPlan> Plans,
              ArrayRef<Arrival *> Arrivals) {
  // Whether every way to each file is through the system's directories.
  llvm::DenseMap<DirEntry *, bool> IsSystem;
  for (const UnitPlan &Plan : Plans)
    IsSystem[Plan.Main] = false;
  for (const Arrival *A : Arrivals)
    if (A->To)
      IsSystem.try_emplace(A->To, true).first->second &= A->ToSystem;
  std::vector<std::pair<DirEntry *, bool>> Files(IsSystem.begin(),
                                                 IsSystem.end());
  llvm::sort(Files, [](const auto &A, const auto &B) {
    return A.first->Path < B.first->Path;
  });
  for (auto [N, System] : Files) {
    All.describe(All.add(*N));
    File &Added = All.Graph.Files.back();
    Added.Compiled = true;
    Added.System = System;
    Added.Own &= !System;
    Added.Selected &= !System;
  }
}

Include convert(const Sources &All, const Arrival &A) {
  Include I;
  if (A.Directive)
    I = All.Scans.find(*A.From)->Includes[A.Directive->Operand];
  else
    I.Where = {1, 1, 0};
  if (I.isImport()) {
    // A macro may have named either kind.
    I.Form.Module = A.How == Via::Module;
    I.Form.HeaderUnit = !I.Form.Module;
    I.Form.Computed = I.Spelling != A.Name.Text;
  }
  if (A.Name) {
    I.Spelling = A.Name.Text;
    I.Form.Angled = A.Name.Angled;
    I.Form.Nameless = false;
  }
  I.From = I.Site = All.idOf(*A.From);
  I.To = A.To ? All.idOf(*A.To) : NoFile;
  I.How = I.Form.Module ? Via::External : A.How;
  I.Doubt.WrongCase = A.WrongCase;
  return I;
}

/// \p Arrivals are those of one file, in order.
void addIncludes(Sources &All, ArrayRef<Arrival *> Arrivals, Arena &Memory) {
  IncludeGraph &G = All.Graph;
  File &From = G.Files[All.idOf(*Arrivals[0]->From)];
  From.FirstInclude = G.Includes.size();
  SmallVector<Defect, 2> Defects(From.Defects.begin(), From.Defects.end());
  const Arrival *Previous = nullptr;
  for (Arrival *A : Arrivals) {
    if (Previous && identityOf(All, Previous) == identityOf(All, A)) {
      A->Id = Previous->Id;
    } else if (A->Directive &&
               A->Directive->Written == IncludeDirective::Form::Malformed) {
      Defects.push_back({A->Directive->Where, A->Directive->Text});
    } else {
      A->Id = G.Includes.size();
      Include &I = G.Includes.emplace_back(convert(All, *A));
      // A name that no scan holds.
      if (I.Form.Computed || !A->Directive)
        I.Spelling = save(Memory, I.Spelling);
    }
    Previous = A;
  }
  From.EndInclude = G.Includes.size();
  From.Defects = saveAll(Memory, Defects);
}

/// Finds the include of \p Main that names \p Header, unless that is forced.
void markPrecompiled(IncludeGraph &G, FileId Main, StringRef Header) {
  ArrayRef<Include> All = G.includesOf(Main);
  const Include *Named = llvm::find_if(All, [&](const Include &I) {
    return baseName(withSlashes(I.Spelling))
        .equals_insensitive(baseName(Header));
  });
  uint32_t &End = G.Files[Main].PrecompiledEnd;
  // Where `#pragma hdrstop` stands is not known, so it may follow any include.
  if (Header.empty())
    End = INT32_MAX;
  else if (Named != All.end() && Named->isWritten())
    End = std::max(End, Named->Where.Line);
}

/// Naming a unit's source selects the project's files that the unit reaches, as
/// a compiler that is given that source reports on its headers.
void selectReached(Sources &All) {
  llvm::DenseSet<DirEntry *> Named(All.Walk.Scope.Named.begin(),
                                   All.Walk.Scope.Named.end());
  IncludeGraph &G = All.Graph;
  for (const Unit &U : G.Units) {
    if (!Named.contains(All.Members[U.Main].Entry))
      continue;
    for (IncludeId Id : U.Includes)
      if (FileId To = G.Includes[Id].To; To != NoFile && G.Files[To].Own)
        G.Files[To].Selected = All.Members[To].Selected = true;
  }
}

} // namespace

void addTraces(Sources &All, ArrayRef<UnitPlan> Plans,
               MutableArrayRef<UnitTrace> Traces) {
  std::vector<Arrival *> Arrivals;
  for (const UnitTrace &Trace : Traces)
    for (Arrival *A : Trace.Arrivals)
      if (std::exchange(A->Id, Listed) == Unplaced)
        Arrivals.push_back(A);
  addFiles(All, Plans, Arrivals);
  llvm::sort(Arrivals, [&](const Arrival *A, const Arrival *B) {
    return std::tuple(identityOf(All, A), A->How, A->WrongCase) <
           std::tuple(identityOf(All, B), B->How, B->WrongCase);
  });
  IncludeGraph &G = All.Graph;
  Arena &Memory = G.Memory.emplace_back();
  for (ArrayRef<Arrival *> Rest = Arrivals, Same; !Rest.empty();
       Rest = Rest.drop_front(Same.size())) {
    Same = Rest.take_while(
        [&](const Arrival *A) { return A->From == Rest[0]->From; });
    addIncludes(All, Same, Memory);
  }

  G.Units.resize(Plans.size());
  // Bits sort a unit's includes in a tenth of the time that comparing takes.
  PerWorker<llvm::BitVector> Marks;
  parallelFor(Plans.size(), 16, [&](size_t Index, unsigned Worker) {
    Unit &U = G.Units[Index];
    U.Main = All.idOf(*Plans[Index].Main);
    llvm::BitVector &Ran = Marks[Worker];
    Ran.resize(G.Includes.size());
    U.Includes.reserve(Traces[Index].Arrivals.size());
    for (const Arrival *A : std::exchange(Traces[Index].Arrivals, {}))
      if (A->Id != Listed)
        Ran.set(A->Id);
    for (IncludeId Id : Ran.set_bits())
      U.Includes.push_back(Id);
    Ran.reset();
  });
  for (uint32_t Index = 0; Index < Traces.size(); ++Index)
    if (std::optional<ModuleInterface> &M = Traces[Index].Interface) {
      M->Name = save(Memory, M->Name);
      M->In = G.Units[Index].Main;
      M->BuiltBy = Index;
      G.Interfaces.push_back(*M);
    }
  for (const UnitPlan &Plan : Plans)
    if (Plan.Command->PrecompiledThrough)
      markPrecompiled(G, All.idOf(*Plan.Main),
                      *Plan.Command->PrecompiledThrough);
  if (All.Walk.Scope.UnitsSelect)
    selectReached(All);
}

} // namespace inclint
