#include "Names/Words.h"
#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "llvm/Support/Endian.h"
#include <bitset>

namespace inclint {

NameHash hashName(StringRef Name) {
  using llvm::support::endian::read32le;
  using llvm::support::endian::read64le;
  // The last bytes are read with loads that overlap, and not past the end.
  return names::hashBytes(
      Name.data(), Name.size(), [](const char *P, size_t Size) {
        std::pair<uint64_t, uint64_t> Halves;
        if (Size > 8)
          Halves = {read64le(P), read64le(P + Size - 8) >> 8 * (16 - Size)};
        else if (Size >= 4)
          Halves.first = read32le(P) | uint64_t(read32le(P + Size - 4))
                                           << 8 * (Size - 4);
        else if (Size)
          for (size_t At : {size_t(0), Size / 2, Size - 1})
            Halves.first |= uint64_t(uint8_t(P[At])) << 8 * At;
        return Halves;
      });
}

namespace names {
namespace {

constexpr std::pair<Tok, const char *> Keywords[] = {
    {Tok::BasicType, "void char short int long float double signed unsigned "
                     "_Bool _Complex __int128 __int64 __signed__"},
    {Tok::Auto, "auto __auto_type"},
    {Tok::Const, "const __const"},
    {Tok::Constexpr, "constexpr consteval constinit"},
    {Tok::Qualifier, "volatile register restrict __restrict __restrict__ "
                     "__volatile__ __extension__ mutable thread_local __thread "
                     "_Thread_local _Noreturn __cdecl __stdcall"},
    {Tok::Static, "static"},
    {Tok::Extern, "extern"},
    {Tok::Inline, "inline __inline __inline__ __forceinline"},
    {Tok::Typedef, "typedef"},
    {Tok::Struct, "struct"},
    {Tok::Union, "union"},
    {Tok::Enum, "enum"},
    {Tok::Typeof, "decltype typeof typeof_unqual __typeof __typeof__ _Atomic "
                  "_BitInt"},
    {Tok::Attribute, "__attribute__ __attribute __declspec __pragma _Pragma "
                     "asm __asm __asm__"},
    {Tok::Assertion, "static_assert _Static_assert alignas _Alignas noexcept "
                     "throw explicit"},
    {Tok::Control, "if for while switch"},
    {Tok::Label, "else do"},
    {Tok::Goto, "goto"},
    {Tok::Keyword, "return break continue case default sizeof alignof _Alignof "
                   "_Generic nullptr this static_cast dynamic_cast const_cast "
                   "reinterpret_cast and or not xor bitand bitor compl and_eq "
                   "or_eq xor_eq not_eq"},
    {Tok::Class, "class"},
    {Tok::Namespace, "namespace"},
    {Tok::Template, "template"},
    {Tok::Typename, "typename"},
    {Tok::Using, "using"},
    {Tok::Friend, "friend"},
    {Tok::Virtual, "virtual"},
    {Tok::Access, "public protected private"},
    {Tok::Concept, "concept"},
    {Tok::Requires, "requires"},
    {Tok::Export, "export"},
    {Tok::Operator, "operator"},
    {Tok::Try, "try"},
    {Tok::Catch, "catch"},
    {Tok::New, "new"},
    {Tok::Delete, "delete"},
    {Tok::Typeid, "typeid"},
    {Tok::Await, "co_await co_yield co_return"}};

constexpr const char *SoftKeywords =
    "inline restrict typeof asm static_assert alignas alignof thread_local "
    "nullptr constexpr noexcept new and or not xor bitand bitor compl and_eq "
    "or_eq xor_eq not_eq __inline __forceinline __cdecl __stdcall __int64";

/// C has the first of these as typedefs and macros, so they are no keywords.
constexpr const char *BuiltInNames =
    "bool true false wchar_t char8_t char16_t char32_t override final import "
    "module defined std NDEBUG _DEBUG _WIN32 _WIN64 _MSC_VER _MSC_FULL_VER "
    "_MSVC_LANG _AIX _OPENMP __cplusplus __sun __hpux __linux __unix "
    "__VMS __sgi __sparc __mips __i386 __x86_64 __amd64 __int128_t __uint128_t "
    "shared_from_this weak_from_this";

void forEachWord(StringRef List, function_ref<void(StringRef)> Visit) {
  for (; !List.empty(); List = List.split(' ').second)
    Visit(List.split(' ').first);
}

bool isBuiltIn(StringRef Text) {
  if (Text.size() < 4 || Text[0] != '_')
    return false;
  if (!Text.consume_front("__"))
    return startsWith(Text, "_M_");
  if (startsWith(Text, "GLIBC") || startsWith(Text, "cpp_lib"))
    return false;
  for (StringRef Start : {"builtin_", "has_", "is_", "sync_", "atomic_",
                          "ATOMIC_", "cpp_", "ARM_"})
    if (startsWith(Text, Start))
      return true;
  return endsWith(Text, "__");
}

} // namespace

bool looksLikeMacro(StringRef Text) {
  return startsWith(Text, "__") ||
         (Text.size() > 1 &&
          llvm::none_of(Text, [](char C) { return C >= 'a' && C <= 'z'; }));
}

WordTable WordTable::keywords(bool IsC) {
  WordTable Table;
  Table.Slots.assign(2048, NoWord);
  for (const auto &Group : Keywords)
    if (!IsC || Group.first < Tok::Class)
      forEachWord(Group.second, [&](StringRef Text) {
        Table[Table.intern(Text)].Kind = Group.first;
      });
  forEachWord(SoftKeywords, [&](StringRef Text) {
    Word &W = Table[Table.intern(Text)];
    W.Soft = W.Kind != Tok::Identifier;
  });
  forEachWord(BuiltInNames, [&](StringRef Text) {
    Table[Table.intern(Text)].BuiltIn = true;
  });
  return Table;
}

static const Word *findKeyword(NameHash Name) {
  static WordTable Table = [] {
    WordTable Fresh;
    Fresh.reset(/*IsC=*/false);
    return Fresh;
  }();
  WordId Found = Table.find(Name);
  return Found == NoWord ? nullptr : &Table[Found];
}

Tok kindOfWord(NameHash Name) {
  const Word *Found = findKeyword(Name);
  return Found ? Found->Kind : Tok::Identifier;
}

Tok kindOfWord(StringRef Text) {
  // Most words are told from all keywords without being hashed.
  constexpr size_t Bits = 1 << 14;
  auto BitOf = [](StringRef Word) {
    return (Word.size() * 1021 + size_t(Word.bytes_begin()[0]) * 127 +
            Word.bytes_end()[-1]) %
           Bits;
  };
  static const std::bitset<Bits> Sieve = [&] {
    std::bitset<Bits> Made;
    for (const auto &Group : Keywords)
      forEachWord(Group.second, [&](StringRef Word) { Made.set(BitOf(Word)); });
    return Made;
  }();
  return Sieve[BitOf(Text)] ? kindOfWord(hashName(Text)) : Tok::Identifier;
}

bool isSoftKeyword(NameHash Name) {
  const Word *Found = findKeyword(Name);
  return Found && Found->Text != "new" &&
         (Found->Soft || Found->Text[0] == '_');
}

void WordTable::reset(bool IsC) {
  static const WordTable ForC = keywords(true), ForCxx = keywords(false);
  *this = IsC ? ForC : ForCxx;
}

WordId WordTable::add(size_t Slot, NameHash Hash, StringRef Text) {
  WordId Id = Slots[Slot] = Words.size();
  Words.push_back({Hash, Text});
  Words.back().BuiltIn = isBuiltIn(Text);
  if (Words.size() * 3 > Slots.size()) {
    // A large table is better small than sparse, for the sake of the cache.
    Slots.assign(Slots.size() * (Slots.size() < 1 << 17 ? 4 : 2), NoWord);
    for (WordId Old = 0; Old < Words.size(); ++Old)
      Slots[slotOf(Words[Old].Hash)] = Old;
  }
  return Id;
}

} // namespace names
} // namespace inclint
