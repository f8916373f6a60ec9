#include "Passes/Passes.h"

namespace inclint {

void checkUnusedInclude(PassContext &) {}

} // namespace inclint
