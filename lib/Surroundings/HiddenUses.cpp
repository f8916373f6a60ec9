// A build lists its headers whether or not they are included, so a name in a
// file outside the graph counts only in a statement that may bring it in.

#include "Surroundings/HiddenUses.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Surroundings/Surroundings.h"
#include "System/Parallel.h"
#include "llvm/ADT/DenseMap.h"

namespace inclint {
namespace {

/// An include whose name comes from a macro.
struct Computed {
  StringRef In;
  std::string Operand;
  /// Its file asks whether the macro is defined: it is a hook for users.
  bool IsOptional;
};

/// What one worker has read.
struct Notes {
  SourceText Contents;
  llvm::StringSet<> Names;
  std::vector<Computed> Includes;
  /// The macros that stand for a header's name, and those that stand for
  /// anything else. Only hashes, since there may be millions.
  std::vector<uint32_t> Literal, Other;
};

/// Takes the next run of the characters that file names and flags are made of.
StringRef takeWord(StringRef &Rest) {
  auto InWord = [](char C) {
    return isIdentifierChar(C) || C == '.' || C == '-' || C == '+';
  };
  Rest = Rest.drop_until(InWord);
  StringRef Word = Rest.take_while(InWord);
  Rest = Rest.drop_front(Word.size());
  return Word;
}

bool isHeaderName(StringRef Word) {
  FileKind Is = kindOfFile(Word);
  return Is == FileKind::Header || Is == FileKind::Inline;
}

void addNames(StringRef Text, llvm::StringSet<> &Names) {
  while (!Text.empty()) {
    StringRef Word = takeWord(Text);
    if (!isHeaderName(Word))
      continue;
    Names.insert(Word.lower());
    for (StringRef Joined : {"-include", "-imacros", "-FI", "FI", "Yu", "Yc"})
      if (startsWith(Word, Joined))
        Names.insert(Word.drop_front(Joined.size()).lower());
  }
}

/// Whether \p Line, of any language, may go on to bring a header in.
bool mayBringIn(StringRef Line) {
  size_t Files = 0;
  for (StringRef Rest = Line; !Rest.empty();) {
    StringRef Word = takeWord(Rest);
    Files += kindOfFile(Word) != FileKind::Other;
    for (StringRef Flag : {"-include", "-imacros", "-FI", "FI", "Yu", "-D"})
      if (startsWith(Word, Flag) &&
          (Flag[0] == '-' ||
           endsWith(Line.take_front(Word.begin() - Line.begin()), "/")))
        return true;
    for (StringRef Keyword : {"include", "import", "extern", "imacros"})
      if (Word.ltrim(".-") == Keyword && !startsWith(Rest, "/"))
        return true;
    for (StringRef Part : {"precompile", "pch", "force", "prefix", "defin"})
      if (Word.contains_insensitive(Part) && !Word.contains('.') &&
          !startsWith(Rest, "/"))
        return true;
  }
  // A variable that holds one header may be handed to any flag.
  return Files == 1 && !endsWith(Line.rtrim(), "\\") &&
         (Line.contains('=') || Line.contains_insensitive("set(")) &&
         !Line.contains("Include=");
}

/// Whether \p Text is a baseline, under whatever name. It has headers and `-D`
/// flags on one line, and brings nothing in.
bool isBaseline(StringRef Text) {
  while (startsWith(Text = Text.ltrim(), "#"))
    Text = Text.split('\n').second;
  StringRef Line = Text.split('\n').first.rtrim();
  unsigned Version = 0;
  return Line.consume_front("version ") && !Line.getAsInteger(10, Version);
}

/// Reads a file that is not in the graph: a build file, a template, a grammar,
/// assembly, or an excluded source.
void readOther(StringRef Text, Notes &Into) {
  if (Text.take_front(4096).contains('\0') || isBaseline(Text))
    return;
  // A statement goes on while a bracket is open, or after a backslash.
  int Open = 0;
  for (bool Within = false; !Text.empty(); Text = Text.split('\n').second) {
    StringRef Line = Text.split('\n').first.rtrim();
    if (!Within && !mayBringIn(Line))
      continue;
    addNames(Line, Into.Names);
    for (char C : Line)
      Open += (C == '(' || C == '[') - (C == ')' || C == ']');
    Open = std::max(Open, 0);
    Within = Open || endsWith(Line, "\\") ||
             endsWith(Line.rtrim("\"', "), "-include");
  }
}

bool isLiteral(StringRef Operand) { return Operand.find_first_of("\"<") == 0; }

/// Whether a computed include names a header of FreeType, Boost or OpenVMS
/// (`#include descrip`), or one that a `#define` hands to them.
bool isOfLibrary(StringRef Operand) {
  return startsWith(Operand, "FT_") || startsWith(Operand, "BOOST_") ||
         llvm::all_of(Operand, [](char C) { return C >= 'a' && C <= 'z'; });
}

void readSource(const File &Source, ArrayRef<DirectiveLine> Directives,
                Notes &Into) {
  for (const DirectiveLine &Entry : Directives) {
    StringRef Body = Entry.Body, Macro = Body.take_while(isIdentifierChar);
    if (Entry.What == DirectiveKind::Define) {
      StringRef Value = Body.drop_front(Macro.size()).trim();
      addNames(Value, Into.Names);
      if (!Value.empty())
        (isLiteral(Value) ? Into.Literal : Into.Other)
            .push_back(FileFacts::hashMacro(Macro));
    } else if (opensGroup(Entry.What) || continuesGroup(Entry.What)) {
      addNames(Body, Into.Names); // As in `__has_include`.
    } else if (isInclude(Entry.What) && !Macro.empty()) {
      addNames(Body, Into.Names);
      if (Source.Own && !isOfLibrary(Body))
        Into.Includes.push_back(
            {Source.Path, Entry.Body,
             llvm::any_of(Directives, [&](const DirectiveLine &Test) {
               return (opensGroup(Test.What) || continuesGroup(Test.What)) &&
                      StringRef(Test.Body).contains(Body);
             })});
    }
  }
}

} // namespace

HiddenUses::HiddenUses(const Surroundings &Around) {
  const IncludeGraph &G = Around.Graph;
  llvm::DenseMap<StringRef, const File *> Sources;
  for (const File &F : G.sources())
    if (F.wasRead())
      Sources[F.Path] = &F;
  std::vector<StringRef> Paths = Around.ListFiles();
  PerWorker<Notes> Workers;
  parallelFor(Paths.size(), 64, [&](size_t Index, unsigned Worker) {
    Notes &Into = Workers[Worker];
    if (!Around.Read(Paths[Index], Into.Contents))
      return;
    if (const File *Source = Sources.lookup(Paths[Index]))
      readSource(*Source, Around.DirectivesOf(Into.Contents), Into);
    else
      readOther(Into.Contents.text(), Into);
  });

  Notes All;
  Workers.forEach([&](const Notes &Part) {
    Names.insert(Part.Names.begin(), Part.Names.end());
    llvm::append_range(All.Includes, Part.Includes);
    llvm::append_range(All.Literal, Part.Literal);
    llvm::append_range(All.Other, Part.Other);
  });
  if (All.Includes.empty())
    return;
  llvm::sort(All.Literal);
  llvm::sort(All.Other);
  for (const Computed &I : All.Includes) {
    StringRef Operand = I.Operand;
    auto IsAmong = [&](ArrayRef<uint32_t> Macros) {
      return sortedContains(Macros, FileFacts::hashMacro(Operand));
    };
    bool IsKnown =
        IsAmong(All.Literal) || llvm::is_contained(G.FlagMacros, Operand);
    // In `STRING(arch/NAME.h)` the directory is given, unless it is a macro.
    StringRef Directory = Operand.rsplit('(').second.split('/').first;
    if (I.IsOptional && !IsKnown)
      Places.insert((parentPath(I.In) + "/").str());
    else if (Operand.contains('/') && !Directory.empty() &&
             Directory.lower() == Directory &&
             llvm::all_of(Directory, isIdentifierChar))
      Places.insert(("/" + Directory + "/").str());
    else
      Unbounded += !IsKnown || IsAmong(All.Other);
  }
}

bool HiddenUses::mayUse(StringRef Path) const {
  return Unbounded || Names.count(baseName(Path).lower()) ||
         llvm::any_of(Places.keys(),
                      [&](StringRef Place) { return Path.contains(Place); });
}

} // namespace inclint
