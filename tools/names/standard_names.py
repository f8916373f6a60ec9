#!/usr/bin/env python3
"""Derive lib/Names/StandardNames.def, or test it against a compiler.

derive  prints the table. The names of C and POSIX are those that clang finds in
        the C library's headers, first in a strict mode and then with every
        extension. The names of C++ are those that libc++'s `std` module exports
        for each header, since no C++ header can be read apart from the others.
check   compiles, for each header, a file that includes it alone and names all
        that the table promises of it.
"""
import argparse
import re
import subprocess
import sys
import textwrap
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

TABLE = Path(__file__).resolve().parents[2] / "lib/Names/StandardNames.def"

ISO = """assert complex ctype errno fenv float inttypes iso646 limits locale math
setjmp signal stdalign stdarg stdatomic stdbool stddef stdint stdio stdlib
stdnoreturn string threads time uchar wchar wctype""".split()
POSIX = """alloca arpa/inet dirent dlfcn endian fcntl getopt grp libgen netdb
netinet/in netinet/tcp poll pthread pwd sched semaphore strings sys/file sys/mman
sys/resource sys/select sys/socket sys/stat sys/time sys/types sys/uio sys/un
sys/utsname sys/wait syslog termios unistd""".split()

# What the standards say that a header includes, and what it is meant to give.
EXPORTS = {
    "inttypes.h": "stdint.h",
    "cinttypes": "cstdint",
    "threads.h": "time.h",
    "iostream": "istream ostream",
    "istream": "ios",
    "ostream": "ios",
    "ios": "iosfwd streambuf",
    "sys/time.h": "sys/select.h",
    "arpa/inet.h": "netinet/in.h",
    "sys/file.h": "fcntl.h",
}
# What no implementation of a header can do without.
BRINGS = {
    "sstream": "istream ostream string",
    "fstream": "istream ostream",
    "system_error": "stdexcept",
    "bitset": "string iosfwd",
    "string": "iosfwd",
    "ranges": "iterator",
    "typeindex": "typeinfo",
    "pthread.h": "sched.h time.h",
    "stdatomic.h": "stddef.h stdint.h",
    "netinet/in.h": "sys/socket.h",
}
# What no standard promises, and code relies on all the same.
ON_EVERY_UNIX = {
    "string.h": "strings.h",
    "stdlib.h": "alloca.h",
    "unistd.h": "getopt.h",
}
CONTAINERS = """array deque forward_list list map set string unordered_map
unordered_set vector""".split()
# The same, where it is a few names and not a whole header.
ALSO = [
    (
        CONTAINERS + "algorithm atomic functional memory tuple utility ios".split(),
        "size_t ptrdiff_t ::size_t ::ptrdiff_t ::NULL",
    ),
    (
        CONTAINERS + "algorithm functional memory tuple".split(),
        "move forward swap pair",
    ),
    (CONTAINERS + ["algorithm"], "initializer_list"),
    (["map", "unordered_map", "vector", "string"], "make_pair"),
    (["stdexcept"], "exception"),
    (CONTAINERS, "begin end cbegin cend rbegin rend size empty data"),
    (["utility"], "initializer_list get tuple_size tuple_element"),
    (["array", "variant", "map", "unordered_map"], "get"),
    (["string", "memory", "unordered_map", "unordered_set"], "hash"),
    (["map", "set"], "less"),
    (["string", "vector"], "min max"),
    (["string", "vector", "memory"], "nothrow_t"),
    (["ios"], "locale"),
    (CONTAINERS[1:], "allocator"),
]
# Names that many headers overload for their own types, and their first homes.
HOMES = {
    "move": "utility",
    "swap": "utility",
    "hash": "functional",
    "get": "tuple",
    "tuple_size": "tuple",
    "tuple_size_v": "tuple",
    "tuple_element": "tuple",
    "tuple_element_t": "tuple",
    "ignore": "tuple",
    "getline": "string",
    "to_string": "string",
    "formatter": "format",
    "common_type": "type_traits",
    "basic_common_reference": "type_traits",
    "uses_allocator": "memory",
    "atomic": "atomic",
    "allocator": "memory",
    "char_traits": "string",
    "numeric_limits": "limits",
    "begin": "iterator",
    "end": "iterator",
    "iterator_traits": "iterator",
    "istreambuf_iterator": "iterator",
    "ostreambuf_iterator": "iterator",
    "make_error_code": "system_error",
    "make_error_condition": "system_error",
    "is_error_code_enum": "system_error",
    "is_error_condition_enum": "system_error",
    "print": "print",
    "println": "print",
    "vprint_unicode": "print",
    "vprint_nonunicode": "print",
    "erase": "",
    "erase_if": "",
    "literals": "string chrono string_view",
    "chrono": "chrono",
    "tm": "ctime",
}
# Names that other C headers have only as an incomplete type, or by a leak.
C_HOMES = {
    "tm": "time.h",
    "stat": "sys/stat.h",
    "_POSIX_SOURCE": "",
    "_POSIX_C_SOURCE": "",
}
# These give up a name that another header has too.
SPECIALISTS = {"complex", "valarray", "locale", "stacktrace", "regex"}
# Each of the headers that have one of these has overloads of its own.
OVERLOADED = re.compile(
    r"(abs|div|remove|literals)$"
)
# Namespaces that several headers share.
SHARED = {"ranges", "views", "pmr"}
STREAM_CLASS = re.compile(r"(stream|ios|(stream|string|file|sync)buf)$")
CXX_KEYWORDS = {"::static_assert", "::wchar_t", "::char16_t", "::char32_t"}
KEPT_RESERVED = re.compile(r"_(SC_|PC_|POSIX_|IO.BF$|[Ee]xit$)")


