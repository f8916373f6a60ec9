#include "Preprocess/Symbols.h"
#include "Basic/LLVM.h"
#include "Lex/Token.h"
#include <mutex>

namespace inclint {

ArrayRef<StringRef> compilerTests() {
  static const StringRef Names[] = {
      "__has_attribute",   "__has_cpp_attribute",
      "__has_c_attribute", "__has_declspec_attribute",
      "__has_builtin",     "__has_constexpr_builtin",
      "__has_feature",     "__has_extension",
      "__has_warning",     "__has_embed",
      "__is_identifier",   "__building_module",
      "__is_target_arch",  "__is_target_vendor",
      "__is_target_os",    "__is_target_environment"};
  return Names;
}

SymbolTable::SymbolTable() {
  for (StringRef Name :
       {"", "defined", "true", "__cplusplus", "__STDC_VERSION__", "__VA_ARGS__",
        "__VA_OPT__", "__LINE__", "__FILE__", "__COUNTER__",
        "__INCLUDE_LEVEL__", "__has_include", "__has_include_next"})
    intern(Name);
  for (StringRef Name : compilerTests())
    intern(Name);
}

Token SymbolTable::intern(StringRef Text) {
  Shard &S = Shards[Text.empty()
                        ? 0
                        : (Text.size() + Text.bytes_end()[-1]) % Shards.size()];
  std::lock_guard<std::mutex> Lock(S.Changing);
  auto [Entry, IsNew] = S.Numbers.try_emplace(Text);
  if (IsNew)
    Entry->second = Count++;
  return {Entry->first(), Entry->second, TokenKind::Identifier};
}

void SymbolTable::number(MutableArrayRef<Token> Tokens) {
  for (Token &T : Tokens)
    if (T.is(TokenKind::Identifier))
      T.Symbol = intern(T.Text).Symbol;
}

} // namespace inclint
