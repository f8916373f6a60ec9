// A view of the IncludeGraph for the questions about names. Every include leads
// somewhere, in every `#if` branch and in both modes: to a file, to a standard
// header of the table, or to a spelling that stands for what was not read and
// leads on to each file that it might mean.

#ifndef INCLINT_USES_HEADERGRAPH_H
#define INCLINT_USES_HEADERGRAPH_H

#include "Basic/LLVM.h"
#include "Basic/SourceText.h"
#include "Basic/StandardHeaders.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Surroundings/Surroundings.h"
#include "Uses/NodeSet.h"

namespace inclint::uses {

struct Link {
  NodeId To;
  /// The directive, and its edge in the IncludeGraph. Either may be null.
  const IncludeLine *Line = nullptr;
  const Include *Edge = nullptr;
  /// When it is read, it leads to To and nowhere else.
  bool IsSure = true;
  /// The includer is a proper way to get what To declares.
  bool Exports = false;
  /// To was not read, and a unit takes all includes of it or none, as it does
  /// those under `#ifdef HAVE_CONFIG_H`.
  bool IsUniform = false;

  /// Whether To is read whenever the includer is, if the unit has it at all.
  bool isFirm() const {
    return IsSure && (IsUniform || !(Line && Line->isConditional()));
  }
  /// Whether To is read whenever \p Other, a link of the same file, is.
  bool covers(const Link &Other) const {
    return isFirm() ||
           (IsSure && Line && Other.Line && Line->covers(Other.Line->Line));
  }
  /// Whether \p Later is in the next branch of the same `#if`.
  bool excludes(const Link &Later) const {
    return Line && Later.Line && Later.Line->BranchBegin == Line->BranchEnd;
  }
};

struct Node {
  /// One of these three says what it is.
  const File *Source = nullptr;
  const StandardHeader *Standard = nullptr;
  StringRef Spelling;

  /// Nodes on a common cycle have the same number.
  uint32_t Component = 0;
  bool OnCycle = false;
  /// Whether a source file of each language may reach it.
  bool ReadByC = false, ReadByCxx = false;
  /// Nothing is known of what it declares.
  bool IsOpaque = false;
  /// It was not read, and every include of it is under an `#if`, as those of
  /// another platform are.
  bool IsOptional = false;
  /// It may set options for the headers after it.
  bool Configures = false;
  /// It is a spelling that finds nothing, and a file of its name lies
  /// elsewhere.
  bool HasMoved = false;

  // These are set only once it is loaded.
  bool IsLoaded = false, IsWhole = false;
  /// Some loaded file exports it.
  bool IsExported = false;
  /// It has no guard, and is included only within braces, as a table is.
  bool IsScoped = false;
  /// It has an IWYU pragma that exports; an include of a file that HasMoved.
  bool MeansToExport = false, IsBroken = false;
  /// Null unless it is a file that was read.
  const FileNames *Names = nullptr;
  /// If it has code, the numberOf() its first declaration.
  uint32_t FirstNumber = 0;
  /// In the order of the text.
  std::vector<Link> Links;

  /// Whether it is a compiler's header of instructions or of a sanitizer's
  /// calls, which only declares them.
  bool isIntrinsic() const {
    return IsOpaque && Links.empty() &&
           (endsWith(Spelling, "intrin.h") ||
            startsWith(Spelling, "sanitizer/") || Spelling == "arm_neon.h" ||
            Spelling == "arm_sve.h" || Spelling == "arm_acle.h");
  }
  /// Whether it was not read, and may have templates.
  bool isLibrary() const {
    return IsOpaque && !Configures && !isIntrinsic() &&
           !isStandardHeader(Spelling);
  }
  bool isOwn() const { return Source && Source->Own; }
};

/// No link leads to a higher NodeId, but on a cycle.
class HeaderGraph {
public:
  explicit HeaderGraph(const Surroundings &Around);

  /// Reads the names of all that \p Roots reach, and gives those nodes links.
  void load(ArrayRef<NodeId> Roots);
  /// What loaded() is after that.
  std::vector<NodeId> findLoaded(ArrayRef<NodeId> Roots) const;

