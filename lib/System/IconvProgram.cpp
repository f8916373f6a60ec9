#include "System/IconvProgram.h"
#include "Basic/LLVM.h"
#include "System/Process.h"
#include <map>
#include <mutex>
#ifdef __GLIBC__
#include <sys/auxv.h>
#endif

namespace inclint {
namespace {

ProcessResult runIconv(StringRef Bytes, StringRef From, StringRef To) {
  constexpr unsigned Seconds = 60;
  static const std::string Program = findOnPath("iconv");
  if (Program.empty())
    return {-1, "", "it is not on PATH"};
  return runProcess({Program, "-f", From.str(), "-t", To.str()},
                    {Bytes, {}, Seconds});
}

/// ASCII, less what shifts an encoding such as ISO-2022-JP to another state.
bool isPlain(char C) {
  auto Byte = static_cast<unsigned char>(C);
  return Byte < 0x80 && Byte != 0x0E && Byte != 0x0F && Byte != 0x1B;
}

enum class Conversion : uint8_t { Unknown, KeepsPlainText, ChangesPlainText };

Conversion askOnce(StringRef From, StringRef To) {
  static std::mutex Asking;
  static std::map<std::pair<std::string, std::string>, Conversion> Answers;
  std::lock_guard<std::mutex> Lock(Asking);
  auto [Answer, IsNew] = Answers.try_emplace({From.str(), To.str()});
  if (!IsNew)
    return Answer->second;
  std::string Plain;
  for (int C = 0; C < 0x80; ++C)
    if (isPlain(static_cast<char>(C)))
      Plain += static_cast<char>(C);
  ProcessResult Ran = runIconv(Plain, From, To);
  if (Ran.Status == 0 && Ran.Output == Plain)
    return Answer->second = Conversion::KeepsPlainText;
  return Answer->second = runIconv("", From, To).Status == 0
                              ? Conversion::ChangesPlainText
                              : Conversion::Unknown;
}

} // namespace

bool needsIconvProgram() {
#ifdef __GLIBC__
  // The address of the dynamic loader.
  return getauxval(AT_BASE) == 0;
#else
  return false;
#endif
}

bool convertByProgram(StringRef Bytes, StringRef From, StringRef To,
                      std::string &Out) {
  Out.clear();
  Conversion Kind = askOnce(From, To);
  if (Kind == Conversion::Unknown)
    return false;
  // Most files need no process.
  if (Bytes.empty() ||
      (Kind == Conversion::KeepsPlainText && llvm::all_of(Bytes, isPlain))) {
    Out = Bytes.str();
    return true;
  }
  ProcessResult Ran = runIconv(Bytes, From, To);
  Out = std::move(Ran.Output);
  return Ran.Status == 0;
}

std::string whyNoIconvProgram() {
  static const ProcessResult Ran = runIconv("", "UTF-8", "UTF-8");
  if (Ran.Status == 0)
    return "";
  return Ran.complaint().empty() ? "it failed" : Ran.complaint().str();
}

} // namespace inclint
