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


# How to make each, its smaller size, and the commands to time on it.
SHAPES: list[tuple[Callable[[Path, int], object], int, list[str]]] = [
    (tangled, 2000, ["cost", "report"]),
    (files, 2000, ["cost", "-Wextra"]),
    (generate_maps, 500, ["cost", "report"]),
    (database, 500, ["init"]),
    (branches, 1000, ["report"]),
]
