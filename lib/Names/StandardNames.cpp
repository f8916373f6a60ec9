#include "Names/StandardNames.h"
#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "llvm/ADT/DenseMap.h"
#include <bitset>

namespace inclint {
namespace {

using Family = StandardHeader::Family;
using Role = StandardProvider::Role;

/// Each list is of words that end in a blank. A name in a C++ header is in
/// `std` unless it has a qualifier, which may be a bare `::`.
struct Row {
  const char *Spelling;
  Family Of;
  const char *Exports, *Brings;
  /// A list for each Role.
  const char *Homes, *Overloads, *Forwards, *Also, *Extensions;
};

constexpr Row Rows[] = {
#include "Names/StandardNames.def"
};

void forEachWord(StringRef List, function_ref<void(StringRef)> Visit) {
  for (; !List.empty(); List = List.split(' ').second)
    Visit(List.split(' ').first);
}

uint64_t keyOf(NameHash Scope, NameHash Name) {
  return (Scope * 3 + Name) >> 1;
}

std::vector<StandardHeader> makeHeaders() {
  std::vector<StandardHeader> Headers;
  for (const Row &R : Rows) {
    StandardHeader &H = Headers.emplace_back(StandardHeader{R.Spelling, R.Of});
    forEachWord(R.Exports, [&](StringRef Other) {
      H.Exports.push_back(*findStandardHeader(Other));
    });
    forEachWord(R.Brings, [&](StringRef Other) {
      H.Brings.push_back(*findStandardHeader(Other));
    });
  }
  forEachWord(
      "algorithm array chrono exception fstream functional iomanip istream "
      "iterator limits map memory numeric ostream ratio set sstream stdexcept "
      "string tuple type_traits unordered_map unordered_set utility vector",
      [&](StringRef Name) {
        Headers[*findStandardHeader(Name)].IsEverywhere = true;
      });
  for (size_t Id = 0; Id < Headers.size(); ++Id)
    for (StandardId Other : Headers[Id].Exports)
      if (Headers[Id].Of == Family::Cxx && Headers[Other].Of == Family::C) {
        Headers[Id].Twin = Other;
        Headers[Other].Twin = Id;
      }
  return Headers;
}

struct NameTable {
  llvm::DenseMap<uint64_t, SmallVector<StandardProvider, 2>> Providers;
  /// Set at the low bits of each key. Most names are not standard, and this
  /// says so from the nearest cache.
  std::bitset<1 << 17> Sieve;
};

NameTable makeNames() {
  NameTable Table;
  for (const Row &R : Rows) {
    auto Add = [&](const char *List, Role Is) {
      forEachWord(List, [&](StringRef Name) {
        StringRef Scope = R.Of == Family::Cxx ? "std" : "";
        if (Name.contains(':'))
          std::tie(Scope, Name) = Name.split("::");
        uint64_t Key =
            keyOf(Scope.empty() ? 0 : hashName(Scope), hashName(Name));
        Table.Providers[Key].push_back({StandardId(&R - Rows), Is});
        Table.Sieve[Key % Table.Sieve.size()] = true;
      });
    };
    Add(R.Homes, Role::Home);
    Add(R.Overloads, Role::Overload);
    Add(R.Forwards, Role::Forward);
    Add(R.Also, Role::Also);
    Add(R.Extensions, Role::Extension);
  }
  return Table;
}

} // namespace

ArrayRef<StandardHeader> standardHeaders() {
  static const std::vector<StandardHeader> Headers = makeHeaders();
  return Headers;
}

std::optional<StandardId> findStandardHeader(StringRef Spelling) {
  static const auto Table = [] {
    llvm::DenseMap<StringRef, StandardId> Made;
    for (const Row &R : Rows)
      Made[R.Spelling] = &R - Rows;
    return Made;
  }();
  auto Found = Table.find(Spelling);
  return Found == Table.end() ? std::nullopt : std::optional(Found->second);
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

} // namespace inclint
