#include "Frontend/SourceReader.h"
#include "Basic/FileFacts.h"
#include "Basic/LLVM.h"
#include "Basic/Limits.h"
#include "Basic/Location.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Frontend/ScannedFile.h"
#include "Graph/IncludeGraph.h"
#include "Lex/Scanner.h"
#include "Parse/DirectiveList.h"
#include "Parse/Modules.h"
#include "Parse/Parser.h"
#include "Preprocess/PreprocessorFlags.h"
#include "Preprocess/Program.h"
#include "System/Charset.h"
#include "System/FileSystem.h"
#include <system_error>

namespace inclint {

using DK = DirectiveKind;
using Form = IncludeDirective::Form;

/// What `-D` makes of \p Name; empty if nothing.
static StringRef valueGiven(ArrayRef<PreprocessorFlags::Macro> Macros,
                            StringRef Name) {
  auto Given = llvm::find_if(llvm::reverse(Macros), [&](const auto &Macro) {
    return Macro.name() == Name;
  });
  return Given != Macros.rend() && Given->Defines ? Given->value() : "";
}

Include SourceReader::convert(const IncludeDirective &Written) {
  DirectiveList &List = Parsed.Directives;
  Include I;
  I.Spelling = Written.Name;
  I.Where = Written.Where;
  I.Form.Angled = Written.Written == Form::Angled;
  I.Form.Computed = Written.Written == Form::Computed;
  I.Form.Next = List.is(Written.Directive, DK::IncludeNext);
  I.Form.Import = List.is(Written.Directive, DK::Import);
  I.Form.Parameterised = List.definesFunction(Written.Directive - 1) ||
                         List.is(Written.Directive + 1, DK::Undef);
  I.Form.Branched = Written.Written != Form::Malformed &&
                    Parsed.isConditional(Written.InBranch);
  if (!I.Form.Computed)
    return I;

  StringRef Value = valueGiven(Macros, Written.Name);
  I.Form.Nameless =
      !(Value.size() > 2 && ((Value[0] == '"' && Value.back() == '"') ||
                             (Value[0] == '<' && Value.back() == '>')));
  if (!I.Form.Nameless) {
    I.Spelling = save(*Batch, Value.drop_front().drop_back());
    I.Form.Angled = Value[0] == '<';
  }
  return I;
}

Include SourceReader::convert(const ModuleDirective &Written,
                              StringRef Declared) {
  using Kind = ModuleDirective::Kind;
  Include I;
  I.Where = Written.Where;
  I.Form.Import = true;
  I.Form.Angled = Written.Angled;
  I.Form.HeaderUnit = Written.What == Kind::HeaderUnit;
  I.Form.Implicit = Written.What == Kind::Implementation;
  I.Spelling = Written.Name;
  if (I.Form.HeaderUnit)
    return I;
  StringRef Value = valueGiven(Macros, Written.Name);
  I.Form.Nameless = Parsed.Facts.mayChange(Written.Name);
  I.Form.Computed = I.Form.Nameless || !Value.empty();
  if (!I.Form.Nameless && !Value.empty())
    I.Spelling = Value;
  I.Form.Angled = startsWith(I.Spelling, "<");
  I.Form.HeaderUnit = I.Form.Angled || startsWith(I.Spelling, "\"");
  I.Form.Module = !I.Form.HeaderUnit;
  I.Spelling = save(*Batch, fullModuleName(I.Spelling.trim("<>\""), Declared));
  return I;
}

void SourceReader::addIncludes(BranchConditions &Conditions) {
  bool GuardIsWhole = Parsed.Facts.HeaderGuard.What == Guard::Kind::Whole;
  Includes.clear();
  Untaken.clear();
  for (const IncludeDirective &Written : Parsed.Includes) {
    BranchConditions::State State = Conditions.of(Written.InBranch);
    if (!KeepAll && Written.Written == Form::Malformed) {
      if (!State.Never)
        Parsed.Defects.push_back({Written.Where, Written.Name});
      continue;
    }
    Include &I = (State.Never && !KeepAll ? Untaken : Includes)
                     .emplace_back(convert(Written));
    I.When = State.When;
    I.Form.InPartialGuard = State.InGuard && !GuardIsWhole;
  }
}

void SourceReader::addModules(ArrayRef<ModuleDirective> Lines,
                              BranchConditions &Conditions, ScannedFile &File) {
  using Kind = ModuleDirective::Kind;
  SmallVector<ModuleInterface, 1> Interfaces;
  StringRef Declared;
  size_t FirstImport = Includes.size();
  for (const ModuleDirective &Written : Lines) {
    BranchConditions::State State = Conditions.of(Written.InBranch);
    if (State.Never && !KeepAll)
      continue;
    if (Written.What <= Kind::Implementation)
      Declared = Written.Name;
    if (Written.What == Kind::Interface)
      Interfaces.push_back({Written.Name, Written.Where, State.When});
    else
      Includes.emplace_back(convert(Written, Declared)).When = State.When;
  }
  File.Interfaces = saveAll(*Batch, Interfaces);
  if (!KeepAll)
    std::inplace_merge(Includes.begin(), Includes.begin() + FirstImport,
                       Includes.end(), [](const Include &A, const Include &B) {
                         return A.Where.Line < B.Where.Line;
                       });
}

/// Decodes and parses Contents, and notes what is doubtful about its text.
void SourceReader::parse(StringRef Path, ScannedFile &File) {
  // As far as git looks to tell text from other bytes.
  constexpr size_t Sample = 8000;
  std::optional<uint32_t> WrongLine =
      Contents.decode(File.Charset, convertCharset);
  bool IsHeader = kindOfFile(Path) != FileKind::Source;
  parseFile(Contents.text(), IsHeader, *Batch, Parsed);
  DirectiveList &List = Parsed.Directives;
  if (size_t Nul = Contents.text().take_front(Sample).find('\0');
      Nul != StringRef::npos) {
    if (llvm::any_of(List.scanned().Directives,
                     [](const Directive &D) { return D.Kind != DK::Other; })) {
      File.Doubt = {List.locate(Nul, Nul + 1),
                    "NUL byte in the text; a directive after one on its line "
                    "is not seen"};
      return;
    }
    File.Doubt = {{},
                  "not read, because it has NUL bytes: it is UTF-16 without a "
                  "byte order mark, or not text"};
    Contents.assign("");
    parseFile(Contents.text(), IsHeader, *Batch, Parsed);
  } else if (WrongLine) {
    File.Doubt = {{*WrongLine, 1, 0},
                  save(*Batch, "this line is not valid " + quote(File.Charset) +
                                   ", so the file is read as UTF-8")};
  } else if (std::optional<uint32_t> At = List.scanned().DoubtfulSplice) {
    File.Doubt = {List.locate(*At, *At + 1),
                  "this backslash joins the next line to this one, but follows "
                  "a byte that is not UTF-8; if it is half of a character, "
                  "name the character set with 'encoding' in .inclint.yaml"};
  }
}

ScanRef SourceReader::read(const FileSystem &Disk, StringRef Path,
                           StringRef Charset,
                           ArrayRef<PreprocessorFlags::Macro> Given,
                           SymbolTable *Symbols) {
  constexpr size_t BatchBytes = 256 << 10;
  if (!Batch || Batch->getBytesAllocated() > BatchBytes)
    Batch = std::make_shared<Arena>();
  Arena &Memory = *Batch;
  Macros = Given;
  KeepAll = Symbols;
  auto File = std::make_shared<ScannedFile>();
  File->Memory = Batch;
  Problems Failures;
  if (std::error_code Error = Disk.read(Path, Contents, &File->Stamp)) {
    Failures.push_back({"", {}, "cannot read file: " + describeError(Error)});
    Contents.assign("");
  }
  File->Bytes = Contents.raw().size();
  File->Charset = save(Memory, Charset);
  parse(Path, *File);
  File->Facts = Parsed.Facts;
  if (Parsed.TooDeep)
    Failures.push_back({"", *Parsed.TooDeep,
                        "conditionals are nested deeper than the limit of " +
                            std::to_string(limits::ConditionDepth)});

  BranchConditions Conditions(Parsed, Macros, Memory, Failures);
  addIncludes(Conditions);
  std::vector<ModuleDirective> Modules = parseModules(Parsed, Path, Memory);
  addModules(Modules, Conditions, *File);
  File->Includes = saveAll(Memory, Includes);
  File->MayBeUntaken = KeepAll ? File->Includes : saveAll(Memory, Untaken);
  File->Defects = saveAll(Memory, Parsed.Defects);
  SmallVector<Defect, 1> Kept;
  for (const Problem &P : Failures)
    Kept.push_back({P.Where, save(Memory, P.Message)});
  File->Failures = saveAll(Memory, Kept);
  if (Symbols)
    File->Code = makeProgram(Parsed, Modules, *Symbols, Memory);
  return File;
}

} // namespace inclint
