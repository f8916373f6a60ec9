// A build lists its headers whether or not they are included, so a name in a
// file outside the graph counts only in a statement that may bring it in.

#include "Surroundings/HiddenUses.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/PathIndex.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Surroundings/Surroundings.h"
#include "System/Parallel.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"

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

/// Whether file names and flags may have \p C.
bool isInWord(char C) {
  return isIdentifierChar(C) || C == '.' || C == '-' || C == '+';
}

/// Takes the next run of such characters.
StringRef takeWord(StringRef &Rest) {
  const char *Start = Rest.begin();
  while (Start != Rest.end() && !isInWord(*Start))
    ++Start;
  const char *End = Start;
  while (End != Rest.end() && isInWord(*End))
    ++End;
  Rest = Rest.drop_front(End - Rest.begin());
  return StringRef(Start, End - Start);
}

bool isHeaderName(StringRef Word) {
  FileKind Is = kindOfFile(Word);
  return Is == FileKind::Header || Is == FileKind::Inline;
}

/// Takes all up to and including the next name of a header, and returns that.
StringRef takeHeaderName(StringRef &Rest) {
  for (size_t At; (At = Rest.find('.')) != StringRef::npos;) {
    while (At && isInWord(Rest[At - 1]))
      --At;
    Rest = Rest.drop_front(At);
    if (StringRef Word = takeWord(Rest); isHeaderName(Word))
      return Word;
  }
  return "";
}

void addNames(StringRef Text, llvm::StringSet<> &Names) {
  for (StringRef Word; !(Word = takeHeaderName(Text)).empty();) {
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
  // Nothing after the line of the last name matters.
  size_t Last = 0;
  for (StringRef Rest = Text; !takeHeaderName(Rest).empty();)
    Last = Text.size() - Rest.size();
  Text = Text.take_front(Last ? Text.find('\n', Last) : 0);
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

/// Whether a computed include names a header of FreeType, Boost or OpenVMS
/// (`#include descrip`), or one that a `#define` hands to them.
bool isOfLibrary(StringRef Operand) {
  return startsWith(Operand, "FT_") || startsWith(Operand, "BOOST_") ||
         llvm::all_of(Operand, [](char C) { return C >= 'a' && C <= 'z'; });
}

void readSource(const Surroundings &Around, const File &Source, Notes &Into) {
  size_t First = Into.Includes.size();
  std::string Tests;
  Around.VisitDirectives(
      Into.Contents, [&](DirectiveKind What, StringRef Body) {
        size_t Length = 0;
        while (Length < Body.size() && isIdentifierChar(Body[Length]))
          ++Length;
        if (What == DirectiveKind::Define) {
          StringRef Value = Body.drop_front(Length);
          while (!Value.empty() && llvm::isSpace(Value[0]))
            Value = Value.drop_front();
          addNames(Value, Into.Names);
          if (!Value.empty())
            (Value[0] == '"' || Value[0] == '<' ? Into.Literal : Into.Other)
                .push_back(FileFacts::hashMacro(Body.take_front(Length)));
        } else if (opensGroup(What) || continuesGroup(What)) {
          addNames(Body, Into.Names); // As in `__has_include`.
          (Tests += Body) += '\n';
        } else if (isInclude(What) && Length) {
          addNames(Body, Into.Names);
          if (Source.Own && !isOfLibrary(Body))
            Into.Includes.push_back({Source.Path, Body.str(), false});
        }
      });
  for (Computed &I : llvm::drop_begin(Into.Includes, First))
    I.IsOptional = StringRef(Tests).contains(I.Operand);
}

} // namespace

std::vector<FileId> findUnincluded(const IncludeGraph &G) {
  llvm::BitVector Used(G.Files.size());
  for (const Unit &U : G.Units)
    Used.set(U.Main);
  PathIndex Headers = G.indexSources([](const File &F) {
    return F.Kind == FileKind::Header || F.Kind == FileKind::Inline;
  });
  llvm::DenseSet<StringRef> Searched;
  for (FileId F : G.sourceIds())
    for (const Include *I : G.allIncludesOf(F)) {
      if (I->To != NoFile && I->To != F)
        Used.set(I->To);
      if (I->How != Via::Relative && !I->Form.Nameless &&
          Searched.insert(I->Spelling).second)
        for (FileId Namesake : Headers.endingIn(
                 certainTail(withSlashes(I->Spelling)), /*AnyCase=*/true))
          Used.set(Namesake);
    }
  return G.filesWhere([&](FileId F) {
    return G.isSource(F) && !Used[F] && !Headers[F].empty() && G.Files[F].Own;
  });
}

HiddenUses::HiddenUses(const Surroundings &Around, ArrayRef<StringRef> Paths) {
  const IncludeGraph &G = Around.Graph;
  llvm::DenseMap<StringRef, const File *> Sources;
  for (const File &F : G.sources())
    if (F.wasRead())
      Sources[F.Path] = &F;
  PerWorker<Notes> Workers;
  parallelFor(Paths.size(), 64, [&](size_t Index, unsigned Worker) {
    Notes &Into = Workers[Worker];
    if (!Around.Read(Paths[Index], Into.Contents))
      return;
    if (const File *Source = Sources.lookup(Paths[Index]))
      readSource(Around, *Source, Into);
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
  std::vector<uint32_t> Wanted;
  for (const Computed &I : All.Includes)
    Wanted.push_back(FileFacts::hashMacro(I.Operand));
  sortUnique(Wanted);
  for (std::vector<uint32_t> *Macros : {&All.Literal, &All.Other}) {
    llvm::erase_if(
        *Macros, [&](uint32_t Name) { return !sortedContains(Wanted, Name); });
    llvm::sort(*Macros);
  }
  for (const Computed &I : All.Includes) {
    StringRef Operand = I.Operand;
    auto IsAmong = [&](ArrayRef<uint32_t> Macros) {
      return sortedContains(Macros, FileFacts::hashMacro(Operand));
    };
    bool IsKnown =
        IsAmong(All.Literal) || llvm::is_contained(G.FlagMacros, Operand);
    Operands.push_back((I.In + " " + Operand + " " + Twine(int(I.IsOptional)) +
                        Twine(int(IsKnown)) + Twine(int(IsAmong(All.Other))))
                           .str());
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
  llvm::sort(Operands);
}

bool HiddenUses::agreesWith(const HiddenUses &Other) const {
  return Operands == Other.Operands && Names.size() == Other.Names.size() &&
         llvm::all_of(Names.keys(),
                      [&](StringRef Name) { return Other.Names.count(Name); });
}

bool HiddenUses::mayUse(StringRef Path) const {
  return Unbounded || Names.count(baseName(Path).lower()) ||
         llvm::any_of(Places.keys(),
                      [&](StringRef Place) { return Path.contains(Place); });
}

} // namespace inclint
