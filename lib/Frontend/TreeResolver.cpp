#include "Frontend/TreeResolver.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/StandardHeaders.h"
#include "Frontend/Candidates.h"
#include "Frontend/FileTree.h"
#include "Frontend/HeaderSearch.h"
#include "Frontend/ScannedFile.h"
#include "Graph/IncludeGraph.h"

namespace inclint {

using Match = FileTree::Match;

static uint64_t identityOf(ArrayRef<Candidate> Candidates) {
  llvm::hash_code Hash = 0;
  for (const Candidate &C : Candidates)
    Hash = llvm::hash_combine(Hash, C.Root);
  return Hash;
}

static bool isOneFile(ArrayRef<Candidate> Candidates) {
  return !Candidates.empty() &&
         llvm::all_of(Candidates, [&](const Candidate &C) {
           return C.File == Candidates[0].File;
         });
}

/// The spelling of \p I as a path; \p Storage holds it if that differs.
static StringRef pathOf(const Include &I, std::string &Storage) {
  return I.Spelling.contains('\\')
             ? StringRef(Storage = withSlashes(I.Spelling))
             : I.Spelling;
}

DirEntry *TreeResolver::search(DirEntry &Includer, Include &I, StringRef Name,
                               Match How) {
  auto FindIn = [&](DirEntry *Directory) {
    Found Hit = findIn(Walk, Directory, Name, How);
    // Ignoring case must not turn `#include "String.h"` in string.h into a
    // cycle.
    return Hit.File == &Includer && (I.Form.Next || How == Match::AnyCase)
               ? Found()
               : Hit;
  };
  int First = Search.firstPlace(I.Form.Angled);
  bool LooksBeside = (!I.Form.Angled && !I.Form.Next) || isAbsolute(Name);
  if (I.Form.Next)
    if (Found Self = Search.find(nullptr, 0, [&](DirEntry *Directory) {
          Found Hit = findIn(Walk, Directory, Name);
          return Hit.File == &Includer ? Hit : Found();
        }))
      First = Self.Place + 1;
  Found Hit =
      Search.find(LooksBeside ? Includer.Parent : nullptr, First, FindIn);
  if (!Hit && LooksBeside)
    for (DirEntry *Directory : Names.linksTo(&Includer))
      if ((Hit = FindIn(Directory)))
        break;
  if (Hit)
    I.How = Hit.Place == Found::Beside ? Via::Relative : Via::SearchPath;
  return Hit.File;
}

const TreeResolver::Options &
TreeResolver::optionsFor(StringRef Name, bool AnyCase, WorkerState &State) {
  auto &Cache = State.BySpelling[AnyCase];
  if (const Options *Known = Cache.lookup(Name))
    return *Known;
  SmallVector<Candidate, 8> All;
  Names.find(Name, AnyCase, All);
  bool IsGenerated = false;
  SmallVector<Candidate, 2> Templates;
  for (const char *Suffix : TemplateSuffixes) {
    Names.find(SmallString<128>({Name, Suffix}), false, Templates);
    for (const Candidate &Template : Templates)
      IsGenerated |= llvm::none_of(
          All, [&](const Candidate &C) { return C.Root == Template.Root; });
  }
  Name = save(State.Memory, Name);
  return *(Cache[Name] = create(State.Memory,
                                Options{saveAll(State.Memory, All),
                                        identityOf(All), isStandardHeader(Name),
                                        isOneFile(All), IsGenerated}));
}

static bool isIncludeDirectory(const DirEntry &Directory) {
  return Directory.name().equals_insensitive("include") ||
         Directory.name().equals_insensitive("inc");
}

void TreeResolver::noteSpelling(const DirEntry &File, StringRef Name) {
  // Neither `../lib/x.h` nor `include/x.h` shows how the search path is laid.
  if (Name.contains('/') && Name[0] != '.' && !Qualified[File] &&
      !isIncludeDirectory(*File.Parent))
    Qualified.edit(File) = true;
}

TreeResolver::Outcome TreeResolver::lookUp(DirEntry &Includer, Include &I,
                                           bool MayVote, unsigned Worker) {
  if (I.Form.Nameless)
    return {};
  std::string Storage;
  StringRef Name = pathOf(I, Storage);
  if (DirEntry *File = search(Includer, I, Name, Match::Exact)) {
    if (MayVote)
      noteSpelling(*File, Name);
    return {File};
  }
  WorkerState &State = States[Worker];
  const Options &Given = optionsFor(Name, false, State);
  if (!MayVote || Given.All.size() != 1 || Given.IsStandard ||
      Given.IsGenerated || I.Form.Next || Given.All[0].File == &Includer)
    return {nullptr, &Given};
  noteSpelling(*Given.All[0].File, Name);
  if (I.Form.Angled && !Name.contains('/'))
    State.BareVotes.emplace_back(Includer.Parent, Given.All[0]);
  else
    State.Ballots.add(Includer.Parent, Given.All[0]);
  return {nullptr, &Given};
}

void TreeResolver::closeVoting() {
  States.forEach([&](WorkerState &State) {
    for (const auto &[Voter, For] : State.BareVotes)
      if (!Qualified[*For.File])
        State.Ballots.add(Voter, For);
    Evidence.count(State.Ballots);
  });
}

/// Whether a file hands its name on with `#include_next`, as a wrapper does.
static bool isWrapper(const ScannedFile *Scan) {
  return Scan && llvm::any_of(Scan->Includes,
                              [](const Include &I) { return I.Form.Next; });
}

/// Says how far the only candidate for \p I can be trusted.
TreeResolver::Choice TreeResolver::weigh(DirEntry &Includer, const Include &I,
                                         const Candidate &Only) const {
  Choice Result{Only.File};
  bool IsAlone = !Evidence.isEstablishedWithout(Only);
  auto IsFarFetched = [&] {
    return IsAlone && !isIncludeDirectory(*Only.Root) &&
           !isUnder(Includer.Path, Only.Root->Path);
  };
  if (I.Spelling.find_first_of("/\\") != StringRef::npos) {
    // It may be a stand-in for a library's header, as in `compat/`.
    Result.Doubt.Guessed = I.Form.Angled && IsFarFetched();
  } else if (!Qualified[*Only.File]) {
    Result.Doubt.Guessed =
        I.Form.Angled ? IsAlone
                      : I.Spelling != Only.File->name() && IsFarFetched();
  } else if (I.Form.Angled && !Evidence.isEstablished(Only.Root)) {
    // A library's `<foo.h>`, which the project wraps in its own `tls/foo.h`.
    Result.File = nullptr;
    Result.Doubt.Namesake = true;
  } else {
    Result.Doubt.Guessed = IsAlone || I.Form.Angled;
  }
  return Result;
}

/// Picks one of \p Given. With \p NeedsRoot, only an established root will do.
TreeResolver::Choice TreeResolver::choose(DirEntry &Includer, const Include &I,
                                          const Options &Given, bool NeedsRoot,
                                          WorkerState &State) {
  Options Left = Given;
  SmallVector<Candidate, 8> Others;
  // A file that spells its own name means another, unless it is the only one
  // and lies under an established root.
  if (I.Form.Next || Includer.name().equals_insensitive(baseName(I.Spelling))) {
    bool MaySelf = Given.IsUnique && !I.Form.Next && I.Spelling.contains('/') &&
                   endsWith(Includer.Path, I.Spelling);
    llvm::copy_if(
        Given.All, std::back_inserter(Others), [&](const Candidate &C) {
          if (C.File == &Includer)
            return MaySelf &&
                   (!I.Form.Angled || Evidence.isEstablishedWithout(C));
          return !I.Form.Next || !isWrapper(Scans->find(*C.File));
        });
    Left = {Others, identityOf(Others), Given.IsStandard, isOneFile(Others)};
  }
  // A bare `<Types.h>` is some system's header, not a far-off `types.h`.
  bool IsBareGuess = I.Form.Angled && NeedsRoot && !I.Spelling.contains('/');
  if (Left.All.empty() || (IsBareGuess && !Left.IsUnique))
    return {};
  if (Left.IsUnique) {
    const Candidate &Only = Left.All[0];
    bool Unlikely = Evidence.isNamespace(Only.Root) &&
                    !isUnder(Includer.Path, Only.Root->Path);

    // A generated header is its namesake only among that one's users.
    if (Given.IsGenerated || IsBareGuess)
      Unlikely |= !Evidence.isAmongVoters(Includer.Parent, Only.Root);
    return Unlikely || (NeedsRoot && !Evidence.isEstablished(Only.Root))
               ? Choice()
               : weigh(Includer, I, Only);
  }
  DirEntry *Root = Evidence.favourite(Includer.Parent, Left.All, Left.Identity,
                                      State.Answers);
  const auto *Chosen =
      Root ? llvm::partition_point(
                 Left.All,
                 [&](const Candidate &C) { return C.Root->Path < Root->Path; })
           : nullptr;
  // Where case is ignored, one root can hold two matches.
  if (!Chosen || (Chosen + 1 != Left.All.end() && Chosen[1].Root == Root))
    return {nullptr, {}, /*IsAmbiguous=*/!NeedsRoot};
  // `win32/posix.h` is no rival of `posix.h` if that is how it is included.
  auto IsRival = [&](const Candidate &C) {
    return &C != Chosen &&
           (!Qualified[*C.File] || Evidence.isEstablished(C.Root) ||
            !isUnder(C.Root->Path, Root->Path));
  };
  Choice Result{Chosen->File};
  Result.Doubt.Contested = Result.Doubt.Guessed =
      I.Form.Angled || Given.IsStandard || Qualified[*Chosen->File] ||
      llvm::any_of(Left.All, IsRival);
  return Result;
}

/// Looks in directories that the walk skipped, and along paths with `..`, from
/// the established roots above \p Includer.
DirEntry *TreeResolver::findUnwalked(DirEntry &Includer, StringRef Name) {
  for (DirEntry *Root = Includer.Parent; Walk.covers(Root);
       Root = Root->Parent) {
    bool IsTop = !Walk.covers(Root->Parent);
    if (!Evidence.isEstablished(Root) && (!IsTop || Name.contains("..")))
      continue;
    if (DirEntry *File = findIn(Walk, Root, Name).File;
        File && File != &Includer)
      return File;
  }
  // Only a part of a project is covered, and the name starts further up.
  StringRef First = Name.split('/').first;
  for (DirEntry *Above = Includer.Parent;
       Above->Parent && !Walk.Scope.IsProject; Above = Above->Parent)
    if (Above->name() == First && !Walk.covers(Above->Parent))
      if (DirEntry *File = findIn(Walk, Above->Parent, Name).File)
        return File;
  return nullptr;
}

DirEntry *TreeResolver::infer(DirEntry &Includer, Include &I,
                              const Options &Pending, unsigned Worker) {
  WorkerState &State = States[Worker];
  if (Pending.IsStandard && I.Form.Angled) {
    I.How = Via::External;
    return nullptr;
  }
  Choice Best = choose(Includer, I, Pending, Pending.IsStandard, State);
  std::string Storage;
  StringRef Name = Best.File ? "" : pathOf(I, Storage);
  bool HasNoMatch = Pending.All.empty() && !Pending.IsStandard;
  if (HasNoMatch)
    Best.File = findUnwalked(Includer, Name);
  if (HasNoMatch && !Best.File && !Pending.IsGenerated) {
    DirEntry *Near = search(Includer, I, Name, Match::AnyCase);
    if (!Near)
      Best = choose(Includer, I, optionsFor(Name, true, State), I.Form.Angled,
                    State);
    Best.Doubt.WrongCase = I.Doubt.WrongCase = Near || Best.File;
    if (Near)
      return Near;
  }
  I.Doubt = Best.Doubt;
  I.Doubt.Guessed |= Best.File && Pending.IsGenerated;
  I.Doubt.Namesake |= !Best.File && Pending.IsStandard && !Pending.All.empty();
  auto [First, Rest] = Name.split('/');
  bool InMissingDirectory = !Rest.empty() && !First.empty() && First != "." &&
                            First != ".." && !Names.hasDirectory(First);
  if (Best.File || Best.IsAmbiguous)
    I.How = Best.File ? Via::Inferred : Via::Ambiguous;
  else if (I.Form.Angled || I.Form.Next || Pending.IsStandard ||
           InMissingDirectory)
    I.How = Via::External;
  else
    I.How = Via::Unresolved;
  return Best.File;
}

} // namespace inclint
