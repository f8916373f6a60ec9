// Starting a compiler takes as long as fifty units do, so tests such as
// `__has_builtin(x)` are not asked as they come. The common ones are asked in
// advance. A unit takes any other as 0 and goes on; after a wave of units, all
// their tests are asked at once, and the units that guessed wrong run again. A
// small first wave meets most tests that there are.

#include "Frontend/CompiledMode.h"
#include "Basic/Progress.h"
#include "Basic/Timing.h"
#include "Frontend/UnitGraph.h"
#include "llvm/ADT/StringExtras.h"
#include <map>
#include <numeric>

namespace inclint {
namespace {

class UnitRunner {
public:
  UnitRunner(Sources &All, Problems &Errors) : All(All), Errors(Errors) {}

  void plan(ArrayRef<CompileCommand> Commands,
            ArrayRef<std::string> QueryDrivers);
  void run();

private:
  std::vector<size_t> runWave(ArrayRef<size_t> Units, Progress &Meter);

  Sources &All;
  Problems &Errors;
  SymbolTable Symbols;
  std::deque<Compiler> Compilers;
  std::vector<UnitPlan> Plans;
  std::vector<UnitTrace> Traces;
  /// The first unit of each compiler.
  std::vector<size_t> Firsts;
  PerWorker<std::optional<UnitWalker>> Walkers;
};

void UnitRunner::plan(ArrayRef<CompileCommand> Commands,
                      ArrayRef<std::string> QueryDrivers) {
  llvm::StringMap<size_t> ByDialect;
  std::vector<size_t> CompilerOf;
  for (const CompileCommand &Command : Commands) {
    std::string Program = StringRef(Command.Compiler).contains('/')
                              ? joinPath(Command.Directory, Command.Compiler)
                              : Command.Compiler;
    auto [Entry, IsNew] =
        ByDialect.try_emplace(Program + "\n" + Command.Language + "\n" +
                                  llvm::join(Command.DialectFlags, "\n"),
                              Compilers.size());
    if (IsNew) {
      Compilers.emplace_back(findTrustedCompiler(Command.Compiler,
                                                 Command.Directory,
                                                 QueryDrivers),
                             Command);
      Firsts.push_back(Plans.size());
    }
    CompilerOf.push_back(Entry->second);
    Plans.push_back(
        {&Command, All.Tree.resolve(Command.File), &Compilers[Entry->second]});
  }
  std::vector<Problems> Remarks(Compilers.size());
  std::vector<const Program *> Predefines(Compilers.size());
  parallelFor(Compilers.size(), 1, [&](size_t Index, unsigned Worker) {
    Compilers[Index].introduce(Remarks[Index]);
    Predefines[Index] = makeProgram(Compilers[Index].Predefines, Symbols,
                                    All.Readers[Worker].memory());
  });
  for (const Problems &Some : Remarks)
    llvm::append_range(Errors, Some);
  for (size_t Index = 0; Index < Plans.size(); ++Index)
    Plans[Index].Predefines = Predefines[CompilerOf[Index]];
  endPhase("compiler");
}

/// Returns those of \p Units that must run again.
std::vector<size_t> UnitRunner::runWave(ArrayRef<size_t> Units,
                                        Progress &Meter) {
  parallelFor(Units.size(), 1, [&](size_t Index, unsigned Worker) {
    if (!Walkers[Worker])
      Walkers[Worker].emplace(All.Tree, Symbols, All.Readers[Worker]);
    UnitTrace &Trace = Traces[Units[Index]] =
        Walkers[Worker]->walk(Plans[Units[Index]]);
    if (Trace.Guesses.empty())
      Meter.step();
  });
  endPhase("preprocess");

  std::map<Compiler *, std::vector<std::string>> ByCompiler;
  for (size_t Unit : Units)
    if (!Traces[Unit].Guesses.empty())
      llvm::append_range(ByCompiler[Plans[Unit].Tool], Traces[Unit].Guesses);
  parallelFor(ByCompiler.size(), 1, [&](size_t Index, unsigned) {
    auto &[Tool, Tests] = *std::next(ByCompiler.begin(), Index);
    llvm::sort(Tests);
    Tests.erase(std::unique(Tests.begin(), Tests.end()), Tests.end());
    Tool->ask(Tests);
  });
  endPhase("compiler");

  std::vector<size_t> Again;
  for (size_t Unit : Units) {
    if (llvm::any_of(Traces[Unit].Guesses, [&](StringRef Test) {
          return Plans[Unit].Tool->answer(Test) != 0;
        }))
      Again.push_back(Unit);
    else if (!Traces[Unit].Guesses.empty())
      Meter.step();
  }
  return Again;
}

void UnitRunner::run() {
  constexpr size_t Sample = 16, MostWaves = 64;
  Traces.resize(Plans.size());
  std::vector<size_t> Wave, Later;
  for (size_t Unit = 0; Unit < Plans.size(); ++Unit)
    (Unit % (Plans.size() / Sample + 1) == 0 ||
             std::binary_search(Firsts.begin(), Firsts.end(), Unit)
         ? Wave
         : Later)
        .push_back(Unit);
  Progress Meter("preprocessing", Plans.size());
  for (size_t Count = 0; !Wave.empty() && Count < MostWaves; ++Count) {
    Wave = runWave(Wave, Meter);
    llvm::append_range(Wave, std::exchange(Later, {}));
  }
  for (size_t Unit : Wave)
    Errors.push_back(
        {Plans[Unit].Main->Path.str(),
         {},
         "feature tests depend on each other deeper than the limit of " +
             std::to_string(MostWaves)});
  for (UnitTrace &Trace : Traces) {
    llvm::append_range(Errors, Trace.Remarks);
    if (Trace.Failure)
      Errors.push_back(std::move(*Trace.Failure));
  }
  addTraces(All, Plans, Traces);
  endPhase("resolve");
}

} // namespace

void addUnits(Sources &All, ArrayRef<CompileCommand> Commands,
              ArrayRef<std::string> QueryDrivers, Problems &Errors) {
  UnitRunner Runner(All, Errors);
  Runner.plan(Commands, QueryDrivers);
  Runner.run();
}

} // namespace inclint
