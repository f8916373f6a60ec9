#include "Fix/Assembly.h"
#include "Basic/LLVM.h"
#include "gtest/gtest.h"

using namespace inclint;

namespace {

/// A `;` stands for a line end.
std::string difference(std::string Before, std::string After) {
  for (std::string *Text : {&Before, &After})
    std::replace(Text->begin(), Text->end(), ';', '\n');
  return compareCode(digestAssembly(Before, "/m"), digestAssembly(After, "/m"));
}

TEST(Assembly, LocalNamesAndOrderMakeNoDifference) {
  EXPECT_EQ(difference(".globl f;f:;call a;jmp .L2;.L2:;ret;a:;nop",
                       "b:;nop;.globl f;f:;call b;jmp .L9;.L9:;ret"),
            "");
  EXPECT_EQ(difference(".globl f;f:;ret;.p2align 4;dead:;call g",
                       ".globl f;f:;ret;.ident \"x\""),
            "");
}

TEST(Assembly, WhatComesBeforeALabelIsNotOfTheFunctionAbove) {
  std::string Live = ".globl f;.seh_proc f;f:;ret;.seh_endproc;";
  EXPECT_EQ(
      difference(".seh_proc a;a:;nop;" + Live + ".seh_proc b;b:;nop", Live),
      "");
}

TEST(Assembly, WhatIsReachedCounts) {
  auto With = [](const std::string &Last, const std::string &Text) {
    return ".globl f;f:;lea $.LC0;.section .rodata;.LC0:;.string \"" + Text +
           "\";.text;.L1:;" + Last;
  };
  EXPECT_EQ(difference(With("ret", "a"), With("nop", "a")), "'f' changes");
  EXPECT_EQ(difference(With("ret", "a"), With("ret", "b")), "'f' changes");
  EXPECT_EQ(difference(With("ret", "/m/a/../b.h"), With("ret", "/m/b.h")), "");
  EXPECT_EQ(difference(With("ret", "/a/../b"), With("ret", "/b")),
            "'f' changes");
}

TEST(Assembly, ExceptionTablesBelongToTheirFunctions) {
  auto Function = [](const std::string &Name, const std::string &Byte) {
    return ".text;.globl " + Name + ";" + Name + ":;.cfi_lsda 27,.Le" + Name +
           ";ret;.section .gcc_except_table;.p2align 2;GCC_except_table" +
           Name + ":;.Le" + Name + ":;.byte " + Byte + ";";
  };
  std::string Both = Function("f", "1") + Function("g", "2");
  EXPECT_EQ(difference(Both, Function("g", "2") + Function("f", "1")), "");
  EXPECT_EQ(difference(Both, Function("f", "1") + Function("g", "3")),
            "'g' changes");
}

TEST(Assembly, OneStaticIsNotTwo) {
  std::string Start = ".local a;.comm a,4;.globl f;f:;inc a;.globl g;g:;inc ";
  EXPECT_EQ(difference(Start + "a", Start + "b;.local b;.comm b,4"),
            "'g' changes");
  EXPECT_EQ(difference(".comm a,4", ""), "'a' is lost");
}

TEST(Assembly, ConstructorsKeepTheirOrder) {
  std::string Start = "a:;call x;b:;call y;.section .init_array,\"aw\";";
  EXPECT_EQ(difference(Start + ".quad a;.quad b", Start + ".quad b;.quad a"),
            "the code that runs at start-up changes");
}

TEST(Assembly, InlineDefinitionsCountUnlessOnlyDeadCodeCallsThem) {
  for (std::string Inline :
       {".section .text.i,\"axG\",@progbits,i,comdat;.weak i;i:;ret;.text;",
        ".section .text$i,\"x\";.linkonce discard;.globl i;i:;ret;.text;",
        ".section __TEXT,__text;.globl i;.weak_definition i;i:;ret;"}) {
    EXPECT_EQ(difference(Inline + "dead:;call i", ""), "") << Inline;
    EXPECT_EQ(difference(Inline + "dead:;call i", Inline), "") << Inline;
    EXPECT_EQ(difference(Inline, ""), "'i' is lost") << Inline;
    std::string Caller = ".globl f;f:;call i;";
    EXPECT_EQ(difference(Inline + Caller + "dead:;call i", Caller),
              "'i' is lost")
        << Inline;
  }
}

} // namespace
