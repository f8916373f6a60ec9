#include "Uses/Dependences.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Names/Words.h"
#include "Uses/DeclarationIndex.h"
#include "Uses/HeaderGraph.h"
#include "Uses/Knowledge.h"
#include "Uses/NodeSet.h"
#include "Uses/Pastes.h"
#include "Uses/ScratchMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include <array>
#include <mutex>

namespace inclint::uses {
namespace {

using Entry = DeclarationIndex::Entry;

/// Besides the traits of a Mention: the word is the name in a `#define`.
constexpr unsigned IsDefinition = 1 << 16;

uint64_t keyOfPair(NameHash Name, uint64_t Other) {
  return Name + Other * 0x9E3779B97F4A7C15U;
}

/// Adds the parts of its file in which \p E may lie.
void addPartsOf(const Entry &E, NodeMarks &To) {
  if (E.InHead)
    To.add(headOf(E.In));
  if (E.InBody)
    To.add(bodyOf(E.In));
}

} // namespace

/// Serves one thread at a time.
class DependenceFinder {
public:
  explicit DependenceFinder(const Knowledge &Known)
      : Known(Known), Headers(Known.Headers), Reach(Headers.size()),
        Firm(Headers.size()) {}

  std::array<PartDependences, 2> run(NodeId File);

private:
  /// A word of the file, or of the body of a macro that it uses.
  struct Word {
    NameHash Name;
    unsigned Traits;
    /// Where the file has it, or the macro; 0 for after all includes.
    uint32_t Line;
    NameHash Qualifier = 0;
    /// Empty if it is pasted.
    const char *Text = "";
    uint32_t Place = 0;
  };

  void indexOwn();
  void push(const Word &W);
  void lookUp(const Word &W);
  bool isUndefinition(const Word &W) const;
  bool bearsOn(const Word &W, const Entry &E) const;
  void expand(const Word &W, const Entry &E);
  void addSystem(const Word &W, bool IsDefined);
  bool comesBefore(const Word &W, NodeId Header) const;
  template <typename Adder>
  void add(const Word &W, bool IsMacro, bool IsIncluded, Adder Add);

  const Knowledge &Known;
  const HeaderGraph &Headers;
  NodeMarks Reach, Firm;
  /// For the head and the body.
  std::vector<NodeMarks> On{2, NodeMarks(2 * Headers.size())}, OnNames = On,
                                                               Tested = On;

