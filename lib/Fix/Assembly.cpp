// The assembly is cut into blocks, one for each label. A block refers to the
// labels that it names, and in code to the block that it falls into. As in a
// linker's garbage collection, only what a root reaches counts:
//
//           .globl f
//   f:      call helper       a root, known by its name
//   helper: lea .LC7, %rax    reached: its text counts, and its name does not
//   .LC7:   .string "a"       the same
//   unused: ret               not reached
//
// The roots are the external definitions, the contents of special sections such
// as `.init_array`, and the local objects to which nothing refers: a compiler
// that is run as in Trial.cpp emits those only if they are marked `used`.
//
// Assembly is read in place of object files because its syntax is the same for
// ELF, COFF and Mach-O, and for every processor.

#include "Fix/Assembly.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/Digraph.h"
#include "Preprocess/CommandLines.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Path.h"

namespace inclint {
namespace {

constexpr uint32_t NoBlock = ~uint32_t(0);

struct AsmSection {
  /// For an ordinary section only its kind, such as `.text`.
  StringRef Name;
  /// The COMDAT group, of which the linker keeps one copy.
  StringRef Group;
  /// The linker or the loader finds its contents without a reference.
  bool IsSpecial = false;
  bool HasCode = false;
  uint32_t Last = NoBlock;
};

struct AsmBlock {
  /// Empty for what comes before the first label of a section.
  StringRef Label;
  const AsmSection *In;
  std::vector<StringRef> Lines;
  uint32_t Next = NoBlock;
};

struct AsmSymbol {
  uint32_t Block = NoBlock;
  /// The hashes of directives such as `.weak`, combined in no order.
  uint64_t Attributes = 0;
  bool IsExternal = false, IsLocal = false, IsCoalesced = false;
};

bool isSymbolChar(char C) { return isIdentifierChar(C) || C == '.'; }

/// Removes a word, a string or one other character from \p Line.
StringRef takeAsmToken(StringRef &Line) {
  size_t End = 1;
  if (Line[0] == '"') {
    while (End < Line.size() && Line[End] != '"')
      End += Line[End] == '\\' ? 2 : 1;
    ++End;
  } else if (isSymbolChar(Line[0]) && Line[0] != '$') {
    End = Line.take_while(isSymbolChar).size();
  }
  StringRef Token = Line.take_front(End);
  Line = Line.substr(End).ltrim();
  return Token;
}

/// The kind of a section in which compilers put things of their own accord;
/// empty for any other.
StringRef ordinaryKind(StringRef Name, bool InGroup) {
  for (StringRef Kind : llvm::split(
           ".text .data .bss .rodata .rdata .tdata .tbss .sdata .sbss .srodata "
           ".ldata .lbss .lrodata .tls .gcc_except_table .xdata .pdata __text "
           "__data __const __bss __common __cstring __literal __StaticInit "
           "__gcc_except_tab __thread_ .ARM.extab .toc",
           ' '))
    if (StringRef Rest = Name;
        Rest.consume_front(Kind) &&
        (InGroup || Rest.empty() || Kind[0] == '_' || Rest[0] == '$' ||
         startsWith(Rest, ".str") || startsWith(Rest, ".cst") ||
         isOneOf(Rest, ".startup .exit .hot .unlikely .rel .rel.local .rel.ro "
                       ".rel.ro.local")))
      return Kind;
  return "";
}

class AsmReader {
public:
  explicit AsmReader(StringRef Text);

  std::vector<AsmBlock> Blocks;
  llvm::StringMap<AsmSymbol> Symbols;

private:
  void readLine(StringRef Line);
  bool readSection(StringRef Word, StringRef Operands);
  void enter(StringRef Operands);
  void addLabel(StringRef Name);
  void addLine(StringRef Line);
  void define(StringRef Name, StringRef Value);

