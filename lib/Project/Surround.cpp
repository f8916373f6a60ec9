#include "Project/Surround.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Outline.h"
#include "Basic/Paths.h"
#include "Config/Config.h"
#include "Config/DepsRules.h"
#include "Config/FormatStyle.h"
#include "Frontend/DiscoveredFiles.h"
#include "Frontend/FileTree.h"
#include "Frontend/ScannedFile.h"
#include "Graph/IncludeGraph.h"
#include "Lex/Scanner.h"
#include "Lex/Skip.h"
#include "Names/FileNames.h"
#include "Parse/DirectiveList.h"
#include "Parse/Parser.h"
#include "Preprocess/CompileCommand.h"
#include "Preprocess/PreprocessorFlags.h"
#include "Project/ToolFiles.h"
#include "Surroundings/Surroundings.h"
#include "System/FileSystem.h"
#include "System/Parallel.h"
#include "llvm/ADT/StringMap.h"
#include <mutex>

namespace inclint {
namespace {

void readDeps(const DiscoveredFiles &Walk, const FileSystem &Disk,
              const Config &Settings, DepsRules &Rules, Problems &Errors) {
  std::vector<DirEntry *> Files;
  llvm::copy_if(
      Walk.Entries, std::back_inserter(Files), [&](const DirEntry *N) {
        return N->name() == DepsName && isUnder(N->Path, Settings.Base);
      });
  // A file may skip those beneath it, so it is read before them.
  llvm::stable_sort(Files, [](const DirEntry *A, const DirEntry *B) {
    return A->Path.size() < B->Path.size();
  });
  Rules.Base = Settings.Base;
  SourceText Contents;
  for (const DirEntry *N : Files) {
    Problems Faults;
    if (auto Error = Disk.read(N->Path, Contents))
      addError(Faults, N->Path, "cannot read file: " + describeError(Error));
    else
      Rules.add(parseDepsFile(Contents.text(), N->Path, Faults));
    if (Walk[*N].Stands == Standing::Own && !Rules.skips(N->Parent->Path))
      llvm::append_range(Errors, Faults);
  }
  if (Files.empty())
    Errors.push_back({Settings.Path, Settings.DepsFilesWhere,
                      "the project has no DEPS file", /*IsError=*/false});
}

std::vector<SearchRoot> rootsOf(FileTree &Tree,
                                const PreprocessorFlags &Flags) {
  using Group = PreprocessorFlags::Group;
  std::vector<SearchRoot> Roots;
  // Any system header may come before one under `-idirafter`.
  for (const PreprocessorFlags::Directory &D : Flags.Directories)
    if (DirEntry *N = D.In == Group::After ? nullptr : Tree.resolve(D.Path))
      Roots.push_back({N->Path, D.In != Group::Quote});
  return Roots;
}

std::vector<StringRef> listFiles(const DiscoveredFiles &Walk) {
  std::vector<DirEntry *> Pending = Walk.Entries;
  for (const DirEntry *Directory : Walk.Directories)
    llvm::copy_if(Directory->Children, std::back_inserter(Pending),
                  [&](const DirEntry *N) {
                    return Walk[*N].Stands == Standing::Excluded;
                  });
  std::vector<StringRef> Paths;
  for (size_t I = 0; I < Pending.size(); ++I)
    if (DirEntry &N = *Pending[I]; !N.isDirectory())
      Paths.push_back(N.Path);
    else if (N.name() != ".git" && !Walk.Tree.list(N))
      llvm::append_range(Pending, N.Children);
  return Paths;
}

std::vector<DirectiveLine> listDirectives(const SourceText &Contents) {
  StringRef Text = Contents.text();
  DirectiveList List;
  List.reset(Text);
  LineTable Lines(Text);
  std::vector<DirectiveLine> Entries(List.size() + 1);
  for (uint32_t I = 0; I < List.size(); ++I) {
    DirectiveLine &Entry = Entries[I];
    Entry.What = List[I].Kind;
    Entry.Body = List.bodyOf(I).str();
    Entry.Line = Lines.positionOf(List[I].Hash).Line;
    StringRef Line = Lines.line(Entry.Line);
    SmallString<128> Rest;
    Entry.IsAlone = Line.ltrim().begin() == Text.begin() + List[I].Hash &&
                    readLogicalLine(Text.begin() + List[I].Body, Text.end(),
                                    Rest) == Line.end();
    Entry.FollowsCode = List.codeBefore(I).has_value();
  }
  Entries.back().Line = Lines.positionOf(Text.size()).Line + 1;
  Entries.back().IsAlone = !endsWith(Text.rtrim(), "\\");
  Entries.back().FollowsCode = List.codeBefore(List.size()).has_value();
  return Entries;
}

/// Reads the `.clang-format` of each directory once.
class FormatStyles {
public:
  explicit FormatStyles(const FileSystem &Disk) : Disk(Disk) {}

  const FormatStyle &of(StringRef Path) {
    std::lock_guard Lock(Reading);
    return in(parentPath(Path));
  }

private:
  const FormatStyle &in(StringRef Directory) {
    auto [Entry, IsNew] = ByDirectory.try_emplace(Directory);
    FormatStyle &Style = Entry->second;
    if (!IsNew)
      return Style;
    auto Parent = [&] {
      return isRoot(Directory) ? FormatStyle() : in(parentPath(Directory));
    };
    SourceText Contents;
    for (StringRef Name : {".clang-format", "_clang-format"})
      if (std::string Path = joinPath(Directory, Name);
          !Disk.read(Path, Contents))
        return Style = parseFormatStyle(Contents.text(), Path, Parent);
    return Style = Parent();
  }

