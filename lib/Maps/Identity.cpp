#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Maps/Document.h"
#include "Maps/Links.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint::maps {
namespace {

using NameKind = GraphName::Kind;

/// The id of a class or function may end like a file: `Foo< a.h >`, `x::y.c`.
bool isSourcePath(StringRef Id) {
  return kindOfFile(Id) != FileKind::Other && !Id.contains("::");
}

/// Whether most links lead to the pages of files. Those of a call graph lead
/// there too, but to an anchor.
bool linksToFiles(const RawMap &Map) {
  size_t Links = 0, Files = 0;
  for (const MapEntry &E : Map.Entries) {
    Links += E.isLinked();
    Files += E.Target.Page.contains("_8") && isSourcePath(E.Target.Name) &&
             !E.LinkText.contains(".html#") && !E.LinkText.contains(".xhtml#");
  }
  return Files * 2 > Links;
}

/// Decodes the name of a map in a page: `ainc_2x_8h`, or `ainc_2x_8hdep` for a
/// reverse graph. Older versions write no `a`, and the oldest `inc/x.h_map`.
Identity decodePageId(StringRef Id, StringRef Page, Arena &Memory) {
  Identity Result;
  bool Plain = Id.contains('.');
  if (Plain && !Id.consume_back("_map"))
    return Result;
  Result.Direction =
      Id.consume_back("dep") ? NameKind::Reverse : NameKind::Forward;
  Result.Root = Plain ? Id : decodePage(Id, Memory).Name;
  // The title of the page has the path as it really is.
  if (!Plain && startsWith(Result.Root, "a") && !Page.contains(Result.Root))
    Result.Root = Result.Root.drop_front();
  return Result;
}

void checkNames(RawMap &Map) {
  if (Map.Written != RawMap::Form::Element || Map.BadStart)
    return;
  if (Map.Id.Text.empty() || Map.Name.Text.empty())
    Map.Faults.push_back(
        {Map.Start, "the map has no " +
                        quote(Map.Id.Text.empty() ? "id" : "name") +
                        " attribute"});
  else if (Map.Id.Value != Map.Name.Value)
    Map.Faults.push_back(
        {Map.Name.Text, "the map's name " + quote(Map.Name.Value) +
                            " differs from its id " + quote(Map.Id.Value)});
  else if (Map.Id.Value.empty())
    Map.Faults.push_back({Map.Id.Text, "the map's id is empty"});
}

/// Of `id` and `name`, the one more likely to be undamaged.
StringRef chooseId(const RawMap &Map, StringRef Expected) {
  auto Score = [&](StringRef Id) {
    bool Agrees = !Expected.empty() && baseName(Id) == baseName(Expected);
    return 4 * Agrees + 2 * isSourcePath(Id) + !Id.empty();
  };
  return Score(Map.Name.Value) > Score(Map.Id.Value) ? Map.Name.Value
                                                     : Map.Id.Value;
}

bool containsAny(StringRef Text, std::initializer_list<StringRef> Words) {
  return llvm::any_of(Words, [&](StringRef W) { return Text.contains(W); });
}

} // namespace

std::optional<Identity> identify(RawMap &Map, const GraphName &FileName,
                                 StringRef Page, Arena &Memory) {
  GraphName Name = Page.empty() ? FileName : parseGraphName(Map.Image);
  if (Name.What == NameKind::Other)
    return std::nullopt;
  StringRef FromName = decodePage(Name.Detail, Memory).Name;
  StringRef Id = chooseId(Map, FromName);
  Identity Result = decodePageId(Id, Page, Memory);
  bool Escaped = isSourcePath(Result.Root) ||
                 (!Page.empty() && Name.What != NameKind::Unknown);
  // Graphviz calls a graph without a name `G`, or `%3`.
  if (!Escaped || Result.Root.empty())
    Result = {Id == "G" || startsWith(Id, "%") ? "" : Id};
  if (Name.What == NameKind::Unknown && !isSourcePath(Result.Root) &&
      !linksToFiles(Map))
    return std::nullopt;

  if (Name.What != NameKind::Unknown)
    Result.Direction = Name.What;
  if (Result.Root.empty() || (Map.BadStart && !FromName.empty() &&
                              baseName(Result.Root) != baseName(FromName)))
    Result.Root = FromName;
  // The file may have been renamed, or hold more maps than the one it names.
  if (baseName(Result.Root) == baseName(FromName) || FromName.empty()) {
    Result.Page = save(Memory, Name.Detail);
    if (FromName.size() > Result.Root.size() && endsWith(FromName, Result.Root))
      Result.Root = FromName;
  }
  Result.Root = save(Memory, withSlashes(Result.Root));
  if (Page.empty())
    checkNames(Map);
  return Result;
}

bool isPage(StringRef Path, StringRef Start) {
  StringRef Extension = baseName(Path).rsplit('.').second;
  if (isOneOf(Extension, "html htm xhtml"))
    return true;
  Start = Start.take_front(1024).ltrim();
  return startsWith(Start, "<") && !startsWith(Start, "<map") &&
         containsAny(Start.lower(), {"<html", "<!doctype html"});
}

bool mayHoldMap(StringRef Start) {
  // Most text is no map, so look for single characters, which is fastest.
  for (size_t At = 0; (At = Start.find('<', At)) != StringRef::npos; ++At)
    if (Start.substr(At, 4).equals_insensitive("<map") ||
        Start.substr(At, 5).equals_insensitive("<area"))
      return true;
  if (Start.contains("base referer") ||
      (Start.contains('$') && Start.contains("rect $")))
    return true;
  // A column of line numbers may be longer than what was read.
  return Start.take_back(256).find_first_not_of("0123456789 \t\r\n|") ==
         StringRef::npos;
}

StringRef describeCompanion(StringRef Path, StringRef Text) {
  if (startsWith(Text.ltrim(), "digraph"))
    return "a Graphviz graph";
  StringRef Extension = baseName(Path).rsplit('.').second;
  StringRef What = Extension == "dot"   ? "a Graphviz graph"
                   : Extension == "md5" ? "the checksum of a graph"
                   : isOneOf(Extension, "png svg gif jpg pdf eps") ? "a picture"
                                                                   : "";
  // A map may be saved under any name.
  return What.empty() || Text.contains_insensitive("<area") ? "" : What;
}

StringRef describeOtherFile(StringRef Text) {
  if (Text.trim().empty())
    return "empty";
  if (Text.take_front(4096).contains('\0'))
    return "a binary file";
  if (startsWith(Text.ltrim(), "{") &&
      containsAny(Text, {"\"mappings\"", "\"sources\""}))
    return "a JavaScript source map";
  if (containsAny(Text, {"Archive member included", "Memory Configuration",
                         "Linker script and memory map", "Publics by Value",
                         "# Object files:", "Align Out"}))
    return "a linker map";
  if (Text.contains("};") && Text.contains('{') &&
      (containsAny(Text, {"global:", "local:"}) ||
       (Text.contains(";\n") && !Text.contains('='))))
    return "a linker version script";
  return "";
}

} // namespace inclint::maps
