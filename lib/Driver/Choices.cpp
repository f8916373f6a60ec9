#include "Driver/Choices.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Driver/Options.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {

StringRef chooseFrom(ArrayRef<StringRef> Known, StringRef Given, StringRef What,
                     Console &Terminal) {
  if (Given.empty() || llvm::is_contained(Known, Given))
    return Given.empty() ? Known[0] : Given;
  std::string Hint = didYouMean(Given, Known);
  Terminal.error(
      "unknown " + What + " " + quote(Given) +
      (Hint.empty() ? "; the choices are " + llvm::join(Known, ", ") : Hint));
  return "";
}

size_t rowsToShow(const Options &Opts, size_t Default) {
  size_t Rows = Opts.Top ? *Opts.Top : Default;
  return Rows ? Rows : SIZE_MAX;
}

} // namespace inclint
