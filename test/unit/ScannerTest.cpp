#include "Lex/Scanner.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/SourceText.h"
#include "Lex/Bytes.h"
#include "Parse/Parser.h"
#include "gtest/gtest.h"
#include <random>

using namespace inclint;

namespace {

/// Text that is dense in what the scanner stops at, with runs that cross
/// blocks.
std::string randomSource(std::mt19937 &Random) {
  static const char *const Pieces[] = {
      "#",        "%:",    "\n#",       "\n#define ", "\n#include ",
      "if ",      "endif", "\n",        "\r\n",       "\r",
      "\\",       "\\\n",  "\\ \r\n",   "\"",         "'",
      "/",        "*",     "/*",        "*/",         "//",
      "R\"(",     ")\"",   "u8R\"x(",   ")x\"",       "1'000",
      "<a//b.h>", " ",     "\t",        "x",          "NOLINT(a)",
      "NOL",      "\xFF",  "\nimport ", "export ",    "\nmodule;"};
  std::string Text;
  for (unsigned Count = Random() % 120; Count; --Count) {
    if (Random() % 12 == 0)
      Text.append(Random() % 150, " x\0"[Random() % 3]);
    Text += Pieces[Random() % std::size(Pieces)];
  }
  return Text;
}

TEST(Scanner, FindsTextAsStringRefDoes) {
  std::mt19937 Random(1);
  for (int Round = 0; Round < 500; ++Round) {
    SourceText Source(randomSource(Random));
    StringRef Text = Source.text();
    size_t From = Random() % (Text.size() + 1);
    for (StringRef Word : {"x", "include", "import ", "xxxxxxxxxxxxxxxxxxxx"})
      ASSERT_EQ(findText(Text, Word, From), Text.find(Word, From));
    const char *Found = findAnyOf<'/', '\r'>(Text.begin() + From, Text.end());
    ASSERT_EQ(size_t(Found - Text.begin()),
              std::min(Text.find_first_of("/\r", From), Text.size()));
  }
  SourceText Words("ab xa a_ (a) a");
  EXPECT_EQ(findWord(Words.text(), "a", 0), 10U);
  EXPECT_EQ(findWord(Words.text(), "a", 11), 13U);
}

TEST(Scanner, VectorPathsEqualTheScalarOne) {
  std::mt19937 Random(1);
  const Scanner &Scalar = availableScanners().back();
  size_t Directives = 0;
  for (int Round = 0; Round < 20000; ++Round) {
    SourceText Source(randomSource(Random));
    StringRef Text = Source.text(),
              Part = Text.substr(Random() % 50, Random() % 500);
    ScanResult Expected, Actual;
    Scalar.Scan(Text, Expected);
    Directives += Expected.Directives.size();
    for (const Scanner &Vector : availableScanners().drop_back()) {
      Vector.Scan(Text, Actual);
      ASSERT_TRUE(Actual.Directives == Expected.Directives)
          << Vector.Name.str() << ": " << Text.str();
      ASSERT_TRUE(Actual.ModuleLines == Expected.ModuleLines) << Text.str();
      ASSERT_EQ(Actual.DoubtfulSplice, Expected.DoubtfulSplice) << Text.str();
      ASSERT_EQ(Actual.Nolints, Expected.Nolints) << Text.str();
      ASSERT_EQ(Actual.OpenComment, Expected.OpenComment) << Text.str();
      ASSERT_EQ(Vector.CountLines(Part), Scalar.CountLines(Part));
    }
  }
  EXPECT_GT(Directives, 20000U);
}

TEST(Scanner, LocationsAgreeWithTheLineTable) {
  std::mt19937 Random(2);
  ParsedFile File;
  for (int Round = 0; Round < 5000; ++Round) {
    SourceText Source(randomSource(Random));
    Arena Memory;
    parseFile(Source.text(), /*IsHeader=*/true, Memory, File);
    LineTable Lines(Source.text());
    for (uint32_t I = File.Directives.size(); I--;) {
      LineTable::Position Expected = Lines.positionOf(File.Directives[I].Hash);
      Span Actual = File.Directives.locateName(I);
      ASSERT_EQ(Actual.Line, Expected.Line) << Source.text().str();
      ASSERT_EQ(Actual.Column, Expected.Column) << Source.text().str();
    }
  }
}

} // namespace
