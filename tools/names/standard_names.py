#!/usr/bin/env python3
"""Derive the tables of the system's names, or test them against a compiler.

derive  writes lib/Names/StandardNames.def and SystemWords.def. The names of C
        and POSIX are those that clang finds in glibc, musl, macOS, FreeBSD and
        MinGW, whose headers zig carries. The names of C++ are those that
        libc++'s `std` module exports for each header, since no C++ header can
        be read apart from the others; libstdc++ and libc++ show its macros and
        what it leaks.
check   compiles, for each header, a file that includes it alone and names all
        that the table promises of it.
"""
import argparse
import re
import subprocess
import sys
import textwrap
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable, Iterable

sys.dont_write_bytecode = True
import libraries  # noqa: E402
import standards  # noqa: E402
from libraries import Library  # noqa: E402

FOLDER = Path(__file__).resolve().parents[2] / "lib/Names"
BANNER = "// Made by tools/names/standard_names.py; StandardNames.cpp has the key.\n"
STRICT = {"iso", "posix"}
STRICT_BITS, EVERY_LIBRARY = 0x3, 0x1FF
# Namespaces that several headers share.
SHARED = {"ranges", "views", "pmr"}
STREAM_CLASS = re.compile(r"(stream|ios|(stream|string|file|sync|span)buf)$")
CXX_KEYWORDS = {"::static_assert", "::wchar_t", "::char16_t", "::char32_t"}
# The reserved names that the standards hand to programs.
PUBLIC = re.compile(r"[^_]|_(SC_|PC_|POSIX_(?!(C_)?SOURCE)|IO.BF$|[Ee]xit$)")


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


def new_header(name: str, kind: str) -> Header:
    exports, brings = standards.EXPORTS.get(name, ""), standards.BRINGS.get(name, "")
    return Header(name, kind, set(exports.split()), set(brings.split()))


def own_names(library: Library, header: str) -> set[str]:
    """Without those of the smaller headers that it reads."""
    names = library.headers[header].names
    inner = (library.headers[other].names for other in library.inner(header))
    return names - union(theirs for theirs in inner if theirs != names)


def observe_c(h: Header, holders: list[Library]) -> None:
    inner = [lib.inner(h.name) for lib in holders]
    h.leaks = union(inner)
    if h.kind == "Posix":
        always = set.intersection(*inner) - h.exports
        h.brings |= {o for o in always if h.name not in holders[0].inner(o)}
    h.libraries = sum(lib.bit for lib in holders)
    for lib in holders:
        h.macros |= lib.headers[h.name].macros
        for name in lib.headers[h.name].names:
            h.where[name] = h.where.get(name, 0) | lib.bit


def find_homes(table: Table, iso: Library, posix: Library) -> None:
    """A home has the name in a strict mode, in which glibc adds little."""
    known = defaultdict[str, int](int)
    for h in table.values():
        for name, bits in h.where.items():
            known[name] |= bits
    of_c = set[str]()
    for h in table.values():
        if h.name not in iso.headers:
            continue
        if h.kind == "C":
            h.homes = iso.headers[h.name].names
        else:
            h.homes = own_names(posix, h.name) - of_c
            h.homes = {n for n in h.homes if h.where[n] == known[n] & h.libraries}
        for other in given(table, h.name):
            h.homes -= iso.headers[other].names
        if h.name == "stdbit.h":  # It borrows types, and few libraries have it.
            h.homes = {n for n in h.homes if n.startswith("stdc_")}
        h.homes = {n for n in h.homes if PUBLIC.match(n)}
        of_c |= h.homes if h.kind == "C" else set()


