#include "Basic/LLVM.h"
#include "Basic/LineDiff.h"
#include "Fix/FileChange.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {
namespace {

/// \p Path as git writes it: in C's quotes if it holds anything unusual.
std::string gitName(StringRef Side, StringRef Path) {
  auto IsPlain = [](char C) {
    return llvm::isPrint(C) && !StringRef("\"\\[").contains(C);
  };
  if (llvm::all_of(Path, IsPlain) && !endsWith(Path, " "))
    return (Side + Path).str();
  std::string Name;
  llvm::raw_string_ostream Out(Name);
  Out << '"' << Side;
  for (char C : Path) {
    if (IsPlain(C))
      Out << C;
    else
      Out << llvm::format("\\%03o", static_cast<unsigned char>(C));
  }
  Out << '"';
  return Out.str();
}

void printLines(char Mark, ArrayRef<StringRef> Lines, size_t Begin, size_t End,
                raw_ostream &Out) {
  for (StringRef Line : Lines.slice(Begin, End - Begin))
    Out << Mark << Line
        << (endsWith(Line, "\n") ? "" : "\n\\ No newline at end of file\n");
}

} // namespace

void printPatch(StringRef Path, StringRef Old, StringRef New, bool GitHeader,
                raw_ostream &Out, StringRef NewPath) {
  constexpr size_t Context = 3;
  std::vector<StringRef> A = splitLines(Old), B = splitLines(New);
  std::vector<LineChange> Changes = diffLines(A, B);
  std::string From = gitName("a/", Path),
              To = gitName("b/", NewPath.empty() ? Path : NewPath);
  const char *Ending = Path.contains(' ') ? "\t\n" : "\n";
  if (GitHeader || !NewPath.empty())
    Out << "diff --git " << From << ' ' << To << '\n';
  if (!NewPath.empty())
    Out << "rename from " << gitName("", Path) << "\nrename to "
        << gitName("", NewPath) << '\n';
  if (Changes.empty())
    return;
  Out << "--- " << From << Ending << "+++ " << To << Ending;
  for (size_t First = 0, Last = 0; First < Changes.size(); First = ++Last) {
    while (Last + 1 < Changes.size() &&
           Changes[Last + 1].OldBegin - Changes[Last].OldEnd <= 2 * Context)
      ++Last;
    size_t Lead = std::min(Context, Changes[First].OldBegin),
           Trail = std::min(Context, A.size() - Changes[Last].OldEnd);
    auto PrintRange = [&](size_t Begin, size_t End) {
      size_t Count = End + Trail - (Begin - Lead);
      Out << Begin - Lead + (Count != 0) << ',' << Count;
    };
    Out << "@@ -";
    PrintRange(Changes[First].OldBegin, Changes[Last].OldEnd);
    Out << " +";
    PrintRange(Changes[First].NewBegin, Changes[Last].NewEnd);
    Out << " @@\n";
    size_t Next = Changes[First].OldBegin - Lead;
    for (const LineChange &Change :
         ArrayRef<LineChange>(Changes).slice(First, Last + 1 - First)) {
      printLines(' ', A, Next, Change.OldBegin, Out);
      printLines('-', A, Change.OldBegin, Change.OldEnd, Out);
      printLines('+', B, Change.NewBegin, Change.NewEnd, Out);
      Next = Change.OldEnd;
    }
    printLines(' ', A, Next, Next + Trail, Out);
  }
}

} // namespace inclint
