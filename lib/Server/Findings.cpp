#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Server/Editor.h"
#include "Server/Features.h"
#include "Server/JSONText.h"

namespace inclint {
namespace {

enum : uint8_t { ErrorSeverity = 1, WarningSeverity = 2 };

json::Object makeDiagnostic(json::Value Range, bool IsError,
                            StringRef Message) {
  return json::Object{
      {"range", std::move(Range)},
      {"severity", int(IsError ? ErrorSeverity : WarningSeverity)},
      {"source", "inclint"},
      {"message", validUTF8(Message)}};
}

} // namespace

std::vector<PlacedFinding> findingsIn(const ResidentProject &Project,
                                      StringRef Path) {
  const IncludeGraph &G = Project.State->graph();
  std::vector<PlacedFinding> Here;
  for (const Diagnostic &D : Project.Found) {
    if (D.Loc.File == Path) {
      Here.push_back({&D, D.Loc});
    } else if (infoOf(D.Id).Hops == Shape::Tangle) {
      auto Hop = llvm::find_if(D.Hops, [&](IncludeId Id) {
        const File &Site = G.Files[G.Includes[Id].Site];
        return Site.Own && Site.Path == Path;
      });
      if (Hop != D.Hops.end())
        Here.push_back({&D, G.locationOf(*Hop)});
    }
  }
  return Here;
}

json::Value toDiagnostic(const PlacedFinding &S, Locator &Places) {
  const Diagnostic &D = *S.Finding;
  std::string Text = D.Message;
  json::Array Related;
  auto Relate = [&](const Location &Given, StringRef Message) {
    const Location &Loc = Given.File.empty() ? S.Loc : Given;
    if (Places.Client.ShowsNotes)
      Related.push_back(json::Object{{"location", Places.location(Loc)},
                                     {"message", validUTF8(Message)}});
    else
      Text += ("\n" + baseName(Loc.File) + ":" + Twine(Loc.Line) +
               ": note: " + Message)
                  .str();
  };
  if (!(S.Loc == D.Loc))
    Relate(D.Loc, "the cycle is reported here");
  for (const Note &N : D.Notes)
    Relate(N.Loc, N.Message);
  for (const Location &Outer : D.IncludedFrom)
    Relate(Outer, "included from here");
  json::Object Result =
      makeDiagnostic(Places.range(S.Loc), D.Level == Severity::Error, Text);
  Result["code"] = infoOf(D.Id).Name;
  if (!Related.empty())
    Result["relatedInformation"] = std::move(Related);
  if (Places.Client.Fades && infoOf(D.Id).is(traits::Needless))
    Result["tags"] = json::Array{UnnecessaryTag};
  return json::Value(std::move(Result));
}

json::Value toDiagnostic(const Problem &P, Locator &Places) {
  return makeDiagnostic(Places.range({P.File, P.Where}), P.IsError, P.Message);
}

} // namespace inclint
