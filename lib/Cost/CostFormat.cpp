#include "Cost/CostFormat.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Cost/Cost.h"
#include "Cost/Cuts.h"
#include "Cost/Workload.h"
#include "Explore/View.h"
#include "Graph/Closure.h"
#include "Graph/IncludeGraph.h"
#include "Report/Formats.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {
namespace {

/// Each of \p Sizes, with as few digits as tell it from its neighbours.
std::vector<std::string> formatApart(ArrayRef<uint64_t> Sizes,
                                     bool InTime = false) {
  constexpr int MostDecimals = 3;
  for (int Decimals = 1;; ++Decimals) {
    std::vector<std::string> Texts;
    bool AreApart = true;
    for (size_t Row = 0; Row < Sizes.size(); ++Row) {
      Texts.push_back(Decimals > MostDecimals
                          ? std::to_string(Sizes[Row]) + " B"
                          : formatCost(Sizes[Row], InTime, Decimals));
      AreApart &=
          !Row || Sizes[Row] == Sizes[Row - 1] || Texts[Row] != Texts[Row - 1];
    }
    // Times are not measured closely enough for more digits.
    if (AreApart || InTime)
      return Texts;
  }
}

std::string percentOf(uint64_t Part, uint64_t Whole) {
  return llvm::formatv("{0:F1}%", 100 * double(Part) / double(Whole));
}

/// The first row holds the headings.
using Table = std::vector<std::vector<std::string>>;

/// Aligns all columns but the last to the right. Prints nothing if there are
/// only headings.
void printTable(StringRef Title, const Table &Rows, raw_ostream &Out) {
  if (Rows.size() < 2)
    return;
  std::vector<size_t> Widths(Rows[0].size() - 1);
  for (const auto &Row : Rows)
    for (size_t Column = 0; Column < Widths.size(); ++Column)
      Widths[Column] = std::max(Widths[Column], Row[Column].size());
  Out << '\n' << Title << ":\n";
  for (const auto &Row : Rows) {
    for (size_t Column = 0; Column < Widths.size(); ++Column)
      Out << llvm::right_justify(Row[Column], Widths[Column] + 2);
    Out << "  " << Row.back() << '\n';
  }
}

std::vector<std::string> formatApart(ArrayRef<LineCost> Lines,
                                     bool InTime = false) {
  std::vector<uint64_t> Sizes;
  for (const LineCost &Cost : Lines)
    Sizes.push_back(Cost.Amount.Bytes);
  return formatApart(Sizes, InTime);
}

template <typename T>
ArrayRef<T> top(const CostAnswer &Answer, const std::vector<T> &All) {
  return ArrayRef<T>(All).take_front(Answer.Top);
}

/// Maps without their sources have no sizes, so there files are counted.
std::string amountOf(const ReadVolume &Total, uint64_t Bytes, uint64_t Files) {
  return Total.Bytes ? formatBytes(Bytes) : countOf(Files, "file");
}

std::string pathOf(const CostAnswer &Answer, FileId F) {
  return printable(Answer.pathOf(F));
}

std::string targetOf(const CostAnswer &Answer, const Include &I) {
  return printable(
      quote(nameOfTarget(Answer.Build.In.G, I, Answer.Paths.Directory)));
}

void printHeaders(const CostAnswer &Answer, StringRef Title,
                  ArrayRef<HeaderCost> Headers, raw_ostream &Out) {

  std::vector<uint64_t> Totals, Sizes;
  for (const HeaderCost &H : Headers) {
    Totals.push_back(H.Units * H.Bytes);
    Sizes.push_back(H.Bytes);
  }
  std::vector<std::string> Total = formatApart(Totals, Answer.Build.InTime),
                           Each = formatApart(Sizes, Answer.Build.InTime);
  Table Rows{{"total", "units", "each", "header"}};
  for (size_t Row = 0; Row < Headers.size(); ++Row) {
    const Include *I = Headers[Row].Named;
    Rows.push_back(
        {Total[Row], std::to_string(Headers[Row].Units), Each[Row],
         I ? printable(I->delimited()) : pathOf(Answer, Headers[Row].Header)});
  }
  printTable(Title, Rows, Out);
}

/// Lists the files that reach most others in \p Graph. Maps without sizes can
/// say no more.
void printByReach(const CostAnswer &Answer, const Digraph &Graph,
                  StringRef Title, ArrayRef<std::string> Headings,
                  raw_ostream &Out) {
  Table Rows{Headings.vec()};
  std::vector<Closure> Sizes =
      measureClosures(Graph, [](FileId) -> uint64_t { return 0; });
  std::vector<FileId> Files = Answer.Build.In.selected();
  llvm::stable_sort(Files, [&](FileId A, FileId B) {
    return Sizes[A].Count > Sizes[B].Count;
  });
  for (FileId F : top(Answer, Files))
    if (Sizes[F].Count)
      Rows.push_back({countOf(Sizes[F].Count, "file"), pathOf(Answer, F)});
  printTable(Title, Rows, Out);
}

std::string actionOf(const CutPlan &Plan) {
  if (!Plan.Holders.empty())
    return "move-declaration";
  return nameOf(Plan.Safe.What).str() +
         (Plan.hasEdit() && Plan.IsPublic ? "*" : "");
}

std::string describeLine(const CostAnswer &Answer, IncludeId Line) {
  const IncludeGraph &G = Answer.Build.In.G;
  const Include &I = G.Includes[Line];
  return describeLocation(G.locationOf(I), Answer.Paths) + ": " +
         (I.isWritten() ? "" : quote(pathOf(Answer, I.From)) + " -> ") +
         targetOf(Answer, I);
}

/// The plans whose \p Saving is greatest.
std::vector<const CutPlan *> bestPlans(const CostAnswer &Answer,
                                       ReadVolume CutPlan::*Saving) {
  constexpr size_t MostRows = 10;
  std::vector<const CutPlan *> Best;
  for (const CutPlan &Plan : Answer.Plans)
    if ((Plan.*Saving).Bytes)
      Best.push_back(&Plan);
  llvm::stable_sort(Best, [&](const CutPlan *A, const CutPlan *B) {
    return (A->*Saving).Bytes > (B->*Saving).Bytes;
  });
  Best.resize(std::min({Best.size(), MostRows, Answer.Top}));
  return Best;
}

void printSafeEdits(const CostAnswer &Answer, const ReadVolume &Total,
                    raw_ostream &Out) {
  bool InTime = Answer.Build.InTime;
  Table Rows{{"net", "what to do", "new includes", "include"}};
  for (const CutPlan *Plan : bestPlans(Answer, &CutPlan::Net))
    Rows.push_back({formatCost(Plan->Net.Bytes, InTime), actionOf(*Plan),
                    std::to_string(Plan->Safe.Added.size()),
                    describeLine(Answer, Plan->Line)});
  printTable("Safe edits that save most", Rows, Out);
  size_t Safe = 0, Public = 0;
  for (const CutPlan &Plan : Answer.Plans)
    (Plan.IsPublic ? Public : Safe) += Plan.hasEdit();
  if (Public)
    Out << "* In a public header, so not counted as safe: files outside the "
           "project may lean on it.\n";
  if (!Safe)
    return;
  uint64_t Saved = totalSaving(Answer.Build, Answer.Plans).Bytes;
  Out << "The " << countOf(Safe, "safe edit") << " would save "
      << (Safe > 1 ? "about " : "") << formatCost(Saved, InTime) << ", "
      << percentOf(Saved, Total.Bytes)
      << " of all. 'inclint cost --fix' makes all that there are.\n";
}

/// Prints what can be done, by tool or by hand.
void printRemedies(const CostAnswer &Answer, const ReadVolume &Total,
                   raw_ostream &Out) {
  if (Answer.PchSaved)
    Out << "\nPrecompiled headers would spare the compiler about "
        << percentOf(Answer.PchSaved, Answer.PchRead)
        << " of its reading; 'inclint cost --pch' chooses them.\n";
  printSafeEdits(Answer, Total, Out);
  Table Rows{{"saves", "units that need it", "include"}};
  for (const CutPlan *Plan : bestPlans(Answer, &CutPlan::Moving))
    Rows.push_back(
        {formatCost(Plan->Moving.Bytes, Answer.Build.InTime),
         std::to_string(Plan->HolderUsers) + " of " +
             std::to_string(Plan->HolderUsers + Plan->Moving.Units),
         describeLine(Answer, Plan->Line) + ", for " + listHolders(*Plan)});
  printTable("Declarations to move to another header, by hand", Rows, Out);
}

void printLines(const CostAnswer &Answer, ArrayRef<LineCost> Lines,
                const ReadVolume &Total, raw_ostream &Out) {
  std::vector<std::string> Saved = formatApart(Lines, Answer.Build.InTime);
  bool Advises = !Answer.Build.In.ofMaps() && Total.Bytes;
  Table Rows{{"saved", "units", "of all"}};
  if (Advises)
    Rows[0].insert(Rows[0].end(), {"what to do", "net"});
  Rows[0].emplace_back("include");
  for (size_t Row = 0; Row < Lines.size(); ++Row) {
    const ReadVolume &Amount = Lines[Row].Amount;
    Rows.push_back({Total.Bytes ? Saved[Row] : countOf(Amount.Files, "file"),
                    std::to_string(Amount.Units),
                    Total.Bytes ? percentOf(Amount.Bytes, Total.Bytes)
                                : percentOf(Amount.Files, Total.Files)});
    std::vector<std::string> &Cells = Rows.back();
    if (Advises && Row < Answer.Plans.size()) {
      const CutPlan &Plan = Answer.Plans[Row];
      Cells.push_back(actionOf(Plan));
      uint64_t Net = Plan.Net.Bytes + Plan.Moving.Bytes;
      Cells.push_back(!Net ? ""
                      : Net == Amount.Bytes
                          ? Saved[Row]
                          : formatCost(Net, Answer.Build.InTime));
    }
    Cells.resize(Rows[0].size());
    Cells.back() = describeLine(Answer, Lines[Row].Line);
  }
  printTable("Includes whose removal would save most", Rows, Out);
  if (!Advises)
    return;
  Out << '\n';
  if (Lines.size() > Answer.Plans.size())
    Out << "Only the first " << Answer.Plans.size()
        << " rows have advice; --top N gives it for N.\n";
  else if (llvm::none_of(Answer.Plans, [](const CutPlan &Plan) {
             return Plan.hasEdit() && !Plan.IsPublic;
           }))
    Out << "None of the first " << Answer.Plans.size()
        << " has a safe edit; 'inclint cost --diff' looks at all.\n";
  Out << "'inclint cost --cut FILE:LINE' explains a row, and with --fix makes "
         "its edit.\n";
}

} // namespace

