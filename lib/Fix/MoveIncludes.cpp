// Each name whose file or whose includer moves is spelled anew. Then the search
// for it is run on the tree as it will be: a name that moved is made relative
// if it would find another file, and one that did not is an objection.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "Fix/FileChange.h"
#include "Fix/Fixes.h"
#include "Fix/Move.h"
#include "Frontend/FileTree.h"
#include "Graph/IncludeGraph.h"
#include "Preprocess/PreprocessorFlags.h"
#include "Project/FileFinder.h"
#include "Project/PossibleIncludes.h"
#include "Project/References.h"
#include "Project/Settings.h"
#include "Project/UnlintedFiles.h"
#include "Spelling/Speller.h"
#include "System/FileSystem.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"
#include <map>

namespace inclint {
namespace {

std::string delimited(const PossibleInclude &I) {
  return delimit(I.Name, I.IsAngled);
}

/// Where \p Name leads from \p Directory if no link is on the way.
std::string leadsTo(StringRef Directory, StringRef Name) {
  return withoutDots(joinPath(Directory, Name));
}

class IncludeMover {
public:
  IncludeMover(const ProjectVersion &State, ArrayRef<Move> Moves,
               MovePlan &Plan);

  void mendReferences();
  void mendLinks();
  void checkLinkedIncluders();

private:
  std::string moved(StringRef Path) const { return pathAfter(Moves, Path); }
  std::string fileAfterwards(StringRef Path) const;
  bool goesAstray(StringRef From, StringRef Name, StringRef Target) const;
  std::string findRival(const FileReference &R, StringRef Name) const;
  void warnOfNamesakes(const FileReference &R);
  std::string respell(const FileReference &R);
  bool isMadeElsewhere(const FileReference &R) const;
  void mend(const FileReference &R);
  void rewrite(const FileReference &R, StringRef Name);

  std::string show(StringRef Path) const {
    return quote(shortPath(Path, State.Where.Directory));
  }
  void remark(const FileReference &R, const Twine &Message) {
    Plan.remark({R.File, R.Where}, Message, Moves);
  }
  void object(const Location &At, const Twine &Message) {
    Plan.Objections.push_back({At.File.str(), At, Message.str()});
  }

