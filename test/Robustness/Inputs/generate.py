"""Usage: generate.py SHAPE SIZE. Writes a hostile project into the folder SHAPE."""
import random
import sys
from pathlib import Path

shape, size = sys.argv[1], int(sys.argv[2])
folder = Path(shape)
folder.mkdir()
chance = random.Random(1)


def include(number, condition=None):
    line = f'#include "h{number}.h"\n'
    return f"#if {condition}\n{line}#endif\n" if condition else line


def mixed():
    return f"{chance.choice(['', '!'])}defined(C{chance.randrange(8)})"


def others(i):
    return (j for j in range(size) if j != i)


bodies = {
    "ring": lambda i: include((i + 1) % size),
    "chain": lambda i: include(i + 1) if i + 1 < size else "",
    "dense": lambda i: "".join(map(include, others(i))),
    "mixed": lambda i: "".join(include(j, mixed()) for j in others(i)),
    # Every cycle needs both UP and !UP.
    "impossible": lambda i: "".join(
        include(j, "UP" if j > i else "!UP") for j in others(i)
    ),
}
for i in range(size):
    if shape == "junk":
        name = f"j{i}.{['h', 'c', 'map', 'html', 'txt'][i % 5]}"
        # A source with NUL bytes is not read.
        junk = chance.randbytes(20000)
        (folder / name).write_bytes(junk if i % 5 > 1 else junk.replace(b"\0", b"\1"))
    else:
        text = f"#ifndef H{i}\n#define H{i}\n{bodies[shape](i)}#endif\n"
        (folder / f"h{i}.h").write_text(text)
(folder / "main.c").write_text("" if shape == "junk" else include(0))
