#include "System/Timing.h"
#include "Basic/LLVM.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Timer.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {
static thread_local bool Timed = false;
static llvm::TimeRecord PhaseStart;
static llvm::MapVector<StringRef, llvm::TimeRecord> Phases;

void startTiming() {
  Timed = true;
  PhaseStart = llvm::TimeRecord::getCurrentTime();
}

void endPhase(StringRef Name) {
  if (!Timed)
    return;
  llvm::TimeRecord Now = llvm::TimeRecord::getCurrentTime();
  Phases[Name] += Now;
  Phases[Name] -= PhaseStart;
  PhaseStart = Now;
}

void printTimeReport(raw_ostream &Out) {
  if (!Timed)
    return;
  llvm::TimeRecord Total;
  for (const auto &[Name, Spent] : Phases)
    Total += Spent;
  Phases["total"] = Total;
  Out << "phase           wall ms     cpu ms\n";
  for (const auto &[Name, Spent] : Phases)
    Out << llvm::left_justify(Name, 12)
        << llvm::format("%11.1f%11.1f\n", Spent.getWallTime() * 1000,
                        Spent.getProcessTime() * 1000);
}

} // namespace inclint
