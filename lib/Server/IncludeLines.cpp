// What the server says of an include or import: its file, its users, its
// weight.

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Cost/Cost.h"
#include "Cost/Workload.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Server/Features.h"
#include "Server/JSONText.h"
#include "Uses/Uses.h"
#include "llvm/ADT/SetVector.h"

namespace inclint {
namespace {

bool isDirective(const Include &I) { return I.isWritten() || I.Form.Module; }

/// Those on the lines of \p Q; in compiled mode, the first for each line.
std::vector<const Include *> includesAsked(const FeatureRequest &Q) {
  const ProjectVersion &State = *Q.Project.State;
  std::vector<const Include *> Found;
  if (FileId F = State.find(Q.Path); F != NoFile)
    for (const Include &I : State.graph().includesOf(F))
      if (isDirective(I) && Q.FirstLine <= I.Where.Line &&
          I.Where.Line <= Q.LastLine &&
          (Found.empty() || Found.back()->Where.Line != I.Where.Line))
        Found.push_back(&I);
  return Found;
}

/// \p Text as code in a hover, whatever it holds.
std::string asCode(const FeatureRequest &Q, StringRef Text) {
  if (!Q.Client.ShowsMarkdown)
    return printable(quote(Text));
  std::string Fence(Text.count('`') + 1, '`'),
      Gap = Fence.size() > 1 ? " " : "";
  return Fence + Gap + printable(Text) + Gap + Fence;
}

std::string describeContents(const ProjectVersion &State, FileId Header) {
  const IncludeGraph &G = State.graph();
  GraphSearch Search;
  ArrayRef<FileId> Read =
      Search.run(State.files(), Header, [&](const Digraph::Edge &E) {
        return !G.Includes[E.Label].isImport();
      });
  uint64_t Bytes = 0;
  for (FileId F : Read)
    Bytes += G.Files[F].Bytes;
  size_t Others = Read.size() - 1;
  return "Brings in " + formatBytes(Bytes) + ": this file" +
         (Others ? " and " + countOf(Others, "other file") + "." : " alone.");
}

std::string describeCost(const ReadVolume &Cost) {
  if (!Cost.Units)
    return "Removing this line alone would save the build nothing.";
  return "This line costs the build " + formatBytes(Cost.Bytes) + ", read by " +
         countOf(Cost.Units, "source file") + ".";
}

std::string describeUse(const FeatureRequest &Q, const Include &I) {
  const ProjectVersion &State = *Q.Project.State;
  constexpr size_t MostNames = 12;
  std::vector<UsedName> Used =
      UseAnalysis(State.surroundings(), I.From, UseAnalysis::Extent::Headers)
          .namesUsed(State.graph().idOf(I));
  if (Used.empty())
    return I.To == NoFile ? "" : "This file mentions none of its names.";
  std::string Text = "This file uses ";
  for (size_t Index = 0; Index < std::min(Used.size(), MostNames); ++Index)
    Text += (Index ? ", " : "") + asCode(Q, Used[Index].Name);
  return Text +
         (Used.size() > MostNames
              ? " and " + std::to_string(Used.size() - MostNames) + " more."
              : ".");
}

StringRef describeAbsence(const Include &I) {
  if (I.Doubt.Generated)
    return "is made by the build.";
  if (I.How == Via::External)
    return "is outside the project, and was not read.";
  return I.How == Via::Ambiguous ? "matches more than one file."
                                 : "was not found.";
}

} // namespace

JSONText findDefinition(const FeatureRequest &Q) {
  const ProjectVersion &State = *Q.Project.State;
  std::vector<const Include *> Asked = includesAsked(Q);
  if (Asked.empty() || Asked[0]->To == NoFile)
    return JSONText(nullptr);
  return JSONText(
      json::Array{Locator(Q.Client, State.Disk)
                      .location(State.graph().Files[Asked[0]->To].Path)});
}

JSONText findReferences(const FeatureRequest &Q) {
  const ProjectVersion &State = *Q.Project.State;
  const IncludeGraph &G = State.graph();
  std::vector<const Include *> Asked = includesAsked(Q);
  FileId Header = Asked.empty() ? NoFile : Asked[0]->To;
  if (FileId Own = State.find(Q.Path);
      Q.FirstLine == 1 && Own != NoFile &&
      (G.Files[Own].Kind != FileKind::Source || Asked.empty()))
    Header = Own;
  for (const ModuleInterface &M : G.Interfaces)
    if (M.Where.Line == Q.FirstLine && G.Files[M.In].Path == Q.Path)
      Header = M.In;
  if (Header == NoFile)
    return JSONText(nullptr);
  Locator Places(Q.Client, State.Disk);
  JSONText Includers;
  for (const Include &I : G.sourceIncludes())
    if (I.To == Header && isDirective(I))
      Includers.add(Places.location(G.locationOf(I)));
  return Includers;
}

JSONText findHover(const FeatureRequest &Q) {
  const ProjectVersion &State = *Q.Project.State;
  const IncludeGraph &G = State.graph();
  std::vector<const Include *> Asked = includesAsked(Q);
  if (Asked.empty())
    return JSONText(nullptr);
  const Include &I = *Asked[0];
  std::string Text =
      I.To == NoFile ? asCode(Q, I.Spelling) + " " + describeAbsence(I).str()
                     : asCode(Q, State.places().display(G.Files[I.To].Path));
  // A compiler reads no text for an import.
  if (I.To != NoFile && !I.isImport())
    Text += "\n\n" + describeContents(State, I.To) + "\n\n" +
            describeCost(Q.Project.costOf(G.idOf(I)));
  if (std::string Use = I.isImport() ? "" : describeUse(Q, I); !Use.empty())
    Text += "\n\n" + Use;
  return JSONText(json::Object{
      {"contents",
       json::Object{{"kind", Q.Client.ShowsMarkdown ? "markdown" : "plaintext"},
                    {"value", std::move(Text)}}},
      {"range", Locator(Q.Client, State.Disk).range(G.locationOf(I))}});
}

JSONText findInlayHints(const FeatureRequest &Q) {
  const IncludeGraph &G = Q.Project.State->graph();
  Locator Places(Q.Client, Q.Project.State->Disk);
  JSONText Hints;
  for (const Include *I : includesAsked(Q))
    if (ReadVolume Cost =
            I->To == NoFile ? ReadVolume() : Q.Project.costOf(G.idOf(*I));
        Cost.Units)
      Hints.add(json::Object{
          {"position", at(Places.range(G.locationOf(*I)), {"end"})},
          {"label", formatBytes(Cost.Bytes)},
          {"tooltip", describeCost(Cost)},
          {"paddingLeft", true}});
  return Hints;
}

} // namespace inclint
