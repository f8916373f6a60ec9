// A part of the graph as boxes and arrows, few enough to look at.

#ifndef INCLINT_EXPLORE_DIAGRAM_H
#define INCLINT_EXPLORE_DIAGRAM_H

#include "Basic/LLVM.h"
#include "Config/Config.h"
#include "Explore/View.h"
#include "Graph/Digraph.h"
#include "Graph/IncludeGraph.h"
#include "Structure/Membership.h"

namespace inclint {

class Ownership;

struct Diagram {
  struct Box {
    std::string Name;
    /// How many files it stands for; 0 for an external header.
    size_t Files = 0;
    bool IsGroup = false;
  };
  struct Arrow {
    uint32_t From, To;
    size_t Includes = 0, Violations = 0;
    /// Some include behind it is unconditional, and known to be direct.
    bool IsCertain = false;
  };

  std::vector<Box> Boxes;
  /// One for each pair. A group has one to itself only for violations.
  std::vector<Arrow> Arrows;
  /// If it was folded, a sentence that says so.
  std::string Remark;
};

enum class Grouping : uint8_t { File, Directory, Component, Target };

struct DiagramOptions {
  Grouping By = Grouping::File;
  /// More boxes than this, or five times as many arrows, are folded; 0 is no
  /// limit.
  size_t MostNodes = 0;
  /// A file that folding leaves as it is, or NoFile.
  FileId Focus = NoFile;
  /// Names are relative to this.
  StringRef Directory;
  /// For Grouping::Target.
  const Ownership *Build = nullptr;
};

/// Marks the files that are at most \p Depth edges from one of \p Roots.
std::vector<bool> filesWithin(const Digraph &Graph, ArrayRef<FileId> Roots,
                              unsigned Depth);

/// Draws the files that \p Shown marks. \p Offending marks IncludeIds; system
/// and external headers appear only as the ends of those.
Diagram makeDiagram(const View &In, const Config &Settings,
                    const Membership &Members, const std::vector<bool> &Shown,
                    const std::vector<bool> &Offending,
                    const DiagramOptions &How);

} // namespace inclint

#endif // INCLINT_EXPLORE_DIAGRAM_H
