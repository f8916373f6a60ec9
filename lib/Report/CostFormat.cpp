#include "Report/CostFormat.h"
#include "Basic/Text.h"
#include "Report/JSONWriter.h"
#include "Report/TextFormat.h"
#include "llvm/Support/Format.h"

namespace inclint {
namespace {

template <typename T>
ArrayRef<T> top(const CostAnswer &Answer, const std::vector<T> &All) {
  return ArrayRef<T>(All).take_front(Answer.Top);
}

/// Maps without their sources have no sizes, so there files are counted.
std::string amountOf(const Reading &Total, uint64_t Bytes, uint64_t Files) {
  return Total.Bytes ? formatBytes(Bytes) : countOf(Files, "file");
}

void printRow(StringRef First, StringRef Second, StringRef Third,
              StringRef Rest, raw_ostream &Out) {
  Out << llvm::right_justify(First, 11) << ' ' << llvm::right_justify(Second, 7)
      << ' ' << llvm::right_justify(Third, 11) << "  " << Rest << '\n';
}

std::string targetOf(const CostAnswer &Answer, const Include &I) {
  return printable(
      quote(nameOfTarget(Answer.Build.In.G, I, Answer.Paths.Directory)));
}

void writeLines(JSONWriter &J, const CostAnswer &Answer,
                const std::vector<LineCost> &Lines, StringRef BytesKey,
                StringRef FilesKey) {
  const IncludeGraph &G = Answer.Build.In.G;
  J.attributeArray("includes", [&] {
    for (const LineCost &Cost : top(Answer, Lines))
      J.object([&] {
        const Include &I = G.Includes[Cost.Line];
        J.text("from", Answer.Paths.display(G.Files[I.From].Path));
        J.text("to", Answer.Paths.display(G.Files[I.To].Path));
        if (I.Site != I.From)
          J.text("map", Answer.Paths.display(G.Files[I.Site].Path));
        J.number("line", I.Where.Line);
        J.number(BytesKey, Cost.Amount.Bytes);
        J.number(FilesKey, Cost.Amount.Files);
        J.number("units", Cost.Amount.Units);
      });
  });
}

} // namespace

std::string describeTotal(const Workload &Build, const Reading &Total) {
  std::string Text = countOf(Total.Units, "unit") +
                     (Total.Units == 1 ? " reads " : " read ") +
                     amountOf(Total, Total.Bytes, Total.Files) + " in all.";
  if (Build.HeadersAsUnits)
    Text += " There is no source file, so each header counts as a unit.";
  if (Build.In.ofMaps())
    Text += " Only what the maps show is counted.";
  return Text;
}

void printCosts(const CostAnswer &Answer, const Costs &Found,
                raw_ostream &Out) {
  const IncludeGraph &G = Answer.Build.In.G;
  const Reading &Total = Found.Total;
  Out << describeTotal(Answer.Build, Total) << '\n';
  if (!Found.Headers.empty()) {
    Out << "\nHeaders that cost most, with all that they include:\n";
    printRow("total", "units", "each", "header", Out);
  }
  for (const HeaderCost &H : top(Answer, Found.Headers))
    printRow(amountOf(Total, H.Units * H.Bytes, H.Units * H.Files),
             std::to_string(H.Units), amountOf(Total, H.Bytes, H.Files),
             printable(Answer.Paths.display(G.Files[H.Header].Path)), Out);

  ArrayRef<LineCost> Lines =
      top(Answer, Found.Lines).take_while([](const LineCost &Cost) {
        return Cost.Amount.Files;
      });
  if (Lines.empty()) {
    Out << "\nNo single include would save anything if it were removed.\n";
    return;
  }
  Out << "\nIncludes whose removal would save most:\n";
  printRow("saved", "units", "of all", "include", Out);
  for (const auto &[Line, Saved] : Lines) {
    const Include &I = G.Includes[Line];
    double Share = Total.Bytes ? double(Saved.Bytes) / double(Total.Bytes)
                               : double(Saved.Files) / double(Total.Files);
    SmallString<16> Percent;
    llvm::raw_svector_ostream(Percent) << llvm::format("%.1f%%", 100 * Share);
    std::string Includer =
        I.isWritten()
            ? ""
            : printable(quote(Answer.Paths.display(G.Files[I.From].Path))) +
                  " -> ";
    printRow(amountOf(Total, Saved.Bytes, Saved.Files),
             std::to_string(Saved.Units), Percent,
             describeLocation(G.locationOf(I), Answer.Paths) + ": " + Includer +
                 targetOf(Answer, I),
             Out);
  }
}

void printCostChange(const CostAnswer &Answer, const CostChange &Change,
                     raw_ostream &Out) {
  const IncludeGraph &G = Answer.Build.In.G;
  const Reading &Before = Change.Before, &After = Change.After;
  for (const auto &[Line, Added] : top(Answer, Change.Lines))
    Out << describeLocation(G.locationOf(G.Includes[Line]), Answer.Paths)
        << ": note: this line adds "
        << amountOf(After, Added.Bytes, Added.Files) << " over "
        << countOf(Added.Units, "unit") << " by including "
        << targetOf(Answer, G.Includes[Line]) << '\n';
  if (Change.Lines.size() > Answer.Top)
    Out << countOf(Change.Lines.size() - Answer.Top, "more line")
        << " not shown; --top 0 shows all.\n";
  if (Change.Lines.empty())
    Out << "No include brings a unit anything new.\n";
  auto Distance = [](uint64_t A, uint64_t B) { return A > B ? A - B : B - A; };
  auto Old = std::pair(Before.Bytes, Before.Files),
       New = std::pair(After.Bytes, After.Files);
  Out << describeTotal(Answer.Build, After) << " That is ";
  if (Old == New)
    Out << "the same as before.\n";
  else
    Out << amountOf(After, Distance(Before.Bytes, After.Bytes),
                    Distance(Before.Files, After.Files))
        << (New > Old ? " more" : " less") << " than before.\n";
}

void printCostsJSON(const CostAnswer &Answer, const Costs &Found,
                    const CostChange *Change, raw_ostream &Out) {
  JSONWriter J(Out);
  auto WriteTotal = [&](const Reading &Total) {
    J.number("units", Total.Units);
    J.number("total_bytes", Total.Bytes);
    J.number("total_files", Total.Files);
  };
  J.document(Answer.Paths, [&] {
    WriteTotal(Found.Total);
    J.attribute("headers_as_units", Answer.Build.HeadersAsUnits);
    J.attributeArray("headers", [&] {
      for (const HeaderCost &H : top(Answer, Found.Headers))
        J.object([&] {
          J.text("path",
                 Answer.Paths.display(Answer.Build.In.G.Files[H.Header].Path));
          J.number("units", H.Units);
          J.number("transitive_bytes", H.Bytes);
          J.number("transitive_files", H.Files);
        });
    });
    writeLines(J, Answer, Found.Lines, "saved_bytes", "saved_files");
    if (Change)
      J.attributeObject("change", [&] {
        J.attributeObject("before", [&] { WriteTotal(Change->Before); });
        writeLines(J, Answer, Change->Lines, "added_bytes", "added_files");
      });
  });
}

} // namespace inclint
