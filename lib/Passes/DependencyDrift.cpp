// Where `components` and `dependencies`, which were written from the build's
// targets, no longer say what those do. A component that is no target is left
// alone, since a build with other options may have it.

#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Config/Config.h"
#include "Graph/IncludeGraph.h"
#include "Passes/Passes.h"
#include "Targets/Ownership.h"
#include "Targets/TargetGraph.h"

namespace inclint {

static void reportDrift(PassContext &C, Span Where, const Target &T,
                        const Twine &Detail, const Twine &Message) {
  Diagnostic &D =
      C.report(C.Settings.locate(Where), T.Name + Detail,
               "the configuration has drifted from the build: " + Message);
  if (!T.Where.File.empty())
    D.note(T.Where, quote(T.Name) + " is defined here");
}

/// \p Strays are the files of \p T that are not in the component of its name.
static void reportStrays(PassContext &C, const Target &T,
                         ArrayRef<FileId> Strays) {
  auto Same = llvm::find_if(C.Settings.Components, [&](const Component &Known) {
    return Known.Name == T.Name;
  });
  std::string Files =
      C.name(Strays[0]) +
      (Strays.size() > 1 ? " and " + countOf(Strays.size() - 1, "other file")
                         : "");
  if (Same == C.Settings.Components.end())
    reportDrift(C, C.Settings.Components.back().Where, T, "",
                "no component stands for target " + quote(T.Name) +
                    ", which has " + Files);
  else
    reportDrift(C, Same->Where, T, "",
                "component " + quote(T.Name) + " lacks " + Files +
                    ", which the target has");
}

void checkDependencyDrift(PassContext &C) {
  const Ownership &Build = *C.Build;
  ArrayRef<Target> All = Build.targets();
  if (!followsTargets(C.Settings, [&](StringRef Name) {
        return Build.find(Name) != NoTarget;
      }))
    return;
  std::vector<std::vector<FileId>> Strays(All.size());
  for (FileId F : C.Graph.sourceIds())
    if (TargetId T = Build.ownerInProject(F, C.Settings.Base);
        T != NoTarget && C.Members.componentName(F) != All[T].Name)
      Strays[T].push_back(F);
  for (TargetId T = 0; T < All.size(); ++T)
    if (!Strays[T].empty())
      reportStrays(C, All[T], Strays[T]);

  std::vector<TargetId> TargetOf;
  for (const Component &Each : C.Settings.Components)
    TargetOf.push_back(Build.find(Each.Name));
  for (const DependencyRule &Rule : C.Settings.Dependencies) {
    TargetId From = TargetOf[Rule.From.Component];
    if (From == NoTarget || Build.isFree(From))
      continue;
    std::vector<const Selector *> Entries(TargetOf.size());
    for (const Selector &S : Rule.To)
      Entries[S.Component] = &S;
    for (auto [To, Entry] : llvm::zip(TargetOf, Entries))
      if (To != NoTarget && To != From && Build.sees(From, To) == !Entry)
        reportDrift(C, Entry ? Entry->Where : Rule.From.Where, All[From],
                    "->" + All[To].Name,
                    "target " + quote(All[From].Name) +
                        (Entry ? " may not use " : " may use ") +
                        quote(All[To].Name) +
                        (Entry ? ", which is listed here"
                               : ", which is not listed here"));
  }
}

} // namespace inclint
