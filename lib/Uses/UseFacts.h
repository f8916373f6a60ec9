// All that is worked out once, before any question is answered.

#ifndef INCLINT_USES_USEFACTS_H
#define INCLINT_USES_USEFACTS_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Names/FileNames.h"
#include "Spelling/Habits.h"
#include "Uses/Attachments.h"
#include "Uses/Convention.h"
#include "Uses/Dependences.h"
#include "Uses/FileUse.h"
#include "Uses/Gathering.h"
#include "Uses/HeaderGraph.h"
#include "Uses/Inertness.h"
#include "Uses/Knowledge.h"
#include "Uses/NodeSet.h"
#include "Uses/Pastes.h"
#include "Uses/Precedents.h"
#include "Uses/StandardScopes.h"
#include "Uses/Uses.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include <mutex>

namespace inclint::uses {

class UseFacts {
public:
  UseFacts(const Surroundings &Around, ArrayRef<FileId> Files,
           UseAnalysis::Extent Reads);

  /// Whether making it from \p Files and \p Reads would give the same.
  bool serves(ArrayRef<FileId> Files, UseAnalysis::Extent Reads) const;

  /// The link of \p I, as an index into the links of its file.
  std::optional<unsigned> linkOf(IncludeId I) const;

  /// Whether `unused-include` might report it.
  bool mayGo(NodeId File, unsigned Index) const {
    return !MayGo[File].empty() && MayGo[File][Index];
  }

  /// The header that \p File is to include for the sake of \p N, and of its
  /// mention \p For if there is one: a public header among \p Among, or else
  /// the highest of them that exports it; NoNode if there is none.
  NodeId faceOf(NodeId File, NodeId N, MentionId For, const NodeMarks &Among,
                function_ref<bool(NodeId)> IsAvailable) const;

  /// `<cstdio>` in place of `<stdio.h>`, if that is the way of \p File.
  NodeId inStyleOf(NodeId File, NodeId Header) const;
  /// Whether a call that is compiled with \p File might find another function
  /// if the file included the standard \p Header.
  bool mayRebind(NodeId File, NodeId Header) const;

  UsedName nameOf(NodeId File, MentionId M, NodeId Header = NoNode,
                  const Declaration *D = nullptr) const;
  std::vector<UsedName> namesOf(NodeId File, std::vector<Match> Seen,
                                bool OnlyTelling = true) const;

  /// What \p Header, or one that it brings, may need to have come before it in
  /// \p File.
  const NodeSet &prerequisites(NodeId File, NodeId Header) const;

  /// Whether the standard header \p From may bring \p To on some system.
  bool mayLeak(NodeId From, NodeId To) const;
  /// Whether an include of \p Header in \p File may switch `assert` on or off.
  bool rearmsAssert(NodeId File, NodeId Header) const;
  /// Whether `extern "C"` around \p Header would change what it declares.
  bool takesLinkage(NodeId Header) const;

  /// Whether no C compiler reads \p File.
  bool isOnlyCxx(NodeId File) const;
  NodeSet select(function_ref<bool(const Node &)> Accepts) const;

  /// Counted when first asked for.
  const Habits &habits() const;

  Knowledge knowledge() const {
    return {Headers,  *Index, *Attached, Pastes,    Reach,    Firm,
            Exported, Opaque, Libraries, Ambiguous, Standard, Scopes};
  }

  HeaderGraph Headers;
  /// As in Knowledge.
  std::vector<NodeSet> Reach, Firm, Exported;
  std::optional<DeclarationIndex> Index;
  StandardScopes Scopes;
  Precedents Orders{Headers, Reach};
  std::optional<Attachments> Attached;
  std::optional<Inertness> Inert;
  std::optional<Convention> Rules;
  std::optional<Dependences> Depends;
  std::vector<FilePastes> Pastes;
  const bool IsWholeProject;
  /// The files that are asked about, in the order of their FileIds.
  std::vector<NodeId> Asked;

  // These are by NodeId.
  /// What a header always brings even if all unused includes go. Counting on
  /// nothing else makes every removal safe alongside every other.
  std::vector<NodeSet> Lasting;
  /// FileUse::Demands and FileUse::Holds of it and of all that it brings.
  std::vector<NodeSet> Demanding, Holding;
  /// Null for what was not resolved.
  std::vector<std::unique_ptr<FileUse>> Uses;
  /// All that set options for later headers, all that were not read, and those
  /// of the latter that may have templates.
  NodeSet Configuring, Opaque, Libraries;
  /// Those that declare or import a module.
  NodeSet Modular;
  /// Those that may declare more than they seem to; that are C++; that have a
  /// name that nothing explains; and the system's and the unread.
  NodeSet Generating, Cxx, Undeclared, Unseen;
  /// Those that have Suspects, and that no source starts with.
  NodeSet Suspecting;
  /// The spellings that many files may answer, and the headers of the table.
  NodeSet Ambiguous, Standard;
  /// By Part: the table's headers, the files that were read, those of them that
  /// may bear on any later text, and the headers that were not read.
  NodeSet StandardParts, ReadParts, StatefulParts, UnreadParts;
  /// The same for the files that take a number from `__COUNTER__`.
  NodeSet CountingParts;
  /// The standard names that a source file or a flag declares for itself.
  llvm::DenseSet<NameHash> Supplied;

private:
  /// The files whose names are read, with all that they bring.
  std::vector<NodeId> findRoots(UseAnalysis::Extent Reads) const;
  void resolve();
  /// Whether \p Names has `__cplusplus`.
  static bool testsLanguage(const FileNames &Names);
  NodeSet selectParts(function_ref<bool(const Node &)> Accepts) const;
  void classify();
  void findSupplied();

  std::vector<std::vector<bool>> MayGo;
  Prerequisites Wants;
  std::vector<NodeSet> Rivals;
  /// The project writes `<cstdio>` more often than `<stdio.h>`.
  bool PrefersWrappers = false;
  mutable std::once_flag HabitsCounted;
  mutable std::optional<Habits> Usual;
};

} // namespace inclint::uses

#endif // INCLINT_USES_USEFACTS_H
