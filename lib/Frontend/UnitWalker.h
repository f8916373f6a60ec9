// Follows one translation unit from file to file.

#ifndef INCLINT_FRONTEND_UNITWALKER_H
#define INCLINT_FRONTEND_UNITWALKER_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Frontend/FileTree.h"
#include "Frontend/HeaderSearch.h"
#include "Frontend/ScanSet.h"
#include "Frontend/ScannedFile.h"
#include "Graph/IncludeGraph.h"
#include "Preprocess/CompileCommand.h"
#include "Preprocess/Compiler.h"
#include "Preprocess/Preprocessor.h"
#include "Preprocess/Program.h"

namespace inclint {

/// What an include did in some unit. Units that agree share one.
struct Arrival {
  Node *From, *To;
  /// Null for a forced include.
  const Instruction *Directive;
  HeaderName Name;
  Via How;
  bool ToSystem, WrongCase;
  /// Its place in the graph, once there is one.
  IncludeId Id = ~IncludeId(0);
  /// The last walk that recorded it.
  uint32_t Stamp = 0;
};

struct UnitPlan {
  const CompileCommand *Command = nullptr;
  Node *Main = nullptr;
  Compiler *Tool = nullptr;
  const Program *Predefines = nullptr;
};

struct UnitTrace {
  std::vector<Arrival *> Arrivals;
  /// What the unit provides, with its file still to be filled in.
  std::optional<ModuleInterface> Interface;
  /// The tests that were taken as 0 because the compiler has not been asked
  /// yet.
  std::vector<std::string> Guesses;
  std::optional<Problem> Failure;
  Problems Remarks;
};

/// One for each thread.
class UnitWalker {
public:
  UnitWalker(const Survey &Walk, ScanLoader &Loader, SymbolTable &Symbols,
             unsigned Worker)
      : Walk(Walk), Loader(Loader), Symbols(Symbols), Worker(Worker),
        Machine(Symbols) {}

  /// The trace points into this object.
  UnitTrace walk(const UnitPlan &Plan);

private:
  /// A file that is being run.
  struct Frame {
    Found At;
    bool IsSystem;
    ArrayRef<Instruction> Rest;
  };

  const ScannedFile &load(Node &File) {
    return Loader.compile(File, Symbols, Worker);
  }
  void prepare(const UnitPlan &Plan);
  Found findCached(Node *Directory, const HeaderName &Name);
  Found search(const HeaderName &Name, Node *Beside, bool Next,
               function_ref<Found(Node *)> FindIn);
  void record(const Arrival &New);
  void meetModule(const Instruction &Line, StringRef Name);
  void include(const Instruction *Directive, const HeaderName &Name,
               Node *Beside);
  std::optional<uint64_t> embedSize(const HeaderName &Name);
  void runUntilDepth(size_t Depth);
  void fail(const Instruction *At, const Twine &Message);

  const Survey &Walk;
  ScanLoader &Loader;
  SymbolTable &Symbols;
  unsigned Worker;
  Arena Memory;
  Preprocessor Machine;

  // Kept from unit to unit.
  llvm::DenseMap<std::pair<Node *, uint32_t>, Found> Lookups;
  llvm::DenseMap<std::tuple<const void *, Node *, uint64_t>, Arrival *> Known;
  llvm::StringMap<std::unique_ptr<const Program>> Preludes;
  uint32_t Stamp = 0;

  // The unit in hand.
  const UnitPlan *Unit = nullptr;
  std::optional<HeaderSearch> Search;
  std::vector<Frame> Stack;
  /// The files entered, and whether each is to be entered only once.
  llvm::DenseMap<Node *, bool> Entered;
  /// The name in the unit's module declaration.
  StringRef Declared;
  UnitTrace Trace;
};

} // namespace inclint

#endif // INCLINT_FRONTEND_UNITWALKER_H
