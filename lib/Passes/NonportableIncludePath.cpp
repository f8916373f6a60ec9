// Spellings that work on one machine or one kind of file system only.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "System/LetterCase.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

bool isAbsoluteAnywhere(StringRef Name) {
  // z/OS names a data set so, as in "//'SYS1.LIB(NAME)'".
  if (startsWith(Name, "//") && !Name.drop_front(2).contains('/'))
    return false;
  return isAbsolute(Name) || startsWith(Name, "\\") ||
         (Name.size() > 2 && llvm::isAlpha(Name[0]) && Name[1] == ':');
}

/// \p Spelling with slashes, and with the letter case of \p Path. Empty if the
/// two do not line up, as when a link lies between.
std::string correctSpelling(StringRef Spelling, StringRef Path,
                            bool WrongCase) {
  std::string Slashed;
  for (char C : Spelling)
    if (C != '\\' || !endsWith(Slashed, "/"))
      Slashed += C == '\\' ? '/' : C;
  if (!WrongCase)
    return Slashed;
  SmallVector<StringRef, 8> Parts;
  StringRef(Slashed).split(Parts, '/');
  bool Climbed = false;
  for (StringRef &Part : llvm::reverse(Parts)) {
    Climbed |= Part == "..";
    if (Part.empty() || Part == "." || Part == "..")
      continue;
    if (Climbed || foldCase(Part) != foldCase(baseName(Path)))
      return "";
    Part = baseName(Path);
    Path = parentPath(Path);
  }
  return llvm::join(Parts, "/");
}

} // namespace

void checkNonportableIncludePath(PassContext &C) {
  for (const Include &I : C.Graph.writtenIncludes()) {
    if (!C.wants(I.From))
      continue;
    bool Backslash = I.Spelling.contains('\\'),
         Absolute = isAbsoluteAnywhere(I.Spelling);
    if ((!I.Doubt.WrongCase && !Backslash && !Absolute) || I.Form.Computed ||
        !C.judges(I))
      continue;
    if (Absolute) {
      C.report(I,
               quote(I.Spelling) +
                   " is an absolute path, which other machines will not have");
      continue;
    }
    std::string Correct =
        I.To == NoFile ? ""
                       : correctSpelling(I.Spelling, C.Graph.Files[I.To].Path,
                                         I.Doubt.WrongCase);
    std::string Fault =
        !I.Doubt.WrongCase
            ? " has backslashes, which only Windows takes as separators"
        : isDecomposed(I.Spelling) != isDecomposed(Correct)
            ? " composes its accents differently from " + C.name(I.To)
            : " differs in letter case from " + C.name(I.To);
    Diagnostic &D = C.report(I, quote(I.Spelling) + Fault);
    // The name may be right as it is, for a header outside the project.
    if (!Correct.empty() && !(I.Doubt.WrongCase && I.Doubt.Guessed))
      D.Edits.push_back({Edit::Kind::Replace,
                         {D.Loc.File,
                          {I.Where.Line, I.Where.Column + 1,
                           static_cast<uint32_t>(I.Spelling.size())}},
                         I.Spelling.str(),
                         Correct});
  }
}

} // namespace inclint
