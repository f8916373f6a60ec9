#include "Preprocess/MacroTable.h"
#include "Basic/LLVM.h"

namespace inclint {

const Instruction MacroTable::Builtin{};

void MacroTable::apply(ArrayRef<Access> Reads, ArrayRef<Access> Writes) {
  llvm::append_range(Journal, Reads);
  llvm::append_range(Journal, Writes);
  for (const Access &Change : Writes)
    store(Change.Symbol, Change.Is);
}

void MacroTable::pop(uint32_t Symbol) {
  if (auto &Stack = Saved[Symbol]; !Stack.empty())
    set(Symbol, Stack.pop_back_val());
}

void MacroTable::clear() {
  for (uint32_t Symbol : Touched)
    Macros[Symbol] = nullptr;
  Touched.clear();
  Saved.clear();
  Journal.clear();
}

} // namespace inclint
