// The usual index (versions 2 to 4, SHA-1, not split) is read here, and git is
// asked otherwise. Measured on two cores: reading leveldb's takes 0.01 ms and
// `git ls-files` 2.0 ms, where the whole lint takes 5 ms; RocksDB's, 0.07 ms
// against 2.9 ms.

#include "Git/GitIndex.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "System/FileSystem.h"
#include "System/LetterCase.h"
#include "System/Process.h"
#include "llvm/Support/Endian.h"
#include <system_error>

namespace inclint {

using llvm::support::endian::read16be;
using llvm::support::endian::read32be;

bool GitIndex::parse(StringRef Bytes) {
  constexpr size_t HeaderSize = 12, HashSize = 20, FixedSize = 62;
  constexpr unsigned AssumeValid = 0x8000, Extended = 0x4000, SizeMask = 0xFFF;
  if (Bytes.size() < HeaderSize + HashSize || !startsWith(Bytes, "DIRC"))
    return false;
  uint32_t Version = read32be(Bytes.data() + 4),
           Count = read32be(Bytes.data() + 8);
  Bytes = Bytes.drop_front(HeaderSize).drop_back(HashSize);
  for (StringRef Previous; Count; --Count) {
    if (Bytes.size() <= FixedSize || Version > 4)
      return false;
    unsigned Flags = read16be(Bytes.data() + FixedSize - 2);
    HasUnwatched |= (Flags & (AssumeValid | Extended)) != 0;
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

GitIndex::GitIndex(const Repository &Repo)
    : ExcludeFile(joinPath(Repo.CommonDirectory, "info/exclude")) {
  std::error_code Error = FileSystem().read(Repo.IndexFile, Contents);
  if (Error == std::errc::no_such_file_or_directory ||
      (!Error && parse(Contents.raw())))
    return;
  Paths.clear();
  HasUnwatched = true;
  ProcessResult Ran = Repo.git({"ls-files", "-z"});
  if (Ran.Status != 0)
    Failure = {
        Repo.IndexFile,
        {},
        ("cannot tell which files git tracks: " + Ran.complaint()).str()};
  Contents.assign(Ran.Output);
  for (StringRef Rest = Contents.raw(); !Rest.empty();
       Rest = Rest.split('\0').second)
    Paths.push_back(Rest.split('\0').first);
}

/// Whether \p Path is tracked, or holds what is.
bool GitIndex::has(StringRef Path) const {
  auto Within = llvm::lower_bound(Paths, (Path + "/").str());
  return std::binary_search(Paths.begin(), Paths.end(), Path) ||
         (Within != Paths.end() && isUnder(*Within, Path));
}

std::string GitIndex::spell(StringRef Path, StringRef Top,
                            DiskSpelling &Disk) const {
  StringRef Known = Path;
  while (!Known.empty() && !has(Known))
    Known = Known.contains('/') ? Known.rsplit('/').first : "";
  std::string Spelled =
      Disk.of(Known, Top) + Path.drop_front(Known.size()).str();
  // Two files that differ only in case stay two, though the disk holds one.
  return std::binary_search(Paths.begin(), Paths.end(), Spelled) &&
                 Known == Path
             ? Path.str()
             : Spelled;
}

void GitIndex::respell(StringRef Top) {
  if (!mayDifferInCase(joinPath(Top, ".git")))
    return;
  DiskSpelling Disk;
  std::vector<StringRef> Spelled;
  for (StringRef Path : Paths)
    Spelled.push_back(save(Memory, spell(Path, Top, Disk)));
  llvm::sort(Spelled);
  Paths = std::move(Spelled);
}

} // namespace inclint
