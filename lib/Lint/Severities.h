// Which checks run and the severity of their findings: the defaults, then the
// configuration, then the `-W` options in order.

#ifndef INCLINT_LINT_SEVERITIES_H
#define INCLINT_LINT_SEVERITIES_H

#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Config.h"
#include "Lint/LintOptions.h"

namespace inclint {

class ProjectVersion;

class Severities {
public:
  /// Warns of each `-W` option that names no check.
  Severities(const LintOptions &Opts, const Config &Settings, bool Compiled,
             Problems &Remarks);
  /// The same, but a check is off if \p State lacks the dependencies or targets
  /// that it reads, so that its suppressions are not called unused.
  Severities(const LintOptions &Opts, const ProjectVersion &State,
             Problems &Remarks);

  bool isOn(Check Id) const { return Settings[static_cast<size_t>(Id)].On; }
  void turnOff(Check Id) { Settings[static_cast<size_t>(Id)].On = false; }

  /// Whether the user has chosen the severity of \p Id.
  bool isSet(Check Id) const {
    const Setting &S = Settings[static_cast<size_t>(Id)];
    return S.IsConfigured || S.AsError;
  }

  /// Whether a `-W` option names \p Id.
  bool isNamed(Check Id) const {
    return Settings[static_cast<size_t>(Id)].IsNamed;
  }

  /// Sets the level of \p D, which is Off if `-w` silences it.
  void grade(Diagnostic &D) const;

private:
  struct Setting {
    bool On = false;
    /// From the configuration, or from the group that turned the check on.
    std::optional<Severity> Level;
    bool IsConfigured = false;
    /// From `-Werror=` and `-Wno-error=`.
    std::optional<bool> AsError;
    bool IsNamed = false;
  };

  void apply(StringRef Option, Problems &Remarks);

  std::vector<Setting> Settings;
  bool AllErrors = false, NoWarnings;
};

} // namespace inclint

#endif // INCLINT_LINT_SEVERITIES_H
