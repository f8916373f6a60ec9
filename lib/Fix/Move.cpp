#include "Fix/Move.h"
#include "Basic/LLVM.h"
#include "Basic/LineDiff.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Frontend/FileTree.h"
#include "Lint/Baseline.h"
#include "Lint/BaselineFile.h"
#include "Project/BuildFiles.h"
#include "System/FileSystem.h"

namespace inclint {
namespace {

void replaceText(StringRef Path, const SourceText &Old, StringRef New,
                 MovePlan &Plan) {
  if (New != Old.text())
    Plan.Files[Path.str()] = {Old.raw().str(), Old.encodeFile(New)};
}

void moveConfig(const ProjectVersion &State, ArrayRef<Move> Moves,
                MovePlan &Plan) {
  SourceText Contents;
  const std::string &Path = State.Settings.Path;
  if (Path.empty() || pathAfter(Moves, Path) != Path ||
      State.Disk.read(Path, Contents))
    return;
  MovedConfig Moved = movePaths(State.Settings, Contents.text(), Moves);
  for (Span Where : Moved.Left)
    Plan.remark({Path, Where}, "this still names the old path", Moves);
  replaceText(Path, Contents, Moved.Text, Plan);
}

void moveBaseline(const BaselineFile &Accepted, const ProjectVersion &State,
                  ArrayRef<Move> Moves, MovePlan &Plan) {
  Baseline Carried = Accepted.Contents;
  SourceText Contents;
  if (!Carried.rename(State.Where.Root,
                      [&](StringRef Path) { return pathAfter(Moves, Path); }) ||
      State.Disk.read(Accepted.Path, Contents))
    return;
  replaceText(Accepted.Path, Contents,
              withLineEnds(Carried.print(), Contents.text().contains("\r\n")),
              Plan);
}

/// Whether \p Written, in \p BuildFile, may be the old path of \p M.
bool mayName(const ProjectVersion &State, StringRef Written,
             StringRef BuildFile, const Move &M) {
  std::string Beside = absolutePath(Written.ltrim('/'), parentPath(BuildFile));
  if (Beside == M.From)
    return true;
  StringRef Tail = Written;
  while (Tail.consume_front("/") || Tail.consume_front("./") ||
         Tail.consume_front("../"))
    ;
  // A leading slash follows a variable, which may hold any directory.
  return State.Disk.kindOf(Beside) == EntryKind::Missing &&
         (isAbsolute(Written) ? hasTail(M.From, Tail)
                              : joinPath(State.Where.Root, Tail) == M.From);
}

void findBuildFiles(const ProjectVersion &State, ArrayRef<Move> Moves,
                    MovePlan &Plan) {
  SourceText Contents;
  for (const DirEntry *Entry : State.discovered().Entries) {
    if (!isBuildFile(Entry->Path) || State.Disk.read(Entry->Path, Contents))
      continue;
    LineTable Lines(Contents.text());
    for (const Move &M : Moves) {
      std::vector<Span> Places;
      StringRef Old;
      for (StringRef Written :
           findPathsEndingIn(Contents.text(), baseName(M.From)))
        if (Span At = Lines.spanOf(Written);
            mayName(State, Written, Entry->Path, M) &&
            (Places.empty() || Places.back().Line != At.Line)) {
          Places.push_back(At);
          Old = Old.empty() ? Written.ltrim('/') : Old;
        }
      // One file's list of sources must not crowd out the other files.
      if (!Places.empty())
        Plan.remark({Entry->Path, Places[0]},
                    "this build file still names " + quote(Old) +
                        (Places.size() > 1
                             ? ", here and on " +
                                   countOf(Places.size() - 1, "more line")
                             : ""),
                    Moves);
    }
  }
}

} // namespace

MovePlan planMove(const ProjectVersion &State, const BaselineFile &Accepted,
                  ArrayRef<Move> Moves) {
  // The units and the macros leave out includes that another build runs.
  std::optional<ProjectVersion> EveryBranch;
  auto IsMacro = [](StringRef Flag) {
    return startsWith(Flag, "-D") || startsWith(Flag, "-U");
  };
  if (State.Opts.isCompiled() || llvm::any_of(State.Opts.Flags, IsMacro) ||
      llvm::any_of(State.Settings.Flags, IsMacro)) {
    ProjectVersion::Input From{State.Opts, State.Where, State.Disk,
                               State.Settings};
    From.Opts.Database.clear();
    From.Opts.CompilerFlags.reset();
    llvm::erase_if(From.Opts.Flags, IsMacro);
    llvm::erase_if(From.Settings.Flags, IsMacro);
    Problems Repeated;
    EveryBranch.emplace(std::move(From), Repeated);
  }
  const ProjectVersion &Whole = EveryBranch ? *EveryBranch : State;
  MovePlan Plan;
  moveIncludes(Whole, Moves, Plan);
  moveConfig(Whole, Moves, Plan);
  moveBaseline(Accepted, Whole, Moves, Plan);
  findBuildFiles(Whole, Moves, Plan);
  return Plan;
}

} // namespace inclint
