#include "Frontend/ScanSet.h"
#include "Basic/LLVM.h"
#include "Frontend/FileTree.h"
#include "Frontend/ScannedFile.h"
#include "Preprocess/PreprocessorFlags.h"

namespace inclint {

ScanRef ScanLoader::reuse(const DirEntry &File, bool Compiled) const {
  if (!Earlier.Scans || (!Compiled && !Earlier.SameMacros))
    return nullptr;
  const DirEntry *Twin =
      Earlier.Tree == &Tree ? &File : Earlier.Tree->resolve(File.Path);
  const ScannedFile *Scan = Twin ? Earlier.Scans->find(*Twin) : nullptr;
  if (!Scan || (Scan->Code != nullptr) != Compiled || Scan->Charset != Charset)
    return nullptr;
  bool IsSame = (Earlier.Changed && !Earlier.Changed->contains(File.Path)) ||
                (Scan->Stamp && Scan->Stamp == Disk.stampOf(File.Path));
  return IsSame ? Earlier.Scans->Slots[*Twin].Owner : nullptr;
}

const ScannedFile &ScanLoader::load(const DirEntry &File, unsigned Worker,
                                    ArrayRef<PreprocessorFlags::Macro> Macros,
                                    SymbolTable *Symbols) {
  if (const ScannedFile *Loaded = Into.find(File))
    return *Loaded;
  ScanRef Scan = reuse(File, /*Compiled=*/Symbols);
  if (!Scan)
    Scan = Readers[Worker].read(Disk, File.Path, Charset, Macros, Symbols);
  ScanSet::Slot &Place = Into.Slots.edit(File);
  // Two threads may read a file at once; the first to finish wins.
  if (const ScannedFile *First = nullptr;
      !Place.Scan.compare_exchange_strong(First, Scan.get()))
    return *First;
  return *(Place.Owner = std::move(Scan));
}

} // namespace inclint