@dataclass
class Header:
    """One row. A name is of `std` in a C++ header, unless it starts with `::`."""

    name: str
    kind: str
    exports: set[str] = field(default_factory=set)
    brings: set[str] = field(default_factory=set)
    homes: set[str] = field(default_factory=set)
    overloads: set[str] = field(default_factory=set)
    forwards: set[str] = field(default_factory=set)
    also: set[str] = field(default_factory=set)
    extensions: set[str] = field(default_factory=set)

    def lists(self) -> list[set[str]]:
        return [v for v in vars(self).values() if isinstance(v, set)]


def run(command: list[str], text: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([*command, "-"], input=text, capture_output=True, text=True)


def c_names(clang: str, header: str, *flags: str) -> set[str]:
    command = [clang, "-xc", "-std=c17", *flags]
    text = f"#include <{header}>\n" if header else ""
    macros = run([*command, "-E", "-dM"], text).stdout
    declared = run([*command, "-fsyntax-only", "-Xclang", "-ast-list"], text).stdout
    names = re.findall(r"^#define (\w+)", macros, re.M)
    names += re.findall(r"^(\w+)$", declared, re.M)
    return {n for n in names if n[0] != "_" or KEPT_RESERVED.match(n)}


def derive_c(clang: str) -> list[Header]:
    headers = [Header(n + ".h", "C" if n in ISO else "Posix") for n in ISO + POSIX]
    built_in = c_names(clang, "")
    everything = {
        h.name: c_names(clang, h.name, "-D_GNU_SOURCE") - built_in for h in headers
    }
    for h in headers:
        flags = ["-D_XOPEN_SOURCE=700"] if h.kind == "Posix" else []
        strict = c_names(clang, h.name, *flags) - built_in
        source = f"#include <{h.name}>\n"
        read = run([clang, "-xc", "-M", "-D_GNU_SOURCE"], source).stdout
        inner = [o for o in everything if o != h.name and f"/{o}" in read]
        inner = [o for o in inner if everything[o] < everything[h.name]]
        theirs = set().union(*(everything[o] for o in inner))
        shared = {"size_t", "NULL", "wchar_t"}
        if h.kind == "C":
            given = f"{EXPORTS.get(h.name, '')} {BRINGS.get(h.name, '')}".split()
            h.homes = strict.difference(*(everything[o] for o in given))
        else:
            h.homes = strict - theirs - shared
            h.also = strict & shared
        h.homes = {n for n in h.homes if h.name in C_HOMES.get(n, h.name)}
        h.extensions = everything[h.name] - theirs - h.homes - shared - set(C_HOMES)
        if h.name in ON_EVERY_UNIX:
            h.extensions |= everything[ON_EVERY_UNIX[h.name]] - shared
        if h.name == "math.h":  # In C++, for floating point.
            h.extensions.add("abs")
    of_c = set().union(*(h.homes for h in headers if h.kind == "C"))
    for h in headers:
        if h.kind == "Posix":
            h.also |= h.homes & of_c
            h.homes -= of_c
    return headers


def derive_cxx(modules: Path) -> list[Header]:
    headers = []
    for path in sorted(modules.glob("*.inc")):
        h = Header(path.stem, "Cxx")
        text = re.sub(r"//.*", "", path.read_text())
        for name in re.findall(r"using std::([\w:]+)[^;]*;", text):
            parts = name.split("::")
            if "literals" in parts:
                h.homes |= {p for p in parts if p.endswith("literals")}
            elif parts[0] not in SHARED:
                h.homes.add(parts[0])
            elif parts[-1] != "operator":
                h.homes.add("::".join(parts[-2:]))
        h.homes -= {"operator"}
        h.homes = {n for n in h.homes if n[0] != "_" or n == "_Exit"}
        if h.name[0] == "c" and h.name[1:] in ISO and h.name != "complex":
            h.exports.add(h.name[1:] + ".h")
        if h.homes or h.exports:
            headers.append(h)
    by_name = {h.name: h for h in headers}
    by_name["atomic"].homes |= {"::ATOMIC_FLAG_INIT", "::ATOMIC_VAR_INIT"}
    by_name["ranges"].homes.add("views")
    for stream in "ios istream ostream sstream fstream streambuf syncstream".split():
        by_name["iosfwd"].forwards |= {
            n for n in by_name[stream].homes if STREAM_CLASS.search(n)
        }
    by_name["iosfwd"].homes -= by_name["iosfwd"].forwards
    general = set().union(*(h.homes for h in headers if h.name not in SPECIALISTS))
    for h in by_name.values():
        if h.name in SPECIALISTS:
            h.homes -= general
        h.homes = {n for n in h.homes if h.name in HOMES.get(n, h.name).split()}
        if h.name == "memory":  # Its atomic functions are for its own pointers.
            h.homes = {n for n in h.homes if not n.startswith("atomic_")}
        h.overloads = {n for n in h.homes if OVERLOADED.match(n)}
        h.homes -= h.overloads
        for group, names in ALSO:
            if h.name in group:
                h.also |= set(names.split()) - h.homes
    # Its home in C++98.
    by_name["algorithm"].also.remove("swap")
    by_name["algorithm"].extensions.add("swap")
    return list(by_name.values())


def derive(clang: str, modules: Path) -> None:
    print("// Made by tools/names/standard_names.py; StandardNames.cpp has the key.")
    for h in derive_c(clang) + derive_cxx(modules):
        h.exports |= set(EXPORTS.get(h.name, "").split())
        h.brings |= set(BRINGS.get(h.name, "").split())
        cells = [
            "\n".join(
                f' "{line} "'
                for line in textwrap.wrap(" ".join(sorted(names)), 116)
            )
            for names in h.lists()
        ]
        row = ",".join("\n" + cell if cell else ' ""' for cell in cells)
        print(f'{{"{h.name}", Family::{h.kind},{row}}},')


def load() -> dict[str, Header]:
    headers = {}
    rows = re.findall(r'\{"(.+?)", Family::(\w+),(.*?)\},', TABLE.read_text(), re.S)
    for name, kind, rest in rows:
        cells = [set(cell.replace('"', " ").split()) for cell in rest.split(",")]
        headers[name] = Header(name, kind, *cells)
    return headers


def promised(headers: dict[str, Header], name: str) -> set[str]:
    """The names that a header gives, spelled in full."""
    h = headers[name]
    own = h.homes | h.overloads | h.forwards | h.also
    prefix = "std::" if h.kind == "Cxx" else "::"
    names = {n if n[:2] == "::" else prefix + n for n in own}
    return names.union(*(promised(headers, o) for o in h.exports | h.brings))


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
    errors = run([*command, "-fsyntax-only"], "\n".join(lines) + "\n").stderr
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
    for name in wanted or headers:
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
    options = parser.parse_intermixed_args()
    if options.action == "check":
        return check(options.compiler.split(), options.headers)
    derive(options.compiler, options.modules)
    return 0


if __name__ == "__main__":
    sys.exit(main())
