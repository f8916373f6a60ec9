#include "Driver/Commands.h"

namespace inclint {

int runMove(Invocation &) { return Failed; }

} // namespace inclint
