// Reads declarations without expanding macros or knowing which names are types.
// It goes by shape, and where in doubt by how macros are spelled. Whatever it
// makes of a declaration, every identifier in it becomes a mention.

#ifndef INCLINT_NAMES_DECLARATIONREADER_H
#define INCLINT_NAMES_DECLARATIONREADER_H

#include "Basic/LLVM.h"
#include "Names/NameCollector.h"
#include "Names/Words.h"

namespace inclint::names {

/// A namespace's or a class's body.
struct Scope {
  /// Its closing brace.
  uint32_t End;
  unsigned Depth = 0;
  uint16_t Namespace = 0;
  bool InClass = false, InTemplate = false;
  WordId Class = NoWord;
};

/// An identifier that may be the name that a declarator declares.
struct Head {
  uint32_t At;
  /// The `<` and the `(` that follow it, or 0.
  uint32_t Angle = 0, Paren = 0;
  /// What is surely a type comes before it.
  bool Typed = false;
  bool IsMacroLike = false;
  /// Only a declarator's name can stand where it does.
  bool IsSure = false;
};

/// What has been seen of one declaration.
struct Statement {
  SmallVector<Head, 4> Heads;
  /// The specifiers, as bits by Tok.
  uint64_t Keywords = 0;
  uint32_t Begin = 0;
  /// The definition of a type without a name, in Out.Declarations.
  std::optional<uint32_t> Unnamed;
  bool Typed = false, HasMacro = false, Specialises = false;
  /// Of the type: it is a pointer, has a name, or seems a standard one.
  bool Indirect = false, Named = false, Standard = false;
  /// It holds objects of its template arguments.
  bool Holds = false;

  bool has(Tok K) const { return Keywords >> unsigned(K) & 1; }
  void add(Tok K) { Keywords |= uint64_t(1) << unsigned(K); }
};

// Each takes the index of a first token, and returns that of the next unread.

// Scopes.cpp
void readScope(NameCollector &R, uint32_t I, const Scope &S);
uint32_t readNamespace(NameCollector &R, uint32_t I, const Scope &S);
uint32_t readUsing(NameCollector &R, uint32_t I, const Scope &S,
                   const Statement &St);
uint32_t readClassKey(NameCollector &R, uint32_t I, const Scope &S,
                      Statement &St);
/// Reads as code up to the next `;`, or `,` too if \p ToComma.
uint32_t readExpression(NameCollector &R, uint32_t I, const Scope &S,
                        unsigned Place, bool ToComma = false);
Declaration &declare(NameCollector &R, uint32_t At, Kind What, const Scope &S,
                     unsigned Traits = 0);
/// Attaches the declaration at \p At to each name in [\p I, \p End).
/// Returns whether there was one that is not of the standard library.
bool attach(NameCollector &R, uint32_t At, uint32_t I, uint32_t End,
            const Scope &S, Kind What = Kind::Attachment, unsigned Traits = 0);

// Declarators.cpp
uint32_t readStatement(NameCollector &R, uint32_t I, const Scope &S);
uint32_t findNestedName(NameCollector &R, uint32_t Open);
const Head *chooseName(NameCollector &R, const Statement &St);
void mentionHeads(NameCollector &R, Statement &St, const Head *Name,
                  const Scope &S, unsigned Place);

// Entities.cpp
uint32_t readFunction(NameCollector &R, uint32_t I, Head Name, const Scope &S,
                      Statement &St);
uint32_t readVariable(NameCollector &R, uint32_t I, const Scope &S,
                      Statement &St);
/// If \p At is `Class::member`, the token of `Class`; else 0.
uint32_t ownerOf(const NameCollector &R, uint32_t At);

} // namespace inclint::names

#endif // INCLINT_NAMES_DECLARATIONREADER_H
