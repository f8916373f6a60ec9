#include "Names/StandardNames.h"
#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include <bitset>
#include <cstring>

namespace inclint {
namespace {

using Family = StandardHeader::Family;
using Role = StandardProvider::Role;

/// Each list is of words that end in a blank. A name in a C++ header is in
/// `std` unless it has a qualifier, which may be a bare `::`. A `#` marks a
/// macro, and
/// `@` gives the libraries of the names after it. A hidden header is spelled in
/// parentheses, and a shared one with a `'` after it. `move/2` is the function
/// of that name that takes several arguments.
struct Row {
  const char *Spelling;
  Family Of;
  LibrarySet Libraries;
  bool IsOpen;
  const char *Exports, *Brings, *Leaks, *Borrows;
  /// A list for each Role.
  const char *Homes, *Overloads, *Companions, *Forwards, *Also, *Extensions;
};

constexpr Row Rows[] = {
#include "Names/StandardNames.def"
};

#include "Names/SystemWords.def"

template <typename Visitor> void forEachWord(const char *List, Visitor Visit) {
  for (const char *End; (End = std::strchr(List, ' ')); List = End + 1)
    Visit(StringRef(List, End - List));
}

uint64_t keyOf(NameHash Scope, NameHash Name) {
  return (Scope * 3 + Name) >> 1;
}

const llvm::DenseMap<StringRef, StandardId> &rows() {
  static const auto Table = [] {
    llvm::DenseMap<StringRef, StandardId> Made;
    for (const Row &R : Rows)
      Made[R.Spelling] = &R - Rows;
    return Made;
  }();
  return Table;
}

std::vector<StandardHeader> makeHeaders() {
  std::vector<StandardHeader> Headers;
  for (const Row &R : Rows) {
    StandardHeader &H = Headers.emplace_back(
        StandardHeader{R.Spelling, R.Of, R.Libraries, R.IsOpen});
    H.IsHidden = H.Spelling.front() == '(';
    H.IsShared = H.Spelling.consume_back("'");
    auto Read = [](const char *List, SmallVectorImpl<StandardId> &Into) {
      forEachWord(
          List, [&](StringRef Other) { Into.push_back(rows().lookup(Other)); });
    };
    Read(R.Exports, H.Exports);
    Read(R.Brings, H.Brings);
    Read(R.Leaks, H.Leaks);
    Read(R.Borrows, H.Borrows);
    llvm::sort(H.Leaks);
  }
  forEachWord(
      "algorithm array chrono exception fstream functional iomanip istream "
      "iterator limits map memory numeric ostream ratio set sstream stdexcept "
      "string tuple type_traits unordered_map unordered_set utility vector ",
      [&](StringRef Name) {
        Headers[*findStandardHeader(Name)].IsEverywhere = true;
      });
  for (size_t Id = 0; Id < Headers.size(); ++Id)
    for (StandardId Other : Headers[Id].Exports)
      if (Headers[Id].Of == Family::Cxx && Headers[Other].Of == Family::C) {
        Headers[Id].Twin = findStandardHeader(Headers[Other].Spelling);
        Headers[Other].Twin = Headers[*Headers[Id].Twin].Twin = Id;
        Headers[*Headers[Id].Twin].AddsOverloads = Headers[Other].IsShared;
      }
  return Headers;
}

struct NameTable {
  llvm::DenseMap<uint64_t, SmallVector<StandardProvider, 2>> Providers;
  /// Set at the low bits of each key. Most names are not standard, and this
  /// says so from the nearest cache.
  std::bitset<1 << 18> Sieve;
};

NameTable makeNames() {
  constexpr unsigned AboutAllNames = 20000;
  NameTable Table;
  Table.Providers.reserve(AboutAllNames);
  for (const Row &R : Rows) {
    auto Add = [&](const char *List, Role Is) {
      LibrarySet Libraries = EveryLibrary;
      forEachWord(List, [&](StringRef Name) {
        if (Name.consume_front("@"))
          return void(Name.getAsInteger(16, Libraries));
        bool IsMacro = Name.consume_front("#");
        StringRef Scope = R.Of == Family::Cxx ? "std" : "";
        if (Name.contains(':'))
          std::tie(Scope, Name) = Name.split("::");
        uint64_t Key =
            keyOf(Scope.empty() ? 0 : hashName(Scope), hashName(Name));
        Table.Providers[Key].push_back(
            {StandardId(&R - Rows), Is, Libraries, IsMacro});
        Table.Sieve[Key % Table.Sieve.size()] = true;
      });
    };
    Add(R.Homes, Role::Home);
    Add(R.Overloads, Role::Overload);
    Add(R.Companions, Role::Companion);
    Add(R.Forwards, Role::Forward);
    Add(R.Also, Role::Also);
    Add(R.Extensions, Role::Extension);
  }
  for (auto &Entry : Table.Providers) {
    LibrarySet Known = 0;
    for (const StandardProvider &P : Entry.second)
      Known |= P.Libraries & Rows[P.Header].Libraries;
    for (StandardProvider &P : Entry.second)
      P.IsSure = !(Known & Rows[P.Header].Libraries & ~P.Libraries);
  }
  return Table;
}

/// Empty if \p Name has none.
StringRef prefixOf(StringRef Name) {
  StringRef Prefix = Name.take_front(Name.find('_', 2) + 1);
  return llvm::none_of(Prefix, [](char C) { return C >= 'a'; }) &&
                 !startsWith(Prefix, "__")
             ? Prefix
             : "";
}

class WordSet {
public:
  explicit WordSet(ArrayRef<const char *> Lines) : Words(16 * Lines.size()) {
    for (const char *Line : Lines)
      forEachWord(Line, [&](StringRef Word) {
        NameHash Name = hashName(Word);
        Words.insert(Name >> 1);
        Sieve[Name % Sieve.size()] = true;
      });
  }
  bool contains(NameHash Name) const {
    return Sieve[Name % Sieve.size()] && Words.contains(Name >> 1);
  }

private:
  llvm::DenseSet<NameHash> Words;
  /// As in NameTable.
  std::bitset<1 << 17> Sieve;
};

} // namespace

ArrayRef<StandardHeader> standardHeaders() {
  static const std::vector<StandardHeader> Headers = makeHeaders();
  return Headers;
}

std::optional<StandardId> findStandardHeader(StringRef Spelling) {
  auto Found = rows().find(Spelling);
  if (Found == rows().end() || Spelling.find_first_of("('") != StringRef::npos)
    return std::nullopt;
  return Found->second;
}

ArrayRef<StandardProvider> findStandardName(NameHash Scope, NameHash Name) {
  static const NameTable Table = makeNames();
  uint64_t Key = keyOf(Scope, Name);
  if (!Table.Sieve[Key % Table.Sieve.size()])
    return {};
  auto Found = Table.Providers.find(Key);
  if (Found == Table.Providers.end())
    return {};
  return Found->second;
}

ArrayRef<StandardId> headersWithPrefixOf(StringRef Name) {
  static const auto Table = [] {
    llvm::DenseMap<StringRef, SmallVector<StandardId, 2>> Made;
    for (const Row &R : Rows)
      for (const char *List : {R.Homes, R.Extensions})
        forEachWord(List, [&](StringRef Word) {
          if (R.Of == Family::Cxx || R.Spelling[0] == '(' ||
              !Word.consume_front("#") || prefixOf(Word).empty())
            return;
          auto &Homes = Made[prefixOf(Word)];
          if (!llvm::is_contained(Homes, &R - Rows))
            Homes.push_back(&R - Rows);
        });
    return Made;
  }();
  auto Found = Table.find(prefixOf(Name));
  return Found == Table.end() ? ArrayRef<StandardId>() : Found->second;
}

bool isSystemOption(NameHash Name) {
  static const WordSet Set(Options);
  return Set.contains(Name);
}

bool isSpelledBySystem(NameHash Name) {
  static const WordSet Set(Spelled);
  return Set.contains(Name);
}

bool mayBeWindowsMacro(StringRef Name) {
  static const WordSet Set(Windows);
  size_t Stem = std::min(Name.find('_'), Name.size());
  return Set.contains(hashName(Name.take_front(Stem + 1)));
}

bool mayNameOtherSystem(StringRef Name) {
  constexpr llvm::StringLiteral Known[] = {
      "linux",   "unix",      "GLIBC", "APPLE", "MACH",
      "FreeBSD", "MINGW",     "WIN32", "WIN64", "GNUC",
      "clang",   "cplusplus", "cpp_",  "has_",  "STDC"};
  return startsWith(Name, "_") && llvm::none_of(Known, [&](StringRef Start) {
           return startsWith(Name.ltrim('_'), Start);
         });
}

bool isPredefinedMacro(NameHash Name) {
  static const WordSet Set(Predefined);
  return Set.contains(Name);
}

} // namespace inclint