  llvm::StringMap<AsmSection> Sections;
  AsmSection Nowhere;
  AsmSection *Current = nullptr, *Previous = nullptr;
  std::vector<AsmSection *> Pushed;
  /// An alignment belongs to what follows it.
  StringRef Alignment;
  bool AfterLabel = false;
};

AsmReader::AsmReader(StringRef Text) {
  enter(".text");
  for (StringRef Line : llvm::split(Text, '\n'))
    readLine(Line.trim());
}

void AsmReader::enter(StringRef Operands) {
  SmallVector<StringRef, 6> Parts;
  Operands.split(Parts, ',');
  // Mach-O names the segment first.
  bool HasSegment = Parts.size() > 1 && startsWith(Parts[0], "__") &&
                    startsWith(Parts[1].trim(), "__");
  StringRef Name = Parts[HasSegment].trim(" \t\""),
            Group = Name.split('$').second;
  if (const auto *Word = llvm::find(Parts, "comdat"); Word != Parts.end())
    Group = Word == Parts.begin() ? "" : Word[-1];
  else if (Parts.size() == 4 && Parts[2] == "discard")
    Group = Parts[3];
  StringRef Kind = ordinaryKind(Name, !Group.empty());
  AsmSection Fresh{Kind.empty() ? Name : Kind, Group, Kind.empty()};
  Previous = Current;
  Current =
      &Sections.try_emplace((Name + "," + Group).str(), Fresh).first->second;
  Alignment = "";
}

bool AsmReader::readSection(StringRef Word, StringRef Operands) {
  if (Word == ".pushsection")
    Pushed.push_back(Current);
  if (Word == ".section" || Word == ".pushsection") {
    enter(Operands);
  } else if (Word == ".text" || Word == ".data" || Word == ".bss") {
    enter(Word);
  } else if (Word == ".previous" && Previous) {
    std::swap(Current, Previous);
  } else if (Word == ".popsection" && !Pushed.empty()) {
    Current = Pushed.back();
    Pushed.pop_back();
  } else {
    return false;
  }
  return true;
}

void AsmReader::addLabel(StringRef Name) {
  AsmSymbol &Symbol = Symbols[Name];
  bool IsTemporary = !Symbol.Attributes && StringRef(".$L").contains(Name[0]);
  if (Current->Last != NoBlock &&
      (AfterLabel || Current->IsSpecial || (Current->HasCode && IsTemporary)))
    Blocks[Current->Last].Next = Blocks.size();
  else if (Current->IsSpecial)
    Blocks.push_back({"", Current, {}, uint32_t(Blocks.size() + 1)});
  Symbol.Block = Current->Last = Blocks.size();
  Blocks.push_back({Name, Current});
  if (!Alignment.empty())
    Blocks.back().Lines.push_back(std::exchange(Alignment, ""));
}

void AsmReader::addLine(StringRef Line) {
  if (Current->Last == NoBlock) {
    Current->Last = Blocks.size();
    Blocks.push_back({"", Current});
  }
  std::vector<StringRef> &Lines = Blocks[Current->Last].Lines;
  if (!Alignment.empty())
    Lines.push_back(std::exchange(Alignment, ""));
  Lines.push_back(Line);
}

/// For an alias or a common symbol, which take one line and need no section.
void AsmReader::define(StringRef Name, StringRef Value) {
  Symbols[Name].Block = Blocks.size();
  Blocks.push_back({Name, &Nowhere, {Value}});
}

void AsmReader::readLine(StringRef Line) {
  StringRef Rest = Line, Word;
  for (; !Line.empty(); Line = Rest = Rest.ltrim()) {
    Word = takeAsmToken(Rest);
    // A numbered label may be defined many times, and is left as text.
    if (llvm::isDigit(Word[0]) || !Rest.consume_front(":"))
      break;
    addLabel(Word);
    AfterLabel = true;
  }
  if (Line.empty() || StringRef("#/@;").contains(Line[0]))
    return;
  AfterLabel = false;
  StringRef Name = Rest.split(',').first.trim(), Value = Rest.split(',').second;
  if (Rest.consume_front("=")) {
    define(Word, Rest);
  } else if (Word[0] != '.' || startsWith(Word, ".cfi_startproc")) {
    Current->HasCode = true;
    addLine(Line);
  } else if (isOneOf(Word, ".file .loc .ident .size .def .scl .endef .linkonce "
                           ".addrsig .addrsig_sym .cfi_sections .extern .end "
                           ".subsections_via_symbols .seh_proc") ||
             readSection(Word, Rest)) {
    return;
  } else if (isOneOf(Word, ".align .p2align .balign")) {
    Alignment = Line;
  } else if (isOneOf(Word, ".globl .global .weak .local .hidden .protected "
                           ".internal .type .private_extern .weak_reference "
                           ".weak_definition .weak_def_can_be_hidden "
                           ".no_dead_strip")) {
    AsmSymbol &Symbol = Symbols[Name];
    Symbol.Attributes += llvm::hash_combine(Word, Value);
    Symbol.IsExternal |= isOneOf(Word, ".globl .global .weak");
    Symbol.IsLocal |= Word == ".local";
    Symbol.IsCoalesced |= startsWith(Word, ".weak_def");
  } else if (isOneOf(Word, ".set .equ .weakref .comm .lcomm .tbss")) {
    AsmSymbol &Symbol = Symbols[Name];
    Symbol.IsExternal |= Word == ".comm" && !Symbol.IsLocal;
    define(Name, Value);
  } else if (Word == ".zerofill") {
    auto [Label, Size] = Value.split(',').second.split(',');
    define(Label, Size);
  } else {
    addLine(Line);
  }
}

class Digester {
public:
  Digester(StringRef Text, StringRef PathPrefix);
  CodeDigest run();

private:
  void readBlock(uint32_t Index, std::vector<Digraph::Edge> &Edges);
  llvm::hash_code hashOfToken(StringRef Token) const;
  bool isExternal(uint32_t Block) const;
  StringRef groupOf(uint32_t Block) const;
  std::vector<bool> findIncidental() const;
  uint64_t hashFrom(uint32_t Root, StringRef Name);

