// The order of some headers does not matter if each includes what it uses and
// none changes what comes after it. Only the project's headers and standard
// ones are known well enough to tell.

#include "Passes/IncludeOrder.h"
#include "Analysis/Surroundings.h"
#include "Basic/LLVM.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Passes/PassContext.h"
#include "llvm/ADT/SetVector.h"
#include <set>

namespace inclint {
namespace {

/// What some includes bring in.
struct Brought {
  llvm::SmallSetVector<FileId, 8> Files;
  std::set<StandardId> Standard;
  bool IsKnown = true;
};

void addStandard(StandardId Id, Brought &Into) {
  if (!Into.Standard.insert(Id).second)
    return;
  for (StandardId Other : standardHeaders()[Id].Exports)
    addStandard(Other, Into);
}

/// If \p Surely, leaves out what is under a condition.
Brought follow(const IncludeGraph &G, ArrayRef<Include> Start, bool Surely) {
  constexpr size_t MostFiles = 200;
  Brought All;
  for (size_t Next = 0;; Start = G.includesOf(All.Files[Next++])) {
    for (const Include &I : Start) {
      if (Surely && llvm::is_contained(G.Files[I.From].Facts->BranchedIncludes,
                                       I.Spelling))
        continue;
      if (I.To != NoFile && !G.Files[I.To].System && !I.Doubt.Guessed)
        All.Files.insert(I.To);
      else if (std::optional<StandardId> Id = findStandardHeader(I.Spelling))
        addStandard(*Id, All);
      else
        All.IsKnown = false;
    }
    All.IsKnown &= All.Files.size() <= MostFiles;
    if (Next == All.Files.size() || !All.IsKnown)
      return All;
  }
}

/// Whether a standard header might see the macro \p Name.
bool mayDisturb(StringRef Name) {
  return Name.upper() != Name || startsWith(Name, "_") || Name == "NDEBUG" ||
         !findStandardName(0, hashName(Name)).empty();
}

/// Whether \p F does no more than declare things.
bool isInert(const PassInput &C, FileId F) {
  const File &Header = C.Graph.Files[F];
  const FileNames *Names = C.namesOf(F);
  SourceText Contents;
  if (!Names || !Names->Followed || Names->Generates || Names->HasEffect ||
      Names->Configures || Names->UsesModules || !Header.Facts->isGuarded() ||
      !C.Around->Read(Header.Path, Contents))
    return false;
  // An include that is switched off is not in the graph.
  for (const IncludeLine &Line : Names->Includes)
    if (Line.CodeBefore ||
        (!findStandardHeader(Line.Spelling) &&
         llvm::none_of(C.Graph.includesOf(F), [&](const Include &I) {
           return I.Where.Line == Line.Line;
         })))
      return false;
  return llvm::none_of(C.Around->Outline(Contents), [&](const OutlineEntry &E) {
    StringRef Word = StringRef(E.Body).take_while(isIdentifierChar);
    if (E.What == OutlineEntry::Kind::Pragma)
      return Word != "once";
    return E.What == OutlineEntry::Kind::Define &&
           Word != Header.Facts->HeaderGuard.Macro && mayDisturb(Word);
  });
}

/// Whether what no project file declares is in \p Standard, or needs nothing.
bool isProvided(const FileNames &Names, MentionId Id,
                const std::set<StandardId> &Standard) {
  const Mention &M = Names.Mentions[Id];
  StringRef Spelling = Names.spelling(Id);
  if (!M.is(Mention::Free | Mention::Tested) || Spelling == "std")
    return true;
  ArrayRef<StandardProvider> Providers = findStandardName(
      M.Qualifier == NoMention ? 0 : Names.Mentions[M.Qualifier].Name, M.Name);
  if (!Providers.empty())
    return llvm::any_of(Providers, [&](const StandardProvider &P) {
      return (P.Is == StandardProvider::Role::Home ||
              (P.Is == StandardProvider::Role::Also && P.IsSure)) &&
             Standard.count(P.Header);
    });
  // Any standard header defines the macros that tell of its library.
  if (M.is(Mention::Tested))
    return llvm::none_of(
        ArrayRef<StringRef>{"GLIBC", "LIBCPP", "_POSIX", "__cpp_lib", "_H"},
        [&](StringRef Part) {
          return Spelling.contains(Part) && !M.is(Mention::Declared);
        });
  return M.is(Mention::Local | Mention::Declared) || !M.is(Mention::Certain);
}

/// Whether C has \p Name from a header, and C++ as a keyword.
bool isCxxKeyword(StringRef Name) {
  return llvm::is_contained(
      ArrayRef<StringRef>{"bool", "true", "false", "static_assert", "alignas",
                          "alignof", "thread_local", "wchar_t"},
      Name);
}

using NameKind = Declaration::Kind;

struct Declarer {
  FileId In;
  NameKind What;
};

/// All that one move concerns.
struct Move {
  Brought Moving;
  llvm::DenseMap<NameHash, SmallVector<Declarer, 2>> Declarers;
  bool IsCxx = false;
};

/// Whether it may matter to \p M that \p D, which its file does not include,
/// comes before it or not.
bool dependsOn(const Mention &M, const Declarer &D, bool NeedsTypes) {
  if (D.What == NameKind::Macro)
    return true;
  return M.is(Mention::Free | Mention::Tag) && D.What != NameKind::Namespace &&
         (NeedsTypes ||
          (D.What != NameKind::Type && D.What != NameKind::Forward));
}

/// A file that moves must use nothing but what it includes itself. One that
/// stays loses nothing, and must only be deaf to what comes before it now.
bool isUnaffected(const PassInput &C, FileId F, const Move &Plan) {
  bool Moves = Plan.Moving.Files.count(F);
  Brought Own = follow(C.Graph, C.Graph.includesOf(F), /*Surely=*/true);
  if (!Own.Files.insert(F)) // Within a cycle, the way in decides the order.
    return false;
  const FileNames &Names = *C.namesOf(F);
  bool HasCode = llvm::any_of(
      Names.Mentions, [](const Mention &M) { return M.is(Mention::InCode); });
  for (MentionId Id = 0; Id < Names.Mentions.size(); ++Id) {
    const Mention &M = Names.Mentions[Id];
    auto Declarers = Plan.Declarers.lookup(M.Name);
    bool IsMet = llvm::any_of(
        Declarers, [&](const Declarer &D) { return Own.Files.count(D.In); });
    // Without code or a value of it, a forward declaration is all it can use.
    // In C, a tag that a prototype is first to name is a type of its own.
    bool NeedsTypes =
        Moves && (!IsMet || HasCode || M.is(Mention::Sized) || !Plan.IsCxx);
    for (const Declarer &D : Declarers)
      if (!Own.Files.count(D.In) && (Moves || Plan.Moving.Files.count(D.In)) &&
          dependsOn(M, D, NeedsTypes) &&
          !(D.What == NameKind::Forward && IsMet && Plan.IsCxx))
        return false;
    // A project's `string` says nothing of `std::string`.
    IsMet &= M.Qualifier == NoMention || Names.spelling(M.Qualifier) != "std";
    IsMet |= Plan.IsCxx && isCxxKeyword(Names.spelling(Id));
    if (Moves && !IsMet && !isProvided(Names, Id, Own.Standard))
      return false;
  }
  return true;
}

} // namespace

bool mayMoveAbove(const PassInput &C, const Include &Moved,
                  ArrayRef<Include> Before) {
  StringRef Source = C.Graph.Files[Moved.From].Path;
  Move Plan;
  Plan.Moving = follow(C.Graph, Moved, /*Surely=*/false);
  Plan.IsCxx = !endsWith(Source, ".c") && !endsWith(Source, ".m");
  Brought All = follow(C.Graph, Before, /*Surely=*/false);
  All.Files.insert(Plan.Moving.Files.begin(), Plan.Moving.Files.end());
  if (!Plan.Moving.IsKnown || !All.IsKnown ||
      !llvm::all_of(All.Files, [&](FileId F) { return isInert(C, F); }))
    return false;
  for (FileId F : All.Files)
    for (const Declaration &D : C.namesOf(F)->Declarations)
      if (!D.is(Declaration::Member))
        Plan.Declarers[D.Name].push_back({F, D.What});
  return llvm::all_of(All.Files,
                      [&](FileId F) { return isUnaffected(C, F, Plan); });
}

} // namespace inclint
