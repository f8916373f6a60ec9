#include "Project/PossibleIncludes.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Lex/Scanner.h"
#include "Parse/DirectiveList.h"
#include "Parse/Parser.h"
#include "System/FileSystem.h"

namespace inclint {

using DK = DirectiveKind;
using Form = IncludeDirective::Form;

/// The name in the quotes or angle brackets that \p Text starts with, if any.
static StringRef leadingName(StringRef Text) {
  Text = Text.ltrim();
  if (!startsWith(Text, "\"") && !startsWith(Text, "<"))
    return "";
  return Text.slice(1, Text.find(Text[0] == '<' ? '>' : '"', 1));
}

/// Adds the files that directives other than includes name.
static void addOtherNames(DirectiveList &List,
                          std::vector<PossibleInclude> &Found) {
  bool HasTests = List.text().contains("__has_");
  for (uint32_t I = 0; I < List.size(); ++I) {
    const Directive &D = List[I];
    if (D.Kind == DK::If || D.Kind == DK::Elif ||
        (D.Kind == DK::Define && HasTests)) {
      // A condition may call `__has_include` through a macro of any name.
      StringRef Rest = List.bodyOf(I);
      if (D.Kind == DK::Define && !Rest.contains("__has_"))
        continue;
      while (!(Rest = Rest.split('(').second).empty())
        if (StringRef Name = leadingName(Rest); !Name.empty())
          Found.push_back({withSlashes(Name), {}, false, true});
    } else if (D.Kind != DK::Define &&
               endsWith(List.text().slice(D.Hash, D.Body), "embed")) {
      std::string Name = withSlashes(leadingName(List.bodyOf(I)));
      Found.push_back({Name, List.locateName(I), false, true});
    }
  }
}

std::vector<PossibleInclude> PossibleIncludeReader::read(const FileSystem &Disk,
                                                         StringRef Path) {
  // NUL bytes, as in UTF-16 without its mark, may hide any directive.
  if (Disk.read(Path, Contents) || Contents.text().contains('\0'))
    return {PossibleInclude()};
  Memory.Reset();
  parseFile(Contents.text(), /*IsHeader=*/false, Memory, Parsed);
  std::vector<PossibleInclude> Found;
  for (const IncludeDirective &I : Parsed.Includes) {
    if (I.Written == Form::Malformed)
      continue;
    uint32_t In = I.InBranch;
    while (In != NoBranch && Parsed.Branches[In].IsGuard)
      In = Parsed.Branches[In].Outer;
    Found.push_back({I.Written == Form::Computed ? "" : withSlashes(I.Name),
                     I.Where,
                     I.Written == Form::Quoted &&
                         !Parsed.Directives.is(I.Directive, DK::IncludeNext),
                     In != NoBranch});
  }
  addOtherNames(Parsed.Directives, Found);
  return Found;
}

} // namespace inclint
