// The limits on the work of a proof. Passing one never makes an edit safe: the
// include is then not judged, and is counted.

#ifndef INCLINT_USES_WORKLIMITS_H
#define INCLINT_USES_WORKLIMITS_H

#include <cstddef>

namespace inclint::uses::most {

/// Times that some text is expanded, to take each definition of its macros.
constexpr size_t Expansions = 128;
/// Bytes in the call of a macro that pastes.
constexpr size_t CallBytes = 1 << 20;
/// Tokens that all expansions of such a call move; and the same in a file past
/// AmbiguousIncludes, where each macro has a definition for every machine.
constexpr size_t CallTokens = 1 << 23, UntracedCallTokens = 1 << 12;
/// Tokens in the declarations of a header that leaves.
constexpr size_t HeaderTokens = 1 << 21;
/// Files that are read before the headers which an edit moves have all come.
constexpr size_t FilesWalked = 100000;
/// Includes that are followed to see what units read around one header.
constexpr size_t PrecedentSteps = 5000000;
/// Includes in reach that may each mean many files, for names to be followed.
constexpr size_t AmbiguousIncludes = 8;
/// Includes through which one file reaches the line that goes.
constexpr size_t Routes = 64;
/// Includes of one file that seem unused, since each is proved against all.
constexpr size_t Candidates = 2000;
/// Includers that the fix of one finding may touch.
constexpr size_t Includers = 2000;

} // namespace inclint::uses::most

#endif // INCLINT_USES_WORKLIMITS_H
