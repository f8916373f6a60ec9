// Fixes go in the same round unless their text overlaps, or one removes an
// include that is a hop of another, as the first of two duplicates is. No
// removal of an unused include counts on a line that another of them may
// remove.

#include "Fix/FixRound.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Graph/IncludeGraph.h"
#include "llvm/ADT/DenseSet.h"
#include <map>
#include <set>

namespace inclint {
namespace {

/// The fixes chosen for one file. An insertion comes before a removal that
/// starts at the same place, and new includes there are in the order of their
/// ranks.
class Chosen {
public:
  /// Whether another finding makes the very same insertion.
  bool has(const Fix &F) const { return isInclude(F) && Fixes.count(keyOf(F)); }

  bool conflicts(const Fix &F) const {
    if (has(F))
      return false;
    // The same line elsewhere may leave this one nothing to do.
    if (isInclude(F) && Includes.contains(StringRef(F.Text).trim()))
      return true;
    auto Next = Fixes.lower_bound(keyOf(F));
    return (Next != Fixes.end() && overlap(F, *Next->second)) ||
           (Next != Fixes.begin() && overlap(*std::prev(Next)->second, F));
  }

  void add(const Fix &F) {
    Fixes.emplace(keyOf(F), &F);
    if (isInclude(F))
      Includes.insert(StringRef(F.Text).trim());
  }

  std::vector<const Fix *> inOrder() const {
    std::vector<const Fix *> All;
    for (const auto &Entry : Fixes)
      All.push_back(Entry.second);
    return All;
  }

private:
  using Place =
      std::tuple<size_t, size_t, bool, int64_t, int, StringRef, StringRef>;

  static bool isInclude(const Fix &F) {
    return F.Rank || (!F.Length && startsWith(F.Text, "#include"));
  }
  static Place keyOf(const Fix &F) {
    if (F.Rank)
      return {F.Offset,      F.Length,     false, F.Rank->Block,
              F.Rank->Group, F.Rank->Name, F.Text};
    return {F.Offset,  F.Length, !isInclude(F), LineRank::WithUpper,
            INT32_MIN, "",       F.Text};
  }
  /// \p First does not start after \p Second.
  static bool overlap(const Fix &First, const Fix &Second) {
    return First.Offset + First.Length > Second.Offset ||
           (First.Offset == Second.Offset && !isInclude(First));
  }

  std::map<Place, const Fix *> Fixes;
  llvm::DenseSet<StringRef> Includes;
};

/// The includes that the chosen fixes remove, and those that they count on.
struct Removals {
  /// Whether \p D agrees with them; if so, it joins them.
  bool admit(const Diagnostic &D) {
    const Edit &First = D.Edits[0];
    if (First.What != Edit::Kind::RemoveDirective)
      return true;
    auto IsGone = [&](IncludeId Hop) {
      return Removed.count(G.locationOf(G.Includes[Hop]));
    };
    if (Needed.count(First.Loc) || llvm::any_of(D.Hops, IsGone))
      return false;
    Removed.insert(First.Loc);
    for (IncludeId Hop : D.Hops)
      Needed.insert(G.locationOf(G.Includes[Hop]));
    return true;
  }

  const IncludeGraph &G;
  std::set<Location> Removed, Needed;
};

} // namespace

std::vector<const Fix *> inTextOrder(ArrayRef<Fix> Fixes) {
  std::map<StringRef, Chosen> ByFile;
  for (const Fix &F : Fixes)
    ByFile[F.Loc.File].add(F);
  std::vector<const Fix *> All;
  for (const auto &Entry : ByFile)
    llvm::append_range(All, Entry.second.inOrder());
  return All;
}

std::map<StringRef, FileFixes> chooseFixes(ArrayRef<Diagnostic> List,
                                           const ProjectVersion &State) {
  std::map<StringRef, Chosen> Accepted;
  std::map<StringRef, FileFixes> Round;
  Removals Lines{State.graph()};
  // A finding may be shown for a hop, and have its fix in a file not named.
  auto HasFix = [&](const Diagnostic &D) {
    return !D.Fixes.empty() && State.isSelected(D.Fixes[0].Loc.File);
  };
  // Once the other fixes are made, the proof may let a line go where it
  // belongs.
  auto IsNeat = [&](const Diagnostic &D) {
    return HasFix(D) &&
           llvm::none_of(D.Edits, [](const Edit &E) { return E.IsMisplaced; });
  };
  bool OnlyNeat = llvm::any_of(List, IsNeat);
  for (const Diagnostic &D : List) {
    if (!(OnlyNeat ? IsNeat(D) : HasFix(D)) ||
        llvm::any_of(D.Fixes, [&](const Fix &F) {
          return Accepted[F.Loc.File].conflicts(F) ||
                 llvm::any_of(D.Fixes, [&](const Fix &Other) {
                   return Other.Offset < F.Offset &&
                          F.Offset < Other.Offset + Other.Length &&
                          Other.Loc.File == F.Loc.File;
                 });
        }))
      continue;
    if (!Lines.admit(D))
      continue;
    for (const Fix &F : D.Fixes) {
      Accepted[F.Loc.File].add(F);
      if (StringRef First = D.Fixes[0].Loc.File; F.Loc.File != First) {
        Round[First].Partners.push_back(F.Loc.File);
        Round[F.Loc.File].Partners.push_back(First);
      }
    }
    Round[D.Fixes[0].Loc.File].Findings.push_back(&D);
  }
  for (const auto &[Path, InFile] : Accepted)
    if (std::vector<const Fix *> All = InFile.inOrder(); !All.empty())
      Round[Path].All = std::move(All);
  return Round;
}

} // namespace inclint
