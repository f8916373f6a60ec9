#include "Passes/Passes.h"

namespace inclint {

void checkIncludeStyle(PassContext &) {}

} // namespace inclint
