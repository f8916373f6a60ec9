#include "Passes/Passes.h"

namespace inclint {

void checkStaleMap(PassContext &) {}

} // namespace inclint
