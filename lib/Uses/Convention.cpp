#include "Uses/Convention.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Names/FileNames.h"
#include "Spelling/Conventions.h"
#include "Surroundings/Surroundings.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"

namespace inclint::uses {

Convention::Convention(const HeaderGraph &Headers,
                       const std::vector<NodeSet> &Reach,
                       const std::vector<NodeSet> &Firm,
                       const std::vector<NodeSet> &Exported)
    : Headers(Headers), Reach(Reach), Firm(Firm), Exported(Exported) {
  NodeMarks Marks(Headers.size());
  for (FileId F : findPreludes(Headers.Graph, Headers.Around.Settings))
    Marks.add(Headers.nodeOf(F));
  Preludes = Marks.freeze();
  GraphSearch Search;
  for (NodeId N : Headers.loaded())
    mapHeader(N, Search);
  provide();
}

/// Fills Provided, from the lowest header up.
void Convention::provide() {
  llvm::DenseMap<NodeId, SmallVector<NodeId, 4>> Behind;
  for (const auto &[Header, Publics] : PublicHeaders)
    for (NodeId Public : Publics)
      Behind[Public].push_back(Header);
  if (Behind.empty() && Preludes.empty())
    return;
  NodeMarks Marks(Headers.size());
  for (NodeId N : Headers.loaded()) {
    SmallVector<NodeId, 4> Parts = Behind.lookup(N);
    for (const Link &L : Headers[N].Links)
      if (L.Exports && Provided.count(L.To))
        Parts.push_back(L.To);
    if (Parts.empty() && !isPrelude(N))
      continue;
    Marks.clear();
    Marks.add(isPrelude(N) ? Reach[N] : Exported[N]);
    for (NodeId Part : Parts)
      addProvidedBy(Part, Marks);
    Provided[N] = Marks.freeze();
  }
}

void Convention::addProvidedBy(NodeId Header, NodeMarks &Given) const {
  auto More = Provided.find(Header);
  Given.add(More != Provided.end() ? More->second : Exported[Header]);
}

bool Convention::isAssociated(NodeId File, const Link &L) const {
  if (!Headers.Around.Settings.OwnHeaderProvides || !L.Line ||
      !Headers[L.To].isOwn())
    return false;
  StringRef Path = Headers[File].Source->Path,
            Header = Headers[L.To].Source->Path;
  StringRef Stem = baseName(Path).rsplit('.').first;
  bool IsBound = Headers[File].Source->Kind != FileKind::Header ||
                 endsWith(Stem, "-inl") || endsWith(Stem, "_inl");
  bool IsTest = Stem.consume_back("_test") || Stem.consume_back("_unittest");
  if (L.Line->Associated || !IsBound)
    return L.Line->Associated;
  // Of two with its name, the one beside it.
  return (Headers.isOwnHeader(File, L.To) ||
          (IsTest && Stem == baseName(Header).rsplit('.').first)) &&
         llvm::none_of(Headers[File].Links, [&](const Link &Other) {
           return Other.To != L.To && Headers[Other.To].Source &&
                  Headers[Other.To].Source->Path ==
                      joinPath(parentPath(Path), baseName(Header));
         });
}

void Convention::addProvided(NodeId File, NodeMarks &Given) const {
  for (const Link &L : Headers[File].Links) {
    addProvidedBy(L.To, Given);
    if (isAssociated(File, L))
      for (const Link &Next : Headers[L.To].Links)
        addProvidedBy(Next.To, Given);
  }
}

bool Convention::followsPrelude(NodeId File, NodeId Header) const {
  auto IsPublic = [&](NodeId N) {
    return Headers.Around.Settings.isPublic(Headers[N].Source->Path);
  };
  SmallVector<NodeId, 4> Fit;
  if (Headers.isIncluded(File))
    Preludes.forEach([&](NodeId P) {
      // The users of a public header know nothing of a private prelude.
      if (Reach[P].contains(Header) && (IsPublic(P) || !IsPublic(File)))
        Fit.push_back(P);
    });
  // The files that may come to it before any of those.
  llvm::DenseSet<NodeId> Seen{File};
  for (SmallVector<NodeId, 16> Lacking{File}; !Lacking.empty();) {
    NodeId N = Lacking.pop_back_val();
    if (Fit.empty() || !Headers[N].IsLoaded || !Headers.isIncluded(N))
      return false;
    for (const Digraph::Edge &E : Headers.includers().edgesFrom(N)) {
      ArrayRef<Link> Earlier =
          ArrayRef<Link>(Headers[E.To].Links).take_until([&](const Link &L) {
            return L.To == N;
          });
      auto Brings = [&](const Link &L) {
        return L.covers(*Earlier.end()) && llvm::any_of(Fit, [&](NodeId P) {
                 return Firm[L.To].contains(P);
               });
      };
      if (llvm::none_of(Earlier, Brings) && Seen.insert(E.To).second)
        Lacking.push_back(E.To);
    }
  }
  return true;
}

/// Whether `keep`, or `IgnoreHeaders` for \p File, has \p Header.
bool Convention::isLeftAlone(NodeId File, NodeId Header) const {
  const Surroundings &Around = Headers.Around;
  const Node &N = Headers[Header];
  auto IsIgnored = [&](const Twine &Name) {
    return Around.Ignored.contains(Headers[File].Source->Path, Name.str());
  };
  // Patterns are written for the paths that a compiler would find.
  if (N.Standard ? IsIgnored("/usr/include/" + N.Standard->Spelling) ||
                       IsIgnored("<" + N.Standard->Spelling + ">")
                 : N.Source && IsIgnored(N.Source->Path))
    return true;
  const Selectors &Keep = Around.Settings.Keep;
  if (Keep.empty())
    return false;
  return (N.Source && Around.Settings.selects(Keep, N.Source->Path, false)) ||
         llvm::any_of(spellingsOf(Header), [&](StringRef Spelling) {
           return llvm::any_of(Keep, [&](const Selector &S) {
             return S.What == Selector::Kind::External &&
                    S.matchesSpelling(Spelling.drop_front().drop_back());
           });
         });
}

const char *Convention::whyKept(NodeId File, const Link &L) const {
  if (Routes.contains(&L))
    return "a public header passes it on";
  return isLeftAlone(File, L.To) ? "'keep' or 'IgnoreHeaders' names it"
                                 : nullptr;
}

/// Whether \p File is where a prelude keeps its standard headers: a prelude
/// includes it, and no source does.
bool Convention::hasBasics(NodeId File) const {
  ArrayRef<Digraph::Edge> Includers = Headers.includers().edgesFrom(File);
  return llvm::any_of(Includers,
                      [&](const auto &E) { return isPrelude(E.To); }) &&
         llvm::none_of(Includers, [&](const auto &E) {
           return Headers[E.To].isOwn() &&
                  Headers[E.To].Source->Kind == FileKind::Source;
         });
}

bool Convention::isExpected(NodeId File, const Link &L,
                            const NodeMarks &Used) const {
  if (isPrelude(File) || isPrelude(L.To) ||
      (Headers[L.To].Standard && hasBasics(File)))
    return true;
  if (auto More = Provided.find(L.To);
      More != Provided.end() && Used.anyIn(More->second, [&](NodeId N) {
        return !Exported[L.To].contains(N);
      }))
    return true;
  if (Headers.Around.Mapped.hasNames())
    for (MentionId M = 0; M < Headers[File].Names->Mentions.size(); ++M)
      for (StringRef Name : mappingsOf(File, M))
        if (Exported[L.To].anyOf([&](NodeId N) { return isSpelled(N, Name); }))
          return true;
  return false;
}

bool Convention::mayAskFor(NodeId File, NodeId Header, MentionId For) const {
  const FileNames &Own = *Headers[File].Names;
  uint32_t Use = For == NoMention ? 0 : Own.Mentions[For].Line;
  auto Silences = [&](const Nolint &M) {
    return Use && M.FirstLine <= Use && Use <= M.LastLine &&
           M.names("misc-include-cleaner");
  };
  return (!Private.contains(Header) || isFriend(File, Header)) &&
         llvm::none_of(Headers[File].Source->Facts->Nolints, Silences) &&
         llvm::none_of(
             Own.NoIncludes,
             [&](StringRef Name) { return isSpelled(Header, Name); }) &&
         !isLeftAlone(File, Header);
}

} // namespace inclint::uses
