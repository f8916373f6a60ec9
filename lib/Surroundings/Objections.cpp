// `#include <stdio.h> /* for printf */` says what the line was for, and goes
// with it. `// needed on AIX` may know better than the proof. So a comment goes
// only if each of its words is understood: as a name that the header gives, or
// as a word that joins such names.

#include "Surroundings/Objections.h"
#include "Basic/Diagnostic.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Graph/IncludeGraph.h"
#include "Names/FileNames.h"
#include "Names/StandardNames.h"
#include "Surroundings/Surroundings.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace inclint {
namespace {

bool joinsNames(StringRef Word) {
  static const llvm::StringSet<> Words = {
      "for",   "and",      "or",         "etc",         "et",       "al",
      "the",   "of",       "to",         "get",         "use",      "uses",
      "using", "used",     "provides",   "defines",     "class",    "struct",
      "enum",  "function", "functions",  "macro",       "macros",   "type",
      "types", "friends",  "definition", "declaration", "prototype"};
  return Words.contains(Word.lower());
}

/// The words of \p Comment that may be prose. Those of `a::b` and `f()` are
/// not, nor is a NOLINT, which is about the line alone.
SmallVector<StringRef, 8> findPlainWords(StringRef Comment) {
  SmallVector<StringRef, 8> Words;
  for (StringRef Rest = Comment;
       !(Rest = Rest.drop_until(isIdentifierChar)).empty();) {
    StringRef Word = Rest.take_while(isIdentifierChar),
              Before = Comment.drop_back(Rest.size());
    Rest = Rest.drop_front(Word.size());
    if (startsWith(Word, "NOLINT"))
      Rest = startsWith(Rest, "(") ? Rest.split(')').second : Rest;
    else if (!joinsNames(Word) && !endsWith(Before, "::") &&
             !startsWith(Rest, "::") && !startsWith(Rest, "()"))
      Words.push_back(Word);
  }
  return Words;
}

} // namespace

std::optional<Note> Objections::toEditing(FileId F) const {
  const UnlintedIncluder *Other = Around.UnlintedIncluderOf(F);
  if (!Other)
    return std::nullopt;
  std::string Name = quote(baseName(Other->Where.File));
  if (Other->IsAlias)
    return Note{Other->Where, Name + " " + Other->Why.str()};
  return Note{
      Other->Where,
      Name +
          (Other->Where.Line ? ", which " : ", which could not be read and ") +
          Other->Why.str() + ", may include " +
          quote(baseName(Graph.Files[F].Path))};
}

std::optional<Note> Objections::toLosingComment(const Include &I) const {
  std::string Comments = Around.CommentsOn(I);
  SmallVector<StringRef, 8> Words = findPlainWords(Comments);
  constexpr size_t MostHeaders = 64;
  llvm::SetVector<FileId> Headers;
  bool IsStandard = false;
  auto Follow = [&](const Include &Next) {
    if (Next.To == NoFile || Graph.Files[Next.To].System)
      IsStandard = true;
    if (Next.To != NoFile && Headers.size() < MostHeaders)
      Headers.insert(Next.To);
  };
  Follow(I);
  for (size_t Next = 0; Next < Headers.size() && !Words.empty(); ++Next) {
    if (const FileNames *Names = Around.NamesOf(Headers[Next]))
      llvm::erase_if(Words, [&](StringRef Word) {
        return llvm::any_of(Names->Declarations,
                            [Hash = hashName(Word)](const Declaration &D) {
                              return D.Name == Hash;
                            });
      });
    llvm::for_each(Graph.includesOf(Headers[Next]), Follow);
  }
  // `"compat.h" // for timeval` says where some platform has a name of the
  // file.
  const FileNames *Own = I.To != NoFile && Graph.Files[I.To].Own
                             ? Around.NamesOf(I.From)
                             : nullptr;
  auto IsWanted = [&](NameHash Name) {
    return Own && llvm::any_of(Own->Mentions, [&](const Mention &M) {
             return M.Name == Name;
           });
  };
  if (llvm::all_of(Words, [&](StringRef Word) {
        return IsStandard && !IsWanted(hashName(Word)) &&
               (!findStandardName(0, hashName(Word)).empty() ||
                !findStandardName(hashName("std"), hashName(Word)).empty());
      }))
    return std::nullopt;
  return Note{Graph.locationOf(I), "its comment may give a reason to keep it"};
}

std::optional<Note> Objections::toPlacing(ArrayRef<Edit> Edits) {
  for (const Edit &E : Edits)
    if (E.IsUnstable)
      return Note{E.Loc, "clang-format would move the new " +
                             quote(StringRef(E.Text).trim()) +
                             " from here to where the order may matter"};
  return std::nullopt;
}

std::optional<Note> Objections::toRemoving(const Include &I) const {
  if (Graph.isPrecompiled(I))
    return Note{Graph.locationOf(I),
                "the compile command names a precompiled header, which stands "
                "for the file up to here"};
  std::optional<Note> Comment = toLosingComment(I);
  return Comment ? Comment : toEditing(I.From);
}

} // namespace inclint
