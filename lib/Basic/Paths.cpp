#include "Basic/Paths.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Basic/WindowsPaths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace inclint {

StringRef parentPath(StringRef Path) {
  size_t Slash = Path.rfind('/');
  if (size_t Root = HasDrives ? rootSize(Path) : 0; Root > 1)
    return Root == Path.size() ? "/" : Path.take_front(std::max(Slash, Root));
  return Slash == StringRef::npos ? "" : Path.take_front(Slash ? Slash : 1);
}

std::string joinPath(StringRef Directory, StringRef Path) {
  if (HasDrives)
    return windows::join(Directory, Path);
  if (isAbsolute(Path) || Directory.empty())
    return Path.str();
  if (Path.empty())
    return Directory.str();
  return (Directory + (endsWith(Directory, "/") ? "" : "/") + Path).str();
}

StringRef shortPath(StringRef Path, StringRef Directory) {
  if (Directory.empty() || !isUnder(Path, Directory) ||
      rootSize(Path) != rootSize(Directory))
    return Path;
  if (Path.size() == Directory.size())
    return ".";
  return Path.drop_front(Directory.size() + !isRoot(Directory));
}

std::string relativePath(StringRef Path, StringRef Directory) {
  if (!isAbsolute(Path) || Path.take_front(rootSize(Path)) !=
                               Directory.take_front(rootSize(Directory)))
    return Path.str();
  std::string Climb;
  for (; !isUnder(Path, Directory); Directory = parentPath(Directory))
    Climb += "../";
  return Climb + shortPath(Path, Directory).str();
}

std::string absolutePath(StringRef Path, StringRef Directory) {
  std::string Plain;
  if (HasDrives)
    Path = Plain = fromNative(Path);
  while (!Path.empty()) {
    auto [First, Rest] = Path.split('/');
    if (First == "..")
      Directory = isRoot(Directory) ? Directory : parentPath(Directory);
    else if (First != ".")
      break;
    Path = Rest;
  }
  return joinPath(Directory, Path);
}

std::string withoutDots(StringRef Path) {
  StringRef Drive = Path.take_front(std::max<size_t>(rootSize(Path), 1) - 1);
  SmallString<256> Plain(Path.drop_front(Drive.size()));
  llvm::sys::path::remove_dots(Plain, /*remove_dot_dot=*/true,
                               llvm::sys::path::Style::posix);
  return (Drive + Plain).str();
}

std::string uriOfPath(StringRef Path) {
  std::string URI =
      encodeURIPath(HasDrives ? windows::toURI(Path) : "//" + Path.str());
  // Not every reader knows a drive whose colon is escaped.
  if (HasDrives && Path.substr(1, 1) == ":")
    URI.replace(URI.find("%3A"), 3, ":");
  return "file:" + URI;
}

std::string pathOfURI(StringRef URI) {
  if (!URI.consume_front("file:"))
    return "";
  if (!HasDrives && !URI.consume_front("//localhost"))
    URI.consume_front("//");
  std::string Path =
      HasDrives ? windows::fromURI(percentDecode(URI)) : percentDecode(URI);
  return isAbsolute(Path) && !StringRef(Path).contains('\0') ? Path : "";
}

size_t sharedDirectories(StringRef A, StringRef B) {
  return std::count(A.begin(),
                    std::mismatch(A.begin(), A.end(), B.begin(), B.end()).first,
                    '/');
}

std::string certainTail(StringRef Name) {
  std::string Tail;
  for (StringRef Part : llvm::split(Name, '/'))
    if (Part == "..")
      Tail.clear();
    else if (!Part.empty() && Part != ".")
      Tail.append(Tail.empty() ? "" : "/").append(Part.data(), Part.size());
  return Tail;
}

std::string withSlashes(StringRef Path) {
  std::string Result = Path.str();
  std::replace(Result.begin(), Result.end(), '\\', '/');
  return Result;
}

/// Packs a short extension into an integer, which is quick to compare.
static constexpr uint32_t pack(const char *Extension) {
  uint32_t Packed = 0;
  for (; *Extension; ++Extension)
    Packed = Packed << 8 | static_cast<unsigned char>(*Extension);
  return Packed;
}

FileKind kindOfFile(StringRef Path) {
  StringRef Tail = Path.take_back(5);
  size_t Dot = Tail.rfind('.');
  if (Dot == StringRef::npos)
    return FileKind::Other;
  uint32_t Packed = 0;
  for (char C : Tail.drop_front(Dot + 1))
    Packed = Packed << 8 | static_cast<unsigned char>(llvm::toLower(C));
  static constexpr uint32_t Sources[] = {
      pack("c"),   pack("cc"),   pack("cpp"), pack("cxx"),  pack("c++"),
      pack("cp"),  pack("cppm"), pack("ccm"), pack("cxxm"), pack("c++m"),
      pack("ixx"), pack("mpp"),  pack("mxx"), pack("ino"),  pack("hip"),
      pack("m"),   pack("mm"),   pack("cu")};
  static constexpr uint32_t Headers[] = {pack("h"),   pack("hh"),  pack("hpp"),
                                         pack("hxx"), pack("h++"), pack("hp"),
                                         pack("cuh")};
  static constexpr uint32_t Inlines[] = {pack("inl"), pack("ipp"), pack("tpp"),
                                         pack("tcc"), pack("txx"), pack("icc")};
  if (llvm::is_contained(Sources, Packed))
    return FileKind::Source;
  if (llvm::is_contained(Headers, Packed))
    return FileKind::Header;
  if (llvm::is_contained(Inlines, Packed))
    return FileKind::Inline;
  // Part of a makefile, whose comments may read `# include the rest`.
  if (Packed == pack("inc") &&
      (baseName(Path).take_front(8).equals_insensitive("makefile") ||
       endsWith(Path, ".mk.inc")))
    return FileKind::Other;
  return Packed == pack("inc") || Packed == pack("def") ? FileKind::Fragment
                                                        : FileKind::Other;
}

} // namespace inclint
