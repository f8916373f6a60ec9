#include "Fix/FileChange.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "System/Disk.h"
#include "System/FileSystem.h"
#include "System/WriteFile.h"
#include "llvm/ADT/DenseSet.h"
#include <system_error>

namespace inclint {

std::string whyUnwritable(StringRef Path, const FileChange &Change) {
  constexpr const char *Changed = "it changed after it was read";
  if (Change.IsLink)
    return FileSystem().readLink(Path) == Change.Old ? "" : Changed;
  SourceText Contents;
  FileStamp Stamp = 0;
  if (std::error_code Error = FileSystem().read(Path, Contents, &Stamp))
    return "it cannot be read: " + describeError(Error);
  if ((Change.Stamp && Stamp != Change.Stamp) || Contents.raw() != Change.Old)
    return Changed;
  if (isReadOnly(Path))
    return "it is read-only";
  return disk::isHeldOpen(Path) ? "another program has it open" : "";
}

void warnOfReadOnlyFiles(ArrayRef<Diagnostic> List, Problems &Remarks) {
  llvm::DenseSet<StringRef> Seen;
  for (const Diagnostic &D : List)
    for (const Edit &E : D.Edits)
      if (Seen.insert(E.Loc.File).second && isReadOnly(E.Loc.File))
        addWarning(Remarks, E.Loc.File, "not fixed, because it is read-only");
}

bool writeTogether(const FileChanges &Changes, StringRef Action,
                   Problems &Errors, function_ref<bool(Transaction &)> Finish) {
  Transaction All;
  for (const auto &[Path, Change] : Changes)
    if (Change.IsLink)
      All.relink(Path, Change.New);
    else
      All.write(Path, Change.New);
  if (Finish ? All.commit([&] { return Finish(All); }) : All.commit())
    return true;
  if (All.Failed.Error)
    addError(Errors, All.Failed.Path,
             Action.str() + ": " + describeError(All.Failed.Error) +
                 (All.Stranded.empty() ? "; no file was changed" : ""));
  for (const auto &[Path, Old] : All.Stranded)
    addError(Errors, Path,
             "was changed, and cannot be put back; its old contents "
             "are in " +
                 quote(Old));
  return false;
}

} // namespace inclint
