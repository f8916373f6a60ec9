#include "System/Charset.h"
#include "Basic/LLVM.h"
#include "Frontend/FileTree.h"
#include "Frontend/ScanSet.h"
#include "Frontend/ScannedFile.h"
#include "System/FileSystem.h"
#include "gtest/gtest.h"

using namespace inclint;

namespace {

TEST(Charset, OffsetsAreThoseOfTheFileInASetWithShifts) {
  // ISO-2022-JP, with a shift to ASCII that changes nothing.
  StringRef Raw = "\x1B(B// \x1B$BG=\x1B(B\nint a;\n";
  SourceText Text(Raw);
  ASSERT_FALSE(Text.decode("ISO-2022-JP", convertCharset));
  EXPECT_EQ(Text.text(), "// \xE8\x83\xBD\nint a;\n");
  EXPECT_EQ(Text.rawOffset(Text.text().find("int")), Raw.find("int"));
  EXPECT_EQ(Text.rawOffset(Text.text().size()), Raw.size());
}

TEST(Charset, NamesMeanWhatCompilersMean) {
  struct Case {
    StringRef Name, Raw, Text;
  };
  for (const Case &C : {Case{"sjis", "\x94\\\\~", "\xE8\x83\xBD\\~"},
                        Case{".932", "\x94\\\\~", "\xE8\x83\xBD\\~"},
                        Case{"cp949", "\x81\x41\\", "\xEA\xB0\x82\\"},
                        Case{"CP950", "\xB3\\\\", "\xE8\xA8\xB1\\"},
                        Case{"GBK", "\x81\\\\", "\xE4\xB9\x97\\"},
                        Case{"cp1252", "\x80\\", "\xE2\x82\xAC\\"},
                        Case{"cp819", "\xE9\\", "\xC3\xA9\\"}}) {
    std::string Name = findCharset(C.Name).value_or(""), Text, Raw;
    EXPECT_TRUE(convertCharset(C.Raw, Name, "UTF-8", Text)) << C.Name.str();
    EXPECT_EQ(Text, C.Text) << C.Name.str();
    EXPECT_TRUE(convertCharset(C.Text, "UTF-8", Name, Raw)) << C.Name.str();
    EXPECT_EQ(Raw, C.Raw) << C.Name.str();
  }
  EXPECT_EQ(findCharset("utf8"), "UTF-8");
  EXPECT_EQ(findCharset(".65001"), "UTF-8");
  for (StringRef Unknown : {"", ".", "cp", "../table", "Klingon"})
    EXPECT_FALSE(findCharset(Unknown)) << Unknown.str();
}

TEST(Charset, TheTrimmedDataHasEveryCommonSet) {
  std::vector<std::string> Names{"Shift_JIS", "GBK",    "GB18030",
                                 "Big5",      "EUC-KR", "EUC-JP",
                                 "KOI8-R",    "cp437",  "cp874"};
  for (int Page = 1250; Page <= 1258; ++Page)
    Names.push_back("windows-" + std::to_string(Page));
  for (int Part : {1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 13, 14, 15})
    Names.push_back("ISO-8859-" + std::to_string(Part));
  for (const std::string &Name : Names) {
    std::string Known = findCharset(Name).value_or("absent"), Text, Raw;
    EXPECT_TRUE(convertCharset("\xB0\xB3", Known, "UTF-8", Text)) << Name;
    EXPECT_TRUE(convertCharset(Text, "UTF-8", Known, Raw)) << Name;
    EXPECT_EQ(Raw, "\xB0\xB3") << Name;
  }
}

TEST(Charset, AScanIsReusedOnlyIfItWasDecodedTheSameWay) {
  FileSystem Disk;
  std::string Path = realPath("a.c", "/absent");
  Disk.replace(Path, "// \x94\\\n#include \"a.h\"\n");
  FileTree Tree(Disk);
  const DirEntry &File = *Tree.resolve(Path);
  ScanSet First, Same, Other;
  EarlierScans Earlier{&First, &Tree, nullptr, /*SameMacros=*/true};
  const ScannedFile &Plain =
      ScanLoader(First, Tree, Disk, {}).load(File, 0, {});
  EXPECT_TRUE(Plain.Includes.empty());
  EXPECT_EQ(&ScanLoader(Same, Tree, Disk, Earlier).load(File, 0, {}), &Plain);
  ScanLoader Loader(Other, Tree, Disk, Earlier);
  Loader.Charset = "CP932";
  EXPECT_EQ(Loader.load(File, 0, {}).Includes.size(), 1U);
}

} // namespace
