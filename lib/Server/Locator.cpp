#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Fix/FixRound.h"
#include "Server/Editor.h"
#include "Server/JSONText.h"

namespace inclint {

Position Locator::startOf(const Location &Loc) {
  if (!Loc.Line)
    return {};
  Position At{Loc.Line - 1, Client.widthOf(lineAt(Loc).take_front(
                                std::max(Loc.Column, 1U) - 1))};
  // Some clients leave the mark in the buffer, where it takes a place.
  if (auto Open = Client.Documents.find(Loc.File.str());
      Loc.Line == 1 && Open != Client.Documents.end() &&
      startsWith(Open->second.Text, ByteOrderMark))
    At.Character += Client.widthOf(ByteOrderMark);
  return At;
}

json::Value Locator::range(const Location &Loc) {
  return toRange(startOf(Loc),
                 startOf({Loc.File, {Loc.Line, Loc.Column + Loc.Length}}));
}

json::Value Locator::location(const Location &Loc) {
  return json::Object{{"uri", Client.uriOf(Loc.File)}, {"range", range(Loc)}};
}

json::Value Locator::edit(ArrayRef<Fix> Fixes) {
  json::Object Changes;
  std::vector<const Fix *> Ordered = inTextOrder(Fixes);
  // The protocol wants the insertions at a place before the removal there.
  for (const Fix &F : llvm::make_pointee_range(Ordered))
    Changes.try_emplace(Client.uriOf(F.Loc.File), json::Array())
        .first->second.getAsArray()
        ->push_back(json::Object{
            {"range", toRange(startOf(F.Loc),
                              startOf({F.Loc.File, {F.EndLine, F.EndColumn}}))},
            {"newText", validUTF8(F.Text)}});
  return json::Object{{"changes", std::move(Changes)}};
}

} // namespace inclint
