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

} // namespace inclint

#endif // INCLINT_REPORT_FORMATS_H
