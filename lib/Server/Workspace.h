// The projects of the files that the client has open, and what it has been told
// of them.

#ifndef INCLINT_SERVER_WORKSPACE_H
#define INCLINT_SERVER_WORKSPACE_H

#include "Basic/LLVM.h"
#include "Lint/LintOptions.h"
#include "Project/ProjectOptions.h"
#include "Server/Connection.h"
#include "Server/Editor.h"
#include "Server/JSONText.h"
#include "Server/ResidentProject.h"
#include "System/FileSystem.h"
#include <chrono>
#include <map>

namespace inclint {

class Workspace {
public:
  Workspace(const ProjectOptions &Opts, const LintOptions &Linting,
            const Editor &Client, Connection &Channel)
      : Opts(Opts), Linting(Linting), Client(Client), Channel(Channel) {}

  /// Brings each project up to date, and publishes the diagnostics that
  /// changed, and those of the files in Edited.
  void refresh();

  /// The project of \p Path, up to date.
  ResidentProject &projectOf(StringRef Path);

  /// Something at \p Path has changed on the disk.
  void noticeChange(StringRef Path);

  /// Does what can wait for a pause in the typing. Returns whether a refresh is
  /// due.
  bool rest();

  /// The URIs of the documents that are new or have changed since the last
  /// refresh.
  llvm::StringSet<> Edited;
  bool ShowsProgress = false;

private:
  ResidentProject &findProjectOf(StringRef Path, const FileSystem &Disk);
  void update(ResidentProject &Project, const FileSystem &Disk,
              ArrayRef<std::string> Open);
  void collectDiagnostics(const ResidentProject &Project,
                          std::vector<std::string> Marked,
                          const FileSystem &Disk,
                          std::map<std::string, JSONText> &Now);
  void publish(std::map<std::string, JSONText> Now);

  const ProjectOptions &Opts;
  const LintOptions &Linting;
  const Editor &Client;
  Connection &Channel;
  /// By root.
  std::map<std::string, ResidentProject> Projects;
  /// By URI.
  std::map<std::string, JSONText> Published;
  /// The problems without a file that have been shown.
  llvm::StringSet<> Told;
  unsigned Loads = 0;
  std::chrono::steady_clock::time_point NextLook;
};

} // namespace inclint

#endif // INCLINT_SERVER_WORKSPACE_H
