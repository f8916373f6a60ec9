// A first configuration, taken from the graph as it is.

#ifndef INCLINT_EXPLORE_PROPOSAL_H
#define INCLINT_EXPLORE_PROPOSAL_H

#include "Basic/LLVM.h"
#include "Config/Config.h"
#include "Explore/View.h"

namespace inclint {

/// Components, layers and limits for the project at \p Root. With a \p Depth,
/// the components are the directories down to that level; without, directories
/// that mostly hold other directories are split.
Config proposeConfig(const View &In, StringRef Root,
                     std::optional<unsigned> Depth);

} // namespace inclint

#endif // INCLINT_EXPLORE_PROPOSAL_H
