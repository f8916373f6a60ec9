#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Explore/Diagram.h"
#include "Report/Findings.h"
#include "Report/Formats.h"
#include "Report/JSONWriter.h"
#include "System/Process.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace inclint {

/// Graphviz acts on backslashes and on HTML's entities even within quotes.
static std::string escapeForDot(StringRef Text) {
  std::string Safe;
  for (char C : printable(Text)) {
    Safe += C == '"' || C == '\\' ? "\\" : "";
    Safe += C;
    Safe += C == '&' ? "amp;" : "";
  }
  return Safe;
}

/// Mermaid takes markup, Markdown and its own syntax from labels.
static std::string escapeForMermaid(StringRef Text) {
  std::string Safe;
  for (char C : printable(Text)) {
    if (llvm::isAlnum(C) || !llvm::isASCII(C) ||
        StringRef(" .,/_-+()").contains(C))
      Safe += C;
    else
      Safe += "#" + std::to_string(C) + ";";
  }
  return Safe;
}

/// An arrow between two files needs none.
static std::string labelOf(const Diagram &D, const Diagram::Arrow &L) {
  if (!D.Boxes[L.From].IsGroup && !D.Boxes[L.To].IsGroup)
    return "";
  bool Some = L.Violations && L.Violations != L.Includes;
  return (Some ? std::to_string(L.Violations) + " of " : "") +
         std::to_string(L.Includes);
}

void printDot(const Diagram &D, raw_ostream &Out) {
  Out << "digraph includes {\n"
         "  graph [fontname=Helvetica, fontsize=11, labelloc=t];\n"
         "  node [shape=box, fontname=Helvetica, fontsize=10, height=0.3];\n"
         "  edge [color=gray40, fontname=Helvetica, fontsize=9, "
         "arrowsize=0.7];\n";
  if (!D.Remark.empty())
    Out << "  label=\"" << escapeForDot(D.Remark) << "\";\n";
  std::vector<std::string> Names;
  for (const Diagram::Box &N : D.Boxes) {
    const std::string &Name = Names.emplace_back(escapeForDot(N.Name));
    Out << "  \"" << Name << '"';
    if (N.IsGroup)
      Out << " [shape=folder, label=\"" << Name << "\\n"
          << countOf(N.Files, "file") << "\"]";
    else if (!N.Files || Name != N.Name || startsWith(Name, "%"))
      Out << " [label=\"" << Name << (N.Files ? "\"]" : "\", shape=plaintext]");
    Out << ";\n";
  }
  for (const Diagram::Arrow &L : D.Arrows) {
    SmallVector<std::string, 3> Looks;
    if (std::string Label = labelOf(D, L); !Label.empty())
      Looks.push_back("label=\"" + Label + "\"");
    if (!L.IsCertain)
      Looks.push_back("style=dashed");
    if (L.Violations)
      Looks.push_back("color=red, fontcolor=red, penwidth=2");
    Out << "  \"" << Names[L.From] << "\" -> \"" << Names[L.To] << '"'
        << (Looks.empty() ? "" : " [" + llvm::join(Looks, ", ") + "]") << ";\n";
  }
  Out << "}\n";
}

void printMermaid(const Diagram &D, raw_ostream &Out) {
  Out << "flowchart TD\n";
  if (!D.Remark.empty())
    Out << "  remark>\"" << escapeForMermaid(D.Remark) << "\"]\n";
  for (const Diagram::Box &N : D.Boxes)
    Out << "  n" << &N - D.Boxes.data() << "[\"" << escapeForMermaid(N.Name)
        << (N.IsGroup ? " (" + countOf(N.Files, "file") + ")" : "") << "\"]\n";
  std::vector<std::string> Red;
  for (const Diagram::Arrow &L : D.Arrows) {
    std::string Label = labelOf(D, L);
    Out << "  n" << L.From << (L.IsCertain ? " -->" : " -.->")
        << (Label.empty() ? "" : "|" + Label + "|") << " n" << L.To << '\n';
    if (L.Violations)
      Red.push_back(std::to_string(&L - D.Arrows.data()));
  }
  if (!Red.empty())
    Out << "  linkStyle " << llvm::join(Red, ",")
        << " stroke:red,stroke-width:2px\n";
}

void printDiagramJSON(const Diagram &D, const Places &Paths, raw_ostream &Out) {
  JSONWriter J(Out);
  J.document(Paths, [&] {
    J.objects("nodes", D.Boxes, [&](const Diagram::Box &N) {
      J.text("name", N.Name);
      J.number("files", N.Files);
    });
    J.objects("edges", D.Arrows, [&](const Diagram::Arrow &L) {
      J.text("from", D.Boxes[L.From].Name);
      J.text("to", D.Boxes[L.To].Name);
      J.number("includes", L.Includes);
      J.number("violations", L.Violations);
    });
  });
}

std::optional<std::string> renderSVG(const std::string &Dot, const Diagram &D,
                                     Problems &Errors) {
  constexpr unsigned MostSeconds = 300;
  std::string Source;
  llvm::raw_string_ostream Stream(Source);
  printDot(D, Stream);
  ProcessResult Run =
      runProcess({Dot, "-Tsvg"}, {Stream.str(), {}, MostSeconds});
  if (Run.Status == 0)
    return std::move(Run.Output);
  addError(Errors, "",
           "Graphviz's 'dot' could not lay out " +
               countOf(D.Boxes.size(), "node") +
               (Run.complaint().empty() ? "" : ": ") + Run.complaint() +
               "; try --format=dot, or a smaller graph");
  return std::nullopt;
}

} // namespace inclint
