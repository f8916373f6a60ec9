#include "Basic/Condition.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Lex/Token.h"
#include "Preprocess/Expression.h"

namespace inclint {

using K = TokenKind;

int valueOfHasEmbed(ArrayRef<Token> Parameters, std::optional<uint64_t> Size) {
  if (!Size)
    return 0;
  bool IsEmpty = *Size == 0;
  while (!Parameters.empty()) {
    std::string Name;
    size_t Open = 0;
    for (; Open < Parameters.size() && !Parameters[Open].is(K::LeftParen);
         ++Open)
      Name += Parameters[Open].Text.trim('_');
    size_t End = Open + 1;
    for (size_t Depth = 1; Depth && End < Parameters.size(); ++End)
      Depth +=
          Parameters[End].is(K::LeftParen) - Parameters[End].is(K::RightParen);
    if (End > Parameters.size())
      return 0;
    SmallVector<Token, 8> Test(Parameters.begin() + Open,
                               Parameters.begin() + End);
    std::string Bytes = std::to_string(*Size);
    if (Name == "limit") {
      IsEmpty |= evaluate(Test).Holds == Truth::False;
    } else if (isOneOf(Name, "clang::offset gnu::offset")) {
      Test.append({{">=", 0, K::GreaterEqual}, {Bytes, 0, K::Number}});
      IsEmpty |= evaluate(Test).Holds == Truth::True;
    } else if (!isOneOf(Name, "prefix suffix if_empty")) {
      return 0;
    }
    Parameters = Parameters.drop_front(End);
  }
  return IsEmpty ? 2 : 1;
}

} // namespace inclint