  const FileSystem &Disk;
  std::mutex Reading;
  llvm::StringMap<FormatStyle> ByDirectory;
};

/// Reads the comments about all the includes of a file at once.
class IncludeComments {
public:
  IncludeComments(const IncludeGraph &G, const FileSystem &Disk)
      : G(G), Disk(Disk) {}

  std::string on(const Include &I) {
    std::unique_lock Lock(Filling);
    if (auto Known = ByInclude.find(&I); Known != ByInclude.end())
      return Known->second;
    Lock.unlock();
    SmallVector<const Include *, 32> Batch{&I};
    for (const Include &Other : G.writtenIncludesOf(I.Site))
      Batch.push_back(&Other);
    SmallVector<Span, 32> Names;
    for (const Include *Each : Batch)
      Names.push_back(Each->Where);
    SourceText Contents;
    if (Disk.read(G.Files[I.Site].Path, Contents))
      return "";
    std::vector<std::string> Found =
        findIncludeComments(Contents.text(), Names);
    Lock.lock();
    for (size_t At = 1; At < Batch.size(); ++At)
      ByInclude.try_emplace(Batch[At], std::move(Found[At]));
    return Found[0];
  }

private:
  const IncludeGraph &G;
  const FileSystem &Disk;
  std::mutex Filling;
  llvm::DenseMap<const Include *, std::string> ByInclude;
};

/// Gives \p Around its ways to read the files of the graph again.
void addReaders(const Sources &All, const FileSystem &Disk,
                Surroundings &Around) {
  auto ScanOf = [&All](FileId F) {
    return All.Graph.isSource(F) ? All.Scans.find(*All.Members[F].Entry)
                                 : nullptr;
  };
  Around.TextOf = [&, ScanOf](FileId F, SourceText &Text) {
    FileStamp Stamp = 0;
    return ScanOf(F) && !Disk.read(All.Graph.Files[F].Path, Text, &Stamp) &&
           Stamp == ScanOf(F)->Stamp;
  };
  Around.NamesOf = [&, ScanOf](FileId F) -> const FileNames * {
    const ScannedFile *Scan = ScanOf(F);
    if (!Scan)
      return nullptr;
    std::call_once(Scan->NamesRead, [&] {
      thread_local PerThread<SourceText> Kept;
      SourceText &Text = Kept.get();
      if (!Around.TextOf(F, Text))
        return;
      Scan->Names = readNames(Text.text(), All.Graph.Files[F].Path);
      Scan->HasTooManyNames = !Scan->Names;
    });
    return Scan->Names.get();
  };
  Around.OutlineOf = [&, ScanOf](FileId F, bool WithWords) {
    SourceText Text;
    return ScanOf(F) && !Disk.read(All.Graph.Files[F].Path, Text)
               ? outlineText(Text.text(), WithWords)
               : Outline();
  };
}

} // namespace

std::shared_ptr<Surroundings> surround(const Sources &All,
                                       const FileSystem &Disk,
                                       const PreprocessorFlags &Flags,
                                       ArrayRef<CompileCommand> Commands,
                                       Problems &Errors) {
  const DiscoveredFiles &Walk = All.Walk;
  const Config &Settings = All.Settings;
  auto Around =
      std::make_shared<Surroundings>(Surroundings{All.Graph, Settings});
  addReaders(All, Disk, *Around);
  if (Settings.DepsFiles)
    readDeps(Walk, Disk, Settings, Around->Deps, Errors);
  Around->Mapped = readMappings(Settings, Disk, Errors);
  Around->Ignored = readIgnoredHeaders(Walk, Settings, Disk, Errors);
  Around->Given = rootsOf(Walk.Tree, Flags);
  if (Settings.Style.any()) {
    for (const CompileCommand &Command : Commands)
      if (DirEntry *Source = Walk.Tree.resolve(Command.File))
        Around->OfSource[Source->Path].push_back(
            rootsOf(Walk.Tree, Command.Flags));
  }
  Around->ListFiles = [&Walk] { return listFiles(Walk); };
  Around->Read = [&Disk](StringRef Path, SourceText &Into) {
    return !Disk.read(Path, Into);
  };
  Around->Find = [&Walk](StringRef Directory, StringRef Name) {
    DirEntry *From = Walk.Tree.resolve(Directory);
    DirEntry *File = Walk.Tree.follow(
        From ? Walk.Tree.entryAt(From, Name, FileTree::Match::AnyCase)
             : nullptr);
    return File && !File->isDirectory() ? File->Path : StringRef();
  };
  Around->CommentsOn = [Comments =
                            std::make_shared<IncludeComments>(All.Graph, Disk)](
                           const Include &I) { return Comments->on(I); };
  Around->FormatOf = [Styles = std::make_shared<FormatStyles>(Disk)](
                         StringRef Path) -> const FormatStyle & {
    return Styles->of(Path);
  };
  Around->DirectivesOf = listDirectives;
  Around->VisitDirectives = [](const SourceText &Contents, auto Visit) {
    DirectiveList List;
    List.reset(Contents.text());
    for (uint32_t I = 0; I < List.size(); ++I)
      Visit(List[I].Kind, List.bodyOf(I));
  };
  return Around;
}

} // namespace inclint
