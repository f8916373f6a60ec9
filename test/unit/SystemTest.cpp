#include "System/Parallel.h"
#include "System/Process.h"
#include "gtest/gtest.h"
#include <atomic>
#include <chrono>
#include <string>
#include <thread>

using namespace inclint;

TEST(Parallel, NestedLoopsKeepWithinTheThreadCount) {
  setThreadCount(3);
  std::atomic<unsigned> Busy{0}, Excess{0}, Done{0};
  parallelFor(6, 1, [&](size_t, unsigned) {
    parallelFor(8, 1, [&](size_t, unsigned) {
      Excess += ++Busy > 3;
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
      --Busy;
      ++Done;
    });
  });
  setThreadCount(1);
  EXPECT_EQ(Excess, 0U);
  EXPECT_EQ(Done, 48U);
}

TEST(Process, ATimeoutEndsAProgramThatKeepsTalking) {
  ProcessResult Ran = runProcess(
      {"/bin/sh", "-c", "while :; do echo x; sleep 0.1; done"}, {"", {}, 1});
  EXPECT_LT(Ran.Status, 0);
}

TEST(Process, ATimeoutEndsAProgramThatHasClosedItsStreams) {
  ProcessResult Ran =
      runProcess({"/bin/sh", "-c", "exec sleep 600 >&- 2>&-"}, {"", {}, 1});
  EXPECT_LT(Ran.Status, 0);
}

TEST(Process, PassesInputOutputAndEnvironment) {
  ProcessResult Ran = runProcess(
      {"/bin/sh", "-c", "cat; echo $WORD >&2; exit 3"}, {"in", {"WORD=given"}});
  EXPECT_EQ(Ran.Status, 3);
  EXPECT_EQ(Ran.Output, "in");
  EXPECT_EQ(Ran.complaint(), "given");
}

TEST(Process, EachThreadHasItsOwnTimeout) {
  ProcessResult Stuck, Patient;
  std::thread Other([&] {
    Stuck = runProcess({"/bin/sh", "-c", "exec sleep 600"}, {"", {}, 1});
  });
  Patient =
      runProcess({"/bin/sh", "-c", "sleep 0.3; echo done"}, {"", {}, 600});
  Other.join();
  EXPECT_LT(Stuck.Status, 0);
  EXPECT_EQ(Patient.Output, "done\n");
}

TEST(Process, StreamsMayHoldMoreThanAPipe) {
  std::string Text(1 << 20, 'x');
  ProcessResult Ran = runProcess({"/bin/sh", "-c", "tee /dev/stderr"}, {Text});
  EXPECT_TRUE(Ran.Output == Text && Ran.Errors == Text);
  EXPECT_EQ(runProcess({"/bin/sh", "-c", "exit 3"}, {Text}).Status, 3);
}
