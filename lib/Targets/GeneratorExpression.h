#ifndef INCLINT_TARGETS_GENERATOREXPRESSION_H
#define INCLINT_TARGETS_GENERATOREXPRESSION_H

#include "Basic/LLVM.h"

namespace inclint {

/// What a property of a CMake target may hold, in any configuration.
struct PropertyValue {
  std::vector<std::string> Items;
  /// The targets of `$<TARGET_OBJECTS:...>`.
  std::vector<std::string> Objects;
  /// The targets that are named for their include directories, or to be linked
  /// in a special way.
  std::vector<std::string> Named;
  /// Whether an item is left out, since it could not be worked out.
  bool IsPartial = false;
};

/// Splits the list \p Text and expands its generator expressions. A condition
/// that rests on the configuration, the platform or the like is taken both
/// ways. \p PropertyOf gives another target's property, if that is known.
PropertyValue expandProperty(
    StringRef Text,
    function_ref<std::optional<StringRef>(StringRef Of, StringRef Name)>
        PropertyOf);

} // namespace inclint

#endif // INCLINT_TARGETS_GENERATOREXPRESSION_H
