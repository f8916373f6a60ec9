// The IR. Every input becomes this, and it is the only record of which file
// includes which.

#ifndef INCLINT_GRAPH_INCLUDEGRAPH_H
#define INCLINT_GRAPH_INCLUDEGRAPH_H

#include "Basic/Condition.h"
#include "Basic/Diagnostic.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/PathIndex.h"
#include "Basic/Paths.h"
#include "Graph/MapRecord.h"
#include "llvm/ADT/Sequence.h"
#include <cassert>
#include <deque>

namespace inclint {

/// An index into IncludeGraph::Files.
using FileId = uint32_t;
constexpr FileId NoFile = ~FileId(0);

/// How an include found its file, or why it found none.
enum class Via : uint8_t {
  Relative,
  SearchPath,
  Inferred,
  Forced,
  Map,
  Module,
  External,
  Ambiguous,
  Unresolved,
  NotSearched, ///< Only for an include that is Untaken.
};

StringRef nameOf(Via V);

/// Who wrote a file, as far as its path and its first comment tell.
enum class Origin : uint8_t {
  Project,
  Vendored,  ///< Third-party code, or another project.
  Generated, ///< A tool's output, such as an amalgamation.
};

struct Include;

struct File {
  /// What the entry stands for.
  enum class Role : uint8_t {
    Text,    ///< A file that was read, or that is excluded from reading.
    Map,     ///< A Doxygen map: the Site of includes, and never one's end.
    MapNode, ///< A file as a set of maps shows it, apart from the source's
             ///< entry.
  };

  /// The real, absolute path. A map node that is tied to no path has only its
  /// name here, which bare selectors alone can match.
  StringRef Path;
  const FileFacts *Facts = &NoFacts;
  ArrayRef<Defect> Defects;
  uint64_t Bytes = 0;
  uint64_t Stamp = 0;
  /// The file's includes are IncludeGraph::Includes[FirstInclude, EndInclude).
  IncludeId FirstInclude = 0, EndInclude = 0;
  /// Its includes in the `#if` branches that were not taken, in the order of
  /// the text. They have no IncludeId, and only allIncludesOf() shows them.
  ArrayRef<Include> Untaken;
  /// The line of the include that `/Yu` or `/Yc` names, or 0. A precompiled
  /// header stands for all the text up to there.
  uint32_t PrecompiledEnd = 0;
  FileKind Kind = FileKind::Other;
  Role Is = Role::Text;
  /// If not Project, that is why the file is not Own.
  Origin WrittenBy = Origin::Project;
  /// Findings here are the project's: it is not third-party, generated, ignored
  /// or system.
  bool Own = false;
  /// Under a path on the command line, and Own.
  bool Selected = false;
  /// Found only through the compiler's system directories.
  bool System = false;
  /// Some translation unit reaches it, so its includes are the compiler's.
  bool Compiled = false;

  bool wasRead() const { return Facts != &NoFacts; }
  static const FileFacts NoFacts;
};

/// How an include is written.
struct IncludeForm {
  bool Angled : 1;
  /// The name comes from a macro.
  bool Computed : 1;
  /// Computed, and the macro's value is not known: Spelling is the macro.
  bool Nameless : 1;
  /// `#include_next`.
  bool Next : 1;
  /// `#import` or a C++20 `import`, which takes effect only once.
  bool Import : 1;
  /// `import "a.h";`.
  bool HeaderUnit : 1;
  /// `import a;`. Spelling is the module's full name, as in `a:part`.
  bool Module : 1;
  /// The Module that `module a;` imports without saying so.
  bool Implicit : 1;
  /// Stands next to a `#define` or `#undef`, as the include of a table does.
  bool Parameterised : 1;
  /// Lies in a guard that does not wrap the whole file.
  bool InPartialGuard : 1;
  /// Stands under an `#if` other than a guard, whatever its value.
  bool Branched : 1;
};

/// What is in doubt about the file that an include found.
struct IncludeDoubt {
  /// Found only by ignoring letter case.
  bool WrongCase : 1;
  /// Inferred from among several files. The choice is the one that the
  /// includer's neighbours make, and a unit elsewhere may make another.
  bool Contested : 1;
  /// From reaches To, though perhaps not directly, as a map may tell.
  bool Indirect : 1;
  /// Too uncertain to be part of a cycle.
  bool Unproven : 1;
  /// Inferred on weak evidence, so a compiler may well find another file. No
  /// fix may rest on it. Set whenever Contested is.
  bool Guessed : 1;
  /// Finds no file yet, but the build will make one. How still says what the
  /// search came to: External, Ambiguous or Unresolved.
  bool Generated : 1;
  /// External, although a file of the project has its name.
  bool Namesake : 1;
};

/// \p Name in angle brackets or in quotes.
std::string delimit(StringRef Name, bool Angled);

struct Include {
  /// The name between the delimiters.
  StringRef Spelling;
  const Condition *When = nullptr;
  FileId From = NoFile, To = NoFile;
  /// The file that holds the text at Where: From, or else a map.
  FileId Site = NoFile;
  /// The name with its delimiters.
  Span Where;
  Via How = Via::Unresolved;
  IncludeForm Form = {};
  IncludeDoubt Doubt = {};
  /// Its branch was not taken. It leads where a taken include of the same
  /// spelling in its file does, and without one it is NotSearched.
  bool Untaken = false;

