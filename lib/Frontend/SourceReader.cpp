#include "Frontend/SourceReader.h"
#include "Basic/Limits.h"
#include "Preprocess/BranchConditions.h"

namespace inclint {

using DK = DirectiveKind;
using Form = IncludeDirective::Form;

Include SourceReader::convert(const IncludeDirective &Written,
                              ArrayRef<PreprocessorFlags::Macro> Macros) {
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
  if (!I.Form.Computed)
    return I;

  auto Given = llvm::find_if(llvm::reverse(Macros), [&](const auto &Macro) {
    return Macro.name() == Written.Name;
  });
  StringRef Value =
      Given != Macros.rend() && Given->Defines ? Given->value() : "";
  I.Form.Nameless =
      !(Value.size() > 2 && ((Value[0] == '"' && Value.back() == '"') ||
                             (Value[0] == '<' && Value.back() == '>')));
  if (!I.Form.Nameless) {
    I.Spelling = save(*Batch, Value.drop_front().drop_back());
    I.Form.Angled = Value[0] == '<';
  }
  return I;
}

ScanRef SourceReader::scan(const FileSystem &Disk, StringRef Path,
                           ArrayRef<PreprocessorFlags::Macro> Macros,
                           SymbolTable *Symbols) {
  constexpr size_t BatchBytes = 256 << 10;
  if (!Batch || Batch->getBytesAllocated() > BatchBytes)
    Batch = std::make_shared<Arena>();
  Arena &Memory = *Batch;
  bool KeepAll = Symbols;
  auto File = std::make_shared<ScannedFile>();
  File->Memory = Batch;
  Problems Failures;
  if (std::error_code Error = Disk.read(Path, Contents, &File->Stamp)) {
    Failures.push_back({"", {}, "cannot read file: " + describeError(Error)});
    Contents.assign("");
  }
  File->Bytes = Contents.raw().size();
  parseFile(Contents.text(), kindOfFile(Path) != FileKind::Source, Memory,
            Parsed);
  File->Facts = Parsed.Facts;
  if (Parsed.TooDeep)
    Failures.push_back({"", *Parsed.TooDeep,
                        "conditionals are nested deeper than the limit of " +
                            std::to_string(limits::ConditionDepth)});

  bool GuardIsWhole = Parsed.Facts.HeaderGuard.What == Guard::Kind::Whole;
  BranchConditions Conditions(Parsed, Macros, Memory, Failures);
  Includes.clear();
  for (const IncludeDirective &Written : Parsed.Includes) {
    BranchConditions::State State = Conditions.of(Written.InBranch);
    bool Malformed = Written.Written == Form::Malformed;
    if (!KeepAll && Malformed && !State.Never)
      Parsed.Defects.push_back({Written.Where, Written.Name});
    if (!KeepAll && (Malformed || State.Never))
      continue;
    Include &I = Includes.emplace_back(convert(Written, Macros));
    I.When = State.When;
    I.Form.InPartialGuard = State.InGuard && !GuardIsWhole;
  }
  File->Includes = saveAll(Memory, Includes);
  File->Defects = saveAll(Memory, Parsed.Defects);
  SmallVector<Defect, 1> Kept;
  for (const Problem &P : Failures)
    Kept.push_back({P.Where, save(Memory, P.Message)});
  File->Failures = saveAll(Memory, Kept);
  if (Symbols)
    File->Code = makeProgram(Parsed, *Symbols, Memory);
  return File;
}

} // namespace inclint
