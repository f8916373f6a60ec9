// Starting a compiler takes as long as fifty units do, so tests such as
// `__has_builtin(x)` are not asked as they come. The common ones are asked in
// advance. A unit takes any other as 0 and goes on; after a wave of units, all
// their tests are asked at once, and the units that guessed wrong run again. A
// small first wave meets most tests that there are.
//
// A file is decoded once, by the first unit to reach it. So units run in groups
// by character set, and those that name one go first.

#include "Frontend/CompiledMode.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Frontend/FileTree.h"
#include "Frontend/ScannedFile.h"
#include "Frontend/SourceReader.h"
#include "Frontend/UnitWalker.h"
#include "Graph/IncludeGraph.h"
#include "Preprocess/CompileCommand.h"
#include "Preprocess/Compiler.h"
#include "Preprocess/PreprocessorFlags.h"
#include "Preprocess/Program.h"
#include "System/Parallel.h"
#include "System/Progress.h"
#include "System/Timing.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include <functional>
#include <map>

namespace inclint {
namespace {

class UnitRunner {
public:
  UnitRunner(Sources &All, ScanLoader &Loader, Toolchain &Tools,
             Problems &Errors)
      : All(All), Loader(Loader), Tools(Tools), Errors(Errors),
        Configured(Loader.Charset) {}

  void plan(ArrayRef<const CompileCommand *> Commands,
            ArrayRef<std::string> QueryDrivers);
  /// Runs the units that were planned since it last did.
  void run();

  /// The commands, none given before, for the modules that the units import and
  /// do not provide.
  std::vector<const CompileCommand *> takeBuilders();

  /// May be empty, and is called only once a module is missing.
  std::function<std::vector<CompileCommand>()> Spare;
  std::vector<UnitPlan> Plans;
  std::vector<UnitTrace> Traces;

private:
  uint32_t contextOf(const CompileCommand &Command, std::string Key);
  void introduce(ArrayRef<Toolchain::Dialect *> Dialects);
  std::vector<size_t> runWave(ArrayRef<size_t> Units, Progress &Meter);
  void runGroup(ArrayRef<size_t> Units, Progress &Meter);
  void indexModules();

