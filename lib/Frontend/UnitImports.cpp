#include "Frontend/UnitImports.h"
#include "Basic/LLVM.h"
#include "Frontend/FileTree.h"
#include "Frontend/ScannedFile.h"
#include "Frontend/SourceReader.h"
#include "Frontend/UnitWalker.h"
#include "Graph/IncludeGraph.h"
#include "Preprocess/CompileCommand.h"
#include "System/Parallel.h"
#include "llvm/ADT/SetVector.h"

namespace inclint {

void ModuleBuilders::index() {
  Commands = std::exchange(Spare, nullptr)();
  std::vector<std::vector<std::string>> Names(Commands.size());
  PerWorker<SourceReader> Readers;
  parallelFor(Commands.size(), 32, [&](size_t Index, unsigned Worker) {
    const CompileCommand &Command = Commands[Index];
    if (const DirEntry *File = Walk.Tree.resolve(Command.File)) {
      ScanRef Scan = Readers[Worker].read(
          Disk, File->Path, Command.Charset.empty() ? Charset : Command.Charset,
          Command.Flags.Macros);
      for (const ModuleInterface &M : Scan->Interfaces)
        Names[Index].push_back(M.Name.str());
    }
  });
  for (size_t Index = 0; Index < Commands.size(); ++Index)
    for (const std::string &Name : Names[Index])
      ByModule[Name].push_back(&Commands[Index]);
}

std::vector<const CompileCommand *>
ModuleBuilders::takeFor(ArrayRef<UnitPlan> Plans, ArrayRef<UnitTrace> Traces) {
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
    index();
  llvm::DenseSet<const DirEntry *> Ran;
  for (const UnitPlan &Plan : Plans)
    Ran.insert(Plan.Main);
  std::vector<const CompileCommand *> Taken;
  for (StringRef Name : Missing)
    for (const CompileCommand *Command : std::exchange(ByModule[Name], {}))
      if (Ran.insert(Walk.Tree.resolve(Command->File)).second)
        Taken.push_back(Command);
  return Taken;
}

} // namespace inclint
