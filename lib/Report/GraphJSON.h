#ifndef INCLINT_REPORT_GRAPHJSON_H
#define INCLINT_REPORT_GRAPHJSON_H

#include "Basic/LLVM.h"
#include "Basic/Places.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

/// `inclint graph --format=json`, for the files that \p Shown marks.
void printGraphJSON(const IncludeGraph &G, const std::vector<bool> &Shown,
                    const Places &Paths, raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_REPORT_GRAPHJSON_H
