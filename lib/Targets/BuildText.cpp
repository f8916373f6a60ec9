#include "Targets/BuildText.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "System/FileSystem.h"

namespace inclint {

StringRef BuildText::real(StringRef Path, StringRef Directory) {
  auto [Known, IsNew] = RealPaths.try_emplace(joinPath(Directory, Path));
  if (IsNew)
    Known->second = save(Memory, realPath(Known->first(), "/"));
  return Known->second;
}

Location BuildText::locate(StringRef File, uint32_t Line,
                           ArrayRef<StringRef> Words) {
  File = real(File);
  auto [Known, IsNew] = Texts.try_emplace(File);
  if (IsNew && FileSystem().read(File, Known->second))
    Known->second.assign("");
  auto IsInName = [](char C) {
    return isIdentifierChar(C) || StringRef(".+-:/@").contains(C);
  };
  LineTable Lines(Known->second.text());
  StringRef Rest =
      Known->second.text().substr(Line ? Lines.lineStart(Line) : 0);
  for (int Open = 0; !Rest.empty();) {
    StringRef Word = Rest.take_while(IsInName);
    if (!Word.empty() && llvm::is_contained(Words, Word))
      return {File, Lines.spanOf(Word)};
    Open += (Rest[0] == '(') - (Rest[0] == ')');
    if (Line && !Open && Rest[0] == ')')
      break;
    Rest = Rest.substr(Rest[0] == '#' ? Rest.find('\n')
                                      : std::max<size_t>(Word.size(), 1));
  }
  return {File, {Line, Line != 0, 0}};
}

} // namespace inclint
