#ifndef INCLINT_BASIC_EXITSTATUS_H
#define INCLINT_BASIC_EXITSTATUS_H

namespace inclint {

enum ExitStatus : int { Clean = 0, FoundErrors = 1, Failed = 2 };

} // namespace inclint

#endif // INCLINT_BASIC_EXITSTATUS_H
