// Which texts read otherwise if another comes before them. A header depends on
// each file that it does not include first and that declares, defines or
// undefines a word of it. This asks nothing of what the word means there, so
// `struct wire {...} PACKED;` depends on whatever defines PACKED.

#ifndef INCLINT_USES_DEPENDENCES_H
#define INCLINT_USES_DEPENDENCES_H

#include "Basic/LLVM.h"
#include "Uses/Knowledge.h"
#include "Uses/NodeSet.h"
#include "Uses/OnDemand.h"
#include <array>
#include <mutex>

namespace inclint::uses {

/// A file is read in two parts: its head, as far as its last include, and then
/// its body. Sets of parts are NodeSets too.
using Part = uint32_t;
inline Part headOf(NodeId N) { return 2 * N; }
inline Part bodyOf(NodeId N) { return 2 * N + 1; }
inline NodeId nodeOfPart(Part P) { return P / 2; }

/// What one part depends on.
struct PartDependences {
  /// Of a header: the parts on which it depends for a macro or for what the
  /// system's headers declare, and those for any other name.
  NodeSet OnMacros, OnNames;
  /// Of any file: those that define a macro which it tests, even if it includes
  /// them.
  NodeSet Tested;
};

class DependenceFinder;

class Dependences {
public:
  explicit Dependences(const Knowledge &Known);
  ~Dependences();

  /// Any thread may ask. Only the files that some proof walks are worked out.
  const PartDependences &of(Part P) const {
    return ByFile.get(nodeOfPart(P),
                      [&] { return find(nodeOfPart(P)); })[P % 2];
  }

  /// The parts that set an option of the system's headers; that define one of
  /// their names, for systems that lack it; and that define a keyword or
  /// another word of theirs, such as `max`.
  NodeSet Options, Fallbacks, Spoiling;
  /// Those that define any macro but a guard.
  NodeSet Defining;
  /// The files that define a macro which a header such as <windows.h> may heed,
  /// and those that undefine one, or define it as nothing or a number, as
  /// options are.
  NodeSet PlatformOptions, Switching;
  /// The files in whose units <assert.h> may mean something else each time.
  std::vector<bool> Rearmed;

private:
  using OfFile = std::array<PartDependences, 2>;
  OfFile find(NodeId File) const;

  const Knowledge Known;
  OnDemand<OfFile> ByFile;
  /// The finders that no thread is using.
  mutable std::vector<std::unique_ptr<DependenceFinder>> Idle;
  mutable std::mutex Taking;
};

} // namespace inclint::uses

#endif // INCLINT_USES_DEPENDENCES_H
