// Recursive descent over what gclient allows in a `DEPS` file: literals,
// earlier names, `+`, `%`, and calls of Var, Str, File and From.

#include "Config/PythonData.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Basic/Location.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

using PyKind = PythonValue::Kind;

class Reader {
public:
  Reader(StringRef Text, StringRef Path, Problems &Errors)
      : Rest(Text), Lines(Text), Path(Path), Errors(Errors) {}

  llvm::StringMap<PythonValue> run();

private:
  /// From \p Begin to what is not yet read, or to the end of its line.
  Span from(const char *Begin) {
    return Lines.spanOf(StringRef(Begin, Rest.begin() - Begin));
  }
  void fail(Span Where, const Twine &Message);
  void expected(const Twine &What);
  void skipSpace();
  bool take(StringRef Mark);
  StringRef peekWord();
  bool atString();
  void appendEscape(std::string &Value);
  void appendString(std::string &Value);
  bool readItems(PythonValue &Into, StringRef Close);
  PythonValue copy(const PythonValue &Value, Span Where);
  PythonValue call(StringRef Name, Span Where);
  PythonValue named();
  PythonValue operand();
  void add(PythonValue &Sum, PythonValue Term);
  PythonValue expression();
  void statement();

  StringRef Rest;
  LineTable Lines;
  StringRef Path;
  Problems &Errors;
  llvm::StringMap<PythonValue> Names;
  /// How many brackets are open. Within one, a line end is a space.
  unsigned Depth = 0;
  size_t Copied = 0;
  bool Failed = false;
};

void Reader::fail(Span Where, const Twine &Message) {
  if (!std::exchange(Failed, true))
    Errors.push_back({Path.str(), Where, Message.str()});
  Rest = Rest.drop_front(Rest.size());
}

void Reader::expected(const Twine &What) {
  fail(from(Rest.begin()),
       "expected " + What + "; a DEPS file is read as data, and never run");
}

void Reader::skipSpace() {
  do {
    Rest = Rest.ltrim(Depth ? " \t\f\r\n" : " \t\f");
  } while (Rest.consume_front("\\\r\n") || Rest.consume_front("\\\n") ||
           (startsWith(Rest, "#") &&
            !(Rest = Rest.substr(Rest.find_first_of("\r\n"))).empty()));
}

bool Reader::take(StringRef Mark) {
  skipSpace();
  return Rest.consume_front(Mark);
}

StringRef Reader::peekWord() {
  skipSpace();
  return Rest.take_while(isIdentifierChar);
}

bool Reader::atString() {
  StringRef Prefix = peekWord(), Next = Rest.substr(Prefix.size(), 1);
  return Prefix.size() <= 1 && Prefix.trim("rRuU").empty() &&
         (Next == "'" || Next == "\"");
}

/// Reads what follows a backslash. Python keeps one that escapes nothing.
void Reader::appendEscape(std::string &Value) {
  constexpr llvm::StringLiteral Letters = "\\'\"abfnrtv",
                                Meanings = "\\'\"\a\b\f\n\r\t\v";
  unsigned Code = 0;
  if (Rest.consume_front("\r\n") || Rest.consume_front("\n") || Rest.empty())
    return;
  if (size_t Index = Letters.find(Rest[0]); Index != StringRef::npos) {
    Value += Meanings[Index];
    Rest = Rest.drop_front();
  } else if (Rest[0] == 'x' && !Rest.substr(1, 2).getAsInteger(16, Code) &&
             Code < 128) {
    Value += static_cast<char>(Code);
    Rest = Rest.substr(3);
  } else if (StringRef("xuUN01234567").contains(Rest[0])) {
    fail(from(Rest.begin() - 1), "write this character itself, not its code");
  } else {
    Value += '\\';
  }
}

void Reader::appendString(std::string &Value) {
  const char *Begin = Rest.begin();
  bool IsRaw = llvm::toLower(Rest[0]) == 'r';
  Rest = Rest.ltrim("rRuU");
  StringRef Quote =
      Rest.take_front(startsWith(Rest, std::string(3, Rest[0])) ? 3 : 1);
  for (Rest = Rest.drop_front(Quote.size()); !Rest.consume_front(Quote);) {
    if (Rest.empty() ||
        (Quote.size() == 1 && (Rest[0] == '\n' || Rest[0] == '\r')))
      return fail(from(Begin), "this string is never closed");
    if (!IsRaw && Rest.consume_front("\\")) {
      appendEscape(Value);
      continue;
    }
    StringRef Piece = Rest.take_front(Rest[0] == '\\' ? 2 : 1);
    Value += Piece;
    Rest = Rest.drop_front(Piece.size());
  }
}

/// Reads up to the bracket \p Close. Returns whether it met a comma.
bool Reader::readItems(PythonValue &Into, StringRef Close) {
  Span Open = from(Rest.begin() - 1);
  if (++Depth > limits::DocumentDepth)
    fail(Open, "brackets are nested deeper than the limit of " +
                   Twine(limits::DocumentDepth));
  bool HasComma = false;
  for (bool MayGoOn = true; !Failed && !take(Close);) {
    if (Rest.empty())
      fail(Open, "this bracket is never closed");
    else if (!MayGoOn)
      expected("',' or " + quote(Close));
    Into.Items.push_back(expression());
    if (Into.What == PyKind::Dict && !take(":"))
      expected("':'");
    if (Into.What == PyKind::Dict)
      Into.Items.push_back(expression());
    HasComma |= MayGoOn = take(",");
  }
  --Depth;
  return HasComma;
}

