#include "Driver/Commands.h"

namespace inclint {

int runAffected(Invocation &) { return Failed; }

} // namespace inclint
