#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Graph/IncludeGraph.h"
#include "Project/ProjectVersion.h"
#include "System/FileSystem.h"
#include "gtest/gtest.h"
#include <atomic>

using namespace inclint;

namespace {

/// A project that is all in memory, and counts how often a file is read.
class Versions : public testing::TestWithParam<bool> {
protected:
  void put(StringRef Name, const std::string &Text) {
    Disk.replace(Root + "/" + Name.str(),
                 FileSystem::Replacement{EntryKind::File,
                                         [this, Text] {
                                           ++Reads;
                                           return Text;
                                         },
                                         ++LastStamp});
  }

  std::unique_ptr<ProjectVersion> load(const ProjectVersion *Earlier) {
    ProjectVersion::Input From{
        {}, {Root, Root, "", "", {Root}, true, true}, Disk};
    if (GetParam())
      From.Opts.CompilerFlags.emplace();
    return std::make_unique<ProjectVersion>(std::move(From), Errors, Earlier);
  }

  void SetUp() override {
    put("main.c", "#include \"a.h\"\n#if A == 2\n#include \"b.h\"\n#endif\n");
    put("a.h", "#define ONE 1\n#define A ONE\n");
    put("b.h", "#pragma once\n");
  }

  std::string Root = "/no/such/project";
  FileSystem Disk;
  Problems Errors;
  std::atomic<unsigned> Reads{0};
  FileStamp LastStamp = 0;
};

TEST_P(Versions, AnEditReadsOneFileAndOutlivesTheVersionBefore) {
  std::unique_ptr<ProjectVersion> Version = load(nullptr);
  for (unsigned Edit = 0; Edit < 3; ++Edit) {
    put("a.h", "#include <n" + std::to_string(Edit) + ">\n#define A 1\n");
    Reads = 0;
    Version = Version->edited(Disk, {Root + "/a.h"}, Errors);
    EXPECT_EQ(Reads, 1U);
    const IncludeGraph &G = Version->graph();
    EXPECT_EQ(G.includesOf(Version->find(Root + "/a.h"))[0].Spelling,
              "n" + std::to_string(Edit));
    EXPECT_EQ(G.includesOf(Version->find(Root + "/main.c"))[0].Spelling, "a.h");
  }
  EXPECT_FALSE(hasErrors(Errors));
}

TEST_P(Versions, StampsTellWhatToReadAgain) {
  std::unique_ptr<ProjectVersion> Version = load(nullptr);
  put("new.c", "#include \"a.h\"\n");
  Reads = 0;
  Version = load(Version.get());
  EXPECT_EQ(Reads, 1U);
  EXPECT_NE(Version->find(Root + "/new.c"), NoFile);
}

TEST_P(Versions, KeepUntakenIncludesInTheOrderOfTheText) {
  put("main.c", "#if 0\n#include \"b.h\"\n#include \"a.h\"\n#endif\n"
                "#include \"a.h\"\n");
  std::unique_ptr<ProjectVersion> Version = load(nullptr);
  FileId Main = Version->find(Root + "/main.c");
  EXPECT_EQ(Version->graph().includesOf(Main).size(), 1U);
  auto All = Version->graph().allIncludesOf(Main);
  ASSERT_EQ(All.size(), 3U);
  EXPECT_TRUE(All[0]->Untaken && All[1]->Untaken && !All[2]->Untaken);
  EXPECT_EQ(All[0]->How, Via::NotSearched);
  EXPECT_EQ(All[1]->To, Version->find(Root + "/a.h"));
}

INSTANTIATE_TEST_SUITE_P(TreeAndCompiled, Versions, testing::Bool());

} // namespace
