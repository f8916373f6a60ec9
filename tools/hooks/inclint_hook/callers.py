"""The command lines of the processes that this one descends from."""
import ctypes
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

if sys.platform == "win32":
    KERNEL = ctypes.windll.kernel32
    KERNEL.OpenProcess.restype = ctypes.c_void_p
    WORD = ctypes.sizeof(ctypes.c_void_p)

    def describe(process: ctypes.c_void_p) -> tuple[str, int]:
        """Its command line and its parent, by the structures of <winternl.h>."""

        def read(address: int, size: int) -> bytes:
            into = ctypes.create_string_buffer(size)
            start, count = ctypes.c_void_p(address), ctypes.c_size_t(size)
            KERNEL.ReadProcessMemory(process, start, into, count, None)
            return into.raw

        def number(address: int, size: int = WORD) -> int:
            return int.from_bytes(read(address, size), "little")

        basic = (ctypes.c_size_t * 6)()
        ctypes.windll.ntdll.NtQueryInformationProcess(process, 0, basic, 6 * WORD, None)
        parameters = number(basic[1] + 4 * WORD)
        command_line = parameters + 16 + 12 * WORD
        text = read(number(command_line + WORD), number(command_line, 2))
        return text.decode("utf-16-le", "replace"), basic[5]

    def callers() -> Iterator[str]:
        """From this process on, as far as they can be read."""
        query_and_read = 0x410
        process, seen = os.getpid(), set()
        while process not in seen:
            seen.add(process)
            handle = ctypes.c_void_p(KERNEL.OpenProcess(query_and_read, False, process))
            if not handle:
                return
            line, process = describe(handle)
            KERNEL.CloseHandle(handle)
            yield line

else:

    def callers() -> Iterator[str]:
        """The parent's alone, since no launcher is needed here."""
        parent = str(os.getppid())
        listed = Path("/proc", parent, "cmdline")
        if listed.exists():
            line = listed.read_bytes().replace(b"\0", b" ")
        else:
            command = ["ps", "-ww", "-o", "args=", "-p", parent]
            line = subprocess.run(command, stdout=subprocess.PIPE).stdout
        yield os.fsdecode(line)
