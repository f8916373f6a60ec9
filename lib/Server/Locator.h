#ifndef INCLINT_SERVER_LOCATOR_H
#define INCLINT_SERVER_LOCATOR_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Report/SourceCache.h"
#include "Server/Connection.h"
#include "Server/Editor.h"
#include "System/FileSystem.h"

namespace inclint {

/// Says places in the files of one version as the client counts them.
class Locator {
public:
  Locator(const Editor &Client, const FileSystem &Disk)
      : Client(Client), Sources(Disk) {}

  Position startOf(const Location &Loc);
  json::Value range(const Location &Loc);
  /// A `Location`.
  json::Value location(const Location &Loc);
  /// A `WorkspaceEdit`.
  json::Value edit(ArrayRef<Fix> Fixes);

  /// The line of \p Loc. It lasts until the next call.
  StringRef lineAt(const Location &Loc) {
    return Sources.lineAt(Loc).value_or("");
  }

private:
  const Editor &Client;
  SourceCache Sources;
};

} // namespace inclint

#endif // INCLINT_SERVER_LOCATOR_H
