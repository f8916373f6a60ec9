// What `inclint graph` prints for a picture. Violations are red, and an arrow
// that is not certain is dashed.

#ifndef INCLINT_REPORT_DIAGRAMFORMAT_H
#define INCLINT_REPORT_DIAGRAMFORMAT_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Explore/Diagram.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

void printDot(const Diagram &D, raw_ostream &Out);
void printMermaid(const Diagram &D, raw_ostream &Out);
void printDiagramJSON(const Diagram &D, const Places &Paths, raw_ostream &Out);

/// Has the program \p Dot lay out \p D; nothing after an error.
std::optional<std::string> renderSVG(const std::string &Dot, const Diagram &D,
                                     Problems &Errors);

/// `inclint graph --format=json`, for the files that \p Shown marks.
void printGraphJSON(const IncludeGraph &G, const std::vector<bool> &Shown,
                    const Places &Paths, raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_REPORT_DIAGRAMFORMAT_H
