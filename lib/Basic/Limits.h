// Bounds on input. Passing one is a located error and exit status 2. The manual
// lists them in docs/limits.md.

#ifndef INCLINT_BASIC_LIMITS_H
#define INCLINT_BASIC_LIMITS_H

#include <cstdint>

namespace inclint::limits {

constexpr uint64_t FileBytes = uint64_t(512) << 20;
/// `#if` groups open at once in one file.
constexpr unsigned ConditionDepth = 1024;
/// Parentheses and unary operators in one `#if`.
constexpr unsigned ExpressionDepth = 256;
/// Tokens in one directive, and tokens that its macros may produce.
constexpr unsigned MacroTokens = 1U << 22;
/// Macro calls within the arguments of macro calls.
constexpr unsigned MacroDepth = 256;
/// Files open at once in one translation unit; GCC and clang stop here too.
constexpr unsigned IncludeDepth = 200;
/// Directives run and macro tokens produced in one translation unit.
constexpr uint64_t UnitSteps = 200'000'000;
/// Response files that name response files.
constexpr unsigned ResponseFileDepth = 32;
/// Nesting in YAML, JSON and XML.
constexpr unsigned DocumentDepth = 64;

} // namespace inclint::limits

#endif // INCLINT_BASIC_LIMITS_H
