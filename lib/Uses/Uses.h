// What files use of the headers that they include, and which edits of includes
// are safe. This is the one header of the folder for others to include.
//
//   UseAnalysis Uses(Around, Graph.Includes[I].From);
//   Advice A = Uses.advise(I);
//
// Every answer holds for all `#if` branches at once. docs/unused-includes.md
// has the rules.

#ifndef INCLINT_USES_USES_H
#define INCLINT_USES_USES_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

struct Surroundings;
namespace uses {
class UseFacts;
} // namespace uses

/// A name as a file spells it.
struct UsedName {
  std::string Name;
  /// Its first use, and what it names or leads to; the latter has no file if
  /// that is in a standard header.
  Location Use, Declared;
};

/// A file that gets a header that it needs only through some include.
struct IndirectUser {
  FileId File;
  /// In the order of the text. None if only its other headers need it.
  std::vector<UsedName> Names;
};

/// An include that an edit adds.
struct AddedInclude {
  FileId To;
  /// NoFile for a standard header that was not read.
  FileId Header;
  /// With its delimiters.
  std::string Spelling;
  /// One name that needs it. If that is empty, the header For needs it, which
  /// comes later in To and does not include it; with neither, it may be needed.
  UsedName Because;
  FileId For = NoFile;
};

/// What can safely be done about one include.
struct Advice {
  enum class Action : uint8_t {
    Nothing,
    Remove,
    /// Remove it from a header, and add it to that header's source file.
    MoveToSource,
    /// The file uses only pointers and references to its classes.
    ForwardDeclare,
  };
  Action What = Action::Nothing;
  /// For Nothing, why, in words that can follow "because".
  std::string Reason;
  /// The include through which the file that is in the way gets the header. It
  /// has no file if no such line is known.
  Location Obstacle;
  /// The whole change, in all files. The first removes the line.
  std::vector<Edit> Edits;
  /// The includes among Edits, nearest file first.
  std::vector<AddedInclude> Added;
  /// The classes that Edits declare.
  std::vector<std::string> Declared;
  /// For Nothing: an analysis of a greater Extent might find an edit.
  bool WantsMore = false;
};

struct UnusedInclude {
  IncludeId Id;
  /// What is Nothing if the includers of a header stand in the way.
  Advice Removal;
  /// If it is only redundant: a name of the header's that the file uses, and
  /// the spelling of the include that gives it too.
  std::string Name, Rival;
};

struct MissingInclude {
  FileId In;
  /// Header is the one to include, and Because the first name that needs it.
  AddedInclude Wanted;
  /// How many other names need it.
  size_t OtherNames = 0;
  /// The include that now brings it, if one does.
  std::optional<IncludeId> Through;
  /// Wanted.Header in the graph of the analysis.
  uint32_t Node = 0;
  /// Whether it arrives at all.
  bool Arrives = true;
  std::optional<Edit> Insertion;
  /// Why there is none, in words that can follow "because".
  StringRef Reason;
};

class UseAnalysis {
public:
  /// How much is read besides the files that are asked about and their headers.
  enum class Extent : uint8_t {
    Headers,      ///< Nothing: enough for namesUsed().
    FewIncluders, ///< The files that reach them, unless those are very many.
    Includers,    ///< All of those: for indirectUsers() and advise().
    Project,      ///< FewIncluders, and all headers: for findMissing().
  };

  using Facts = std::shared_ptr<const uses::UseFacts>;

  /// Does the reading, on all threads. Only \p Files and the includes in them
  /// may be asked about, so name all at once. \p Input.Graph must outlive this.
  /// If \p Last has the same reading of the same graph, that is used; and else
  /// it gets this one.
  UseAnalysis(const Surroundings &Around, ArrayRef<FileId> Files,
              Extent Reads = Extent::Includers, Facts *Last = nullptr);
  ~UseAnalysis();

  // Any thread may call these.

  /// What the file uses of the header and of those that the header stands for,
  /// in the order of the text.
  std::vector<UsedName> namesUsed(IncludeId I) const;

  /// The files that would lack a header if the line were simply deleted,
  /// nearest first. The line's own file is not among them.
  std::vector<IndirectUser> indirectUsers(IncludeId I) const;

  /// Safe by itself. Two pieces of advice may each count on the other's line,
  /// so apply one and ask a new analysis for the next. It knows nothing of
  /// includers outside the project: the caller must spare public headers.
  Advice advise(IncludeId I) const;

  /// Whether the line \p I means the same above the earlier line \p Above of
  /// its file, and the lines between them the same below it.
  bool mayMoveAbove(IncludeId I, IncludeId Above) const;

  // These use all threads.

  /// Any of the removals can be made together.
  std::vector<UnusedInclude> findUnused();
  std::vector<MissingInclude> findMissing() const;

  /// Those of the files whose code could not be followed, or in which
  /// findUnused() gave up on an include at a limit. One may come twice.
  std::vector<FileId> unfollowed() const;

private:
  Facts All;
  std::vector<FileId> AtLimit;
};

} // namespace inclint

#endif // INCLINT_USES_USES_H