def derive_c(table: Table, libs: list[Library]) -> None:
    iso, posix, glibc = libs[:3]
    holders = {h: [lib for lib in libs if h in lib.headers] for h in table}
    for name, h in table.items():
        observe_c(h, holders[name])
    find_homes(table, iso, posix)
    of_c = union(h.homes for h in table.values() if h.kind == "C")
    housed = union(h.homes for h in table.values())
    functions = union(c.declared - c.macros for c in glibc.headers.values())
    for name, h in table.items():
        unix = [lib for lib in holders[name] if lib.name not in STRICT | {"MinGW"}]
        everywhere = set.intersection(*(lib.headers[name].names for lib in unix))
        rest = union(own_names(lib, name) for lib in holders[name]) | everywhere
        rest -= h.homes
        for other in (table[o] for o in given(table, name)):
            rest = {n for n in rest if h.where[n] & ~other.where.get(n, 0)}
            rest -= other.homes
        if name in glibc.headers:
            everywhere |= own_names(glibc, name)
            # Another header's function is a macro here, as `basename` is.
            h.overloads = glibc.headers[name].macros & functions
            for other in glibc.inner(name):
                h.overloads -= glibc.headers[other].macros
        h.extensions = (rest - housed) | (rest & everywhere - of_c)
        h.also = rest - h.extensions


def derive_cxx(table: Table, modules: Path) -> None:
    headers = []
    for path in sorted(modules.glob("*.inc")):
        h = new_header(path.stem, "Cxx")
        text = re.sub(r"//.*", "", path.read_text())
        for name, suffix in re.findall(r'using std::([\w:]+)(""\w+)?[^;]*;', text):
            parts = name.split("::")
            if "literals" in parts:
                h.homes |= {p for p in parts if p.endswith("literals")}
                h.homes.add("operator" + suffix)
            elif parts[0] not in SHARED:
                h.homes.add(parts[0])
            elif parts[-1] != "operator":
                h.homes.add("::".join(parts[-2:]))
        h.homes = {n for n in h.homes if PUBLIC.match(n) and n != "operator"}
        h.homes |= set(standards.UNEXPORTED.get(h.name, "").split())
        if h.name[0] == "c" and h.name[1:] in standards.ISO and h.name != "complex":
            h.exports.add(h.name[1:] + ".h")
        if h.homes or h.exports or h.name == "version":
            headers.append(table.setdefault(h.name, h))
    # This `s` is the one for seconds. That for strings goes by its namespace.
    table["string"].homes.remove('operator""s')
    for stream in "ios istream ostream sstream fstream streambuf syncstream".split():
        table["iosfwd"].forwards |= {
            n for n in table[stream].homes if STREAM_CLASS.search(n)
        }
    table["iosfwd"].homes -= table["iosfwd"].forwards
    general = union(h.homes for h in headers if h.name not in standards.SPECIALISTS)
    for h in headers:
        h.overloads = set(standards.OVERLOADS.get(h.name, "").split())
        h.overloads |= h.homes & {"literals"}
        moved = {n for n in h.homes if h.name not in standards.HOMES.get(n, h.name).split()}
        if h.name in standards.SPECIALISTS:
            moved |= h.homes & general
        if h.name == "memory":  # Its atomic functions are for its own pointers.
            moved |= {n for n in h.homes if n.startswith("atomic_")}
        h.homes -= moved
        if not h.exports & set(table) - {o.name for o in headers}:
            h.companions = moved - h.overloads - {"move"}
        for group, names in standards.ALSO:
            if h.name in group:
                h.also |= set(names.split()) - h.homes
        h.macros = h.also & {"::NULL"}
    # Its home in C++98.
    table["algorithm"].also.remove("swap")
    table["algorithm"].extensions.add("swap")


def is_like_c(table: Table, name: str) -> bool:
    return any(table[n].kind != "Cxx" for n in {name} | table[name].exports)


