#include "Passes/Passes.h"

namespace inclint {

void checkUnlayeredFile(PassContext &) {}

} // namespace inclint
