// What `inclint graph` prints for a picture. Violations are red, and a link
// that is not certain is dashed.

#ifndef INCLINT_REPORT_DIAGRAMFORMAT_H
#define INCLINT_REPORT_DIAGRAMFORMAT_H

#include "Basic/Places.h"
#include "Explore/Diagram.h"

namespace inclint {

void printDot(const Diagram &D, raw_ostream &Out);
void printMermaid(const Diagram &D, raw_ostream &Out);
void printDiagramJSON(const Diagram &D, const Places &Paths, raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_REPORT_DIAGRAMFORMAT_H
