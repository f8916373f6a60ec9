// Preloaded, runs the shell command $DO just before the call that $AT names:
// "open a.h 2" is the second time that a.h is opened, "read a.h 1" the first
// read from it, and "fsync - 1" the first flush of any file.

#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static void before(const char *Call, const char *Path) {
  static int Seen;
  char WantedCall[16], WantedName[64];
  int Turn;
  const char *Slash = strrchr(Path, '/');
  if (sscanf(getenv("AT"), "%15s %63s %d", WantedCall, WantedName, &Turn) !=
          3 ||
      strcmp(Call, WantedCall) ||
      strcmp(Slash ? Slash + 1 : Path, WantedName) || ++Seen != Turn)
    return;
  unsetenv("LD_PRELOAD");
  if (system(getenv("DO")))
    _exit(99);
}

int openat(int Directory, const char *Path, int Flags, ...) {
  va_list Rest;
  va_start(Rest, Flags);
  int Mode = va_arg(Rest, int);
  va_end(Rest);
  before("open", Path);
  return syscall(SYS_openat, Directory, Path, Flags, Mode);
}

int open(const char *Path, int Flags, int Mode) {
  const int WorkingDirectory = -100;
  return openat(WorkingDirectory, Path, Flags, Mode);
}

ssize_t read(int Descriptor, void *Buffer, size_t Size) {
  char Link[64], Path[4096] = "";
  snprintf(Link, sizeof(Link), "/proc/self/fd/%d", Descriptor);
  if (readlink(Link, Path, sizeof(Path) - 1) > 0)
    before("read", Path);
  return syscall(SYS_read, Descriptor, Buffer, Size);
}

int fsync(int Descriptor) {
  before("fsync", "-");
  return syscall(SYS_fsync, Descriptor);
}
