#include "System/Timing.h"
#include "Basic/LLVM.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Timer.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {
namespace {

struct Phase {
  StringRef Name;
  llvm::TimeRecord Spent;
};

thread_local bool Timed = false;
llvm::TimeRecord PhaseStart;
std::vector<Phase> Phases;

} // namespace

void startTiming() {
  Timed = true;
  PhaseStart = llvm::TimeRecord::getCurrentTime();
}

void endPhase(StringRef Name) {
  if (!Timed)
    return;
  llvm::TimeRecord Now = llvm::TimeRecord::getCurrentTime();
  auto Same =
      llvm::find_if(Phases, [&](const Phase &P) { return P.Name == Name; });
  Phase &Ended =
      Same != Phases.end() ? *Same : Phases.emplace_back(Phase{Name, {}});
  Ended.Spent += Now;
  Ended.Spent -= PhaseStart;
  PhaseStart = Now;
}

void printTimeReport(raw_ostream &Out) {
  if (!Timed)
    return;
  Phase Total{"total", {}};
  for (const Phase &P : Phases)
    Total.Spent += P.Spent;
  Phases.push_back(Total);
  Out << "phase           wall ms     cpu ms\n";
  for (const Phase &P : Phases)
    Out << llvm::left_justify(P.Name, 12)
        << llvm::format("%11.1f%11.1f\n", P.Spent.getWallTime() * 1000,
                        P.Spent.getProcessTime() * 1000);
}

} // namespace inclint
