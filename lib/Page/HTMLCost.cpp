// The costliest headers and includes on the report page.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Cost/Cost.h"
#include "Cost/CostFormat.h"
#include "Cost/CutFormat.h"
#include "Cost/Cuts.h"
#include "Graph/IncludeGraph.h"
#include "Page/HTMLData.h"
#include "Uses/Uses.h"

namespace inclint {

/// A kernel has tens of thousands of files behind each line.
constexpr size_t MostPayers = 1000, MostIndirectUsers = 100;

void PageData::writePlan(const CutPlan &Plan) {
  J.text("action", nameOf(Plan.Safe.What));
  J.text("advice", printable(describeAdvice(Plan)));
  J.text("reason", printable(Plan.Safe.Reason));
  J.number("net", Plan.Net.Bytes);
  J.attribute("isPublic", Plan.IsPublic);
  auto WriteUser = [&](FileId F, ArrayRef<UsedName> Names) {
    constexpr size_t MostNames = 8;
    J.array([&] {
      numbers({F, Names.empty() ? 0 : Names[0].Use.Line, Names.size()});
      for (const UsedName &N : Names.take_front(MostNames))
        index(intern(N.Name));
    });
  };
  J.number("userCount", !Plan.Used.empty() + Plan.IndirectUsers.size());
  J.attributeArray("users", [&] {
    if (!Plan.Used.empty())
      WriteUser(G.Includes[Plan.Line].From, Plan.Used);
    for (const IndirectUser &L : ArrayRef<IndirectUser>(Plan.IndirectUsers)
                                     .take_front(MostIndirectUsers))
      WriteUser(L.File, L.Names);
  });
}

void PageData::writePayers(ArrayRef<FileId> Payers) {
  J.number("payerCount", Payers.size());
  J.attributeArray("payers", [&] {
    FileId Last = 0;
    for (FileId F : Payers.take_front(MostPayers)) {
      index(F - Last);
      Last = F;
    }
  });
}

void PageData::writeCosts() {
  std::vector<IncludeId> Lines;
  for (const LineCost &Cost : Priced.savers().take_front(Top))
    Lines.push_back(Cost.Line);
  std::vector<std::vector<FileId>> Payers = findPayers(Build, Lines);
  J.attributeObject("cost", [&] {
    J.text("total", describeTotal(Build, Priced.Total));
    J.text("blindSpot", describeBlindSpot(Build));
    J.attribute("headersAsUnits", Build.HeadersAsUnits);
    J.number("bytes", Priced.Total.Bytes);
    J.number("headerCount", Priced.Headers.size());
    J.attributeArray("headers", [&] {
      for (const HeaderCost &H :
           ArrayRef<HeaderCost>(Priced.Headers).take_front(Top))
        index(H.Header);
    });
    J.number("lineCount", Priced.savers().size());
    J.attributeArray("lines", [&] {
      for (size_t Row = 0; Row < Lines.size(); ++Row)
        J.object([&] {
          J.number("include", Lines[Row]);
          J.number("bytes", Priced.Lines[Row].Amount.Bytes);
          writePayers(Payers[Row]);
          if (Row < Plans.size())
            writePlan(Plans[Row]);
        });
    });
  });
}

} // namespace inclint
