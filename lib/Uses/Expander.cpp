#include "Uses/Expander.h"
#include "Basic/LLVM.h"
#include "Graph/Digraph.h"
#include "Lex/Token.h"
#include "Names/FileNames.h"
#include "Names/Words.h"
#include "Preprocess/Program.h"
#include "System/Memory.h"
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
    : Headers(Headers), Index(Index), Reach(Reach), InReach(Headers.size()),
      Asked(Headers.size()), Leading(Headers.size()) {}

void Expander::enter(NodeId File) {
  Entered = File;
  ++Visits;
  Asked.clear();
  Leading.clear();
  Memory.Reset();
  InReach.clear();
  InReach.add(File);
  Locals.clear();
  AreLocal.clear();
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

Expander::Word &Expander::lookUp(Word &W, StringRef Text) {
  W.Name = hashName(Text);
  // What stands in for a keyword on some old compiler hides its meaning.
  if (names::kindOfWord(W.Name) != names::Tok::Identifier)
    return W;
  SmallVector<Candidate, 8> Found;
  for (const DeclarationIndex::Entry &E : Index.bucketOf(W.Name))
    if (E.Name == W.Name && E.is(Declaration::Kind::Macro) &&
        !(Headers[E.In].Names->IsConfigured &&
          !Headers[E.In].Names->Declarations[E.Index].Body))
      Found.push_back({E});
  if (Found.empty())
    return W;
  auto Keep = [&] {
    auto *Copy = Candidates.Allocate<Candidate>(Found.size());
    std::uninitialized_copy(Found.begin(), Found.end(), Copy);
    return MutableArrayRef<Candidate>(Copy, Found.size());
  };
  W.All = W.InHeaders = Keep();
  llvm::erase_if(
      Found, [&](const Candidate &C) { return !Headers.isIncluded(C.Of.In); });
  if (Found.size() < W.All.size())
    W.InHeaders = Keep();
  return W;
}

uint32_t Expander::define(StringRef Body) {
  uint32_t Symbol = keyOf(("#" + Body).str());
  Word &W = slotOf(Symbol);
  W.Name = hashName(Body) | 1;
  W.Definitions = ArrayRef<const Instruction *>(parse(Body)).copy(Memory);
  W.Visit = Visits;
  return Symbol;
}

bool Expander::leadsHere(NodeId Header) {
  if (Asked.add(Header) && Reach[Header].contains(Entered))
    Leading.add(Header);
  return Leading.contains(Header);
}

/// Whether \p E is a macro that may be defined where the file is read.
bool Expander::maySee(const DeclarationIndex::Entry &E) {
  if (!E.is(Declaration::Kind::Macro) || InReach.contains(E.In))
    return E.is(Declaration::Kind::Macro);
  if (Headers.isIncluded(E.In))
    return !Locals.contains(E.Name >> 1);
  return Headers.isIncluded(Entered) &&
         llvm::any_of(Headers[E.In].Links, [&](const Link &L) {
           return leadsHere(L.To) && L.Line &&
                  L.Line->Line >
                      Headers[E.In].Names->Declarations[E.Index].Line;
         });
}

bool Expander::isLocal(const Token &T) {
  NameHash Name = hashName(T.Text);
  if (auto Known = AreLocal.find(Name >> 1); Known != AreLocal.end())
    return Known->second;
  bool HasDefault = false, InHeader = false, Elsewhere = false;
  for (const DeclarationIndex::Entry &E : Index.bucketOf(Name))
    if (E.Name == Name && maySee(E)) {
      HasDefault |= E.In == Entered && E.Incidental;
      InHeader |= E.In != Entered && InReach.contains(E.In);
      Elsewhere |= E.In != Entered;
    }
  bool IsLocal = !InHeader && !(HasDefault && Elsewhere) &&
                 names::kindOfWord(Name) == names::Tok::Identifier;
  if (Index.isCommon(Name))
    AreLocal[Name >> 1] = IsLocal;
  return IsLocal;
}

void Expander::findDefinitions(Word &W) {
  W.Visit = Visits;
  W.Definitions = {};
  // A source file sees the macros of no other source file.
  auto IsEarlier = [&](const Candidate &C) { return C.Of.In < Entered; };
  MutableArrayRef<Candidate> Some = W.All;
  if (W.InHeaders.size() < Some.size() && !Headers.isIncluded(Entered))
    if (const Candidate *Own = llvm::partition_point(Some, IsEarlier);
        Own == Some.end() || Own->Of.In != Entered)
      Some = W.InHeaders;
  // An includer may supply what the file lacks, or has only a default for.
  bool IsSettled = llvm::any_of(Some, [&](const Candidate &C) {
    return InReach.contains(C.Of.In) && !C.Of.Incidental;
  });
  SmallVector<const Instruction *, 8> Found;
  for (Candidate &C : Some) {
    if (Found.size() > most::Expansions)
      break;
    if (IsSettled ? !InReach.contains(C.Of.In) : !maySee(C.Of))
      continue;
    if (!C.Body) {
      const FileNames &Names = *Headers[C.Of.In].Names;
      C.Body = parse(Names.bodyOf(Names.Declarations[C.Of.Index]));
    }
    if (!llvm::is_contained(Found, C.Body))
      Found.push_back(C.Body);
  }
  if (!Found.empty())
    W.Definitions = ArrayRef<const Instruction *>(Found).copy(Memory);
}

uint64_t Expander::hashDefinitions(ArrayRef<uint32_t> Some) {
  uint64_t Hash = 0;
  auto Mix = [&](uint64_t Value) {
    Hash = (Hash ^ Value) * 0x9E3779B97F4A7C15U;
    Hash ^= Hash >> 32;
  };
  for (uint32_t Symbol : Some) {
    for (const Instruction *Body : definitionsOf(Words[Symbol]))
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
    ArrayRef<const Instruction *> All = definitionsOf(wordOf(T));
    if (All.empty())
      return nullptr;
    bool MayStay =
        What == Policy::Either && !All[0]->tokens(Symbols).IsFunction;
    unsigned Taken = Turns.choose(T.Symbol, All.size() + MayStay);
    return Taken < All.size() ? All[Taken] : nullptr;
  };
  Macros.Find = Find;
  Out.clear();
  reserveToFill(Out, Code.size());
  return Macros.expandLine(Code, nullptr, Out);
}

} // namespace inclint::uses
