#include "Preprocess/Languages.h"
#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/Text.h"
#include "Preprocess/CommandLines.h"

namespace inclint {

Language languageNamed(StringRef Name) {
  for (StringRef Suffix : {"-header", "-module", "-system", "-user"})
    Name.consume_back(Suffix);
  for (StringRef Known :
       {"c", "c++", "objective-c", "objective-c++", "assembler-with-cpp"})
    if (Name == Known)
      return {Known, ""};
  // nvcc's name for it, and clang's.
  if (Name == "cu" || Name == "cuda")
    return {"c++", Name == "cu" ? "__CUDACC__" : "__CUDACC__ __CUDA__"};
  if (Name == "hip")
    return {"c++", "__HIPCC__ __HIP__"};
  return {};
}

Language languageOfFile(StringRef File, bool PrefersCxx) {
  StringRef Extension = baseName(File).rsplit('.').second;
  if (Extension == "c" || Extension == "h")
    return languageNamed(PrefersCxx ? "c++" : "c");
  if (isOneOf(Extension, "m mm M"))
    return languageNamed(Extension == "m" ? "objective-c" : "objective-c++");
  if (isOneOf(Extension, "S sx"))
    return languageNamed("assembler-with-cpp");
  if (isOneOf(Extension, "cu hip"))
    return languageNamed(Extension);
  return languageNamed(kindOfFile(File) == FileKind::Other ? "" : "c++");
}

} // namespace inclint
