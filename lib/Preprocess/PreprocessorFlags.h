#ifndef INCLINT_PREPROCESS_PREPROCESSORFLAGS_H
#define INCLINT_PREPROCESS_PREPROCESSORFLAGS_H

#include "Basic/LLVM.h"

namespace inclint {

/// The flags that decide which files a preprocessor reads.
struct PreprocessorFlags {
  /// In the order in which they are searched.
  enum class Group : uint8_t { Quote, Angled, System, Builtin, After };

  struct Directory {
    /// Absolute, though perhaps not real.
    std::string Path;
    Group In;
  };

  struct Macro {
    /// `NAME`, `NAME=VALUE` or `NAME(ARGS)=VALUE`.
    std::string Text;
    bool Defines;

    StringRef name() const {
      return StringRef(Text).take_front(Text.find_first_of("=( "));
    }
    StringRef value() const {
      return StringRef(Text).contains('=') ? StringRef(Text).split('=').second
                                           : "1";
    }
    bool operator==(const Macro &Other) const {
      return Text == Other.Text && Defines == Other.Defines;
    }
  };

  std::vector<Directory> Directories;
  /// Later ones win.
  std::vector<Macro> Macros;

  /// Takes a `-I`, `-iquote`, `-isystem`, `-idirafter`, `-D` or `-U` that is
  /// joined to its value.
  void add(StringRef Flag, StringRef WorkingDirectory);
};

} // namespace inclint

#endif // INCLINT_PREPROCESS_PREPROCESSORFLAGS_H