def observe_cxx(table: Table, lib: Library) -> None:
    """Adds the macros of the C++ headers, and the C headers that they leak."""
    c_headers = {h for h in lib.headers if table[h].kind != "Cxx"}
    for name, contents in lib.headers.items():
        h = table[name]
        if name in c_headers or h.exports & c_headers:
            h.leaks |= {o for o in lib.inner(name) if not is_like_c(table, o)}
            h.leaks -= {"version"}
        if name in c_headers:
            continue
        h.leaks |= lib.inner(name) & c_headers
        # A C++ library reads the C library's file, and not its own wrapper.
        read = {path.split("/include/")[-1] for path in contents.files}
        h.leaks |= read & c_headers
        macros = {"::" + n for n in contents.macros}
        h.macros |= macros
        if name == "atomic":
            h.homes |= {n for n in macros if n.startswith("::ATOMIC_")}
        # The standard puts each test in <version>, and in the header of its name.
        tests = rf"::__cpp_lib_(\w+_)?{name}(_|$)" if name != "version" else "::__cpp_"
        h.extensions |= {n for n in macros if re.match(tests, n)}
        guard = rf"::_(GLIBCXX|LIBCPP)_{name.upper()}$"
        for word in (n for n in macros if re.match(guard, n)):
            h.extensions.add(word)
            h.where[word] = lib.bit


def add_hidden(table: Table, lib: Library) -> None:
    """Gives a row to each group of reserved macros that many headers share."""
    mine = [h for h in lib.headers if (table[h].kind == "Cxx") == lib.is_cxx]
    of_c = union(h.macros for h in table.values() if h.libraries != EVERY_LIBRARY)
    holders = defaultdict[str, list[str]](list)
    for name in sorted(mine):
        for macro in lib.headers[name].macros:
            holders[macro].append(name)
    groups = defaultdict[tuple[str, ...], set[str]](set)
    for macro, names in holders.items():
        if lib.is_cxx:  # Those of its private files are of no interest.
            is_wanted = len(names) > 0.95 * len(mine) and macro not in of_c
            is_wanted &= not macro.startswith("__cpp_lib_")
        else:
            is_wanted = macro.startswith(("TARGET_", "MAC_OS_"))
        if is_wanted or not (lib.is_cxx or PUBLIC.match(macro)):
            groups[tuple(names)].add(macro)
    number = 0
    for group, macros in sorted(groups.items(), key=lambda g: (-len(g[0]), g[0])):
        if not lib.is_cxx and (len(group) < 8 or len(group) * len(macros) < 150):
            continue
        number += 1
        row = Header(f"({lib.name}.{number})", "C", extensions=macros, macros=macros)
        bits = lib.bit | (STRICT_BITS if lib.name == "glibc" else 0)
        row.where = dict.fromkeys(macros, bits)
        table[row.name] = row
        for h in (table[name] for name in group):
            h.brings.add(row.name)
            for macro in macros & set(h.where):
                h.where[macro] &= ~bits


def split_overloads(table: Table, library: Library) -> None:
    """Gives <math.h> a row above the one that <cmath> shares with it.

    In C++ it puts overloads in the global namespace, and <cmath> need not.
    """
    for name in [h.name for h in table.values() if h.kind == "C"]:
        twin = "c" + name[:-2]
        if twin not in table or name not in table[twin].exports:
            continue
        text = libraries.code_of(library.headers[name].files[0])
        imported = set(re.findall(r"using std::(\w+);", text))
        if not imported:
            continue
        count = Counter(library.parse(twin, "-ast-list").split())
        overloads = {n for n in imported if count["std::" + n] > 1}
        shared = table.pop(name)
        shared.name = name + "'"
        for h in table.values():
            for names in (h.exports, h.leaks) if h.kind == "Cxx" else ():
                if name in names:
                    names ^= {name, shared.name}
        table[shared.name] = shared
        table[name] = Header(name, "C", {shared.name}, overloads=overloads)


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


