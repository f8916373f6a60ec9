#include "Git/IgnoreRules.h"
#include "Basic/Paths.h"

namespace inclint {

IgnoreRules::Ref IgnoreRules::load(const FileSystem &Disk, StringRef Path,
                                   StringRef Directory, Ref Outer) {
  SourceText Contents;
  if (Disk.read(Path, Contents))
    return Outer;
  auto Loaded = std::make_shared<IgnoreRules>();
  Loaded->Outer = std::move(Outer);
  Loaded->Directory = Directory;
  for (StringRef Rest = Contents.text(); !Rest.empty();
       Rest = Rest.split('\n').second) {
    StringRef Line = Rest.split('\n').first.rtrim('\r');
    while (endsWith(Line, " ") && !endsWith(Line, "\\ "))
      Line = Line.drop_back();
    if (Line.empty() || Line[0] == '#')
      continue;
    bool Negated = Line.consume_front("!");
    Loaded->Rules.push_back({Glob(Line), Negated});
  }
  return Loaded;
}

bool IgnoreRules::ignores(StringRef Path, bool IsDirectory) const {
  for (const IgnoreRules *File = this; File; File = File->Outer.get()) {
    StringRef Relative = shortPath(Path, File->Directory),
              Name = baseName(Path);
    for (const Rule &R : llvm::reverse(File->Rules))
      if (R.Pattern.matches(R.Pattern.isBare() ? Name : Relative, IsDirectory))
        return !R.Negated;
  }
  return false;
}

} // namespace inclint
