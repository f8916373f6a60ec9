#include "Names/NameCollector.h"
#include "Basic/LLVM.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Names/Words.h"

namespace inclint::names {

void NameCollector::start(bool IsC) {
  FileNames Fresh;
  auto Reuse = [&](auto Part) { (Fresh.*Part = std::move(Out.*Part)).clear(); };
  Reuse(&FileNames::Mentions);
  Reuse(&FileNames::Declarations);
  Reuse(&FileNames::References);
  Reuse(&FileNames::Spellings);
  Out = std::move(Fresh);
  Out.Namespaces.emplace_back();
  Out.Spellings.append({'\0', ' ', '0', '\0'}); // No body, and ZeroBody.
  IsTooLarge = false;
  Words.reset(IsC);
  Tokens.assign(Margin, {0, 0, 0, Tok::End});
  Memory.Reset();
  Qualified.clear();
  Locals.clear();
  LastReference.clear();
  Owners.clear();
  Referring = ReferencesShift = false;
  FirstReference = ConditionalDepth = 0;
  Latest = NoMention;
}

void NameCollector::reserve(size_t Bytes) {
  // Room that is not used is never touched, while growing copies all.
  auto OneIn = [&](size_t Each) {
    return std::min(Bytes, 3 * MostNameTokens) / Each;
  };
  Tokens.reserve(OneIn(3));
  Words.reserve(OneIn(12));
  Out.Mentions.reserve(OneIn(12));
  Out.Declarations.reserve(OneIn(12));
  Out.References.reserve(OneIn(12));
}

std::shared_ptr<const FileNames> NameCollector::finish() {
  for (const Declaration &D : Out.Declarations)
    if (D.What != Declaration::Kind::Attachment &&
        D.What != Declaration::Kind::Presumed &&
        !D.is(Declaration::Specialises))
      if (WordId W = Words.find(D.Name); W != NoWord)
        Words[W].Declared = true;
  for (const Word &W : Words.all())
    if (W.Declared && W.Plain != NoMention)
      Out.Mentions[W.Plain].Traits |= Mention::Declared;
  for (const auto &[Key, M] : Qualified)
    if (Words[Key.second].Declared)
      Out.Mentions[M].Traits |= Mention::Declared;
  static const NameHash Std = hashName("std");
  for (MentionId M = 0; M < Owners.size(); ++M)
    if (const Mention &Name = Out.Mentions[M];
        Owners[M] != NoMention && Owners[M] != M && Name.is(Mention::Called) &&
        !(findStandardName(0, Name.Name).empty() &&
          findStandardName(Std, Name.Name).empty()))
      Out.CalledInClass.emplace_back(M, Owners[M]);
  return std::make_shared<const FileNames>(Out);
}

uint32_t NameCollector::closingAngle(uint32_t I) const {
  constexpr unsigned Deepest = 32, Longest = 2048;
  unsigned Depth = 0;
  for (unsigned Left = Longest; Left; --Left, I = after(I)) {
    Tok K = kind(I);
    if (K == Tok::Greater && --Depth == 0)
      return I;
    // Only a name or `template` has arguments.
    if (K == Tok::Less && (!Depth || isWord(kind(I - 1))) && ++Depth > Deepest)
      break;
    if (isCloser(K) || K == Tok::Semicolon || K == Tok::End)
      break;
  }
  return 0;
}

MentionId NameCollector::record(WordId Id, MentionId Qualifier,
                                const Lexeme &At, unsigned Traits) {
  Word &W = Words[Id];
  MentionId &Slot =
      Qualifier == NoMention
          ? W.Plain
          : Qualified.try_emplace({Qualifier, Id}, NoMention).first->second;
  if (Slot == NoMention) {
    Slot = Out.Mentions.size();
    Out.Mentions.push_back({W.Hash, Qualifier, uint32_t(Out.Spellings.size()),
                            At.Line, false, false, At.Column, 0});
    Out.Spellings.append(W.Text.data(), W.Text.size()).push_back('\0');
    LastReference.push_back(0);
    Owners.push_back(Slot);
    W.Mentioned = true;
  }
  if (W.BuiltIn)
    Traits &= ~Mention::Certain;
  // Directives are read before code, so the first seen need not be the first.
  constexpr unsigned Shown = Mention::Direct | Mention::Certain;
  Mention &M = Out.Mentions[Slot];
  if ((Traits & Shown) == Shown) {
    if (At.Line < M.Line || (M.Traits & Shown) != Shown) {
      M.Line = At.Line;
      M.Column = At.Column;
    }
    M.IsShown = true;
    Traits |= At.Depth < ConditionalDepth ? Mention::Always : 0;
  }
  M.Traits |= Traits;
  if (!Referring || !Traits || (W.BuiltIn && Traits & Mention::Direct))
    return Slot;
  if (LastReference[Slot] <= FirstReference) {
    static const NameHash Std = hashName("std");
    bool IsQualified = Qualifier != NoMention;
    Out.References.push_back(
        {W.Hash, Slot, 0, IsQualified,
         IsQualified && Out.Mentions[Qualifier].Name == Std});
    LastReference[Slot] = Out.References.size();
  }
  Out.References[LastReference[Slot] - 1].Traits |=
      Traits | (InParameters ? 0 : Mention::Leads);
  return Slot;
}

MentionId NameCollector::qualifierOf(uint32_t I) {
  constexpr unsigned Longest = 256, Deepest = 8;
  SmallVector<uint32_t, Deepest> Chain;
  I -= is(I - 1, Tok::Tilde) || is(I - 1, Tok::Template);
  while (is(I - 1, Tok::Scope) && Chain.size() < Deepest) {
    I -= 2;
    for (unsigned Depth = 0, Left = Longest;
         Left && (Depth || is(I, Tok::Greater)) && !is(I, Tok::End); --Left) {
      Depth += is(I, Tok::Greater) - is(I, Tok::Less);
      --I;
    }
    // A blank parts a macro that is a statement from the `::` of the next.
    if (!is(I, Tok::Identifier) ||
        (is(I + 1, Tok::Scope) && looksLikeMacro(word(I).Text) &&
         (startsLine(I + 1) ||
          Tokens[I + 1].Column > Tokens[I].Column + word(I).Text.size())))
      break;
    Chain.push_back(I);
  }
  MentionId Result = NoMention;
  for (uint32_t Link : llvm::reverse(Chain))
    Result = record(Tokens[Link].Value, Result, Tokens[Link], 0);
  return Result;
}

/// Whether the member at \p I is used in a way that takes a complete type, if
/// it is a pointer.
bool NameCollector::isDereferenced(uint32_t I) const {
  constexpr unsigned Longest = 8;
  if (is(I + 1, Tok::Additive) || is(I + 1, Tok::LeftSquare))
    return true;
  for (unsigned Left = Longest;
       Left && (is(I - 1, Tok::Dot) || is(I - 1, Tok::Arrow)); --Left)
    I -= 2;
  return is(I - 1, Tok::Star) && !is(I - 2, Tok::Identifier);
}

MentionId NameCollector::mention(uint32_t I, unsigned Place) {
  const Lexeme &T = Tokens[I];
  const Word &W = Words[T.Value];
  if (W.IsParameter)
    return NoMention;
  Tok Before = kind(I - 1), Next = kind(I + 1);
  if (Before == Tok::Template || Before == Tok::Tilde)
    Before = kind(I - 2);
  unsigned Called = Next == Tok::LeftParen ? Mention::Called : 0;
  unsigned Loosely = Place & (Mention::Direct | Mention::InCode);
  if (Before == Tok::Dot || (Before == Tok::Arrow && Place & Mention::InCode))
    return record(T.Value, NoMention, T,
                  Loosely | Mention::Member | Called |
                      (isDereferenced(I) ? Mention::Sized : 0));

  bool IsTag = isClassKey(Before);
  if (I < W.LocalUntil && Before != Tok::Scope && !IsTag)
    return Called ? record(T.Value, NoMention, T,
                           Loosely | Mention::Local | Called)
                  : NoMention;

  if (Next == Tok::Const)
    Next = kind(I + 2);
  // `remove_pointer_t<T *>` is a T.
  if ((Next == Tok::Star || Next == Tok::Amp) &&
      !(Before == Tok::Less && is(I - 2, Tok::Identifier) &&
        startsWith(word(I - 2).Text, "remove_")))
    Place &= ~Mention::Sized;
  else
    Place |= Mention::ByValue;
  // Nor does `shared_ptr<T>` or `unique_ptr<T> &` take the size of T.
  if (Next == Tok::Greater && (is(I + 2, Tok::Star) || is(I + 2, Tok::Amp) ||
                               spells(I - 2, "shared_ptr")))
    Place &= ~Mention::Sized;
  MentionId Qualifier = Before == Tok::Scope ? qualifierOf(I) : NoMention;
  // To pass a pointer takes nothing of its class.
  bool Was = Referring;
  Referring &= !InParameters || Next != Tok::Star;
  MentionId M = record(T.Value, Qualifier, T,
                       Place | Called | (IsTag ? Mention::Tag : Mention::Free));
  Referring = Was;
  Owners[M] =
      Before != Tok::Scope && !IsTag && (Owners[M] == M || Owners[M] == Owner)
          ? Owner
          : NoMention;
  return Latest = M;
}

void NameCollector::imply(uint32_t I, StringRef Name, unsigned Place) {
  MentionId Std = record(Words.intern("std"), NoMention, Tokens[I], 0);
  record(Words.intern(Name), Std, Tokens[I],
         (Place & ~Mention::Certain) | Mention::Free | Mention::ByValue |
             Mention::Implied);
}

void NameCollector::noteBinding(uint32_t Auto) {
  uint32_t I = Auto + 1;
  while (is(I, Tok::Const) || is(I, Tok::Amp))
    ++I;
  Out.Destructures |= is(I, Tok::LeftSquare) && is(I + 1, Tok::Identifier);
}

void NameCollector::join(NameHash Name, uint32_t I) {
  while (is(I, Tok::Scope) || (is(I, Tok::Identifier) && is(I + 1, Tok::Scope)))
    ++I;
  if (Name && is(I, Tok::Identifier))
    Out.Joins.emplace_back(Name, word(I).Hash);
}

void NameCollector::declareLocal(uint32_t I, uint32_t Until, unsigned Place) {
  Word &W = word(I);
  if (W.IsParameter)
    return;
  uint32_t Type = I - 1 - (is(I - 1, Tok::Amp) || is(I - 1, Tok::Star));
  Type -= is(Type, Tok::Const);
  W.LocalType = is(Type, Tok::Identifier) && Latest != NoMention &&
                        Out.Mentions[Latest].Name == word(Type).Hash
                    ? Latest
                    : NoMention;
  // What a macro seems to declare may be anything once it is expanded.
  bool Was = Referring;
  Referring &= !(Place & Mention::Direct);
  record(Tokens[I].Value, NoMention, Tokens[I],
         (Place & Mention::Direct) | Mention::Local |
             (is(I + 1, Tok::LeftParen) ? Mention::Called : 0));
  Referring = Was;
  if (Until > W.LocalUntil)
    Locals.emplace_back(Tokens[I].Value, std::exchange(W.LocalUntil, Until));
}

void NameCollector::dropLocals(size_t Count) {
  for (; Locals.size() > Count; Locals.pop_back())
    Words[Locals.back().first].LocalUntil = Locals.back().second;
}

void NameCollector::startReferences() {
  FirstReference = Out.References.size();
  Referring = true;
  ReferencesShift = false;
}

Declaration &NameCollector::declare(NameHash Name, const Lexeme &At,
                                    Declaration::Kind What, unsigned Traits,
                                    uint16_t Scope) {
  Traits |= ReferencesShift ? Declaration::Shifts : 0;
  Traits |= (At.Depth > 0 ? Declaration::InIf : 0) |
            (At.Depth > 1 ? Declaration::InInnerIf : 0);
  Out.Declarations.push_back({Name,
                              At.Line,
                              FirstReference,
                              uint32_t(Out.References.size()),
                              {0},
                              At.Column,
                              Scope,
                              Traits,
                              What});
  return Out.Declarations.back();
}

} // namespace inclint::names
