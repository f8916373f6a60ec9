// What kind of header a file is: a list of includes, a table, or neither.

#ifndef INCLINT_PARSE_CONTENTS_H
#define INCLINT_PARSE_CONTENTS_H

#include "Parse/Parser.h"

namespace inclint {

/// Sets the file's HasCode, Empty and Repeatable.
void describeContents(ParsedFile &File);

} // namespace inclint

#endif // INCLINT_PARSE_CONTENTS_H
