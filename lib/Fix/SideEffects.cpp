#include "Fix/SideEffects.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include <map>
#include <set>

namespace inclint {

/// The name of the header that \p E adds, with its delimiters; empty if none.
static StringRef addedHeader(const Edit &E) {
  StringRef Text = E.Text;
  return E.Rank ? Text.substr(Text.find_first_of("<\"")).rtrim() : "";
}

bool SideEffects::blame(ArrayRef<Diagnostic> Before, ArrayRef<Diagnostic> After,
                        const IncludeGraph &G) {
  std::map<StringRef, std::set<StringRef>> Added;
  std::set<std::pair<StringRef, Check>> Known;
  for (const Diagnostic &D : Before) {
    Known.emplace(D.Loc.File, D.Id);
    for (const Edit &E : D.Edits)
      if (!D.Fixes.empty() && E.Rank)
        Added[E.Loc.File].insert(addedHeader(E));
  }
  size_t Count = Blamed.size();
  for (const Diagnostic &D : After) {
    // A finding with a fix goes in the next round.
    if (!D.Fixes.empty() || D.Id == Check::UnusedInclude ||
        D.Id == Check::MissingInclude)
      continue;
    bool IsExplained = Known.count({D.Loc.File, D.Id});
    for (IncludeId Hop : D.Hops) {
      StringRef Path = G.Files[G.Includes[Hop].From].Path;
      std::string Name = G.Includes[Hop].delimited();
      if (!Added[Path].count(Name))
        continue;
      Blamed.insert({{Path.str(), Name}, D.Id});
      IsExplained = true;
    }
    // A limit is passed by all the lines together.
    if (!IsExplained && D.Id == Check::FanOut)
      for (StringRef Name : Added[D.Loc.File])
        Blamed.insert({{D.Loc.File.str(), Name.str()}, D.Id});
  }
  return Blamed.size() > Count;
}

void SideEffects::withhold(MutableArrayRef<Diagnostic> List) const {
  for (Diagnostic &D : Blamed.empty() ? List.take_front(0) : List)
    for (const Edit &E : D.Edits) {
      auto Found = Blamed.find({E.Loc.File.str(), addedHeader(E).str()});
      if (Found == Blamed.end() || D.Fixes.empty())
        continue;
      D.Fixes.clear();
      D.note(D.Loc, "there is no fix, because including " +
                        Found->first.second + " would cause a finding of -W" +
                        infoOf(Found->second).Name);
    }
}

} // namespace inclint
