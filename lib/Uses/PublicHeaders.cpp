// Which header stands for another, by `IWYU pragma: private` or a mapping.

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Config/Mappings.h"
#include "Config/Regex.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Names/FileNames.h"
#include "Surroundings/Surroundings.h"
#include "Uses/Convention.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"

namespace inclint::uses {

/// What \p Path is called from each directory above it, the longest first.
static SmallVector<StringRef, 8> tailsOf(StringRef Path) {
  SmallVector<StringRef, 8> Tails;
  while (!(Path = Path.split('/').second).empty())
    Tails.push_back(Path);
  return Tails;
}

/// With delimiters: as \p N is included, and as a longer search path would
/// have it.
std::vector<std::string> Convention::spellingsOf(NodeId N) const {
  if (Headers[N].Standard)
    return {delimit(Headers[N].Standard->Spelling, /*Angled=*/true)};
  std::vector<std::string> All;
  size_t Shortest[2] = {StringRef::npos, StringRef::npos};
  for (const Digraph::Edge &E : Headers.includers().edgesFrom(N))
    if (const Include *I = Headers.includeOf(E)) {
      All.push_back(I->delimited());
      size_t &Size = Shortest[I->Form.Angled];
      Size = std::min(Size, certainTail(I->Spelling).size());
    }
  if (const File *F = Headers[N].Source)
    for (StringRef Tail : tailsOf(F->Path))
      for (bool Angled : {false, true})
        if (Tail.size() >= Shortest[Angled])
          All.push_back(delimit(Tail, Angled));
  sortUnique(All);
  return All;
}

/// Whether an include of \p Name may mean \p N.
bool Convention::isSpelled(NodeId N, StringRef Name) const {
  const Node &Header = Headers[N];
  return Header.Source ? hasTail(Header.Source->Path, certainTail(Name))
                       : Header.Standard && Header.Standard->Spelling == Name;
}

void Convention::mapHeader(NodeId N, GraphSearch &Search) {
  std::vector<Mapping> Found;
  if (const FileNames *Names = Headers[N].Names; Names && Names->IsPrivate) {
    Private.insert(N);
    if (!Names->PublicHeader.empty())
      Found.push_back({Names->PublicHeader});
  }
  if (Headers.Around.Mapped.hasHeaders())
    for (const std::string &Spelling : spellingsOf(N))
      llvm::append_range(Found, Headers.Around.Mapped.ofHeader(Spelling));
  if (Found.empty())
    return;
  // Of the headers with a name, those are meant that bring this one.
  ArrayRef<NodeId> Includers =
      Search.run(Headers.includers(), N, [&](const Digraph::Edge &E) {
        return !Headers[E.To].Source ||
               Headers[E.To].Source->Kind != FileKind::Source;
      });
  for (const Mapping &M : Found) {
    // A mapping may only ask for another spelling of the same file.
    if (M.IsPrivate && !isSpelled(N, M.Header))
      Private.insert(N);
    for (NodeId Public : Includers.drop_front())
      if (isSpelled(Public, M.Header) &&
          !llvm::is_contained(publicHeadersOf(N), Public)) {
        PublicHeaders[N].push_back(Public);
        if (M.IsPrivate)
          Private.insert(N);
        keepRoute(Public, N);
      }
  }
}

void Convention::keepRoute(NodeId Public, NodeId Header) {
  const std::vector<NodeSet> &Brought =
      Firm[Public].contains(Header) ? Firm : Reach;
  for (NodeId N = Public; N != Header;) {
    const Link *Best = nullptr;
    // The lowest header is the nearest to it.
    for (const Link &L : Headers[N].Links)
      if (L.To < N && (L.isFirm() || &Brought == &Reach) &&
          Brought[L.To].contains(Header) && (!Best || L.To < Best->To))
        Best = &L;
    if (!Best)
      return;
    Routes.insert(Best);
    N = Best->To;
  }
}

ArrayRef<NodeId> Convention::publicHeadersOf(NodeId Header) const {
  auto Found = PublicHeaders.find(Header);
  return Found == PublicHeaders.end() ? ArrayRef<NodeId>() : Found->second;
}

bool Convention::isFriend(NodeId File, NodeId Header) const {
  if (!Private.contains(Header))
    return false;
  // The parts of a public header cannot include it.
  if (llvm::any_of(publicHeadersOf(Header),
                   [&](NodeId Public) { return Reach[Public].contains(File); }))
    return true;
  const FileNames *Names = Headers[Header].Names;
  return Names && llvm::any_of(Names->Friends, [&](StringRef Pattern) {
           Regex Friends(Pattern, Regex::Anchor::Both);
           return llvm::any_of(
               tailsOf(Headers[File].Source->Path),
               [&](StringRef Tail) { return Friends.matches(Tail); });
         });
}

/// The headers to which the mention \p Id of \p File is mapped.
SmallVector<StringRef, 2> Convention::mappingsOf(NodeId File,
                                                 MentionId Id) const {
  const FileNames &Own = *Headers[File].Names;
  const Mention &M = Own.Mentions[Id];
  auto IsOpen = [&](StringRef Scope) {
    auto IsIt = [&](MentionId N) {
      return N != NoMention && Own.spelling(N) == Scope;
    };
    if (M.Qualifier != NoMention)
      return IsIt(M.Qualifier);
    return Scope.empty() || llvm::any_of(Own.Nominated, IsIt) ||
           llvm::any_of(Own.Namespaces,
                        [&](const Namespace &N) { return IsIt(N.Name); });
  };
  SmallVector<StringRef, 2> Found;
  if (M.is(Mention::Free | Mention::Tag | Mention::Tested))
    for (const Mapping &To : Headers.Around.Mapped.ofName(Own.spelling(Id)))
      if (IsOpen(To.Scope))
        Found.push_back(To.Header);
  return Found;
}

bool Convention::isMapped(NodeId File, MentionId M) const {
  return M != NoMention && !mappingsOf(File, M).empty();
}

NodeId Convention::findMapped(NodeId File, MentionId M, const NodeMarks &Among,
                              function_ref<bool(NodeId)> Accepts) const {
  if (M != NoMention)
    for (StringRef Name : mappingsOf(File, M))
      for (NodeId N : llvm::reverse(Headers.loaded()))
        if (Among.contains(N) && isSpelled(N, Name) && Accepts(N))
          return N;
  return NoNode;
}

} // namespace inclint::uses
