#include "Driver/Console.h"
#include "Basic/ExitStatus.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Driver/Driver.h"
#include "Report/Formats.h"
#include "System/FileSystem.h"
#include "System/Process.h"
#include "System/Terminal.h"
#include "System/Timing.h"
#include "System/WriteFile.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"
#include <system_error>

namespace inclint {

static bool wantsColor(const Options &Opts, Stream Which) {
  return Opts.Color.value_or(takesEscapes(Which) &&
                             environmentVariable("NO_COLOR").empty() &&
                             environmentVariable("TERM") != "dumb");
}

Console::Console(const Options &Opts)
    : OutColor(wantsColor(Opts, Stream::Output)),
      ErrorColor(wantsColor(Opts, Stream::Errors)) {
  llvm::outs().SetBufferSize(1 << 16);
}

raw_ostream &Console::out() { return llvm::outs(); }

bool Console::isInteractive() const {
  return llvm::sys::Process::StandardOutIsDisplayed() &&
         llvm::sys::Process::StandardErrIsDisplayed();
}

bool Console::flush(const FileSystem &Disk) {
  constexpr size_t MostShown = 50;
  auto Order = [](const Problem &P) {
    return std::tie(P.File, P.Where.Line, P.Where.Column, P.Message);
  };
  llvm::sort(Errors, [&](const Problem &A, const Problem &B) {
    return Order(A) < Order(B);
  });
  Errors.erase(std::unique(Errors.begin(), Errors.end(),
                           [&](const Problem &A, const Problem &B) {
                             return Order(A) == Order(B);
                           }),
               Errors.end());
  llvm::copy_if(Errors, std::back_inserter(Failures),
                [](const Problem &P) { return P.IsError; });
  if (size_t Count = Errors.size(); Count > MostShown) {
    std::stable_partition(Errors.begin(), Errors.end(),
                          [](const Problem &P) { return P.IsError; });
    Errors.resize(MostShown + 1);
    Errors.back() = {"",
                     {},
                     countOf(Count - MostShown, "more problem") + " not shown",
                     Errors.back().IsError};
  }
  out().flush();
  printProblems(Errors, {"", Directory}, Disk, ErrorColor, llvm::errs());
  Errors.clear();
  return Failures.empty();
}

void Console::say(StringRef Line) {
  out().flush();
  if (!Line.empty())
    llvm::errs() << printable(Line) + "\n";
}

void Console::save(StringRef Path, function_ref<void(raw_ostream &)> Print) {
  std::string Bytes;
  llvm::raw_string_ostream Stream(Bytes);
  Print(Stream);
  out().flush();
  if (std::error_code Error = writeFile(Path, Stream.str()))
    addError(Errors, Path, "cannot write: " + describeError(Error));
}

int Console::finish(int Status) {
  out().flush();
  // A reader that has seen enough, like `head`, is no failure.
  if (std::error_code Error = llvm::outs().error();
      Error && !isClosedPipe(Error))
    error("cannot write to standard output: " + describeError(Error));
  llvm::outs().clear_error();
  bool Succeeded = flush();
  endPhase("report");
  printTimeReport(llvm::errs());
  llvm::errs().clear_error();
  return Succeeded ? Status : Failed;
}

} // namespace inclint
