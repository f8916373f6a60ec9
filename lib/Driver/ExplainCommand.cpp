// `inclint explain`: the manual's page on checks, from the terminal.

#include "Basic/Checks.h"
#include "Basic/ExitStatus.h"
#include "Basic/LLVM.h"
#include "Driver/Invocation.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {

int runExplain(Invocation &Work) {
  raw_ostream &Out = Work.Terminal.out();
  if (Work.Opts.Arguments.empty())
    for (const CheckInfo &Info : allChecks())
      Out << llvm::left_justify(Info.Name, 26)
          << llvm::left_justify(nameOf(Info.Default), 9) << Info.Summary
          << '\n';
  for (StringRef Name : Work.Opts.Arguments) {
    if (std::optional<Check> Id = findCheck(Name))
      Out << Name << ": " << infoOf(*Id).Summary << "\n\n"
          << documentationOf(*Id) << '\n';
    else
      Work.Terminal.error(describeUnknownCheck(Name));
  }
  return Clean;
}

} // namespace inclint
