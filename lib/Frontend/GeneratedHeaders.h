#ifndef INCLINT_FRONTEND_GENERATEDHEADERS_H
#define INCLINT_FRONTEND_GENERATEDHEADERS_H

#include "Basic/LLVM.h"
#include "Frontend/DiscoveredFiles.h"
#include "Graph/IncludeGraph.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {

/// Adds the names of the files that a build may make from one called \p Input.
void addGeneratedNames(StringRef Input, llvm::StringSet<> &Names);

/// The headers that a build will make from the files of a project.
class GeneratedHeaders {
public:
  GeneratedHeaders() = default;
  explicit GeneratedHeaders(const DiscoveredFiles &Walk);

  /// Marks the includes of \p G that find no file, and name one of these.
  void mark(IncludeGraph &G) const;

private:
  llvm::StringSet<> Outputs, Directories;
};

} // namespace inclint

#endif // INCLINT_FRONTEND_GENERATEDHEADERS_H
