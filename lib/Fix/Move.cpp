#include "Fix/Move.h"
#include "Analysis/Respeller.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Fix/MoveConfig.h"
#include "Fix/Patch.h"
#include "Frontend/FileTree.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "Lint/Baseline.h"
#include "Lint/BaselineFile.h"
#include "Project/BuildFiles.h"
#include "System/FileSystem.h"

namespace inclint {
namespace {

class Planner {
public:
  Planner(const ProjectVersion &State, ArrayRef<Move> Moves)
      : State(State), G(State.graph()), Moves(Moves) {}

  void respellIncludes();
  void findUnplacedIncludes();
  void carryConfig();
  void carryBaseline(const BaselineFile &Accepted);
  void findBuildFiles();

  MovePlan Plan;

private:
  std::string moved(StringRef Path) const {
    for (const Move &M : Moves)
      if (isUnder(Path, M.From))
        return M(Path);
    return Path.str();
  }
  bool existsAfterwards(StringRef Path) const;
  std::string respell(const Respeller &Names, const Include &I) const;
  void rewrite(FileId F,
               ArrayRef<std::pair<const Include *, std::string>> Names);
  void replaceText(StringRef Path, const SourceText &Old, StringRef New);
  bool mayName(StringRef Written, StringRef BuildFile, const Move &M) const;
  void remark(const Location &At, const Twine &Message) {
    Plan.Remarks.push_back(
        {moved(At.File), At, Message.str(), /*IsError=*/false});
  }

