// Preloaded, makes the disk ignore the case of ASCII letters, as Linux shows
// exFAT: a listing has the true names, and realpath() keeps the case it is
// given. With -DACCENTS it minds case, but takes both forms of an e with an
// acute accent for one, as a case-sensitive APFS does.

#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#define REAL(Name) ((__typeof__(&Name))dlsym(RTLD_NEXT, #Name))

static int exists(const char *Path) {
  const int WorkingDirectory = -100;
  return syscall(SYS_faccessat, WorkingDirectory, Path, F_OK) == 0;
}

static int same(const char *A, const char *B) {
#ifdef ACCENTS
  while (*A && *B) {
    int InA = !strncmp(A, "e\u0301", 3) ? 3 : !strncmp(A, "\u00e9", 2) * 2;
    int InB = !strncmp(B, "e\u0301", 3) ? 3 : !strncmp(B, "\u00e9", 2) * 2;
    if (InA && InB)
      A += InA, B += InB;
    else if (*A++ != *B++)
      return 0;
  }
  return *A == *B;
#else
  return !strcasecmp(A, B);
#endif
}

static const char *respell(const char *Given, char *Path) {
  if (!Given || strlen(Given) >= PATH_MAX / 2 || exists(Given))
    return Given;
  for (const char *End; *Given; Given = End + (*End == '/')) {
    End = strchrnul(Given, '/');
    char Parent[PATH_MAX + 1], *Name = Path + strlen(Path);
    snprintf(Parent, sizeof(Parent), "%s.", Path);
    strncat(Name, Given, End - Given);
    DIR *Listing = exists(Path) ? NULL : REAL(opendir)(Parent);
    for (struct dirent *Entry; Listing && (Entry = readdir(Listing));)
      if (same(Entry->d_name, Name))
        strcpy(Name, Entry->d_name);
    if (Listing)
      closedir(Listing);
    strncat(Name, End, 1);
  }
  return Path;
}

#define TRUE_NAME(Path) respell(Path, (char[PATH_MAX]){0})
#define WRAP(Result, Name, Parameters, ...)                                    \
  Result Name Parameters { return REAL(Name)(__VA_ARGS__); }

WRAP(DIR *, opendir, (const char *P), TRUE_NAME(P))
WRAP(FILE *, fopen, (const char *P, const char *Mode), TRUE_NAME(P), Mode)
WRAP(int, open, (const char *P, int Flags, int Mode), TRUE_NAME(P), Flags, Mode)
WRAP(int, open64, (const char *P, int Flags, int Mode), TRUE_NAME(P), Flags,
     Mode)
WRAP(int, __open64_2, (const char *P, int Flags), TRUE_NAME(P), Flags)
WRAP(int, stat, (const char *P, void *Into), TRUE_NAME(P), Into)
WRAP(int, stat64, (const char *P, void *Into), TRUE_NAME(P), Into)
WRAP(int, lstat, (const char *P, void *Into), TRUE_NAME(P), Into)
WRAP(int, lstat64, (const char *P, void *Into), TRUE_NAME(P), Into)
WRAP(int, access, (const char *P, int Mode), TRUE_NAME(P), Mode)
WRAP(int, mkdir, (const char *P, int Mode), TRUE_NAME(P), Mode)
WRAP(int, chdir, (const char *P), TRUE_NAME(P))
WRAP(int, unlink, (const char *P), TRUE_NAME(P))
// So a change of case alone does nothing, as with Linux's own drivers.
WRAP(int, rename, (const char *A, const char *B), TRUE_NAME(A), TRUE_NAME(B))

char *realpath(const char *Given, char *Into) {
  char *Real = REAL(realpath)(TRUE_NAME(Given), Into);
  size_t Size = strlen(Given);
  if (Real && strlen(Real) >= Size &&
      !strcasecmp(Real + strlen(Real) - Size, Given))
    strcpy(Real + strlen(Real) - Size, Given);
  return Real;
}