/// Names copy their values, which must not multiply or deepen without end.
PythonValue Reader::copy(const PythonValue &Value, Span Where) {
  constexpr size_t MostCopied = 1 << 20;
  PythonValue Copy{Value.What, Value.Where, Value.Text};
  if ((Copied += 1 + Value.Text.size() / 64) > MostCopied ||
      Depth > limits::DocumentDepth)
    fail(Where, "this name expands to too much data");
  ++Depth;
  for (size_t I = 0; I < Value.Items.size() && !Failed; ++I)
    Copy.Items.push_back(copy(Value.Items[I], Where));
  --Depth;
  return Copy;
}

PythonValue Reader::call(StringRef Name, Span Where) {
  if (Name != "Var" && Name != "Str" && Name != "File" && Name != "From")
    fail(Where, "cannot call " + quote(Name) +
                    "; a DEPS file is read as data, and never run");
  PythonValue Arguments;
  readItems(Arguments, ")");
  if (Arguments.Items.size() != 1 || Arguments.Items[0].What != PyKind::String)
    return {PyKind::Computed, Where};
  if (Name == "Str")
    return std::move(Arguments.Items[0]);
  if (auto Vars = Names.find("vars");
      Name == "Var" && Vars != Names.end() && Vars->second.What == PyKind::Dict)
    for (ArrayRef<PythonValue> Pairs = Vars->second.Items; Pairs.size() > 1;
         Pairs = Pairs.drop_back(2))
      if (Pairs.end()[-2].Text == Arguments.Items[0].Text)
        return copy(Pairs.back(), Where);
  return {PyKind::Computed, Where};
}

PythonValue Reader::named() {
  StringRef Word = peekWord();
  if (Word.empty()) {
    expected("a string, a list or a dictionary");
    return {};
  }
  Rest = Rest.drop_front(Word.size());
  Span Where = from(Word.begin());
  if (Word == "None")
    return {PyKind::None, Where};
  if (Word == "True" || Word == "False" || llvm::isDigit(Word[0]))
    return {Word == "False" || Word == "0" ? PyKind::False : PyKind::True,
            Where};
  if (take("("))
    return call(Word, Where);
  if (auto Known = Names.find(Word); Known != Names.end())
    return copy(Known->second, Where);
  fail(Where, quote(Word) + " has no value here");
  return {};
}

PythonValue Reader::operand() {
  PythonValue Value;
  if (atString()) {
    const char *Begin = Rest.begin();
    appendString(Value.Text);
    Value.What = PyKind::String;
    Value.Where = from(Begin);
    while (atString())
      appendString(Value.Text);
    return Value;
  }
  size_t Bracket = Rest.empty() ? 3 : StringRef("[({").find(Rest[0]);
  if (Bracket > 2)
    return named();
  Rest = Rest.drop_front();
  Value.What = Bracket == 2 ? PyKind::Dict : PyKind::List;
  Value.Where = from(Rest.begin() - 1);
  bool HasComma = readItems(Value, StringRef("])}").substr(Bracket, 1));
  if (Bracket == 1 && !HasComma && Value.Items.size() == 1)
    return std::move(Value.Items[0]);
  return Value;
}

void Reader::add(PythonValue &Sum, PythonValue Term) {
  if (Sum.What != Term.What ||
      (Sum.What != PyKind::String && Sum.What != PyKind::List)) {
    Sum = {PyKind::Computed, Term.Where};
    return;
  }
  Sum.Text += Term.Text;
  std::move(Term.Items.begin(), Term.Items.end(),
            std::back_inserter(Sum.Items));
}

PythonValue Reader::expression() {
  PythonValue Value = operand();
  for (bool Adds; (Adds = take("+")) || take("%");) {
    PythonValue Term = operand();
    add(Value,
        Adds ? std::move(Term) : PythonValue{PyKind::Computed, Value.Where});
  }
  return Value;
}

void Reader::statement() {
  if (atString()) { // It serves as a comment.
    operand();
    return;
  }
  StringRef Start = Rest, Name = peekWord();
  Rest = Rest.drop_front(Name.size());
  bool Adds = Names.count(Name) && take("+=");
  if (Name.empty() || (!Adds && !take("="))) {
    Rest = Start;
    return expected("an assignment");
  }
  PythonValue Value = expression();
  if (Adds)
    add(Names[Name], std::move(Value));
  else
    Names[Name] = std::move(Value);
}

llvm::StringMap<PythonValue> Reader::run() {
  for (bool Ended = true; skipSpace(), !Rest.empty();)
    if (take("\n") || take("\r") || take(";"))
      Ended = true;
    else if (std::exchange(Ended, false))
      statement();
    else
      expected("the end of the line");
  if (Failed)
    Names.clear();
  return std::move(Names);
}

} // namespace

llvm::StringMap<PythonValue> parsePythonData(StringRef Text, StringRef Path,
                                             Problems &Errors) {
  return Reader(Text, Path, Errors).run();
}

} // namespace inclint