  const ProjectVersion &State;
  const IncludeGraph &G;
  ArrayRef<Move> Moves;
};

std::string delimited(const Include &I) {
  return (I.Form.Angled ? "<" + I.Spelling + ">" : "\"" + I.Spelling + "\"")
      .str();
}

bool Planner::existsAfterwards(StringRef Path) const {
  for (const Move &M : Moves)
    if (isUnder(Path, M.To))
      return State.Disk.kindOf(Move{M.To, M.From}(Path)) == EntryKind::File;
  return moved(Path) == Path && State.Disk.kindOf(Path) == EntryKind::File;
}

/// The name by which \p I finds its file after the move.
std::string Planner::respell(const Respeller &Names, const Include &I) const {
  StringRef From = G.Files[I.From].Path, To = G.Files[I.To].Path;
  std::string NewFrom = moved(From), NewTo = moved(To), Name = delimited(I);
  bool WasBeside = I.How == Via::Relative;
  bool Shifts = WasBeside ? relativePath(To, parentPath(From)) !=
                                relativePath(NewTo, parentPath(NewFrom))
                          : To != NewTo;
  if (Shifts || (isAbsolute(I.Spelling) && To != NewTo))
    Name = isAbsolute(I.Spelling) ? "\"" + NewTo + "\""
                                  : Names.spell(I, To, NewTo, WasBeside);
  // A namesake beside the includer would be found first.
  std::string Beside = absolutePath(StringRef(Name).drop_front().drop_back(),
                                    parentPath(NewFrom));
  if (Name[0] == '"' && !I.Form.Next && Beside != NewTo &&
      (Shifts || !WasBeside) && existsAfterwards(Beside) &&
      !G.Files[I.To].System)
    return Names.spellFromIncluder(I, NewTo);
  return Name;
}

void Planner::replaceText(StringRef Path, const SourceText &Old,
                          StringRef New) {
  if (New != Old.text())
    Plan.Files[Path.str()] = {Old.raw().str(),
                              Old.raw().take_front(Old.rawOffset(0)).str() +
                                  Old.encode(New)};
}

void Planner::rewrite(FileId F,
                      ArrayRef<std::pair<const Include *, std::string>> Names) {
  SourceText Contents;
  bool WasRead = !State.Disk.read(G.Files[F].Path, Contents);
  LineTable Lines(Contents.text());
  std::string Bytes = Contents.raw().str();
  size_t Count = 0;
  for (const auto &[I, Name] : llvm::reverse(Names)) {
    size_t At = Lines.lineStart(I->Where.Line) + I->Where.Column - 1;
    std::string Old = delimited(*I);
    if (!WasRead || Contents.text().substr(At, Old.size()) != Old) {
      remark(G.locationOf(*I), "this include must now name " + Name +
                                   ", and could not be rewritten");
      continue;
    }
    size_t Begin = Contents.rawOffset(At);
    Bytes.replace(Begin, Contents.rawOffset(At + Old.size()) - Begin,
                  Contents.encode(Name));
    ++Count;
  }
  if (Count)
    Plan.Files[G.Files[F].Path.str()] = {Contents.raw().str(),
                                         std::move(Bytes)};
  Plan.Includes += Count;
}

void Planner::respellIncludes() {
  auto Moved = [&](StringRef Path) { return moved(Path); };
  Respeller Names(G, Moved);
  for (FileId F : G.sourceIds()) {
    std::vector<std::pair<const Include *, std::string>> New;
    for (const Include &I : G.writtenIncludesOf(F)) {
      // In compiled mode one line may have found several files.
      if (I.To == NoFile || G.Files[F].System ||
          (!New.empty() && New.back().first->Where.Line == I.Where.Line))
        continue;
      if (std::string Name = respell(Names, I); Name == delimited(I))
        continue;
      else if (I.Doubt.Guessed)
        remark(G.locationOf(I),
               "if this is " +
                   quote(shortPath(G.Files[I.To].Path, State.Where.Directory)) +
                   ", it must now name " + Name);
      else
        New.emplace_back(&I, std::move(Name));
    }
    if (!New.empty())
      rewrite(F, New);
  }
}

/// Includes that made no edge, and may yet mean a file that moves.
void Planner::findUnplacedIncludes() {
  llvm::StringMap<std::vector<StringRef>> ByName;
  for (const File &F : G.sources())
    if (moved(F.Path) != F.Path)
      ByName[baseName(F.Path)].push_back(F.Path);
  auto Check = [&](StringRef Spelling, const Location &At) {
    for (StringRef Path : ByName.lookup(baseName(Spelling)))
      if (hasTail(Path, Spelling) && !hasTail(moved(Path), Spelling))
        return remark(At, quote(Spelling) + " may mean " +
                              quote(shortPath(Path, State.Where.Directory)) +
                              ", and is left as it is");
  };
  for (const Include &I : G.writtenIncludes())
    if (I.How == Via::Ambiguous)
      Check(I.Spelling, G.locationOf(I));
  // Those under `#if 0` are not in the graph.
  for (FileId F : G.sourceIds())
    for (StringRef Name : G.Files[F].Facts->BranchedIncludes)
      if (llvm::none_of(G.includesOf(F),
                        [&](const Include &I) { return I.Spelling == Name; }))
        Check(Name, G.Files[F].Path);
}

void Planner::carryConfig() {
  SourceText Contents;
  const std::string &Path = State.Settings.Path;
  if (Path.empty() || moved(Path) != Path || State.Disk.read(Path, Contents))
    return;
  MovedConfig Moved = movePaths(State.Settings, Contents.text(), Moves);
  for (Span Where : Moved.Left)
    remark({Path, Where}, "this still names the old path");
  replaceText(Path, Contents, Moved.Text);
}

void Planner::carryBaseline(const BaselineFile &Accepted) {
  Baseline Carried = Accepted.Contents;
  SourceText Contents;
  if (!Carried.rename(State.Where.Root,
                      [&](StringRef Path) { return moved(Path); }) ||
      State.Disk.read(Accepted.Path, Contents))
    return;
  replaceText(Accepted.Path, Contents,
              withLineEnds(Carried.print(), Contents.text().contains("\r\n")));
}

/// Whether \p Written, in \p BuildFile, may be the old path of \p M.
bool Planner::mayName(StringRef Written, StringRef BuildFile,
                      const Move &M) const {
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

void Planner::findBuildFiles() {
  SourceText Contents;
  for (const Node *Entry : State.survey().Entries) {
    if (!isBuildFile(Entry->Path) || State.Disk.read(Entry->Path, Contents))
      continue;
    LineTable Lines(Contents.text());
    for (const Move &M : Moves) {
      std::vector<Span> Places;
      StringRef Old;
      for (StringRef Written :
           findPathsEndingIn(Contents.text(), baseName(M.From)))
        if (auto [Line, Column] =
                Lines.positionOf(Written.data() - Contents.text().data());
            mayName(Written, Entry->Path, M) &&
            (Places.empty() || Places.back().Line != Line)) {
          Places.push_back(
              {Line, Column, static_cast<uint32_t>(Written.size())});
          Old = Old.empty() ? Written.ltrim('/') : Old;
        }
      // One file's list of sources must not crowd out the other files.
      if (!Places.empty())
        remark({Entry->Path, Places[0]},
               "this build file still names " + quote(Old) +
                   (Places.size() > 1
                        ? ", here and on " +
                              countOf(Places.size() - 1, "more line")
                        : ""));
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
  Planner Make(EveryBranch ? *EveryBranch : State, Moves);
  Make.respellIncludes();
  Make.findUnplacedIncludes();
  Make.carryConfig();
  Make.carryBaseline(Accepted);
  Make.findBuildFiles();
  return std::move(Make.Plan);
}

} // namespace inclint
