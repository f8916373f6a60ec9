// The directories seen so far, held in memory. Header search runs on this and
// not on the disk: it is faster, and compares letter case on every platform.

#ifndef INCLINT_FRONTEND_FILETREE_H
#define INCLINT_FRONTEND_FILETREE_H

#include "Basic/FileSystem.h"
#include "llvm/ADT/DenseMap.h"
#include <atomic>
#include <mutex>

namespace inclint {

struct ScannedFile;

/// How the project regards a file or directory.
enum class Standing : uint8_t {
  Unknown,
  Own,
  Foreign,  ///< Third-party, or another project: read, and not reported.
  Ignored,  ///< Read only if something includes it, and not reported.
  Excluded, ///< Never read.
  Hidden,   ///< Not there, as far as the git index knows.
};

/// A directory entry. There is one for each real path, so it is a file's
/// identity.
struct Node {
  StringRef Path;
  Node *Parent = nullptr;
  /// Sorted by name, once Listed.
  ArrayRef<Node *> Children;
  std::atomic<const ScannedFile *> Scan{nullptr};
  /// Of the name in lower case.
  uint32_t FoldedHash = 0;
  /// A file's FileId, or a walked directory's place in the walk.
  uint32_t Index = NoIndex;
  uint16_t NameSize = 0;
  EntryKind Kind = EntryKind::Missing;
  std::atomic<bool> Listed{false};
  bool Unlistable = false;
  Standing Stands = Standing::Unknown;
  bool Selected = false;
  bool Walked = false;

  static constexpr uint32_t NoIndex = ~uint32_t(0);

  StringRef name() const { return Path.take_back(NameSize); }
  bool isFile() const { return Kind == EntryKind::File; }
  bool isDirectory() const { return Kind == EntryKind::Directory; }
};

uint32_t foldedHash(StringRef Name);

/// Safe to use from many threads.
class FileTree {
public:
  explicit FileTree(const FileSystem &Disk);

  enum class Match : uint8_t {
    Exact,
    /// As Exact, but asks after each name without listing its directory. For
    /// the way down to a project, whose directories may be huge or unreadable.
    Probe,
    /// A name that differs only in letter case will do, if it is the only one.
    AnyCase,
  };

  /// The entry that \p Path names from \p From, or null. It may be a link.
  Node *entryAt(Node *From, StringRef Path, Match How = Match::Exact);

  /// What \p Entry is or links to; null for null, a dangling link or a loop.
  Node *follow(Node *Entry) {
    return Entry && Entry->Kind == EntryKind::Link ? followLink(*Entry, 0)
                                                   : Entry;
  }

  /// The real file or directory at the absolute \p Path, or null.
  Node *resolve(StringRef Path) {
    return follow(entryAt(&Root, Path, Match::Probe));
  }

  /// Fills in the Children of \p Directory.
  std::error_code list(Node &Directory);

  /// The entry \p Name in \p Directory, or null.
  Node *child(Node &Directory, StringRef Name, Match How = Match::Exact);

  const FileSystem &disk() const { return Disk; }

private:
  Node *walk(Node *From, StringRef Path, Match How, unsigned Links);
  Node *followLink(Node &Link, unsigned Links);
  Node *probe(Node &Directory, StringRef Name);
  Node *makeNode(Node &Directory, StringRef Name, EntryKind Kind);

  const FileSystem &Disk;
  Node Root;
  /// Guards what follows.
  std::mutex Changing;
  Arena Memory;
  /// The entries of each directory that were found before it was listed.
  llvm::DenseMap<Node *, SmallVector<Node *, 2>> Probed;
  llvm::DenseMap<Node *, Node *> Targets;
};

} // namespace inclint

#endif // INCLINT_FRONTEND_FILETREE_H
