// The inputs of a project's tests, which need not be good code.

#ifndef INCLINT_SURROUNDINGS_FIXTURES_H
#define INCLINT_SURROUNDINGS_FIXTURES_H

#include "Basic/LLVM.h"
#include "Graph/IncludeGraph.h"
#include "Surroundings/Surroundings.h"

namespace inclint {

/// The end of \p Path from the first test directory below \p Root on; empty if
/// it lies in none.
StringRef testPartOf(StringRef Path, StringRef Root);

/// Whether \p Path lies in a test directory, and is named as data or as faulty.
bool isFixturePath(StringRef Path, StringRef Root);

/// Whether the file \p F is such a path that no unit compiles, or a test that
/// expects an error of the compiler.
bool isMeantToFail(const Surroundings &Around, FileId F, StringRef Root);

} // namespace inclint

#endif // INCLINT_SURROUNDINGS_FIXTURES_H
