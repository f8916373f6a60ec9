// Headers with no guard, unless they are made to be included more than once.

#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "Guards/Rereading.h"
#include "Passes/Passes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {

/// \p Path in capitals, with an underscore for each run of other characters.
static std::string macroFor(StringRef Path) {
  std::string Name;
  for (char C : Path)
    if (llvm::isAlnum(C) || (!Name.empty() && Name.back() != '_'))
      Name += llvm::isAlnum(C) ? llvm::toUpper(C) : '_';
  return llvm::isDigit(Name[0]) ? "H_" + Name : Name;
}

/// A macro named after \p Path that is not among \p Taken, which it joins.
/// Empty if a macro cannot spell the path.
static std::string nameGuard(StringRef Path, llvm::StringSet<> &Taken) {
  std::string Name = macroFor(Path), Unique = Name;
  if (!llvm::isASCII(Path) || !StringRef(Name).contains('_'))
    return "";
  for (unsigned Suffix = 2; !Taken.insert(Unique).second; ++Suffix)
    Unique = Name + "_" + std::to_string(Suffix);
  return Unique;
}

/// The macros that flags set, and that the headers outside the project are
/// likely to guard with.
static llvm::StringSet<> findOutsideMacros(const IncludeGraph &G) {
  llvm::StringSet<> Names;
  for (const std::string &Macro : G.FlagMacros)
    Names.insert(Macro);
  for (const Include &I : G.writtenIncludes())
    if (I.To == NoFile) {
      Names.insert(macroFor(I.Spelling));
      Names.insert(macroFor(baseName(I.Spelling)));
    }
  return Names;
}

void checkMissingHeaderGuard(PassContext &C) {
  // The fix follows the habit of the project.
  llvm::StringSet<> Taken = findOutsideMacros(C.Graph);
  size_t Macros = 0, Pragmas = 0;
  for (const File &F : C.Graph.Files) {
    Taken.insert(F.Facts->HeaderGuard.Macro);
    Pragmas += F.Own && F.Facts->PragmaOnce;
    Macros += F.Own && F.Facts->HeaderGuard.What != Guard::Kind::None;
  }
  RereadingJudge Judge(C.Graph, C.Files, C.Around->OutlineOf);
  for (FileId F = 0; F < C.Graph.Files.size(); ++F) {
    const File &Header = C.Graph.Files[F];
    const FileFacts &Facts = *Header.Facts;
    if (!Header.Own || Header.Kind != FileKind::Header || !Header.wasRead() ||
        Facts.PragmaOnce || Facts.HeaderGuard.What != Guard::Kind::None ||
        Facts.Empty || Judge.isPlainlyRepeated(F))
      continue;
    Rereading Again = Judge.of(F);
    if (Again == Rereading::Meant)
      continue;
    Diagnostic &D =
        C.report({Header.Path, {1, 1, 0}}, "guard",
                 C.name(F) + " has neither a header guard nor '#pragma once'");
    if (Header.Defects.empty() && Again == Rereading::Needless)
      D.Edits.push_back({Edit::Kind::AddGuard, D.Loc, "",
                         Macros > Pragmas
                             ? nameGuard(shortPath(Header.Path, C.Root), Taken)
                             : ""});
  }
}

} // namespace inclint
