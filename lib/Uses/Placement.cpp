// A new include joins the block of lines most like it, in sorted order, unless
// something about the order of the includes forbids that.

#include "Uses/Placement.h"
#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"

namespace inclint::uses {
namespace {

/// The kinds of header that projects set apart, in their usual order.
enum class Group : uint8_t { C, Cxx, Library, Project };

Group groupOf(StringRef Name, bool Angled) {
  if (!Angled)
    return Group::Project;
  if (!Name.contains('.'))
    return Group::Cxx;
  return findStandardHeader(Name) ? Group::C : Group::Library;
}

Edit above(const Node &File, uint32_t Line, const Twine &Text) {
  return {Edit::Kind::InsertLines,
          {File.Source->Path, {Line, 1, 0}},
          "",
          Text.str()};
}

/// The links next to which a line can go, if it must be read with link \p At.
SmallVector<const Link *, 16> findNeighbours(const UseFacts &All, NodeId File,
                                             unsigned At) {
  ArrayRef<Link> Links = All.Headers[File].Links;
  const IncludeLine &Anchor = *Links[At].Line;
  NodeMarks Seen(All.Headers.size()), Brought(All.Headers.size());
  SmallVector<const Link *, 16> Found;
  for (unsigned I = 0; I < Links.size(); ++I) {
    const Link &L = Links[I];
    if (!L.Line)
      continue;
    if (I > At &&
        (L.Line->AfterMacro || L.Line->CodeBefore != Anchor.CodeBefore))
      break;
    bool Configures = false;
    if (I <= At) {
      Brought.clear();
      Brought.add(All.Reach[L.To]);
      Configures = Brought.findShared(All.Configuring, Seen) != NoNode;
      Seen.add(All.Reach[L.To]);
    }
    // Nothing goes before a source's own header, a macro or a configuration.
    bool IsFirst =
        Configures ||
        L.Line->Line <= All.Headers[File].Source->PrecompiledEnd ||
        (I == 0 && (L.Line->Associated || All.Headers.isOwnHeader(File, L.To)));
    if (IsFirst || L.Line->AfterMacro ||
        L.Line->CodeBefore != Anchor.CodeBefore)
      Found.clear();
    if (!IsFirst && L.Line->BranchBegin == Anchor.BranchBegin &&
        L.Line->CodeBefore == Anchor.CodeBefore && !L.Line->Export &&
        !L.Line->Keep && !L.Line->Spelling.empty())
      Found.push_back(&L);
  }
  return Found;
}

/// The line above which \p Spelling belongs among \p Near, which are links of
/// \p N.
uint32_t findSortedLine(const Node &N, ArrayRef<const Link *> Near,
                        StringRef Spelling) {
  StringRef Name = Spelling.drop_front().drop_back();
  Group Mine = groupOf(Name, Spelling[0] == '<');
  auto GroupOf = [](const Link *L) {
    return groupOf(L->Line->Spelling, L->Line->Angled);
  };
  auto Likeness = [&](const Link *L) {
    StringRef Other = L->Line->Spelling;
    size_t Common =
        std::mismatch(Name.begin(), Name.end(), Other.begin(), Other.end())
            .first -
        Name.begin();
    return std::tuple(GroupOf(L) == Mine,
                      L->Line->Angled == (Spelling[0] == '<'),
                      Name.take_front(Common).count('/'));
  };
  size_t Best = 0;
  for (size_t I = 1; I < Near.size(); ++I)
    if (Likeness(Near[I]) > Likeness(Near[Best]))
      Best = I;
  // The block is the lines next to that one.
  size_t End = Best + 1;
  auto Adjoins = [&](size_t I) {
    return Near[I]->Line->Line == Near[I - 1]->Line->LastLine + 1;
  };
  while (Best && Adjoins(Best) &&
         GroupOf(Near[Best - 1]) == GroupOf(Near[Best]))
    --Best;
  while (End < Near.size() && Adjoins(End))
    ++End;
  size_t Next = Best;
  while (Next < End &&
         std::pair(GroupOf(Near[Next]), StringRef(Near[Next]->Line->Spelling)) <
             std::pair(Mine, Name))
    ++Next;
  uint32_t First = Near[Best]->Line->Line;
  bool IsMarked = llvm::any_of(N.Source->Facts->Nolints, [&](const Nolint &M) {
    return M.FirstLine == First && M.Where.Line < First;
  });
  if (Next == Best && !IsMarked)
    return First;
  return Near[std::max(Next, Best + 1) - 1]->Line->LastLine + 1;
}

} // namespace

Edit placeInclude(const UseFacts &All, NodeId File, std::optional<unsigned> At,
                  StringRef Spelling, function_ref<bool(unsigned)> MayGoAbove) {
  const Node &N = All.Headers[File];
  std::string Text = ("#include " + Spelling).str();
  if (!At)
    return above(N, N.Names->PreambleEnd + 1, Text);
  if (auto Near = findNeighbours(All, File, *At); !Near.empty()) {
    uint32_t Line = findSortedLine(N, Near, Spelling);
    auto Below = llvm::find_if(
        N.Links, [&](const Link &L) { return L.Line && L.Line->Line >= Line; });
    if (MayGoAbove(Below - N.Links.begin()))
      return above(N, Line, Text);
  }
  return above(N, N.Links[*At].Line->LastLine + 1, Text);
}

} // namespace inclint::uses
