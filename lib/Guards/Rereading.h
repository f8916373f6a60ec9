// What including a header a second time does.

#ifndef INCLINT_GUARDS_REREADING_H
#define INCLINT_GUARDS_REREADING_H

#include "Basic/Condition.h"
#include "Basic/LLVM.h"
#include "Basic/Outline.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {

/// Marks the files that seem to be included repeatedly on purpose: twice by one
/// file, by themselves, through a macro, or with macros set up for them.
std::vector<bool> findRepeatedFiles(const IncludeGraph &G);

/// What a second reading of a header does, from the most harmless.
enum class Rereading : uint8_t {
  Needless, ///< There is none, or it can only repeat the first.
  Unsure,   ///< A macro may make it differ from the first.
  Meant,    ///< The header is written for it.
};

/// Whether a header that nothing guards can be given a guard.
class RereadingJudge {
public:
  /// \p Files is fileGraph(G).
  RereadingJudge(const IncludeGraph &G, const Digraph &Files,
                 Outliner OutlineOf);

  /// Whether the includes alone show that \p F is repeated on purpose.
  bool isPlainlyRepeated(FileId F) const {
    return Repeated[F] || G.Files[F].Facts->Repeatable;
  }

  Rereading of(FileId Header, unsigned Depth = 0);

private:
  Rereading judge(FileId Header, unsigned Depth);
  bool isPastedIntoCode(FileId Header);
  bool findReaders(FileId Header, std::vector<FileId> &Readers) const;
  Rereading judgeMacros(FileId Header, const Outline &Shape,
                        ArrayRef<FileId> Readers) const;
  bool followsUndef(const Include &I) const;

  const IncludeGraph &G;
  Digraph Includers;
  Outliner OutlineOf;
  std::vector<bool> Repeated;
  /// The hashes of the macros that any file undefines.
  llvm::DenseSet<uint64_t> Undefined;
  /// The file names of the includes that may mean a file and have no edge to
  /// it.
  llvm::StringSet<> Loose;
  bool HasNameless = false;
  llvm::DenseMap<FileId, Outline> Outlines;
  llvm::DenseMap<FileId, Rereading> Known;
};

/// Whether including a guarded header a second time is sure to do nothing.
class Reopening {
public:
  Reopening(const IncludeGraph &G, Outliner OutlineOf)
      : G(G), OutlineOf(OutlineOf) {}

  /// Whether the header of \p First may have something new to give at \p Again,
  /// a later include of it in the file whose outline is \p Shape. Unknown if
  /// that turns on a file that was not read.
  Truth between(const Include &First, const Include &Again,
                const Outline &Shape);

private:
  Truth ofStandardHeader(const Include &First, const Include &Again,
                         const Outline &Shape);
  Truth undefines(ArrayRef<Include> Between, StringRef Macro);
  Truth reaches(ArrayRef<Include> Starts, function_ref<bool(FileId)> Test);

  const IncludeGraph &G;
  Outliner OutlineOf;
  /// The hashes of the macros that any file undefines.
  std::optional<llvm::DenseSet<uint64_t>> Undefined;
};

/// Whether the header is <stddef.h> or its like, which a macro such as
/// `__need_size_t` makes give only a part of itself.
bool comesInParts(StringRef Spelling);

} // namespace inclint

#endif // INCLINT_GUARDS_REREADING_H
