// Runs a header once for all the units that come to it alike.

#ifndef INCLINT_FRONTEND_REPLAY_H
#define INCLINT_FRONTEND_REPLAY_H

#include "Basic/LLVM.h"
#include "Preprocess/MacroTable.h"

namespace inclint {

struct Arrival;

/// What a run uses of the limits on a unit.
struct RunCost {
  uint64_t Steps;
  size_t Depth;
};

/// What one run of a header, with all that it included, read and did.
struct RecordedRun {
  /// The macros that it looked at before it set them.
  MutableArrayRef<MacroTable::Access> Reads;
  ArrayRef<MacroTable::Access> Writes;
  ArrayRef<Arrival *> Arrivals;
  RunCost Took;
  RecordedRun *Next;
};

/// The runs of one header.
struct RecordedRuns {
  /// The one that fitted last comes first.
  RecordedRun *Effects = nullptr;
  uint32_t Runs = 0, Kept = 0, Replays = 0;
};

/// Makes effects out of the journal of a MacroTable, and applies them to it.
class Recorder {
public:
  explicit Recorder(MacroTable &Macros) : Macros(Macros) {}

  /// Where the run of a header began.
  struct Start {
    uint64_t Take = 0, Steps = 0, Saved = 0;
    size_t Accesses = 0, Arrivals = 0;
  };
  /// \p Steps is the unit's work so far.
  Start begin(uint64_t Steps) const {
    return {Take, Steps, Saved, Macros.Journal.size(), Arrivals.size()};
  }
  void note(Arrival *Made) { Arrivals.push_back(Made); }
  /// Says that the headers now running depend on more than macros.
  void spoil();
  /// Keeps the run that began at \p From in \p Memory, if that is likely to
  /// pay.
  void end(const Start &From, RunCost Took, RecordedRuns &Header,
           Arena &Memory);

  /// Sets the macros as a run of \p Header would, if one within \p Most
  /// has read what they now are. Null if none has.
  const RecordedRun *replay(RecordedRuns &Header, RunCost Most);

private:
  bool fits(RecordedRun &Earlier) const;
  void condense(size_t From);

  MacroTable &Macros;
  std::vector<Arrival *> Arrivals;
  /// Counts the times that the journal was thrown away.
  uint64_t Take = 1;
  /// The steps that are in some effect already.
  uint64_t Saved = 0;
  /// For each symbol, the last call of condense() that met it, and how.
  std::vector<std::pair<uint64_t, MacroTable::Access::Kind>> Met;
  uint64_t Condensed = 0;
  std::vector<MacroTable::Access> Written;
  size_t ReadCount = 0;
};

} // namespace inclint

#endif // INCLINT_FRONTEND_REPLAY_H
