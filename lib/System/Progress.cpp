#include "System/Progress.h"
#include "Basic/LLVM.h"
#include "System/Terminal.h"
#include "llvm/Support/raw_ostream.h"
#include <chrono>
#include <mutex>

namespace inclint {

using std::chrono::milliseconds;

Progress::Progress(StringRef Label, size_t Total)
    : Label(Label), Total(Total), OnTerminal(takesEscapes(Stream::Errors)),
      NextDraw(Clock::now() + milliseconds(500)) {}

Progress::~Progress() {
  if (Shown)
    llvm::errs() << "\r\033[K";
}

void Progress::step() {
  if (!OnTerminal)
    return;
  size_t Count = ++Done;
  std::unique_lock<std::mutex> Lock(Drawing, std::try_to_lock);
  if (!Lock || Clock::now() < NextDraw)
    return;
  NextDraw = Clock::now() + milliseconds(100);
  Shown = true;
  llvm::errs() << ("\r" + Label + " " + Twine(Count) + "/" + Twine(Total) +
                   "\033[K")
                      .str();
}

} // namespace inclint
