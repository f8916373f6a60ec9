#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Config/Config.h"
#include "Config/YAMLTree.h"
#include "Fix/Move.h"
#include "Graph/IncludeGraph.h"
#include "System/LetterCase.h"
#include <map>

namespace inclint {
namespace {

/// \p Pattern, which starts at \p Base, for what has moved; nothing if it does
/// not spell that out.
std::optional<std::string> movePattern(StringRef Pattern, StringRef Base,
                                       StringRef From, StringRef To) {
  StringRef Rest = Pattern;
  Rest.consume_front("./") || Rest.consume_front("/");
  StringRef Lead = Pattern.drop_back(Rest.size());
  std::string Old = relativePath(From, Base), New = relativePath(To, Base);
  if (isUnder(Rest.lower(), StringRef(Old).lower()) &&
      isUnder(DiskSpelling().of(Rest, Base), Old))
    return (Lead + New + Rest.drop_front(Old.size())).str();
  return std::nullopt;
}

struct Swap {
  std::string Old, New;
};
/// By line and column.
using Replacements = std::map<std::pair<uint32_t, uint32_t>, Swap>;

void moveSelectors(const Config &Settings, StringRef From, StringRef To,
                   Replacements &Swaps) {
  for (const Selector *S : selectorsOf(Settings, /*WithScope=*/true)) {
    if (S->What != Selector::Kind::Path || !S->Where.Line)
      continue;
    std::optional<std::string> New =
        movePattern(patternWithSlashes(S->Text), Settings.Base, From, To);
    // Where the disk ignores case the pattern does too, but not elsewhere.
    bool Selects =
        S->specificity(From, true) &&
        !Selector::forPath(S->Text, Settings.Base).specificity(To, true);
    // A bare name follows a file or directory that takes another.
    if (!New && Selects &&
        StringRef(S->Text).rtrim('/').equals_insensitive(baseName(From)))
      New = baseName(To).str() + S->Text.substr(baseName(From).size());
    // One that still selects it may be meant for its namesakes too.
    if (New && !(S->Pattern.isBare() && !Selects))
      Swaps[{S->Where.Line, S->Where.Column}] = {S->Text, *New};
  }
}

/// Config::Flags has no locations, so this parses \p Text again.
void moveFlags(const Config &Settings, StringRef Text, StringRef From,
               StringRef To, Replacements &Swaps) {
  Problems AlreadyRead;
  YAMLNode Root = parseYAML(Text, Settings.Path, AlreadyRead);
  for (const YAMLNode &Item : itemsOf(get(Root, "flags"))) {
    StringRef Path = Item.Text;
    for (StringRef Option : {"-I", "-iquote", "-isystem", "-idirafter"})
      Path.consume_front(Option);
    Path = Path.ltrim();
    if (std::optional<std::string> New =
            movePattern(withSlashes(Path), Settings.Base, From, To))
      Swaps[{Item.Where.Line, Item.Where.Column}] = {Path.str(), *New};
  }
}

MovedConfig movePath(const Config &Settings, StringRef Text, StringRef From,
                     StringRef To) {

  Replacements Swaps;
  moveSelectors(Settings, From, To, Swaps);

  moveFlags(Settings, Text, From, To, Swaps);
  for (const MappingFile &File : Settings.MappingFiles)
    if (auto New = movePattern(File.Path, Settings.Base, From, To))
      Swaps[{File.Where.Line, File.Where.Column}] = {File.Path, *New};
  MovedConfig Result{Text.str()};

  LineTable Lines(Text);
  for (const auto &[Place, Each] : llvm::reverse(Swaps)) {
    size_t Start = Lines.lineStart(Place.first) + Place.second - 1,
           At = Text.take_front(Lines.lineStart(Place.first + 1))
                    .find(Each.Old, Start);
    // Characters that mean something to YAML or to a pattern are left to the
    // user.
    bool IsPlain =
        relativePath(To, Settings.Base)
            .find_first_of(",[]{}#:*?\\\"'&!|>%@`") == std::string::npos;
    if (At == StringRef::npos || !IsPlain)
      Result.Left.push_back({Place.first, Place.second, 1});
    else
      Result.Text.replace(At, Each.Old.size(), Each.New);
  }
  return Result;
}

} // namespace

MovedConfig movePaths(Config Settings, StringRef Text, ArrayRef<Move> Moves) {
  MovedConfig Result{Text.str()};
  for (const Move &M : Moves) {
    MovedConfig Next = movePath(Settings, Result.Text, M.From, M.To);
    llvm::append_range(Result.Left, Next.Left);
    if (Problems AlreadyRead; Next.Text != Result.Text)
      Settings = parseConfig(Result.Text = Next.Text, Settings.Path,
                             Settings.Base, AlreadyRead);
  }
  return Result;
}

std::vector<Move> findMoves(const Change &Made) {
  // Where each file and directory went; nowhere if its files part ways.
  std::map<StringRef, StringRef> Went;
  for (const File &F : Made.Before.graph().sources()) {
    StringRef New = Made.renamed(F.Path);
    if (New == F.Path && Made.Now.find(New) == NoFile)
      continue;
    for (StringRef Old = F.Path; Old.size() > 1; Old = parentPath(Old)) {
      if (StringRef &To = Went.try_emplace(Old, New).first->second; To != New)
        To = "";
      New = baseName(Old) == baseName(New) ? parentPath(New) : "";
    }
  }
  // A pattern stays if it still has files, or if the new place has its own.
  for (const File &F : Made.Now.graph().sources())
    for (StringRef Path = F.Path; Path.size() > 1; Path = parentPath(Path))
      if (auto Kept = Went.find(Path); Kept != Went.end())
        Kept->second = "";
  for (auto &Entry : Went)
    if (Went.count(Entry.second))
      Entry.second = "";
  std::vector<Move> Moves;
  for (auto [Old, New] : Went)
    if (auto Above = Went.find(parentPath(Old));
        !New.empty() && (Above == Went.end() || Above->second.empty()))
      Moves.push_back({Old.str(), New.str()});
  return Moves;
}

} // namespace inclint
