// Finds the units that build what other units import.

#ifndef INCLINT_FRONTEND_UNITIMPORTS_H
#define INCLINT_FRONTEND_UNITIMPORTS_H

#include "Basic/LLVM.h"
#include "Frontend/UnitWalker.h"
#include "Preprocess/CompileCommand.h"
#include "System/FileSystem.h"
#include <functional>

namespace inclint {

class ModuleBuilders {
public:
  /// \p Spare, which may be empty, is called only once a module is missing.
  ModuleBuilders(const DiscoveredFiles &Walk, const FileSystem &Disk,
                 StringRef Charset,
                 std::function<std::vector<CompileCommand>()> Spare)
      : Walk(Walk), Disk(Disk), Charset(Charset), Spare(std::move(Spare)) {}

  /// The commands, none given before, for the modules that \p Traces import and
  /// do not provide. \p Plans are the units that have run.
  std::vector<const CompileCommand *> takeFor(ArrayRef<UnitPlan> Plans,
                                              ArrayRef<UnitTrace> Traces);

private:
  void index();

  const DiscoveredFiles &Walk;
  const FileSystem &Disk;
  std::string Charset;
  std::function<std::vector<CompileCommand>()> Spare;
  std::vector<CompileCommand> Commands;
  /// Those whose files declare each name, under whatever condition.
  llvm::StringMap<std::vector<const CompileCommand *>> ByModule;
};

} // namespace inclint

#endif // INCLINT_FRONTEND_UNITIMPORTS_H
