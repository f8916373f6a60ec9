// What the table of the system's names says of some well-known ones.

#include "Names/StandardNames.h"
#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "gtest/gtest.h"

using namespace inclint;

namespace {

const StandardHeader &header(StringRef Spelling) {
  return standardHeaders()[*findStandardHeader(Spelling)];
}

bool leaks(StringRef Outer, StringRef Inner) {
  return llvm::is_contained(header(Outer).Leaks, *findStandardHeader(Inner));
}

const StandardProvider *provider(StringRef Name, StringRef Spelling) {
  for (const StandardProvider &P : findStandardName(0, hashName(Name)))
    if (standardHeaders()[P.Header].Spelling == Spelling)
      return &P;
  return nullptr;
}

TEST(StandardNames, KnowsWhatSomeLibraryLeaks) {
  EXPECT_TRUE(leaks("stdlib.h", "sys/select.h")); // glibc
  EXPECT_TRUE(leaks("stdlib.h", "sys/wait.h"));   // macOS
  EXPECT_TRUE(leaks("stdlib.h", "cstdlib"));      // libstdc++
  EXPECT_TRUE(leaks("memory", "pthread.h"));
  EXPECT_FALSE(leaks("stddef.h", "stdio.h"));
}

TEST(StandardNames, IsSureOnlyOfWhatAllLibrariesKeep) {
  EXPECT_TRUE(provider("strcasecmp", "strings.h")->IsSure);
  EXPECT_FALSE(provider("strcasecmp", "string.h")->IsSure);
  EXPECT_TRUE(provider("FP_FAST_FMA", "math.h")->IsMacro);
  EXPECT_FALSE(provider("qsort", "stdlib.h")->IsMacro);
}

TEST(StandardNames, HidesTheMacrosOfALibrary) {
  for (StringRef Name : {"__GLIBC__", "__GLIBC_MINOR__", "__GLIBCXX__",
                         "_LIBCPP_VERSION", "__MINGW64_VERSION_MAJOR"}) {
    ArrayRef<StandardProvider> Found = findStandardName(0, hashName(Name));
    ASSERT_FALSE(Found.empty()) << Name.str();
    const StandardHeader &Row = standardHeaders()[Found[0].Header];
    EXPECT_TRUE(Row.IsHidden && Found[0].IsMacro);
    EXPECT_FALSE(findStandardHeader(Row.Spelling));
    EXPECT_TRUE(llvm::is_contained(header("cstdio").Brings, Found[0].Header) ||
                llvm::is_contained(header("stdio.h").Brings, Found[0].Header) ||
                llvm::is_contained(header("stdio.h").Leaks, Found[0].Header));
  }
}

TEST(StandardNames, TellsOptionsFromOtherMacros) {
  for (StringRef Name :
       {"_GNU_SOURCE", "NDEBUG", "_FILE_OFFSET_BITS", "NOMINMAX", "FD_SETSIZE",
        "_GLIBCXX_DEBUG", "_CRT_SECURE_NO_WARNINGS", "UNICODE", "_WIN32_WINNT"})
    EXPECT_TRUE(isSystemOption(hashName(Name))) << Name.str();
  for (StringRef Name : {"TRUE", "EINVAL", "min", "HAVE_CONFIG_H"})
    EXPECT_FALSE(isSystemOption(hashName(Name))) << Name.str();
  for (StringRef Name : {"min", "size", "value", "tv_sec"})
    EXPECT_TRUE(isSpelledBySystem(hashName(Name))) << Name.str();
  EXPECT_FALSE(isSpelledBySystem(hashName("Copyright")));
  for (StringRef Name : {"__GNUC__", "_MSC_VER", "__APPLE__", "__ARM_NEON"})
    EXPECT_TRUE(isPredefinedMacro(hashName(Name))) << Name.str();
  for (StringRef Name : {"__GLIBC__", "TARGET_OS_MAC"})
    EXPECT_FALSE(isPredefinedMacro(hashName(Name))) << Name.str();
}

} // namespace