  std::string delimited() const { return delimit(Spelling, Form.Angled); }
  /// Whether it is a line of a source file that spells a header's path.
  bool isWritten() const {
    return How != Via::Map && How != Via::Forced && !Form.Module;
  }
  /// Whether it is a C++20 import, for which a compiler reads no text.
  bool isImport() const { return Form.Module || Form.HeaderUnit; }
  /// "include" or "import", for messages.
  StringRef verb() const { return isImport() ? "import" : "include"; }
};

inline auto onlyWritten(ArrayRef<Include> All) {
  return llvm::make_filter_range(
      All, [](const Include &I) { return I.isWritten(); });
}

/// One run of the compiler, in compiled mode.
struct Unit {
  FileId Main = NoFile;
  /// Every include that it runs, sorted.
  std::vector<IncludeId> Includes;

  bool holds(IncludeId I) const { return sortedContains(Includes, I); }
};

/// A file's claim to be what an import of Name means: `export module a;`, or
/// any partition.
struct ModuleInterface {
  StringRef Name;
  Span Where;
  const Condition *When = nullptr;
  FileId In = NoFile;
  /// In compiled mode, the place in IncludeGraph::Units of one that builds it.
  std::optional<uint32_t> BuiltBy;
};

inline bool isStandardModule(StringRef Name) {
  return Name == "std" || Name == "std.compat";
}

/// Immutable once built. Its order depends only on the input, never on threads
/// or on the order of directory entries.
struct IncludeGraph {
  std::vector<File> Files;
  /// Grouped by From, and in the order of the text within a file.
  std::vector<Include> Includes;
  /// Empty in tree mode.
  std::vector<Unit> Units;
  /// Sorted by file.
  std::vector<ModuleInterface> Interfaces;
  std::vector<MapRecord> Maps;
  std::vector<MapSet> MapSets;
  /// The macros that any `-D` or `-U` names, in no order.
  std::vector<std::string> FlagMacros;
  /// The files that have the role Text, and their includes, come first. There
  /// are so many.
  FileId SourceCount = 0;
  IncludeId SourceIncludeCount = 0;
  /// Owns strings that no scanned file does.
  std::deque<Arena> Memory;

  /// The files of C and C++, without maps and their nodes.
  auto sourceIds() const { return llvm::seq<FileId>(0, SourceCount); }
  ArrayRef<File> sources() const {
    return ArrayRef<File>(Files).take_front(SourceCount);
  }
  bool isSource(FileId F) const { return F < SourceCount; }

  /// The includes of sources(), forced ones among them.
  ArrayRef<Include> sourceIncludes() const {
    return ArrayRef<Include>(Includes).take_front(SourceIncludeCount);
  }
  /// The directives in sources(), or in \p F alone.
  auto writtenIncludes() const { return onlyWritten(sourceIncludes()); }
  auto writtenIncludesOf(FileId F) const { return onlyWritten(includesOf(F)); }

  ArrayRef<Include> includesOf(FileId F) const {
    return ArrayRef<Include>(Includes).slice(
        Files[F].FirstInclude, Files[F].EndInclude - Files[F].FirstInclude);
  }
  /// The includes of \p F in every branch, in the order of the text.
  SmallVector<const Include *, 32> allIncludesOf(FileId F) const;

  /// The files, of any role, that \p Keep accepts.
  template <typename Test> std::vector<FileId> filesWhere(Test Keep) const {
    std::vector<FileId> Kept;
    llvm::copy_if(llvm::seq<FileId>(0, Files.size()), std::back_inserter(Kept),
                  Keep);
    return Kept;
  }

  /// Finds, by their FileIds, the sources that \p Keep accepts.
  PathIndex indexSources(function_ref<bool(const File &)> Keep) const;

  IncludeId idOf(const Include &I) const {
    assert(!I.Untaken && "an untaken include has no id");
    return &I - Includes.data();
  }
  Location locationOf(const Include &I) const {
    return {Files[I.Site].Path, I.Where};
  }
  Location locationOf(IncludeId Id) const { return locationOf(Includes[Id]); }
  bool isPrecompiled(const Include &I) const {
    return I.Where.Line <= Files[I.From].PrecompiledEnd;
  }

  /// The unit in which a chain goes on after \p In has run \p Hop: for an
  /// import, the one that builds the module. Null if there is none.
  const Unit *unitAfter(IncludeId Hop, const Unit *In) const;
  /// Whether \p In, and then the units that it imports, run all of \p Hops.
  bool runsChain(const Unit &In, ArrayRef<IncludeId> Hops) const;

  /// What \p I names, for a Key: its file's path, else its spelling in
  /// delimiters.
  std::string targetOf(const Include &I) const;
  Key keyOf(const Include &I) const;
};

/// The file that \p I finds, from \p Directory, or else the name as written. A
/// system header goes by the name too.
std::string nameOfTarget(const IncludeGraph &G, const Include &I,
                         StringRef Directory);

} // namespace inclint

#endif // INCLINT_GRAPH_INCLUDEGRAPH_H
