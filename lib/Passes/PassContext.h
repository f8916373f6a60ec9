// What a pass is given, and the wording that passes share.

#ifndef INCLINT_PASSES_PASSCONTEXT_H
#define INCLINT_PASSES_PASSCONTEXT_H

#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Structure/Membership.h"
#include "Structure/PathFinder.h"
#include "Surroundings/Objections.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint {

class Ownership;
struct Surroundings;
namespace uses {
class UseFacts;
} // namespace uses

/// An include that found its file before a change, and finds none now.
struct LostInclude {
  IncludeId Id;
  /// Where that file was, and where it is now; NoFile if it is gone.
  std::string OldPath;
  FileId Now;
};

/// What a run is compared with, and which files it is about.
struct RunScope {
  /// The includes on the lines that a change touched; sorted.
  ArrayRef<IncludeId> Touched;
  /// Whether a baseline or an earlier revision has this finding.
  function_ref<bool(Check, const Key &)> IsKnown;
  /// Whether findings will be held against a baseline or a revision, so that a
  /// chain needs its Reached keys.
  bool IsCompared = false;
  ArrayRef<LostInclude> Lost;
  /// The only files whose findings can be shown or compared; null if all can.
  const llvm::BitVector *Wanted = nullptr;
};

/// The same for every pass of a run.
struct PassInput : RunScope {
  const IncludeGraph &Graph;
  const Config &Settings;
  const Membership &Members;
  /// fileGraph(Graph).
  const Digraph &Files;
  /// The project's root, and the directory that printed paths start from.
  StringRef Root, Directory;
  /// Whether the graph has all of the project's sources.
  bool IsWholeProject = false;

  /// The paths on the command line; none if it has none.
  ArrayRef<std::string> Named;
  const Surroundings *Around = nullptr;
  /// The build's targets; null if they were not read.
  const Ownership *Build = nullptr;
  /// Shared by the checks that read names, which run one after the other.
  std::shared_ptr<const uses::UseFacts> *LastFacts = nullptr;

  /// Whether findings in \p F matter to this run. A costly pass skips the rest.
  bool wants(FileId F) const {
    return Graph.Files[F].Own && (!Wanted || (*Wanted)[F]);
  }

  std::vector<FileId> wantedFiles() const {
    return Graph.filesWhere(
        [&](FileId F) { return Graph.Files[F].wasRead() && wants(F); });
  }
  Objections objections() const { return {*Around}; }
};

/// One run of one pass.
struct PassContext : PassInput {
  PassContext(const PassInput &Input, Check Id) : PassInput(Input), Id(Id) {}

  Check Id;
  /// Whether the user has set the severity of this check.
  bool IsGraded = false;
  /// The includes that carry a NOLINT for this check, and those of them that
  /// are to be left out.
  std::vector<IncludeId> Marked;
  llvm::DenseSet<IncludeId> Muted;

  Diagnostics Found;
  /// How many includes a bounded search left undecided.
  size_t Undecided = 0;
  /// The wanted files that the pass passed over, since it could not follow
  /// their code.
  std::vector<FileId> Unfollowed;

  bool isMuted(const Include &I) const {
    return !Muted.empty() && Muted.contains(Graph.idOf(I));
  }
  /// Whether a finding may be placed at \p I.
  bool judges(const Include &I) const {
    return Graph.Files[I.Site].Own && I.How != Via::Forced && !isMuted(I);
  }

  /// Files without the muted includes. \p Storage holds it if that differs.
  const Digraph &unmutedFiles(Digraph &Storage) const;

  /// The path of \p F, quoted for a message.
  std::string name(FileId F) const {
    return quote(shortPath(Graph.Files[F].Path, Directory));
  }
  /// The file that \p I finds, or else its spelling, quoted for a message.
  std::string nameTarget(const Include &I) const {
    return quote(nameOfTarget(Graph, I, Directory));
  }

  /// Adds a finding about the include \p I, which is its hop and its key.
  Diagnostic &report(const Include &I, const Twine &Message);
  /// Adds a finding about a place. \p Detail tells it from the file's others.
  Diagnostic &report(const Location &Where, const Twine &Detail,
                     const Twine &Message);

  /// Says why \p D has no fix, if there is an \p Objection. Returns whether so.
  static bool refuseFix(Diagnostic &D, const std::optional<Note> &Objection) {
    if (Objection)
      D.note(Objection->Loc, "there is no fix, because " + Objection->Message);
    return Objection.has_value();
  }

  /// Gives \p D a note for each of \p Hops, abridging a long chain.
  void noteHops(Diagnostic &D, ArrayRef<IncludeId> Hops) const;
  /// Adds a finding at the first hop of \p Chain that shows the rest, says
  /// under what condition it holds, and says how its unit comes there.
  Diagnostic &report(const IncludeChain &Chain, const Twine &Message);

  /// Gives \p D a note at \p Where in the configuration.
  void noteRule(Diagnostic &D, Span Where, const Twine &Message) const {
    D.note(Settings.locate(Where), Message);
  }
  /// Gives \p D a note on where \p L is set.
  void noteLimit(Diagnostic &D, const Limit &L) const;
};

} // namespace inclint

#endif // INCLINT_PASSES_PASSCONTEXT_H
