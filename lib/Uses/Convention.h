// What the project wants of its includes, where the compiler leaves a choice:
//
//   // a.cpp
//   #include "a.h"      // gives a.cpp what a.h includes
//   #include "test.h"   // a prelude: gives all that it reaches
//   #include "api.h"    // gives the private headers that are mapped to it
//
// It only keeps lines, silences findings, and chooses among the headers that
// could be added. The proof knows nothing of it, and judges each edit as ever.

#ifndef INCLINT_USES_CONVENTION_H
#define INCLINT_USES_CONVENTION_H

#include "Basic/LLVM.h"
#include "Graph/Digraph.h"
#include "Names/FileNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint::uses {

class Convention {
public:
  /// The sets are those of UseFacts.
  Convention(const HeaderGraph &Headers, const std::vector<NodeSet> &Reach,
             const std::vector<NodeSet> &Firm,
             const std::vector<NodeSet> &Exported);

  bool isPrelude(NodeId N) const { return Preludes.contains(N); }

  /// Whether \p File has the includes of the header of its link \p L, since it
  /// implements or tests that header.
  bool isAssociated(NodeId File, const Link &L) const;
  /// Adds to \p Given the headers that count as included by \p File.
  void addProvided(NodeId File, NodeMarks &Given) const;
  /// Whether \p File is only read after a prelude that has \p Header.
  bool followsPrelude(NodeId File, NodeId Header) const;

  /// Why the project has said that the link \p L of \p File stays, in words
  /// that can follow "because"; null if it has not.
  const char *whyKept(NodeId File, const Link &L) const;
  /// Whether that link serves a convention, in a file that has names of the
  /// headers \p Used.
  bool isExpected(NodeId File, const Link &L, const NodeMarks &Used) const;

  /// Whether \p File may be told to include \p Header, for the sake of its
  /// mention \p For if there is one.
  bool mayAskFor(NodeId File, NodeId Header, MentionId For) const;
  /// By a pragma or a mapping.
  bool isPrivate(NodeId Header) const { return Private.contains(Header); }
  /// Whether \p Header is private, and \p File one of its friends.
  bool isFriend(NodeId File, NodeId Header) const;
  /// The headers that pragmas and mappings name in place of \p Header.
  ArrayRef<NodeId> publicHeadersOf(NodeId Header) const;
  /// Whether a mapping says what to include for the mention \p M of \p File.
  bool isMapped(NodeId File, MentionId M) const;
  /// Such a header of \p Among for which \p Accepts holds, or NoNode.
  NodeId findMapped(NodeId File, MentionId M, const NodeMarks &Among,
                    function_ref<bool(NodeId)> Accepts) const;

private:
  // Convention.cpp
  void provide();
  void addProvidedBy(NodeId Header, NodeMarks &Given) const;
  bool isLeftAlone(NodeId File, NodeId Header) const;
  bool hasBasics(NodeId File) const;

  // PublicHeaders.cpp
  std::vector<std::string> spellingsOf(NodeId N) const;
  bool isSpelled(NodeId N, StringRef Name) const;
  void mapHeader(NodeId N, GraphSearch &Search);
  void keepRoute(NodeId Public, NodeId Header);
  SmallVector<StringRef, 2> mappingsOf(NodeId File, MentionId M) const;

  const HeaderGraph &Headers;
  const std::vector<NodeSet> &Reach, &Firm, &Exported;
  NodeSet Preludes;
  /// What a header provides, where that is more than it exports.
  llvm::DenseMap<NodeId, NodeSet> Provided;
  llvm::DenseMap<NodeId, SmallVector<NodeId, 1>> PublicHeaders;
  llvm::DenseSet<NodeId> Private;
  /// The links by which a public header brings what is mapped to it.
  llvm::DenseSet<const Link *> Routes;
};

} // namespace inclint::uses

#endif // INCLINT_USES_CONVENTION_H
