// A spelling must work with every search path that the file is compiled with.
// The evidence is the includes of the file and its headers, each of which shows
// a directory that is searched, and the includes that bring the header now.

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Placement.h"

namespace inclint::uses {
namespace {

std::string delimit(StringRef Name, bool Angled) {
  return (Angled ? "<" + Name + ">" : "\"" + Name + "\"").str();
}

/// The directory in which \p I found its file, if the spelling shows it.
std::optional<StringRef> rootOf(const IncludeGraph &G, const Include &I) {
  StringRef Path = I.To == NoFile ? "" : G.Files[I.To].Path;
  if (!I.isWritten() || I.Form.Computed || I.Doubt.Guessed ||
      !Path.consume_back(I.Spelling) || !Path.consume_back("/"))
    return std::nullopt;
  return Path;
}

} // namespace

FileId fileReadAs(const HeaderGraph &Headers, NodeId Header) {
  if (Headers[Header].Source)
    return Headers.fileOf(Header);
  for (const Digraph::Edge &E : Headers.includers().edgesFrom(Header))
    if (const Include *I = Headers.includeOf(E); I && I->To != NoFile)
      return I->To;
  return NoFile;
}

std::string spellInclude(const UseFacts &All, NodeId File, NodeId Header) {
  const HeaderGraph &Headers = All.Headers;
  if (Headers[Header].Standard)
    return delimit(Headers[Header].Standard->Spelling, true);
  const IncludeGraph &G = Headers.Graph;
  StringRef Path = Headers[Header].Source->Path;
  StringRef Directory = parentPath(Headers[File].Source->Path);

  // Each way to spell it, and how much speaks for it.
  struct Way {
    StringRef Name;
    bool Angled;
    bool Works = false;
    size_t Votes = 0;
  };
  SmallVector<Way, 4> Ways;
  auto Vote = [&](StringRef Name, bool Angled, bool Works, size_t Votes) {
    Way *Found = llvm::find_if(Ways, [&](const Way &W) {
      return W.Name == Name && W.Angled == Angled;
    });
    if (Found == Ways.end())
      Found = &Ways.emplace_back(Way{Name, Angled});
    Found->Works |= Works;
    Found->Votes += Votes;
  };

  constexpr size_t MostVoters = 64, Neighbourly = 8;
  ArrayRef<Digraph::Edge> Includers = Headers.includers().edgesFrom(Header);
  auto IsReached = [&](NodeId N) {
    return N < File && Headers.isIncluded(N) &&
           llvm::any_of(Headers[File].Links, [&](const Link &L) {
             return All.Reach[L.To].contains(N);
           });
  };
  size_t Stride = Includers.size() / MostVoters + 1;
  bool IsProven = false;
  for (size_t At = 0; At < Includers.size(); ++At) {
    bool Proves =
        (!IsProven || At % Stride == 0) && IsReached(Includers[At].To);
    if (!Proves && At % Stride)
      continue;
    const Include *I = Headers.includeOf(Includers[At]);
    if (!I || !I->isWritten() || I->Form.Computed || I->Form.Next ||
        I->Doubt.WrongCase)
      continue;
    StringRef Theirs = parentPath(G.Files[I->From].Path);
    if (Theirs == Directory)
      Vote(I->Spelling, I->Form.Angled, true, Neighbourly);
    else if (I->How != Via::Relative)
      Vote(I->Spelling, I->Form.Angled, Proves, 1);
    IsProven |= Proves && I->How != Via::Relative;
  }
  for (const Include &I : G.includesOf(Headers.fileOf(File)))
    if (std::optional<StringRef> Root = rootOf(G, I);
        Root && isUnder(Path, *Root)) {
      // How the file names the header's neighbours counts most.
      StringRef Name = shortPath(Path, *Root);
      bool IsBeside = parentPath(G.Files[I.To].Path) == parentPath(Path);
      Vote(Name, I.Form.Angled, true, IsBeside ? MostVoters * Neighbourly : 0);
    }
  // What its headers always find by searching is searched for the file too.
  for (const Link &L : Headers[File].Links)
    for (const Link &Next : Headers[L.To].Links)
      if (L.isFirm() && Next.isFirm() && Next.Edge &&
          Next.Edge->How != Via::Relative)
        if (std::optional<StringRef> Root = rootOf(G, *Next.Edge);
            Root && isUnder(Path, *Root))
          Vote(shortPath(Path, *Root), Next.Edge->Form.Angled, true, 0);

  const Way *Best = nullptr;
  for (const Way &W : Ways) {
    // A quoted name finds a namesake beside the file first.
    std::string Beside = joinPath(Directory, W.Name);
    if (W.Works && (!Best || W.Votes > Best->Votes) &&
        (W.Angled || Beside == Path || !Headers.hasFile(Beside)))
      Best = &W;
  }
  if (Best)
    return delimit(Best->Name, Best->Angled);
  if (!Headers[Header].isOwn() || Path.find_first_of("\"\\\r\n") != Path.npos)
    return "";
  return delimit(relativePath(Path, Directory), false);
}

} // namespace inclint::uses
