#include "Frontend/UnitWalker.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/StandardHeaders.h"
#include "Frontend/FileTree.h"
#include "Frontend/HeaderSearch.h"
#include "Graph/IncludeGraph.h"
#include "Lex/Token.h"
#include "Parse/Modules.h"
#include "Preprocess/Preprocessor.h"
#include "Preprocess/PreprocessorFlags.h"
#include "Preprocess/Program.h"

namespace inclint {

using Reason = Preprocessor::Stop::Reason;

Found UnitWalker::findCached(Node *Directory, const HeaderName &Name) {
  auto [Entry, IsNew] = Lookups.try_emplace({Directory, Name.Symbol});
  if (IsNew)
    Entry->second = findIn(Walk, Directory, Name.Text);
  return Entry->second;
}

Found UnitWalker::search(const HeaderName &Name, Node *Beside, bool Next,
                         function_ref<Found(Node *)> FindIn) {
  const Found &Current = Stack.back().At;
  if (isAbsolute(Name.Text))
    return FindIn(Beside);
  // From a header that was not found on the search path, GCC's `#include_next`
  // starts at the beginning of it, and clang's is a plain include.
  if (Next && Stack.size() > 1 &&
      (Current.Place != Found::Beside || !Unit->Tool->IsClang))
    return Search->find(nullptr, Current.Place + 1, FindIn);
  if (Found Near = Name.Angled ? Found() : FindIn(Beside))
    return Near;
  if (!Name.Angled && Unit->Command->MicrosoftSearch)
    for (const Frame &Outer : llvm::reverse(Stack))
      if (Found Near = FindIn(Outer.At.Directory))
        return Near;
  return Search->find(nullptr, Search->firstPlace(Name.Angled), FindIn);
}

void UnitWalker::fail(const Instruction *At, const Twine &Message) {
  Trace.Failure = Problem{Stack.back().At.File->Path.str(),
                          At ? At->Where : Span(), Message.str()};
}

void UnitWalker::record(const Arrival &New) {
  uint64_t Details = uint64_t(New.Name.Symbol) << 8 |
                     static_cast<unsigned>(New.How) << 3 |
                     New.Name.Angled << 2 | New.ToSystem << 1 | New.WrongCase;
  Arrival *&Record = Known[{
      New.Directive ? static_cast<const void *>(New.Directive) : New.From,
      New.To, Details}];
  if (!Record)
    Record = create(Memory, New);
  if (std::exchange(Record->Stamp, Stamp) != Stamp)
    Trace.Arrivals.push_back(Record);
}

void UnitWalker::meetModule(const Instruction &Line, StringRef Name) {
  Node *From = Stack.back().At.File;
  if (Line.What != Instruction::Op::Import) {
    if (!Declared.empty() || Stack.size() > 1)
      return;
    Declared = Name;
  }
  Token Full = Symbols.intern(fullModuleName(Name, Declared));
  if (Line.What == Instruction::Op::Interface)
    Trace.Interface.emplace(load(*From).Interfaces[Line.Operand]).Name =
        Full.Text;
  else
    record({From,
            nullptr,
            &Line,
            {Full.Text, Full.Symbol},
            Via::Module,
            false,
            false});
}

void UnitWalker::include(const Instruction *Directive, const HeaderName &Name,
                         Node *Beside) {
  Frame &Current = Stack.back();
  Node *From = Current.At.File;
  const Include *Written =
      Directive ? &load(*From).Includes[Directive->Operand] : nullptr;
  bool Next = Written && Written->Form.Next, WrongCase = false;
  Found Hit =
      Name
          ? search(Name, Beside, Next,
                   [&](Node *Directory) { return findCached(Directory, Name); })
          : Found();
  if (!Hit && Name && !Current.IsSystem) {
    // What Windows would find is an edge, and a finding of its own.
    std::string Slashed = withSlashes(Name.Text);
    Hit = search(Name, Beside, Next, [&](Node *Directory) {
      return findIn(Walk, Directory, Slashed);
    });
    if (!Hit && !isStandardHeader(Slashed))
      WrongCase =
          bool(Hit = search(Name, Beside, Next, [&](Node *Directory) {
                 Found Like =
                     findIn(Walk, Directory, Slashed, FileTree::Match::AnyCase);
                 bool IsGenerated =
                     llvm::any_of(TemplateSuffixes, [&](const char *Suffix) {
                       return bool(findIn(Walk, Directory, Slashed + Suffix));
                     });
                 return Like.File == From || IsGenerated ? Found() : Like;
               }));
  }
  bool IsBeside = Hit.Place == Found::Beside;
  bool ToSystem = Hit && (IsBeside ? Current.IsSystem
                                   : Search->directories()[Hit.Place].IsSystem);
  Via How = !Directive ? Via::Forced
            : IsBeside ? Via::Relative
                       : Via::SearchPath;
  if (!Hit)
    How = Name && !Unit->Tool->wasAsked() &&
                  (Name.Angled || isStandardHeader(Name.Text))
              ? Via::External
              : Via::Unresolved;

  record({From, Hit.File, Directive, Name, How, ToSystem, WrongCase});
  if (!Hit)
    return;

  const Program &Code = *load(*Hit.File).Code;
  if (Machine.isDefined(Code.Guard))
    return;
  auto [Once, IsFirst] = Entered.try_emplace(Hit.File);
  Once->second |= Written && Written->Form.Import;
  if (!IsFirst && Once->second)
    return;
  if (Stack.size() >= limits::IncludeDepth)
    return fail(Directive, "includes are nested deeper than the limit of " +
                               Twine(limits::IncludeDepth) +
                               "; is a header guard missing?");
  // To clang, a header beside its includer has the includer's place on the
  // path.
  if (IsBeside && Unit->Tool->IsClang && !isAbsolute(Name.Text))
    Hit.Place = Current.At.Place;
  Stack.push_back({Hit, ToSystem, Code.Code});
}

std::optional<uint64_t> UnitWalker::embedSize(const HeaderName &Name) {
  Found Hit = Name.Angled && !isAbsolute(Name.Text)
                  ? Found()
                  : findCached(Stack.back().At.Directory, Name);
  for (const std::string &Path : Unit->Command->EmbedDirectories)
    if (Node *Directory = Hit ? nullptr : Walk.Tree.resolve(Path))
      Hit = findCached(Directory, Name);
  SourceText Contents;
  if (!Hit || Walk.Tree.disk().read(Hit.File->Path, Contents))
    return std::nullopt;
  return Contents.raw().size();
}

/// Runs files until only \p Depth of them are open.
void UnitWalker::runUntilDepth(size_t Depth) {
  auto HasInclude = [&](const HeaderName &Name, bool Next) {
    return bool(
        search(Name, Stack.back().At.Directory, Next,
               [&](Node *Directory) { return findCached(Directory, Name); }));
  };
  auto Ask = [&](StringRef Test) {
    std::optional<int64_t> Answer = Unit->Tool->answer(Test);
    if (!Answer)
      Trace.Guesses.push_back(Test.str());
    return Answer.value_or(0);
  };
  auto EmbedSize = [&](const HeaderName &Name) { return embedSize(Name); };
  while (Stack.size() > Depth && !Trace.Failure) {
    Frame &Top = Stack.back();
    Preprocessor::Stop Stop = Machine.run(
        Top.Rest, {Top.At.File->Path, static_cast<unsigned>(Stack.size() - 1),
                   HasInclude, Ask, EmbedSize});
    constexpr size_t MostRemarks = 20;
    for (const Instruction *Line : Machine.Faulty)
      if (!Top.IsSystem && Trace.Remarks.size() < MostRemarks)
        Trace.Remarks.push_back(
            {Top.At.File->Path.str(), Line->Where,
             "cannot evaluate this condition, so it is taken as false",
             /*IsError=*/false});
    Machine.Faulty.clear();
    if (Stop.Why == Reason::Include)
      include(Stop.At, Stop.Name, Top.At.Directory);
    else if (Stop.Why == Reason::Module)
      meetModule(*Stop.At, Stop.Name.Text);
    else if (Stop.Why == Reason::Once)
      Entered[Top.At.File] = true;
    else if (Stop.Why == Reason::Failure)
      fail(Stop.At, Machine.error());
    else
      Stack.pop_back();
  }
}

/// Sets up the search path and the macros that the unit starts with.
void UnitWalker::prepare(const UnitPlan &Plan) {
  const PreprocessorFlags &Flags = Plan.Command->Flags;
  std::vector<PreprocessorFlags::Directory> Directories = Flags.Directories;
  for (const std::string &Builtin : Plan.Tool->Directories)
    Directories.push_back({Builtin, PreprocessorFlags::Group::Builtin});
  Search.emplace(Walk.Tree, Directories,
                 /*AsGCC=*/Plan.Tool->wasAsked() && !Plan.Tool->IsClang);

  std::string Text;
  for (const PreprocessorFlags::Macro &Macro : Flags.Macros) {
    // A value ends at a line end, and must not run on into the next flag.
    StringRef Head = StringRef(Macro.Text).split('=').first,
              Value = Macro.value();
    Text += ((Macro.Defines ? "#define " : "#undef ") +
             Head.take_front(Head.find_first_of("\r\n")) + " " +
             Value.take_front(Value.find_first_of("\r\n")) + " /**/\n")
                .str();
  }
  std::unique_ptr<const Program> &Prelude = Preludes[Text];
  if (!Prelude)
    Prelude = makeProgram(Text, Symbols, Memory);
  Machine.reset(Plan.Tool->Tests, Plan.Tool->IsClang);
  for (const Program *Macros : {Plan.Predefines, Prelude.get()})
    for (const Instruction &Line : Macros->Code)
      if (ArrayRef<Instruction> One = Line;
          Line.What == Instruction::Op::Define ||
          Line.What == Instruction::Op::Undefine)
        Machine.run(One, {});
}

UnitTrace UnitWalker::walk(const UnitPlan &Plan) {
  Unit = &Plan;
  ++Stamp;
  Declared = "";
  Entered.clear();
  Entered[Plan.Main] = false;
  prepare(Plan);
  Node *Beside = Walk.Tree.resolve(parentPath(Plan.Command->File));
  Stack.assign(1, {{Plan.Main, Beside}, false, load(*Plan.Main).Code->Code});
  // A forced include is looked for first where the compiler runs; cl's, beside
  // the source.
  Node *Working = Plan.Command->IsCL || Plan.Command->Forced.empty()
                      ? nullptr
                      : Walk.Tree.resolve(Plan.Command->Directory);
  for (const std::string &Forced : Plan.Command->Forced) {
    Token Name = Symbols.intern(Forced);
    if (!Trace.Failure)
      include(nullptr, {Name.Text, Name.Symbol}, Working ? Working : Beside);
    runUntilDepth(1);
  }
  runUntilDepth(0);
  Trace.Arrivals.shrink_to_fit();
  return std::exchange(Trace, {});
}

} // namespace inclint
