#ifndef INCLINT_REPORT_GRAPHVIZ_H
#define INCLINT_REPORT_GRAPHVIZ_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Explore/Diagram.h"

namespace inclint {

/// Has the program \p Dot lay out \p D; nothing after an error.
std::optional<std::string> renderSVG(const std::string &Dot, const Diagram &D,
                                     Problems &Errors);

} // namespace inclint

#endif // INCLINT_REPORT_GRAPHVIZ_H
