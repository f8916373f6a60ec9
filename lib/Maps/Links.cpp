#include "Maps/Links.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint::maps {
namespace {

bool isLower(char C) { return C >= 'a' && C <= 'z'; }

/// `a00032`, as SHORT_NAMES numbers pages.
bool isShortName(StringRef Page) {
  return Page.size() >= 6 && Page[0] == 'a' &&
         llvm::all_of(Page.drop_front(), llvm::isDigit);
}

/// A long name cut short, perhaps within an escape, and ended with its MD5.
bool isHashed(StringRef Page) {
  return Page.size() == 128 &&
         llvm::all_of(Page.take_back(32), llvm::isHexDigit);
}

/// Decodes the `_xHH` escapes that start \p Rest if they make one character.
/// Otherwise `_x` is a capital X, as in `_x86_8h`.
bool takeBytes(StringRef &Rest, SmallVectorImpl<char> &Name) {
  SmallString<4> Bytes;
  for (StringRef At = Rest; Bytes.size() < 4 && At.size() >= 4;
       At = At.drop_front(4)) {
    if (!startsWith(At, "_x") || !llvm::isHexDigit(At[2]) ||
        !llvm::isHexDigit(At[3]))
      break;
    Bytes.push_back(llvm::hexFromNibbles(At[2], At[3]));
  }
  if (Bytes.empty() || llvm::isASCII(Bytes[0]))
    return false;
  StringRef After = Bytes;
  // Where capitals are escaped none stands bare, so `_xE9` is a Latin-1 byte.
  if (!takeCodePoint(After) && (Rest[2] < 'A' || Rest[2] > 'F'))
    return false;
  size_t Size = Bytes.size() - After.size();
  Name.append(Bytes.begin(), Bytes.begin() + Size);
  Rest = Rest.drop_front(4 * Size);
  return true;
}

/// What the escape that starts \p Rest stands for, or zero.
char unescape(StringRef Rest) {
  char First = Rest.size() > 1 ? Rest[1] : '\0';
  char Second = Rest.size() > 2 ? Rest[2] : '\0';
  if (First == '_')
    return '_';
  if (First >= '1' && First <= '9')
    return ":/<>*&|.!"[First - '1'];
  if (isLower(First))
    return llvm::toUpper(First);
  if (First != '0')
    return 0;
  if (llvm::isDigit(Second))
    return ", {}?^%()+"[Second - '0'];
  if ((Second >= 'a' && Second <= 'l') || (Second >= 'A' && Second <= 'D'))
    return "=$\\@][#\"~';`"[llvm::toLower(Second) - 'a'];
  return 0;
}

StringRef dropSourceSuffix(StringRef Page) {
  if (!endsWith(Page, "_source") && !endsWith(Page, "-source"))
    return Page;
  StringRef Stem = Page.drop_back(7);
  // In `x__source` the underscore is the second half of an escape.
  bool Escaped = (Stem.size() - Stem.rtrim('_').size()) % 2 != 0;
  return Escaped ? Page : Stem;
}

} // namespace

PageLink decodePage(StringRef Page, Arena &Memory) {
  PageLink Result;
  Result.Page = Page;
  if (isShortName(Page) || isHashed(Page))
    return Result;
  SmallString<128> Name;
  for (StringRef Rest = Page; !Rest.empty();) {
    StringRef Plain = Rest.take_front(Rest.find('_'));
    Name += Plain;
    Rest = Rest.drop_front(Plain.size());
    if (Rest.empty() || takeBytes(Rest, Name))
      continue;
    StringRef Escape = Rest.take_front(startsWith(Rest, "_0") ? 3 : 2);
    char C = unescape(Escape);
    if (!C) {
      Result.BadEscape = Escape;
      return Result;
    }
    Name.push_back(C);
    Rest = Rest.drop_front(Escape.size());
  }
  Result.Name = save(Memory, Name);
  return Result;
}

PageLink decodeLink(StringRef Href, Arena &Memory) {
  Href = Href.trim().split('#').first;
  size_t Dollar = Href.rfind('$');
  StringRef Page = baseName(Href.substr(Dollar + 1));
  PageLink Result =
      decodePage(dropSourceSuffix(Page.rsplit('.').first), Memory);
  Result.Foreign = Dollar != 0 && Dollar != StringRef::npos;
  return Result;
}

GraphName parseGraphName(StringRef Path) {
  using Kind = GraphName::Kind;
  // People add to the end of a name: `x__incl (1).map`, `x__incl.map.txt`.
  StringRef Stem =
      baseName(Path).take_until([](char C) { return C == '.' || C == ' '; });
  if (Stem.consume_back("__dep__incl"))
    return {Kind::Reverse, Stem};
  if (Stem.consume_back("__incl"))
    return {Kind::Forward, Stem};
  if (endsWith(Stem, "__inherit__graph"))
    return {Kind::Other, "a class inheritance graph"};
  if (endsWith(Stem, "__coll__graph"))
    return {Kind::Other, "a class collaboration graph"};
  if (endsWith(Stem, "_cgraph"))
    return {Kind::Other, "a call graph"};
  if (endsWith(Stem, "_icgraph"))
    return {Kind::Other, "a caller graph"};
  if (startsWith(Stem, "inherit_graph_") || startsWith(Stem, "inherit__graph"))
    return {Kind::Other, "a class hierarchy graph"};
  if (startsWith(Stem, "group__") && !Stem.contains("_8"))
    return {Kind::Other, "a group graph"};
  if (startsWith(Stem, "dir_") && endsWith(Stem, "_dep"))
    return {Kind::Other, "a directory graph"};
  return {};
}

} // namespace inclint::maps
