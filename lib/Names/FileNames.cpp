#include "Names/FileNames.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Names/NameCollector.h"
#include "System/Parallel.h"

namespace inclint {

std::string FileNames::fullSpelling(MentionId M) const {
  std::string Text = spelling(M).str();
  while ((M = Mentions[M].Qualifier) != NoMention)
    Text.insert(0, spelling(M).str() + "::");
  return Text;
}

NameHash FileNames::nameOfScope(uint16_t Scope) const {
  for (; Scope; Scope = Namespaces[Scope].Outer)
    if (Namespaces[Scope].Name != NoMention && !Namespaces[Scope].IsInline)
      return Mentions[Namespaces[Scope].Name].Name;
  return 0;
}

std::shared_ptr<const FileNames> readNames(StringRef Text, StringRef Path) {
  // What a large file takes is not kept for the next.
  constexpr size_t Large = 1 << 20;
  thread_local PerThread<names::NameCollector> Kept;
  std::optional<names::NameCollector> Own;
  names::NameCollector &R = Text.size() < Large ? Kept.get() : Own.emplace();
  bool IsC = endsWith(Path, ".c"), IsObjC = endsWith(Path, ".m");
  R.start(IsC || IsObjC);
  if (Own)
    R.reserve(Text.size());
  FileKind Kind = kindOfFile(Path);
  R.Out.IsCxx = !IsC && !IsObjC && !endsWith(Path, ".h") &&
                Kind != FileKind::Other && Kind != FileKind::Fragment;
  names::tokenizeFile(R, Text);
  if (!R.isFull())
    names::readDeclarations(R);
  if (R.isFull())
    return nullptr;
  R.Out.IsCxx &= !IsC;
  // Objective-C declares things in ways of its own.
  if (IsObjC || endsWith(Path, ".mm"))
    R.Out.Followed = false;
  return R.finish();
}

} // namespace inclint
