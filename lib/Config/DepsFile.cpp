#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Text.h"
#include "Config/DepsRules.h"
#include "Config/PythonData.h"
#include "Config/Regex.h"

namespace inclint {
namespace {

using PyKind = PythonValue::Kind;

class DepsReader {
public:
  DepsReader(DepsFile &Result, Problems &Errors)
      : Result(Result), Errors(Errors) {}

  void read(const llvm::StringMap<PythonValue> &Names);

private:
  void error(const PythonValue &At, const Twine &Message) {
    Errors.push_back({Result.Path.str(), At.Where, Message.str()});
  }
  bool expect(const PythonValue &Value, PyKind Wanted, StringRef What);
  std::optional<bool> flag(const PythonValue &Value);
  std::vector<DepsRule> rules(const PythonValue &List);

  void readSpecific(const PythonValue &Table);

  DepsFile &Result;
  Problems &Errors;
};

bool DepsReader::expect(const PythonValue &Value, PyKind Wanted,
                        StringRef What) {
  if (Value.What != Wanted)
    error(Value, "expected " + What +
                     (Value.What == PyKind::Computed
                          ? "; a DEPS file is read as data, and never run"
                          : ""));
  return Value.What == Wanted;
}

std::optional<bool> DepsReader::flag(const PythonValue &Value) {
  if (Value.What == PyKind::None)
    return std::nullopt;
  return Value.What != PyKind::False &&
         expect(Value, PyKind::True, "'True' or 'False'");
}

std::vector<DepsRule> DepsReader::rules(const PythonValue &List) {
  std::vector<DepsRule> Rules;
  if (!expect(List, PyKind::List, "a list of rules"))
    return Rules;
  for (const PythonValue &Item : List.Items) {
    if (!expect(Item, PyKind::String, "a rule such as '+base'"))
      continue;
    if (Item.Text.find_first_of("+-!") != 0)
      error(Item, "rule " + quote(Item.Text) +
                      " does not start with '+', '-' or '!'");
    else if (Item.Text.back() == '/')
      error(Item, "rule " + quote(Item.Text) + " may not end in a slash");
    else
      Rules.push_back({Item.Text, {Result.Path, Item.Where}});
  }
  return Rules;
}

void DepsReader::readSpecific(const PythonValue &Table) {
  if (!expect(Table, PyKind::Dict, "a dictionary of patterns and their rules"))
    return;
  // A repeated key keeps its first place and its last value.
  llvm::StringMap<size_t> Places;
  for (size_t I = 0; I + 1 < Table.Items.size(); I += 2) {
    const PythonValue &Key = Table.Items[I];
    if (!expect(Key, PyKind::String, "a regular expression"))
      continue;
    auto [Place, IsNew] = Places.try_emplace(Key.Text, Result.Specific.size());
    // As Python's `re.match`: tied to the start of a name, and not to its end.
    if (IsNew)
      Result.Specific.push_back({Key.Text, {Key.Text, Regex::Anchor::Start}});
    if (IsNew && !Result.Specific.back().Compiled.Error.empty())
      error(Key, Result.Specific.back().Compiled.Error);
    Result.Specific[Place->second].Rules = rules(Table.Items[I + 1]);
  }
  llvm::erase_if(Result.Specific,
                 [](const SpecificRules &S) { return S.Rules.empty(); });
}

void DepsReader::read(const llvm::StringMap<PythonValue> &Names) {
  auto Get = [&](StringRef Name) {
    auto Found = Names.find(Name);
    return Found == Names.end() ? nullptr : &Found->second;
  };
  if (const PythonValue *List = Get("include_rules"))
    Result.General = rules(*List);
  if (const PythonValue *Table = Get("specific_include_rules"))
    readSpecific(*Table);
  if (const PythonValue *List = Get("skip_child_includes");
      List && expect(*List, PyKind::List, "a list of directories"))
    for (const PythonValue &Item : List->Items)
      if (expect(Item, PyKind::String, "a directory's name"))
        Result.Skipped.push_back(Item.Text);
  if (const PythonValue *Flag = Get("noparent"))
    Result.NoParent = flag(*Flag).value_or(false);
  if (const PythonValue *Flag = Get("new_usages_require_review")) {
    Result.NeedsReview = flag(*Flag);
    Result.ReviewWhere = Flag->Where;
  }
}

} // namespace

DepsFile parseDepsFile(StringRef Text, StringRef Path, Problems &Errors) {
  size_t Before = Errors.size();
  DepsFile Result{Path};
  DepsReader(Result, Errors).read(parsePythonData(Text, Path, Errors));
  if (Errors.size() != Before) {
    Result = {Path};
    Result.IsBroken = true;
  }
  return Result;
}

} // namespace inclint
