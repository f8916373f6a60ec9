"""Time the language server on Linux against a whole lint."""
import re
import statistics
import subprocess
import time
from functools import partial
from pathlib import Path
from typing import Callable, Iterator

from lsp import Client

# A name, our figure, the figure to divide by, and the target.
Row = tuple[str, float, float, float]


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def resident_mib(client: Client) -> float:
    status = Path(f"/proc/{client.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024


def measure(inclint: str, tree: Path) -> Iterator[Row]:
    lint = partial(subprocess.run, [inclint], cwd=tree, capture_output=True)
    whole = statistics.median(milliseconds(lint) for _ in range(5))
    header = tree / "include/linux/kref.h"
    clients: list[Client] = []

    def load() -> None:
        clients.append(Client([inclint, "--lsp"], tree))
        clients[-1].start(tree)
        clients[-1].open(header)
        clients[-1].wait_for(header)

    loads = []
    for _ in range(5):
        if clients:
            clients.pop().stop()
        loads.append(milliseconds(load))
    yield "Linux, first diagnostics / lint", statistics.median(loads), whole, 1.5

    client = clients[0]

    def put(line: str) -> None:
        client.edit(header, line + "\n", 0, 0, 1, 0)
        client.wait_for(header)

    put("// first")
    first = resident_mib(client)
    # The include closes a cycle.
    cycle = ["#include <linux/kobject.h>", "// gone"]
    typing = [f"// {count}" for count in range(500)]
    for name, lines in ("typing", typing), ("an include", cycle * 250):
        times = [milliseconds(partial(put, line)) for line in lines]
        yield f"Linux, edit ({name}) / lint", statistics.median(times), whole, 0.1
    yield "Linux, MiB after 1,000 edits / after one", resident_mib(client), first, 1.2
    client.stop()
