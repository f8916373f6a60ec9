#ifndef INCLINT_SYSTEM_FAILUREHANDLERS_H
#define INCLINT_SYSTEM_FAILUREHANDLERS_H

#include "Basic/LLVM.h"

namespace inclint {

/// Makes a crash or a lack of memory end with a message and exit status 2,
/// which no hook or CI job can take for a pass, and keeps a closed pipe from
/// killing.
void installFailureHandlers();

/// Calls \p Work with a spare stack for this thread, on which a crash can be
/// reported even when the stack is what ran out.
void withSpareStack(function_ref<void()> Work);

/// Has a crash of the program call reportCrash().
void catchCrashes();

/// These do only what is safe in a signal handler.
[[noreturn]] void reportCrash();
[[noreturn]] void exitAtOnce(std::initializer_list<StringRef> Message);

} // namespace inclint

#endif // INCLINT_SYSTEM_FAILUREHANDLERS_H
