#include "Passes/Passes.h"

namespace inclint {

void checkMalformedMap(PassContext &) {}

} // namespace inclint
