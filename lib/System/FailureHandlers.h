#ifndef INCLINT_SYSTEM_FAILUREHANDLERS_H
#define INCLINT_SYSTEM_FAILUREHANDLERS_H

namespace inclint {

/// Makes a crash or a lack of memory end with a message and exit status 2,
/// which no hook or CI job can take for a pass, and keeps a closed pipe from
/// killing.
void installFailureHandlers();

} // namespace inclint

#endif // INCLINT_SYSTEM_FAILUREHANDLERS_H
