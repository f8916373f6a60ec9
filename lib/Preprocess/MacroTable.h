#ifndef INCLINT_PREPROCESS_MACROTABLE_H
#define INCLINT_PREPROCESS_MACROTABLE_H

#include "Basic/LLVM.h"
#include "Preprocess/Program.h"
#include "Preprocess/Symbols.h"
#include "llvm/ADT/DenseMap.h"

namespace inclint {

/// The macros of one translation unit. A macro is the `#define` that made it.
class MacroTable {
public:
  /// Stands for the definition of `__LINE__`, `__has_include` and their like.
  static const Instruction Builtin;

  const Instruction *find(uint32_t Symbol) const {
    return Symbol < Macros.size() ? Macros[Symbol] : nullptr;
  }

  /// A macro that was looked up, and what it was.
  using Use = std::pair<uint32_t, const Instruction *>;

  /// As find(), noting the use in Uses.
  const Instruction *use(uint32_t Symbol) {
    return Symbol == NoSymbol ? nullptr
                              : Uses.emplace_back(Symbol, find(Symbol)).second;
  }
  SmallVector<Use, 16> Uses;

  /// A null \p Definition undefines.
  void set(uint32_t Symbol, const Instruction *Definition) {
    if (Symbol >= Macros.size())
      Macros.resize(Symbol + Symbol / 2 + 64);
    if (!std::exchange(Macros[Symbol], Definition))
      Touched.push_back(Symbol);
  }

  void push(uint32_t Symbol) { Saved[Symbol].push_back(find(Symbol)); }
  void pop(uint32_t Symbol);

  /// Forgets all macros, in time that depends only on how many there were.
  void clear();

private:
  std::vector<const Instruction *> Macros;
  std::vector<uint32_t> Touched;
  llvm::DenseMap<uint32_t, SmallVector<const Instruction *, 2>> Saved;
};

} // namespace inclint

#endif // INCLINT_PREPROCESS_MACROTABLE_H