std::string formatCost(uint64_t Amount, bool InTime, int Decimals) {
  if (!InTime)
    return formatBytes(Amount, Decimals);
  double Seconds = double(Amount) / 1e6;
  std::string Text;
  llvm::raw_string_ostream(Text)
      << llvm::format("%.*f s", Seconds < 1 ? 3 : Decimals, Seconds);
  return Text;
}

std::string describeSaving(const ReadVolume &Before, const ReadVolume &After) {
  if (After.Bytes >= Before.Bytes)
    return "With the edits, the build reads no less.";
  uint64_t Saved = Before.Bytes - After.Bytes;
  return "With the edits, the build reads " + formatBytes(Saved) + " less, " +
         percentOf(Saved, Before.Bytes) + " of " + formatBytes(Before.Bytes) +
         ".";
}

std::string describeTotal(const Workload &Build, const ReadVolume &Total) {
  std::string Text = countOf(Total.Units, "translation unit");
  if (Build.InTime)
    return Text + " took " + formatCost(Total.Bytes, true) + " in all.";
  Text += (Total.Units == 1 ? " reads " : " read ") +
          amountOf(Total, Total.Bytes, Total.Files) + " in all.";
  if (Build.HeadersAsUnits)
    Text += " There is no source file, so each header counts as one.";
  if (Build.In.ofMaps())
    Text += " Only what the maps show is counted.";
  return Text;
}

