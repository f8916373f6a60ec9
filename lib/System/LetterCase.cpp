// Only names are compared: some drivers give each spelling an inode of its own.

#include "System/LetterCase.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "System/Charset.h"
#include "System/Disk.h"
#include "System/FileSystem.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Unicode.h"
#include <system_error>

namespace inclint {
namespace {

bool exists(StringRef Path) {
  return FileSystem().kindOf(Path) != EntryKind::Missing;
}

/// Calls \p Visit with the names in \p Directory while it returns true.
void forEachName(StringRef Directory, function_ref<bool(StringRef)> Visit) {
  [[maybe_unused]] std::error_code Ignored = disk::list(
      Directory, [&](StringRef Name, EntryKind) { return Visit(Name); });
}

/// \p Name with its ASCII letters in the other case.
std::string swapCase(StringRef Name) {
  std::string Swapped;
  for (char C : Name)
    Swapped += llvm::toLower(C) == C ? llvm::toUpper(C) : llvm::toLower(C);
  return Swapped;
}

} // namespace

std::string foldCase(StringRef Name) {
  std::wstring Wide;
  if (llvm::isASCII(Name) ||
      !llvm::ConvertUTF8toWide(composeAccents(Name), Wide))
    return Name.lower();
  for (wchar_t &C : Wide)
    C = llvm::sys::unicode::foldCharSimple(C);
  std::string Folded;
  llvm::convertWideToUTF8(Wide, Folded);
  return Folded;
}

bool isDecomposed(StringRef Name) {
  return !llvm::isASCII(Name) && composeAccents(Name) != Name;
}

bool mayDifferInCase(StringRef Path) {
  StringRef Name = baseName(Path);
  if (isDecomposed(Name))
    return true;
  std::string Swapped = swapCase(Name);
  return Swapped == Name ? !llvm::isASCII(Name)
                         : exists(joinPath(parentPath(Path), Swapped));
}

bool ignoresCase(StringRef Directory) {
  std::string Swapped;
  forEachName(Directory, [&](StringRef Name) {
    if (swapCase(Name) != Name)
      Swapped = swapCase(Name);
    return Swapped.empty();
  });
  bool Ignores = !Swapped.empty() && exists(joinPath(Directory, Swapped));
  // Where case counts, a directory may hold both.
  if (Ignores)
    forEachName(Directory,
                [&](StringRef Name) { return Ignores = Name != Swapped; });
  return Ignores;
}

StringRef DiskSpelling::ofName(StringRef Directory, StringRef Name) {
  auto Known = Listings.find(Directory);
  if (Known == Listings.end()) {
    if (!mayDifferInCase(joinPath(Directory, Name)))
      return Name;
    Known = Listings.try_emplace(Directory).first;
    forEachName(Directory, [&](StringRef Listed) {
      Known->second[foldCase(Listed)].push_back(Listed.str());
      return true;
    });
  }
  auto Alike = Known->second.find(foldCase(Name));
  return Alike == Known->second.end() ||
                 llvm::is_contained(Alike->second, Name) ||
                 !exists(joinPath(Directory, Name))
             ? Name
             : Alike->second[0];
}

std::string DiskSpelling::of(StringRef Path, StringRef Directory) {
  std::string Spelled = Path.take_front(rootSize(Path)).str();
  bool IsFirst = true;
  for (StringRef Name : llvm::split(Path.drop_front(Spelled.size()), '/')) {
    std::string Parent = joinPath(Directory, Spelled);
    Spelled += std::exchange(IsFirst, false) ? "" : "/";
    Spelled += Name.empty() ? Name : ofName(Parent, Name);
  }
  return Spelled;
}

} // namespace inclint
