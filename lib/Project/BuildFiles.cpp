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

std::vector<size_t> findMentions(StringRef Text, StringRef Path) {
  auto Continues = [](char C) {
    return isIdentifierChar(C) || C == '-' || C == '.';
  };
  std::vector<size_t> Offsets;
  for (size_t At = 0;
       !Path.empty() && (At = Text.find(Path, At)) != StringRef::npos; ++At) {
    size_t End = At + Path.size();
    if ((At == 0 || !Continues(Text[At - 1]) ||
         endsWith(Text.take_front(At), "-I")) &&
        (End == Text.size() || !Continues(Text[End])))
      Offsets.push_back(At);
  }
  return Offsets;
}

} // namespace inclint
