#include "Report/Graphviz.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Explore/Diagram.h"
#include "Report/DiagramFormat.h"
#include "Report/Findings.h"
#include "System/Process.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {

std::optional<std::string> renderSVG(const std::string &Dot, const Diagram &D,
                                     Problems &Errors) {
  constexpr unsigned MostSeconds = 300;
  std::string Source;
  llvm::raw_string_ostream Stream(Source);
  printDot(D, Stream);
  ProcessResult Run =
      runProcess({Dot, "-Tsvg"}, {Stream.str(), {}, MostSeconds});
  if (Run.Status == 0)
    return std::move(Run.Output);
  Errors.push_back({"",
                    {},
                    ("Graphviz's 'dot' could not lay out " +
                     countOf(D.Nodes.size(), "node") +
                     (Run.complaint().empty() ? "" : ": ") + Run.complaint() +
                     "; try --format=dot, or a smaller graph")
                        .str()});
  return std::nullopt;
}

} // namespace inclint
