#include "Project/PossibleIncludes.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Lex/Bytes.h"
#include "Lex/Scanner.h"
#include "Lex/Skip.h"
#include "Parse/DirectiveList.h"
#include "Parse/Parser.h"
#include "System/FileSystem.h"
#include <set>

namespace inclint {
namespace {

using DK = DirectiveKind;
using Form = IncludeDirective::Form;

/// Calls \p Visit with what stands before and after each \p Word in \p Text.
void forEachPlaceOf(StringRef Word, StringRef Text,
                    function_ref<void(StringRef, StringRef)> Visit) {
  for (size_t At = 0; (At = findText(Text, Word, At)) != StringRef::npos; ++At)
    Visit(Text.take_front(At), Text.substr(At + Word.size()));
}

/// Collects the names in one text.
struct IncludeCollector {
  explicit IncludeCollector(StringRef Text) : Text(Text), Lines(Text) {}

  /// Adds the name in quotes or angle brackets at \p P. Null if there is none.
  PossibleInclude *addName(const char *P) {
    constexpr size_t LongestPath = 4096;
    StringRef Rest = StringRef(P, Text.end() - P).take_front(LongestPath);
    bool IsAngled = *P == '<';
    size_t End = *P == '"' || IsAngled
                     ? Rest.find_first_of(IsAngled ? ">\r\n" : "\"\r\n", 1)
                     : StringRef::npos;
    if (End == StringRef::npos || End == 1 || isNewline(Rest[End]))
      return nullptr;

    return &Found.emplace_back(
        PossibleInclude{withSlashes(Rest.slice(1, End).rtrim('\\')),
                        Lines.spanOf(Rest.take_front(End + 1)), !IsAngled,
                        /*IsBranched=*/true, IsAngled});
  }

  /// Adds the names that the text defines the macros of Computed to be.
  void addDefinedNames() {
    if (!Computed.empty())
      forEachPlaceOf("define", Text, [&](StringRef, StringRef Rest) {
        StringRef Macro = Rest.ltrim(" \t").take_while(isIdentifierChar);
        if (Computed.count(Macro))
          addName(skipSpace(Macro.end(), Text.end()));
      });
  }

  void addOtherNames(DirectiveList &List);
  void addLooseName(StringRef Before, StringRef After);

  StringRef Text;
  LineTable Lines;
  std::set<StringRef> Computed;
  std::vector<PossibleInclude> Found;
};

/// Adds the files that directives other than includes name.
void IncludeCollector::addOtherNames(DirectiveList &List) {
  bool HasTests = Text.contains("__has_");
  SmallString<256> Body;
  for (uint32_t I = 0; I < List.size(); ++I) {
    const Directive &D = List[I];
    const char *P = Text.begin() + D.Body;
    if (D.Kind == DK::If || D.Kind == DK::Elif ||
        (D.Kind == DK::Define && HasTests &&
         List.bodyOf(I).contains("__has_"))) {
      // A condition may call `__has_include` through a macro of any name.
      for (const char *End = readLogicalLine(P, Text.end(), Body); P < End; ++P)
        if (*P == '(')
          addName(skipSpace(P + 1, Text.end()));
    } else if (D.Kind != DK::Define &&
               endsWith(Text.slice(D.Hash, D.Body), "embed") &&
               !addName(skipSpace(P, Text.end()))) {
      Found.push_back({"", List.locateName(I), false, true});
    }
  }
}

/// Takes the text around a word such as `include` for a directive of C, of an
/// assembler or of SWIG, if it looks like one.
void IncludeCollector::addLooseName(StringRef Before, StringRef After) {
  constexpr size_t Nearby = 200;
  Before = Before.take_back(Nearby);
  Before = Before.substr(Before.find_last_of("\r\n") + 1).rtrim(" \t");
  bool IsTest = endsWith(Before, "__has_");
  if (!IsTest && (Before.empty() || !StringRef("#%.").contains(Before.back())))
    return;
  After.consume_front("_next");
  After = After.ltrim(IsTest ? " \t(" : " \t");
  bool IsEscaped = After.consume_front("\\");
  if (PossibleInclude *New = addName(After.begin()))
    New->IsQuotation =
        IsEscaped || (IsTest ? !startsWith(Before.ltrim(), "#")
                             : Before.find_first_of("\"'`") != Before.npos);
  else if (StringRef Macro = After.take_while(isIdentifierChar); !Macro.empty())
    Computed.insert(Macro);
}

} // namespace

std::vector<PossibleInclude> PossibleIncludeReader::read(const FileSystem &Disk,
                                                         StringRef Path) {
  // NUL bytes, as in UTF-16 without its mark, may hide any directive.
  if (Disk.read(Path, Contents) || Contents.text().contains('\0'))
    return {PossibleInclude()};
  Memory.Reset();
  parseFile(Contents.text(), /*IsHeader=*/false, Memory, Parsed);
  IncludeCollector Names(Contents.text());
  for (const IncludeDirective &I : Parsed.Includes) {
    if (I.Written == Form::Malformed)
      continue;
    if (I.Written == Form::Computed)
      Names.Computed.insert(I.Name);
    Names.Found.push_back(
        {I.Written == Form::Computed ? "" : withSlashes(I.Name), I.Where,
         I.Written == Form::Quoted &&
             !Parsed.Directives.is(I.Directive, DK::IncludeNext),
         Parsed.isConditional(I.InBranch), I.Written == Form::Angled});
  }
  Names.addOtherNames(Parsed.Directives);
  Names.addDefinedNames();
  return std::move(Names.Found);
}

std::vector<PossibleInclude>
PossibleIncludeReader::search(const FileSystem &Disk, StringRef Path) {
  constexpr size_t Sample = 8000; // What git looks at to tell a binary file.
  if (Disk.readStart(Path, Sample, Contents) ||
      Contents.text().contains('\0') ||
      (Contents.raw().size() >= Sample && Disk.read(Path, Contents)))
    return {};
  IncludeCollector Names(Contents.text());
  for (StringRef Word : {"include", "import", "embed", "incbin"})
    forEachPlaceOf(Word, Names.Text, [&](StringRef Before, StringRef After) {
      Names.addLooseName(Before, After);
    });
  Names.addDefinedNames();
  return std::move(Names.Found);
}

} // namespace inclint
