#include "Basic/Condition.h"
#include "Basic/Glob.h"
#include "Basic/LLVM.h"
#include "Basic/LineDiff.h"
#include "Basic/PathIndex.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Lex/Token.h"
#include "Preprocess/Expression.h"
#include "Preprocess/Integer.h"
#include "gtest/gtest.h"
#include <random>

using namespace inclint;

namespace {

TEST(PathIndex, MatchesWholeComponents) {
  PathIndex Index({"/p/lib/a.h", "", "/p/mylib/a.h", "/p/LIB/A.h", "a.h"});
  using Matches = PathIndex::Matches;
  EXPECT_EQ(Index.endingIn("a.h", /*AnyCase=*/false), (Matches{0, 2, 4}));
  EXPECT_EQ(Index.endingIn("lib/a.h", /*AnyCase=*/false), (Matches{0}));
  EXPECT_EQ(Index.endingIn("lib/a.h", /*AnyCase=*/true), (Matches{0, 3}));
  EXPECT_EQ(Index.endingIn("", /*AnyCase=*/true), Matches());
  EXPECT_EQ(PathIndex().endingIn("a.h", /*AnyCase=*/true), Matches());
  EXPECT_EQ(certainTail("a/../b/.//c.h"), "b/c.h");
}

TEST(PathIndex, AgreesWithALinearSearchAmongManyNamesakes) {
  std::mt19937 Random(1);
  auto RandomPath = [&](int Depth) {
    const char *Parts[] = {"a/", "A/", "b/", "ab/", "_/"};
    std::string Path;
    while (Depth--)
      Path += Parts[Random() % 5];
    return Path + (Random() % 2 ? "t.h" : "T.h");
  };
  std::vector<std::string> Paths(500);
  for (std::string &Path : Paths)
    Path = "/" + RandomPath(Random() % 4);
  PathIndex Index(std::vector<StringRef>(Paths.begin(), Paths.end()));
  for (int Round = 0; Round < 400; ++Round) {
    std::string Tail = RandomPath(Random() % 4);
    bool AnyCase = Round % 2;
    PathIndex::Matches Expected;
    for (uint32_t Place = 0; Place < Paths.size(); ++Place)
      if (hasTail(Paths[Place], Tail, AnyCase))
        Expected.push_back(Place);
    ASSERT_EQ(Index.endingIn(Tail, AnyCase), Expected) << Tail;
  }
}

TEST(Token, EndsAnUnclosedLiteralWithItsLine) {
  EXPECT_EQ(readToken("'t do\nint x = 'a';").Text, "'t do");
  EXPECT_EQ(readToken("\"a\\\r\nb\" c").Text, "\"a\\\r\nb\"");
}

TEST(Token, IsTheLongestThatFits) {
  const std::pair<StringRef, StringRef> Cases[] = {
      {"a->b+++c<<=d<=>e", "a -> b ++ + c <<= d <=> e"},
      {"v<::s>x<:1:>%:%:..", "v < :: s > x <: 1 :> %:%: . ."},
      {"1'0e+5-.5p-1'", "1'0e+5 - .5p-1 '"},
      {"u8R\"x()\")x\"RL\"a\"", "u8R\"x()\")x\" RL \"a\""},
      {"\"a\\", "\"a \\"}};
  for (auto [Text, Expected] : Cases) {
    // No padding follows, so a sanitizer sees a read past the end.
    std::vector<char> Exact(Text.begin(), Text.end());
    SmallVector<Token, 16> Tokens;
    tokenize(StringRef(Exact.data(), Exact.size()), 100, Tokens);
    for (Token &T : Tokens)
      T.SpaceBefore = true;
    EXPECT_EQ(spell(Tokens), Expected.str());
  }
  EXPECT_TRUE(readToken("'\\\\'").is(TokenKind::Character));
  EXPECT_TRUE(readToken("'\\'").is(TokenKind::Other));
}

TEST(Glob, FollowsGitignore) {
  const std::tuple<const char *, const char *, bool> Cases[] = {
      {"*.h", "a/b.h", true},
      {"/*.h", "a/b.h", false},
      {"a/*.h", "a/b/c.h", false},
      {"a/**/c.h", "a/c.h", true},
      {"a/**/c.h", "a/x/y/c.h", true},
      {"**/b", "x/b/c.h", true},
      {"a/**", "a", false},
      {"b/", "a/b", false},
      {"b/", "a/b/c.h", true},
      {"src/core", "src/core2/a.h", false},
      {"src/core", "x/src/core/a.h", false},
      {"[!a-c]?.h", "dd.h", true},
      {"[a-c].h", "d.h", false},
      {"\\*.h", "a.h", false},
      {"[[:digit:]x].h", "7.h", true},
      {"[![:upper:]].h", "A.h", false},
      {"a/***/c.h", "a/x/y/c.h", true},
      {"[a.h", "[a.h", true},
      {".", "a/b.h", true}};
  for (auto [Pattern, Path, Selected] : Cases)
    EXPECT_EQ(Glob(Pattern).selects(Path), Selected)
        << Pattern << " on " << Path;
  EXPECT_FALSE(
      Glob("*a*a*a*a*a*a*a*a*a*a*a*a*b*").selects(std::string(500, 'a')));
}

TEST(Glob, IgnoresCaseOnRequest) {
  for (StringRef Pattern : {"Src/*.H", "/[r-t]RC", "\\Src/", "[[:upper:]].h"}) {
    EXPECT_FALSE(Glob(Pattern).selects("src/a.h")) << Pattern.str();
    EXPECT_TRUE(Glob(Pattern).inAnyCase().selects("src/a.h")) << Pattern.str();
  }
  EXPECT_FALSE(Glob("[!A].h").inAnyCase().selects("a.h"));
}

TEST(Spelling, CountsEditsWhenNothingIsLeftToCompare) {
  EXPECT_EQ(editDistance("HREF", "href", 2), 0U);
  EXPECT_EQ(editDistance("href", "nohref", 2), 2U);
  EXPECT_GT(editDistance("", "nohref", 2), 2U);
}

TEST(LineDiff, ChangesTurnOldIntoNew) {
  std::mt19937 Random(1);
  auto RandomLines = [&] {
    std::vector<StringRef> Lines(Random() % 12);
    for (StringRef &Line : Lines)
      Line = StringRef("abc").substr(Random() % 3, 1);
    return Lines;
  };
  for (int Round = 0; Round < 5000; ++Round) {
    std::vector<StringRef> Old = RandomLines(), New = RandomLines(), Made;
    size_t Next = 0;
    for (const LineChange &C : diffLines(Old, New)) {
      Made.insert(Made.end(), Old.begin() + Next, Old.begin() + C.OldBegin);
      Made.insert(Made.end(), New.begin() + C.NewBegin, New.begin() + C.NewEnd);
      Next = C.OldEnd;
    }
    Made.insert(Made.end(), Old.begin() + Next, Old.end());
    ASSERT_TRUE(Made == New);
  }
}

std::string randomTest(std::mt19937 &Random, int Depth) {
  static const char *const Operators[] = {"<", ">", "<=", ">=", "==", "!="};
  std::string Macro(1, "AB"[Random() % 2]),
      Constant = std::to_string(Random() % 3);
  const char *Operator = Operators[Random() % 6];
  switch (Random() % (Depth ? 8 : 4)) {
  case 0:
    return "defined(" + Macro + ")";
  case 1:
    return Macro;
  case 2:
    return Macro + Operator + Constant;
  case 3:
    return Constant + Operator + Macro;
  case 4:
    return "!(" + randomTest(Random, Depth - 1) + ")";
  default:
    return "(" + randomTest(Random, Depth - 1) +
           (Random() % 4 ? ")&&(" : ")||(") + randomTest(Random, Depth - 1) +
           ")";
  }
}

TEST(Condition, IsPossibleIfSomeSettingMakesItTrue) {
  std::mt19937 Random(2);
  for (int Round = 0; Round < 3000; ++Round) {
    Arena Memory;
    std::string Text = randomTest(Random, 3);
    SmallVector<Token, 64> Tokens;
    ASSERT_TRUE(tokenize(Text, 1000, Tokens));
    auto Judge = [&](function_ref<MacroState(StringRef)> Lookup) {
      Unknowns Symbols{Lookup, Memory};
      return evaluate(Tokens, &Symbols);
    };
    // Each macro is undefined, or from -1 to 3.
    bool Possible = false;
    for (int Setting = 0; Setting < 36; ++Setting)
      Possible |=
          Judge([&](StringRef Macro) {
            int Choice = Macro == "A" ? Setting % 6 : Setting / 6;
            return MacroState{
                Choice ? Truth::True : Truth::False,
                Integer{static_cast<uint64_t>(Choice ? Choice - 2 : 0)}};
          }).Holds == Truth::True;
    const Condition When{nullptr,
                         Judge([](StringRef) { return MacroState(); }).When};
    ASSERT_EQ(isPossible(&When, [](StringRef) { return false; }),
              Possible ? Truth::True : Truth::False)
        << Text;
  }
}

} // namespace