  AsmReader Read;
  StringRef PathPrefix;
  /// Of each block's text, less the names of local symbols.
  std::vector<llvm::hash_code> Hashes;
  /// The edges of a block are in the order of its text.
  Digraph References;
  /// What stands for each local block that has been reached: the root that
  /// reached it first, and when.
  std::vector<std::optional<llvm::hash_code>> Numbers;
};

Digester::Digester(StringRef Text, StringRef PathPrefix)
    : Read(Text), PathPrefix(PathPrefix), Numbers(Read.Blocks.size()) {
  std::vector<Digraph::Edge> Edges;
  for (uint32_t Index = 0; Index < Read.Blocks.size(); ++Index)
    readBlock(Index, Edges);
  References = Digraph(Read.Blocks.size(), std::move(Edges));
}

llvm::hash_code Digester::hashOfToken(StringRef Token) const {
  if (PathPrefix.empty() || !startsWith(Token.drop_front(), PathPrefix))
    return llvm::hash_value(Token);
  return llvm::hash_value(withoutDots(fromNative(Token)));
}

void Digester::readBlock(uint32_t Index, std::vector<Digraph::Edge> &Edges) {
  const AsmBlock &Block = Read.Blocks[Index];
  llvm::hash_code Hash = llvm::hash_combine(
      Block.In->Name, Read.Symbols.lookup(Block.Label).Attributes);
  for (StringRef Line : Block.Lines) {
    while (!(Line = Line.ltrim()).empty()) {
      StringRef Token = takeAsmToken(Line);
      AsmSymbol Symbol = Read.Symbols.lookup(Token);
      if (Symbol.Block != NoBlock)
        Edges.push_back({Index, Symbol.Block, 0});
      Hash =
          Symbol.Block != NoBlock && !Symbol.IsExternal
              ? llvm::hash_combine(Hash, '?')
              : llvm::hash_combine(Hash, hashOfToken(Token), Symbol.Attributes);
    }
    Hash = llvm::hash_combine(Hash, '\n');
  }
  if (Block.Next != NoBlock)
    Edges.push_back({Index, Block.Next, 0});
  Hashes.push_back(Hash);
}

bool Digester::isExternal(uint32_t Block) const {
  return Read.Symbols.lookup(Read.Blocks[Block].Label).IsExternal;
}

/// Empty unless \p Block is a definition of which other units may have a copy.
StringRef Digester::groupOf(uint32_t Block) const {
  const AsmBlock &Own = Read.Blocks[Block];
  if (Read.Symbols.lookup(Own.Label).IsCoalesced)
    return Own.Label;
  ArrayRef<Digraph::Edge> Targets = References.edgesFrom(Block);
  bool IsAlias = Own.In->Name.empty() && Targets.size() == 1;
  return (IsAlias ? Read.Blocks[Targets[0].To] : Own).In->Group;
}

/// Marks the groups that only unreferenced local code reaches. A group that
/// nothing reaches is not among them: it is an explicit instantiation.
std::vector<bool> Digester::findIncidental() const {
  std::vector<Digraph::Edge> Edges = References.edges().vec();
  std::vector<uint32_t> Visible, Needed, Dead;
  llvm::StringMap<uint32_t> Leaders;
  for (uint32_t Block = 0; Block < References.size(); ++Block) {
    StringRef Group = groupOf(Block);
    bool IsUnlabelled = Read.Blocks[Block].Label.empty();
    if (IsUnlabelled || isExternal(Block)) {
      Visible.push_back(Block);
      if (IsUnlabelled || Group.empty())
        Needed.push_back(Block);
    }
    if (!Group.empty()) {
      uint32_t Leader = Leaders.try_emplace(Group, Block).first->second;
      Edges.insert(Edges.end(), {{Leader, Block, 0}, {Block, Leader, 0}});
    }
  }
  Digraph Linked(References.size(), std::move(Edges));
  std::vector<bool> Live = Linked.reachableFrom(Visible);
  for (uint32_t Block = 0; Block < Linked.size(); ++Block)
    if (!Live[Block])
      Dead.push_back(Block);
  std::vector<bool> Result = Linked.reachableFrom(Dead);
  for (uint32_t Block : Visible)
    if (!Result[Block])
      Needed.push_back(Block);
  Live = Linked.reachableFrom(Needed);
  for (uint32_t Block = 0; Block < Linked.size(); ++Block)
    Result[Block] = Result[Block] && !Live[Block];
  return Result;
}

uint64_t Digester::hashFrom(uint32_t Root, StringRef Name) {
  llvm::hash_code Hash = 0;
  std::vector<uint32_t> Reached{Root};
  for (size_t Next = 0; Next < Reached.size(); ++Next) {
    Hash = llvm::hash_combine(Hash, Hashes[Reached[Next]]);
    for (const Digraph::Edge &E : References.edgesFrom(Reached[Next])) {
      if (isExternal(E.To))
        continue;
      if (!Numbers[E.To]) {
        Numbers[E.To] = llvm::hash_combine(Name, Reached.size());
        Reached.push_back(E.To);
      }
      Hash = llvm::hash_combine(Hash, *Numbers[E.To]);
    }
  }
  return Hash;
}

CodeDigest Digester::run() {
  std::vector<bool> Incidental = findIncidental(), Named(References.size());
  for (const Digraph::Edge &E : References.edges())
    Named[E.To] = Named[E.To] || E.From != E.To;
  CodeDigest Result;
  std::vector<std::tuple<std::string, size_t, uint32_t>> Roots;
  for (uint32_t Index = 0; Index < References.size(); ++Index) {
    const AsmBlock &Block = Read.Blocks[Index];
    if (isExternal(Index) && Incidental[Index])
      Result.Incidental.push_back(Block.Label.str());
    else if (isExternal(Index))
      Roots.emplace_back(Block.Label, 0, Index);
    else if (Block.Label.empty())
      Roots.emplace_back(
          ("section " + Block.In->Name + " " + Block.In->Group).str(), 0,
          Index);
    else if (!Named[Index] && !Block.In->HasCode && !Block.Lines.empty() &&
             // Clang labels each such table, and refers to it by another label.
             !Block.In->Name.contains("gcc_except_tab") &&
             !StringRef(".$L").contains(Block.Label[0]))
      Roots.emplace_back("used", Hashes[Index], Index);
  }
  llvm::sort(Roots);
  llvm::sort(Result.Incidental);
  for (const auto &[Name, Order, Block] : Roots)
    Result.Roots[Name] =
        llvm::hash_combine(Result.Roots[Name], hashFrom(Block, Name));
  return Result;
}

std::string describeRoot(StringRef Name) {
  if (Name == "used")
    return "an object marked 'used'";
  if (!Name.consume_front("section "))
    return quote(llvm::demangle(Name.str()));
  Name = Name.split(' ').first;
  return Name.contains("init") || Name.contains("ctors")
             ? "the code that runs at start-up"
             : "section " + quote(Name);
}

} // namespace

CodeDigest digestAssembly(StringRef Text, StringRef PathPrefix) {
  return Digester(Text, PathPrefix).run();
}

std::string compareCode(const CodeDigest &Before, const CodeDigest &After) {
  auto FirstMissing = [](const CodeDigest &From, const CodeDigest &In) {
    for (const auto &[Name, Hash] : From.Roots)
      if (!In.Roots.count(Name) && !sortedContains(In.Incidental, Name))
        return describeRoot(Name);
    return std::string();
  };
  if (std::string Lost = FirstMissing(Before, After); !Lost.empty())
    return Lost + " is lost";
  if (std::string Gained = FirstMissing(After, Before); !Gained.empty())
    return Gained + " is new";
  for (const auto &[Name, Hash] : Before.Roots)
    if (auto Now = After.Roots.find(Name);
        Now != After.Roots.end() && Now->second != Hash)
      return describeRoot(Name) + " changes";
  return "";
}

} // namespace inclint
