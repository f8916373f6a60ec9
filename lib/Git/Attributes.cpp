#include "Git/Attributes.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "System/FileSystem.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {

/// Sets \p Value if \p Word sets or unsets the attribute \p Name.
static void readAttribute(StringRef Word, StringRef Name,
                          std::optional<bool> &Value) {
  bool Unset = Word.consume_front("-");
  if (Word.split('=').first == Name)
    Value = !Unset && Word.split('=').second != "false";
}

/// Whether \p Pattern is `*` or like `*.h`. At the top of a project, such a
/// line only changes the language that GitHub shows for it.
static bool takesWholeLanguage(StringRef Pattern) {
  StringRef Rest = Pattern.ltrim("*/");
  return Rest.empty() || (Rest.rfind('.') == 0 && !Rest.contains('/'));
}

Attributes::Ref Attributes::load(const FileSystem &Disk, StringRef Directory,
                                 bool IsTop, Ref Outer) {
  SourceText Contents;
  if (Disk.read(joinPath(Directory, ".gitattributes"), Contents))
    return Outer;
  auto Loaded = std::make_shared<Attributes>();
  for (StringRef Line : llvm::split(Contents.text(), '\n')) {
    Line = Line.trim();
    auto [Pattern, Rest] =
        Line.consume_front("\"") ? Line.split('"') : llvm::getToken(Line);
    if (startsWith(Pattern, "#") || (IsTop && takesWholeLanguage(Pattern)))
      continue;
    SmallVector<StringRef, 4> Words;
    llvm::SplitString(Rest, Words);
    Marks Gives;
    for (StringRef Word : Words) {
      readAttribute(Word, "linguist-vendored", Gives.Vendored);
      readAttribute(Word, "linguist-generated", Gives.Generated);
    }
    if (Gives.Vendored || Gives.Generated)
      Loaded->Rules.push_back({Glob(Pattern), Gives});
  }
  if (Loaded->Rules.empty())
    return Outer;
  Loaded->Outer = std::move(Outer);
  Loaded->Directory = Directory;
  return Loaded;
}

Attributes::Marks Attributes::of(StringRef FilePath) const {
  Marks Result = Outer ? Outer->of(FilePath) : Marks();
  StringRef Relative = shortPath(FilePath, Directory);
  for (const Rule &R : Rules) {
    if (!R.Pattern.matches(Relative,
                           /*IsDirectory=*/false))
      continue;
    if (R.Gives.Vendored)
      Result.Vendored = R.Gives.Vendored;
    if (R.Gives.Generated)
      Result.Generated = R.Gives.Generated;
  }
  return Result;
}

} // namespace inclint
