#include "Basic/Glob.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

constexpr const char *Wildcards = "*?[\\";

/// Matches \p C against the class that opens \p Pattern. Returns the length of
/// the class, or 0 if it is never closed.
size_t matchClass(StringRef Pattern, char C, bool &Matched) {
  size_t I = 1;
  bool Negated = I < Pattern.size() && (Pattern[I] == '!' || Pattern[I] == '^');
  I += Negated;
  bool Found = false;
  for (size_t First = I; I < Pattern.size(); ++I) {
    if (Pattern[I] == ']' && I != First) {
      Matched = Found != Negated;
      return I + 1;
    }
    if (Pattern[I] == '\\' && I + 1 < Pattern.size())
      ++I;
    char Low = Pattern[I], High = Low;
    if (I + 2 < Pattern.size() && Pattern[I + 1] == '-' &&
        Pattern[I + 2] != ']')
      High = Pattern[I += 2];
    Found |= Low <= C && C <= High;
  }
  return 0;
}

/// The length of the element that opens \p Pattern if it matches \p C, else 0.
size_t matchOne(StringRef Pattern, char C) {
  if (Pattern[0] == '?')
    return 1;
  if (Pattern[0] == '\\' && Pattern.size() > 1)
    return Pattern[1] == C ? 2 : 0;
  bool Matched = false;
  if (size_t Size = Pattern[0] == '[' ? matchClass(Pattern, C, Matched) : 0)
    return Matched ? Size : 0;
  return Pattern[0] == C;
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

bool matchWildcard(StringRef Pattern, StringRef Text) {
  // Most patterns are `*.ext`, and most names end otherwise.
  if (!Pattern.empty() && !Text.empty() && Pattern.back() != Text.back() &&
      Pattern.back() != '*' && Pattern.back() != '?' && Pattern.back() != ']')
    return false;
  return matchWithStars(
      Pattern.size(), Text.size(), [&](size_t P) { return Pattern[P] == '*'; },
      [&](size_t P, size_t T) {
        return matchOne(Pattern.drop_front(P), Text[T]);
      });
}

Glob::Glob(StringRef Pattern) {
  DirectoryOnly = endsWith(Pattern, "/");
  Pattern = Pattern.rtrim('/');
  Bare = !Pattern.contains('/') && Pattern != ".";
  SmallVector<StringRef, 8> Parts;
  Pattern.split(Parts, '/', -1, /*KeepEmpty=*/false);
  for (StringRef Part : Parts) {
    if (Part == ".")
      continue;
    Segments.push_back({Part.str(),
                        Part.find_first_of(Wildcards) == StringRef::npos,
                        Part == "**"});
    LiteralSize += Part.size() - Part.count('*') - Part.count('?');
    // `[aA]` spells out one letter.
    for (size_t I = 0; I + 3 < Part.size(); ++I)
      if (Part[I] == '[' && Part[I + 3] == ']' && Part[I + 1] != Part[I + 2] &&
          llvm::toUpper(Part[I + 1]) == Part[I + 2])
        LiteralSize -= 3;
  }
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
