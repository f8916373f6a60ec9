#include "Uses/StandardScopes.h"
#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "llvm/ADT/DenseMap.h"

namespace inclint::uses {

StandardScopes::StandardScopes(const HeaderGraph &Headers) {
  const NameHash Std = hashName("std");
  // For each namespace, those that have its names.
  llvm::DenseMap<NameHash, SmallVector<NameHash, 1>> Joined;
  for (NodeId N : Headers.loaded()) {
    const FileNames *Names = Headers[N].Names;
    if (!Names)
      continue;
    for (auto [Name, Target] : Names->Joins) {
      Joined[Target >> 1].push_back(Name);
      Aliases.insert(Name >> 1);
    }
    // `#define STD std`
    for (const Declaration &D : Names->Declarations) {
      if (D.What != Declaration::Kind::Macro)
        break;
      if (ArrayRef<Reference> Body = Names->referencesOf(D);
          !Body.empty() && Body[0].Name == Std &&
          !D.is(Declaration::TakesArguments))
        Joined[Body.back().Name >> 1].push_back(D.Name);
    }
  }
  for (StringRef Spelling : {"std", "ranges", "views", "pmr"}) {
    const NameHash Scope = hashName(Spelling);
    for (SmallVector<NameHash> Work{Scope}; !Work.empty();)
      for (NameHash Name : Joined.lookup(Work.pop_back_val() >> 1))
        if (Name != Scope && !llvm::is_contained(behind(Name), Scope)) {
          Targets[Name >> 1].push_back(Scope);
          Work.push_back(Name);
        }
  }
  NodeMarks Marks(Headers.size());
  for (NodeId N : Headers.loaded()) {
    const FileNames *Names = Headers[N].Names;
    auto IsStd = [&](MentionId M) {
      NameHash Name = Names->Mentions[M].Name;
      return Name == Std || llvm::is_contained(behind(Name), Std);
    };
    if (Names &&
        (Names->QualifiesArguments || llvm::any_of(Names->Nominated, IsStd)))
      Marks.add(N);
  }
  Opening = Marks.freeze();
}

} // namespace inclint::uses
