// Not here, because projects keep their own code under them: the directories
// `ext` and `contrib`. One with a licence of its own is for Bundled.cpp.

#include "Frontend/ForeignNames.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Frontend/FileTree.h"
#include "Graph/IncludeGraph.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {

static bool isAnyOf(StringRef Name, ArrayRef<StringRef> Usual) {
  return llvm::any_of(
      Usual, [&](StringRef Known) { return Name.equals_insensitive(Known); });
}

bool isThirdPartyName(StringRef Name) {
  return isAnyOf(Name, {"third_party", "third-party", "thirdparty", "3rdparty",
                        "3rd_party", "3rd-party", "vendor", "vendored",
                        "external", "externals", "_deps", "node_modules"});
}

static bool isGoogleTestCopy(FileTree &Tree, DirEntry &Directory,
                             bool IsAtTop) {
  std::string Name = Directory.name().lower();
  if (llvm::none_of(
          ArrayRef<StringRef>({"gtest", "gmock", "googletest", "googlemock"}),
          [&](StringRef Start) { return startsWith(Name, Start); }))
    return false;
  // GoogleTest's own repository has its two halves at the top.
  DirEntry &Parent = *Directory.Parent;
  if (Parent.name() == "include" ||
      (IsAtTop && Tree.child(Parent, "googletest") &&
       Tree.child(Parent, "googlemock")))
    return false;
  for (StringRef Above : {"", "gtest/", "include/gtest/", "include/gmock/",
                          "googletest/include/gtest/"})
    for (StringRef Header : {"gtest.h", "gmock.h"})
      if (Tree.entryAt(&Directory, (Above + Header).str()))
        return true;
  return false;
}

DirEntry *findLicence(const DirEntry &Directory) {
  for (DirEntry *N : Directory.Children) {
    if (!StringRef("LlCcU").contains(N->name()[0]) || N->isDirectory())
      continue;
    StringRef Stem = N->name().take_while(llvm::isAlpha),
              Rest = N->name().drop_front(Stem.size());
    if (isAnyOf(Stem,
                {"license", "licence", "copying", "copyright", "unlicense"}) &&
        isAnyOf(Rest, {"", ".txt", ".md", ".rst", ".mit", "-mit", ".bsd",
                       ".lib", "_1_0.txt"}))
      return N;
  }
  return nullptr;
}

/// `zlib` of `zlib-1.3`; empty if \p Name does not end in a version.
static StringRef withoutVersion(StringRef Name) {
  size_t Dot = Name.find('.');
  if (Dot == StringRef::npos || !Dot || Dot + 1 == Name.size() ||
      !llvm::isDigit(Name[Dot - 1]) || !llvm::isDigit(Name[Dot + 1]))
    return "";
  Name = Name.take_front(Dot).rtrim("0123456789");
  Name.consume_back("v");
  return Name.consume_back("-") || Name.consume_back("_") ? Name : "";
}

/// Whether \p Directory is named as a release is when it is unpacked. A project
/// that has `api-1.0` beside `api-2.0` numbers its own work.
static bool isRelease(const DirEntry &Directory, bool IsAtTop) {
  StringRef Name = withoutVersion(Directory.name());
  if (Name.empty())
    return false;
  DirEntry &Parent = *Directory.Parent;
  // With no project around it, it is the project.
  auto ShowsProject = [](const DirEntry *N) {
    return kindOfFile(N->Path) != FileKind::Other ||
           isAnyOf(N->name(), {"src", "include", "lib", "CMakeLists.txt",
                               "Makefile", "meson.build"});
  };
  return (!IsAtTop || llvm::any_of(Parent.Children, ShowsProject)) &&
         llvm::none_of(Parent.Children, [&](const DirEntry *N) {
           return N != &Directory && N->isDirectory() &&
                  withoutVersion(N->name()) == Name;
         });
}

/// Unlike the script or the test that has "amalgamate" in its name.
static bool isAmalgamated(StringRef Name) {
  return Name.contains("malgamated") || Name.contains("malgamation");
}

Origin guessOrigin(FileTree &Tree, DirEntry &Entry, bool IsAtTop) {
  StringRef Name = Entry.name();
  if (Entry.isDirectory()) {
    if (isAnyOf(Name,
                {"deps", "extlibs", "bundled", "extern", "3rd", "3party"}) ||
        isGoogleTestCopy(Tree, Entry, IsAtTop) || isRelease(Entry, IsAtTop))
      return Origin::Vendored;
    return isAnyOf(Name, {"single_include", "single-include", "singleheader",
                          "single_header", "single-header"}) ||
                   isAmalgamated(Name)
               ? Origin::Generated
               : Origin::Project;
  }
  StringRef Stem = Name.rsplit('.').first;
  return endsWith(Stem, ".pb") || endsWith(Stem, ".pb-c") ||
                 endsWith(Stem, "_generated") || endsWith(Stem, ".generated") ||
                 isAmalgamated(Stem)
             ? Origin::Generated
             : Origin::Project;
}

} // namespace inclint
