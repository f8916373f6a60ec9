#include "Basic/IgnorePattern.h"
#include "Basic/LLVM.h"
#include <bitset>
#include <cctype>

namespace inclint {

using ByteSet = std::bitset<256>;

/// Adds the class \p Name, such as `digit`. Returns whether there is one.
static bool addNamedClass(StringRef Name, ByteSet &Set) {
  static const std::pair<StringRef, int (*)(int)> Classes[] = {
      {"alnum", isalnum}, {"alpha", isalpha}, {"blank", isblank},
      {"cntrl", iscntrl}, {"digit", isdigit}, {"graph", isgraph},
      {"lower", islower}, {"print", isprint}, {"punct", ispunct},
      {"space", isspace}, {"upper", isupper}, {"xdigit", isxdigit}};
  const auto *Class =
      llvm::find_if(Classes, [&](const auto &C) { return C.first == Name; });
  for (int C = 0; C < 128 && Class != std::end(Classes); ++C)
    Set[C] = Set[C] || Class->second(C);
  return Class != std::end(Classes);
}

/// Takes one character, which may be escaped; 0 if the pattern ends first.
static unsigned char takeCharacter(StringRef &Rest) {
  Rest.consume_front("\\");
  unsigned char C = Rest.empty() ? 0 : Rest[0];
  Rest = Rest.substr(1);
  return C;
}

/// Takes what follows a `[`. A class that is malformed has no members.
static ByteSet takeClass(StringRef &Rest) {
  bool Negated = Rest.consume_front("!") || Rest.consume_front("^");
  ByteSet Set;
  unsigned char Previous = 0;
  do {
    StringRef Named = Rest.substr(0, Rest.find(']'));
    if (Named.consume_front("[:") && Named.consume_back(":")) {
      if (!addNamedClass(Named, Set))
        return {};
      Rest = Rest.split(']').second;
      Previous = 0;
    } else if (Previous && !startsWith(Rest, "-]") && Rest.consume_front("-")) {
      for (unsigned C = Previous, Last = takeCharacter(Rest); C <= Last; ++C)
        Set.set(C);
      Previous = 0;
    } else {
      Set.set(Previous = takeCharacter(Rest));
    }
    if (Rest.empty())
      return {};
  } while (!Rest.consume_front("]"));
  return (Negated ? ~Set : Set).reset('/').reset(0);
}

/// Takes what comes before the next slash; empty if no name matches it.
static std::string takeSegment(StringRef &Rest) {
  std::string Segment;
  while (!Rest.empty() && Rest[0] != '/' && !startsWith(Rest, "\\/")) {
    if (Rest == "\\")
      return "";
    if (!Rest.consume_front("[")) {
      StringRef Piece = Rest.take_front(Rest[0] == '\\' ? 2 : 1);
      Segment += Piece;
      Rest = Rest.drop_front(Piece.size());
      continue;
    }
    ByteSet Set = takeClass(Rest);
    if (Set.none())
      return "";
    Segment += '[';
    for (size_t C = 0; C < Set.size(); ++C)
      if (Set[C])
        Segment += {'\\', static_cast<char>(C)};
    Segment += ']';
  }
  if (Segment.size() < 2 || !StringRef(Segment).trim('*').empty())
    return Segment == "." ? "" : Segment;
  // Only before a plain slash may `**` stand for no directory at all.
  return startsWith(Rest, "\\/") ? "*/**" : "**";
}

std::optional<std::string> translateIgnorePattern(StringRef Pattern) {
  bool DirectoryOnly = Pattern.consume_back("/");
  std::string Result = Pattern.contains('/') ? "/" : "";
  Pattern.consume_front("/");
  for (;; Result += '/') {
    std::string Segment = takeSegment(Pattern);
    if (Segment.empty())
      return std::nullopt;
    Result += Segment;
    if (!Pattern.consume_front("/") && !Pattern.consume_front("\\/"))
      return Result + (DirectoryOnly ? "/" : "");
  }
}

} // namespace inclint
