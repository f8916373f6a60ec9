#include "Report/SARIFFormat.h"
#include "Basic/Text.h"
#include "Report/CheckDocs.h"
#include "Report/JSONWriter.h"
#include "Report/SourceCache.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

constexpr const char *BaseId = "%SRCROOT%";

std::string uriOf(StringRef Path) {
  std::string URI = isAbsolute(Path) ? "file://" : "";
  for (char C : Path) {
    if (llvm::isAlnum(C) || StringRef("/-._~").contains(C))
      URI += C;
    else
      URI += "%" + llvm::toHex(StringRef(&C, 1));
  }
  return URI;
}

/// In SARIF, braces mark a placeholder and `[text](target)` is a link.
std::string literally(StringRef Message) {
  bool LooksLinked = Message.contains("](");
  std::string Text;
  for (char C : printable(Message)) {
    if (C == '{' || C == '}')
      Text += C;
    else if (LooksLinked && (C == '[' || C == ']' || C == '\\'))
      Text += '\\';
    Text += C;
  }
  return Text;
}

class SARIFPrinter {
public:
  SARIFPrinter(const Findings &Report, raw_ostream &Out)
      : Report(Report), Sources(Report.Disk), J(Out) {}

  void print();

private:
  void writeText(StringRef Key, StringRef Text) {
    J.attributeObject(Key, [&] { J.text("text", Text); });
  }
  /// Writes an array of one object.
  void writeOne(StringRef Key, function_ref<void()> Contents) {
    J.attributeArray(Key, [&] { J.object(Contents); });
  }
  void writeRule(const CheckInfo &Info);
  void writeArtifact(StringRef Path);
  void writeRegion(StringRef Key, const Location &Start, const Location &End);
  void writePlace(const Location &Loc);
  void writeRelated(const Diagnostic &D);
  void writeFix(ArrayRef<Fix> Parts);
  void writeResult(const Diagnostic &D);
  void writeRun();

  const Findings &Report;
  SourceCache Sources;
  JSONWriter J;
};

void SARIFPrinter::writeRule(const CheckInfo &Info) {
  StringRef Manual = documentationOf(Info.Id);
  // A section gives the default severity, and then says what the check finds.
  std::string Finds =
      Manual.split("\n\n").second.split("\n\n").first.take_front(1024).str();
  std::replace(Finds.begin(), Finds.end(), '\n', ' ');
  J.text("id", Info.Name);
  writeText("shortDescription", Info.Summary);
  writeText("fullDescription", Finds.empty() ? Info.Summary : Finds);
  J.attributeObject("help", [&] {
    J.text("text", Manual);
    J.text("markdown", Manual);
  });
  J.attributeObject("defaultConfiguration", [&] {
    J.attribute("enabled", Info.Default != Severity::Off);
    J.text("level", nameOf(std::max(Info.Default, Severity::Warning)));
  });
}

void SARIFPrinter::writeArtifact(StringRef Path) {
  StringRef Short = shortPath(Path, Report.Repository);
  J.attributeObject("artifactLocation", [&] {
    J.text("uri", uriOf(Short));
    if (!isAbsolute(Short))
      J.text("uriBaseId", BaseId);
  });
}

void SARIFPrinter::writeRegion(StringRef Key, const Location &Start,
                               const Location &End) {
  J.attributeObject(Key, [&] {
    J.number("startLine", std::max(Start.Line, 1U));
    J.number("startColumn", Sources.utf16Column(Start));
    J.number("endLine", std::max(End.Line, 1U));
    J.number("endColumn", Sources.utf16Column(End));
  });
}

void SARIFPrinter::writePlace(const Location &Loc) {
  if (Loc.File.empty())
    return;
  J.attributeObject("physicalLocation", [&] {
    writeArtifact(Loc.File);
    writeRegion("region", Loc, {Loc.File, {Loc.Line, Loc.Column + Loc.Length}});
  });
}

void SARIFPrinter::writeRelated(const Diagnostic &D) {
  // The id keeps two notes that are alike from being equal, which is not valid.
  size_t Id = 0;
  auto Write = [&](const Location &Loc, StringRef Message) {
    J.object([&] {
      J.number("id", ++Id);
      writePlace(Loc);
      writeText("message", literally(Message));
    });
  };
  for (const Location &Outer : D.IncludedFrom)
    Write(Outer, "included from here");
  for (const Note &N : D.Notes)
    Write(N.Loc, N.Message);
}

void SARIFPrinter::writeFix(ArrayRef<Fix> Parts) {
  writeOne("artifactChanges", [&] {
    writeArtifact(Parts[0].Loc.File);
    J.attributeArray("replacements", [&] {
      for (const Fix &F : Parts)
        J.object([&] {
          writeRegion("deletedRegion", F.Loc,
                      {F.Loc.File, {F.EndLine, F.EndColumn}});
          writeText("insertedContent", F.Text);
        });
    });
  });
}

void SARIFPrinter::writeResult(const Diagnostic &D) {
  J.text("ruleId", infoOf(D.Id).Name);
  J.number("ruleIndex", static_cast<size_t>(D.Id));
  J.text("level", nameOf(D.Level));
  writeText("message", literally(D.Message));
  writeOne("locations", [&] { writePlace(D.Loc); });
  J.attributeObject("partialFingerprints",
                    [&] { J.text("inclint/v1", D.Fingerprint); });
  if (!D.Notes.empty() || !D.IncludedFrom.empty())
    J.attributeArray("relatedLocations", [&] { writeRelated(D); });
  if (!D.Fixes.empty())
    writeOne("fixes", [&] { writeFix(D.Fixes); });
}

void SARIFPrinter::writeRun() {
  J.attributeObject("tool", [&] {
    J.attributeObject("driver", [&] {
      J.text("name", "inclint");
      J.text("version", INCLINT_VERSION);
      J.attributeArray("rules", [&] {
        for (const CheckInfo &Info : allChecks())
          J.object([&] { writeRule(Info); });
      });
    });
  });
  J.attributeObject("originalUriBaseIds", [&] {
    J.attributeObject(BaseId, [&] {
      J.text("uri", uriOf((Report.Repository.rtrim('/') + "/").str()));
    });
  });
  J.text("columnKind", "utf16CodeUnits");
  J.attributeArray("newlineSequences", [&] {
    for (StringRef Newline : {"\r\n", "\n", "\r"})
      J.text(Newline);
  });
  J.attributeArray("results", [&] {
    for (const Diagnostic &D : Report.List)
      J.object([&] { writeResult(D); });
  });
}

void SARIFPrinter::print() {
  J.object([&] {
    J.text("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    J.text("version", "2.1.0");
    writeOne("runs", [&] { writeRun(); });
  });
}

} // namespace

void printSARIF(const Findings &Report, raw_ostream &Out) {
  SARIFPrinter(Report, Out).print();
}

} // namespace inclint
