#ifndef INCLINT_BASIC_DIAGNOSTIC_H
#define INCLINT_BASIC_DIAGNOSTIC_H

#include "Basic/Checks.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"

namespace inclint {

/// An index into IncludeGraph::Includes.
using IncludeId = uint32_t;

struct Note {
  Location Loc;
  std::string Message;
};

/// Orders the includes that several edits add at one place.
struct LineRank {
  /// Lines of one Block have no blank line between them. These two join the
  /// includes that are there.
  static constexpr int64_t WithUpper = INT64_MIN, WithLower = INT64_MAX;
  int64_t Block = WithUpper;
  int Group = INT32_MIN;
  std::string Name;
};

/// What a pass would change. Passes read no files, so they say it in terms of
/// locations, and the driver turns that into a Fix.
struct Edit {
  enum class Kind : uint8_t {
    Replace,         ///< Put Text in place of Old, which stands at Loc.
    RemoveDirective, ///< Remove the directive in which Old stands at Loc.
    InsertLines,     ///< Put the lines of Text above the line of Loc.
    AddGuard,        ///< Guard with the macro Text, or `#pragma once` if empty.
  };
  Kind What = Kind::Replace;
  Location Loc;
  std::string Old, Text;
  /// Make the edit only if Old is a word that appears nowhere else.
  bool OnlyIfUnused = false;
  /// Of a new include: it belongs elsewhere, but is not proved to be safe
  /// there.
  bool IsMisplaced = false;
  /// And the project's formatter would move it there.
  bool IsUnstable = false;
  /// Only a new include has one.
  std::optional<LineRank> Rank;
};

/// A change to the bytes of a file as they are on disk.
struct Fix {
  /// Where the change is in the decoded text, for people and SARIF.
  Location Loc;
  uint32_t EndLine = 0, EndColumn = 0;
  size_t Offset = 0, Length = 0;
  /// The new text, in UTF-8 whatever the file's encoding.
  std::string Text;
  /// That of its edit.
  std::optional<LineRank> Rank;
  bool RemovesInclude = false;
};

/// Identifies a finding, or one edge of it, without line numbers. Baselines and
/// fingerprints are made of keys.
struct Key {
  /// An absolute path.
  StringRef From;
  /// An absolute path, or any text that does not start with a slash.
  std::string To;
  /// What must not grow: occurrences, or the measure that passed a limit.
  uint64_t Count = 1;
  /// For a chain through To, the forbidden header that it ends at, spelled as
  /// To is.
  std::string Beyond;
};

/// A finding.
struct Diagnostic {
  Check Id = Check::IncludeCycle;
  Location Loc;
  std::string Message;
  std::vector<Note> Notes;
  /// The includes that lead from a translation unit to Loc, outermost first.
  std::vector<Location> IncludedFrom;
  /// The includes that make up the finding. They decide whether it is selected,
  /// which NOLINT comments bear on it, and where it may be moved to.
  std::vector<IncludeId> Hops;
  std::vector<Key> Keys;
  /// For a chain, a key for each forbidden header that its first include leads
  /// to.
  std::vector<Key> Reached;
  /// Made together or not at all. They may be in several files.
  std::vector<Edit> Edits;
  /// Set by a pass whose finding is only a warning unless the user says more.
  bool Mild = false;

  // The driver fills in the rest.
  Severity Level = Severity::Warning;
  /// Whether `-Werror` made it an error.
  bool Promoted = false;
  /// Whether the baseline accepts it, or the base revision showed it too.
  bool Accepted = false;
  std::vector<Fix> Fixes;
  std::string Fingerprint;

  /// All the hops of a tangle, and the first of any other finding.
  ArrayRef<IncludeId> hopsAtFault() const {
    return ArrayRef<IncludeId>(Hops).take_front(
        infoOf(Id).Hops == Shape::Tangle ? Hops.size() : 1);
  }
  bool isShown() const { return !Accepted && Level != Severity::Off; }
  void note(const Location &Where, const Twine &Text) {
    Notes.push_back({Where, Text.str()});
  }
};

using Diagnostics = std::vector<Diagnostic>;

} // namespace inclint

#endif // INCLINT_BASIC_DIAGNOSTIC_H
