// What is inert until it is named, and the turns that alternatives are given.

#include "Names/Effects.h"
#include "Basic/LLVM.h"
#include "Lex/Token.h"
#include "Uses/Expander.h"
#include "gtest/gtest.h"
#include <set>

using namespace inclint;

namespace {

/// A name's first letters say what it is.
Effect effectOf(StringRef Code, bool IsC = false) {
  auto MeaningOf = [](StringRef Name) {
    return startsWith(Name, "Plain")   ? Meaning::TrivialType
           : startsWith(Name, "Class") ? Meaning::OtherType
           : startsWith(Name, "k")     ? Meaning::Constant
           : startsWith(Name, "f")     ? Meaning::Function
           : startsWith(Name, "v")     ? Meaning::Variable
                                       : Meaning::Unknown;
  };
  SmallVector<Token, 64> Tokens;
  tokenize(Code, Code.size(), Tokens);
  for (Token &T : Tokens)
    T.From = Token::Origin::Code;
  Effect OfPragmas = takePragmas(Tokens);
  return std::max(OfPragmas, findEffect(Tokens, {MeaningOf, IsC, !IsC}));
}

TEST(Effects, AcceptsWhatDoesNothingUntilNamed) {
  for (const char *Code :
       {"struct A { int a = f(); static Class b; A() : a{1} {} ~A(); };",
        "API Class f(Class, const Plain *) __attribute__((pure));",
        "API(int) f(void);", "extern Class a, b[2];", "class API A;",
        "inline void f() { g(); } static void h() try {} catch (...) {}",
        "template <class T> requires A<T> void f(T) {}",
        "template <class T> Class A<T>::member(1);",
        "namespace a::b { const int n = kSize * 2 + sizeof(f()); }",
        "namespace { void f() {} } constexpr Class c{1};",
        "static const Plain table[] = {{1, f}, {2, &v}};",
        "const char *const name = \"a\"; static void (*hook)(int) = f;",
        "typedef struct { int a; } A, *B; using C = A; enum D : int { E };",
        "extern \"C\" { int f(int) asm(\"g\"); } extern template class A<int>;",
        "_Pragma(\"pack(push, 1)\") struct A {}; _Pragma(\"pack(pop)\")"})
    EXPECT_EQ(effectOf(Code), Effect::None) << Code;
}

TEST(Effects, CallsAllElseAnEffect) {
  const std::pair<Effect, const char *> Cases[] = {
      {Effect::Definition, "int n;"},
      {Effect::Definition, "const char *name = \"a\";"},
      {Effect::Definition, "struct A { int a; } PACKED;"},
      {Effect::Definition, "void f() {}"},
      {Effect::Definition, "template <> void f<int>() {}"},
      {Effect::Definition, "template class A<int>;"},
      {Effect::Initialiser, "static Class c;"},
      {Effect::Initialiser, "static Class c(v);"},
      {Effect::Initialiser, "const Class &c = 2;"},
      {Effect::Initialiser, "const int a = 1, b = f();"},
      {Effect::Initialiser, "const int n = ++v;"},
      {Effect::Initialiser, "const int n = UNREAD;"},
      {Effect::Initialiser, "const int n = 2_unit;"},
      {Effect::Initialiser, "static const auto [a, b] = f();"},
      {Effect::Initialiser,
       "struct A { struct B { static inline Class c; }; };"},
      {Effect::Attribute, "void f() __attribute__((__constructor__));"},
      {Effect::Attribute, "[[gnu::section(\"a\")]] static const int n = 1;"},
      {Effect::Assembly, "__asm__(\".long 1\");"},
      {Effect::Assertion, "static_assert(sizeof(int) > 1, \"\");"},
      {Effect::NotUnderstood, "ADD_CODEC(gzip);"},
      {Effect::NotUnderstood, "struct A { ENROL(A); };"},
      {Effect::UsingDirective, "namespace a { using namespace b; }"},
      {Effect::Warning, "_Pragma(\"GCC diagnostic ignored\")"},
      {Effect::Pragma, "_Pragma(\"pack(push, 1)\")"},
      {Effect::Pragma, "__pragma(warning(push)) __pragma(pack(1)) "
                       "__pragma(warning(pop))"}};
  for (const auto &[Expected, Code] : Cases)
    EXPECT_EQ(effectOf(Code), Expected) << Code;
}

TEST(Effects, TellsTheLanguagesApart) {
  EXPECT_EQ(effectOf("const int n = 1;", /*IsC=*/true), Effect::Definition);
  EXPECT_EQ(effectOf("extern inline int f(int);", /*IsC=*/true),
            Effect::Definition);
  EXPECT_EQ(effectOf("static const Class c = {UNREAD};", /*IsC=*/true),
            Effect::None);
}

TEST(Alternatives, ReachesChoicesWithinChoices) {
  uses::Alternatives Turns;
  std::set<std::pair<unsigned, unsigned>> Taken;
  unsigned Runs = 0;
  do {
    ++Runs;
    for (unsigned Key : {1, 2})
      Taken.insert({Key, Turns.choose(Key, 3)});
    if (Turns.choose(1, 3) == 1)
      Taken.insert({3, Turns.choose(3, 2)});
  } while (Turns.next());
  EXPECT_EQ(Taken.size(), 8U);
  EXPECT_EQ(Runs, 4U);
  EXPECT_FALSE(Turns.gaveUp());
}

} // namespace
