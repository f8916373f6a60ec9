#ifndef INCLINT_REPORT_MODULEJSON_H
#define INCLINT_REPORT_MODULEJSON_H

#include "Basic/LLVM.h"
#include "Basic/Places.h"
#include "Graph/IncludeGraph.h"
#include "Report/JSONWriter.h"

namespace inclint {

/// Writes the graph's `modules`: what each file that is \p Shown provides and
/// requires, by the names of P1689.
void writeModulesJSON(JSONWriter &J, const IncludeGraph &G,
                      const std::vector<bool> &Shown, const Places &Paths);

} // namespace inclint

#endif // INCLINT_REPORT_MODULEJSON_H
