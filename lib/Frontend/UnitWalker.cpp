#include "Frontend/UnitWalker.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/StandardHeaders.h"
#include "Frontend/FileTree.h"
#include "Frontend/HeaderSearch.h"
#include "Frontend/Replay.h"
#include "Frontend/ScannedFile.h"
#include "Graph/IncludeGraph.h"
#include "Lex/Token.h"
#include "Parse/Modules.h"
#include "Preprocess/MacroTable.h"
#include "Preprocess/Preprocessor.h"
#include "Preprocess/PreprocessorFlags.h"
#include "Preprocess/Program.h"
#include "Preprocess/Symbols.h"

namespace inclint {

using Reason = Preprocessor::Stop::Reason;

Found UnitWalker::findCached(DirEntry *Directory, const HeaderName &Name) {
  auto [Entry, IsNew] = Lookups.try_emplace({Directory, Name.Symbol});
  if (IsNew)
    Entry->second = findIn(Walk, Directory, Name.Text);
  return Entry->second;
}

Found UnitWalker::search(const HeaderName &Name, DirEntry *Beside, bool Next,
                         function_ref<Found(DirEntry *)> FindIn) {
  const Found &Current = Stack.back().In->At;
  if (isAbsolute(Name.Text))
    return FindIn(Beside);
  // From a header that was not found on the search path, GCC's `#include_next`
  // starts at the beginning of it, and clang's is a plain include.
  if (Next && Stack.size() > 1 &&
      (Current.Place != Found::Beside || !Unit->Tool->IsClang))
    return Search->find(nullptr, Current.Place + 1, FindIn);
  if (Found Near = Name.Angled ? Found() : FindIn(Beside))
    return Near;
  if (!Name.Angled && Unit->Command->MicrosoftSearch) {
    SearchedStack = Machine.UsedHistory = true;
    for (const Frame &Outer : llvm::reverse(Stack))
      if (Found Near = FindIn(Outer.In->At.Directory))
        return Near;
  }
  return Search->find(nullptr, Search->firstPlace(Name.Angled), FindIn);
}

void UnitWalker::fail(const Instruction *At, const Twine &Message) {
  Trace.Failure = Problem{Stack.back().In->At.File->Path.str(),
                          At ? At->Where : Span(), Message.str()};
}

Arrival *UnitWalker::intern(const Arrival &New) {
  uint64_t Details = uint64_t(New.Name.Symbol) << 8 |
                     static_cast<unsigned>(New.How) << 3 |
                     New.Name.Angled << 2 | New.ToSystem << 1 | New.WrongCase;
  Arrival *&Record = Known[{
      New.Directive ? static_cast<const void *>(New.Directive) : New.From,
      New.To, Details}];
  return Record ? Record : Record = create(Memory, New);
}

void UnitWalker::record(Arrival *Made) {
  if (std::exchange(Made->Stamp, Stamp) != Stamp)
    Trace.Arrivals.push_back(Made);
}

void UnitWalker::meetModule(const Instruction &Line, StringRef Name) {
  Tape.spoil();
  DirEntry *From = Stack.back().In->At.File;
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
    record(intern({From,
                   nullptr,
                   &Line,
                   {Full.Text, Full.Symbol},
                   Via::Module,
                   false,
                   false}));
}

UnitWalker::Visit *UnitWalker::makeVisit(const Found &At, bool IsSystem) {
  FileMarks &Own = Marks[At.File];
  if (Own.Once == NoSymbol)
    Own = {Symbols.unnamed(), Symbols.unnamed()};
  const ScannedFile &Scan = load(*At.File);
  return create(VisitMemory, Visit{At, IsSystem, Scan.Code->Guard, Own, &Scan});
}

UnitWalker::Site UnitWalker::resolve(const Instruction *Directive,
                                     const HeaderName &Name, DirEntry *Beside) {
  const Visit &Current = *Stack.back().In;
  DirEntry *From = Current.At.File;
  const Include *Written =
      Directive ? &Current.Scan->Includes[Directive->Operand] : nullptr;
  bool Next = Written && Written->Form.Next, WrongCase = false;
  Found Hit = Name ? search(Name, Beside, Next,
                            [&](DirEntry *Directory) {
                              return findCached(Directory, Name);
                            })
                   : Found();
  if (!Hit && Name && !Current.IsSystem) {
    // What Windows would find is an edge, and a finding of its own.
    std::string Slashed = withSlashes(Name.Text);
    Hit = search(Name, Beside, Next, [&](DirEntry *Directory) {
      return findIn(Walk, Directory, Slashed);
    });
    if (!Hit && !isStandardHeader(Slashed))
      WrongCase =
          bool(Hit = search(Name, Beside, Next, [&](DirEntry *Directory) {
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

  Site Result{
      intern({From, Hit.File, Directive, Name, How, ToSystem, WrongCase}),
      nullptr, Name.Symbol, Name.Angled, Written && Written->Form.Import};
  if (!Hit)
    return Result;
  // To clang, a header beside its includer has the includer's place on the
  // path.
  if (IsBeside && Unit->Tool->IsClang && !isAbsolute(Name.Text))
    Hit.Place = Current.At.Place;
  Visit *&Same = Visits[{Hit.File, Hit.Directory, 2 * Hit.Place + ToSystem}];
  Result.Next = Same ? Same : Same = makeVisit(Hit, ToSystem);
  return Result;
}

void UnitWalker::include(const Instruction &Directive, const HeaderName &Name) {
  const Visit &Current = *Stack.back().In;
  Site &Last = Current.Sites[Directive.Operand];
  if (Last.Record && Last.Symbol == Name.Symbol && Last.Angled == Name.Angled)
    return follow(&Directive, Last);
  SearchedStack = false;
  Site Now = resolve(&Directive, Name, Current.At.Directory);
  if (!SearchedStack)
    Last = Now;
  follow(&Directive, Now);
}

void UnitWalker::follow(const Instruction *Directive, const Site &To) {
  record(To.Record);
  Tape.note(To.Record);
  MacroTable &Macros = Machine.Macros;
  if (!To.Next || Macros.isDefined(To.Next->Guard))
    return;
  Visit &File = *To.Next;
  if (To.IsImport)
    Macros.set(File.Marks.Once, &MacroTable::Builtin);
  if (Macros.isDefined(To.IsImport ? File.Marks.Entered : File.Marks.Once))
    return;
  if (Stack.size() >= limits::IncludeDepth)
    return fail(Directive, "includes are nested deeper than the limit of " +
                               Twine(limits::IncludeDepth) +
                               "; is a header guard missing?");
  // One that would pass a limit is run, so that the error has its place.
  const RecordedRun *Known =
      Tape.replay(File.Runs, {limits::UnitSteps -
                                  std::min(limits::UnitSteps, Machine.Steps),
                              limits::IncludeDepth - Stack.size()});
  if (!Known)
    return enter(File);
  Machine.Steps += Known->Took.Steps;
  Stack.back().Below = std::max(Stack.back().Below, Known->Took.Depth);
  for (Arrival *Made : Known->Arrivals)
    record(Made);
}

void UnitWalker::leave() {
  Frame Done = Stack.back();
  Stack.pop_back();
  if (Stack.empty())
    return;
  Tape.end(Done.Began, {Machine.Steps - Done.Began.Steps, Done.Below + 1},
           Done.In->Runs, VisitMemory);
  Stack.back().Below = std::max(Stack.back().Below, Done.Below + 1);
}

void UnitWalker::enter(Visit &File) {
  if (size_t Count = File.Scan->Includes.size(); Count && !File.Sites) {
    File.Sites = VisitMemory.Allocate<Site>(Count);
    std::uninitialized_fill_n(File.Sites, Count, Site());
  }
  // Nothing that a source file does itself is replayed.
  if (Stack.size() == 1)
    Tape.spoil();
  Stack.push_back({&File, File.Scan->Code->Code, Tape.begin(Machine.Steps)});
  Machine.Macros.set(File.Marks.Entered, &MacroTable::Builtin);
}

std::optional<uint64_t> UnitWalker::embedSize(const HeaderName &Name) {
  Machine.UsedHistory = true;
  Found Hit = Name.Angled && !isAbsolute(Name.Text)
                  ? Found()
                  : findCached(Stack.back().In->At.Directory, Name);
  for (const std::string &Path : Unit->Command->EmbedDirectories)
    if (DirEntry *Directory = Hit ? nullptr : Walk.Tree.resolve(Path))
      Hit = findCached(Directory, Name);
  SourceText Contents;
  if (!Hit || Walk.Tree.disk().read(Hit.File->Path, Contents))
    return std::nullopt;
  return Contents.raw().size();
}

/// Runs files until only \p Depth of them are open.
void UnitWalker::runUntilDepth(size_t Depth) {
  auto HasInclude = [&](const HeaderName &Name, bool Next) {
    return bool(search(
        Name, Stack.back().In->At.Directory, Next,
        [&](DirEntry *Directory) { return findCached(Directory, Name); }));
  };
  auto Ask = [&](StringRef Test) {
    std::optional<int64_t> Answer = Unit->Tester->answer(Test);
    if (!Answer) {
      Trace.Guesses.push_back(Test.str());
      Machine.UsedHistory = true;
    }
    return Answer.value_or(0);
  };
  auto EmbedSize = [&](const HeaderName &Name) { return embedSize(Name); };
  while (Stack.size() > Depth && !Trace.Failure) {
    Frame &Top = Stack.back();
    Preprocessor::Stop Stop =
        Machine.run(Top.Rest, {Top.In->At.File->Path,
                               static_cast<unsigned>(Stack.size() - 1),
                               HasInclude, Ask, EmbedSize});
    constexpr size_t MostRemarks = 20;
    for (const Instruction *Line : Machine.Faulty)
      if (!Top.In->IsSystem && Trace.Remarks.size() < MostRemarks)
        Trace.Remarks.push_back(
            {Top.In->At.File->Path.str(), Line->Where,
             "cannot evaluate this condition, so it is taken as false",
             /*IsError=*/false});
    if (std::exchange(Machine.UsedHistory, false) ||
        (!Machine.Faulty.empty() && !Top.In->IsSystem))
      Tape.spoil();
    Machine.Faulty.clear();
    if (Stop.Why == Reason::Include)
      include(*Stop.At, Stop.Name);
    else if (Stop.Why == Reason::Module)
      meetModule(*Stop.At, Stop.Name.Text);
    else if (Stop.Why == Reason::Once)
      Machine.Macros.set(Top.In->Marks.Once, &MacroTable::Builtin);
    else if (Stop.Why == Reason::Failure)
      fail(Stop.At, Machine.error());
    else
      leave();
  }
}

/// Sets up the search path and the macros that the unit starts with.
void UnitWalker::prepare(const UnitPlan &Plan) {
  const PreprocessorFlags &Flags = Plan.Command->Flags;
  if (std::exchange(Context, Plan.Context) != Plan.Context) {
    std::vector<PreprocessorFlags::Directory> Directories = Flags.Directories;
    for (const std::string &Builtin : Plan.Tool->Directories)
      Directories.push_back({Builtin, PreprocessorFlags::Group::Builtin});
    Search.emplace(Walk.Tree, Directories,
                   /*AsGCC=*/Plan.Tool->wasAsked() && !Plan.Tool->IsClang);
    Visits.clear();
    VisitMemory.Reset();
  }

  Machine.reset(Plan.Tool->Tests, Plan.Tool->IsClang);
  auto Define = [&](const Program &Lines) {
    using Op = Instruction::Op;
    for (const Instruction &Line : Lines.Code)
      if (Line.What == Op::Define || Line.What == Op::Undefine)
        Machine.Macros.set(Line.Symbol,
                           Line.What == Op::Define ? &Line : nullptr);
  };
  Define(*Plan.Predefines);
  // A flag is the same macro in each unit that has it, so effects fit them all.
  SmallString<128> Text;
  for (const PreprocessorFlags::Macro &Macro : Flags.Macros) {
    // A value ends at a line end.
    StringRef Head = StringRef(Macro.Text).split('=').first,
              Value = Macro.value();
    Text.assign({Macro.Defines ? "#define " : "#undef ",
                 Head.take_front(Head.find_first_of("\r\n")), " ",
                 Value.take_front(Value.find_first_of("\r\n")), " /**/\n"});
    std::unique_ptr<const Program> &Line = FlagMacros[Text];
    if (!Line)
      Line = makeProgram(Text, Symbols, Memory);
    Define(*Line);
  }
}

UnitTrace UnitWalker::walk(const UnitPlan &Plan) {
  Unit = &Plan;
  ++Stamp;
  Declared = "";
  prepare(Plan);
  DirEntry *Beside = Walk.Tree.resolve(parentPath(Plan.Command->File));
  Stack.clear();
  enter(*makeVisit({Plan.Main, Beside}, /*IsSystem=*/false));
  // A forced include is looked for first where the compiler runs; cl's, beside
  // the source.
  DirEntry *Working = Plan.Command->IsCL || Plan.Command->Forced.empty()
                          ? nullptr
                          : Walk.Tree.resolve(Plan.Command->Directory);
  for (const std::string &Forced : Plan.Command->Forced) {
    Token Name = Symbols.intern(Forced);
    if (!Trace.Failure)
      follow(nullptr, resolve(nullptr, {Name.Text, Name.Symbol},
                              Working ? Working : Beside));
    runUntilDepth(1);
  }
  runUntilDepth(0);
  // The copy is no larger than it must be, and Trace keeps its room.
  UnitTrace Result = Trace;
  Trace.Arrivals.clear();
  Trace = {std::move(Trace.Arrivals)};
  return Result;
}

} // namespace inclint
