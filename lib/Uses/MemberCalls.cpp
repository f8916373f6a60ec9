// In a member function, `close()` is the member if the class has one, and then
// asks nothing of <unistd.h>.

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/DeclarationIndex.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Resolution.h"

namespace inclint::uses {

/// Whether \p Name is a macro for no name, as one for `final` is.
static bool isSpecifier(const Resolution &Ctx, NameHash Name) {
  return llvm::any_of(Ctx.Known.Index.bucketOf(Name), [&](const Indexed &E) {
    return E.Name == Name && E.is(Kind::Macro) && Ctx.Reach.contains(E.In) &&
           Ctx.Headers[E.In].Names->referencesOf(Ctx.declarationOf(E)).empty();
  });
}

/// Whether \p Name is a class in reach, and no template.
static bool isPlainClass(const Resolution &Ctx, NameHash Name) {
  bool IsClass = false;
  for (const Indexed &E : Ctx.Known.Index.bucketOf(Name)) {
    if (E.Name != Name || !Ctx.Reach.contains(E.In))
      continue;
    if (Ctx.declarationOf(E).is(Declaration::Template))
      return false;
    IsClass |= E.is(Kind::Type);
  }
  return IsClass;
}

static bool hasMember(const Resolution &Ctx, const FileNames &In,
                      MentionId Class, NameHash Member, unsigned Depth);

/// Whether every build gives \p Class the function \p Member, or a base that
/// has it.
static bool hasMember(const Resolution &Ctx, const FileNames &In,
                      const Declaration &Class, NameHash Member,
                      unsigned Depth) {
  for (ArrayRef<Declaration> Rest = membersOf(Class); !Rest.empty();
       Rest = Rest.drop_front(1 + Rest[0].Members))
    if (Rest[0].Name == Member && Rest[0].What == Kind::Function &&
        !Rest[0].is(Declaration::Optional | Declaration::Implicit))
      return true;
  if (Class.is(Declaration::Optional) ||
      !Class.is(Declaration::Class | Declaration::Struct))
    return false;
  ArrayRef<Reference> Head = In.referencesOf(Class);
  bool IsFound = false;
  for (const Reference &R : Head) {
    auto IsQualified = [&](const Reference &Other) {
      return In.Mentions[Other.Id].Qualifier == R.Id;
    };
    if (!(R.Traits & Mention::Certain) || llvm::any_of(Head, IsQualified) ||
        isSpecifier(Ctx, R.Name))
      continue;
    // Where there is a template, a name may be a mere argument.
    if (R.IsStandard || !isPlainClass(Ctx, R.Name))
      return false;
    IsFound = IsFound || hasMember(Ctx, In, R.Id, Member, Depth + 1);
  }
  return IsFound;
}

/// The same for all that \p Class, a mention in \p In, may mean.
static bool hasMember(const Resolution &Ctx, const FileNames &In,
                      MentionId Class, NameHash Member, unsigned Depth) {
  constexpr unsigned Deepest = 4;
  const Mention &Name = In.Mentions[Class];
  bool IsFound = false;
  auto Lacks = [&](const FileNames &Names, const Declaration &D) {
    if (D.Name != Name.Name || D.What == Kind::Forward ||
        D.What == Kind::Function || D.What > Kind::Namespace)
      return false;
    IsFound = true;
    return D.What != Kind::Type ||
           (Name.Qualifier != NoMention &&
            In.Mentions[Name.Qualifier].Name != Names.nameOfScope(D.Scope)) ||
           !hasMember(Ctx, Names, D, Member, Depth);
  };
  return Depth <= Deepest &&
         llvm::none_of(
             Ctx.Own->Declarations,
             [&](const Declaration &D) { return Lacks(*Ctx.Own, D); }) &&
         llvm::none_of(
             Ctx.Known.Index.bucketOf(Name.Name),
             [&](const Indexed &E) {
               return E.Name == Name.Name && Ctx.Reach.contains(E.In) &&
                      Lacks(*Ctx.Headers[E.In].Names, Ctx.declarationOf(E));
             }) &&
         IsFound;
}

bool isCallOfMember(const Resolution &Ctx, const Item &I) {
  auto Calls =
      ArrayRef<std::pair<MentionId, MentionId>>(Ctx.Own->CalledInClass);
  const auto *Call = llvm::lower_bound(Calls, std::pair(I.Root, MentionId(0)));
  auto Qualifies = [&](NodeId N) {
    return Ctx.Headers[N].Names && Ctx.Headers[N].Names->QualifiesArguments;
  };
  return I.From == Source::Own && Call != Calls.end() &&
         Call->first == I.Root && !I.is(Mention::Tested) &&
         llvm::none_of(findStandardName(0, I.Name),
                       [](const StandardProvider &P) { return P.IsMacro; }) &&
         hasMember(Ctx, *Ctx.Own, Call->second, I.Name, 0) &&
         !Qualifies(Ctx.Self) &&
         llvm::none_of(Ctx.Headers[Ctx.Self].Links, [&](const Link &L) {
           return Ctx.Known.Reach[L.To].anyOf(Qualifies);
         });
}

} // namespace inclint::uses
