#include "Basic/Glob.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include <cwctype>

namespace inclint {
namespace {

constexpr const char *Wildcards = "*?[\\";

/// Takes one character, which may be escaped; 0 if the pattern ends first.
unsigned char takeCharacter(StringRef &Rest) {
  Rest.consume_front("\\");
  unsigned char C = Rest.empty() ? 0 : Rest[0];
  Rest = Rest.substr(1);
  return C;
}

/// Matches a character against the class that opens \p Pattern. It is given in
/// the two forms \p A and \p B, which differ if case is ignored. Returns the
/// length of the class, or 0 if it is malformed.
size_t matchClass(StringRef Pattern, unsigned char A, unsigned char B,
                  bool &Matched) {
  StringRef Rest = Pattern.drop_front();
  bool Negated = Rest.consume_front("!") || Rest.consume_front("^"),
       Found = false;
  do {
    StringRef Name = startsWith(Rest, "[:") ? Rest.split(']').first : "";
    if (Name.consume_front("[:") && Name.consume_back(":")) {
      std::wctype_t Test = std::wctype(Name.str().c_str());
      if (!Test)
        return 0;
      Found |= std::iswctype(A, Test) || std::iswctype(B, Test);
      Rest = Rest.split(']').second;
    } else {
      unsigned char Low = takeCharacter(Rest), High = Low;
      if (!startsWith(Rest, "-]") && Rest.consume_front("-"))
        High = std::max(Low, takeCharacter(Rest));
      Found |= (Low <= A && A <= High) || (Low <= B && B <= High);
    }
    if (Rest.empty())
      return 0;
  } while (!Rest.consume_front("]"));
  Matched = Found != Negated;
  return Pattern.size() - Rest.size();
}

/// The length of the element that opens \p Pattern if it matches \p C, else 0.
size_t matchOne(StringRef Pattern, char C, bool AnyCase) {
  char A = AnyCase ? llvm::toLower(C) : C, B = AnyCase ? llvm::toUpper(C) : C;
  bool Matched = false;
  if (size_t Size = Pattern[0] == '[' ? matchClass(Pattern, A, B, Matched) : 0)
    return Matched ? Size : 0;
  if (Pattern[0] == '\\' && Pattern.size() > 1)
    return Pattern[1] == A || Pattern[1] == B ? 2 : 0;
  return Pattern[0] == '?' || Pattern[0] == A || Pattern[0] == B;
}

/// Takes what comes before the next slash that is not in a class. Clears \p
/// WellFormed at a malformed class or a last backslash.
StringRef takeSegment(StringRef &Rest, bool &WellFormed) {
  StringRef Whole = Rest;
  while (!Rest.empty() && Rest[0] != '/' && !startsWith(Rest, "\\/")) {
    bool Ignored = false;
    size_t Size = Rest[0] == '[' ? matchClass(Rest, 0, 0, Ignored)
                                 : 1 + (Rest[0] == '\\');
    WellFormed &= Size != 0 && Size <= Rest.size();
    Rest = Rest.substr(std::max<size_t>(Size, 1));
  }
  return Whole.drop_back(Rest.size());
}

/// Matches a sequence against a pattern whose stars take any run of items.
/// Only the latest star is ever retried, which is what keeps this quadratic.
template <typename StarTest, typename Stepper>
bool matchWithStars(size_t PatternSize, size_t Size, StarTest IsStar,
                    Stepper Step) {
  size_t P = 0, T = 0, AfterStar = 0, Retry = 0;
  while (T < Size) {
    if (P < PatternSize && IsStar(P)) {
      AfterStar = ++P;
      Retry = T;
    } else if (size_t Used = P < PatternSize ? Step(P, T) : 0) {
      P += Used;
      ++T;
    } else if (AfterStar) {
      P = AfterStar;
      T = ++Retry;
    } else {
      return false;
    }
  }
  while (P < PatternSize && IsStar(P))
    ++P;
  return P == PatternSize;
}

} // namespace

bool matchWildcard(StringRef Pattern, StringRef Text, bool AnyCase) {
  // Most patterns are `*.ext`, and most names end otherwise.
  if (!AnyCase && !Pattern.empty() && !Text.empty() &&
      Pattern.back() != Text.back() && Pattern.back() != '*' &&
      Pattern.back() != '?' && Pattern.back() != ']')
    return false;
  return matchWithStars(
      Pattern.size(), Text.size(), [&](size_t P) { return Pattern[P] == '*'; },
      [&](size_t P, size_t T) {
        return matchOne(Pattern.drop_front(P), Text[T], AnyCase);
      });
}

Glob::Glob(StringRef Pattern) {
  DirectoryOnly = Pattern.consume_back("/");
  Bare = !Pattern.rtrim('/').contains('/') && Pattern.rtrim('/') != ".";
  Pattern.consume_front("/");
  do {
    StringRef Part = takeSegment(Pattern, WellFormed);
    if (Part.empty() || Part == ".") {
      WellFormed = false;
      continue;
    }
    bool AnyDepth = Part.size() > 1 && Part.trim('*').empty();
    // Only before a plain slash may `**` stand for no directory at all.
    if (AnyDepth && startsWith(Pattern, "\\/"))
      Segments.push_back({"*", false, false});
    Segments.push_back({Part.str(),
                        Part.find_first_of(Wildcards) == StringRef::npos,
                        AnyDepth});
    LiteralSize += Part.size() - Part.count('*') - Part.count('?');
  } while (Pattern.consume_front("/") || Pattern.consume_front("\\/"));
  // `dir/**` is what is inside the directory, and `.` is everything.
  if (!Bare && (Segments.empty() || Segments.back().AnyDepth))
    Segments.push_back({"*", false, false});
  if (Bare)
    return;
  for (const Segment &S : Segments) {
    if (!S.Literal)
      break;
    Prefix += (Prefix.empty() ? "" : "/") + S.Text;
  }
}

Glob Glob::inAnyCase() const {
  Glob Folded = *this;
  Folded.Prefix.clear();
  for (Segment &S : Folded.Segments) {
    S.Literal = false;
    S.AnyCase = true;
  }
  return Folded;
}

unsigned Glob::specificDepth() const {
  size_t Count = Segments.size();
  while (Count && StringRef(Segments[Count - 1].Text).trim('*').empty())
    --Count;
  return Count == Segments.size() ? ~0U : Count;
}

Glob Glob::withoutContents() const {
  Glob Shorter = *this;
  if (specificDepth() < Segments.size())
    Shorter.Segments.resize(specificDepth());
  return Shorter;
}

bool Glob::matchesComponents(ArrayRef<StringRef> Names) const {
  return matchWithStars(
      Segments.size(), Names.size(),
      [&](size_t P) { return Segments[P].AnyDepth; },
      [&](size_t P, size_t T) -> size_t {
        return Segments[P].matches(Names[T]);
      });
}

bool Glob::matches(StringRef Path, bool IsDirectory) const {
  if (Segments.empty() || (DirectoryOnly && !IsDirectory) ||
      !Segments.back().matches(baseName(Path)))
    return false;
  if (Bare)
    return true;
  SmallVector<StringRef, 16> Names;
  Path.split(Names, '/');
  return matchesComponents(Names);
}

unsigned Glob::matchDepth(StringRef Path, bool IsDirectory) const {
  if (Segments.empty() || !startsWith(Path, Prefix))
    return 0;
  if (Bare && Segments[0].Literal && !Path.contains(Segments[0].Text))
    return 0;
  SmallVector<StringRef, 16> Names;
  Path.split(Names, '/');
  if (DirectoryOnly && !IsDirectory)
    Names.pop_back();
  for (; !Names.empty(); Names.pop_back())
    if (Segments.back().matches(Names.back()) &&
        (Bare || matchesComponents(Names)))
      return Names.size();
  return 0;
}

} // namespace inclint
