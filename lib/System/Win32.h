// What the files for Windows share.

#ifndef INCLINT_SYSTEM_WIN32_H
#define INCLINT_SYSTEM_WIN32_H

#include "Basic/LLVM.h"
#include <string_view>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define NOGDI
#define NOUSER
#define WIN32_LEAN_AND_MEAN
#include <windows.h> // IWYU pragma: export

namespace inclint::win32 {

inline std::wstring widen(StringRef Text) {
  std::wstring Wide(Text.size(), 0);
  Wide.resize(::MultiByteToWideChar(CP_UTF8, 0, Text.data(), Text.size(),
                                    Wide.data(), Wide.size()));
  return Wide;
}

inline std::string narrow(std::wstring_view Wide) {
  std::string Text(3 * Wide.size(), 0);
  Text.resize(::WideCharToMultiByte(CP_UTF8, 0, Wide.data(), Wide.size(),
                                    Text.data(), Text.size(), nullptr,
                                    nullptr));
  return Text;
}

/// Closes a handle.
class Handle {
public:
  explicit Handle(HANDLE Value = nullptr) { reset(Value); }
  ~Handle() { reset(); }
  Handle(const Handle &) = delete;
  Handle &operator=(const Handle &) = delete;

  void reset(HANDLE New = nullptr) {
    if (Value)
      ::CloseHandle(Value);
    Value = New == INVALID_HANDLE_VALUE ? nullptr : New;
  }
  /// Null if there is none.
  operator HANDLE() const { return Value; }

private:
  HANDLE Value = nullptr;
};

} // namespace inclint::win32

#endif // INCLINT_SYSTEM_WIN32_H
