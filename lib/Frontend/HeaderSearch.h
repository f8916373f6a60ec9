// Looks for a header where a compiler would: beside its includer, then along
// the search path.

#ifndef INCLINT_FRONTEND_HEADERSEARCH_H
#define INCLINT_FRONTEND_HEADERSEARCH_H

#include "Basic/LLVM.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"
#include "Preprocess/PreprocessorFlags.h"

namespace inclint {

/// Where a header was found.
struct Found {
  /// The real file; null if there is none.
  DirEntry *File = nullptr;
  /// The directory that holds the name by which it was found.
  DirEntry *Directory = nullptr;
  /// Its directory's place in the search path, or Beside.
  int Place = Beside;

  static constexpr int Beside = -1;
  explicit operator bool() const { return File; }
};

/// The file that \p Name gives in \p Directory.
Found findIn(const DiscoveredFiles &Walk, DirEntry *Directory, StringRef Name,
             FileTree::Match How = FileTree::Match::Exact);

/// What a build system's template for a header adds to its name.
constexpr const char *TemplateSuffixes[] = {".in", ".cmake"};

class HeaderSearch {
public:
  struct Directory {
    DirEntry *Where;
    bool IsSystem;
  };

  /// Orders \p Given and drops repeated directories, as clang does, or GCC.
  HeaderSearch(FileTree &Tree, ArrayRef<PreprocessorFlags::Directory> Given,
               bool AsGCC = false);

  ArrayRef<Directory> directories() const { return Directories; }

  /// Where the search for a quoted or an angled name starts.
  int firstPlace(bool Angled) const { return Angled ? FirstAngled : 0; }

  /// Tries \p Beside, unless it is null, and then the search path from \p
  /// First. \p FindIn takes a directory and returns a Found.
  template <typename Finder>
  Found find(DirEntry *Beside, int First, Finder FindIn) const {
    if (Found Near = Beside ? FindIn(Beside) : Found())
      return Near;
    for (int Place = First, End = Directories.size(); Place < End; ++Place)
      if (Found Hit = FindIn(Directories[Place].Where)) {
        Hit.Place = Place;
        return Hit;
      }
    return {};
  }

private:
  std::vector<Directory> Directories;
  int FirstAngled = 0;
};

} // namespace inclint

#endif // INCLINT_FRONTEND_HEADERSEARCH_H
