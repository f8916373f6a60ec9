// The answers that the server gives about one project, which is up to date.

#ifndef INCLINT_SERVER_FEATURES_H
#define INCLINT_SERVER_FEATURES_H

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Server/Connection.h"
#include "Server/Editor.h"
#include "Server/JSONText.h"
#include "Server/ResidentProject.h"

namespace inclint {

/// A question about some lines of one file.
struct FeatureRequest {
  ResidentProject &Project;
  const Editor &Client;
  std::string Path;
  /// From 1, and both included.
  uint32_t FirstLine = 1, LastLine = ~0U;
  const json::Value &Params;
};

/// A finding as one file shows it.
struct PlacedFinding {
  const Diagnostic *Finding;
  Location Loc;
};

/// The findings that stand in \p Path, and the cycles that pass through it.
std::vector<PlacedFinding> findingsIn(const ResidentProject &Project,
                                      StringRef Path);

json::Value toDiagnostic(const PlacedFinding &S, Locator &Places);
json::Value toDiagnostic(const Problem &P, Locator &Places);

/// The command that stands for a code action where the client knows no other
/// kind. Its one argument is the edit.
constexpr const char *ApplyCommand = "inclint.applyEdit";

JSONText findCodeActions(const FeatureRequest &Q);
JSONText findDefinition(const FeatureRequest &Q);
JSONText findReferences(const FeatureRequest &Q);
JSONText findHover(const FeatureRequest &Q);
JSONText findInlayHints(const FeatureRequest &Q);

struct Move;

/// Adds to \p Changes, by URI, the edits that \p Moves need. Returns what is
/// left for the user to mend.
Problems editForMoves(ResidentProject &Project, const Editor &Client,
                      ArrayRef<Move> Moves, json::Object &Changes);

} // namespace inclint

#endif // INCLINT_SERVER_FEATURES_H
