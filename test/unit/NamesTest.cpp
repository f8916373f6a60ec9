// The reader of declarations, on the shapes that real headers have and on
// seeded random text.

#include "Basic/LLVM.h"
#include "Basic/SourceText.h"
#include "Names/FileNames.h"
#include "Names/Words.h"
#include "gtest/gtest.h"
#include <random>

using namespace inclint;

namespace {

using Kind = Declaration::Kind;

std::shared_ptr<const FileNames> read(StringRef Code) {
  return readNames(SourceText(Code).text(), "/a.h");
}

unsigned traitsOf(const FileNames &Names, StringRef Word) {
  unsigned Traits = 0;
  for (const Mention &M : Names.Mentions)
    if (M.Name == hashName(Word))
      Traits |= M.Traits;
  return Traits;
}

TEST(Names, HashesAWordAlikeWithAndWithoutPadding) {
  std::string Text;
  for (size_t Size = 0; Size < 70; Text += char(200 + Size++ * 7)) {
    std::string Padded = Text + std::string(names::HashPadding, 'x');
    EXPECT_EQ(hashName(Text), names::hashPadded(Padded.data(), Size)) << Size;
  }
}

TEST(Names, KeepsOfATableOnlyWhatItNames) {
  constexpr size_t Rows = 20000;
  for (StringRef Row : {"1, ", "0x1fu,\n", "{-1, 2.5f, {'a'}},", "\"text\" "}) {
    std::string Half;
    for (size_t I = 0; I < Rows; ++I)
      Half += Row;
    StringRef Open = "Cell table[] = {";
    auto Names = read((Open + Half + "f(within), 5ms," + Half +
                       "};\n#include \"a.h\"\nint after;\n")
                          .str());
    EXPECT_TRUE(Names->Followed);
    EXPECT_LT(Names->Includes[0].CodeBefore, Rows) << Row.str();
    EXPECT_EQ(Names->Includes[0].Line, 2 + 2 * Rows * Row.count('\n'));
    EXPECT_TRUE(traitsOf(*Names, "within") & Mention::InCode);
    EXPECT_TRUE(traitsOf(*Names, "operator\"\"ms") & Mention::Implied);
    ASSERT_EQ(Names->Declarations.size(), 2U);
    EXPECT_EQ(Names->Declarations[1].Name, hashName("after"));
    EXPECT_FALSE(read((Open + Half + "(1}," + Half + "};").str())->Followed);
  }
}

TEST(Names, FindsTheNameInADeclaration) {
  const std::pair<Kind, const char *> Cases[] = {
      {Kind::Function, "API Status it(int);"},
      {Kind::Function, "PUBLIC(char *) it(void);"},

      {Kind::Function, "static __always_inline u32 it(void) { return 0; }"},
      {Kind::Function, "struct a *it(struct b *) __attribute__((pure));"},
      {Kind::Function, "template <class T> requires A<T> && B<T> T it(T);"},
      {Kind::Function, "[[nodiscard]] auto it() noexcept -> a::B<int>;"},
      {Kind::Function, "BEGIN_NS\nnamespace a::b { int f(), it(); }"},
      {Kind::Function, "int class(int new); int it(int template);"},
      {Kind::Variable, "extern int a, *it[3];"},
      {Kind::Variable, "extern int it GUARDED_BY(lock);"},
      // A macro hides the parameters, and the name is what counts.
      {Kind::Variable, "extern int ZEXPORT it OF((int a));"},
      {Kind::Variable, "enum : char { a = f(1, 2), it };"},
      {Kind::Variable, "struct a { int b; } extern it;"},
      {Kind::Variable, "template <class T> concept it = requires { T(); };"},
      {Kind::Alias, "typedef void (CALL *it)(int);"},
      {Kind::Alias, "typedef struct a { int b; } A, *it;"},
      {Kind::Alias, "template <class T = A<int>> using it = B<T>;"},
      {Kind::Alias, "using a::it;"},
      {Kind::Alias, "namespace it = a::b;"},
      {Kind::Type, "class EXPORT ALIGN(8) it final : public B<C> {};"},
      {Kind::Type, "typedef union { int a; } it;"},
      {Kind::Forward, "template <class> class EXPORT it;"},
      {Kind::Attachment, "bool operator==(const it &, const it &);"},
      {Kind::Attachment, "template <> struct std::hash<it> {};"},
      {Kind::Attachment, "inline it::it() : a{1}, b(2) {}"},
      {Kind::Macro, "#if 0\n#elif A\n# define i\\\nt(x) x\n#endif"}};
  for (const auto &Case : Cases)
    EXPECT_TRUE(llvm::any_of(read(Case.second)->Declarations,
                             [&](const Declaration &D) {
                               return D.Name == hashName("it") &&
                                      D.What == Case.first &&
                                      !D.is(Declaration::Member);
                             }))
        << Case.second;
}

TEST(Names, TellsLocalsFromFreeNames) {
  for (std::string Body :
       {"int a, *it = 0; it++;", "for (auto &[a, it] : b) it;", "a.it();",
        "A<B, C> it(1); it;", "[](int it) { it; };", "goto it; it:;",
        "try {} catch (E &it) { it; }", "R\"(\" it)\"; 'a'; // it\n"})
    EXPECT_FALSE(traitsOf(*read("void f() {" + Body + "}"), "it") &
                 Mention::Free)
        << Body;
  for (std::string Body :
       {"if (a & it) {}", "{ int it; } it();", "for (; a && it;) {}",
        "int a[] = {b * it, 1};", "return a ? b :\n c * it;", "UNUSED it a;"})
    EXPECT_TRUE(traitsOf(*read("void f() {" + Body + "}"), "it") &
                Mention::Free)
        << Body;
}

TEST(Names, LosesNoWordOfRandomText) {
  const char *Pieces[] = {
      "a",         "B",         "CC",         "(",
      ")",         "{",         "}",          "[",
      "]",         "<",         ">",          ";",
      ",",         "::",        ":",          "=",
      "*",         "~",         "int",        "struct",
      "enum",      "template",  "operator",   "namespace",
      "using",     "requires",  "typedef",    "extern",
      "\"C\"",     "catch",     "for",        "##",
      "\n#if A\n", "\n#else\n", "\n#endif\n", "\n#define M(a)",
      "\n"};
  std::mt19937 Random(1);
  for (int Round = 0; Round < 20000; ++Round) {
    std::string Code;
    for (unsigned Left = Random() % 16; Left; --Left)
      (Code += Pieces[Random() % std::size(Pieces)]) += ' ';
    Code += "\nlast\n";
    for (unsigned Left = Random() % 8; Left; --Left)
      (Code += Pieces[Random() % std::size(Pieces)]) += ' ';
    std::shared_ptr<const FileNames> Names = read(Code);
    auto IsLast = [](const auto &Entry) {
      return Entry.Name == hashName("last");
    };
    ASSERT_TRUE(llvm::any_of(Names->Mentions, IsLast) ||
                llvm::any_of(Names->Declarations, IsLast))
        << Code;
  }
}

} // namespace
