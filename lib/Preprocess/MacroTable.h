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

  /// A macro that was looked up or set, and what it then was.
  struct Access {
    /// A lookup that asks only whether it is defined, any other, or a change.
    enum Kind : uint8_t { Presence, Value, Write };
    uint32_t Symbol;
    Kind How;
    const Instruction *Is;
  };
  /// Every access but find(), in order, until the caller takes them away.
  std::vector<Access> Journal;

  const Instruction *use(uint32_t Symbol, Access::Kind How = Access::Value) {
    if (Symbol == NoSymbol)
      return nullptr;
    Journal.push_back({Symbol, How, find(Symbol)});
    return Journal.back().Is;
  }
  bool isDefined(uint32_t Symbol) { return use(Symbol, Access::Presence); }

  /// Whether \p Read would give now what it gave.
  bool stands(const Access &Read) const {
    const Instruction *Now = find(Read.Symbol);
    return Now == Read.Is || (Read.How == Access::Presence && Now && Read.Is);
  }

  /// A null \p Definition undefines.
  void set(uint32_t Symbol, const Instruction *Definition) {
    Journal.push_back({Symbol, Access::Write, Definition});
    store(Symbol, Definition);
  }

  /// Repeats the accesses of an earlier run.
  void apply(ArrayRef<Access> Reads, ArrayRef<Access> Writes);

  void push(uint32_t Symbol) { Saved[Symbol].push_back(find(Symbol)); }
  void pop(uint32_t Symbol);

  /// Forgets all macros, in time that depends only on how many there were.
  void clear();

private:
  void store(uint32_t Symbol, const Instruction *Definition) {
    if (Symbol >= Macros.size())
      Macros.resize(Symbol + Symbol / 2 + 64);
    if (!std::exchange(Macros[Symbol], Definition))
      Touched.push_back(Symbol);
  }

  std::vector<const Instruction *> Macros;
  std::vector<uint32_t> Touched;
  llvm::DenseMap<uint32_t, SmallVector<const Instruction *, 2>> Saved;
};

} // namespace inclint

#endif // INCLINT_PREPROCESS_MACROTABLE_H
