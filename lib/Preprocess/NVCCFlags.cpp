#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Preprocess/CommandLines.h"

namespace inclint {

using Row = std::pair<llvm::StringLiteral, llvm::StringLiteral>;

/// The names of a flag that takes a list, and GCC's flag for each item.
static constexpr Row Lists[] = {{"-I --include-path", "-I"},
                                {"-isystem --system-include", "-isystem"},
                                {"-include --pre-include", "-include"},
                                {"-D --define-macro", "-D"},
                                {"-U --undefine-macro", "-U"},
                                {"-std --std", "--std"}};

static constexpr Row CudaMacros[] = {
    {"-dc --device-c", "-D__CUDACC_RDC__"},
    {"-ewp --extensible-whole-program", "-D__CUDACC_EWP__"},
    {"-G --device-debug", "-D__CUDACC_DEBUG__"},
    {"-extended-lambda --extended-lambda -expt-extended-lambda "
     "--expt-extended-lambda",
     "-D__CUDACC_EXTENDED_LAMBDA__"},
    {"-expt-relaxed-constexpr --expt-relaxed-constexpr",
     "-D__CUDACC_RELAXED_CONSTEXPR__"}};

std::vector<std::string> translateNVCC(ArrayRef<std::string> Arguments) {
  std::vector<std::string> Result{"gcc", "-D__NVCC__"};
  for (size_t I = 1; I < Arguments.size(); ++I) {
    StringRef Word = Arguments[I];
    // Only a flag of one letter may have its value joined on without `=`.
    StringRef Name = isOneOf(Word.take_front(2), "-I -D -U")
                         ? Word.take_front(2)
                         : Word.split('=').first;
    auto Value = [&]() -> StringRef {
      StringRef Joined = Word.drop_front(Name.size());
      if (Joined.empty() && I + 1 < Arguments.size())
        return Arguments[++I];
      Joined.consume_front("=");
      return Joined;
    };
    for (auto [Names, Macro] : CudaMacros)
      if (isOneOf(Word, Names))
        Result.push_back(Macro.str());
    const Row *List = llvm::find_if(
        Lists, [&](const Row &R) { return isOneOf(Name, R.first); });
    if (List != std::end(Lists)) {
      for (const std::string &Item : splitList(Value()))
        Result.insert(Result.end(), {List->second.str(), Item});
    } else if (isOneOf(Name, "-Xcompiler --compiler-options")) {
      for (const std::string &Item : splitList(Value()))
        llvm::append_range(Result, splitAsShell(Item));
    } else if (isOneOf(Name, "-rdc --relocatable-device-code")) {
      Result.push_back(Value() == "true" ? "-D__CUDACC_RDC__"
                                         : "-U__CUDACC_RDC__");
    } else if (isOneOf(Name, "-default-stream --default-stream")) {
      if (Value() == "per-thread")
        Result.push_back("-DCUDA_API_PER_THREAD_DEFAULT_STREAM");
    } else if (isOneOf(Name, "-x --x")) {
      Result.push_back(("-x" + Value()).str());
    } else if (isOneOf(Name, "-ccbin --compiler-bindir")) {
      StringRef Host = Value();
      Result[0] = isUsualDriver(Host) ? Host.str() : joinPath(Host, "gcc");
    } else if (startsWith(Name, "-X") || endsWith(Name, "-options") ||
               isOneOf(Name, "-arch -maxrregcount")) {
      Value();
    } else {
      Result.push_back(Word.str());
    }
  }
  std::string Program = withSlashes(Arguments[0]);
  if (StringRef(Program).contains('/'))
    for (const char *Toolkit : {"../include", "../include/cccl"})
      Result.push_back("-isystem" + joinPath(parentPath(Program), Toolkit));
  // On Windows the host compiler is cl, which cannot be asked.
  if (isWindowsProgram(Program))
    Result[0] = Arguments[0];
  return Result;
}

} // namespace inclint
