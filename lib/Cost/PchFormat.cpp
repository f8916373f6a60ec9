// The advice on precompiled headers as text, as JSON and as CMake code.

#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/SourceText.h"
#include "Basic/Text.h"
#include "Cost/Pch.h"
#include "Graph/IncludeGraph.h"
#include "Preprocess/CompileCommand.h"
#include "Project/ProjectVersion.h"
#include "Report/JSONWriter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"
#include <map>

namespace inclint {
namespace {

constexpr const char *CMakeProlog = R"cmake(
# include() this file at the end of the top CMakeLists.txt.
if(CMAKE_VERSION VERSION_LESS 3.18)
  return()
endif()

# The header is made with the target's flags, so a source that has more, in any
# configuration, cannot use it.
function(inclint_skip_sources_with_flags target)
  get_target_property(sources ${target} SOURCES)
  get_target_property(source_dir ${target} SOURCE_DIR)
  get_target_property(binary_dir ${target} BINARY_DIR)
  # Any word of a generator expression may be a source.
  string(REGEX REPLACE "[$]<[^<>]*>:|[$]<|[,>]" ";" words "${sources}")
  foreach(source IN LISTS words)
    foreach(base IN ITEMS "${source_dir}" "${binary_dir}")
      get_filename_component(path "${source}" ABSOLUTE BASE_DIR "${base}")
      foreach(property COMPILE_DEFINITIONS COMPILE_FLAGS COMPILE_OPTIONS INCLUDE_DIRECTORIES)
        get_source_file_property(value "${path}" TARGET_DIRECTORY ${target} ${property})
        if(NOT "${value}" MATCHES "^(NOTFOUND)?$")
          set_source_files_properties("${path}" TARGET_DIRECTORY ${target}
            PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
        endif()
      endforeach()
    endforeach()
  endforeach()
endfunction()
)cmake";

StringRef sourceOfUnit(const ProjectVersion &State, size_t Unit) {
  const IncludeGraph &G = State.graph();
  return State.places().display(G.Files[G.Units[Unit].Main].Path);
}

std::string nameOfPlan(const PchPlan &Plan) {
  return printable((Plan.IsCMake ? "" : "the flags of ") + quote(Plan.Target) +
                   (Plan.IsCxx ? "" : " (C)"));
}

void printPchFlags(const PchPlan &Plan, const ProjectVersion &State,
                   raw_ostream &Out) {
  std::string Name = Plan.fileName(), Text = Plan.text();
  Out << "  Save this as " << Name << " in the build directory:\n";
  for (StringRef Line : llvm::split(StringRef(Text).rtrim(), '\n'))
    Out << "    " << Line << '\n';
  Out << "  Precompile it with the units' FLAGS:\n    "
      << printable(State.commands()[Plan.Users[0]].Compiler) << " FLAGS -x "
      << (Plan.IsCxx ? "c++" : "c") << "-header " << Name << " -o " << Name
      << ".gch\n  Add '-include " << Name << "' to the flags of:\n";
  for (size_t User : Plan.Users)
    Out << "    " << printable(sourceOfUnit(State, User)) << '\n';
}

void printPchPlan(const PchPlan &Plan, const ProjectVersion &State,
                  raw_ostream &Out) {
  Out << "For " << nameOfPlan(Plan) << ", a precompiled header in "
      << Plan.Users.size() << " of "
      << countOf(Plan.Users.size() + Plan.Skipped.size(), "unit")
      << " saves about " << formatBytes(Plan.SavedBytes) << " of "
      << formatBytes(Plan.ReadBytes) << ":\n  units       adds  header\n";
  for (const PchHeader &H : Plan.Headers)
    Out << llvm::format_decimal(H.Units, 7)
        << llvm::right_justify(formatBytes(H.Bytes), 11) << "  " << H.Spelling
        << '\n';
  for (const PchSkip &Skip : Plan.Skipped)
    Out << printable("  " + quote(sourceOfUnit(State, Skip.Unit)) +
                     " is skipped, because " + Skip.Reason)
        << ".\n";
  if (Plan.IsVerified)
    Out << "  The compiler gives each of the " << Plan.Users.size()
        << " the same code with it.\n";
  else
    Out << "  Not verified with the compiler"
        << (Plan.WhyUnverified.empty() ? "" : ": ")
        << printable(Plan.WhyUnverified) << ".\n";
  if (!Plan.IsCMake)
    printPchFlags(Plan, State, Out);
  Out << '\n';
}

/// \p Text as it stands between quotes in CMake code.
std::string escapeForCMake(StringRef Text) {
  std::string Result;
  for (char C : Text) {
    if (StringRef("\\\"$;").contains(C))
      Result += '\\';
    Result += C;
  }
  return Result;
}

/// CMake knows a source by the path that it was given, links and all. The
/// result holds in any other checkout and build directory too.
std::string cmakePathOf(const CompileCommand &Command,
                        const ProjectVersion &State) {
  StringRef Build = Command.Directory, Top = State.Where.Root;
  SourceText Cache;
  while (!isRoot(Build) &&
         State.Disk.read(joinPath(Build, "CMakeCache.txt"), Cache))
    Build = parentPath(Build);
  if (isRoot(Build))
    Build = Command.Directory;
  else if (StringRef Home =
               Cache.text().split("\nCMAKE_HOME_DIRECTORY:INTERNAL=").second;
           !Home.empty())
    Top = Home.take_until([](char C) { return C == '\n' || C == '\r'; });
  if (isUnder(Command.File, Build) && !isUnder(Top, Build))
    return "${CMAKE_CURRENT_BINARY_DIR}/" +
           escapeForCMake(relativePath(Command.File, Build));
  return "${CMAKE_CURRENT_SOURCE_DIR}/" +
         escapeForCMake(relativePath(Command.File, Top));
}

} // namespace

void printPch(ArrayRef<PchPlan> Plans, const ProjectVersion &State,
              raw_ostream &Out) {
  constexpr size_t MostNames = 5;
  uint64_t Read = 0, Saved = 0;
  std::map<StringRef, std::vector<std::string>> Without;
  for (const PchPlan &Plan : Plans) {
    Read += Plan.ReadBytes;
    Saved += Plan.SavedBytes;
    if (Plan.Headers.empty())
      Without[Plan.WhyNone].push_back(nameOfPlan(Plan));
    else
      printPchPlan(Plan, State, Out);
  }
  for (const auto &[Reason, Names] : Without) {
    Out << "None for "
        << llvm::join(ArrayRef<std::string>(Names).take_front(MostNames), ", ");
    if (Names.size() > MostNames)
      Out << " and " << Names.size() - MostNames << " more";
    Out << ", because " << printable(Reason) << ".\n";
  }
  if (Saved)
    Out << "In all, that saves about " << formatBytes(Saved) << " of the "
        << formatBytes(Read) << " that the build reads.\n";
  else
    Out << "No precompiled header is proposed.\n";
}

void printPchJSON(ArrayRef<PchPlan> Plans, const ProjectVersion &State,
                  raw_ostream &Out) {
  JSONWriter J(Out);
  J.document(State.places(), [&] {
    J.objects("targets", Plans, [&](const PchPlan &Plan) {
      J.text("name", Plan.Target);
      J.attribute("cmake", Plan.IsCMake);
      J.text("language", Plan.IsCxx ? "c++" : "c");
      J.number("total_bytes", Plan.ReadBytes);
      J.number("saved_bytes", Plan.SavedBytes);
      J.textOrNull("reason", Plan.WhyNone);
      J.attribute("verified", Plan.IsVerified);
      J.objects("headers", Plan.Headers, [&](const PchHeader &H) {
        J.text("include", H.Spelling);
        J.number("units", H.Units);
        J.number("added_bytes", H.Bytes);
      });
      J.texts("sources", Plan.Users,
              [&](size_t User) { return sourceOfUnit(State, User); });
      J.objects("skipped", Plan.Skipped, [&](const PchSkip &Skip) {
        J.text("path", sourceOfUnit(State, Skip.Unit));
        J.text("reason", Skip.Reason);
      });
    });
  });
}

void printPchCMake(ArrayRef<PchPlan> Plans, const ProjectVersion &State,
                   raw_ostream &Out) {
  Out << PchCMakeTitle << CMakeProlog;
  for (const PchPlan &Plan : Plans) {
    if (!Plan.IsCMake || Plan.Headers.empty())
      continue;
    std::string Target = '"' + escapeForCMake(Plan.Target) + '"',
                Header = "${CMAKE_CURRENT_BINARY_DIR}/" +
                         escapeForCMake(Plan.fileName());
    Out << "\nif(TARGET " << Target << ")\n  file(CONFIGURE OUTPUT \"" << Header
        << "\" CONTENT [[\n"
        << Plan.text() << "]])\n  target_precompile_headers(" << Target
        << " PRIVATE\n    \"$<$<COMPILE_LANGUAGE:" << (Plan.IsCxx ? "CXX" : "C")
        << ">:" << Header << ">\")\n  inclint_skip_sources_with_flags("
        << Target << ")\n";
    for (const PchSkip &Skip : Plan.Skipped)
      Out << "  # Skipped, because " << printable(Skip.Reason)
          << ".\n  set_source_files_properties(\""
          << cmakePathOf(State.commands()[Skip.Unit], State)
          << "\"\n    TARGET_DIRECTORY " << Target
          << " PROPERTIES SKIP_PRECOMPILE_HEADERS ON)\n";
    Out << "endif()\n";
  }
}

} // namespace inclint