def close_leaks(table: Table) -> None:
    def step(name: str) -> set[str]:
        h = table[name]
        # All that C++ headers bring would swamp what a C header brings in C.
        return set() if not is_like_c(table, name) else h.exports | h.brings | h.leaks

    first_home: dict[str, str] = {}
    for name in sorted(table, key=lambda n: (n != "stddef.h", table[n].kind, n)):
        for word in table[name].homes if table[name].kind != "Cxx" else ():
            first_home.setdefault(word, name)
    leaks = {}
    for name, h in table.items():
        near = given(table, name) | h.leaks
        near |= union(table[n].leaks for n in given(table, name))
        leaks[name] = near | union(closure(n, step) for n in near)
    for name, h in table.items():
        having = [table[n] for n in leaks[name] | {name} if table[n].kind != "Cxx"]
        words = union(o.homes | o.also | o.extensions for o in having)
        h.leaks = leaks[name] - given(table, name) - {name}
        h.borrows = {first_home[w] for w in words if w in first_home}
        h.borrows -= leaks[name] | {name}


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


def write_words(table: Table, libs: list[Library], predefined: set[str]) -> None:
    spelled, options = set[str](), set[str]()
    for lib in libs:
        if lib.name in STRICT:
            continue
        files = union(set(c.files) for c in lib.headers.values())
        code = {path: libraries.code_of(path) for path in files}
        spelled |= union(libraries.words_in(text) for text in code.values())
        defined = union(c.macros for c in lib.headers.values())
        for extra in ("windows.h", "winsock2.h", "tchar.h"):
            if lib.name == "MinGW" and (found := lib.read(extra, only_macros=True)):
                code |= {p: libraries.code_of(p) for p in set(found.files) - set(code)}
                defined |= found.macros
        options |= libraries.options_in("\n".join(code.values()), defined)
    # To define a standard name is to stand in for it, and sets no option.
    names = union(h.homes | h.extensions for h in table.values()) | {"TRUE", "FALSE"}
    options = {n for n in options if n[0] == "_" or (n not in names and n.isupper())}
    lists = {
        "Options": options | set(standards.OPTIONS.split()),
        "Predefined": predefined | set(standards.PREDEFINED.split()),
        "Spelled": {n for n in spelled if not re.match("_[A-Z_]", n)},
    }
    text = BANNER
    for name, words in lists.items():
        lines = "".join(f" {line},\n" for line in quote(sorted(words)))
        text += f"constexpr const char *{name}[] = {{\n{lines}}};\n"
    (FOLDER / "SystemWords.def").write_text(text)


def derive(options: argparse.Namespace) -> None:
    run = libraries.Runner(options.cache)
    libs = libraries.open_libraries(options.compiler, options.zig, run)
    table = {n + ".h": new_header(n + ".h", "C") for n in standards.ISO}
    table |= {n + ".h": new_header(n + ".h", "Posix") for n in standards.POSIX}
    of_c = [lib for lib in libs if not lib.is_cxx]
    of_cxx = [lib for lib in libs if lib.is_cxx]
    for lib in of_c:
        lib.load(list(table))
    derive_c(table, of_c)
    derive_cxx(table, options.modules)
    for lib in of_cxx:
        lib.load(list(table))
        observe_cxx(table, lib)
    for lib in libs:
        if lib.name not in STRICT:
            add_hidden(table, lib)
    split_overloads(table, of_cxx[0])
    close_leaks(table)
    write_names(table)
    write_words(table, libs, libraries.predefined(options.compiler, options.gcc, run))


def load() -> Table:
    table = {}
    text = (FOLDER / "StandardNames.def").read_text()
    for name, kind, rest in re.findall(r'\{"(.+?)", Family::(\w+), \w+, \w+,(.*?)\},', text, re.S):
        cells = [
            set(re.findall(r"[\s\"]#?([\w:/.'()+]+)(?= )", re.sub(r"operator\S+", "", c)))
            for c in rest.split(",")
        ]
        table[name] = Header(name, kind)
        for names, cell in zip(table[name].lists(), cells):
            names |= cell
    return table


