// What a header adds to a name besides what it says outright. An operator on an
// alias is one on the type behind it. A function beside a class may be found by
// its argument, from a template that was never read.

#ifndef INCLINT_USES_ATTACHMENTS_H
#define INCLINT_USES_ATTACHMENTS_H

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Uses/DeclarationIndex.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/Pastes.h"
#include "llvm/ADT/DenseMap.h"
#include <bitset>
#include <map>

namespace inclint::uses {

class Attachments {
public:
  Attachments(const HeaderGraph &Headers, const DeclarationIndex &Index,
              const std::vector<NodeSet> &Reach, ArrayRef<FilePastes> Pastes);

  struct Entry {
    NodeId In;
    /// The function that takes the type; 0 if the header bears on every use.
    NameHash Hook;
    /// The function is for the project to call, and not for a library. It takes
    /// neither a stream nor a type of a library's, no other header has it for
    /// another class, and files call it, or most of those beside it, by name.
    bool IsOrdinary = false;
    /// `std` has a function of its name.
    bool IsStandard = false;
  };
  /// Those with a Hook come last.
  ArrayRef<Entry> to(NameHash Name) const {
    auto Found = Sieve[(Name >> 1) % Sieve.size()] ? Entries.find(Name >> 1)
                                                   : Entries.end();
    return Found == Entries.end() ? ArrayRef<Entry>() : Found->second;
  }

  /// The headers with an operator or a specialisation that is for no class of
  /// the project's, but for the standard's types or for any type at all.
  NodeSet ForAll;
  /// Whether \p Header specialises a template of the project's for such types.
  bool specialisesForAll(NodeId Header) const {
    return Specialising.contains(Header);
  }

private:
  /// What a name means in the header in hand.
  struct TypeName {
    bool IsClass = false, IsHere = false;
    /// The names in its definitions as an alias or a macro.
    SmallVector<NameHash, 2> StandsFor;
    /// What was last attached to it.
    std::optional<NameHash> LastHook;
  };
  TypeName lookUp(NameHash Type, NodeId In) const;
  bool attach(NameHash Type, Entry What, unsigned Depth);
  bool attachOverloads(NodeId Header);
  void attachConversions(NodeId Header);
  bool isClass(NameHash Name) const;
  bool isOfProject(const FileNames &Names, MentionId M) const;
  void attachHooks(NodeId Header);
  void findCallers();
  void classifyHooks();

  const HeaderGraph &Headers;
  const DeclarationIndex &Index;
  llvm::DenseMap<NameHash, SmallVector<Entry, 1>> Entries;
  /// Set at the low bits of each of its keys.
  std::bitset<1 << 19> Sieve;
  NodeMarks InReach, Specialising;
  /// References to these outlast an insertion.
  std::map<NameHash, TypeName> TypeNames;
  /// The functions of one name in one header.
  struct Overloads {
    NodeId In;
    bool IsForLibrary = false, TakesOneClass = false, IsOrdinary = false;
    SmallVector<NameHash, 2> Classes = {};
  };
  struct Role {
    SmallVector<Overloads, 1> ByHeader;
    bool IsCalled = false;
  };
  llvm::DenseMap<NameHash, Role> Roles;
  /// By header: its functions that are called by name, less those that are not.
  llvm::DenseMap<NodeId, int> Balance;
};

} // namespace inclint::uses

#endif // INCLINT_USES_ATTACHMENTS_H
