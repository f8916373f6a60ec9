#include "Project/BuildFiles.h"
#include "Basic/Glob.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"

namespace inclint {

bool isBuildFile(StringRef Path) {
  static constexpr const char *Patterns[] = {
      "CMakeLists.txt", "*.cmake",
      "*.cmake.in",     "*[Mm]akefile*",
      "*.mk",           "*.mak",
      "*.am",           "*.ac",
      "Kbuild",         "meson.build",
      "BUILD",          "BUILD.*",
      "BUCK",           "TARGETS",
      "*.bzl",          "*.gn",
      "*.gni",          "*.gyp",
      "*.gypi",         "*.bp",
      "SCons*",         "wscript",
      "*.pro",          "*.pri",
      "*.vcxproj",      "*.vcxproj.filters",
      "*.props",        "*.pbxproj",
      "*.podspec",      "Package.swift",
      "premake*.lua",   "xmake.lua",
      "build.zig",      "build.rs",
      "setup.py",       "Jamfile*",
      "*.modulemap"};
  return llvm::any_of(Patterns, [&](const char *Pattern) {
    return matchWildcard(Pattern, baseName(Path));
  });
}

std::vector<StringRef> findPathsEndingIn(StringRef Text, StringRef Name) {
  auto Continues = [](char C) {
    return isIdentifierChar(C) || C == '-' || C == '.';
  };
  std::vector<StringRef> Paths;
  size_t Start = 0, Seen = 0;
  for (size_t At = 0;
       !Name.empty() && (At = Text.find(Name, At)) != StringRef::npos; ++At) {
    for (; Seen < At; ++Seen)
      if (!Continues(Text[Seen]) && Text[Seen] != '/')
        Start = Seen + 1;
    size_t End = At + Name.size();
    StringRef Path = Text.slice(Start, End);
    if (Path.consume_front("$"))
      Path = Path.drop_while(isIdentifierChar);
    Path.consume_front("-I");
    if (baseName(Path) == Name && (End == Text.size() || !Continues(Text[End])))
      Paths.push_back(Path);
  }
  return Paths;
}

} // namespace inclint
