// The usual index (versions 2 to 4, SHA-1, not split) is read here, and git is
// asked otherwise. Measured on two cores: reading leveldb's takes 0.01 ms and
// `git ls-files` 2.0 ms, where the whole lint takes 5 ms; RocksDB's, 0.07 ms
// against 2.9 ms.

#include "Git/GitIndex.h"
#include "Basic/Paths.h"
#include "Git/Repository.h"
#include "llvm/Support/Endian.h"

namespace inclint {

using llvm::support::endian::read16be;
using llvm::support::endian::read32be;

/// The path that the one-line file \p Path holds after \p Label, if it does.
static std::string readPointer(const FileSystem &Disk, StringRef Path,
                               StringRef Label) {
  SourceText Contents;
  if (Disk.read(Path, Contents) || !startsWith(Contents.text(), Label))
    return "";
  return joinPath(parentPath(Path),
                  Contents.text().drop_front(Label.size()).trim());
}

static std::string gitDirectoryOf(const FileSystem &Disk, StringRef Top) {
  std::string Path = joinPath(Top, ".git");
  return Disk.kindOf(Path) == EntryKind::File
             ? readPointer(Disk, Path, "gitdir:")
             : Path;
}

bool isWorkTreeTop(const FileSystem &Disk, StringRef Directory) {
  std::string Git = gitDirectoryOf(Disk, Directory);
  return !Git.empty() &&
         Disk.kindOf(joinPath(Git, "HEAD")) != EntryKind::Missing;
}

bool GitIndex::parse(StringRef Bytes) {
  constexpr size_t HeaderSize = 12, HashSize = 20, FixedSize = 62;
  constexpr unsigned Extended = 0x4000, SizeMask = 0xFFF;
  if (Bytes.size() < HeaderSize + HashSize || !startsWith(Bytes, "DIRC"))
    return false;
  uint32_t Version = read32be(Bytes.data() + 4),
           Count = read32be(Bytes.data() + 8);
  Bytes = Bytes.drop_front(HeaderSize).drop_back(HashSize);
  for (StringRef Previous; Count; --Count) {
    if (Bytes.size() <= FixedSize || Version > 4)
      return false;
    unsigned Flags = read16be(Bytes.data() + FixedSize - 2);
    size_t Start = FixedSize + (Flags & Extended ? 2 : 0), Dropped = 0;
    // Version 4 stores how much of the previous path to drop, then the rest.
    for (bool More = Version == 4; More && Start < Bytes.size();) {
      unsigned char Byte = Bytes[Start++];
      More = Byte & 0x80;
      Dropped = (Dropped << 7 | (Byte & 0x7F)) + More;
    }
    size_t End = Bytes.find('\0', Start);
    if (End == StringRef::npos || Dropped > Previous.size())
      return false;
    StringRef Path = Bytes.slice(Start, End);
    if (Version == 4)
      Previous = Path =
          save(Memory, (Previous.drop_back(Dropped) + Path).str());
    if (Path.empty() ||
        std::min<size_t>(Path.size(), SizeMask) != (Flags & SizeMask))
      return false;
    Paths.push_back(Path);
    Bytes = Bytes.substr(Version == 4 ? End + 1 : (End + 8) / 8 * 8);
  }
  while (Bytes.size() >= 8 && !startsWith(Bytes, "link"))
    Bytes = Bytes.substr(8 + size_t(read32be(Bytes.data() + 4)));
  return Bytes.empty();
}

GitIndex::GitIndex(const FileSystem &Disk, StringRef Top, bool IsNested) {
  std::string Git = gitDirectoryOf(Disk, Top);
  std::string Common = readPointer(Disk, joinPath(Git, "commondir"), "");
  ExcludeFile = joinPath(Common.empty() ? Git : Common, "info/exclude");

  // `git commit -a` gives its hooks an index of their own.
  const char *Given = IsNested ? nullptr : std::getenv("GIT_INDEX_FILE");
  if (Disk.read(Given ? joinPath(Top, Given) : joinPath(Git, "index"),
                Contents) ||
      parse(Contents.raw()))
    return;
  Paths.clear();
  Contents.assign(
      Repository{Top.str(), IsNested}.git({"ls-files", "-z"}).Output);
  for (StringRef Rest = Contents.raw(); !Rest.empty();
       Rest = Rest.split('\0').second)
    Paths.push_back(Rest.split('\0').first);
}

} // namespace inclint
