#include "Git/Blobs.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "System/FileSystem.h"
#include "System/Process.h"
#include "llvm/Support/xxhash.h"
#include <functional>
#include <random>

namespace inclint {
namespace {

bool isSureToBeRead(const Blob &B) {
  StringRef Name = baseName(B.Path);
  return kindOfFile(Name) != FileKind::Other || B.IsLink ||
         endsWith(Name, ".map") || endsWith(Name, ".txt") ||
         startsWith(Name, ".inclint") || startsWith(Name, ".git") ||
         Name == "DEPS";
}

/// The old path of a file in a submodule that has moved lies outside it.
StringRef nameIn(StringRef Top, const Blob &B) {
  return isUnder(B.Path, Top) ? shortPath(B.Path, Top) : baseName(B.Path);
}

/// Whether `cat-file --batch` can take its path, which is the rest of a line.
bool fitsOnALine(const Blob &B, StringRef Top) {
  StringRef Path = nameIn(Top, B);
  return !B.IsLink && Path.trim() == Path && !Path.contains('\n');
}

ProcessResult fetchOne(const Repository &Repo, const Blob &B) {
  if (B.IsLink)
    return Repo.git({"cat-file", "blob", B.Id});
  return Repo.git(
      {"cat-file", "--filters", ("--path=" + nameIn(Repo.Top, B)).str(), B.Id});
}

/// The contents of \p Some, in order. Stops short after reporting a failure.
std::vector<std::string> fetchMany(const Repository &Repo,
                                   ArrayRef<const Blob *> Some,
                                   Problems &Errors) {
  if (Some.empty())
    return {};
  std::string Ids, Lines;
  for (const Blob *B : Some) {
    Ids += B->Id + "\n";
    Lines += B->Id + " " + nameIn(Repo.Top, *B).str() + "\n";
  }
  // Left to itself, git would go to the server once for each blob that a
  // partial clone lacks. Packing them has it ask for all together.
  if (Repo.isPartial())
    Repo.git({"pack-objects", "--stdout", "--quiet", "--window=0"}, Ids);
  // The size that git would print is that of the blob before conversion.
  std::random_device Random;
  std::string Mark =
      "inclint-" + std::to_string(Random()) + "-" + std::to_string(Random());
  ProcessResult Ran = Repo.git(
      {"cat-file", "--filters", "--batch=" + Mark + " %(objectname)"}, Lines);
  std::vector<std::string> Contents;
  StringRef Rest = Ran.Output;
  for (const Blob *B : Some) {
    bool Found = Rest.consume_front(Mark + " " + B->Id + "\n");
    StringRef Text = Rest.take_front(Rest.find(Mark));
    Rest = Rest.drop_front(Text.size());
    if (!Found || (Rest.empty() && Ran.Status != 0 &&
                   (B == Some.back() || Text.empty()))) {
      addError(Errors, B->Path,
               "cannot get this file from git: " +
                   (Ran.complaint().empty() ? "it lacks the blob " + B->Id
                                            : Ran.complaint().str()));
      break;
    }
    Contents.push_back(Text.drop_back(!Text.empty()).str());
  }
  return Contents;
}

} // namespace

void layBlobs(const Repository &Repo, ArrayRef<Blob> Wanted, FileSystem &Disk,
              Problems &Errors) {
  auto Lay = [&](const Blob &B,
                 std::function<std::optional<std::string>()> Load) {
    Disk.replace(B.Path, FileSystem::Replacement{
                             B.IsLink ? EntryKind::Link : EntryKind::File,
                             std::move(Load), llvm::xxHash64(B.Id)});
    // Git tracks its directories here, even if the index has left them empty.
    for (StringRef Above = parentPath(B.Path); Above.size() > Repo.Top.size();
         Above = parentPath(Above))
      if (!Disk.isReplaced(Above))
        Disk.replace(Above, FileSystem::Replacement{EntryKind::Directory, {}});
  };
  auto LayText = [&](const Blob &B, std::string Text) {
    Lay(B, [Shared = std::make_shared<std::string>(std::move(Text))] {
      return *Shared;
    });
  };
  auto Shared = std::make_shared<Repository>(Repo);
  std::vector<const Blob *> Together;
  for (const Blob &B : Wanted) {
    if (!isSureToBeRead(B)) {
      Lay(B, [Shared, B] {
        ProcessResult Ran = fetchOne(*Shared, B);
        return Ran.Status == 0 ? std::optional(Ran.Output) : std::nullopt;
      });
    } else if (fitsOnALine(B, Repo.Top)) {
      Together.push_back(&B);
    } else if (ProcessResult Ran = fetchOne(Repo, B); Ran.Status == 0) {
      LayText(B, std::move(Ran.Output));
    } else {
      addError(Errors, B.Path,
               "cannot get this file from git: " + Ran.complaint());
    }
  }
  std::vector<std::string> Contents = fetchMany(Repo, Together, Errors);
  for (size_t Index = 0; Index < Contents.size(); ++Index)
    LayText(*Together[Index], std::move(Contents[Index]));
}

void layRawBlobs(const Repository &Repo, ArrayRef<Blob> Wanted,
                 FileSystem &Disk) {
  std::string Ids;
  for (const Blob &B : Wanted)
    Ids += B.Id + "\n";
  ProcessResult Ran = Repo.git({"cat-file", "--batch=%(objectsize)"}, Ids);
  StringRef Rest = Ran.Output;
  for (const Blob &B : Wanted) {
    auto [Head, Body] = Rest.split('\n');
    Rest = Body;
    if (size_t Size = 0; !Head.getAsInteger(10, Size) && Size < Body.size()) {
      Disk.replace(B.Path, Body.take_front(Size).str());
      Rest = Body.drop_front(Size + 1);
    }
  }
}

} // namespace inclint
