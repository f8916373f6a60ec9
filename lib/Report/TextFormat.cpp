// Clang's format.

#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Report/Findings.h"
#include "Report/Formats.h"
#include "Report/SourceCache.h"
#include "System/FileSystem.h"
#include "System/Parallel.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {
namespace {

constexpr const char *Bold = "\033[1m", *Red = "\033[0;1;31m",
                     *Green = "\033[0;1;32m", *Magenta = "\033[0;1;35m",
                     *Cyan = "\033[0;1;36m";

class TextPrinter {
public:
  TextPrinter(const Places &Paths, const FileSystem &Disk, bool Color)
      : Paths(Paths), Sources(Disk), Color(Color) {}

  void print(const Diagnostic &D);
  void print(const Problem &P);
  std::string take() { return std::exchange(Out, ""); }

private:
  void paint(const char *Style, StringRef Text);
  void printHeading(const Location &Loc, Severity Level, StringRef Message);
  void printSnippet(const Location &Loc, const Fix *Hint = nullptr);

  const Places &Paths;
  SourceCache Sources;
  bool Color;
  std::string Out;
};

void TextPrinter::paint(const char *Style, StringRef Text) {
  Out += Color ? Style : "";
  Out += Text;
  Out += Color ? "\033[0m" : "";
}

/// A \p Level of Off is a note.
void TextPrinter::printHeading(const Location &Loc, Severity Level,
                               StringRef Message) {
  paint(Bold,
        (Loc.File.empty() ? "inclint" : describeLocation(Loc, Paths)) + ": ");
  if (Level == Severity::Off) {
    paint(Cyan, "note: ");
    Out += printable(Message);
  } else {
    paint(Level == Severity::Error ? Red : Magenta,
          Level == Severity::Error ? "error: " : "warning: ");
    paint(Bold, printable(Message));
  }
  Out += '\n';
}

void TextPrinter::printSnippet(const Location &Loc, const Fix *Hint) {
  std::optional<StringRef> Line = Sources.lineAt(Loc);
  if (!Line)
    return;
  std::string Number = std::to_string(Loc.Line),
              Gutter(1 + std::max<size_t>(4, Number.size()), ' ');
  Snippet Shown(*Line, Loc);
  Out += Gutter.substr(Number.size()) + Number + " | " + Shown.Text + "\n" +
         Gutter + " | ";
  // As in clang, a removal is shown by underlining what goes.
  std::string Marks = Shown.marks();
  if (Hint && Hint->Text.empty() && Hint->Loc.Line == Loc.Line)
    std::fill(Marks.begin() +
                  std::min(Snippet(*Line, Hint->Loc).Start, Shown.Start),
              Marks.begin() + Shown.Start, '~');
  paint(Green, Marks);
  Out += '\n';
  for (StringRef Rest = Hint ? StringRef(Hint->Text).trim() : "";
       !Rest.empty();) {
    StringRef Text = Rest.take_front(Rest.find_first_of("\r\n"));
    Rest = Rest.drop_front(Text.size()).ltrim();
    Out += Gutter + " | " +
           std::string(
               Hint->Loc.Line == Loc.Line ? Snippet(*Line, Hint->Loc).Start : 0,
               ' ');
    paint(Green, printable(Text));
    Out += '\n';
  }
}

void TextPrinter::print(const Diagnostic &D) {
  for (const Location &Outer : D.IncludedFrom)
    Out += "In file included from " +
           describeLocation({Outer.File, {Outer.Line}}, Paths) + ":\n";
  printHeading(D.Loc, D.Level,
               D.Message + (D.Promoted ? " [-Werror,-W" : " [-W") +
                   infoOf(D.Id).Name.str() + "]");
  constexpr size_t LongestFix = 240;
  bool FixIsHere = !D.Fixes.empty() && D.Fixes[0].Text.size() <= LongestFix &&
                   D.Edits[0].Loc.File == D.Loc.File &&
                   D.Edits[0].Loc.Line == D.Loc.Line;
  printSnippet(D.Loc, FixIsHere ? &D.Fixes[0] : nullptr);
  const Location *Last = &D.Loc;
  for (const Note &N : D.Notes) {
    printHeading(N.Loc, Severity::Off, N.Message);
    if (!(N.Loc == *Last))
      printSnippet(N.Loc);
    Last = &N.Loc;
  }
}

void TextPrinter::print(const Problem &P) {
  Location Loc(P.File, P.Where);
  printHeading(Loc, P.IsError ? Severity::Error : Severity::Warning, P.Message);
  printSnippet(Loc);
}

} // namespace

std::string describeLocation(const Location &Loc, const Places &Paths) {
  std::string Text = printable(Paths.display(Loc.File));
  // GitHub's runner obeys a line that starts with `::`, after any blanks, and
  // problem matchers take a line that starts with a blank for source text.
  if (!isAbsolute(Text) &&
      (startsWith(Text, " ") || StringRef(Text).contains("::") ||
       endsWith(Text, ":")))
    Text.insert(0, "./");
  if (Loc.Line)
    Text += ":" + std::to_string(Loc.Line);
  if (Loc.Line && Loc.Column)
    Text += ":" + std::to_string(Loc.Column);
  return Text;
}

void printText(const Findings &Report, raw_ostream &Out) {
  // Snippets are read in parallel, a bounded number of findings at a time.
  constexpr size_t Batch = 4096;
  PerWorker<std::optional<TextPrinter>> Printers;
  for (ArrayRef<Diagnostic> Rest = Report.List, Some; !Rest.empty();
       Rest = Rest.drop_front(Some.size())) {
    Some = Rest.take_front(Batch);
    std::vector<std::string> Texts(Some.size());
    parallelFor(Some.size(), 64, [&](size_t Index, unsigned Worker) {
      std::optional<TextPrinter> &Printer = Printers[Worker];
      if (!Printer)
        Printer.emplace(Report.Paths, Report.Disk, Report.Color);
      Printer->print(Some[Index]);
      Texts[Index] = Printer->take();
    });
    for (const std::string &Text : Texts)
      Out << Text;
  }
}

void printProblems(const Problems &List, const Places &Paths,
                   const FileSystem &Disk, bool Color, raw_ostream &Out) {
  TextPrinter Printer(Paths, Disk, Color);
  for (const Problem &P : List)
    Printer.print(P);
  Out << Printer.take();
}

} // namespace inclint
