"""The rows of StandardNames.def, and the text of both tables."""
import re
import textwrap
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable, Iterable

import standards

FOLDER = Path(__file__).resolve().parents[2] / "lib/Names"
BANNER = "// Made by tools/names/standard_names.py; StandardNames.cpp has the key.\n"
EVERY_LIBRARY = 0x1FF


@dataclass
class Header:
    """One row. A name is of `std` in a C++ header, unless it starts with `::`."""

    name: str
    kind: str
    exports: set[str] = field(default_factory=set)
    brings: set[str] = field(default_factory=set)
    leaks: set[str] = field(default_factory=set)
    borrows: set[str] = field(default_factory=set)
    homes: set[str] = field(default_factory=set)
    overloads: set[str] = field(default_factory=set)
    companions: set[str] = field(default_factory=set)
    forwards: set[str] = field(default_factory=set)
    also: set[str] = field(default_factory=set)
    extensions: set[str] = field(default_factory=set)
    # Which of those are macros.
    macros: set[str] = field(default_factory=set)
    # The libraries that have the header, and those on which it has each name.
    libraries: int = EVERY_LIBRARY
    where: dict[str, int] = field(default_factory=dict)

    def lists(self) -> list[set[str]]:
        return [v for v in vars(self).values() if isinstance(v, set)][:-1]


Table = dict[str, Header]


def union(sets: Iterable[set[str]]) -> set[str]:
    return set().union(*sets)


def closure(start: str, step: Callable[[str], set[str]]) -> set[str]:
    found, level = set[str](), {start}
    while level := union(step(name) for name in level) - found:
        found |= level
    return found - {start}


def given(table: Table, name: str) -> set[str]:
    return closure(name, lambda n: table[n].exports | table[n].brings)


def quote(words: Iterable[str]) -> list[str]:
    text = " ".join(words).replace('"', '\\"')
    return [f'"{line} "' for line in textwrap.wrap(text, 116, break_long_words=False)]


def words_of(h: Header, names: set[str]) -> list[str]:
    where = {} if names is h.homes or names is h.overloads else h.where
    words, last = [], EVERY_LIBRARY
    for bits, name in sorted((-where.get(n, EVERY_LIBRARY), n) for n in names):
        if not bits:  # Hidden rows have it.
            break
        if -bits != last:
            words.append(f"@{-bits:x}")
        words.append("#" * (name in h.macros) + name)
        last = -bits
    return words


def write_names(table: Table) -> None:
    rows = []
    order = {"C": 0, "Posix": 1, "Cxx": 2}
    for h in sorted(table.values(), key=lambda h: (order[h.kind], h.name.rstrip("'"))):
        cells = (quote(words_of(h, names)) for names in h.lists())
        row = ",".join("".join(f"\n {line}" for line in c) or ' ""' for c in cells)
        is_open = h.kind != "Cxx" and h.name[0] != "("
        is_open &= h.name[:-2] not in standards.CLOSED
        head = f'"{h.name}", Family::{h.kind}, {h.libraries:#x}, {str(is_open).lower()}'
        rows.append(f"{{{head},{row}}},\n")
    (FOLDER / "StandardNames.def").write_text(BANNER + "".join(rows))


def write_words(lists: dict[str, set[str]]) -> None:
    text = BANNER
    for name, words in lists.items():
        lines = "".join(f" {line},\n" for line in quote(sorted(words)))
        text += f"constexpr const char *{name}[] = {{\n{lines}}};\n"
    (FOLDER / "SystemWords.def").write_text(text)


def load() -> Table:
    """Reads the lists back, with only the plain names that all libraries have."""
    table = {}
    text = (FOLDER / "StandardNames.def").read_text()
    row = r'\{"(.+?)", Family::(\w+), \w+, \w+,(.*?)\},'
    for name, kind, rest in re.findall(row, text, re.S):
        table[name] = Header(name, kind)
        cells = re.sub(r'operator\S+|\w+/\d|@[^,]+|[#"]', " ", rest).split(",")
        for names, cell in zip(table[name].lists(), cells):
            names.update(cell.split())
    return table
