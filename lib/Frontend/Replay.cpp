// The journal lists each macro that the open headers have read or set. When a
// header ends, its part of the journal is cut down to what it read first and
// set last, and that stands for the header from then on: in the journal of its
// includer, and in any unit where those reads would give the same again.

#include "Frontend/Replay.h"
#include "Basic/LLVM.h"
#include "Preprocess/MacroTable.h"

namespace inclint {

using Access = MacroTable::Access;

void Recorder::spoil() {
  ++Take;
  Macros.Journal.clear();
  Arrivals.clear();
}

void Recorder::condense(size_t From) {
  ++Condensed;
  Written.clear();
  std::vector<Access> &Journal = Macros.Journal;
  size_t End = From;
  for (Access A : llvm::drop_begin(Journal, From)) {
    if (A.Symbol >= Met.size())
      Met.resize(2 * size_t(A.Symbol) + 1);
    auto &[When, How] = Met[A.Symbol];
    if (When == Condensed && How >= A.How)
      continue;
    When = Condensed;
    How = A.How;
    if (A.How == Access::Write)
      Written.push_back({A.Symbol, A.How, Macros.find(A.Symbol)});
    else
      Journal[End++] = A;
  }
  ReadCount = End - From;
  Journal.resize(End);
  llvm::append_range(Journal, Written);
}

void Recorder::end(const Start &From, RunCost Took, RecordedRuns &Header,
                   Arena &Memory) {
  // An effect must save some work, and enough of it for its size. A header
  // whose effects seldom fit gets no more of them.
  constexpr uint64_t LeastSteps = 24, EntriesPerStep = 4;
  constexpr uint32_t FreeEffects = 4, MostEffects = 32;
  if (From.Take != Take || Header.Runs++ == 0 ||
      Header.Kept >= std::min(FreeEffects + Header.Replays / 4, MostEffects))
    return;
  uint64_t Fresh = Took.Steps - (Saved - From.Saved);
  size_t Entries =
      Macros.Journal.size() - From.Accesses + Arrivals.size() - From.Arrivals;
  if (Fresh < LeastSteps || Entries > EntriesPerStep * Fresh)
    return;
  condense(From.Accesses);
  auto *Copy = Memory.Allocate<Access>(ReadCount + Written.size());
  std::uninitialized_copy(Macros.Journal.begin() + From.Accesses,
                          Macros.Journal.end(), Copy);
  Header.Effects = create(
      Memory,
      RecordedRun{{Copy, ReadCount},
                  {Copy + ReadCount, Written.size()},
                  saveAll(Memory, ArrayRef(Arrivals).drop_front(From.Arrivals)),
                  Took,
                  Header.Effects});
  ++Header.Kept;
  Saved += Fresh;
}

bool Recorder::fits(RecordedRun &Earlier) const {
  for (Access &Read : Earlier.Reads)
    if (!Macros.stands(Read)) {
      // What differs once is likely to differ again, so it moves forward.
      std::swap(Read, Earlier.Reads[(&Read - Earlier.Reads.data()) / 8]);
      return false;
    }
  return true;
}

const RecordedRun *Recorder::replay(RecordedRuns &Header, RunCost Most) {
  RecordedRun **Link = &Header.Effects;
  while (*Link && ((*Link)->Took.Steps > Most.Steps ||
                   (*Link)->Took.Depth > Most.Depth || !fits(**Link)))
    Link = &(*Link)->Next;
  RecordedRun *Found = *Link;
  if (!Found)
    return nullptr;
  *Link = Found->Next;
  Found->Next = std::exchange(Header.Effects, Found);
  ++Header.Replays;
  Saved += Found->Took.Steps;
  Macros.apply(Found->Reads, Found->Writes);
  llvm::append_range(Arrivals, Found->Arrivals);
  return Found;
}

} // namespace inclint
