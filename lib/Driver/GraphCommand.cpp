// `inclint graph`: what the named paths reach, or what reaches them.

#include "Basic/ExitStatus.h"
#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Driver/Driver.h"
#include "Driver/Invocation.h"
#include "Driver/Operands.h"
#include "Explore/Diagram.h"
#include "Explore/Named.h"
#include "Graph/IncludeGraph.h"
#include "Lint/Lint.h"
#include "Lint/Policy.h"
#include "Project/ProjectPaths.h"
#include "Report/Formats.h"
#include "System/Process.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {
namespace {

/// The one after `--format`, or else the one that the output's name suggests.
StringRef formatAskedFor(const Options &Opts) {
  static constexpr std::pair<llvm::StringLiteral, llvm::StringLiteral>
      Endings[] = {{".dot", "dot"},
                   {".gv", "dot"},
                   {".mmd", "mermaid"},
                   {".svg", "svg"}};
  for (auto [Ending, Format] : Endings)
    if (Opts.Format.empty() && endsWith(Opts.OutputFile, Ending))
      return Format;
  return Opts.Format;
}

/// A header's includers may be anywhere, so where nothing marks a project, the
/// graph is made to cover more than the header's own directory.
bool needsWiderGraph(const Options &Opts) {
  return Opts.Reverse && !Opts.CompilerFlags && !Opts.Arguments.empty() &&
         llvm::none_of(Opts.Arguments, [](StringRef Path) {
           return kindOfFile(Path) == FileKind::Other;
         });
}

const ProjectVersion *openGraph(Invocation &Work) {
  std::vector<std::string> Paths = Work.Opts.Arguments;
  Problems FoundAgainLater;
  if (needsWiderGraph(Work.Opts))
    Paths.push_back(findProject(Work.Opts, Paths, FoundAgainLater).Root);
  return Work.open(Paths);
}

/// The files to start from; nothing after an error.
std::optional<std::vector<FileId>> findRoots(Invocation &Work,
                                             const ProjectVersion &State,
                                             const View &In,
                                             const Digraph &Onward) {
  const Options &Opts = Work.Opts;
  std::vector<FileId> Roots;
  for (const std::string &Name : Opts.Focus) {
    NameMatch Found = lookUp(State, In, Name);
    if (!requireOneMeaning(Work, In, Name, Found))
      return std::nullopt;
    if (Found.Files.none()) {
      Work.Terminal.error(quote(Name) + " is not a file that was read");
      return std::nullopt;
    }
    for (FileId F : Found.Files.set_bits())
      Roots.push_back(F);
  }
  sortUnique(Roots);
  if (!Roots.empty())
    return Roots;
  Roots = In.selected();
  if (needsWiderGraph(Opts)) {
    llvm::erase_if(Roots, [&](FileId F) {
      return !llvm::is_contained(Work.Where.Named, In.G.Files[F].Path);
    });
  } else if (In.ofMaps() && Opts.Depth) {
    // A map selects all of its nodes, so depth is counted from its ends.
    Digraph Back = Onward.reversed();
    auto IsInner = [&](FileId F) { return !Back.edgesFrom(F).empty(); };
    if (!llvm::all_of(Roots, IsInner))
      llvm::erase_if(Roots, IsInner);
  }
  return Roots;
}

} // namespace

int runGraph(Invocation &Work) {
  constexpr unsigned ReadableNodes = 100;
  const Options &Opts = Work.Opts;
  Console &Terminal = Work.Terminal;
  StringRef Format = chooseFrom({"json", "dot", "mermaid", "svg"},
                                formatAskedFor(Opts), "graph format", Terminal);
  StringRef By = chooseFrom({"file", "directory", "component", "target"},
                            Opts.GroupBy, "grouping", Terminal);
  std::string Dot = Format == "svg" ? findOnPath("dot") : "";
  if (Format == "svg" && Dot.empty())
    Terminal.error("--format=svg needs Graphviz's 'dot', which is not on PATH; "
                   "install Graphviz, or use --format=dot or --format=mermaid");
  const ProjectVersion *State = Terminal.flush() ? openGraph(Work) : nullptr;
  if (!State)
    return Failed;

  View In(State->graph());
  Digraph Reversed = Opts.Reverse ? In.Graph.reversed() : Digraph();
  const Digraph &Onward = Opts.Reverse ? Reversed : In.Graph;
  std::optional<std::vector<FileId>> Roots =
      findRoots(Work, *State, In, Onward);
  if (!Roots)
    return Failed;
  std::vector<bool> Shown =
      filesWithin(Onward, *Roots, Opts.Depth.value_or(~0U));
  if (Format == "json" && By == "file") {
    Work.emit([&](raw_ostream &Out) {
      printGraphJSON(In.G, Shown, State->places(), Out);
    });
    return Clean;
  }

  const Policy *Rules = Work.policy();
  if (!Rules)
    return Failed;
  DiagramOptions How;
  How.By = By == "file"        ? Grouping::File
           : By == "directory" ? Grouping::Directory
           : By == "target"    ? Grouping::Target
                               : Grouping::Component;
  How.Build = State->owners();
  How.MostNodes = Opts.MaxNodes.value_or(Format == "json" ? 0 : ReadableNodes);
  How.Focus = Roots->size() == 1 && By == "file" ? Roots->front() : NoFile;
  How.Directory = Work.Where.Directory;
  Diagram Picture = makeDiagram(In, State->Settings, State->members(), Shown,
                                findOffendingIncludes(*State, *Rules), How);
  std::optional<std::string> SVG;
  if (Format == "svg" && !(SVG = renderSVG(Dot, Picture, Terminal.Errors)))
    return Failed;
  Work.emit([&](raw_ostream &Out) {
    if (SVG)
      Out << *SVG;
    else if (Format == "json")
      printDiagramJSON(Picture, State->places(), Out);
    else
      (Format == "dot" ? printDot : printMermaid)(Picture, Out);
  });
  if (!Picture.Remark.empty())
    Terminal.say(
        Picture.Remark +
        " Name a file, lower --depth, or draw all with --max-nodes 0.");
  return Clean;
}

} // namespace inclint
