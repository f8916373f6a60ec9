// What single directives and comments say. The cursor of the Lexer stands after
// the directive's name, and ends at the end of its line.

#ifndef INCLINT_NAMES_DIRECTIVES_H
#define INCLINT_NAMES_DIRECTIVES_H

#include "Basic/LLVM.h"
#include "Names/Lexer.h"
#include "Names/NameCollector.h"

namespace inclint::names {

/// Reads a `#define`. Its declaration is the last one afterwards, if the result
/// is true.
bool readDefine(NameCollector &R, Lexer &Lex);

/// Reads an `#undef`.
void readUndef(NameCollector &R, Lexer &Lex);

/// Applies the IWYU pragmas, and the `/* #undef NAME */` with which a
/// configuration header shows what it defines on other machines.
void applyRemarks(NameCollector &R, ArrayRef<Lexer::Remark> Remarks);

/// Gives each bracket from the token \p I on its partner, or else the last
/// token. Returns whether all have their own.
bool matchBrackets(NameCollector &R, uint32_t I);

} // namespace inclint::names

#endif // INCLINT_NAMES_DIRECTIVES_H
