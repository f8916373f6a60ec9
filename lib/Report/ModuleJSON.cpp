#include "Report/ModuleJSON.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Places.h"
#include "Graph/IncludeGraph.h"
#include <map>
#include <set>

namespace inclint {

void writeModulesJSON(JSONWriter &J, const IncludeGraph &G,
                      const std::vector<bool> &Shown, const Places &Paths) {
  struct Entry {
    StringRef Provides;
    std::set<StringRef> Requires;
  };
  std::map<FileId, Entry> Files;
  for (const ModuleInterface &M : llvm::reverse(G.Interfaces))
    Files[M.In].Provides = M.Name;
  auto Require = [&](FileId F, const Include &I) {
    if (I.Form.Module && !I.Form.Nameless)
      Files[F].Requires.insert(I.Spelling);
  };
  for (const Include &I : G.sourceIncludes())
    Require(I.From, I);
  for (const Unit &U : G.Units)
    for (IncludeId Id : U.Includes)
      Require(U.Main, G.Includes[Id]);
  J.attributeArray("modules", [&] {
    for (const auto &File : Files)
      if (Shown[File.first])
        J.object([&] {
          J.text("file", Paths.display(G.Files[File.first].Path));
          J.textOrNull("provides", File.second.Provides);
          J.attributeArray("requires", [&] {
            for (StringRef Name : File.second.Requires)
              J.text(Name);
          });
        });
  });
}

} // namespace inclint
