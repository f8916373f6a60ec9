#include "Passes/Passes.h"

namespace inclint {

void checkMissingInclude(PassContext &) {}

} // namespace inclint
