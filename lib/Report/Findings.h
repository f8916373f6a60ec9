// What every format is a view of.

#ifndef INCLINT_REPORT_FINDINGS_H
#define INCLINT_REPORT_FINDINGS_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "System/FileSystem.h"

namespace inclint {

class JSONWriter;

struct Summary {
  size_t Files = 0, Maps = 0, Includes = 0, External = 0, Unresolved = 0,
         Ambiguous = 0;
  /// Includes of headers that the build will make, which are none of the above.
  size_t ToBeGenerated = 0;
  /// Files that were read and not checked.
  size_t VendoredFiles = 0, GeneratedFiles = 0;
  size_t Errors = 0, Warnings = 0, Suppressed = 0, Undecided = 0;
  /// Files whose code the checks that read names could not follow.
  size_t Unfollowed = 0;
  /// The build's targets, and the headers that have no one owner among them.
  size_t Targets = 0, Unowned = 0;
};

struct Findings {
  /// In the order to print them.
  ArrayRef<Diagnostic> List;
  Summary Counts;
  Places Paths;
  const IncludeGraph &Graph;
  /// For reading snippets.
  const FileSystem &Disk;
  /// The top of the checkout, where the paths in a report for CI start.
  StringRef Repository;
  /// `--verbose`: say all that was left undecided.
  bool Verbose = false;
  /// The errors that make the run incomplete.
  ArrayRef<Problem> Failures;
  /// The graphs of the projects that were linted besides the first.
  std::vector<const IncludeGraph *> OtherProjects;
  bool Color = false;
};

/// Counts what is in \p G and in \p List.
Summary summarise(const IncludeGraph &G, ArrayRef<Diagnostic> List);

/// Prints the lines that end a run, for people.
void printSummary(const Findings &Report, raw_ostream &Out);

/// What the selected maps left open, so that a clean run does not mislead.
struct MapSummary {
  explicit MapSummary(const IncludeGraph &G);

  /// Lines for people: what was checked, and what would let more be. With
  /// \p Verbose, also each check left undecided. None if there are no maps.
  std::vector<std::string> describe(bool Verbose) const;
  /// Writes its attributes of the "summary" object.
  void write(JSONWriter &J) const;

  uint64_t Maps = 0, Nodes = 0;
  /// Nodes without a name, and nodes with a name but no path.
  uint64_t Unnamed = 0, Unplaced = 0;
  /// Nodes that are one include from their root, and those that may be.
  uint64_t Direct = 0, MaybeDirect = 0;
  /// Counts of maps.
  uint64_t WithoutEdges = 0, LinkedOnly = 0, WithoutSources = 0,
           DirectionAssumed = 0;
};

} // namespace inclint

#endif // INCLINT_REPORT_FINDINGS_H
