#include "Basic/LLVM.h"
#include "CommandLine.h"
#include "Driver/Driver.h"
#include "System/FailureHandlers.h"
#include "System/Terminal.h"

int main(int Count, const char **Arguments) {
  inclint::installFailureHandlers();
  inclint::Options Opts;
  if (std::optional<int> Status = inclint::parseCommandLine(
          inclint::enterProgram(Count, Arguments), Opts))
    return *Status;
  return inclint::run(Opts);
}
