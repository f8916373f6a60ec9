#include "Basic/LLVM.h"
#include "Maps/Markup.h"

namespace inclint::maps {
namespace {

constexpr size_t MarkerSize = 7, Never = StringRef::npos;

/// The character of the marker that \p Line is, or zero.
char markerOf(StringRef Line) {
  if (Line.size() < MarkerSize || !StringRef("<|=>").contains(Line[0]))
    return 0;
  StringRef Label = Line.ltrim(Line[0]);
  bool Fits = Line.size() - Label.size() == MarkerSize &&
              (Label.empty() || Label[0] == ' ');
  return Fits ? Line[0] : '\0';
}

} // namespace

Conflicts::Conflicts(StringRef Original) : Text(Original) {
  // A row of `=` alone may be no more than the underline of a caption.
  if (!Text.contains("<<<<<<<") && !Text.contains(">>>>>>>"))
    return;
  Blanked = Original.str();
  Text = Blanked;
  auto Blank = [&](size_t At) {
    size_t End = std::min(Original.find_first_of("\r\n", At), Original.size());
    std::fill(Blanked.begin() + At, Blanked.begin() + End, ' ');
  };
  size_t LoneMiddle = Never;
  for (size_t At = 0; At < Original.size();) {
    StringRef Line = Original.slice(At, Original.find_first_of("\r\n", At));
    bool Open = !Found.empty() && Found.back().End == Never;
    char Marker = markerOf(Line);
    if (Marker == '<') {
      if (!Open)
        Found.push_back({At, Never, Never});
    } else if (Marker == '>' && Open) {
      Found.back().End = At;
    } else if (Marker == '>') {
      size_t Begin = std::min(LoneMiddle, At);
      Found.push_back({Begin, Begin, At});
      Blank(Begin);
    } else if (Marker && Open) {
      Found.back().Middle = std::min(Found.back().Middle, At);
    } else if (Marker) {
      LoneMiddle = At;
      Marker = 0;
    }
    if (Marker) {
      Blank(At);
      LoneMiddle = Never;
    }
    At += Line.size() + 1;
  }
}

Conflicts::Side Conflicts::sideOf(StringRef Slice) const {
  size_t At = Slice.begin() - Text.begin();
  auto Next = llvm::partition_point(
      Found, [&](const Conflict &C) { return C.End < At; });
  if (Next == Found.end() || At < Next->Begin)
    return Side::None;
  return At < Next->Middle ? Side::Ours : Side::Theirs;
}

std::vector<Fault> Conflicts::faults() const {
  std::vector<Fault> Faults;
  Faults.reserve(Found.size());
  for (const Conflict &C : Found)
    Faults.push_back({Text.substr(C.Begin, MarkerSize),
                      "merge conflict marker; run Doxygen again rather than "
                      "merging its output"});
  return Faults;
}

} // namespace inclint::maps
