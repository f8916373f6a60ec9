#include "Basic/LLVM.h"
#include "Cost/Cost.h"
#include "Cost/CostFormat.h"
#include "Cost/Cuts.h"
#include "Cost/Workload.h"
#include "Graph/IncludeGraph.h"
#include "Report/JSONWriter.h"
#include "Uses/Uses.h"

namespace inclint {

/// Writes \p Amount under a key that starts with \p Name and ends in its unit.
static void writeAmount(JSONWriter &J, const CostAnswer &Answer, StringRef Name,
                        uint64_t Amount) {
  J.number((Name + (Answer.Build.InTime ? "_microseconds" : "_bytes")).str(),
           Amount);
}

/// Writes the keys of one include; those of its amount start with \p Verb.
static void writeLineCost(JSONWriter &J, const CostAnswer &Answer,
                          const LineCost &Cost, StringRef Verb) {
  const IncludeGraph &G = Answer.Build.In.G;
  const Include &I = G.Includes[Cost.Line];
  J.text("from", Answer.Paths.display(G.Files[I.From].Path));
  J.textOrNull("to",
               I.To == NoFile ? "" : Answer.Paths.display(G.Files[I.To].Path));
  if (I.Site != I.From)
    J.text("map", Answer.Paths.display(G.Files[I.Site].Path));
  J.number("line", I.Where.Line);
  writeAmount(J, Answer, Verb, Cost.Amount.Bytes);
  J.number((Verb + "_files").str(), Cost.Amount.Files);
  J.number("units", Cost.Amount.Units);
}

static void writeAdvice(JSONWriter &J, const CostAnswer &Answer,
                        const CutPlan &Plan) {
  J.attributeObject("advice", [&] {
    J.text("action", nameOf(Plan.Safe.What));
    J.textOrNull("reason", Plan.Safe.Reason);
    J.attribute("public", Plan.IsPublic);
    writeAmount(J, Answer, "net", Plan.Net.Bytes);
    J.texts("declares", Plan.Safe.Declared);
    J.objects("adds", Plan.Safe.Added, [&](const AddedInclude &A) {
      J.text("path", Answer.Paths.display(Answer.Build.In.G.Files[A.To].Path));
      J.text("include", A.Spelling);
    });
    if (!Plan.Holders.empty())
      J.attributeObject("held", [&] {
        J.objects("by", Plan.Holders, [&](const UsedName &Holder) {
          J.text("name", Holder.Name);
          J.number("line", Holder.Use.Line);
        });
        J.number("units", Plan.HolderUsers);
        writeAmount(J, Answer, "saved", Plan.Moving.Bytes);
      });
  });
}

static void writeLines(JSONWriter &J, const CostAnswer &Answer,
                       ArrayRef<LineCost> Lines, StringRef Verb,
                       ArrayRef<CutPlan> Plans) {
  J.attributeArray("includes", [&] {
    for (size_t Row = 0; Row < std::min(Lines.size(), Answer.Top); ++Row)
      J.object([&] {
        writeLineCost(J, Answer, Lines[Row], Verb);
        if (Row < Plans.size())
          writeAdvice(J, Answer, Plans[Row]);
      });
  });
}

void printCostsJSON(const CostAnswer &Answer, const Costs &Found,
                    const CostChange *Change, raw_ostream &Out) {
  JSONWriter J(Out);
  auto WriteTotal = [&](const ReadVolume &Total) {
    J.number("units", Total.Units);
    writeAmount(J, Answer, "total", Total.Bytes);
    J.number("total_files", Total.Files);
  };
  auto WriteHeaders = [&](StringRef Key, ArrayRef<HeaderCost> Headers) {
    J.objects(Key, Headers.take_front(Answer.Top), [&](const HeaderCost &H) {
      J.text("path",
             Answer.Paths.display(Answer.Build.In.G.Files[H.Header].Path));
      J.number("units", H.Units);
      writeAmount(J, Answer, "transitive", H.Bytes);
      J.number("transitive_files", H.Files);
    });
  };
  J.document(Answer.Paths, [&] {
    WriteTotal(Found.Total);
    J.attribute("headers_as_units", Answer.Build.HeadersAsUnits);
    WriteHeaders("headers", Found.Headers);
    writeLines(J, Answer, Found.Lines, "saved", Answer.Plans);
    writeAmount(J, Answer, "safe",
                totalSaving(Answer.Build, Answer.Plans).Bytes);
    WriteHeaders("external_headers", Found.Foreign);
    if (Change)
      J.attributeObject("change", [&] {
        J.attributeObject("before", [&] { WriteTotal(Change->Before); });
        writeLines(J, Answer, Change->Lines, "added", {});
      });
  });
}

void printCutsJSON(const CostAnswer &Answer, ArrayRef<LineCost> Lines,
                   raw_ostream &Out) {
  const IncludeGraph &G = Answer.Build.In.G;
  JSONWriter J(Out);
  auto PathOf = [&](FileId F) { return Answer.Paths.display(G.Files[F].Path); };
  auto WriteNames = [&](ArrayRef<UsedName> Names) {
    J.attributeArray("names", [&] {
      for (const UsedName &N : Names)
        J.text(N.Name);
    });
  };
  auto WriteCut = [&](const LineCost &Cost) {
    const CutPlan &Plan = Answer.Plans[&Cost - Lines.data()];
    writeLineCost(J, Answer, Cost, "saved");
    writeAdvice(J, Answer, Plan);
    WriteNames(Plan.Used);
    J.attributeArray("payers", [&] {
      for (FileId F : Plan.Payers)
        J.text(PathOf(F));
    });
    J.objects("leaners", Plan.IndirectUsers, [&](const IndirectUser &L) {
      J.text("path", PathOf(L.File));
      WriteNames(L.Names);
    });
  };
  J.document(Answer.Paths, [&] {
    if (Lines.size() == 1)
      WriteCut(Lines[0]);
    else
      J.objects("cuts", Lines, WriteCut);
  });
}

} // namespace inclint
