// A recent Doxygen draws C++20 imports like includes, but not as a compiler
// resolves them: it links the import of a partition to the module's primary
// interface, and decides conditions in its own way. So here any line that looks
// like an import is taken to lead to every unit of its module.

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Graph/MapRecord.h"
#include "Maps/Placement.h"
#include <map>

namespace inclint::maps {
namespace {

/// Modules go by their name without a partition, header units by their base
/// name after a quote.
struct ModuleLines {
  std::string Declared;
  std::vector<std::string> Imported;
};

bool consumeWord(StringRef &Line, StringRef Word) {
  StringRef Rest = Line.ltrim();
  if (!Rest.consume_front(Word) || (!Rest.empty() && isIdentifierChar(Rest[0])))
    return false;
  Line = Rest.ltrim();
  return true;
}

std::string headerUnit(StringRef Path) { return "\"" + baseName(Path).str(); }

ModuleLines findModuleLines(StringRef Text) {
  ModuleLines Found;
  for (StringRef Line; !Text.empty();) {
    // Several may stand on one line.
    Line = Text.take_until([](char C) { return C == '\n' || C == ';'; });
    Text = Text.substr(Line.size() + 1);
    consumeWord(Line, "export");
    bool Declares = consumeWord(Line, "module");
    if ((!Declares && !consumeWord(Line, "import")) || Line.empty())
      continue;
    StringRef Name =
        Line.take_while([](char C) { return isIdentifierChar(C) || C == '.'; });
    if (Declares && Found.Declared.empty())
      Found.Declared = Name.str();
    else if (Line[0] == '"' || Line[0] == '<')
      Found.Imported.push_back(
          headerUnit(Line.slice(1, Line.find_first_of("\">", 1))));
    else if (!Declares)
      Found.Imported.push_back(Name.empty() ? Found.Declared : Name.str());
  }
  return Found;
}

/// Whether \p Import, in another file, may lead to \p N.
bool leadsTo(StringRef Import, const MapNode &N, const ModuleLines &OfNode) {
  if (startsWith(Import, "\""))
    return Import == headerUnit(N.Name);
  // A file that was not read may be any module.
  return N.Source == NoFile
             ? !N.Name.empty() && kindOfFile(N.Name) != FileKind::Header
             : Import == OfNode.Declared;
}

} // namespace

void markImports(const SetInProgress &Set) {
  SourceText Source;
  std::map<FileId, ModuleLines> Read;
  auto LinesOf = [&](const MapNode &N) -> const ModuleLines & {
    auto [Entry, IsNew] = Read.try_emplace(N.Source);
    if (IsNew && N.Source != NoFile &&
        !Set.Disk.read(Set.G.Files[N.Source].Path, Source))
      Entry->second = findModuleLines(Source.text());
    return Entry->second;
  };
  for (MapRecord *Map : Set.Maps)
    for (MapNode &From : Map->Nodes)
      for (StringRef Import : LinesOf(From).Imported)
        for (MapNode &To : Map->Nodes)
          if (&From != &To && leadsTo(Import, To, LinesOf(To)))
            (Map->Reverse ? From : To).ByImport = true;
}

} // namespace inclint::maps
