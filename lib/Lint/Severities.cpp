#include "Lint/Severities.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Config/Config.h"
#include "Lint/LintOptions.h"
#include "Project/ProjectVersion.h"

namespace inclint {

Severities::Severities(const LintOptions &Opts, const Config &Configured,
                       bool Compiled, Problems &Remarks)
    : NoWarnings(Opts.NoWarnings) {
  for (const CheckInfo &Info : allChecks())
    Settings.push_back({Info.Default != Severity::Off ||
                        (Compiled && Info.is(traits::OnWhenCompiled))});
  for (auto [Id, Level] : Configured.Checks)
    Settings[static_cast<size_t>(Id)] = {
        Level != Severity::Off,
        Level == Severity::Off ? std::nullopt : std::optional(Level),
        /*IsConfigured=*/Level != Severity::Off};
  // A group is a starting point, so that `-Wno-x -Wall` leaves x off.
  for (const CheckInfo &Info : allChecks())
    if (Setting &S = Settings[static_cast<size_t>(Info.Id)];
        !Info.is(traits::Ungrouped) &&
        llvm::is_contained(Opts.Warnings,
                           Info.is(traits::Extra) ? "extra" : "all") &&
        !std::exchange(S.On, true))
      S.Level = Severity::Warning;
  for (const std::string &Option : Opts.Warnings)
    apply(Option, Remarks);
}

Severities::Severities(const LintOptions &Opts, const ProjectVersion &State,
                       Problems &Remarks)
    : Severities(Opts, State.Settings, State.Opts.isCompiled(), Remarks) {
  const Ownership *Build = State.owners();
  bool HasRules = !State.Settings.Dependencies.empty();
  for (Check Id : {Check::UndeclaredDependency, Check::UnusedDependency})
    Settings[static_cast<size_t>(Id)].On &= HasRules || Build;
  Settings[static_cast<size_t>(Check::DependencyDrift)].On &= HasRules && Build;
}

void Severities::apply(StringRef Option, Problems &Remarks) {
  StringRef Name = Option;
  bool Negated = Name.consume_front("no-");
  if (Name == "error")
    AllErrors = !Negated;
  if (Name == "error" || Option == "all" || Option == "extra")
    return;
  bool AboutErrors = Name.consume_front("error=");
  std::optional<Check> Id = findCheck(Name);
  if (!Id) {
    addWarning(Remarks, "",
               "ignoring '-W" + Option + "': " + describeUnknownCheck(Name));
    return;
  }
  Setting &S = Settings[static_cast<size_t>(*Id)];
  if (AboutErrors)
    S.AsError = !Negated;
  if (!AboutErrors || !Negated)
    S.On = S.IsNamed = !Negated;
}

void Severities::grade(Diagnostic &D) const {
  const Setting &S = Settings[static_cast<size_t>(D.Id)];
  bool IsError =
      S.Level.value_or(D.Mild ? Severity::Warning : infoOf(D.Id).Default) ==
      Severity::Error;
  D.Promoted = !IsError && !NoWarnings && S.AsError.value_or(AllErrors);
  if (D.Promoted || (IsError && S.AsError.value_or(true)))
    D.Level = Severity::Error;
  else
    D.Level = NoWarnings ? Severity::Off : Severity::Warning;
}

} // namespace inclint
