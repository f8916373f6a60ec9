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
  const Include &I = Answer.Build.In.G.Includes[Cost.Line];
  J.text("from", Answer.pathOf(I.From));
  J.textOrNull("to", I.To == NoFile ? "" : Answer.pathOf(I.To));
  if (I.Site != I.From)
    J.text("map", Answer.pathOf(I.Site));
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
      J.text("path", Answer.pathOf(A.To));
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
  J.objects("includes", Lines.take_front(Answer.Top),
            [&](const LineCost &Cost) {
              writeLineCost(J, Answer, Cost, Verb);
              if (size_t Row = &Cost - Lines.data(); Row < Plans.size())
                writeAdvice(J, Answer, Plans[Row]);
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
      J.text("path", Answer.pathOf(H.Header));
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
  JSONWriter J(Out);
  auto PathOf = [&](FileId F) { return Answer.pathOf(F); };
  auto NameOf = [](const UsedName &N) { return N.Name; };
  auto WriteCut = [&](const LineCost &Cost) {
    const CutPlan &Plan = Answer.Plans[&Cost - Lines.data()];
    writeLineCost(J, Answer, Cost, "saved");
    writeAdvice(J, Answer, Plan);
    J.texts("names", Plan.Used, NameOf);
    J.texts("payers", Plan.Payers, PathOf);
    J.objects("leaners", Plan.IndirectUsers, [&](const IndirectUser &L) {
      J.text("path", PathOf(L.File));
      J.texts("names", L.Names, NameOf);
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
