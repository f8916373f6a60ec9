#include "Lint/Baseline.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

constexpr unsigned Version = 1;

/// \p Text as one word of plain ASCII. It cannot start with one of \p Reserved.
std::string escape(StringRef Text, StringRef Reserved = "") {
  std::string Word;
  for (char C : Text) {
    if (llvm::isPrint(C) && C != ' ' && C != '%' &&
        !(Word.empty() && Reserved.contains(C)))
      Word += C;
    else
      Word += "%" + llvm::toHex(StringRef(&C, 1));
  }
  return Word;
}

std::string spellPath(StringRef Path, StringRef Root) {
  return escape(relativePath(Path, Root), "<\"(#=>|");
}

bool isWellEscaped(StringRef Word) {
  for (size_t At = 0; (At = Word.find('%', At)) != StringRef::npos; ++At)
    if (At + 2 >= Word.size() || !llvm::isHexDigit(Word[At + 1]) ||
        !llvm::isHexDigit(Word[At + 2]))
      return false;
  return true;
}

/// What is wrong with the entry whose words are \p Words, and in which of them.
std::pair<std::string, size_t> findFault(ArrayRef<StringRef> Words,
                                         uint64_t &Count) {
  if (Words.size() != 5)
    return {"expected 'FILE CHECK TARGET COUNT MODE' in a baseline entry", 0};
  if (!findCheck(Words[1]))
    return {describeUnknownCheck(Words[1]), 1};
  for (size_t Index : {0, 2})
    if (!isWellEscaped(Words[Index]))
      return {"expected two hexadecimal digits after '%'", Index};
  if (Words[3].getAsInteger(10, Count))
    return {"expected a count", 3};
  if (Words[4] != "tree" && Words[4] != "compiled")
    return {"expected 'tree' or 'compiled'", 4};
  return {};
}

} // namespace

std::string spellKey(Check Id, const Key &K, StringRef Root) {
  std::string To;
  if (isAbsolute(K.To))
    To = spellPath(K.To, Root);
  else
    To = startsWith(K.To, "<") || startsWith(K.To, "\"")
             ? escape(K.To)
             : "(" + escape(K.To) + ")";
  return spellPath(K.From, Root) + " " + infoOf(Id).Name.str() + " " + To;
}

void addKeys(const Diagnostic &D, StringRef Root, KeyCounts &Counts) {
  for (const Key &K : D.Keys)
    Counts[spellKey(D.Id, K, Root)] += K.Count;
}

std::string Baseline::fileOf(StringRef Spelled, StringRef Root) {
  std::string Path;
  for (StringRef Rest = Spelled.split(' ').first; !Rest.empty();
       Rest = Rest.substr(Rest[0] == '%' ? 3 : 1))
    Path += Rest[0] == '%' ? llvm::fromHex(Rest.substr(1, 2))
                           : Rest.take_front().str();
  return absolutePath(Path, Root);
}

Baseline Baseline::parse(StringRef Text, StringRef Path, Problems &Errors) {
  constexpr size_t MostErrors = 20;
  Baseline Result;
  LineTable Lines(Text);
  bool HasVersion = false;
  size_t Before = Errors.size();
  for (uint32_t Number = 1; Lines.lineStart(Number) < Text.size() &&
                            Errors.size() < Before + MostErrors;
       ++Number) {
    StringRef Line = Lines.line(Number);
    SmallVector<StringRef, 8> Words;
    llvm::SplitString(Line, Words, " \t");
    if (Words.empty() || Words[0][0] == '#')
      continue;
    auto Locate = [&](StringRef Part) {
      return Span{Number, static_cast<uint32_t>(Part.data() - Line.data() + 1),
                  static_cast<uint32_t>(Part.size())};
    };
    auto Fail = [&](StringRef Part, const Twine &Message) {
      Errors.push_back({Path.str(), Locate(Part), Message.str()});
    };
    uint64_t Count = 0;
    if (Words[0] == "<<<<<<<" || Words[0] == "=======" ||
        Words[0] == ">>>>>>>" || Words[0] == "|||||||") {
      Fail(Words[0], "merge conflict marker in the baseline; keep the entries "
                     "of both sides");
    } else if (Words.size() == 2 && Words[0] == "version" &&
               !Words[1].getAsInteger(10, Count) && Count) {
      HasVersion = true;
      if (Count > Version) {
        Fail(Words[1], "baseline version " + Twine(Count) +
                           " is newer than this inclint, which reads version " +
                           Twine(Version));
        return Result;
      }
    } else if (!HasVersion) {
      Fail(Words[0], "expected 'version " + Twine(Version) +
                         "' at the start of a baseline");
      return Result;
    } else if (auto [Message, Index] = findFault(Words, Count);
               !Message.empty()) {
      Fail(Words[Index], Message);
    } else {
      // A merge may keep both sides' versions of an entry.
      Entry &E =
          Result.Entries[{llvm::join(Words.begin(), Words.begin() + 3, " "),
                          Words[4] == "compiled"}];
      E = {std::max(E.Count, Count), Locate(Line.trim())};
    }
  }
  // A header may be all "comments", and must not be overwritten as a baseline.
  if (!HasVersion && Errors.size() == Before && !Text.trim().empty())
    Errors.push_back({Path.str(),
                      {1, 1, 1},
                      "expected 'version " + std::to_string(Version) +
                          "' at the start of a baseline"});
  return Result;
}

std::string Baseline::print() const {
  std::string Text =
      "# Findings that inclint accepts: file, check, target, count, mode.\n"
      "# Update with 'inclint --write-baseline' or '--prune-baseline'.\n"
      "version " +
      std::to_string(Version) + "\n";
  for (const auto &[Named, E] : Entries)
    Text += Named.first + " " + std::to_string(E.Count) +
            (Named.second ? " compiled\n" : " tree\n");
  return Text;
}

} // namespace inclint
