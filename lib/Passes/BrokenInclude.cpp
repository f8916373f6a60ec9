#include "Passes/Passes.h"

namespace inclint {

void checkBrokenInclude(PassContext &) {}

} // namespace inclint
