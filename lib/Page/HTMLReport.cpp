#include "Page/HTMLReport.h"
#include "Basic/LLVM.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {
namespace {

constexpr const char *Markup =
#include "Embedded/report.html.inc"
    ;
constexpr const char *Style =
#include "Embedded/style.inc"
    ;
constexpr const char *Script =
#include "Embedded/script.inc"
    ;

} // namespace

void printHTMLReport(const PageInput &Input, raw_ostream &Out) {
  std::string Data;
  llvm::raw_string_ostream Stream(Data);
  writePageData(Input, Stream);

  StringRef Rest = Markup;
  auto CopyUpTo = [&](StringRef Slot) {
    Out << Rest.split(Slot).first;
    Rest = Rest.split(Slot).second;
  };
  CopyUpTo("/* the style */");
  Out << Style;
  CopyUpTo("\"the data\"");
  // With no `<`, nothing in the data can end its element.
  for (char C : Stream.str())
    C == '<' ? Out << "\\u003c" : Out << C;
  CopyUpTo("/* the script */");
  Out << Script << Rest;
}

} // namespace inclint
