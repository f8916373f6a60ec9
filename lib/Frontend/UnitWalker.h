// Follows one translation unit from file to file.

#ifndef INCLINT_FRONTEND_UNITWALKER_H
#define INCLINT_FRONTEND_UNITWALKER_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Frontend/FileTree.h"
#include "Frontend/HeaderSearch.h"
#include "Frontend/Replay.h"
#include "Frontend/ScanSet.h"
#include "Frontend/ScannedFile.h"
#include "Graph/IncludeGraph.h"
#include "Preprocess/CompileCommand.h"
#include "Preprocess/Compiler.h"
#include "Preprocess/Preprocessor.h"
#include "Preprocess/Program.h"
#include "Preprocess/Symbols.h"

namespace inclint {

/// What an include did in some unit. Units that agree share one.
struct Arrival {
  DirEntry *From, *To;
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
  DirEntry *Main = nullptr;
  Compiler *Tool = nullptr;
  const Program *Predefines = nullptr;
  /// Tool, or another that gives the same answers to feature tests.
  Compiler *Tester = nullptr;
  /// Equal for units with the same Tool and the same way to find headers.
  uint32_t Context = 0;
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
  UnitWalker(const DiscoveredFiles &Walk, ScanLoader &Loader,
             SymbolTable &Symbols, unsigned Worker)
      : Walk(Walk), Loader(Loader), Symbols(Symbols), Worker(Worker),
        Machine(Symbols), Tape(Machine.Macros) {}

  /// The trace points into this object.
  UnitTrace walk(const UnitPlan &Plan);

private:
  struct Visit;

  /// What an include line came to.
  struct Site {
    Arrival *Record = nullptr;
    /// Null if it found no file.
    Visit *Next = nullptr;
    uint32_t Symbol = NoSymbol;
    bool Angled = false, IsImport = false;
  };

  /// Macros that no text can name, and that stand for the state of a file.
  struct FileMarks {
    uint32_t Entered = NoSymbol, Once = NoSymbol;
  };

  /// A file, with all that decides where its includes lead.
  struct Visit {
    Found At;
    bool IsSystem;
    uint32_t Guard;
    FileMarks Marks;
    const ScannedFile *Scan;
    /// One for each of the scan's includes, once the file has been entered.
    Site *Sites = nullptr;
    RecordedRuns Runs;
  };

  /// A file that is being run.
  struct Frame {
    Visit *In;
    ArrayRef<Instruction> Rest;
    Recorder::Start Began;
    /// How deep its includes have gone.
    size_t Below = 0;
  };

  const ScannedFile &load(DirEntry &File) {
    return Loader.load(File, Worker, {}, &Symbols);
  }
  void prepare(const UnitPlan &Plan);
  Found findCached(DirEntry *Directory, const HeaderName &Name);
  Found search(const HeaderName &Name, DirEntry *Beside, bool Next,
               function_ref<Found(DirEntry *)> FindIn);
  Arrival *intern(const Arrival &New);
  void record(Arrival *Made);
  void meetModule(const Instruction &Line, StringRef Name);
  Visit *makeVisit(const Found &At, bool IsSystem);
  Site resolve(const Instruction *Directive, const HeaderName &Name,
               DirEntry *Beside);
  void include(const Instruction &Directive, const HeaderName &Name);
  void follow(const Instruction *Directive, const Site &To);
  void enter(Visit &File);
  void leave();
  std::optional<uint64_t> embedSize(const HeaderName &Name);
  void runUntilDepth(size_t Depth);
  void fail(const Instruction *At, const Twine &Message);

  const DiscoveredFiles &Walk;
  ScanLoader &Loader;
  SymbolTable &Symbols;
  unsigned Worker;
  Arena Memory;
  Preprocessor Machine;
  Recorder Tape;

  // Kept from unit to unit.
  llvm::DenseMap<std::pair<DirEntry *, uint32_t>, Found> Lookups;
  llvm::DenseMap<std::tuple<const void *, DirEntry *, uint64_t>, Arrival *>
      Known;
  llvm::StringMap<std::unique_ptr<const Program>> FlagMacros;
  llvm::DenseMap<DirEntry *, FileMarks> Marks;
  uint32_t Stamp = 0;

  // Kept while units have one context.
  std::optional<uint32_t> Context;
  std::optional<HeaderSearch> Search;
  llvm::DenseMap<std::tuple<DirEntry *, DirEntry *, int>, Visit *> Visits;
  Arena VisitMemory;

  // The unit in hand.
  const UnitPlan *Unit = nullptr;
  std::vector<Frame> Stack;
  /// Whether the last search looked at the files on the stack.
  bool SearchedStack = false;
  /// The name in the unit's module declaration.
  StringRef Declared;
  UnitTrace Trace;
};

} // namespace inclint

#endif // INCLINT_FRONTEND_UNITWALKER_H
