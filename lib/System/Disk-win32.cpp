#include "Basic/LLVM.h"
#include "Basic/Paths.h"
#include "Basic/WindowsPaths.h"
#include "System/Disk.h"
#include "System/FileSystem.h"
#include "System/Win32.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/WindowsError.h"
#include <system_error>
#include <winioctl.h>

namespace inclint::disk {
namespace {

using win32::Handle;
using win32::narrow;

constexpr DWORD ShareAll =
    FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

std::error_code lastError() {
  switch (DWORD Code = ::GetLastError()) {
  case ERROR_SHARING_VIOLATION:
  case ERROR_LOCK_VIOLATION:
  case ERROR_USER_MAPPED_FILE:
    return std::make_error_code(std::errc::text_file_busy);
  case ERROR_INVALID_NAME:
    return std::make_error_code(std::errc::no_such_file_or_directory);
  case ERROR_DIRECTORY:
    return std::make_error_code(std::errc::not_a_directory);
  default:
    return llvm::mapWindowsError(Code);
  }
}

/// The text that \p Ask writes, as do the calls that tell the room they need.
std::wstring fetch(function_ref<DWORD(wchar_t *, DWORD)> Ask) {
  std::wstring Text(MAX_PATH, 0);
  DWORD Size = Ask(Text.data(), Text.size());
  if (Size >= Text.size()) {
    Text.resize(Size + 1);
    Size = Ask(Text.data(), Text.size());
  }
  Text.resize(Size < Text.size() ? Size : 0);
  return Text;
}

/// \p Path in the form that has no limit of 260 characters.
std::wstring longPath(StringRef Path) {
  std::wstring Given = win32::widen(Path);
  std::wstring Full = fetch([&](wchar_t *Room, DWORD Size) {
    return ::GetFullPathNameW(Given.c_str(), Size, Room, nullptr);
  });
  // Before Windows 11, `src/aux.h` and `src/nul.cc` would name devices.
  if (StringRef Name = baseName(Path); Full.compare(0, 4, L"\\\\.\\") == 0 &&
                                       Name != Path && Name.contains('.') &&
                                       !startsWith(Path, "//./")) {
    Full = longPath(parentPath(Path));
    return Full + (!Full.empty() && Full.back() == L'\\' ? L"" : L"\\") +
           win32::widen(Name);
  }
  if (Full.size() < 3 || Full[2] == L'.' || Full[2] == L'?')
    return Full;
  return Full[1] == L':' ? L"\\\\?\\" + Full : L"\\\\?\\UNC" + Full.substr(1);
}

HANDLE openEntry(StringRef Path, DWORD Access, DWORD Share = ShareAll,
                 DWORD Flags = 0) {
  return ::CreateFileW(longPath(Path).c_str(), Access, Share, nullptr,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | Flags,
                       nullptr);
}

/// Virus scanners and indexers open a file for a moment after it has changed.
std::error_code patiently(function_ref<std::error_code()> Try) {
  constexpr DWORD LongestWait = 512;
  std::error_code Error = Try();
  for (DWORD Wait = 1;
       Error == std::errc::text_file_busy && Wait <= LongestWait; Wait *= 2) {
    ::Sleep(Wait);
    Error = Try();
  }
  return Error;
}

std::error_code tryAlone(StringRef Path) {
  return Handle(openEntry(Path, GENERIC_READ | DELETE, 0)) ? std::error_code()
                                                           : lastError();
}

/// Other reparse points, such as OneDrive's, are files like any other.
EntryKind kindOfEntry(DWORD Attributes, DWORD Tag) {
  if ((Attributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
      (Tag == IO_REPARSE_TAG_SYMLINK || Tag == IO_REPARSE_TAG_MOUNT_POINT))
    return EntryKind::Link;
  return Attributes & FILE_ATTRIBUTE_DIRECTORY ? EntryKind::Directory
                                               : EntryKind::File;
}

/// Empty on a disk that has none.
std::string permissionsOf(const std::wstring &Path) {
  DWORD Size = 0;
  ::GetFileSecurityW(Path.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0,
                     &Size);
  std::string Security(Size, 0);
  return ::GetFileSecurityW(Path.c_str(), DACL_SECURITY_INFORMATION,
                            Security.data(), Size, &Size)
             ? Security
             : "";
}

std::error_code copyPermissions(const std::wstring &From,
                                const std::wstring &To) {
  std::string Security = permissionsOf(From);
  if (Security.empty() || Security == permissionsOf(To))
    return {};
  // A share may let a user write files, and not set permissions.
  return ::SetFileSecurityW(To.c_str(), DACL_SECURITY_INFORMATION,
                            Security.data()) ||
                 ::GetLastError() == ERROR_ACCESS_DENIED
             ? std::error_code()
             : lastError();
}

} // namespace

std::error_code
withFile(StringRef Path,
         function_ref<std::error_code(llvm::sys::fs::file_t)> Read) {
  Handle File;
  std::error_code Error = patiently([&] {
    File.reset(openEntry(Path, GENERIC_READ));
    return File ? std::error_code() : lastError();
  });
  return Error ? Error : Read(File);
}

std::error_code list(StringRef Path,
                     function_ref<bool(StringRef, EntryKind)> Visit) {
  WIN32_FIND_DATAW Entry;
  HANDLE Search = ::FindFirstFileExW(
      longPath(joinPath(Path, "*")).c_str(), FindExInfoBasic, &Entry,
      FindExSearchNameMatch, nullptr, FIND_FIRST_EX_LARGE_FETCH);
  // The top of an empty drive has not even `.`.
  if (Search == INVALID_HANDLE_VALUE)
    return ::GetLastError() == ERROR_FILE_NOT_FOUND ? std::error_code()
                                                    : lastError();
  bool Wants = true;
  do {
    if (std::string Name = narrow(Entry.cFileName); Name != "." && Name != "..")
      Wants =
          Visit(Name, kindOfEntry(Entry.dwFileAttributes, Entry.dwReserved0));
  } while (Wants && ::FindNextFileW(Search, &Entry));
  std::error_code Error = !Wants || ::GetLastError() == ERROR_NO_MORE_FILES
                              ? std::error_code()
                              : lastError();
  ::FindClose(Search);
  return Error;
}

EntryKind kindOf(StringRef Path) {
  FILE_ATTRIBUTE_TAG_INFO Info{::GetFileAttributesW(longPath(Path).c_str()), 0};
  if (Info.FileAttributes == INVALID_FILE_ATTRIBUTES)
    return EntryKind::Missing;
  if (Info.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)
    ::GetFileInformationByHandleEx(
        Handle(openEntry(Path, 0, ShareAll, FILE_FLAG_OPEN_REPARSE_POINT)),
        FileAttributeTagInfo, &Info, sizeof(Info));
  return kindOfEntry(Info.FileAttributes, Info.ReparseTag);
}

std::string readLink(StringRef Path) {
  // A REPARSE_DATA_BUFFER, which only the headers for drivers declare.
  constexpr size_t NameOffset = 8, NameSize = 10, JunctionNames = 16,
                   LinkNames = 20;
  using namespace llvm::support::endian;
  alignas(DWORD) char Data[MAXIMUM_REPARSE_DATA_BUFFER_SIZE];
  DWORD Size = 0;
  if (!::DeviceIoControl(
          Handle(openEntry(Path, 0, ShareAll, FILE_FLAG_OPEN_REPARSE_POINT)),
          FSCTL_GET_REPARSE_POINT, nullptr, 0, Data, sizeof(Data), &Size,
          nullptr) ||
      Size < JunctionNames)
    return "";
  StringRef Name =
      StringRef(Data, Size)
          .substr((read32le(Data) == IO_REPARSE_TAG_SYMLINK ? LinkNames
                                                            : JunctionNames) +
                      read16le(Data + NameOffset),
                  read16le(Data + NameSize));
  std::string Target =
      narrow({reinterpret_cast<const wchar_t *>(Name.data()), Name.size() / 2});
  if (startsWith(Target, "\\??\\"))
    Target[1] = '\\';
  return windows::normalize(Target);
}

std::error_code makeLink(StringRef Target, StringRef Path) {
  std::wstring Wide = win32::widen(Target);
  std::replace(Wide.begin(), Wide.end(), L'/', L'\\');
  // What a move will put at the target may not be there yet, so the link that
  // this one replaces cannot be asked either; only a header has a suffix.
  EntryKind Kind = kindOf(joinPath(parentPath(Path), Target));
  bool ToDirectory = Kind == EntryKind::Missing
                         ? kindOfFile(Target) == FileKind::Other
                         : Kind == EntryKind::Directory;
  return ::CreateSymbolicLinkW(
             longPath(Path).c_str(), Wide.c_str(),
             (ToDirectory ? SYMBOLIC_LINK_FLAG_DIRECTORY : 0) |
                 SYMBOLIC_LINK_FLAG_ALLOW_UNPRIVILEGED_CREATE)
             ? std::error_code()
             : lastError();
}

bool hasLinks() { return false; }

// Whoever opened the file under its first name would hold the second too.
std::error_code addName(StringRef, StringRef) {
  return std::make_error_code(std::errc::not_supported);
}

std::error_code resolve(StringRef Path, std::string &Real) {
  Handle File(openEntry(Path, 0));
  if (!File)
    return lastError();
  std::wstring Final = fetch([&](wchar_t *Room, DWORD Size) {
    return ::GetFinalPathNameByHandleW(File, Room, Size, FILE_NAME_NORMALIZED);
  });
  // The drivers of some RAM disks cannot tell.
  Real = windows::normalize(narrow(Final.empty() ? longPath(Path) : Final));
  if (Real.size() > windows::rootSize(Real) && Real.back() == '/')
    Real.pop_back();
  return {};
}

std::error_code rename(StringRef From, StringRef To) {
  return patiently([&] {
    if (::MoveFileExW(longPath(From).c_str(), longPath(To).c_str(),
                      MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
      return std::error_code();
    // Windows says only that access is denied if the file to replace is open.
    std::error_code Error = lastError(), Cause = tryAlone(To);
    return Cause == std::errc::text_file_busy ? Cause : Error;
  });
}

std::error_code writeSuccessor(const std::string &Path, StringRef Bytes,
                               const std::string &Name) {
  std::wstring Old = longPath(Path), New = longPath(Name);
  bool Exists = kindOf(Path) != EntryKind::Missing;
  // A copy has the attributes and the alternate streams.
  if (Exists && !::CopyFileW(Old.c_str(), New.c_str(), /*FailIfExists=*/TRUE))
    return lastError();
  Handle File;
  if (std::error_code Error = patiently([&] {
        File.reset(::CreateFileW(New.c_str(), GENERIC_WRITE, ShareAll, nullptr,
                                 Exists ? OPEN_EXISTING : CREATE_NEW,
                                 FILE_ATTRIBUTE_NORMAL, nullptr));
        return File ? std::error_code() : lastError();
      })) {
    // The copy of a read-only file could not be removed.
    ::SetFileAttributesW(New.c_str(), FILE_ATTRIBUTE_NORMAL);
    return Error;
  }
  constexpr size_t LargestWrite = 1 << 24;
  for (DWORD Done = 0; !Bytes.empty(); Bytes = Bytes.drop_front(Done))
    if (!::WriteFile(File, Bytes.data(), std::min(Bytes.size(), LargestWrite),
                     &Done, nullptr))
      return lastError();
  // A write of nothing would keep the time of the copy, which is the old one.
  FILETIME Now;
  ::GetSystemTimeAsFileTime(&Now);
  if (!::SetEndOfFile(File) || !::SetFileTime(File, nullptr, nullptr, &Now) ||
      !::FlushFileBuffers(File))
    return lastError();
  return Exists ? copyPermissions(Old, New) : std::error_code();
}

bool isHeldOpen(StringRef Path) {
  return patiently([&] { return tryAlone(Path); }) == std::errc::text_file_busy;
}

} // namespace inclint::disk