  // The state of one file.
  NodeId Self = NoNode;
  const FileNames *Own = nullptr;
  bool IsTraced = false;
  KeyTable Seen;
  /// Its `#undef`s by line, its aliases by scope, and the scopes that it opens.
  KeyTable Undefinitions, Aliases, Opened;
  std::vector<Word> Queue;
};

/// Whether the file's own includes bring \p Header before it has \p W.
bool DependenceFinder::comesBefore(const Word &W, NodeId Header) const {
  if (!Reach.contains(Header))
    return false;
  if (!W.Line && Firm.contains(Header))
    return true;
  // Code that needs a header only some platforms have is for those platforms.
  // A test of a macro shows no such thing.
  bool MustBeFirm = W.Traits & Mention::Tested && !Headers[Header].Standard;
  return llvm::any_of(Headers[Self].Links, [&](const Link &L) {
    if (W.Line && L.Line && L.Line->Line > W.Line)
      return false;
    if (MustBeFirm)
      return L.isFirm() && Known.Firm[L.To].contains(Header);
    return (L.isFirm() || Headers[Header].Standard ||
            !(W.Traits & Mention::Always)) &&
           Known.Reach[L.To].contains(Header);
  });
}

/// Calls \p Add with each set that a definition of \p W belongs in.
template <typename Adder>
void DependenceFinder::add(const Word &W, bool IsMacro, bool IsIncluded,
                           Adder Add) {
  for (size_t IsBody = !W.Line; IsBody < 2; ++IsBody) {
    if (!IsIncluded)
      Add((IsMacro ? On : OnNames)[IsBody]);
    if (W.Traits & Mention::Tested)
      Add(Tested[IsBody]);
  }
}

/// Whether \p W is the name in an `#undef`, and is in no code.
bool DependenceFinder::isUndefinition(const Word &W) const {
  return W.Traits & Mention::Tested &&
         !(W.Traits & (Mention::Free | Mention::Member | Mention::Called)) &&
         Undefinitions.contains(keyOfPair(W.Name, W.Place));
}

bool DependenceFinder::bearsOn(const Word &W, const Entry &E) const {
  // A macro takes no notice of scopes, and an `#undef` is incidental and
  // presumed.
  static const NameHash Std = hashName("std");
  // It is all the same which of two files undefines a macro first.
  if (E.is(Kind::Presumed) && E.Incidental)
    return StringRef(W.Text) != "bool" && !isUndefinition(W) &&
           (W.Qualifier != Std || mayBeWindowsMacro(W.Text));
  if (E.is(Kind::Macro))
    return !E.TakesArguments ||
           W.Traits & (Mention::Called | Mention::Tested | IsDefinition);
  if (!(W.Traits & (Mention::Free | Mention::Tag)) || E.is(Kind::Forward) ||
      E.is(Kind::Namespace) || E.is(Kind::Presumed))
    return false;
  if (E.is(Kind::Attachment))
    return !E.Incidental && W.Traits & Mention::InCode &&
           (Own->Shifts || !Headers[E.In].Names->Declarations[E.Index].is(
                               Declaration::Writes | Declaration::Reads));
  // A class is the same before and after it is defined, if both compile.
  auto Declares = [&](const Entry &Other) {
    return Other.Name == W.Name && Other.is(Kind::Forward) &&
           Reach.contains(Other.In);
  };
  if (E.is(Kind::Type) && !E.Specialises &&
      (!(W.Traits & (Mention::ByValue | Mention::InCode)) ||
       (!Reach.contains(E.In) &&
        llvm::any_of(Known.Index.bucketOf(W.Name), Declares))))
    return false;
  const FileNames &Theirs = *Headers[E.In].Names;
  NameHash Scope = Theirs.nameOfScope(Theirs.Declarations[E.Index].Scope);
  // Two declarations of one alias must agree.
  if (E.is(Kind::Alias) && W.Traits & Mention::Declared &&
      Aliases.contains(keyOfPair(W.Name, Scope)))
    return false;
  if (W.Qualifier)
    return Scope == W.Qualifier;
  return !Scope || W.Traits & Mention::Called || Opened.contains(Scope);
}

/// The body of a macro is read where the macro is used.
void DependenceFinder::expand(const Word &W, const Entry &E) {
  if ((!IsTraced && !(W.Traits & Mention::Tested)) ||
      (!(W.Traits & Mention::Certain) && isUndefinition(W)))
    return;
  const FileNames &Theirs = *Headers[E.In].Names;
  unsigned Inherited = W.Traits & Mention::Tested;
  for (const Reference &R : Theirs.referencesOf(Theirs.Declarations[E.Index]))
    push({R.Name, R.Traits | Inherited, W.Line,
          R.IsQualified ? Theirs.Mentions[Theirs.Mentions[R.Id].Qualifier].Name
                        : 0,
          Theirs.spelling(R.Id).data(), W.Place});
  for (const PastedName &P : Known.Pastes[E.In].within(E.Name))
    push({P.Name, Mention::Free | Mention::Called | Inherited, W.Line});
}

/// The table's headers matter here for the macros that are tested, and for the
/// overloads that they add. Without any other name, the file does not compile.
void DependenceFinder::addSystem(const Word &W, bool IsDefined) {
  SmallVector<std::pair<NodeId, LibrarySet>, 8> Providers;
  bool IsTested = W.Traits & Mention::Tested;
  if (IsTested &&
      (isPredefinedMacro(W.Name) || startsWith(W.Text, "__has_") ||
       (Own->IsCxx && (!strcmp(W.Text, "true") || !strcmp(W.Text, "false")))))
    return;
  // <cmath> has all the overloads of `std::abs`, also those of <cstdlib>.
  static const NameHash Std = hashName("std"), Abs = hashName("abs");
  static const StandardId Math = *findStandardHeader("cmath");
  if (W.Qualifier == Std && W.Name == Abs &&
      Firm.contains(Headers.nodeOfStandard(Math)) &&
      comesBefore(W, Headers.nodeOfStandard(Math)))
    return;
  for (const StandardProvider &P : findStandardName(W.Qualifier, W.Name))
    if ((IsTested && P.IsMacro) ||
        (W.Traits & Mention::Called && W.Traits & Mention::Free &&
         P.Is == StandardProvider::Role::Overload))
      Providers.emplace_back(Headers.nodeOfStandard(P.Header), P.Libraries);
  // What the table lacks may be how some other library names itself.
  if (Providers.empty() && IsTested && W.Text[0] == '_' && !IsDefined &&
      !isSystemOption(W.Name))
    for (NodeId Core : Headers.libraryCores())
      Providers.emplace_back(Core, EveryLibrary);
  // One home of a macro is as good as another, on the libraries that have it
  // there.
  LibrarySet Covered = 0;
  for (auto [N, Libraries] : Providers)
    if (IsTested && comesBefore(W, N))
      Covered |= Libraries;
  // So is the unread header that a branch includes for its platform.
  auto Supplies = [&](const Link &L) {
    return L.Line && L.Line->isConditional() && Headers[L.To].IsOptional &&
           L.Line->Line < W.Place && L.Line->covers(W.Place);
  };
  if (IsTested && llvm::any_of(Headers[Self].Links, Supplies))
    Covered = EveryLibrary;
  for (const auto &Provider : Providers)
    if (bool IsIncluded = comesBefore(W, Provider.first);
        IsIncluded || Provider.second & ~Covered)
      add(W, /*IsMacro=*/true, IsIncluded,
          [&](NodeMarks &To) { To.add(bodyOf(Provider.first)); });
}

void DependenceFinder::lookUp(const Word &W) {
  ArrayRef<Entry> Bucket = Known.Index.bucketOf(W.Name);
  auto IsMacro = [&](const Entry &E) {
    return E.Name == W.Name && E.is(Kind::Macro);
  };
  bool IsInReach = llvm::any_of(Bucket, [&](const Entry &E) {
    return IsMacro(E) && Reach.contains(E.In);
  });
  for (const Entry &E : Bucket) {
    if (E.Name != W.Name || !bearsOn(W, E))
      continue;
    if (E.is(Kind::Macro) && !(W.Traits & IsDefinition) &&
        (Reach.contains(E.In) || (!IsInReach && Headers.isIncluded(E.In))))
      expand(W, E);
    if (E.In != Self)
      add(W,
          (E.is(Kind::Macro) || E.is(Kind::Presumed)) &&
              !names::isSoftKeyword(W.Name),
          comesBefore(W, E.In), [&](NodeMarks &To) { addPartsOf(E, To); });
  }
  if (W.Traits & Mention::InCode)
    for (const Attachments::Entry &E : Known.Attached.to(W.Name))
      if (!E.Hook && E.In != Self && !comesBefore(W, E.In))
        OnNames[1].add(bodyOf(E.In));
  // Even `namespace lib = std;` needs some header of the library before it.
  static const NameHash Std = hashName("std");
  if (NodeId Core = Headers.libraryCores()[0];
      W.Name == Std && Own->IsCxx && !Reach.contains(Core))
    add(W, /*IsMacro=*/true, /*IsIncluded=*/false,
        [&](NodeMarks &To) { To.add(bodyOf(Core)); });
  if (W.Traits & (Mention::Tested | Mention::Called))
    addSystem(W, llvm::any_of(Bucket, IsMacro));
}

void DependenceFinder::push(const Word &W) {
  constexpr unsigned Telling = Mention::Free | Mention::Tag | Mention::Tested |
                               Mention::Called | Mention::InCode;
  if (Seen.insert(W.Name + W.Qualifier * 3 + (W.Traits & Telling) +
                  (uint64_t(W.Line) << 16))
          .second) {
    Known.Index.prefetch(W.Name);
    Queue.push_back(W);
  }
}

void DependenceFinder::indexOwn() {
  for (KeyTable *Table : {&Undefinitions, &Aliases, &Opened})
    Table->clear();
  for (const Declaration &D : Own->Declarations)
    if (D.What == Kind::Presumed && D.changesMacro())
      Undefinitions.insert(keyOfPair(D.Name, D.Line));
    else if (D.What == Kind::Alias && !D.is(Declaration::Member))
      Aliases.insert(keyOfPair(D.Name, Own->nameOfScope(D.Scope)));
  for (MentionId M : Own->Nominated)
    if (M != NoMention)
      Opened.insert(Own->Mentions[M].Name);
  for (const Namespace &N : Own->Namespaces)
    if (N.Name != NoMention)
      Opened.insert(Own->Mentions[N.Name].Name);
}

std::array<PartDependences, 2> DependenceFinder::run(NodeId File) {
  Self = File;
  Own = Headers[File].Names;
  Reach.clear();
  Firm.clear();
  Reach.add(Self);
  for (const Link &L : Headers[File].Links) {
    Reach.add(Known.Reach[L.To]);
    if (L.isFirm())
      Firm.add(Known.Firm[L.To]);
  }
  IsTraced = Known.isTraced(Reach);
  Seen.clear();
  indexOwn();

  // An edit moves no source file, so all that matters of one is what it tests.
  bool IsIncluded = Headers.isIncluded(File);
  auto PushAt = [&](Word W, const Mention &M) {
    W.Place = M.Line;
    W.Line = M.Line < Own->lastInclude() ? M.Line : 0;
    if (M.is(Mention::Direct) && (IsIncluded || M.is(Mention::Tested)))
      push(W);
  };
  for (const Mention &M : Own->Mentions)
    PushAt({M.Name, M.Traits, 0,
            M.Qualifier == NoMention ? 0 : Own->Mentions[M.Qualifier].Name,
            Own->spelling(&M - Own->Mentions.data()).data()},
           M);
  for (const PastedName &P : Known.Pastes[File].within(0))
    PushAt({P.Name, Own->Mentions[P.Callee].Traits, 0},
           Own->Mentions[P.Callee]);
  // Of two definitions of a macro, the later one holds.
  if (IsIncluded)
    for (const Declaration &D : Own->Declarations) {
      Known.Index.prefetchAhead(ArrayRef<Declaration>(Own->Declarations), D);
      Word W{D.Name, IsDefinition, D.Line < Own->lastInclude() ? D.Line : 0};
      // Only a macro that is defined many times is worth remembering.
      if (D.What == Kind::Macro &&
          (!Known.Index.isCommon(D.Name) ||
           Seen.insert(keyOfPair(~W.Name, W.Line)).second))
        lookUp(W);
    }
  while (!Queue.empty()) {
    Word Next = Queue.back();
    Queue.pop_back();
    lookUp(Next);
  }
  std::array<PartDependences, 2> Found;
  for (size_t IsBody : {0, 1}) {
    if (IsIncluded) {
      Found[IsBody].OnMacros = On[IsBody].freeze();
      Found[IsBody].OnNames = OnNames[IsBody].freeze();
    }
    Found[IsBody].Tested = Tested[IsBody].freeze();
    for (auto *Marks : {&On, &OnNames, &Tested})
      (*Marks)[IsBody].clear();
  }
  return Found;
}

namespace {

/// Whether the macro \p D of \p File is undefined again before any other file
/// is read, but for the headers of some platform.
bool isLocal(const HeaderGraph &Headers, NodeId File, const Declaration &D) {
  constexpr size_t Nearby = 64;
  ArrayRef<Declaration> Later = Headers[File].Names->Declarations;
  Later = Later.drop_front(&D - Later.data()).take_front(Nearby);
  const Declaration *Undo = llvm::find_if(Later, [&](const Declaration &U) {
    return U.Name == D.Name && U.What == Kind::Presumed && U.changesMacro();
  });
  return Undo != Later.end() &&
         llvm::none_of(Headers[File].Links, [&](const Link &L) {
           return L.Line && D.Line <= L.Line->Line &&
                  L.Line->Line < Undo->Line &&
                  !(Headers[L.To].IsOptional && !Headers[L.To].isLibrary());
         });
}

/// Whether \p D guards the file \p N. The default of an option looks much
/// alike.
bool isGuard(const Node &N, const Declaration &D) {
  const Guard &G = N.Source->Facts->HeaderGuard;
  return D.What == Kind::Macro &&
         (G.What == Guard::Kind::Whole || G.What == Guard::Kind::Partial) &&
         D.Name == hashName(G.Macro) && N.Names->bodyOf(D).trim(" 1").empty() &&
         N.Names->Declarations.size() + N.Names->Includes.size() > 1;
}

/// What a `#define` or an `#undef` may do to a header of the table.
enum class Influence : uint8_t { None, Option, Fallback, Spoiler };

Influence influenceOf(const HeaderGraph &Headers, NodeId File,
                      const Declaration &D, bool Lasts) {
  if (D.is(Declaration::Option))
    return Influence::Option;
  if (D.What != Kind::Macro)
    return names::isSoftKeyword(D.Name) && Headers[File].ReadByC
               ? Influence::Fallback
               : Influence::None;
  if (!Lasts)
    return Influence::None;
  if (names::isSoftKeyword(D.Name))
    return Influence::Fallback;
  // The standard lets programs have these two, with parameters.
  static const NameHash Likely = hashName("likely"),
                        Unlikely = hashName("unlikely");
  if (isPredefinedMacro(D.Name) || (D.is(Declaration::TakesArguments) &&
                                    (D.Name == Likely || D.Name == Unlikely)))
    return Influence::None;
  if (!findStandardName(0, D.Name).empty())
    return Influence::Fallback;
  return isSpelledBySystem(D.Name) ||
                 names::kindOfWord(D.Name) != names::Tok::Identifier
             ? Influence::Spoiler
             : Influence::None;
}

/// Whether \p D changes what <assert.h> does, after it may have been read.
bool rearmsAssert(const HeaderGraph &Headers, NodeId File,
                  const Declaration &D) {
  static const NameHash Option = hashName("NDEBUG"),
                        Assert = hashName("assert");
  const FileNames &Names = *Headers[File].Names;
  return (D.Name == Option || D.Name == Assert) &&
         (Headers.isIncluded(File) ||
          (!Names.Includes.empty() && D.Line > Names.Includes[0].Line));
}

} // namespace

Dependences::OfFile Dependences::find(NodeId File) const {
  if (!Known.Headers[File].Names)
    return {};
  std::unique_lock Lock(Taking);
  if (Idle.empty())
    Idle.push_back(std::make_unique<DependenceFinder>(Known));
  std::unique_ptr<DependenceFinder> Finder = std::move(Idle.back());
  Idle.pop_back();
  Lock.unlock();
  OfFile Found = Finder->run(File);
  Lock.lock();
  Idle.push_back(std::move(Finder));
  return Found;
}

Dependences::~Dependences() = default;

Dependences::Dependences(const Knowledge &Known)
    : Known(Known), ByFile(Known.Headers.size()) {
  const HeaderGraph &Headers = Known.Headers;
  const size_t Parts = 2 * Headers.size();
  NodeMarks Setters(Parts), Substitutes(Parts), Spoilers(Parts),
      Definers(Parts);
  NodeMarks ForPlatform(Headers.size()), Switches(Headers.size());
  std::vector<NodeId> Rearming;
  for (NodeId N : Headers.loaded()) {
    if (!Headers[N].Names)
      continue;
    llvm::DenseSet<NameHash> Own;
    bool Undefines =
        llvm::any_of(Headers[N].Names->Declarations, [](const Declaration &D) {
          return D.What != Kind::Macro && D.changesMacro();
        });
    for (const Declaration &D : Headers[N].Names->Declarations) {
      if (!D.changesMacro() || isGuard(Headers[N], D))
        continue;
      bool Lasts = D.What == Kind::Macro ? !Undefines || !isLocal(Headers, N, D)
                                         : !Own.contains(D.Name >> 1);
      if (D.What == Kind::Macro && Undefines)
        Own.insert(D.Name >> 1);
      Entry E = DeclarationIndex::entryOf(Headers, N, D);
      if (Lasts)
        addPartsOf(E, Definers);
      if (D.is(Declaration::Option) ||
          (D.What == Kind::Macro && !isPredefinedMacro(D.Name) &&
           (isSystemOption(D.Name) || isSpelledBySystem(D.Name))))
        ForPlatform.add(N);
      if (D.What != Kind::Macro
              ? Lasts
              : !D.is(Declaration::TakesArguments) &&
                    llvm::none_of(Headers[N].Names->bodyOf(D), llvm::isAlpha))
        Switches.add(N);
      if (Headers[N].Source->System)
        continue;
      if (Influence How = influenceOf(Headers, N, D, Lasts);
          How != Influence::None)
        addPartsOf(E, How == Influence::Option     ? Setters
                      : How == Influence::Fallback ? Substitutes
                                                   : Spoilers);
      if (rearmsAssert(Headers, N, D))
        Rearming.push_back(N);
    }
  }
  Options = Setters.freeze();
  Fallbacks = Substitutes.freeze();
  Spoiling = Spoilers.freeze();
  Defining = Definers.freeze();
  Switching = Switches.freeze();
  PlatformOptions = ForPlatform.freeze();
  Rearmed = Headers.sharingUnitsWith(Rearming);
}

} // namespace inclint::uses
