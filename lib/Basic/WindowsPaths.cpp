#include "Basic/WindowsPaths.h"
#include "Basic/LLVM.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint::windows {

static bool hasDrive(StringRef Path) {
  return Path.size() > 1 && Path[1] == ':' && llvm::isAlpha(Path[0]);
}

/// The `//server/share` that starts \p Path, if one does.
static StringRef shareOf(StringRef Path) {
  if (!startsWith(Path, "//"))
    return "";
  auto [Server, Rest] = Path.drop_front(2).split('/');
  StringRef Share = Rest.split('/').first;
  return Server.empty() || Share.empty()
             ? ""
             : Path.take_front(Share.end() - Path.begin());
}

size_t rootSize(StringRef Path) {
  size_t Volume = hasDrive(Path) ? 2 : shareOf(Path).size();
  if (Volume == Path.size())
    return hasDrive(Path) ? 0 : Volume;
  return Path[Volume] == '/' || Path[Volume] == '\\' ? Volume + 1 : 0;
}

std::string normalize(StringRef Path) {
  std::string Plain = Path.str();
  std::replace(Plain.begin(), Plain.end(), '\\', '/');
  if (startsWith(Plain, "//?/") || startsWith(Plain, "//./")) {
    if (StringRef Rest = StringRef(Plain).drop_front(4); hasDrive(Rest))
      Plain.erase(0, 4);
    else if (Rest.take_front(4).equals_insensitive("UNC/"))
      Plain.erase(2, 6);
  }
  if (hasDrive(Plain))
    Plain[0] = llvm::toUpper(Plain[0]);
  else if (!Plain.empty() && shareOf(Plain) == Plain)
    Plain += '/';
  return Plain;
}

std::string join(StringRef Directory, StringRef Path) {
  std::string Base = normalize(Directory), Rest = normalize(Path);
  size_t Root = rootSize(Rest);
  if (Root > 1 || Base.empty())
    return Rest;
  if (Root) {
    Base.resize(std::max<size_t>(rootSize(Base), 1) - 1);
    return Base + Rest;
  }
  if (hasDrive(Rest)) {
    if (Base.compare(0, 2, Rest, 0, 2) != 0)
      Base = Rest.substr(0, 2) + '/';
    Rest.erase(0, 2);
  }
  return Base + (Rest.empty() || Base.back() == '/' ? "" : "/") + Rest;
}

std::string toURI(StringRef Path) {
  return (hasDrive(Path)          ? "///"
          : shareOf(Path).empty() ? "//"
                                  : "") +
         Path.str();
}

std::string fromURI(StringRef Decoded) {
  if (startsWith(Decoded, "//localhost/") && hasDrive(Decoded.substr(12)))
    Decoded = Decoded.substr(12);
  StringRef Bare = Decoded.ltrim('/');
  if (hasDrive(Bare))
    return normalize(Bare) + (Bare.size() == 2 ? "/" : "");
  // A server is the URI's host, or stands after an empty one.
  size_t Slashes = Decoded.size() - Bare.size();
  return normalize(
      std::string(Slashes == 3 ? 1 : std::min<size_t>(Slashes, 2), '/') +
      Bare.str());
}

} // namespace inclint::windows
