"""Projects in shapes that tempt an algorithm to take quadratic time."""
import json
import random
from pathlib import Path
from typing import Callable, Iterable

from maps import generate_maps


def write(path: Path, includes: Iterable[str], code: str = "") -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    guard = "#pragma once\n" if path.suffix == ".h" else ""
    path.write_text(guard + "".join(f'#include "{n}"\n' for n in includes) + code)


def stem(index: int) -> str:
    return f"m{index // 50}/f{index}"


def files(top: Path, size: int, back: float = 0) -> None:
    """Each file includes five earlier headers; `back` of them one more, anywhere."""
    chance = random.Random(size)
    for index in range(size // 2):
        earlier = chance.sample(range(index), min(index, 5))
        anywhere = [chance.randrange(size // 2)] * (chance.random() < back)
        for suffix, used in (".h", earlier + anywhere), (".c", [index] + earlier[1:]):
            names = [f"{stem(other)}.h" for other in dict.fromkeys(used)]
            write(top / (stem(index) + suffix), names, f"int f{index}();\n")


def tangled(top: Path, size: int) -> None:
    files(top, size, back=0.3)


def database(top: Path, size: int) -> None:
    files(top, 2 * size)
    entries = [
        {"directory": str(top), "file": name, "command": f"gcc -I. -DU{i} -c {name}"}
        for i, name in enumerate(f"{stem(index)}.c" for index in range(size))
    ]
    (top / "compile_commands.json").write_text(json.dumps(entries))


def branches(top: Path, size: int) -> None:
    """One long #elif group, each of whose headers includes the chooser back."""
    lines = ["#if 0"]
    for index in range(size):
        write(top / f"b/b{index}.h", ["../board.h"])
        lines += [f"#elif defined(B{index})", f'#include "b/b{index}.h"']
    write(top / "board.h", [], "\n".join([*lines, "#endif\n"]))
    write(top / "main.c", ["board.h"])


def huge(top: Path, size: int) -> None:
    """One source, and its header, with that many of each kind of declaration."""
    header = "".join(
        f"#define M{i} {i}\nstruct S{i} {{ int m{i}; }};\nint f{i}(S{i} &);\n"
        for i in range(size)
    )
    source = "".join(
        f"int f{i}(S{i} &s) {{ return s.m{i} + M{i} + t{i % 10}; }}\n"
        for i in range(size)
    )
    write(top / "spare.h", [], "int spare();\n")
    write(top / "terms.h", [], "".join(f"extern int t{i};\n" for i in range(10)))
    write(top / "huge.h", ["spare.h", "terms.h"], header)
    write(top / "huge.cpp", ["huge.h", "spare.h"], source)


def chain(top: Path, size: int) -> None:
    """Each header includes the next, and uses nothing of it."""
    for index in range(size):
        later = [f"h{index + 1}.h"] * (index + 1 < size)
        write(top / f"h{index}.h", later, f"int f{index}(void);\n")
    write(top / "main.c", ["h0.h"], "int main(void) { return f0(); }\n")


def wide(top: Path, size: int) -> None:
    """One header includes all the others."""
    for index in range(size):
        write(top / f"a/h{index}.h", [])
    write(top / "a/all.h", [f"h{index}.h" for index in range(size)])
    write(top / "main.c", ["a/all.h"])


# How to make each, its smaller size, and the commands to time on it.
SHAPES: list[tuple[Callable[[Path, int], object], int, list[str]]] = [
    (tangled, 2000, ["cost", "report"]),
    (files, 2000, ["cost", "-Wextra"]),
    (generate_maps, 500, ["cost", "report"]),
    (database, 500, ["init"]),
    (branches, 1000, ["report"]),
    (huge, 10_000, ["-Wextra"]),
    (chain, 1000, ["-Wunused-include --diff"]),
    (wide, 1000, ["move --diff a/all.h b/all.h"]),
]
