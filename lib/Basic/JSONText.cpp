#include "Basic/JSONText.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"

namespace inclint {

/// Nothing if \p Text is too deep.
static std::optional<std::string> pruneJSON(StringRef Text, StringRef Skipped) {
  std::string Kept;
  size_t Depth = 0, SkipsFrom = 0;
  bool InString = false;
  for (size_t At = 0; At < Text.size(); ++At) {
    char C = Text[At];
    StringRef Piece = Text.substr(At, InString && C == '\\' ? 2 : 1);
    At += Piece.size() - 1;
    InString ^= C == '"';
    bool Opens = !InString && (C == '[' || C == '{');
    if (Opens && ++Depth > limits::DocumentDepth)
      return std::nullopt;
    if (!InString && Depth && (C == ']' || C == '}') && Depth-- == SkipsFrom)
      SkipsFrom = 0;
    if (SkipsFrom)
      continue;
    if (Opens && !Skipped.empty() &&
        endsWith(StringRef(Kept).rtrim(": \t\r\n"), Skipped))
      SkipsFrom = Depth;
    Kept += Piece;
  }
  return Kept;
}

llvm::Expected<json::Value> parseJSON(StringRef Text, StringRef Skipped) {
  auto Fail = [](const Twine &Why) {
    return llvm::make_error<llvm::StringError>(Why,
                                               llvm::inconvertibleErrorCode());
  };
  std::optional<std::string> Pruned = pruneJSON(Text, Skipped);
  if (!Pruned)
    return Fail("JSON is nested deeper than the limit of " +
                Twine(limits::DocumentDepth));
  llvm::Expected<json::Value> Parsed = llvm::json::parse(*Pruned);
  if (!Parsed)
    return Fail("invalid JSON: " + llvm::toString(Parsed.takeError()));
  return Parsed;
}

const json::Value &at(const json::Value &Root, ArrayRef<StringRef> Keys) {
  static const json::Value Absent = nullptr;
  const json::Value *Found = &Root;
  for (StringRef Key : Keys)
    if (const json::Object *Object = Found->getAsObject();
        !Object || !(Found = Object->get(Key)))
      return Absent;
  return *Found;
}

StringRef textAt(const json::Value &Root, ArrayRef<StringRef> Keys) {
  auto Text = at(Root, Keys).getAsString();
  return Text ? *Text : "";
}

const json::Array &listAt(const json::Value &Root, ArrayRef<StringRef> Keys) {
  static const json::Array None;
  const json::Array *List = at(Root, Keys).getAsArray();
  return List ? *List : None;
}

} // namespace inclint
