#include "Project/ToolFiles.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Config/IgnoredHeaders.h"
#include "Config/Mappings.h"
#include "Config/YAMLTree.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"
#include "System/FileSystem.h"
#include "llvm/ADT/StringSet.h"
#include <system_error>

namespace inclint {

Mappings readMappings(const Config &Settings, const FileSystem &Disk,
                      Problems &Errors) {
  Mappings Result;
  // Each file, and the file that names it.
  std::vector<std::pair<MappingFile, std::string>> Pending;
  for (const MappingFile &Named : Settings.MappingFiles)
    Pending.emplace_back(Named, Settings.Path);
  llvm::StringSet<> Seen;
  SourceText Contents;
  for (size_t I = 0; I < Pending.size(); ++I) {
    auto [Named, By] = Pending[I];
    std::string Path = realPath(Named.Path, Settings.Base);
    if (Disk.kindOf(Path) == EntryKind::Missing && By != Settings.Path)
      Path = realPath(Named.Path, parentPath(By));
    if (!Seen.insert(Path).second)
      continue;
    if (std::error_code Error = Disk.read(Path, Contents))
      Errors.push_back({By, Named.Where,
                        "cannot read the mapping file " + quote(Named.Path) +
                            ": " + describeError(Error)});
    else
      for (const YAMLNode &Next : Result.add(Contents.text(), Path, Errors))
        Pending.push_back({{Next.Text, Next.Where}, Path});
  }
  return Result;
}

std::vector<MappingFile> findMappings(const DiscoveredFiles &Walk,
                                      const FileSystem &Disk, StringRef Root) {
  std::vector<MappingFile> Found;
  for (const DirEntry *N : Walk.Entries) {
    if (!endsWith(N->Path, ".imp") || Walk[*N].Stands != Standing::Own)
      continue;
    Config Trial;
    Trial.Base = Root.str();
    Trial.MappingFiles.push_back({relativePath(N->Path, Root)});
    Problems Faults;
    Mappings Read = readMappings(Trial, Disk, Faults);
    if (Faults.empty() && (Read.hasHeaders() || Read.hasNames()))
      Found.push_back(Trial.MappingFiles[0]);
  }
  return Found;
}

IgnoredHeaders readIgnoredHeaders(const DiscoveredFiles &Walk,
                                  const Config &Settings,
                                  const FileSystem &Disk, Problems &Errors) {
  std::vector<std::string> Paths;
  for (const DirEntry *N : Walk.Entries)
    if (llvm::is_contained(IgnoredHeaders::Names, N->name()) &&
        Walk[*N].Stands == Standing::Own)
      Paths.push_back(N->Path.str());
  // Outside a project, the walk starts at the paths that are named.
  for (const DirEntry *Top : Walk.Scope.Covered)
    for (StringRef Above = Top->Path; Above.size() > 1 &&
                                      Above != Settings.Base &&
                                      isUnder(Above, Settings.Base);) {
      Above = parentPath(Above);
      for (StringRef Name : IgnoredHeaders::Names)
        if (Disk.kindOf(joinPath(Above, Name)) != EntryKind::Missing)
          Paths.push_back(joinPath(Above, Name));
    }
  sortUnique(Paths);
  IgnoredHeaders Result;
  SourceText Contents;
  for (const std::string &Path : Paths)
    if (std::error_code Error = Disk.read(Path, Contents))
      addWarning(Errors, Path, "cannot read file: " + describeError(Error));
    else
      Result.add(Contents.text(), Path, Errors);
  return Result;
}

} // namespace inclint
