// Whether two outputs of a compiler are the same code.

#ifndef INCLINT_FIX_ASSEMBLY_H
#define INCLINT_FIX_ASSEMBLY_H

#include "Basic/LLVM.h"
#include <map>

namespace inclint {

/// What a unit gives the program: for each external symbol and each special
/// section, a hash of its contents and of all the local things that it reaches.
struct CodeDigest {
  std::map<std::string, uint64_t> Roots;
  /// The inline definitions that only unreferenced local code calls, sorted.
  std::vector<std::string> Incidental;
};

/// Reads the output of `-S`. A string that starts with \p PathPrefix is a file
/// name, in which `.` and `..` make no difference.
CodeDigest digestAssembly(StringRef Text, StringRef PathPrefix = "");

/// The first difference, as in "'f()' changes"; empty if there is none.
std::string compareCode(const CodeDigest &Before, const CodeDigest &After);

} // namespace inclint

#endif // INCLINT_FIX_ASSEMBLY_H
