#ifndef INCLINT_REPORT_FORMATS_H
#define INCLINT_REPORT_FORMATS_H

#include "Basic/LLVM.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Graph/IncludeGraph.h"
#include "Report/Findings.h"
#include "System/FileSystem.h"

namespace inclint {

struct Affected;
struct Chains;
struct Config;
struct Diagram;
struct DiscoveredFiles;
class Membership;

/// `--format=text`: clang's format.
void printText(const Findings &Report, raw_ostream &Out);

/// Prints what kept the job from being done, in the same style.
void printProblems(const Problems &List, const Places &Paths,
                   const FileSystem &Disk, bool Color, raw_ostream &Out);

/// `path:line:column`, safe to print at the start of a line.
std::string describeLocation(const Location &Loc, const Places &Paths);

/// `--format=msvc`: the lines that Visual Studio and `$msCompile` pick up,
/// which need an absolute path and a code.
void printMSVC(const Findings &Report, raw_ostream &Out);

/// `--format=json`.
void printJSON(const Findings &Report, raw_ostream &Out);

/// `--format=sarif`: SARIF 2.1.0, with what GitHub code scanning asks for.
/// Warns on standard error if there are more findings than it takes.
void printSARIF(const Findings &Report, raw_ostream &Out);

/// `--format=github`: one workflow command of GitHub Actions for each finding.
void printGitHub(const Findings &Report, raw_ostream &Out);

/// `--format=gitlab`: a code quality report.
void printGitLab(const Findings &Report, raw_ostream &Out);

/// A way to print findings.
struct Format {
  StringRef Name;
  void (*Print)(const Findings &Report, raw_ostream &Out);
  /// People read it, so it may be cut short.
  bool IsForPeople = false;
};

ArrayRef<Format> allFormats();

/// Prints at most \p Most findings of each check, errors before others. Returns
/// lines that say what was left out, if anything was.
std::vector<std::string> printFirst(const Format &As, Findings Report,
                                    size_t Most, raw_ostream &Out);

// What `inclint affected` prints.

/// One source a line, or with \p NulTerminated each as it is and then a NUL.
void printAffected(const Affected &Found, const Places &Paths,
                   bool NulTerminated, raw_ostream &Out);
void printAffectedJSON(const Affected &Found, const Places &Paths,
                       raw_ostream &Out);

/// Says why the list may be longer or shorter than the user expects.
void printAffectedNotes(const Affected &Found, const Places &Paths,
                        raw_ostream &Out);

// What `inclint why` prints.

struct ChainAnswer {
  /// As people should see them.
  StringRef From, To;
  const Chains &Found;
  const IncludeGraph &Graph;
  Places Paths;
};

void printChains(const ChainAnswer &Answer, raw_ostream &Out);
void printChainsJSON(const ChainAnswer &Answer, raw_ostream &Out);

// What `inclint init` prints.

/// The commented `.inclint.yaml` that `inclint init` writes: all of \p Settings
/// that it proposes.
std::string describeConfig(const Config &Settings);

/// One sentence on the configuration that was written.
std::string describeProposal(const Config &Proposed, const Places &Paths);

/// Sums up, in one screen, the findings that \p BaselinePath now accepts.
void printAdoption(const Findings &Report, const Config &Settings,
                   const Membership &Members, StringRef BaselinePath,
                   raw_ostream &Out);

// What `inclint graph` prints for a picture. Violations are red, and an arrow
// that is not certain is dashed.

void printDot(const Diagram &D, raw_ostream &Out);
void printMermaid(const Diagram &D, raw_ostream &Out);
void printDiagramJSON(const Diagram &D, const Places &Paths, raw_ostream &Out);

/// Has the program \p Dot lay out \p D; nothing after an error.
std::optional<std::string> renderSVG(const std::string &Dot, const Diagram &D,
                                     Problems &Errors);

/// `inclint graph --format=json`, for the files that \p Shown marks.
void printGraphJSON(const IncludeGraph &G, const std::vector<bool> &Shown,
                    const Places &Paths, raw_ostream &Out);

/// If most findings lie in one directory that may not hold the project's own
/// code, a line that says which key quiets them; else empty.
std::string suggestQuieting(const Findings &Report, StringRef Root,
                            const DiscoveredFiles &Walk);

} // namespace inclint

#endif // INCLINT_REPORT_FORMATS_H