  Sources &All;
  ScanLoader &Loader;
  Toolchain &Tools;
  Problems &Errors;
  /// The character set of units that name none.
  std::string Configured;
  /// The first unit of each compiler.
  std::vector<size_t> Firsts;
  llvm::StringMap<uint32_t> Contexts;
  PerWorker<std::optional<UnitWalker>> Walkers;
  /// What Spare gave, and those whose files declare each module, under whatever
  /// condition.
  std::vector<CompileCommand> Others;
  llvm::StringMap<std::vector<const CompileCommand *>> ByModule;
};

/// Equal for commands that a compiler answers alike: in everything, or with \p
/// ForTests in feature tests.
std::string dialectKey(const CompileCommand &Command, bool ForTests) {
  std::string Key = StringRef(Command.Compiler).contains('/')
                        ? joinPath(Command.Directory, Command.Compiler)
                        : Command.Compiler;
  Key.append("\n").append(Command.Language);
  for (const std::string &Flag : Command.DialectFlags)
    if (!ForTests || !isCodeGenerationFlag(Flag))
      Key.append("\n").append(Flag);
  return Key;
}

uint32_t UnitRunner::contextOf(const CompileCommand &Command, std::string Key) {
  Key += Command.MicrosoftSearch ? 'm' : 'g';
  for (const PreprocessorFlags::Directory &D : Command.Flags.Directories)
    Key.append({'\0', static_cast<char>(D.In)}).append(D.Path);
  return Contexts.try_emplace(Key, Contexts.size()).first->second;
}

/// Starts the compilers that have not been asked, and meanwhile reads the
/// sources of the new units.
void UnitRunner::introduce(ArrayRef<Toolchain::Dialect *> Dialects) {
  ArrayRef<UnitPlan> New = ArrayRef<UnitPlan>(Plans).drop_front(Traces.size());
  if (llvm::any_of(New, [](const UnitPlan &Plan) {
        return !Plan.Command->Charset.empty();
      }))
    New = {};
  parallelFor(Dialects.size() + New.size(), 1,
              [&](size_t Index, unsigned Worker) {
                if (Index >= Dialects.size()) {
                  Loader.load(*New[Index - Dialects.size()].Main, Worker, {},
                              &Tools.Symbols);
                } else if (auto &D = *Dialects[Index]; !D.Predefines) {
                  D.Tool.introduce(D.Remarks);
                  D.Predefines =
                      makeProgram(D.Tool.Predefines, Tools.Symbols, D.Memory);
                }
              });
  for (const Toolchain::Dialect *D : Dialects)
    llvm::append_range(Errors, D->Remarks);
}

void UnitRunner::plan(ArrayRef<const CompileCommand *> Commands,
                      ArrayRef<std::string> QueryDrivers) {
  using Dialect = Toolchain::Dialect;
  llvm::SetVector<Dialect *> Used;
  std::vector<Dialect *> DialectOf;
  for (const CompileCommand *Command : Commands) {
    std::string Key = dialectKey(*Command, /*ForTests=*/false);
    std::unique_ptr<Dialect> &Known = Tools.Dialects[Key];
    if (!Known)
      Known.reset(
          new Dialect{{findTrustedCompiler(Command->Compiler,
                                           Command->Directory, QueryDrivers),
                       *Command}});
    if (Used.insert(Known.get()))
      Firsts.push_back(Plans.size());
    DialectOf.push_back(Known.get());
    Plans.push_back({Command, All.Walk.Tree.resolve(Command->File),
                     &Known->Tool, nullptr, nullptr, contextOf(*Command, Key)});
  }
  introduce(Used.getArrayRef());
  for (size_t Index = 0; Index < DialectOf.size(); ++Index) {
    UnitPlan &Plan = Plans[Traces.size() + Index];
    Dialect &D = *DialectOf[Index];
    if (!D.Tester)
      D.Tester =
          !D.Tool.TookAllFlags
              ? &D.Tool
              : Tools.Testers
                    .try_emplace(dialectKey(*Plan.Command, /*ForTests=*/true),
                                 &D.Tool)
                    .first->second;
    Plan.Predefines = D.Predefines.get();
    Plan.Tester = D.Tester;
  }
  endPhase("compiler");
}

/// Returns those of \p Units that must run again.
std::vector<size_t> UnitRunner::runWave(ArrayRef<size_t> Units,
                                        Progress &Meter) {
  parallelFor(Units.size(), 1, [&](size_t Index, unsigned Worker) {
    if (!Walkers[Worker])
      Walkers[Worker].emplace(All.Walk, Loader, Tools.Symbols, Worker);
    UnitTrace &Trace = Traces[Units[Index]] =
        Walkers[Worker]->walk(Plans[Units[Index]]);
    if (Trace.Guesses.empty())
      Meter.step();
  });
  endPhase("preprocess");

  std::map<Compiler *, std::vector<std::string>> ByCompiler;
  for (size_t Unit : Units)
    if (!Traces[Unit].Guesses.empty())
      llvm::append_range(ByCompiler[Plans[Unit].Tester], Traces[Unit].Guesses);
  parallelFor(ByCompiler.size(), 1, [&](size_t Index, unsigned) {
    auto &[Tool, Tests] = *std::next(ByCompiler.begin(), Index);
    sortUnique(Tests);
    Tool->ask(Tests);
  });
  endPhase("compiler");

  std::vector<size_t> Again;
  for (size_t Unit : Units) {
    if (llvm::any_of(Traces[Unit].Guesses, [&](StringRef Test) {
          return Plans[Unit].Tester->answer(Test) != 0;
        }))
      Again.push_back(Unit);
    else if (!Traces[Unit].Guesses.empty())
      Meter.step();
  }
  return Again;
}

void UnitRunner::runGroup(ArrayRef<size_t> Units, Progress &Meter) {
  constexpr size_t Sample = 16, MostWaves = 64;
  std::vector<size_t> Wave, Later;
  for (size_t Unit : Units)
    (Wave.empty() || Unit % (Units.size() / Sample + 1) == 0 ||
             sortedContains(Firsts, Unit)
         ? Wave
         : Later)
        .push_back(Unit);
  for (size_t Count = 0; !Wave.empty() && Count < MostWaves; ++Count) {
    // What a walker has learnt serves only while the context stays.
    llvm::stable_sort(Wave, [&](size_t A, size_t B) {
      return Plans[A].Context < Plans[B].Context;
    });
    Wave = runWave(Wave, Meter);
    llvm::append_range(Wave, std::exchange(Later, {}));
  }
  for (size_t Unit : Wave)
    addError(Errors, Plans[Unit].Main->Path,
             "feature tests depend on each other deeper than the limit of " +
                 Twine(MostWaves));
}

void UnitRunner::run() {
  llvm::MapVector<StringRef, std::vector<size_t>> Groups;
  for (size_t Unit = Traces.size(); Unit < Plans.size(); ++Unit)
    Groups[Plans[Unit].Command->Charset].push_back(Unit);
  Progress Meter("preprocessing", Plans.size() - Traces.size());
  Traces.resize(Plans.size());
  for (const auto &[Charset, Units] : Groups)
    if (!Charset.empty()) {
      // UTF-8 is read as it is.
      Loader.Charset = Charset == "UTF-8" ? "" : Charset.str();
      runGroup(Units, Meter);
    }
  // What all units say holds for the files that they do not reach.
  if (Groups.size() != 1 || Groups.count("") || !Configured.empty())
    Loader.Charset = Configured;
  runGroup(Groups.lookup(""), Meter);
}

void UnitRunner::indexModules() {
  Others = std::exchange(Spare, nullptr)();
  std::vector<std::vector<std::string>> Names(Others.size());
  PerWorker<SourceReader> Readers;
  parallelFor(Others.size(), 32, [&](size_t Index, unsigned Worker) {
    const CompileCommand &Command = Others[Index];
    if (const DirEntry *File = All.Walk.Tree.resolve(Command.File)) {
      ScanRef Scan = Readers[Worker].read(
          Loader.disk(), File->Path,
          Command.Charset.empty() ? Configured : Command.Charset,
          Command.Flags.Macros);
      for (const ModuleInterface &M : Scan->Interfaces)
        Names[Index].push_back(M.Name.str());
    }
  });
  for (size_t Index = 0; Index < Others.size(); ++Index)
    for (const std::string &Name : Names[Index])
      ByModule[Name].push_back(&Others[Index]);
}

std::vector<const CompileCommand *> UnitRunner::takeBuilders() {
  if (!Spare && ByModule.empty())
    return {};
  llvm::SetVector<StringRef> Missing;
  for (const UnitTrace &Trace : Traces)
    for (const Arrival *A : Trace.Arrivals)
      if (A->How == Via::Module && !isStandardModule(A->Name.Text))
        Missing.insert(A->Name.Text);
  llvm::DenseSet<StringRef> Provided;
  for (const UnitTrace &Trace : Traces)
    if (Trace.Interface)
      Provided.insert(Trace.Interface->Name);
  Missing.remove_if([&](StringRef Name) { return Provided.contains(Name); });
  if (Spare && !Missing.empty())
    indexModules();
  llvm::DenseSet<const DirEntry *> Ran;
  for (const UnitPlan &Plan : Plans)
    Ran.insert(Plan.Main);
  std::vector<const CompileCommand *> Taken;
  for (StringRef Name : Missing)
    for (const CompileCommand *Command : std::exchange(ByModule[Name], {}))
      if (Ran.insert(All.Walk.Tree.resolve(Command->File)).second)
        Taken.push_back(Command);
  return Taken;
}

} // namespace

void addUnits(Sources &All, ScanLoader &Loader, Toolchain &Tools,
              ArrayRef<CompileCommand> Commands,
              ArrayRef<std::string> QueryDrivers, Problems &Errors,
              const std::function<std::vector<CompileCommand>()> &Spare) {
  llvm::StringSet<> Macros;
  for (const CompileCommand &Command : Commands)
    for (const PreprocessorFlags::Macro &Macro : Command.Flags.Macros)
      if (Macros.insert(Macro.name()).second)
        All.Graph.FlagMacros.push_back(Macro.name().str());
  UnitRunner Runner(All, Loader, Tools, Errors);
  Runner.Spare = Spare;
  std::vector<const CompileCommand *> Next;
  for (const CompileCommand &Command : Commands)
    Next.push_back(&Command);
  for (; !Next.empty(); Next = Runner.takeBuilders()) {
    Runner.plan(Next, QueryDrivers);
    Runner.run();
  }
  for (UnitTrace &Trace : Runner.Traces) {
    llvm::append_range(Errors, Trace.Remarks);
    if (Trace.Failure)
      Errors.push_back(std::move(*Trace.Failure));
  }
  addTraces(All, Runner.Plans, Runner.Traces);
  endPhase("resolve");
}

} // namespace inclint
