#include "Uses/Kept.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/UseFacts.h"

namespace inclint::uses {

/// Those that the language itself uses, or that only make a file compile.
static bool worksUnnamed(StringRef Spelling) {
  for (StringRef Name :
       {"initializer_list", "compare", "coroutine", "iso646.h", "complex.h"})
    if (Spelling == Name)
      return true;
  return false;
}

bool isSilenced(const UseFacts &All, NodeId File, unsigned Index,
                StringRef Check) {
  const IncludeLine *Line = All.Headers[File].Links[Index].Line;
  return Line && llvm::any_of(All.Headers[File].Source->Facts->Nolints,
                              [&](const Nolint &M) {
                                return M.FirstLine <= Line->LastLine &&
                                       Line->Line <= M.LastLine &&
                                       M.names(Check);
                              });
}

const char *whyKept(const UseFacts &All, NodeId File, unsigned Index) {
  const Node &From = All.Headers[File];
  const Link &L = From.Links[Index];
  const Node &To = All.Headers[L.To];
  if (!From.isOwn())
    return "the file is not the project's own";
  if (!From.Names->Followed || (To.Names && !To.Names->Followed))
    return "the code could not be followed";
  if (From.Source->Kind != FileKind::Source && !All.Headers.isWhole(File))
    return "the file is made to be part of another";
  if (!L.Line || !L.Edge || !L.IsSure || L.Edge->Form.Next ||
      L.Edge->Doubt.WrongCase)
    return "it is not certain which file it finds";
  if (L.Line->Keep || L.Line->Associated || L.Line->Export ||
      (To.Names && To.Names->AlwaysKeep))
    return "an IWYU pragma keeps it";
  if (isSilenced(All, File, Index, "misc-include-cleaner"))
    return "a NOLINT for clang-tidy keeps it";
  if (To.IsOpaque)
    return "the header was not read";
  if (To.Component == From.Component)
    return "it is on an include cycle";
  if (L.Exports)
    return "the file passes the header on to its includers";
  auto IsNamesake = [&](const Link &Earlier) {
    return Earlier.isFirm() && Earlier.To != L.To &&
           All.Headers[Earlier.To].isOwn() &&
           baseName(All.Headers[Earlier.To].Source->Path) ==
               baseName(To.Source->Path);
  };
  if (All.Headers.isOwnHeader(File, L.To) &&
      (From.Source->Kind != FileKind::Source ||
       std::none_of(From.Links.data(), &L, IsNamesake)))
    return "it is the file's own header";
  // Only a build that takes the branch has the header that is meant.
  if (!To.isOwn() && !To.Standard && L.Line->isConditional() &&
      !From.Source->Compiled && !L.Line->covers(From.Names->LastDeclaration))
    return "some platform may need it";
  if (To.Standard && L.Line->ForOtherSystem &&
      !L.Line->covers(From.Names->LastDeclaration))
    return "it is for a system whose headers are not known";
  // Whoever next tests an option in the file counts on the header being there.
  if (To.Configures && !To.Names->FirstDeclaration)
    return "the header holds the build's configuration";
  if (To.Standard && worksUnnamed(To.Standard->Spelling))
    return "the header has an effect without being named";
  if (From.IsBroken)
    return "another include of the file is broken";
  return All.Rules->whyKept(File, L);
}

bool includesSources(const UseFacts &All, NodeId File) {
  return All.Headers[File].Source->Kind == FileKind::Source &&
         llvm::any_of(All.Headers[File].Links, [&](const Link &L) {
           return All.Headers[L.To].Source &&
                  All.Headers[L.To].Source->Kind == FileKind::Source;
         });
}

} // namespace inclint::uses
