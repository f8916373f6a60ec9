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

TEST(Charset, AScanIsReusedOnlyIfItWasDecodedTheSameWay) {
  FileSystem Disk;
  Disk.replace("/absent/a.c", "// \x94\\\n#include \"a.h\"\n");
  FileTree Tree(Disk);
  const Node &File = *Tree.resolve("/absent/a.c");
  ScanSet First, Same, Other;
  EarlierScans Earlier{&First, &Tree, nullptr, /*SameMacros=*/true};
  const ScannedFile &Plain =
      ScanLoader(First, Tree, Disk, {}).read(File, {}, 0);
  EXPECT_TRUE(Plain.Includes.empty());
  EXPECT_EQ(&ScanLoader(Same, Tree, Disk, Earlier).read(File, {}, 0), &Plain);
  ScanLoader Loader(Other, Tree, Disk, Earlier);
  Loader.Charset = "CP932";
  EXPECT_EQ(Loader.read(File, {}, 0).Includes.size(), 1U);
}

} // namespace