  size_t size() const { return Nodes.size(); }
  const Node &operator[](NodeId N) const { return Nodes[N]; }
  NodeId nodeOf(FileId F) const { return Renumbered[F]; }
  NodeId nodeOfStandard(StandardId S) const {
    return Renumbered[Graph.Files.size() + S];
  }
  FileId fileOf(NodeId N) const {
    return Nodes[N].Source ? Nodes[N].Source - Graph.Files.data() : NoFile;
  }
  /// Stands for any header of which not even the spelling is known.
  NodeId unknown() const {
    return Renumbered[Graph.Files.size() + standardHeaders().size()];
  }

  /// The hidden headers that nearly all others bring, where a library takes up
  /// its options and names itself. The first is of C++.
  ArrayRef<NodeId> libraryCores() const { return Cores; }
  bool isLibraryCore(NodeId N) const { return llvm::is_contained(Cores, N); }
  /// Reads the file \p N again. False if that fails, or it has changed.
  bool textOf(NodeId N, SourceText &Text) const {
    return Around.TextOf(fileOf(N), Text);
  }

  /// Marks each node that some unit may read along with one of \p Some.
  std::vector<bool> sharingUnitsWith(ArrayRef<NodeId> Some) const;
  /// Those of a file are in the order of its text, taken or not.
  const Digraph &includes() const { return Forward; }
  /// Each edge leads from a node to one that may include it.
  const Digraph &includers() const { return Backward; }
  bool isIncluded(NodeId N) const { return Included[N]; }
  /// The include that such an edge stands for, if any.
  const Include *includeOf(const Digraph::Edge &E) const {
    return E.Label == NoInclude ? nullptr : &Graph.Includes[E.Label];
  }
  /// The loaded nodes, in order.
  ArrayRef<NodeId> loaded() const { return Loaded; }

  /// Numbers the declarations of the loaded files that have code, from 0 up to
  /// declarationCount().
  uint32_t numberOf(NodeId In, const Declaration &D) const {
    return Nodes[In].FirstNumber + (&D - Nodes[In].Names->Declarations.data());
  }
  size_t declarationCount() const { return Numbered; }

  /// For each loaded node that is included: itself and all that it reaches
  /// through the links that \p Follows accepts.
  std::vector<NodeSet>
  closures(function_ref<bool(NodeId From, const Link &)> Follows) const;

  /// Whether \p N is a guarded header, and not made to be part of a file.
  bool isWhole(NodeId N) const { return Nodes[N].IsWhole; }
  /// Whether any file may include \p N, as far as \p N tells.
  bool isIncludable(NodeId N) const {
    return isWhole(N) && !(Nodes[N].Names && Nodes[N].Names->IsPrivate);
  }

  /// Whether \p Header is the one that the source file \p File implements.
  bool isOwnHeader(NodeId File, NodeId Header) const;
  /// Whether its source file starts with it, and so shows that it compiles with
  /// nothing before it.
  bool comesFirst(NodeId Header) const;

  /// Whether it is a proper header of another project.
  bool isOfLibrary(NodeId N) const {
    return !Nodes[N].isOwn() && isIncludable(N) && Nodes[N].Source &&
           Nodes[N].Source->WrittenBy != Origin::Generated;
  }

  const Surroundings &Around;
  const IncludeGraph &Graph;

private:
  class Builder;
  void sortTopologically(std::vector<Digraph::Edge> Edges);
  void link(NodeId N);
  void linkLines(NodeId N);
  bool exports(const Node &From, const Link &L) const;

  void markLanguages();
  StringRef findSwitch(NodeId N) const;
  void markUniform();

  std::vector<Node> Nodes;
  std::vector<char> Included;
  uint32_t Numbered = 0;
  std::vector<NodeId> Renumbered, Loaded, Cores;
  /// An edge's label is its IncludeId, or NoInclude.
  Digraph Forward, Backward;
  static constexpr uint32_t NoInclude = ~uint32_t(0);
};

} // namespace inclint::uses

#endif // INCLINT_USES_HEADERGRAPH_H
