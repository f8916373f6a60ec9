#include "Basic/Intrinsics.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/WindowsPaths.h"
#include "System/Charset.h"
#include "gtest/gtest.h"

using namespace inclint;

namespace {

TEST(WindowsPaths, HaveOneForm) {
  for (auto [Written, Plain, Root] :
       {std::tuple(R"(c:\a\b)", "C:/a/b", 3U),
        {R"(\\?\c:\a)", "C:/a", 3},
        {R"(\\.\C:\)", "C:/", 3},
        {R"(\\host\share\a)", "//host/share/a", 13},
        {R"(\\host\share)", "//host/share/", 13},
        {R"(\\?\unc\host\share\a)", "//host/share/a", 13},
        {R"(\\host)", "//host", 1},
        {R"(\a)", "/a", 1},
        {"c:a", "C:a", 0},
        {"c:", "C:", 0},
        {R"(a\b)", "a/b", 0},
        {"", "", 0}}) {
    EXPECT_EQ(windows::normalize(Written), Plain);
    EXPECT_EQ(windows::rootSize(Plain), Root) << Plain;
  }
}

TEST(WindowsPaths, AreJoinedAsWindowsDoes) {
  for (auto [Directory, Path, Whole] :
       {std::tuple("C:/p", R"(a\b)", "C:/p/a/b"),
        {"C:/", "a", "C:/a"},
        {R"(c:\p\)", "", "C:/p/"},
        {"C:/p", R"(d:\a)", "D:/a"},
        {"C:/p", R"(\a)", "C:/a"},
        {"//host/share/p", R"(\a)", "//host/share/a"},
        {"C:/p", R"(\\host\share)", "//host/share/"},
        {"C:/p", "c:a", "C:/p/a"},
        {"C:/p", "d:a", "D:/a"},
        {"/", "/a", "/a"},
        {"", "a", "a"}})
    EXPECT_EQ(windows::join(Directory, Path), Whole);
}

TEST(WindowsPaths, ComeBackFromURIs) {
  for (auto [URI, Path] : {std::pair("///c:/a", "C:/a"),
                           {"//c:/a", "C:/a"},
                           {"/C:/a", "C:/a"},
                           {"///c:", "C:/"},
                           {"//localhost/c:/a", "C:/a"},
                           {"//localhost/share/a", "//localhost/share/a"},
                           {"//host/share/a", "//host/share/a"},
                           {"////host/share/a", "//host/share/a"},
                           {"///a", "/a"}}) {
    EXPECT_EQ(windows::fromURI(URI), Path);
    EXPECT_EQ(windows::fromURI(windows::toURI(Path)), Path);
  }
}

TEST(Paths, ClimbToOneTop) {
  for (std::string Root : {"/", "C:/", "//host/share/"}) {
    if (!HasDrives && Root != "/")
      continue;
    EXPECT_EQ(parentPath(Root + "a"), Root);
    EXPECT_EQ(parentPath(Root), "/");
    EXPECT_TRUE(isUnder(Root + "a", Root) && isUnder(Root + "a", "/"));
    EXPECT_EQ(shortPath(Root + "a/b", Root), "a/b");
    EXPECT_EQ(relativePath(Root + "a", Root + "b/c"), "../../a");
    EXPECT_EQ(absolutePath("../../a", Root + "b"), Root + "a");
    EXPECT_EQ(withoutDots(Root + "a/../../b/./c"), Root + "b/c");
    EXPECT_EQ(pathOfURI(uriOfPath(Root + "ab:c %")), Root + "ab:c %");
  }
  EXPECT_EQ(relativePath("D:/a", "C:/a"), "D:/a");
}

TEST(Charsets, StopAtTheFirstBadByte) {
  std::optional<std::string> Set = findCharset(".932");
  ASSERT_TRUE(Set);
  std::string Bytes, Text, Out;
  for (unsigned Count = 0; Count < 40; ++Count) {
    EXPECT_TRUE(convertCharset(Bytes, *Set, "UTF-8", Out));
    EXPECT_EQ(Out, Text);
    EXPECT_TRUE(convertCharset(Text, "UTF-8", *Set, Out));
    EXPECT_EQ(Out, Bytes);
    for (StringRef Bad : {"\x95", "\x81\n and more"}) {
      EXPECT_FALSE(convertCharset(Bytes + Bad.str(), *Set, "UTF-8", Out));
      EXPECT_EQ(Out, Text);
    }
    Bytes += Count % 3 ? "\x95\x5C" : "a";
    Text += Count % 3 ? "表" : "a";
  }
  EXPECT_FALSE(convertCharset("한", "UTF-8", *Set, Out));
}

TEST(Intrinsics, FindBits) {
  for (unsigned Low = 0; Low < 64; ++Low)
    for (unsigned High = Low; High < 64; ++High) {
      uint64_t Bits = uint64_t(1) << Low | uint64_t(1) << High;
      EXPECT_EQ(lowestBit(Bits), Low);
      EXPECT_EQ(highestBit(Bits), High);
      EXPECT_EQ(countBits(Bits), Low == High ? 1U : 2U);
    }
}

} // namespace
