#include "Uses/Attachments.h"
#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/DeclarationIndex.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Pastes.h"
#include "llvm/ADT/DenseSet.h"

namespace inclint::uses {

Attachments::TypeName Attachments::lookUp(NameHash Type, NodeId In) const {
  static const NameHash Std = hashName("std");
  TypeName Found;
  bool IsDeclared = false;
  // A header may leave it to its includers to declare the name.
  bool IsInReach = llvm::any_of(Index.bucketOf(Type), [&](const auto &E) {
    return E.Name == Type && !E.is(Kind::Attachment) && InReach.contains(E.In);
  });
  for (const DeclarationIndex::Entry &E : Index.bucketOf(Type)) {
    if (E.Name != Type ||
        (IsInReach ? !InReach.contains(E.In) : E.is(Kind::Macro)))
      continue;
    IsDeclared |= !E.is(Kind::Attachment) && !E.is(Kind::Presumed);
    Found.IsClass |= E.is(Kind::Type) || E.is(Kind::Forward);
    Found.IsHere |= E.is(Kind::Type) && E.In == In;
    const FileNames &Names = *Headers[E.In].Names;
    if (E.is(Kind::Alias) || E.is(Kind::Macro))
      for (const Reference &R : Names.referencesOf(Names.Declarations[E.Index]))
        if (!R.IsStandard && R.Name != Std && R.Name != Type &&
            (E.is(Kind::Alias) || !Index.bucketOf(R.Name).empty()) &&
            !llvm::is_contained(Found.StandsFor, R.Name))
          Found.StandsFor.push_back(R.Name);
  }
  // A name that nothing in reach declares is of a library, unless it is bare
  // after `using namespace std`.
  Found.IsClass |= !IsDeclared && findStandardName(Std, Type).empty() &&
                   findStandardName(0, Type).empty();
  return Found;
}

/// Attaches \p What to \p Type, and to all that it is an alias of. Returns
/// whether that comes to a class which is not the standard's.
bool Attachments::attach(NameHash Type, Entry What, unsigned Depth) {
  constexpr unsigned Deepest = 8;
  auto [Known, IsNew] = TypeNames.try_emplace(Type);
  TypeName &Name = Known->second;
  if (IsNew)
    Name = lookUp(Type, What.In);
  // The index has an operator under the names that it spells.
  bool IsWanted = What.Hook || Depth;
  if (Name.LastHook == What.Hook && IsWanted)
    return Name.IsClass;
  if (IsWanted)
    Name.LastHook = What.Hook;
  if (Depth < Deepest)
    for (NameHash Target : Name.StandsFor)
      Name.IsClass |= attach(Target, What, Depth + 1);
  if (Name.IsClass && !Name.IsHere && IsWanted)
    Entries[Type >> 1].push_back(What);
  return Name.IsClass;
}

/// Returns whether each of them is for some class.
bool Attachments::attachOverloads(NodeId Header) {
  bool AreBound = true;
  ArrayRef<Declaration> Rest = Headers[Header].Names->Declarations;
  llvm::SmallDenseSet<uint32_t> BoundLines;
  for (ArrayRef<Declaration> Same; !Rest.empty();
       Rest = Rest.drop_front(Same.size())) {
    Same = attachmentsAt(Rest);
    if (Same[0].What != Kind::Attachment || Same[0].is(Declaration::Defines))
      continue;
    bool IsBound = false;
    for (const Declaration &D : Same)
      IsBound |= !D.Name || attach(D.Name, {Header, 0}, 0);
    AreBound &= IsBound || !Same[0].is(Declaration::Operator);
    if (IsBound)
      BoundLines.insert(Same[0].Line);
  }
  // Whoever instantiates a template that was read comes to its specialisations.
  for (const Declaration &D : Headers[Header].Names->Declarations)
    if (D.Name && D.is(Declaration::Specialises) &&
        !D.is(Declaration::Member) && !BoundLines.contains(D.Line)) {
      Specialising.add(Header);
      AreBound &= llvm::any_of(Index.bucketOf(D.Name), [&](const auto &E) {
        return E.Name == D.Name && !E.Specialises && !E.is(Kind::Attachment) &&
               InReach.contains(E.In);
      });
    }
  return AreBound;
}

/// The operators of a class also take whatever converts to it.
void Attachments::attachConversions(NodeId Header) {
  const FileNames &Names = *Headers[Header].Names;
  for (const Declaration &Class : Names.Declarations) {
    if (Class.What != Kind::Type || !Class.is(Declaration::Converts) ||
        llvm::none_of(Index.bucketOf(Class.Name), [&](const auto &E) {
          return E.Name == Class.Name && E.In == Header &&
                 Names.Declarations[E.Index].is(Declaration::Operator);
        }))
      continue;
    for (const Declaration &D : membersOf(Class))
      if (D.What == Kind::Function && D.is(Declaration::Converts))
        for (const Reference &R : Names.referencesOf(D))
          if (!R.IsStandard && !(R.Traits & Mention::Leads))
            attach(R.Name, {Header, 0}, 1);
  }
}

bool Attachments::isClass(NameHash Name) const {
  return llvm::any_of(Index.bucketOf(Name), [&](const auto &E) {
    return E.Name == Name && E.is(Kind::Type);
  });
}

/// Whether some header declares the name \p M of \p Names, and its qualifiers.
bool Attachments::isOfProject(const FileNames &Names, MentionId M) const {
  for (; M != NoMention; M = Names.Mentions[M].Qualifier) {
    NameHash Name = Names.Mentions[M].Name;
    if (llvm::none_of(Index.bucketOf(Name), [&](const auto &E) {
          return E.Name == Name && Headers[E.In].isOwn() &&
                 (E.is(Kind::Type) || E.is(Kind::Namespace));
        }))
      return false;
  }
  return true;
}

/// A call finds a function by an argument whose class is of the same namespace.
/// One in a library's namespace is found by an argument of the library's.
void Attachments::attachHooks(NodeId Header) {
  const FileNames &Names = *Headers[Header].Names;
  ArrayRef<Operand> Rest = Names.Operands;
  for (ArrayRef<Operand> Same; !Rest.empty();
       Rest = Rest.drop_front(Same.size())) {
    Same = Rest.take_while(
        [&](const Operand &O) { return O.Function == Rest[0].Function; });
    const Declaration &Function = Names.Declarations[Same[0].Function];
    NameHash Scope = Names.nameOfScope(Function.Scope);
    // That search does not enter a namespace without a name.
    if (Scope && Names.Namespaces[Function.Scope].Name == NoMention &&
        !Names.Namespaces[Function.Scope].IsInline)
      continue;
    bool IsFound = !Scope || Function.is(Declaration::Template),
         TakesOwnClass = false, IsForLibrary = false;
    SmallVector<NameHash, 2> Classes;
    for (const Operand &O : Same) {
      NameHash Type = Names.Mentions[O.Type].Name;
      MentionId Qualifier = Names.Mentions[O.Type].Qualifier;
      bool IsKnown =
          !Names.Mentions[O.Type].is(Mention::Certain) ||
          !findStandardName(0, Type).empty() ||
          (Qualifier != NoMention && (Names.spelling(Qualifier) == "std" ||
                                      isClass(Names.Mentions[Qualifier].Name)));
      for (const DeclarationIndex::Entry &E : Index.bucketOf(Type)) {
        if (E.Name != Type || !InReach.contains(E.In))
          continue;
        const FileNames &Theirs = *Headers[E.In].Names;
        IsKnown = true;
        TakesOwnClass |= E.is(Kind::Type) && E.In == Header;
        IsFound |=
            (E.is(Kind::Type) || E.is(Kind::Forward) || E.is(Kind::Alias)) &&
            Theirs.nameOfScope(Theirs.Declarations[E.Index].Scope) == Scope;
      }
      IsFound |= !IsKnown;
      IsForLibrary |= (!IsKnown && !isOfProject(Names, O.Type)) ||
                      endsWith(Names.spelling(O.Type), "stream");
      if (isClass(Type) && !llvm::is_contained(Classes, Type))
        Classes.push_back(Type);
    }
    // Whoever has an object of the header's own class needs the header anyway.
    if (!IsFound || TakesOwnClass)
      continue;
    for (const Operand &O : Same)
      attach(Names.Mentions[O.Type].Name, {Header, Function.Name}, 0);
    SmallVectorImpl<Overloads> &All = Roles[Function.Name >> 1].ByHeader;
    if (All.empty() || All.back().In != Header)
      All.push_back({Header});
    All.back().IsForLibrary |= IsForLibrary;
    All.back().TakesOneClass |= Classes.size() < 2;
    llvm::append_range(All.back().Classes, Classes);
  }
}

void Attachments::findCallers() {
  if (Roles.empty())
    return;
  for (NodeId N : Headers.loaded())
    if (const FileNames *Names = Headers[N].Names)
      for (const Mention &M : Names->Mentions)
        if (M.is(Mention::InCode) && M.is(Mention::Free) &&
            !M.is(Mention::Declared))
          if (auto Found = Roles.find(M.Name >> 1); Found != Roles.end())
            Found->second.IsCalled = true;
  for (const auto &Entry : Roles)
    for (const Overloads &Here : Entry.second.ByHeader)
      Balance[Here.In] += Entry.second.IsCalled ? 1 : -1;
}

void Attachments::classifyHooks() {
  for (auto &Named : Roles) {
    Role &R = Named.second;
    for (Overloads &Here : R.ByHeader) {
      auto IsForOtherClass = [&](const Overloads &Other) {
        return &Other != &Here && Other.TakesOneClass &&
               llvm::none_of(Other.Classes, [&](NameHash Class) {
                 return llvm::is_contained(Here.Classes, Class);
               });
      };
      Here.IsOrdinary =
          !Here.IsForLibrary && (R.IsCalled || Balance.lookup(Here.In) > 0) &&
          !(Here.TakesOneClass && llvm::any_of(R.ByHeader, IsForOtherClass));
    }
  }
  const NameHash Std = hashName("std");
  for (auto &OfType : Entries) {
    Sieve[OfType.first % Sieve.size()] = true;
    std::stable_partition(OfType.second.begin(), OfType.second.end(),
                          [](const Entry &E) { return !E.Hook; });
    for (Entry &E : OfType.second)
      if (E.Hook) {
        E.IsOrdinary = llvm::partition_point(
                           Roles[E.Hook >> 1].ByHeader,
                           [&](const Overloads &O) { return O.In < E.In; })
                           ->IsOrdinary;
        E.IsStandard = !findStandardName(Std, E.Hook).empty();
      }
  }
}

Attachments::Attachments(const HeaderGraph &Headers,
                         const DeclarationIndex &Index,
                         const std::vector<NodeSet> &Reach,
                         ArrayRef<FilePastes> Pastes)
    : Headers(Headers), Index(Index), InReach(Headers.size()),
      Specialising(Headers.size()) {
  NodeMarks Unbound(Headers.size());
  for (NodeId N : Headers.loaded()) {
    const FileNames *Names = Headers[N].Names;
    if (!Names || !Headers.isIncluded(N))
      continue;
    // What a macro pastes together outside a function, it may well declare.
    if (Names->Generates)
      for (const PastedName &P : Pastes[N].within(0))
        if (llvm::none_of(Index.bucketOf(P.Name), [&](const auto &E) {
              return E.Name == P.Name && E.is(Kind::Macro);
            }))
          Entries[P.Name >> 1].push_back({N, 0});
    if (!Names->IsCxx && !Headers[N].ReadByCxx)
      continue;
    TypeNames.clear();
    InReach.clear();
    InReach.add(Reach[N]);
    if (!attachOverloads(N) || Names->OverloadsForAll)
      Unbound.add(N);
    attachConversions(N);
    attachHooks(N);
  }
  findCallers();
  classifyHooks();
  ForAll = Unbound.freeze();
}

} // namespace inclint::uses
