// The costliest headers and includes on the report page.

#include "Graph/Dominators.h"
#include "Report/CostFormat.h"
#include "Report/HTMLData.h"

namespace inclint {

/// For each of \p Lines, the sorted source files that would read less without
/// it.
static std::vector<std::vector<FileId>> payersOf(const Workload &Build,
                                                 ArrayRef<LineCost> Lines) {
  std::vector<std::vector<FileId>> Payers(Lines.size());
  std::vector<std::vector<FileId> *> ListOf(Build.In.G.Includes.size());
  for (size_t Row = 0; Row < Lines.size(); ++Row)
    ListOf[Lines[Row].Line] = &Payers[Row];
  Dominators Tree(Build.In.Graph);
  for (const Workload::Root &Unit : Build.Units)
    for (const Dominators::Reached &At :
         Tree.run(Unit.Main, [&](IncludeId I) { return Unit.runs(I); }))
      if (At.Bridge != Dominators::None && ListOf[At.Bridge])
        ListOf[At.Bridge]->push_back(Unit.Main);
  return Payers;
}

void PageData::writeCosts() {
  // A kernel has tens of thousands for each line.
  constexpr size_t MostPayers = 1000;
  auto Saving = ArrayRef<LineCost>(Priced.Lines).take_while([](auto &Cost) {
    return Cost.Amount.Files != 0;
  });
  ArrayRef<LineCost> Lines = Saving.take_front(Top);
  std::vector<std::vector<FileId>> Payers = payersOf(Build, Lines);
  auto WriteLine = [&](const LineCost &Cost, std::vector<FileId> &Paying) {
    // A source that is compiled twice is two units.
    llvm::sort(Paying);
    Paying.erase(std::unique(Paying.begin(), Paying.end()), Paying.end());
    J.number("include", Cost.Line);
    J.number("bytes", Cost.Amount.Bytes);
    J.number("files", Cost.Amount.Files);
    J.number("payerCount", Paying.size());
    J.attributeArray("payers", [&] {
      FileId Last = 0;
      for (FileId F : ArrayRef<FileId>(Paying).take_front(MostPayers)) {
        index(F - Last);
        Last = F;
      }
    });
  };
  J.attributeObject("cost", [&] {
    J.text("total", describeTotal(Build, Priced.Total));
    J.attribute("sized", Priced.Total.Bytes != 0);
    J.attribute("headersAsUnits", Build.HeadersAsUnits);
    J.number("bytes", Priced.Total.Bytes);
    J.number("files", Priced.Total.Files);
    J.number("headerCount", Priced.Headers.size());
    J.attributeArray("headers", [&] {
      for (const HeaderCost &H :
           ArrayRef<HeaderCost>(Priced.Headers).take_front(Top))
        index(H.Header);
    });
    J.number("lineCount", Saving.size());
    J.attributeArray("lines", [&] {
      for (size_t Row = 0; Row < Lines.size(); ++Row)
        J.object([&] { WriteLine(Lines[Row], Payers[Row]); });
    });
  });
}

} // namespace inclint
