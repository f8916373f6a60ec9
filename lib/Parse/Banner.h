#ifndef INCLINT_PARSE_BANNER_H
#define INCLINT_PARSE_BANNER_H

#include "Parse/Parser.h"

namespace inclint {

/// Whether a comment above all code and includes says that a tool wrote \p
/// File.
bool hasGeneratedBanner(ParsedFile &File);

} // namespace inclint

#endif // INCLINT_PARSE_BANNER_H
