// The scans of one version of a project, each read or taken from the version
// before.

#ifndef INCLINT_FRONTEND_SCANSET_H
#define INCLINT_FRONTEND_SCANSET_H

#include "Basic/LLVM.h"
#include "Frontend/EntryTable.h"
#include "Frontend/FileTree.h"
#include "Frontend/ScannedFile.h"
#include "Frontend/SourceReader.h"
#include "Preprocess/PreprocessorFlags.h"
#include "Preprocess/Symbols.h"
#include "System/FileSystem.h"
#include "System/Parallel.h"
#include "llvm/ADT/StringSet.h"
#include <atomic>

namespace inclint {

class ScanSet {
public:
  /// Null if \p File was not read.
  const ScannedFile *find(const DirEntry &File) const {
    return Slots[File].Scan.load(std::memory_order_acquire);
  }

private:
  friend class ScanLoader;

  struct Slot {
    std::atomic<const ScannedFile *> Scan{nullptr};
    ScanRef Owner;
  };
  EntryTable<Slot> Slots;
};

/// An earlier version to take scans from.
struct EarlierScans {
  const ScanSet *Scans = nullptr;
  FileTree *Tree = nullptr;
  /// The only paths whose contents may differ. If null, each file is asked.
  const llvm::StringSet<> *Changed = nullptr;
  /// Whether tree mode had the same macros, which its scans rest on.
  bool SameMacros = false;
};

/// Fills a ScanSet, from any number of workers.
class ScanLoader {
public:
  ScanLoader(ScanSet &Into, const FileTree &Tree, const FileSystem &Disk,
             const EarlierScans &Earlier)
      : Into(Into), Tree(Tree), Disk(Disk), Earlier(Earlier) {}

  /// The character set, from findCharset(), of the files that are loaded from
  /// now on. Not to be changed while workers run.
  std::string Charset;

  const FileSystem &disk() const { return Disk; }

  /// As SourceReader::read. Earlier scans must have had the same \p Symbols.
  const ScannedFile &load(const DirEntry &File, unsigned Worker,
                          ArrayRef<PreprocessorFlags::Macro> Macros,
                          SymbolTable *Symbols = nullptr);

private:
  ScanRef reuse(const DirEntry &File, bool Compiled) const;

  ScanSet &Into;
  const FileTree &Tree;
  const FileSystem &Disk;
  EarlierScans Earlier;
  PerWorker<SourceReader> Readers;
};

} // namespace inclint

#endif // INCLINT_FRONTEND_SCANSET_H
