// The directories seen so far, held in memory. Header search runs on this and
// not on the disk: it is faster, and compares letter case on every platform.

#ifndef INCLINT_FRONTEND_FILETREE_H
#define INCLINT_FRONTEND_FILETREE_H

#include "Basic/LLVM.h"
#include "System/FileSystem.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include <atomic>
#include <mutex>
#include <system_error>

namespace inclint {

/// A directory entry. There is one for each real path, so it is a file's
/// identity. It holds only what the disk says.
struct DirEntry {
  StringRef Path;
  DirEntry *Parent = nullptr;
  /// Sorted by name, once Listed.
  ArrayRef<DirEntry *> Children;

  /// Of the name in lower case.
  uint32_t FoldedHash = 0;
  /// Its place in an EntryTable. Depends on the threads, so it must decide no
  /// order.
  uint32_t Id = 0;
  uint16_t NameSize = 0;
  EntryKind Kind = EntryKind::Missing;
  std::atomic<bool> Listed{false};
  bool Unlistable = false;

  StringRef name() const { return Path.take_back(NameSize); }
  bool isFile() const { return Kind == EntryKind::File; }
  bool isDirectory() const { return Kind == EntryKind::Directory; }
};

/// Safe to use from many threads.
class FileTree {
public:
  explicit FileTree(FileSystem Disk);

  enum class Match : uint8_t {
    Exact,
    /// As Exact, but asks after each name without listing its directory. For
    /// the way down to a project, whose directories may be huge or unreadable.
    Probe,
    /// A name that differs only in letter case will do, if it is the only one.
    AnyCase,
  };

  /// The entry that \p Path names from \p From, or null. It may be a link.
  /// The way may not pass an entry for which \p IsHidden holds.
  DirEntry *entryAt(DirEntry *From, StringRef Path, Match How = Match::Exact,
                    function_ref<bool(const DirEntry &)> IsHidden = nullptr) {
    return walk(From, Path, How, 0, IsHidden);
  }

  /// What \p Entry is or links to; null for null, a dangling link or a loop.
  DirEntry *follow(DirEntry *Entry) {
    return Entry && Entry->Kind == EntryKind::Link ? followLink(*Entry, 0)
                                                   : Entry;
  }

  /// The real file or directory at the absolute \p Path, or null.
  DirEntry *resolve(StringRef Path) {
    return follow(entryAt(&Root, Path, Match::Probe));
  }

  /// Fills in the Children of \p Directory.
  std::error_code list(DirEntry &Directory);

  /// The entry \p Name in \p Directory, or null.
  DirEntry *child(DirEntry &Directory, StringRef Name,
                  Match How = Match::Exact);

  /// For names and links only: a later version may have other contents.
  const FileSystem &disk() const { return Disk; }

private:
  DirEntry *walk(DirEntry *From, StringRef Path, Match How, unsigned Links,
                 function_ref<bool(const DirEntry &)> IsHidden = nullptr);
  DirEntry *followLink(DirEntry &Link, unsigned Links);
  DirEntry *drive(StringRef Path);
  DirEntry *probe(DirEntry &Directory, StringRef Name);
  DirEntry *makeEntry(DirEntry &Directory, StringRef Name, EntryKind Kind);

  const FileSystem Disk;
  DirEntry Root;
  /// Guards what follows.
  std::mutex Changing;
  Arena Memory;
  uint32_t LastId = 0;
  /// The entries of each directory that were found before it was listed.
  llvm::DenseMap<DirEntry *, SmallVector<DirEntry *, 2>> Probed;
  llvm::DenseMap<DirEntry *, DirEntry *> Targets;
  /// On Windows, what each root such as `C:/` stands for.
  llvm::StringMap<DirEntry *> Drives;
};

} // namespace inclint

#endif // INCLINT_FRONTEND_FILETREE_H
