#include "Preprocess/PreprocessorFlags.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"

namespace inclint {

bool PreprocessorFlags::add(StringRef Flag, StringRef WorkingDirectory) {
  static constexpr std::pair<llvm::StringLiteral, Group> Options[] = {
      {"-I", Group::Angled},
      {"-iquote", Group::Quote},
      {"-isystem", Group::System},
      {"-idirafter", Group::After}};
  for (auto [Option, In] : Options)
    if (Flag.consume_front(Option)) {
      Directories.push_back({joinPath(WorkingDirectory, Flag), In});
      return true;
    }
  if (!startsWith(Flag, "-D") && !startsWith(Flag, "-U"))
    return false;
  Macros.push_back({Flag.drop_front(2).str(), Flag[1] == 'D'});
  return true;
}

} // namespace inclint
