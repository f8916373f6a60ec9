#ifndef INCLINT_BASIC_LOCATION_H
#define INCLINT_BASIC_LOCATION_H

#include "Basic/LLVM.h"

namespace inclint {

/// A stretch of one line. Lines and columns start at 1; columns count bytes.
struct Span {
  uint32_t Line = 0, Column = 0, Length = 0;
};

/// A Span in a file. A line of 0 means the whole file, and no file means the
/// whole run. The path is absolute, and its owner outlives the run's findings.
struct Location : Span {
  StringRef File;

  Location() = default;
  Location(StringRef File, Span Where = {}) : Span(Where), File(File) {}

  bool operator<(const Location &Other) const {
    return std::tie(File, Line, Column) <
           std::tie(Other.File, Other.Line, Other.Column);
  }
  bool operator==(const Location &Other) const {
    return Line == Other.Line && Column == Other.Column && File == Other.File;
  }
};

/// Why the job could not be done in full (exit status 2), or a remark about how
/// it was done. Unlike a finding, it belongs to no check and cannot be hidden.
struct Problem {
  std::string File;
  Span Where;
  std::string Message;
  bool IsError = true;
};

using Problems = std::vector<Problem>;

inline bool hasErrors(const Problems &List) {
  return llvm::any_of(List, [](const Problem &P) { return P.IsError; });
}

/// Adds a problem with all of \p File, or with the whole run if that is empty.
inline void addError(Problems &List, StringRef File, const Twine &Message) {
  List.push_back({File.str(), {}, Message.str()});
}
inline void addWarning(Problems &List, StringRef File, const Twine &Message) {
  List.push_back({File.str(), {}, Message.str(), /*IsError=*/false});
}

} // namespace inclint

#endif // INCLINT_BASIC_LOCATION_H
