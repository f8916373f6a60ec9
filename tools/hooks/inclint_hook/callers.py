"""The command lines of the processes that this one descends from."""
import ctypes
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

if sys.platform == "win32":

    def callers() -> Iterator[str]:
        query_limited, basic_information, command_line = 0x1000, 0, 60
        kernel, query = ctypes.windll.kernel32, ctypes.windll.ntdll
        kernel.OpenProcess.restype = ctypes.c_void_p
        process, seen = os.getppid(), set()
        while process not in seen:
            seen.add(process)
            handle = ctypes.c_void_p(kernel.OpenProcess(query_limited, False, process))
            # A UNICODE_STRING with its text, and a PROCESS_BASIC_INFORMATION.
            line, facts = (ctypes.c_size_t * 20000)(), (ctypes.c_size_t * 6)()
            failed = any(
                query.NtQueryInformationProcess(
                    handle, kind, into, ctypes.sizeof(into), None
                )
                for kind, into in [(command_line, line), (basic_information, facts)]
            )
            kernel.CloseHandle(handle)
            if failed:
                return
            yield ctypes.wstring_at(line[1], (line[0] & 0xFFFF) // 2)
            process = facts[5]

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
