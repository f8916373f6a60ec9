#include "Basic/StandardHeaders.h"
#include "Basic/LLVM.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"

namespace inclint {
namespace {

constexpr const char *Portable =
    // C
    "complex.h ctype.h errno.h fenv.h float.h inttypes.h iso646.h limits.h "
    "locale.h math.h setjmp.h signal.h stdalign.h stdarg.h stdatomic.h "
    "stdbit.h stdbool.h stdckdint.h stddef.h stdint.h stdio.h stdlib.h "
    "stdnoreturn.h string.h tgmath.h threads.h time.h uchar.h wchar.h wctype.h "
    // C++
    "algorithm any array atomic barrier bit bitset ccomplex cctype cerrno "
    "cfenv cfloat charconv chrono cinttypes ciso646 climits clocale cmath "
    "codecvt compare complex concepts condition_variable coroutine csetjmp "
    "csignal cstdalign cstdarg cstdbool cstddef cstdint cstdio cstdlib cstring "
    "ctgmath ctime cuchar cwchar cwctype deque exception execution expected "
    "filesystem flat_map flat_set format forward_list fstream functional "
    "future generator initializer_list inplace_vector iomanip ios iosfwd "
    "iostream istream iterator latch limits list locale map mdspan memory "
    "memory_resource mutex new numbers numeric optional ostream print queue "
    "random ranges ratio regex scoped_allocator semaphore set shared_mutex "
    "source_location span spanstream sstream stack stacktrace stdexcept "
    "stdfloat stop_token streambuf string string_view strstream syncstream "
    "system_error thread tuple type_traits typeindex typeinfo unordered_map "
    "unordered_set utility valarray variant vector version "
    // POSIX
    "aio.h arpa/inet.h cpio.h dirent.h dlfcn.h endian.h fcntl.h fmtmsg.h "
    "fnmatch.h ftw.h glob.h grp.h iconv.h langinfo.h libgen.h libintl.h "
    "monetary.h mqueue.h ndbm.h net/if.h netdb.h netinet/in.h netinet/tcp.h "
    "nl_types.h poll.h pthread.h pwd.h regex.h sched.h search.h semaphore.h "
    "spawn.h strings.h sys/ipc.h sys/mman.h sys/msg.h sys/resource.h "
    "sys/select.h sys/sem.h sys/shm.h sys/socket.h sys/stat.h sys/statvfs.h "
    "sys/time.h sys/times.h sys/types.h sys/uio.h sys/un.h sys/utsname.h "
    "sys/wait.h syslog.h tar.h termios.h ulimit.h unistd.h utime.h utmpx.h "
    "wordexp.h "
    // What C libraries and compilers add
    "alloca.h byteswap.h cpuid.h cxxabi.h elf.h err.h error.h execinfo.h "
    "features.h getopt.h ifaddrs.h link.h malloc.h memory.h paths.h pty.h "
    "resolv.h syscall.h sysexits.h ucontext.h unwind.h sys/auxv.h sys/cdefs.h "
    "sys/epoll.h sys/errno.h sys/eventfd.h sys/fcntl.h sys/file.h sys/ioctl.h "
    "sys/mount.h sys/param.h sys/poll.h sys/prctl.h sys/ptrace.h sys/queue.h "
    "sys/random.h sys/signal.h sys/syscall.h sys/sysctl.h sys/timeb.h "
    "arm_neon.h emmintrin.h immintrin.h x86intrin.h xmmintrin.h";

/// In lower case, which is not how everyone writes them.
constexpr const char *Windows =
    "bcrypt.h comdef.h commctrl.h commdlg.h conio.h crtdbg.h dbghelp.h "
    "direct.h excpt.h intrin.h io.h iphlpapi.h mmsystem.h mswsock.h ntstatus.h "
    "objbase.h ole2.h process.h psapi.h share.h shellapi.h shlobj.h shlwapi.h "
    "strsafe.h tchar.h tlhelp32.h winbase.h wincrypt.h windef.h windows.h "
    "windowsx.h winerror.h wininet.h winioctl.h winnt.h winreg.h winsock.h "
    "winsock2.h winternl.h winuser.h ws2tcpip.h";

constexpr const char *Repeatable =
    "assert.h cassert initguid.h poppack.h pshpack1.h pshpack2.h pshpack4.h "
    "pshpack8.h";

llvm::DenseMap<StringRef, const char *> makeTable() {
  llvm::DenseMap<StringRef, const char *> ListOf(350);
  for (const char *List : {Portable, Windows, Repeatable})
    for (StringRef Name : llvm::split(List, " "))
      ListOf[Name] = List;
  return ListOf;
}

} // namespace

HeaderOrigin originOfHeader(StringRef Spelling) {
  constexpr size_t Longest = 20;
  static const auto Table = makeTable();
  if (Spelling.size() > Longest)
    return HeaderOrigin::Unknown;
  std::string Lower = Spelling.lower();
  const char *List = Table.lookup(Lower);
  if (!List || (List != Windows && Spelling != Lower))
    return HeaderOrigin::Unknown;
  return List == Repeatable ? HeaderOrigin::Repeatable : HeaderOrigin::Standard;
}

} // namespace inclint
