#include "Config/DepsRules.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "llvm/ADT/MapVector.h"

namespace inclint {

/// \p Directory and those above it, up to \p Base.
static SmallVector<StringRef, 8> upwards(StringRef Directory, StringRef Base) {
  SmallVector<StringRef, 8> All{Directory};
  while (All.back().size() > Base.size())
    All.push_back(parentPath(All.back()));
  return All;
}

void DepsRules::add(DepsFile File) {
  StringRef Directory = parentPath(File.Path);
  for (const std::string &Child : File.Skipped)
    Skipped.insert(joinPath(Directory, Child));
  HasReviewers |= File.NeedsReview.has_value();
  ByDirectory[Directory] = std::move(File);
}

const DepsFile *DepsRules::fileIn(StringRef Directory) const {
  auto Found = ByDirectory.find(Directory);
  return Found == ByDirectory.end() ? nullptr : &Found->second;
}

bool DepsRules::skips(StringRef Directory) const {
  return llvm::any_of(upwards(Directory, Base),
                      [&](StringRef Above) { return Skipped.count(Above); });
}

std::optional<DepsScope> DepsRules::scopeOf(StringRef Path) const {
  StringRef Extension = baseName(Path).rsplit('.').second;
  if (!isUnder(Path, Base) || skips(parentPath(Path)) ||
      !isOneOf(Extension, "h cc cpp m mm"))
    return std::nullopt;

  DepsScope Scope;
  SmallVector<const DepsFile *, 8> Files;
  std::vector<const DepsRule *> General;
  for (StringRef Directory : upwards(parentPath(Path), Base)) {
    const DepsFile *File = fileIn(Directory);
    if (File && File->IsBroken)
      return std::nullopt;
    if (File) {
      Files.push_back(File);
      for (const DepsRule &Rule : llvm::reverse(File->General))
        General.push_back(&Rule);
    }
    // Every directory allows itself, with or without a file.
    StringRef Name = Directory == Base ? "." : shortPath(Directory, Base);
    Scope.Implicit.push_back(
        std::make_unique<DepsRule>(DepsRule{("+" + Name).str()}));
    General.push_back(Scope.Implicit.back().get());
    if (File && File->NoParent)
      break;
  }
  Scope.Nearest = Files.empty() ? nullptr : Files.front();

  // Patterns are tried in the order in which they first appear from the top,
  // and the rules of each from the latest back.
  llvm::MapVector<StringRef, SmallVector<const DepsRule *, 8>> ByPattern;
  for (const DepsFile *File : llvm::reverse(Files))
    for (const SpecificRules &Specific : File->Specific)
      if (Specific.Compiled.matches(baseName(Path)))
        for (const DepsRule &Rule : Specific.Rules)
          ByPattern[Specific.Pattern].push_back(&Rule);
  for (const auto &Entry : ByPattern)
    llvm::append_range(Scope.Rules, llvm::reverse(Entry.second));
  llvm::append_range(Scope.Rules, General);
  return Scope;
}

const DepsFile *DepsRules::reviewerOf(StringRef Target) const {
  std::string Path = HasReviewers ? absolutePath(Target, Base) : "";
  if (!HasReviewers || !isUnder(parentPath(Path), Base))
    return nullptr;
  for (StringRef Directory : upwards(parentPath(Path), Base))
    if (const DepsFile *File = fileIn(Directory); File && File->NeedsReview)
      return *File->NeedsReview ? File : nullptr;
  return nullptr;
}

DepsVerdict DepsRules::judge(const DepsScope &Scope, StringRef Target) const {
  const DepsFile *Reviewer = reviewerOf(Target);
  DepsVerdict Verdict;
  for (const DepsRule *Rule : Scope.Rules) {
    if (!isUnder(Target, Rule->path()))
      continue;
    if (!Reviewer ||
        isUnder(joinPath(Base, Rule->path()), parentPath(Reviewer->Path)))
      return {Rule};
    Verdict.Reviewer = Reviewer;
  }
  return Verdict;
}

} // namespace inclint
