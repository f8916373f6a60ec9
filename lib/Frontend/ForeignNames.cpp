// Not here, because projects keep their own code under them: the directories
// `ext` and `contrib`, and a directory with a licence file of its own.

#include "Frontend/ForeignNames.h"
#include "Basic/LLVM.h"
#include "Frontend/FileTree.h"
#include "Graph/IncludeGraph.h"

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

/// Unlike the script or the test that has "amalgamate" in its name.
static bool isAmalgamated(StringRef Name) {
  return Name.contains("malgamated") || Name.contains("malgamation");
}

Origin guessOrigin(FileTree &Tree, DirEntry &Entry, bool IsAtTop) {
  StringRef Name = Entry.name();
  if (Entry.isDirectory()) {
    if (isAnyOf(Name,
                {"deps", "extlibs", "bundled", "extern", "3rd", "3party"}) ||
        isGoogleTestCopy(Tree, Entry, IsAtTop))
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