  const ProjectVersion &State;
  ArrayRef<Move> Moves;
  MovePlan &Plan;
  FileFinder Finder;
  Speller Names;
  std::vector<PreprocessorFlags::Directory> Given;
  std::vector<StringRef> Inferred;
  std::vector<FileReference> References;
  /// The files that move, by the last component of their new paths.
  llvm::StringMap<SmallVector<StringRef, 1>> Arriving;
  /// The new names, with their delimiters.
  std::map<Location, std::string> Respelled;
  /// The names that some file finds by the search path.
  llvm::StringSet<> Searched;
  // The file in hand, once one of its names is to be rewritten.
  SourceText Contents;
  std::optional<LineTable> Lines;
  std::vector<Fix> Fixes;
};

IncludeMover::IncludeMover(const ProjectVersion &State, ArrayRef<Move> Moves,
                           MovePlan &Plan)
    : State(State), Moves(Moves), Plan(Plan), Finder(State),
      Names(State.surroundings(),
            [this](StringRef Path) { return moved(Path); }),
      Given(flagsOf(State.Opts, State.Where, State.Settings).Directories),
      Inferred(Names.roots()) {
  llvm::stable_sort(Given,
                    [](const auto &A, const auto &B) { return A.In < B.In; });
  for (PreprocessorFlags::Directory &D : Given)
    D.Path = realPath(D.Path, "/");
  References = findFileReferences(State, Finder, Given, Inferred);
  for (const FileReference &R : References)
    if (!R.WasBeside)
      Searched.insert(R.Name);
  llvm::SetVector<StringRef> Files;
  for (const Move &M : Moves)
    Files.insert(M.From);
  for (const DirEntry *Entry : State.discovered().Entries)
    if (moved(Entry->Path) != Entry->Path)
      Files.insert(Entry->Path);
  for (StringRef Path : Files)
    Arriving[baseName(moved(Path))].push_back(Path);
}

/// The file that \p Path will lead to, by its path of today; empty if none.
std::string IncludeMover::fileAfterwards(StringRef Path) const {
  const Move *Into =
      llvm::find_if(Moves, [&](const Move &M) { return isUnder(Path, M.To); });
  if (Into == Moves.end() && moved(Path) != Path)
    return "";
  const DirEntry *Real = State.discovered().Tree.resolve(
      Into == Moves.end() ? Path.str() : Move{Into->To, Into->From}(Path));
  return Real && Real->isFile() ? Real->Path.str() : "";
}

/// Whether the path \p Name in the file or link \p From will miss \p Target.
bool IncludeMover::goesAstray(StringRef From, StringRef Name,
                              StringRef Target) const {
  std::string NewFrom = moved(From), NewTarget = moved(Target);
  if (leadsTo(parentPath(From), Name) == Target)
    return leadsTo(parentPath(NewFrom), Name) != NewTarget;
  return relativePath(Target, parentPath(From)) !=
         relativePath(NewTarget, parentPath(NewFrom));
}

/// The new path of a file that \p Name, written for \p R, may find before the
/// one that is meant, and that was not in the way before. Empty if none is.
std::string IncludeMover::findRival(const FileReference &R,
                                    StringRef Name) const {
  bool IsAngled = Name[0] == '<', IsSame = Name == delimited(R);
  Name = Name.drop_front().drop_back();
  std::string Meant = R.Target.empty() ? "" : moved(R.Target), Rival;
  // Returns whether the search ends in the directory.
  auto LookIn = [&](StringRef Old, StringRef New) {
    std::string Path = leadsTo(New, Name), File = fileAfterwards(Path);
    if (File.empty() ? Path == Meant
                     : !R.IsGenerated && File == fileAfterwards(Meant))
      return true;
    const DirEntry *Was = State.discovered().Tree.resolve(leadsTo(Old, Name));
    if (!File.empty() && !(IsSame && Was && Was->Path == File))
      Rival = Path;
    return !Rival.empty();
  };
  if (!IsAngled && (R.LooksBeside || !IsSame) &&
      LookIn(parentPath(R.File), parentPath(moved(R.File))))
    return Rival;
  for (const PreprocessorFlags::Directory &D : Given)
    if ((!IsAngled || D.In != PreprocessorFlags::Group::Quote) &&
        LookIn(D.Path, moved(D.Path)))
      return Rival;
  // Any of these may come first.
  for (StringRef Root : Inferred)
    LookIn(Root, moved(Root));
  return Rival;
}

/// Warns of a file that would hide that of \p R from a directory which is not
/// known to be on the search path.
void IncludeMover::warnOfNamesakes(const FileReference &R) {
  if (R.WasBeside || R.Target.empty())
    return;
  for (StringRef Old : Arriving.lookup(baseName(R.Name))) {
    std::string New = moved(Old);
    auto IsThere = [&](const PreprocessorFlags::Directory &D) {
      return leadsTo(D.Path, R.Name) == New;
    };
    if (!hasTail(Old, R.Name) && hasTail(New, R.Name) &&
        llvm::none_of(Given, IsThere))
      remark(R, "with another search path, " + quote(R.Name) +
                    " may now find " + show(New) + " in place of " +
                    show(R.Target));
  }
}

/// The name by which \p R finds its file after the move.
std::string IncludeMover::respell(const FileReference &R) {
  Include I{R.Name};
  I.From = R.From;
  I.Form.Angled = R.IsAngled;
  std::string Name = delimited(R), Target = moved(R.Target);
  bool Shifts =
      R.WasBeside ? goesAstray(R.File, R.Name, R.Target) : Target != R.Target;
  if (isAbsolute(R.Name))
    return Target == R.Target ? Name : "\"" + Target + "\"";
  if (Shifts)
    Name = Names.followMove(I, R.File, R.Target, Target, R.WasBeside);
  if (Name == delimited(R) && moved(R.File) == R.File &&
      !Arriving.count(baseName(R.Name)))
    return Name;
  std::string Rival = findRival(R, Name);
  if (Rival.empty() && !Shifts)
    warnOfNamesakes(R);
  if (Rival.empty())
    return Name;
  // A namesake beside the includer is in the way of this include alone.
  bool IsBeside = Rival == leadsTo(parentPath(moved(R.File)), R.Name);
  if (!R.Target.empty() && !R.IsGenerated &&
      (Shifts || (IsBeside && !R.IsAngled)))
    return Names.spellFromIncluder(I, R.File, Target);
  object({R.File, R.Where},
         "after the move, " + quote(R.Name) + " would find " + show(Rival) +
             (R.Target.empty() ? ", which it does not find now"
                               : " in place of " + show(R.Target)));
  return delimited(R);
}

/// Whether the generated file of \p R seems to be found by the search path, and
/// not for lying beside its input.
bool IncludeMover::isMadeElsewhere(const FileReference &R) const {
  auto Has = [&](StringRef Name) {
    return State.Disk.kindOf(joinPath(State.Where.Root, Name)) ==
           EntryKind::File;
  };
  return R.WasBeside && !StringRef(R.Name).contains('/') &&
         (Has("CMakeLists.txt") || Has("meson.build") ||
          Searched.contains(R.Name));
}

void IncludeMover::rewrite(const FileReference &R, StringRef Name) {
  if (!Lines && !State.Disk.read(R.File, Contents))
    Lines.emplace(Contents.text());
  size_t At = Lines ? Lines->lineStart(R.Where.Line) + R.Where.Column - 1 : 0;
  std::string Old = delimited(R);
  if (!Lines || R.IsQuotation ||
      withSlashes(Contents.text().substr(At, Old.size())) != Old)
    return remark(R, "this include must now name " + Name +
                         ", and could not be rewritten");
  Fixes.push_back(makeFix(R.File, Contents, *Lines, At, At + Old.size(), Name));
  Respelled[{R.File, R.Where}] = Name.str();
  ++Plan.Includes;
}

void IncludeMover::mend(const FileReference &R) {
  for (StringRef Path : R.Candidates)
    if (moved(Path) != Path && !hasTail(moved(Path), R.Name))
      return remark(R, quote(R.Name) + " may mean " + show(Path) +
                           ", and is left as it is");
  std::string Name = respell(R);
  if (Name == delimited(R))
    return;
  if (R.IsGuess)
    return remark(R, "if this is " + show(R.Target) + ", it must now name " +
                         Name);
  if (R.IsGenerated && isMadeElsewhere(R))
    return remark(R, "if the build makes " + show(R.Target) +
                         " in that directory, this must now name " + Name);
  if (R.IsAbsent)
    return object({R.File, R.Where},
                  "this include would have to name " + Name +
                      ", and is outside the sparse checkout");
  if (R.IsGenerated)
    remark(R, "this now names " + Name + ", and the build must make " +
                  show(moved(R.Target)));
  // What a generator makes of the file may be compiled in another directory.
  if (kindOfFile(R.File) == FileKind::Other && R.From == NoFile &&
      !R.WasBeside && !R.IsQuotation && startsWith(Name, "\"."))
    remark(R, "this now names " + Name + ", a path that starts at this file");
  rewrite(R, Name);
}

void IncludeMover::mendReferences() {
  bool HasUnread = false;
  for (const FileReference &R : References) {
    if (!R.Name.empty())
      mend(R);
    else if (!std::exchange(HasUnread, true))
      remark(R, "this file could not be read, and may include what moves");
    if (&R != &References.back() && (&R + 1)->File == R.File)
      continue;
    if (!Fixes.empty())
      Plan.Files[R.File.str()] = {Contents.raw().str(),
                                  applyFixes(Contents, Fixes)};
    Fixes.clear();
    Lines.reset();
  }
}

void IncludeMover::mendLinks() {
  for (const std::string &Link : State.unlinted().Links) {
    std::string Old = State.Disk.readLink(Link);
    StringRef Name = StringRef(Old).rtrim('/');
    std::string Target = endsWith(Name, ".")
                             ? realPath(Name, parentPath(Link))
                             : Finder.locate(parentPath(Link), Name);
    if (isAbsolute(Name) ? moved(Target) != Target
                         : !Name.empty() && goesAstray(Link, Name, Target))
      Plan.Files[Link] = {
          Old,
          isAbsolute(Name)
              ? moved(Target)
              : relativePath(moved(Target), parentPath(moved(Link))),
          0, /*IsLink=*/true};
  }
}

/// A file that is read through a link looks for its includes beside the link,
/// and one spelling must do for both places.
void IncludeMover::checkLinkedIncluders() {
  FileTree &Tree = State.discovered().Tree;
  for (const UnlintedFile &Link : State.unlinted().All) {
    if (Link.Is != UnlintedFile::Kind::Link)
      continue;
    StringRef Real = Tree.resolve(Link.Path)->Path;
    for (const PossibleInclude &I : Link.Includes) {
      const DirEntry *Found =
          Tree.resolve(joinPath(parentPath(Link.Path), I.Name));
      if (!I.LooksBeside || !Found || !Found->isFile())
        continue;
      auto New = Respelled.find({Real, I.Where});
      StringRef Name = New == Respelled.end()
                           ? StringRef(I.Name)
                           : StringRef(New->second).drop_front().drop_back();
      auto FindFrom = [&](StringRef Directory) {
        return fileAfterwards(leadsTo(Directory, Name));
      };
      std::string After = FindFrom(parentPath(moved(Link.Path)));
      for (StringRef Root : Inferred)
        After = After.empty() ? FindFrom(moved(Root)) : After;
      if (After != Found->Path)
        object({Link.Path, I.Where}, "after the move, this link's " +
                                         quote(I.Name) + " would not find " +
                                         show(Found->Path));
    }
  }
}

} // namespace

void moveIncludes(const ProjectVersion &State, ArrayRef<Move> Moves,
                  MovePlan &Plan) {
  IncludeMover Mover(State, Moves, Plan);
  Mover.mendReferences();
  Mover.mendLinks();
  Mover.checkLinkedIncluders();
}

} // namespace inclint
