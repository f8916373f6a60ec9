#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Report/Findings.h"
#include "Report/Formats.h"
#include "Structure/Membership.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"
#include <map>

namespace inclint {
namespace {

constexpr size_t MostRows = 6;

using Counts = std::map<std::string, size_t>;

/// Prints the largest of \p All, and one row for the other \p Kinds.
void printLargest(const Counts &All, StringRef Kinds, raw_ostream &Out) {
  std::vector<std::pair<std::string, size_t>> Rows(All.begin(), All.end());
  llvm::stable_sort(
      Rows, [](const auto &A, const auto &B) { return A.second > B.second; });
  if (Rows.size() > MostRows + 1) {
    for (const auto &Row : llvm::drop_begin(Rows, MostRows + 1))
      Rows[MostRows].second += Row.second;
    Rows[MostRows].first =
        (Twine(Rows.size() - MostRows) + " other " + Kinds).str();
    Rows.resize(MostRows + 1);
  }
  for (const auto &[Name, Count] : Rows)
    Out << llvm::right_justify(std::to_string(Count), 7) << "  "
        << printable(Name) << '\n';
}

void printViolations(const Findings &Report, const Config &Settings,
                     const Membership &Members, raw_ostream &Out) {
  std::vector<const Diagnostic *> All;
  Counts ByPair;
  auto LayerOf = [&](FileId F) {
    return Settings.Layers[Members.layerOf(F)].Files.Text;
  };
  for (const Diagnostic &D : Report.List) {
    if (D.Id != Check::LayerViolation)
      continue;
    All.push_back(&D);
    ++ByPair[LayerOf(Report.Graph.Includes[D.Hops.front()].From) + " -> " +
             LayerOf(Report.Graph.Includes[D.Hops.back()].To)];
  }
  bool ListsEach = All.size() <= MostRows;
  for (const Diagnostic *D : All)
    if (ListsEach)
      Out << describeLocation(D->Loc, Report.Paths)
          << ": note: " << printable(D->Message) << '\n';
  Out << (All.empty() ? "No include goes"
                      : countOf(All.size(), "include goes", "includes go"))
      << " against the order of the layers" << (ListsEach ? ".\n" : ":\n");
  if (!ListsEach)
    printLargest(ByPair, "pairs", Out);
}

} // namespace

std::string describeProposal(const Config &Proposed, const Places &Paths) {
  size_t Levels =
      Proposed.Layers.empty() ? 0 : Proposed.Layers.back().Level + 1;
  return "Wrote " + quote(Paths.display(Proposed.Path)) + " with " +
         countOf(Proposed.Components.size(), "component") +
         (Proposed.Dependencies.empty()
              ? " in " + countOf(Levels, "layer") + "."
              : " and their dependencies, from the build's targets.");
}

void printAdoption(const Findings &Report, const Config &Settings,
                   const Membership &Members, StringRef BaselinePath,
                   raw_ostream &Out) {
  if (!Settings.Layers.empty())
    printViolations(Report, Settings, Members, Out);
  if (Report.List.empty()) {
    Out << "There are no findings, so no baseline is needed.\n";
    return;
  }
  Counts ByCheck;
  for (const Diagnostic &D : Report.List)
    ++ByCheck[std::string(infoOf(D.Id).Name)];
  Out << printable(quote(Report.Paths.display(BaselinePath)))
      << " accepts today's " << countOf(Report.List.size(), "finding") << ":\n";
  printLargest(ByCheck, "checks", Out);
  Out << "'inclint --no-baseline' shows them; 'inclint' shows only new ones.\n";
}

} // namespace inclint
