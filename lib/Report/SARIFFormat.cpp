#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Report/Findings.h"
#include "Report/Formats.h"
#include "Report/JSONWriter.h"
#include "Report/SourceCache.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

namespace inclint {
namespace {

constexpr const char *BaseId = "%SRCROOT%";

/// GitHub refuses a run with more results, or a result with more locations. Of
/// those that it takes, it shows no more than MostLinks.
constexpr size_t MostResults = 25000, MostLocations = 1000, MostLinks = 100;

std::string uriOf(StringRef Path) {
  return isAbsolute(Path) ? uriOfPath(Path) : encodeURIPath(Path);
}

/// In SARIF, braces mark a placeholder and `[text](target)` is a link.
std::string literally(StringRef Message, bool AmongLinks = false) {
  bool LooksLinked = AmongLinks || Message.contains("](");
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

/// The related locations of \p D. The id of each is its place, from 1.
std::vector<Note> relatedTo(const Diagnostic &D) {
  std::vector<Note> Related;
  for (const Location &Outer : D.IncludedFrom)
    Related.push_back({Outer, "included from here"});
  llvm::append_range(Related, D.Notes);
  Related.resize(std::min(Related.size(), MostLocations - 1));
  return Related;
}

/// GitHub shows a related location only where the message links to it.
std::string linkedMessage(const Diagnostic &D, ArrayRef<Note> Related) {
  std::string Text = literally(D.Message, !Related.empty());
  size_t Id = 0;
  for (const Note &N : Related.take_front(MostLinks)) {
    std::string Words = literally(N.Message, /*AmongLinks=*/true);
    ++Id;
    Text += N.Loc.File.empty()
                ? "\n" + Words
                : "\n[" + Words + "](" + std::to_string(Id) + ")";
  }
  if (size_t Left = D.IncludedFrom.size() + D.Notes.size() - Id)
    Text += "\nand " + countOf(Left, "more note");
  return Text;
}

/// The findings that fit, errors before warnings, in their own order.
std::vector<const Diagnostic *> chooseResults(ArrayRef<Diagnostic> List) {
  std::vector<const Diagnostic *> Kept;
  for (bool Errors : {true, false})
    for (const Diagnostic &D : List)
      if ((D.Level == Severity::Error) == Errors && Kept.size() < MostResults)
        Kept.push_back(&D);
  llvm::sort(Kept);
  return Kept;
}

/// Says that findings are left out, if any are.
Problems remarksOn(ArrayRef<Diagnostic> List) {
  if (List.size() <= MostResults)
    return {};
  return {{"",
           {},
           "the SARIF report holds only " + std::to_string(MostResults) +
               " of " + countOf(List.size(), "finding") +
               ", errors first, because GitHub refuses more",
           /*IsError=*/false}};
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

  void writeFix(ArrayRef<Fix> Parts);
  void writeResult(const Diagnostic &D);
  void writeInvocation();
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

void SARIFPrinter::writeFix(ArrayRef<Fix> Parts) {
  std::map<StringRef, std::vector<const Fix *>> ByFile;
  for (const Fix &F : Parts)
    ByFile[F.Loc.File].push_back(&F);
  J.objects("artifactChanges", ByFile, [&](const auto &InFile) {
    writeArtifact(InFile.first);
    J.objects("replacements", InFile.second, [&](const Fix *F) {
      writeRegion("deletedRegion", F->Loc,
                  {F->Loc.File, {F->EndLine, F->EndColumn}});
      writeText("insertedContent", F->Text);
    });
  });
}

void SARIFPrinter::writeResult(const Diagnostic &D) {
  J.text("ruleId", infoOf(D.Id).Name);
  J.number("ruleIndex", static_cast<size_t>(D.Id));
  J.text("level", nameOf(D.Level));
  std::vector<Note> Related = relatedTo(D);
  writeText("message", linkedMessage(D, Related));
  writeOne("locations", [&] { writePlace(D.Loc); });
  J.attributeObject("partialFingerprints",
                    [&] { J.text("inclint/v1", D.Fingerprint); });
  if (!Related.empty())
    J.objects("relatedLocations", Related, [&](const Note &N) {
      J.number("id", &N - Related.data() + 1);
      writePlace(N.Loc);
      writeText("message", literally(N.Message));
    });
  if (!D.Fixes.empty())
    writeOne("fixes", [&] { writeFix(D.Fixes); });
}

void SARIFPrinter::writeInvocation() {
  Problems All = Report.Failures.vec();
  llvm::append_range(All, remarksOn(Report.List));
  J.attribute("executionSuccessful", !hasErrors(All));
  J.objects("toolExecutionNotifications", All, [&](const Problem &P) {
    J.text("level", P.IsError ? "error" : "warning");
    writeText("message", literally(P.Message));
    // A path that was given and not found is still as it was written.
    std::string Path = joinPath(Report.Paths.Directory, P.File);
    if (!P.File.empty())
      writeOne("locations", [&] { writePlace({Path, P.Where}); });
  });
}

void SARIFPrinter::writeRun() {
  J.attributeObject("tool", [&] {
    J.attributeObject("driver", [&] {
      J.text("name", "inclint");
      J.text("version", INCLINT_VERSION);
      J.objects("rules", allChecks(),
                [&](const CheckInfo &Info) { writeRule(Info); });
    });
  });
  writeOne("invocations", [&] { writeInvocation(); });
  J.attributeObject("originalUriBaseIds", [&] {
    J.attributeObject(BaseId, [&] {
      J.text("uri", uriOf((Report.Repository.rtrim('/') + "/").str()));
    });
  });
  J.text("columnKind", "utf16CodeUnits");
  J.texts("newlineSequences", ArrayRef<StringRef>{"\r\n", "\n", "\r"});
  J.objects("results", chooseResults(Report.List),
            [&](const Diagnostic *D) { writeResult(*D); });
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
  // Nobody reads the notifications of a run that went well.
  printProblems(remarksOn(Report.List), Report.Paths, Report.Disk,
                /*Color=*/false, llvm::errs());
}

} // namespace inclint
