#include "Page/HTMLData.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Report/Findings.h"
#include "Report/Snippet.h"
#include "Report/SourceCache.h"

namespace inclint {

uint32_t PageData::intern(StringRef Text) {
  auto [Entry, IsNew] = PlaceOf.try_emplace(Text, Strings.size());
  if (IsNew)
    Strings.push_back(Entry->first());
  return Entry->second;
}

void PageData::writeFindings() {
  SourceCache Sources(Report.Disk);
  auto Remark = [&](const Location &Loc, StringRef Message,
                    std::optional<StringRef> Line) {
    J.array([&] {
      text(Report.Paths.display(Loc.File));
      numbers({Loc.Line, Loc.Column});
      text(Message);
      text(Line ? Snippet(*Line, Loc).Text : "");
    });
  };
  J.attributeArray("findings", [&] {
    for (const Diagnostic &D : Report.List)
      J.array([&] {
        text(infoOf(D.Id).Name);
        text(nameOf(D.Level));
        Remark(D.Loc, D.Message, Sources.lineAt(D.Loc));
        for (const Note &N : D.Notes)
          Remark(N.Loc, N.Message, std::nullopt);
      });
  });
}

std::vector<bool> PageData::writeViolations() {
  std::vector<bool> Offending(G.Includes.size());
  J.attributeArray("violations", [&] {
    for (const Diagnostic &D : Violations)
      J.array([&] {
        // All of a tangle is at fault, and its message is of only one cycle.
        bool IsTangle = infoOf(D.Id).Hops == Shape::Tangle;
        text(infoOf(D.Id).Name);
        text(IsTangle ? "" : D.Message);
        std::string Rule;
        for (const Note &N : D.Notes)
          if (N.Loc.File == Settings.Path)
            Rule = (Report.Paths.display(N.Loc.File) + ":" + Twine(N.Loc.Line))
                       .str();
        text(Rule);
        for (IncludeId Hop : ArrayRef<IncludeId>(D.Hops).take_front(
                 IsTangle ? D.Hops.size() : 1)) {
          index(Hop);
          Offending[Hop] = true;
        }
      });
  });
  return Offending;
}

void PageData::write() {
  std::string Summary;
  llvm::raw_string_ostream Stream(Summary);
  printSummary(Report, Stream);
  J.object([&] {
    J.text("project", printable(Title));
    J.text("summary", Stream.str());
    J.attribute("ofMaps", In.ofMaps());
    writeFindings();
    writeFiles(writeGroups());
    writeIncludes(writeViolations());
    writeTangles();
    writeMaps();
    writeCosts();
    J.attributeArray("strings", [&] {
      for (StringRef Each : Strings)
        text(Each);
    });
  });
}

} // namespace inclint
