// The data of the page's Cost view.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Cost/Cost.h"
#include "Cost/CostFormat.h"
#include "Cost/Cuts.h"
#include "Cost/Pch.h"
#include "Cost/Workload.h"
#include "Graph/IncludeGraph.h"
#include "Page/RowWriter.h"
#include "Report/JSONWriter.h"
#include "Uses/Uses.h"

namespace inclint {
namespace {

/// A kernel has tens of thousands of files behind each line.
constexpr size_t MostPayers = 1000, MostIndirectUsers = 100;

void writePlan(RowWriter &Page, const CutPlan &Plan, const Diagnostic &Cut) {
  const IncludeGraph &G = Page.Build.In.G;
  JSONWriter &J = Page.J;
  J.text("action", nameOf(Plan.Safe.What));
  J.text("advice", printable(describeAdvice(Plan)));
  J.text("reason", printable(Plan.Safe.Reason));
  J.number("net", Plan.Net.Bytes);
  J.attribute("isPublic", Plan.IsPublic);
  if (!Plan.Holders.empty()) {
    J.text("holders", listHolders(Plan));
    J.number("moving", Plan.Moving.Bytes);
  }
  J.attributeArray("edit", [&] { Page.writeHunks(Cut.Fixes); });
  auto WriteUser = [&](FileId F, ArrayRef<UsedName> Names) {
    constexpr size_t MostNames = 8;
    J.array([&] {
      Location Use = Names.empty() ? Location() : Names[0].Use;
      Page.numbers({F, Use.Line, Page.internLine(Use), Names.size()});
      for (const UsedName &N : Names.take_front(MostNames))
        Page.index(Page.intern(N.Name));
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

void writePayers(RowWriter &Page, ArrayRef<FileId> Payers) {
  JSONWriter &J = Page.J;
  J.number("payerCount", Payers.size());
  J.attributeArray("payers", [&] {
    FileId Last = 0;
    for (FileId F : Payers.take_front(MostPayers)) {
      Page.index(F - Last);
      Last = F;
    }
  });
}

void writeCosts(RowWriter &Page) {
  const Workload &Build = Page.Build;
  const Costs &Priced = Page.Priced;
  JSONWriter &J = Page.J;
  std::vector<IncludeId> Lines;
  for (const LineCost &Cost : Priced.savers().take_front(Page.Top))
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
           ArrayRef<HeaderCost>(Priced.Headers).take_front(Page.Top))
        Page.index(H.Header);
    });
    J.number("foreignCount", Priced.Foreign.size());
    J.rows("foreign", ArrayRef<HeaderCost>(Priced.Foreign).take_front(Page.Top),
           [&](const HeaderCost &H) {
             Page.index(H.Header);
             Page.text(H.Named ? H.Named->delimited() : "");
           });
    J.number("lineCount", Priced.savers().size());
    J.objects("lines", llvm::seq<size_t>(0, Lines.size()), [&](size_t Row) {
      J.number("include", Lines[Row]);
      J.number("bytes", Priced.Lines[Row].Amount.Bytes);
      writePayers(Page, Payers[Row]);
      if (Row < Page.Plans.size())
        writePlan(Page, Page.Plans[Row], Page.Cuts[Row]);
    });
  });
}

void writePrecompiled(RowWriter &Page) {
  JSONWriter &J = Page.J;
  J.objects("precompiled", Page.Precompiled, [&](const PchPlan &Plan) {
    J.text("target", printable(Plan.Target));
    J.attribute("isCMake", Plan.IsCMake);
    J.attribute("isCxx", Plan.IsCxx);
    J.text("whyNone", printable(Plan.WhyNone));
    J.number("users", Plan.Users.size());
    J.number("read", Plan.ReadBytes);
    J.number("saved", Plan.SavedBytes);
    J.objects("headers", Plan.Headers, [&](const PchHeader &H) {
      J.text("name", printable(H.Spelling));
      J.number("units", H.Units);
      J.number("bytes", H.Bytes);
    });
    J.objects("skipped", Plan.Skipped, [&](const PchSkip &Skip) {
      J.number("file", Page.Build.In.G.Units[Skip.Unit].Main);
      J.text("reason", printable(Skip.Reason));
    });
  });
}

} // namespace

void writeCostData(RowWriter &Page) {
  writeCosts(Page);
  writePrecompiled(Page);
}

} // namespace inclint
