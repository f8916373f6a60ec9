// Stands in for a compiler under wine. It runs the script of its name
// beside it, or else this machine's program of that name, and writes paths and line ends as a compiler for Windows does. Wine can
// start a Unix program, but cannot give it a pipe, so files carry the streams.

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

// $0 is the stem of the files, and $1 the directory. Unix has no drive Z:, and
// the rule that -MF writes gets it back.
static char Script[] =
    "cd \"$1\"; shift; rule= last=; "
    "for word; do shift; [ \"$last\" != -MF ] || rule=${word#Z:}; last=$word; "
    "set -- \"$@\" \"${word//Z:\\//\\/}\"; done; "
    "LC_ALL=C \"$@\" <\"$0.0\" >\"$0.1\" 2>\"$0.2\"; status=$?; "
    "sed -i 's,^ /, Z:/,; /^\\t/s,\"/,\"Z:/,; s,$,\\r,' \"$0.1\" \"$0.2\"; "
    "[ ! -e \"$rule\" ] || sed -i 's, /, Z:/,g; s,/,\\\\,g; s,$,\\r,' \"$rule\"; "
    "exit $status";

static char *narrow(const wchar_t *Wide) {
  int Size = 3 * wcslen(Wide) + 1;
  char *Text = malloc(Size);
  WideCharToMultiByte(CP_UTF8, 0, Wide, -1, Text, Size, NULL, NULL);
  return Text;
}

static void copy(FILE *From, FILE *To) {
  char Block[1 << 16];
  for (size_t Size; From && (Size = fread(Block, 1, sizeof Block, From));)
    fwrite(Block, 1, Size, To);
  fflush(To);
}

int wmain(int Count, wchar_t **Words) {
  char *(*UnixName)(const wchar_t *) = (void *)GetProcAddress(
      GetModuleHandleA("kernel32"), "wine_get_unix_file_name");
  LONG (*Spawn)(char **, int Wait) = (void *)GetProcAddress(
      GetModuleHandleA("ntdll"), "__wine_unix_spawnvp");
  wchar_t Stem[MAX_PATH], Path[MAX_PATH];
  swprintf(Stem, MAX_PATH, L"C:\\bridge-%lu", GetCurrentProcessId());
  *wcsrchr(Words[0], L'.') = 0;
  char *Name = _waccess(Words[0], 0) == 0 ? UnixName(Words[0])
                                          : narrow(wcsrchr(Words[0], L'\\') + 1);
  char **Line = calloc(Count + 6, sizeof *Line),
       *Start[] = {"/bin/bash",    "-c",           Script,
                   UnixName(Stem), UnixName(L"."), Name};
  memcpy(Line, Start, sizeof Start);
  for (int I = 1; I < Count; ++I)
    Line[I + 5] = narrow(Words[I]);

  FILE *Streams[] = {stdin, stdout, stderr};
  int Status = 0;
  for (int I = 0; I < 3; ++I) {
    _setmode(I, _O_BINARY);
    swprintf(Path, MAX_PATH, L"%ls.%d", Stem, I);
    FILE *File = _wfopen(Path, I ? L"rb" : L"wb");
    copy(I ? File : stdin, I ? Streams[I] : File);
    fclose(File);
    if (I == 0)
      Status = Spawn(Line, TRUE);
    _wremove(Path);
  }
  return Status;
}
