#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Report/SourceCache.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Unicode.h"

namespace inclint {

Snippet::Snippet(StringRef Line, Span Where) {
  constexpr size_t Before = 80, TabStop = 8;
  size_t Begin =
             std::min<size_t>(Where.Column ? Where.Column - 1 : 0, Line.size()),
         End = Begin + Where.Length;
  size_t Offset = 0;
  if (Line.size() > Longest && Begin > Before) {
    for (Offset = Begin - Before;
         Offset < Begin && (Line[Offset] & 0xC0) == 0x80;)
      ++Offset;
    Text = "...";
  }
  size_t Column = Start = Text.size(),
         Stop = std::min(Line.size(), Offset + Longest);
  while (Offset < Stop) {
    size_t Size = 1, Earlier = Column;
    char First = Line[Offset];
    if (First == '\t') {
      Column += TabStop - Column % TabStop;
      Text.append(Column - Earlier, ' ');
    } else if (llvm::isPrint(First) && First != '[') {
      Text += First;
      ++Column;
    } else {
      StringRef Rest = Line.drop_front(Offset);
      takeCodePoint(Rest);
      Size = Line.size() - Offset - Rest.size();
      // What is safe to print depends on the two characters before.
      size_t Context = endsWith(Text, "##") ? 2 : 0;
      std::string Shown =
          printable(Line.substr(Offset - Context, Size + Context))
              .substr(Context);
      int Cells = llvm::sys::unicode::columnWidthUTF8(Shown);
      Column += Cells < 0 ? 1 : Cells;
      Text += Shown;
    }
    if (Offset < Begin)
      Start = Column;
    else if (Offset < End)
      Width += Column - Earlier;
    Offset += Size;
  }
  if (Offset < Line.size())
    Text += "...";
}

} // namespace inclint
