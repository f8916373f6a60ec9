#include "Project/Settings.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Preprocess/PreprocessorFlags.h"
#include "Project/ProjectOptions.h"
#include "Project/ProjectPaths.h"
#include "System/FileSystem.h"
#include "System/LetterCase.h"
#include <system_error>

namespace inclint {

std::optional<Config> loadSettings(const ProjectOptions &Opts,
                                   const ProjectPaths &Where,
                                   const FileSystem &Disk, Problems &Errors) {
  Config Settings;
  Problems Found;
  Settings.Base = Where.Root;
  SourceText Contents;
  if (!Where.ConfigPath.empty()) {
    // A configuration kept elsewhere can only be about the project.
    StringRef Beside = parentPath(Where.ConfigPath);
    StringRef Base = isUnder(Beside, Where.Root) ||
                             (baseName(Where.ConfigPath) == ConfigName &&
                              isUnder(Where.Root, Beside))
                         ? Beside
                         : StringRef(Where.Root);
    if (std::error_code Error = Disk.read(Where.ConfigPath, Contents))
      addError(Found, Where.ConfigPath,
               "cannot read the configuration: " + describeError(Error));
    else
      Settings = parseConfig(Contents.text(), Where.ConfigPath, Base, Found);
  }
  for (const std::string &Pattern : Opts.Exclude) {
    Selector S = Selector::forPath(Pattern, Where.Directory);
    bool FromHere =
        !S.Pattern.isBare() && (isUnder(Where.Directory, Where.Root) ||
                                isUnder(Where.Root, Where.Directory));
    if (!S.Pattern.isBare() && !FromHere)
      Settings.Exclude.push_back(Selector::forPath(Pattern, Where.Root));
    if (S.Pattern.isBare())
      S.Base = Where.Root;
    Settings.Exclude.push_back(std::move(S));
  }
  if (ignoresCase(Where.Root))
    matchInAnyCase(Settings);
  if (Opts.MaxFanOut)
    Settings.Limits.push_back({{}, Measure::FanOut, *Opts.MaxFanOut});
  llvm::append_range(Errors, Found);
  return hasErrors(Found) ? std::nullopt : std::optional(std::move(Settings));
}

PreprocessorFlags flagsOf(const ProjectOptions &Opts, const ProjectPaths &Where,
                          const Config &Settings) {
  // The command line's directories are searched first, and its macros win.
  PreprocessorFlags Given, Configured;
  for (const std::string &Flag : Opts.Flags)
    Given.add(Flag, Where.Directory);
  for (const std::string &Flag : Settings.Flags)
    Configured.add(Flag, Settings.Base);
  llvm::append_range(Given.Directories, Configured.Directories);
  Given.Macros.insert(Given.Macros.begin(), Configured.Macros.begin(),
                      Configured.Macros.end());
  return Given;
}

} // namespace inclint
