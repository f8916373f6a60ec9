#include "Passes/Passes.h"

namespace inclint {

void checkUnusedHeader(PassContext &) {}

} // namespace inclint
