// A header often needs a heavy include for one typedef, which few of its
// includers use. No safe edit helps there, but a person can move the typedef.

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Cost/Cost.h"
#include "Cost/Cuts.h"
#include "Cost/Workload.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Surroundings/Surroundings.h"
#include "Uses/Uses.h"

namespace inclint {

static NameHash hashUnqualified(StringRef Name) {
  return hashName(Name.substr(Name.rfind(':') + 1));
}

/// Whether \p N is what the header declares, and does not only lead there, as
/// the class around a holder does.
static bool isNamedOutright(const UsedName &N) {
  if (!N.Declared.File.empty())
    return N.Declared.Length == N.Use.Length;
  NameHash Name = hashUnqualified(N.Name);
  return !findStandardName(hashName("std"), Name).empty() ||
         !findStandardName(0, Name).empty();
}

/// The smallest declarations of \p Names that refer to one of \p Wanted and
/// could stand elsewhere. A field takes its class with it.
static std::vector<const Declaration *>
findReferrers(const FileNames &Names, ArrayRef<NameHash> Wanted) {
  auto Refers = [&](const Declaration &D) {
    return llvm::any_of(Names.referencesOf(D), [&](const Reference &R) {
      return R.Name != D.Name && llvm::is_contained(Wanted, R.Name);
    });
  };
  std::vector<const Declaration *> Found;
  SmallVector<const Declaration *, 4> Classes;
  for (const Declaration &D : Names.Declarations) {
    while (!Classes.empty() && &D >= membersOf(*Classes.back()).end())
      Classes.pop_back();
    if (Refers(D) && llvm::none_of(membersOf(D), Refers))
      Found.push_back(!Classes.empty() &&
                              (D.What == Declaration::Kind::Variable ||
                               D.is(Declaration::Implicit))
                          ? Classes.back()
                          : &D);
    if (!membersOf(D).empty())
      Classes.push_back(&D);
  }
  return Found;
}

std::vector<UsedName> findHolders(const Surroundings &Around, FileId In,
                                  ArrayRef<UsedName> Used) {
  constexpr size_t MostHolders = 3;
  const FileNames *Names = Around.NamesOf(In);
  if (!Names || !Names->Followed)
    return {};
  std::vector<NameHash> Wanted;
  for (const UsedName &N : Used)
    Wanted.push_back(hashUnqualified(N.Name));
  // What refers to a holder must move with it.
  std::vector<UsedName> Holders;
  for (size_t Known = 0; Known < Wanted.size();) {
    Known = Wanted.size();
    for (const Declaration *D : findReferrers(*Names, Wanted)) {
      // The users of an operator do not name it.
      if (D->What == Declaration::Kind::Attachment)
        return {};
      if (llvm::is_contained(Wanted, D->Name))
        continue;
      auto Spelled = llvm::find_if(
          Names->Mentions, [&](const Mention &M) { return M.Name == D->Name; });
      if (Spelled == Names->Mentions.end() || Holders.size() == MostHolders)
        return {};
      Wanted.push_back(D->Name);
      Location At(Around.Graph.Files[In].Path, {D->Line, D->Column, 0});
      Holders.push_back(
          {Names->spelling(Spelled - Names->Mentions.begin()).str(), At, At});
    }
  }
  return Holders;
}

void priceHolders(const Surroundings &Around, const Workload &Build,
                  const LineCost &Cost, CutPlan &Plan) {
  const IncludeGraph &G = Around.Graph;
  const Include &I = G.Includes[Plan.Line];
  std::vector<NameHash> Moved;
  Moved.reserve(Plan.Holders.size());
  for (const UsedName &Holder : Plan.Holders)
    Moved.push_back(hashName(Holder.Name));
  GraphEdit Move{{Plan.Line}, {}};
  for (const IndirectUser &User : Plan.IndirectUsers)
    if (llvm::any_of(User.Names, isNamedOutright))
      Move.Added.emplace_back(User.File, I.To);
  std::vector<bool> Reaches = Build.Graph.reversed().reachableFrom(I.From);
  for (FileId F : G.sourceIds())
    if (const FileNames *Names =
            Reaches[F] && F != I.From ? Around.NamesOf(F) : nullptr;
        Names && llvm::any_of(Names->Mentions, [&](const Mention &M) {
          return llvm::is_contained(Moved, M.Name);
        }))
      Move.Added.emplace_back(F, I.To);
  Plan.Moving = measureEdit(Build, Move);
  if (Plan.Moving.Bytes && Plan.Moving.Units <= Cost.Amount.Units &&
      2 * Plan.Moving.Units >= Cost.Amount.Units) {
    Plan.HolderUsers = Cost.Amount.Units - Plan.Moving.Units;
    return;
  }
  Plan.Holders.clear();
  Plan.Moving = {};
}

} // namespace inclint
