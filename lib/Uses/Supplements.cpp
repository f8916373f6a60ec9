#include "Uses/Supplements.h"
#include "Basic/LLVM.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Names/FileNames.h"
#include "Surroundings/Objections.h"
#include "Uses/Cutter.h"
#include "Uses/FileUse.h"
#include "Uses/HeaderGraph.h"
#include "Uses/Knowledge.h"
#include "Uses/Missing.h"
#include "Uses/NodeSet.h"
#include "Uses/Resolver.h"
#include "Uses/UseFacts.h"
#include "Uses/Uses.h"
#include <map>

namespace inclint::uses {

/// Whether \p A is for a name that its file does not spell.
static bool isForAnother(const UseFacts &All, const Addition &A) {
  const FileUse &Use = *All.Uses[A.In];
  const NodeSet &Given = All.Exported[A.Header];
  auto NameOf = [&](MentionId M) {
    return M == NoMention ? 0 : All.Headers[A.In].Names->Mentions[M].Name;
  };
  auto IsOwnChoice = [&](const Choice &C) {
    return C.Name == NameOf(C.For) && C.Count &&
           Given.contains(Use.optionsOf(C)[0]);
  };
  auto IsOwnNeed = [&](const Need &N) {
    return Given.contains(N.Header) &&
           llvm::any_of(All.Index->bucketOf(NameOf(N.For)), [&](const auto &E) {
             return E.In == N.Header && E.Name == NameOf(N.For);
           });
  };
  return (A.For != NoMention || A.Later != NoNode) &&
         llvm::none_of(Use.Choices, IsOwnChoice) &&
         llvm::none_of(Use.Needs, IsOwnNeed);
}

/// The headers that lack what \p Cut adds for their sake, and all of that.
static std::map<NodeId, SmallVector<NodeId, 2>> findLeaning(const UseFacts &All,
                                                            const Cutter &Cut) {
  const HeaderGraph &Headers = All.Headers;
  std::map<NodeId, SmallVector<NodeId, 2>> Found;
  NodeMarks Reached(Headers.size());
  for (const Addition &A : Cut.additions()) {
    if (!isForAnother(All, A))
      continue;
    Reached.clear();
    for (const Link &L : Headers[A.In].Links)
      Reached.add(All.Reach[L.To]);
    Reached.freeze().forEach([&](NodeId N) {
      if (Headers[N].isOwn() && All.Uses[N] && Headers[N].Names->Followed &&
          All.Uses[N]->Prerequisites.overlaps(All.Exported[A.Header]) &&
          !Cut.isAffected(N))
        Found[N].push_back(A.Header);
    });
  }
  return Found;
}

/// Whether \p Missing has a fix that may be made, in no branch.
static bool isFixedForAll(const UseFacts &All, const MissingInclude &Missing) {
  const Surroundings &Around = All.Headers.Around;
  const UsedName &Name = Missing.Wanted.Because;
  return Missing.Insertion && !Objections{Around}.toEditing(Missing.In) &&
         (Missing.Arrives || !Around.Settings.isPublic(Name.Use.File) ||
          Around.Settings.isPublic(Name.Declared.File)) &&
         (!Missing.Through ||
          !Around.Graph.Includes[*Missing.Through].Form.Branched);
}

std::vector<MissingInclude> supplementHeaders(const UseFacts &All, Cutter &Cut,
                                              size_t MostFiles,
                                              size_t MostRestored) {
  constexpr size_t MostHeaders = 16;
  const HeaderGraph &Headers = All.Headers;
  auto Leaning = findLeaning(All, Cut);
  if (Leaning.empty() || Leaning.size() > MostHeaders)
    return {};
  Knowledge Known = All.knowledge();
  Resolver Names(Known);
  std::vector<MissingInclude> Fixes;
  std::vector<Supplement> Lines;
  for (const auto &[File, Lacking] : Leaning)
    for (MissingInclude &Missing :
         findMissingIn(All, Names, Cut.Prover, File)) {
      NodeId Header = Missing.Node;
      // The cut does not look after what the new header needs in turn.
      if (!isFixedForAll(All, Missing) || Cut.isAffected(Header) ||
          !All.prerequisites(File, Header).empty() ||
          !All.Holding[Header].empty() || llvm::none_of(Lacking, [&](NodeId N) {
            return All.Exported[N].overlaps(All.Exported[Header]);
          }))
        continue;
      uint32_t Line = Missing.Insertion->Loc.Line;
      unsigned Above = llvm::count_if(Headers[File].Links, [&](const Link &L) {
        return !L.Line || L.Line->Line < Line;
      });
      Lines.push_back({File, Above, Header});
      Fixes.push_back(std::move(Missing));
    }
  if (Lines.empty())
    return {};
  size_t Before = Cut.additions().size();
  if (Cut.redo(std::move(Lines), MostFiles, MostRestored) &&
      Cut.additions().size() < Before)
    return Fixes;
  [[maybe_unused]] bool IsAsBefore = Cut.redo({}, MostFiles, MostRestored);
  assert(IsAsBefore && "a cut depends only on its input");
  return {};
}

} // namespace inclint::uses
