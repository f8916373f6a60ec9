// What a `.clang-format` says about the lines of includes.

#ifndef INCLINT_CONFIG_FORMATSTYLE_H
#define INCLINT_CONFIG_FORMATSTYLE_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "llvm/Support/Regex.h"

namespace inclint {

/// As it is made, it asks for nothing.
struct FormatStyle {
  enum class Blocks : uint8_t { Preserve, Merge, Regroup };
  struct Category {
    std::shared_ptr<llvm::Regex> Pattern;
    /// Includes are sorted by Order, and Block sets them apart.
    int Block = 0, Order = 0;
  };

  /// The category of the header \p Name, which has its delimiters.
  Category categoryOf(StringRef Name) const;
  /// Whether clang-format takes \p Name for the own header of the file \p Path.
  bool isMainHeader(StringRef Name, StringRef Path) const;

  bool Sorts = false, IgnoresCase = false;
  Blocks Grouping = Blocks::Preserve;
  std::vector<Category> Categories;
  std::string MainSuffix, MainSources, MainDelimiters = "\"";
  bool AlignsComments = false;
  int SpacesBeforeComment = 1, ColumnLimit = 80;
  /// Why the file could not be read. The style then asks for nothing.
  std::optional<Problem> Fault;
};

/// Reads \p Text, the contents of \p Path. \p Parent gives the style of the
/// directory above. Keys that are not about includes are passed over.
FormatStyle parseFormatStyle(StringRef Text, StringRef Path,
                             function_ref<FormatStyle()> Parent);

} // namespace inclint

#endif // INCLINT_CONFIG_FORMATSTYLE_H