StringRef describeBlindSpot(const Workload &Build) {
  if (Build.In.ofMaps() || !Build.In.G.Units.empty())
    return "";
  return "External headers, such as <vector>, weigh nothing here; '-p "
         "BUILD_DIR' "
         "counts them.\n";
}

void printCosts(const CostAnswer &Answer, const Costs &Found,
                raw_ostream &Out) {
  const Workload &Build = Answer.Build;
  bool IsSizeless = Build.In.ofMaps() && !Found.Total.Bytes;
  if (IsSizeless) {
    Out << "Maps hold no sizes, so files are counted; beside the sources, "
           "bytes "
           "would be.\n";
    printByReach(Answer, Build.In.Graph,
                 "Files that bring in most, of those that the maps name",
                 {"reaches", "file"}, Out);
    printByReach(Answer, Build.In.Graph.reversed(),
                 "Headers that most files reach", {"reached by", "header"},
                 Out);
  } else {
    Out << describeTotal(Build, Found.Total)
        << (Build.HeadersAsUnits
                ? "\n"
                : "\nA unit is a source file with all that it includes.\n")
        << describeBlindSpot(Build);
    printRemedies(Answer, Found.Total, Out);
    printHeaders(Answer, "Headers that cost most, with all that they include",
                 top(Answer, Found.Headers), Out);
    printHeaders(Answer, "The same of the system and of other libraries",
                 top(Answer, Found.Foreign), Out);
  }
  ArrayRef<LineCost> Lines = Found.savers().take_front(Answer.Top);
  if (IsSizeless && !Lines.empty())
    Out << '\n' << describeTotal(Build, Found.Total) << '\n';
  if (!Lines.empty())
    printLines(Answer, Lines, Found.Total, Out);
  else if (Build.In.ofMaps())
    Out << "\nThe maps show no single include whose removal is sure to save "
           "anything.\n";
  else
    Out << "\nNo single include would save anything if it were removed.\n";
}