def promised(table: Table, name: str) -> set[str]:
    """The names that a header gives, spelled in full."""
    names = set()
    for h in (table[n] for n in given(table, name) | {name}):
        prefix = "std::" if h.kind == "Cxx" else "::"
        # The other lists have names that only some systems know.
        own = h.homes | h.forwards | (h.also if h.kind == "Cxx" else set())
        names |= {n if n[:2] == "::" else prefix + n for n in own}
    return names


def lacking(command: list[str], includes: list[str], names: set[str]) -> set[str]:
    """Those of the names that the compiler finds nowhere in the includes."""
    is_c = "-xc" in command
    lines = [f"#if __has_include(<{i}>)\n#include <{i}>\n#endif" for i in includes]
    listed = sorted(names)
    for number, name in enumerate(listed):
        word = name.split("::")[-1]
        # A name may be of any kind, so it is missing if every way to use it fails.
        a, b = f"a{number}", f"b{number}"
        ways = (
            [f"extern __typeof__({word}) *{a};", f"int {b}[sizeof(struct {word})];"]
            if is_c
            else [f"namespace {a} {{ using {name}; }}", f"namespace {b} = {name};"]
        )
        lines.append(f"#ifndef {word}")
        for index, way in enumerate(ways):
            lines += [f'#line {number + 1} "way{index}"', way]
        lines.append("#endif")
    _, errors = libraries.Runner()([*command, "-fsyntax-only"], "\n".join(lines) + "\n")
    failed = Counter(
        line for _, line in set(re.findall(r"^way(\d):(\d+):\d+: error", errors, re.M))
    )
    return {listed[int(line) - 1] for line, ways in failed.items() if ways == 2}


def check(compiler: list[str], wanted: list[str]) -> int:
    headers = load()
    version = subprocess.run([compiler[0], "--version"], capture_output=True, text=True)
    if "clang" in version.stdout:
        compiler = [*compiler, "-ferror-limit=0", "-fno-spell-checking"]
    cxx = [*compiler, "-xc++", "-std=c++2b"]
    tested = wrong = 0
    gaps = {}
    for name in wanted or [n for n in headers if n[-1] not in "')"]:
        kind = headers[name].kind
        mode = ["-D_XOPEN_SOURCE=700"] if kind == "Posix" else []
        command = cxx if kind == "Cxx" else [*compiler, "-xc", "-std=c17", *mode]
        names = promised(headers, name) - (CXX_KEYWORDS if kind == "Cxx" else set())
        tested += len(names)
        gaps[name] = lacking(command, [name], names)
    # A library may lag behind the standard, and then no header has the name.
    newer = {n for names in gaps.values() for n in names if n[:2] != "::"}
    if newer:
        newer = lacking(cxx, [n for n in headers if headers[n].kind == "Cxx"], newer)
    for name, names in gaps.items():
        if names - newer:
            wrong += len(names - newer)
            print(f"<{name}> lacks", *sorted(names - newer))
    print(f"{tested} promises, {wrong} broken; {len(newer)} names not implemented")
    return 1 if wrong or not tested else 0


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("action", choices=["derive", "check"])
    parser.add_argument("headers", nargs="*", help="to check; by default, all")
    parser.add_argument("--compiler", default="clang", help="with any flags")
    parser.add_argument(
        "--modules", type=Path, default="/usr/lib/llvm-19/share/libc++/v1/std"
    )
    parser.add_argument("--zig", type=Path, default=".", help="its folder lib/zig")
    parser.add_argument(
        "--gcc", nargs="*", default=["gcc", "x86_64-w64-mingw32-gcc"], metavar="GCC"
    )
    parser.add_argument("--cache", type=Path, help="keeps the compilers' answers")
    options = parser.parse_intermixed_args()
    if options.action == "check":
        return check(options.compiler.split(), options.headers)
    derive(options)
    return 0


if __name__ == "__main__":
    sys.exit(main())
