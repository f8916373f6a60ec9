// What the server offers to change: fixes, NOLINT comments, and the includes of
// a file that is renamed.

#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Fix/FixRound.h"
#include "Fix/Fixes.h"
#include "Fix/Move.h"
#include "Fix/Rewriter.h"
#include "Graph/IncludeGraph.h"
#include "Lint/Lint.h"
#include "Server/Editor.h"
#include "Server/Features.h"
#include "Server/JSONText.h"
#include "System/FileSystem.h"

namespace inclint {
namespace {

constexpr const char *QuickFix = "quickfix", *FixAll = "source.fixAll.inclint";

/// Whether the client has asked for actions of \p Kind, by name or by naming
/// none.
bool wants(const FeatureRequest &Q, StringRef Kind, bool ByName = false) {
  const json::Array &Only = listAt(Q.Params, {"context", "only"});
  return Only.empty() ? !ByName
                      : llvm::any_of(Only, [&](const json::Value &Asked) {
                          return startsWith((Kind + ".").str(),
                                            (textAt(Asked, {}) + ".").str());
                        });
}

std::string titleOf(const Diagnostic &D) {
  const Edit &First = D.Edits[0];
  StringRef Added = StringRef(D.Edits.back().Text).trim();
  switch (First.What) {
  case Edit::Kind::RemoveDirective:
    return "Remove " + quote(First.Old) +
           (D.Edits.size() > 1 ? ", and include what is needed in its place"
                               : "");
  case Edit::Kind::InsertLines:
    return "Add " + quote(Added.split('\n').first);
  case Edit::Kind::AddGuard:
    return "Add a header guard";
  default:
    return D.Edits.size() == 1 ? "Change to " + quote(Added)
                               : "Fix this " + infoOf(D.Id).Name.str();
  }
}

Fix addNolint(const PlacedFinding &S, Locator &Places, const FileSystem &Disk) {
  StringRef Line = Places.lineAt(S.Loc), Name = infoOf(S.Finding->Id).Name;
  auto InsertAt = [&](size_t Offset, const Twine &Text) {
    auto Column = static_cast<uint32_t>(Offset + 1);
    return Fix{{S.Loc.File, {S.Loc.Line, Column, 0}},
               S.Loc.Line,
               Column,
               0,
               0,
               Text.str()};
  };
  if (size_t List = Line.find("NOLINT("); List != StringRef::npos)
    return InsertAt(List + StringRef("NOLINT(").size(), Name + ", ");
  // A comment at the end of a line that goes on would cut it short.
  if (!endsWith(Line.rtrim(), "\\"))
    return InsertAt(Line.rtrim().size(),
                    Line.contains("/*") && Line.count("/*") == Line.count("*/")
                        ? " /* NOLINT(" + Name + ") */"
                        : " // NOLINT(" + Name + ")");
  SourceText Contents;
  bool CRLF =
      !Disk.read(S.Loc.File, Contents) && Contents.text().contains("\r\n");
  return InsertAt(0, "// NOLINTNEXTLINE(" + Name + (CRLF ? ")\r\n" : ")\n"));
}

/// Returns whether the protocol can express them.
bool addEdits(const Editor &Client, StringRef Path, const FileSystem &Before,
              const FileSystem &After, json::Object &Changes) {
  SourceText Old, New;
  if (Before.read(Path, Old) || After.read(Path, New))
    return false;
  auto Open = Client.Documents.find(Path.str());
  std::string Mark = Open != Client.Documents.end() &&
                             startsWith(Open->second.Text, ByteOrderMark)
                         ? ByteOrderMark
                         : "";
  std::optional<json::Array> Edits =
      Client.editsBetween(Mark + Old.text().str(), Mark + New.text().str());
  if (Edits)
    Changes[Client.uriOf(Path)] = std::move(*Edits);
  return Edits.has_value();
}

/// \p Fixes of one finding, as `inclint --fix` would make them by themselves.
std::vector<Fix> tidied(ArrayRef<Fix> Fixes, const ProjectVersion &State) {
  std::vector<Fix> Result;
  std::vector<const Fix *> All = inTextOrder(Fixes);
  SourceText Contents;
  for (ArrayRef<const Fix *> Rest = All, InFile; !Rest.empty();
       Rest = Rest.drop_front(InFile.size())) {
    StringRef Path = Rest[0]->Loc.File;
    InFile = Rest.take_while([&](const Fix *F) { return F->Loc.File == Path; });
    if (State.Disk.read(Path, Contents))
      return Fixes.vec();
    llvm::append_range(Result, tidyFixes(InFile, Contents,
                                         State.surroundings().FormatOf(Path)));
  }
  return Result;
}

/// The edits by which `inclint --fix` would mend the findings in the file.
json::Object fixFile(const FeatureRequest &Q) {
  constexpr unsigned MostRounds = 10;
  const ProjectVersion &First = *Q.Project.State;
  std::unique_ptr<ProjectVersion> Later;
  Diagnostics List = Q.Project.Found;
  Rewriter Fixed;
  llvm::StringSet<> Edited;
  for (unsigned Round = 0; Round < MostRounds; ++Round) {
    const ProjectVersion &State = Later ? *Later : First;
    llvm::erase_if(List,
                   [&](const Diagnostic &D) { return D.Loc.File != Q.Path; });
    resolveFixes(List, State.graph(), State.Disk, /*Thorough=*/true);
    llvm::StringSet<> Changed = Fixed.apply(List, State);
    if (Changed.empty())
      break;
    Edited.insert(Changed.begin(), Changed.end());
    Problems Repeated;
    Later = State.edited(Fixed.overlay(First.Disk), Changed, Repeated);
    llvm::BitVector Wanted = ResidentProject::filesAt(*Later, Q.Path);
    List = lint(*Later, *Q.Project.Rules, /*AllWasRead=*/false, &Wanted).List;
  }
  json::Object Changes;
  for (StringRef Path : Edited.keys())
    if (!addEdits(Q.Client, Path, First.Disk, Later->Disk, Changes))
      return {};
  return Changes;
}

} // namespace

JSONText findCodeActions(const FeatureRequest &Q) {
  JSONText Actions;
  if (Q.Client.Takes == Editor::Actions::None)
    return Actions;
  auto Offer = [&](const std::string &Title, json::Value Change,
                   json::Object Action) {
    if (Q.Client.Takes == Editor::Actions::Literals)
      Action["edit"] = std::move(Change);
    else
      Action = json::Object{{"command", ApplyCommand},
                            {"arguments", json::Array{std::move(Change)}}};
    Action["title"] = validUTF8(Title);
    Actions.add(std::move(Action));
  };

  const ProjectVersion &State = *Q.Project.State;
  std::vector<PlacedFinding> Here = findingsIn(Q.Project, Q.Path);
  llvm::erase_if(Here, [&](const PlacedFinding &S) {
    return S.Loc.Line < Q.FirstLine || S.Loc.Line > Q.LastLine ||
           !wants(Q, QuickFix);
  });
  // Editors ask whenever the selection changes, and each fix reads the file.
  constexpr size_t MostFindings = 100;
  Here.resize(std::min(Here.size(), MostFindings));
  Diagnostics Resolved;
  for (const PlacedFinding &S : Here)
    Resolved.push_back(*S.Finding);
  resolveFixes(Resolved, State.graph(), State.Disk, /*Thorough=*/true);
  Locator Places(Q.Client, State.Disk);
  bool HasFix = false;
  for (size_t Index = 0; Index < Here.size(); ++Index) {
    const PlacedFinding &S = Here[Index];
    const Diagnostic &D = Resolved[Index];
    auto Mend = [&](const std::string &Title, ArrayRef<Fix> Fixes,
                    bool IsPreferred) {
      json::Object Action{{"kind", QuickFix}, {"isPreferred", IsPreferred}};
      Action["diagnostics"] = json::Array{toDiagnostic(S, Places)};
      Offer(Title, Places.edit(Fixes), std::move(Action));
    };
    if (!D.Fixes.empty())
      Mend(titleOf(D), tidied(D.Fixes, State), /*IsPreferred=*/true);
    HasFix |= !D.Fixes.empty();
    if (State.find(Q.Path) != NoFile)
      Mend(("Allow this " + infoOf(D.Id).Name + " with NOLINT").str(),
           addNolint(S, Places, State.Disk), /*IsPreferred=*/false);
  }
  // Clients ask at each move of the cursor, and this takes another lint or
  // more.
  if (wants(Q, FixAll, /*ByName=*/!HasFix))
    if (json::Object Changes = fixFile(Q); !Changes.empty())
      Offer("Fix all includes in this file",
            json::Object{{"changes", std::move(Changes)}},
            json::Object{{"kind", FixAll}});
  return Actions;
}

Problems editForMoves(ResidentProject &Project, const Editor &Client,
                      ArrayRef<Move> Moves, json::Object &Changes) {
  const ProjectVersion *State = Project.State.get();
  MovePlan Plan = planMove(*State, Project.Rules->Accepted, Moves);
  FileSystem After = State->Disk;
  for (const auto &[Path, File] : Plan.Files)
    if (!File.IsLink)
      After.replace(Path, File.New);
  Problems Left = Plan.Objections;
  for (const auto &[Path, File] : Plan.Files)
    if (File.IsLink)
      addError(Left, Path, "this link must now lead to " + quote(File.New));
    else if (!addEdits(Client, Path, State->Disk, After, Changes))
      addError(Left, Path, "this file is not UTF-8, and is left as it is");
  llvm::append_range(Left, Plan.Remarks);
  return Left;
}

} // namespace inclint
