// What one file uses and needs of its headers. It is precise about what the
// file *uses*, which decides whether an include is reported, and generous about
// what it *needs*, which matters only if a header would leave.

#ifndef INCLINT_USES_FILEUSE_H
#define INCLINT_USES_FILEUSE_H

#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Uses/NodeSet.h"

namespace inclint::uses {

/// A header that a file cannot do without, for the sake of its mention For, if
/// any.
struct Need {
  NodeId Header;
  MentionId For;
};

/// Headers of which a file needs any one.
struct Choice {
  NameHash Name;
  MentionId For;
  /// The headers are FileUse::Options[First, First + Count), the best first.
  uint32_t First;
  uint8_t Count;
  /// A standard name that the file must provide for itself. It may now come
  /// from any standard or unread header, not only from the options.
  bool MayLeak = false;
  /// Adding the first option is safe in every configuration.
  bool MayAdd = false;
  /// It is wanted only on some platforms, so an include in a branch will do.
  bool IsConditional = false;
  /// It is a stream of which the declaration in <iosfwd> would do.
  bool MayForward = false;
  /// Of a standard name: all its headers, also those that are no options since
  /// only some libraries have it there.
  ArrayRef<StandardProvider> Providers = {};
};

struct FileUse {
  /// Sorted by header, the highest first.
  std::vector<Need> Needs;
  /// Those that define a macro that it tests between its includes.
  std::vector<Need> EarlyNeeds;
  std::vector<Choice> Choices;
  std::vector<NodeId> Options;
  /// The names that nothing known declares, sorted. Macros that are only
  /// tested are left out.
  std::vector<NameHash> Unexplained;
  /// The mention that led to the first of them.
  MentionId FirstUnexplained = NoMention;
  /// Those of them that it spells outside its macros, unless it reaches an
  /// unread header to which they could belong.
  std::vector<NameHash> Undeclared;
  /// One in capitals that no file declares. It is a macro of the command
  /// line's, and may stand for any other name.
  MentionId Flag = NoMention;
  /// Among the unexplained: one of `std`, and one that a system might have
  /// which is not in the table.
  bool LacksStandard = false, LacksLibrary = false;
  /// It tests a macro that nothing known defines; and one that starts with `_`,
  /// as `__NetBSD_Version__` does.
  bool TestsUnknown = false, TestsReserved = false;
  /// It has the word `std`, which some header of the library must declare.
  bool NamesStd = false;
  /// It takes a number from `__COUNTER__`.
  bool Counts = false;
  /// Headers that it does not include, and that may have to come before it.
  NodeSet Prerequisites;
  /// The providers of each standard name for which some are among them.
  std::vector<ArrayRef<StandardProvider>> Assumed;
  /// <assert.h> is among them, and not just for `static_assert`.
  bool LacksAssert = false;
  /// Headers that complete a class which it has only declared. Its code may
  /// need that, as a cast to a base does, unless some unit shows otherwise.
  NodeSet Suspects;
  /// Headers that it does not include, and that its units must have, before it
  /// or after: they define what it calls, or a class that it may destroy.
  NodeSet Holds;
  /// By Part: those of them with an operator or a specialisation, whose order
  /// matters.
  NodeSet Attached;
  /// Headers that its declarations may leave to their users to include.
  NodeSet Demands;
  /// Standard headers that it lacks, and that might change what a call means.
  NodeSet Rivals;
  /// False if only its own mentions were matched, and not what they lead to.
  bool IsTraced = true;
  /// For each link, whether it uses anything of it.
  std::vector<bool> Uses;

  ArrayRef<NodeId> optionsOf(const Choice &C) const {
    return ArrayRef<NodeId>(Options).slice(C.First, C.Count);
  }
};

/// Why a mention of a file's bears on a header.
struct Match {
  enum class Kind : uint8_t {
    Names,   ///< It names the declaration.
    Uses,    ///< It is a member, or is turned into the name by a macro.
    Needs,   ///< It leads to the declaration, or might mean it.
    Distant, ///< It would name the declaration, if the header were included.
  };
  MentionId For;
  NodeId Header;
  /// Null in a standard header.
  const Declaration *Of;
  Kind What;
  /// A declaration of the class would not do.
  bool IsDeep;
};

} // namespace inclint::uses

#endif // INCLINT_USES_FILEUSE_H
