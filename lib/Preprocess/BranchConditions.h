// Tree mode's three-valued view of the branches in a file.

#ifndef INCLINT_PREPROCESS_BRANCHCONDITIONS_H
#define INCLINT_PREPROCESS_BRANCHCONDITIONS_H

#include "Basic/Condition.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Parse/Parser.h"
#include "Preprocess/Expression.h"
#include "Preprocess/PreprocessorFlags.h"

namespace inclint {

/// Works out, on demand, when each branch of a file is active. Constants and
/// `-D`/`-U` decide a test; any other macro is unknown.
class BranchConditions {
public:
  BranchConditions(ParsedFile &File, ArrayRef<PreprocessorFlags::Macro> Given,
                   Arena &Memory, Problems &Errors)
      : File(File), Given(Given), Memory(Memory), Errors(Errors) {}

  struct State {
    bool Never = false;
    /// Whether a guard was left out of When.
    bool InGuard = false;
    const Condition *When = nullptr;
  };

  /// The state of \p Index, which may be NoBranch.
  State of(uint32_t Index);

private:
  /// A branch when it is taken, and when it is passed over.
  struct Outcomes {
    State Taken, Passed;
  };

  Outcomes judge(const Branch &B, State Reached);
  Verdict test(uint32_t Directive);
  MacroState lookup(StringRef Name) const;

  ParsedFile &File;
  ArrayRef<PreprocessorFlags::Macro> Given;
  Arena &Memory;
  Problems &Errors;
  std::vector<std::optional<Outcomes>> Known;
};

} // namespace inclint

#endif // INCLINT_PREPROCESS_BRANCHCONDITIONS_H
