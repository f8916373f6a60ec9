// Standard output and standard error, and the exit status that goes with them.

#ifndef INCLINT_DRIVER_CONSOLE_H
#define INCLINT_DRIVER_CONSOLE_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Driver/Driver.h"
#include "System/FileSystem.h"

namespace inclint {

class Console {
public:
  explicit Console(const Options &Opts);

  raw_ostream &out();
  /// Whether a person is reading.
  bool isInteractive() const;
  bool outHasColor() const { return OutColor; }

  /// What has gone wrong and is not printed yet.
  Problems Errors;

  /// The errors that have been printed.
  Problems Failures;

  /// Adds an error that has no place.
  void error(const Twine &Message) { addError(Errors, "", Message); }

  /// Prints and clears Errors, with snippets from \p Disk. Returns false if any
  /// error has been printed, now or before.
  bool flush(const FileSystem &Disk = FileSystem());

  /// Prints a line for people, after all that went to out().
  void say(StringRef Line);

  /// Writes what \p Print does to the file \p Path, or reports why not.
  void save(StringRef Path, function_ref<void(raw_ostream &)> Print);

  /// Flushes everything. Returns \p Status, or Failed if there was an error.
  int finish(int Status);

  /// Paths are printed relative to this.
  std::string Directory;

private:
  bool OutColor, ErrorColor;
};

} // namespace inclint

#endif // INCLINT_DRIVER_CONSOLE_H
