// Columns of sizes, as text.

#ifndef INCLINT_COST_COSTTABLE_H
#define INCLINT_COST_COSTTABLE_H

#include "Basic/LLVM.h"

namespace inclint {

/// Each of \p Sizes, with as few digits as tell it from its neighbours.
std::vector<std::string> formatApart(ArrayRef<uint64_t> Sizes);

std::string percentOf(uint64_t Part, uint64_t Whole);

/// The first row holds the headings.
using Table = std::vector<std::vector<std::string>>;

/// Aligns all columns but the last to the right. Prints nothing if there are
/// only headings.
void printTable(StringRef Title, const Table &Rows, raw_ostream &Out);

} // namespace inclint

#endif // INCLINT_COST_COSTTABLE_H
