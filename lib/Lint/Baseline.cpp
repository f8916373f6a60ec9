#include "Lint/Baseline.h"
#include "Basic/Checks.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

/// Version 2 adds the ends of chains, and macros in the mode.
constexpr unsigned Version = 2;

/// \p Text as one word of plain ASCII.
std::string escape(StringRef Text) {
  return percentEncode(
      Text, [](char C) { return llvm::isPrint(C) && C != ' ' && C != '%'; });
}

std::string spellPath(StringRef Path, StringRef Root) {
  std::string Word = escape(relativePath(Path, Root));
  // These would start a spelling, a comment or a conflict marker.
  if (Word.find_first_of("<\"(#=>|") == 0)
    Word.replace(0, 1, "%" + llvm::toHex(Word.substr(0, 1)));
  return Word;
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
  if (Words.size() != 5 && Words.size() != 6)
    return {"expected 'FILE CHECK TARGET COUNT MODE' in a baseline entry", 0};
  if (!findCheck(Words[1]))
    return {describeUnknownCheck(Words[1]), 1};
  for (size_t Index : {0, 2, 4, 5})
    if (Index < Words.size() && !isWellEscaped(Words[Index]))
      return {"expected two hexadecimal digits after '%'", Index};
  if (Words[3].getAsInteger(10, Count))
    return {"expected a count", 3};
  if (StringRef Mode = Words[4].split(',').first;
      Mode != "tree" && Mode != "compiled")
    return {"expected 'tree' or 'compiled'", 4};
  return {};
}

std::string spellTarget(StringRef To, StringRef Root) {
  if (isAbsolute(To))
    return spellPath(To, Root);
  return startsWith(To, "<") || startsWith(To, "\"") ? escape(To)
                                                     : "(" + escape(To) + ")";
}

} // namespace

std::string spellKey(Check Id, const Key &K, StringRef Root) {
  return spellPath(K.From, Root) + " " + infoOf(Id).Name.str() + " " +
         spellTarget(K.To, Root) +
         (K.Beyond.empty() ? "" : " " + spellTarget(K.Beyond, Root));
}

void addKeys(Check Id, ArrayRef<Key> Keys, StringRef Root, KeyCounts &Counts) {
  for (const Key &K : Keys)
    Counts[spellKey(Id, K, Root)] += K.Count;
}

KeyCounts countKeys(ArrayRef<Diagnostic> List, StringRef Root) {
  KeyCounts Counts;
  for (const Diagnostic &D : List) {
    addKeys(D.Id, D.Keys, Root, Counts);
    addKeys(D.Id, D.Reached, Root, Counts);
  }
  return Counts;
}

std::string spellMode(bool Compiled, ArrayRef<std::string> Macros) {
  std::string Mode = Compiled ? "compiled" : "tree";
  for (const std::string &Flag : Macros)
    Mode += "," + escape(Flag);
  return Mode;
}

std::string Baseline::fileOf(StringRef Spelled, StringRef Root) {
  return absolutePath(percentDecode(Spelled.split(' ').first), Root);
}

Baseline Baseline::parse(StringRef Text, StringRef Path, Problems &Errors) {
  constexpr size_t MostErrors = 20;
  constexpr const char *NoVersion =
      "expected 'version 1' at the start of a baseline, or a later one";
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

    auto Fail = [&](StringRef Part, const Twine &Message) {
      Errors.push_back({Path.str(), Lines.spanOf(Part), Message.str()});
    };
    uint64_t Count = 0;
    if (isOneOf(Words[0], "<<<<<<< ======= >>>>>>> |||||||")) {
      Fail(Words[0], "merge conflict marker in the baseline; keep the entries "
                     "of both sides");
    } else if (Words.size() == 2 && Words[0] == "version" &&
               !Words[1].getAsInteger(10, Count) && Count) {
      HasVersion = true;
      if (Count > Version) {
        Fail(Words[1],
             "baseline version " + Twine(Count) +
                 " is newer than this inclint, which reads up to version " +
                 Twine(Version));
        return Result;
      }
    } else if (!HasVersion) {
      Fail(Words[0], NoVersion);
      return Result;
    } else if (auto [Message, Index] = findFault(Words, Count);
               !Message.empty()) {
      Fail(Words[Index], Message);
    } else {
      // A merge may keep both sides' versions of an entry.
      StringRef Mode = Words[4];
      Words.erase(Words.begin() + 3, Words.begin() + 5);
      Entry &E = Result.Entries[{llvm::join(Words, " "), Mode.str()}];
      E = {std::max(E.Count, Count), Lines.spanOf(Line.trim())};
    }
  }
  // A header may be all "comments", and must not be overwritten as a baseline.
  if (!HasVersion && Errors.size() == Before && !Text.trim().empty())
    Errors.push_back({Path.str(), {1, 1, 1}, NoVersion});
  return Result;
}

std::string Baseline::print() const {
  std::string Lines;
  for (const auto &[Named, E] : Entries) {
    SmallVector<StringRef, 6> Words;
    StringRef(Named.first).split(Words, ' ');
    assert((Words.size() == 3 || Words.size() == 4) && "see spellKey()");
    std::string Count = std::to_string(E.Count);
    Words.insert(Words.begin() + 3, {Count, Named.second});
    Lines += llvm::join(Words, " ") + "\n";
  }
  return "# Findings that inclint accepts: file, check, target, count, mode.\n"
         "# Update with 'inclint --write-baseline' or '--prune-baseline'.\n"
         "version " +
         std::to_string(Version) + "\n" + Lines;
}

void Baseline::allow(KeyCounts &Allowed) const {
  for (const auto &[Named, E] : Entries) {
    uint64_t &Count = Allowed[Named.first];
    Count = std::max(Count, E.Count);
  }
}

size_t Baseline::rename(StringRef Root,
                        function_ref<std::string(StringRef)> NewPathOf) {
  size_t Moved = 0;
  for (const auto &[Named, E] : std::exchange(Entries, {})) {
    SmallVector<StringRef, 4> Words;
    StringRef(Named.first).split(Words, ' ');
    std::vector<std::string> New(Words.begin(), Words.end());
    for (size_t Index = 0; Index < Words.size(); ++Index)
      if (std::string Old = fileOf(Words[Index], Root), Path;
          Index != 1 && !StringRef("<\"(").contains(Words[Index][0]) &&
          (Path = NewPathOf(Old)) != Old)
        New[Index] = spellPath(Path, Root);
    std::string Spelled = llvm::join(New, " ");
    Moved += Spelled != Named.first;
    if (Entry &Kept = Entries[{Spelled, Named.second}]; Kept.Count <= E.Count)
      Kept = E;
  }
  return Moved;
}

} // namespace inclint
