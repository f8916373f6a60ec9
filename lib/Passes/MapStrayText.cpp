#include "Passes/Passes.h"

namespace inclint {

void checkMapStrayText(PassContext &) {}

} // namespace inclint
