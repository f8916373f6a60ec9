// Headers with no guard, unless they are made to be included more than once.

#include "Analysis/Repetition.h"
#include "Passes/Passes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {

/// A macro named after \p Path that is not among \p Taken, which it joins.
static std::string nameGuard(StringRef Path, llvm::StringSet<> &Taken) {
  std::string Name;
  for (char C : Path)
    if (llvm::isAlnum(C) || (!Name.empty() && Name.back() != '_'))
      Name += llvm::isAlnum(C) ? llvm::toUpper(C) : '_';
  if (llvm::isDigit(Name[0]))
    Name.insert(0, "H_");
  std::string Unique = Name;
  for (unsigned Suffix = 2; !Taken.insert(Unique).second; ++Suffix)
    Unique = Name + "_" + std::to_string(Suffix);
  return Unique;
}

void checkMissingHeaderGuard(PassContext &C) {
  // The fix follows the habit of the project.
  llvm::StringSet<> Taken;
  size_t Macros = 0, Pragmas = 0;
  for (const File &F : C.Graph.Files) {
    Taken.insert(F.Facts->HeaderGuard.Macro);
    Pragmas += F.Own && F.Facts->PragmaOnce;
    Macros += F.Own && F.Facts->HeaderGuard.What != Guard::Kind::None;
  }
  std::vector<bool> Repeated = findRepeatedFiles(C.Graph);
  for (FileId F = 0; F < C.Graph.Files.size(); ++F) {
    const File &Header = C.Graph.Files[F];
    const FileFacts &Facts = *Header.Facts;
    if (!Header.Own || Header.Kind != FileKind::Header || !Header.wasRead() ||
        Facts.PragmaOnce || Facts.HeaderGuard.What != Guard::Kind::None ||
        Facts.Repeatable || Facts.Empty || Repeated[F])
      continue;
    Diagnostic &D =
        C.report({Header.Path, {1, 1, 0}}, "guard",
                 C.name(F) + " has neither a header guard nor '#pragma once'");
    if (Header.Defects.empty())
      D.Edits.push_back({Edit::Kind::AddGuard, D.Loc, "",
                         Macros > Pragmas
                             ? nameGuard(shortPath(Header.Path, C.Root), Taken)
                             : ""});
  }
}

} // namespace inclint
