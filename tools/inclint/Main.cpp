#include "Basic/LLVM.h"
#include "CommandLine.h"
#include "Driver/Driver.h"
#include "System/FailureHandlers.h"

int main(int Count, const char **Arguments) {
  inclint::installFailureHandlers();
  inclint::Options Opts;
  if (std::optional<int> Status = inclint::parseCommandLine(
          {Arguments, static_cast<size_t>(Count)}, Opts))
    return *Status;
  return inclint::run(Opts);
}
