// A pragma is inert if it only speaks to people or bears on one statement, or
// if what it sets is pushed before it and popped in the same file.

#include "Basic/LLVM.h"
#include "Lex/Token.h"
#include "Names/Effects.h"
#include "llvm/ADT/StringMap.h"

namespace inclint {
namespace {

class PragmaStacks {
public:
  void apply(StringRef Text);
  Effect finish();

private:
  void outlast(StringRef Subject) {
    Found = std::max(Found, Subject == "warning" || Subject == "diagnostic"
                                ? Effect::Warning
                                : Effect::Pragma);
  }

  /// By what is pushed, such as `pack` or `diagnostic`.
  llvm::StringMap<int> Depths;
  Effect Found = Effect::None;
};

Effect PragmaStacks::finish() {
  for (const auto &Entry : Depths)
    if (Entry.second)
      outlast(Entry.first());
  return Found;
}

void PragmaStacks::apply(StringRef Text) {
  constexpr size_t Enough = 6;
  SmallVector<Token, Enough> Words;
  tokenize(Text, Enough, Words);
  llvm::erase_if(Words,
                 [](const Token &T) { return !T.is(TokenKind::Identifier); });
  if (!Words.empty() && (Words[0].Text == "GCC" || Words[0].Text == "clang"))
    Words.erase(Words.begin());
  Words.resize(Enough);
  StringRef Subject = Words[0].Text, Verb = Words[1].Text;
  for (StringRef Harmless :
       {"", "once", "system_header", "region", "endregion", "mark", "message",
        "error", "intrinsic", "omp", "loop", "unroll", "nounroll", "ivdep"})
    if (Subject == Harmless)
      return;
  if (Subject == "warning" && (Verb.empty() || Verb == "suppress"))
    return;
  // `push_macro`, and the `push_options` that `target` and `optimize` go with.
  if (startsWith(Subject, "push_") || startsWith(Subject, "pop_"))
    std::tie(Verb, Subject) = Subject.split('_');
  else if (Subject == "target" || Subject == "optimize")
    Subject = "options";
  int &Depth = Depths[Subject];
  Depth += (Verb == "push") - (Verb == "pop");
  if (Verb == "pop" ? Depth < 0 : Depth == 0)
    outlast(Subject);
}

} // namespace

Effect takePragmas(SmallVectorImpl<Token> &Code) {
  PragmaStacks Stacks;
  size_t Kept = 0;
  for (size_t I = 0; I < Code.size(); ++I) {
    if ((Code[I].Text != "_Pragma" && Code[I].Text != "__pragma") ||
        I + 1 == Code.size() || !Code[I + 1].is(TokenKind::LeftParen)) {
      if (Kept++ != I)
        Code[Kept - 1] = Code[I];
      continue;
    }
    size_t First = ++I + 1;
    for (size_t Open = 1; Open && ++I < Code.size();)
      Open +=
          Code[I].is(TokenKind::LeftParen) - Code[I].is(TokenKind::RightParen);
    std::string Text = spell(ArrayRef<Token>(Code).slice(First, I - First));
    Stacks.apply(StringRef(Text).ltrim('"'));
  }
  Code.resize(Kept);
  return Stacks.finish();
}

} // namespace inclint