void printCostChange(const CostAnswer &Answer, const CostChange &Change,
                     raw_ostream &Out) {
  const IncludeGraph &G = Answer.Build.In.G;
  const ReadVolume &Before = Change.Before, &After = Change.After;
  auto Distance = [](uint64_t A, uint64_t B) { return A > B ? A - B : B - A; };
  uint64_t Old = After.Bytes ? Before.Bytes : Before.Files,
           New = After.Bytes ? After.Bytes : After.Files;
  Out << "The build reads ";
  if (Old == New)
    Out << "the same as before. ";
  else
    Out << amountOf(After, Distance(Old, New), Distance(Old, New))
        << (New > Old ? " more" : " less") << " than before. ";
  Out << describeTotal(Answer.Build, After) << '\n';

  std::vector<std::string> Texts = formatApart(top(Answer, Change.Lines));
  for (size_t Row = 0; Row < Texts.size(); ++Row) {
    const auto &[Line, Added] = Change.Lines[Row];
    Out << describeLocation(G.locationOf(Line), Answer.Paths)
        << ": note: this line adds "
        << (After.Bytes ? Texts[Row] : countOf(Added.Files, "file")) << " over "
        << countOf(Added.Units, "unit") << " by including "
        << targetOf(Answer, G.Includes[Line]) << '\n';
  }
  if (Change.Lines.size() > Answer.Top)
    Out << countOf(Change.Lines.size() - Answer.Top, "more line")
        << " not shown; --top 0 shows all.\n";
  if (Change.Lines.empty())
    Out << "No include brings a source file anything new.\n";
  Out << describeBlindSpot(Answer.Build);
}

std::string describeExcess(const CostChange &Change, uint64_t Most) {
  uint64_t Added = Change.After.Bytes - Change.Before.Bytes;
  if (Change.After.Bytes <= Change.Before.Bytes || Added <= Most)
    return "";
  std::vector<std::string> Texts = formatApart(std::vector{Added, Most});
  return "inclint: error: the change adds " + Texts[0] +
         " to the build, more than the --max-added-bytes of " + Texts[1];
}

} // namespace inclint
