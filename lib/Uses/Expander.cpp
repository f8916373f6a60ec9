#include "Uses/Expander.h"
#include "Basic/LLVM.h"
#include "Graph/Digraph.h"
#include "Lex/Token.h"
#include "Names/FileNames.h"
#include "Names/Words.h"
#include "Preprocess/Program.h"
#include "Uses/DeclarationIndex.h"
#include "Uses/HeaderGraph.h"
#include "Uses/NodeSet.h"
#include "Uses/WorkLimits.h"

namespace inclint::uses {

unsigned Alternatives::choose(uint32_t Key, unsigned Count) {
  if (Count < 2)
    return 0;
  Choice &C = Choices.insert({Key, {Count, 0, Runs.size() - 1}}).first->second;
  unsigned Now = Runs.back().lookup(Key);
  C.Taken += Now == C.Taken;
  return std::min(Now, Count - 1);
}

bool Alternatives::next() {
  auto IsOpen = [](const auto &E) { return E.second.Taken < E.second.Count; };
  auto First = llvm::find_if(Choices, IsOpen);
  // A run takes one alternative of each choice.
  GaveUp = llvm::any_of(Choices, [&](const auto &E) {
    return Runs.size() + E.second.Count - E.second.Taken > most::Expansions;
  });
  if (First == Choices.end() || GaveUp)
    return false;
  // Repeating the run that came to it is sure to come to it again. The later
  // choices of that run move on too, and most are come to as well.
  size_t Run = First->second.Run;
  auto Next = Runs[Run];
  for (const auto &Entry : llvm::make_range(First, Choices.end()))
    if (IsOpen(Entry) && Entry.second.Run == Run)
      Next[Entry.first] = Entry.second.Taken;
  Runs.push_back(std::move(Next));
  return true;
}

Expander::Expander(const HeaderGraph &Headers, const DeclarationIndex &Index,
                   const std::vector<NodeSet> &Reach)
    : Headers(Headers), Index(Index), Reach(Reach), InReach(Headers.size()) {}

void Expander::enter(NodeId File) {
  Entered = File;
  HasIncluders = false;
  Memory.Reset();
  Definitions.clear();
  InReach.clear();
  InReach.add(File);
  Locals.clear();
  for (const Mention &M : Headers[File].Names->Mentions)
    if (M.is(Mention::Local) && M.is(Mention::Free))
      Locals.insert(M.Name >> 1);
  for (const Link &L : Headers[File].Links)
    InReach.add(Reach[L.To]);
  // A table is read with the macros of the file that includes it.
  if (!Headers.isWhole(File))
    for (const Digraph::Edge &E : Headers.includers().edgesFrom(File))
      InReach.add(E.To);
}

void Expander::tokenize(StringRef Line, SmallVectorImpl<Token> &Out) {
  size_t First = Out.size();
  inclint::tokenize(save(Memory, Line), most::HeaderTokens, Out);
  MutableArrayRef<Token> Added = MutableArrayRef<Token>(Out).drop_front(First);
  for (Token &T : Added) {
    if (T.is(TokenKind::Identifier))
      T.Symbol = keyOf(T.Text);
    T.From =
        &T == Added.data() ? Token::Origin::StartOfLine : Token::Origin::Code;
  }
}

uint32_t Expander::keyOf(StringRef Text) {
  uint32_t &Symbol = Numbers[hashName(Text)];
  return Symbol ? Symbol : Symbol = Symbols.intern(Text).Symbol;
}

const Instruction *Expander::parse(StringRef Body) {
  auto &Entry = *Parsed.try_emplace(Body).first;
  Entry.second.What = Instruction::Op::Define;
  Entry.second.Text = Entry.first();
  return &Entry.second;
}

const Instruction *Expander::parse(const DeclarationIndex::Entry &E) {
  const Instruction *&Body = Bodies[&E];
  if (!Body) {
    const FileNames &Names = *Headers[E.In].Names;
    Body = parse(Names.bodyOf(Names.Declarations[E.Index]));
  }
  return Body;
}

uint32_t Expander::define(StringRef Body) {
  uint32_t Symbol = keyOf(("#" + Body).str());
  Definitions[Symbol] = {parse(Body)};
  return Symbol;
}

/// Whether \p E is a macro that may be defined where the file is read.
bool Expander::maySee(const DeclarationIndex::Entry &E) {
  if (!E.is(Declaration::Kind::Macro) || InReach.contains(E.In))
    return E.is(Declaration::Kind::Macro);
  if (Headers.isIncluded(E.In))
    return !Locals.contains(E.Name >> 1);
  if (!std::exchange(HasIncluders, true))
    Includers.run(Headers.includers(), Entered, [&](const Digraph::Edge &Up) {
      return Headers[Up.To].IsLoaded;
    });
  if (!Includers.Found[E.In])
    return false;
  uint32_t Line = Headers[E.In].Names->Declarations[E.Index].Line;
  return llvm::any_of(Headers[E.In].Links, [&](const Link &L) {
    return L.Line && L.Line->Line > Line && Includers.Found[L.To];
  });
}

bool Expander::isLocal(const Token &T) {
  NameHash Name = hashName(T.Text);
  bool HasDefault = false, InHeader = false, Elsewhere = false;
  for (const DeclarationIndex::Entry &E : Index.bucketOf(Name))
    if (E.Name == Name && maySee(E)) {
      HasDefault |= E.In == Entered && E.Incidental;
      InHeader |= E.In != Entered && InReach.contains(E.In);
      Elsewhere |= E.In != Entered;
    }
  return !InHeader && !(HasDefault && Elsewhere) &&
         names::kindOfWord(Name) == names::Tok::Identifier;
}

ArrayRef<const Instruction *> Expander::definitionsOf(const Token &T) {
  auto [Entry, IsNew] = Definitions.try_emplace(T.Symbol);
  SmallVector<const Instruction *, 2> &Found = Entry->second;
  if (!IsNew)
    return Found;
  NameHash Name = hashName(T.Text);
  // What stands in for a keyword on some old compiler hides its meaning.
  if (names::kindOfWord(Name) != names::Tok::Identifier)
    return Found;
  auto IsIt = [&](const DeclarationIndex::Entry &E) {
    return E.Name == Name && maySee(E);
  };
  // An includer may supply what the file lacks, or has only a default for.
  bool IsSettled = llvm::any_of(Index.bucketOf(Name), [&](const auto &E) {
    return InReach.contains(E.In) && !E.Incidental && IsIt(E);
  });
  for (const DeclarationIndex::Entry &E : Index.bucketOf(Name)) {
    if (Found.size() > most::Expansions)
      break;
    if ((IsSettled && !InReach.contains(E.In)) || !IsIt(E))
      continue;
    const Instruction *Body = parse(E);
    if (!llvm::is_contained(Found, Body))
      Found.push_back(Body);
  }
  return Found;
}

uint64_t Expander::hashDefinitions(ArrayRef<Token> Words) {
  uint64_t Hash = 0;
  auto Mix = [&](uint64_t Value) {
    Hash = (Hash ^ Value) * 0x9E3779B97F4A7C15U;
    Hash ^= Hash >> 32;
  };
  for (const Token &T : Words) {
    for (const Instruction *Body : definitionsOf(T))
      Mix(reinterpret_cast<uintptr_t>(Body));
    Mix(1);
  }
  return Hash;
}

bool Expander::expand(ArrayRef<Token> Code, Alternatives &Turns, Chooser Choose,
                      SmallVectorImpl<Token> &Out) {
  auto Find = [&](const Token &T, bool InArgument) -> const Instruction * {
    Policy What = Choose(T, InArgument);
    if (What == Policy::Leave)
      return nullptr;
    ArrayRef<const Instruction *> All = definitionsOf(T);
    bool MayStay = What == Policy::Either && !All.empty() &&
                   !All[0]->tokens(Symbols).IsFunction;
    unsigned Taken = Turns.choose(T.Symbol, All.size() + MayStay);
    return Taken < All.size() ? All[Taken] : nullptr;
  };
  Macros.Find = Find;
  Out.clear();
  return Macros.expandLine({Code.vec()}, nullptr, Out);
}

} // namespace inclint::uses
