#include "Preprocess/PreprocessorFlags.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"

namespace inclint {

void PreprocessorFlags::add(StringRef Flag, StringRef WorkingDirectory) {
  static constexpr std::pair<llvm::StringLiteral, Group> Options[] = {
      {"-I", Group::Angled},
      {"-iquote", Group::Quote},
      {"-isystem", Group::System},
      {"-idirafter", Group::After}};
  for (auto [Option, In] : Options)
    if (Flag.consume_front(Option))
      return Directories.push_back({joinPath(WorkingDirectory, Flag), In});
  Macros.push_back({Flag.drop_front(2).str(), Flag[1] == 'D'});
}

} // namespace inclint
