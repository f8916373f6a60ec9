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
from collections import Counter
from pathlib import Path

sys.dont_write_bytecode = True
from derivation import derive  # noqa: E402
from libraries import Runner  # noqa: E402
from table import Table, given, load  # noqa: E402

TAGS = "struct", "union", "enum"
CXX_KEYWORDS = {"::static_assert", "::wchar_t", "::char16_t", "::char32_t"}


def promised(table: Table, name: str) -> set[str]:
    """The names that a header gives, spelled in full."""
    names = set()
    for h in (table[n] for n in given(table, name) | {name}):
        prefix = "std::" if h.kind == "Cxx" else "::"
        # The other lists have names that only some systems know.
        own = (h.homes - h.overloads) | h.forwards
        own |= h.also if h.kind == "Cxx" else set()
        names |= {n if n[:2] == "::" else prefix + n for n in own}
    return names


def lacking(command: list[str], includes: list[str], names: set[str]) -> set[str]:
    """Those of the names that the compiler finds nowhere in the includes."""
    is_c = "-xc" in command
    lines = [f"#if __has_include(<{i}>)\n#include <{i}>\n#endif" for i in includes]
    listed, ways = sorted(names), []
    for number, name in enumerate(listed):
        word = name.split("::")[-1]
        # A name may be of any kind, so it is missing if every way to use it fails.
        a, b = f"a{number}", f"b{number}"
        ways = (
            [f"extern __typeof__({word}) *{a};"]
            + [f"int {b}{k}(void) {{ return sizeof({k} {word}); }}" for k in TAGS]
            if is_c
            else [f"namespace {a} {{ using {name}; }}", f"namespace {b} = {name};"]
        )
        lines.append(f"#ifndef {word}")
        for index, way in enumerate(ways):
            lines += [f'#line {number + 1} "way{index}"', way]
        lines.append("#endif")
    _, errors = Runner()([*command, "-fsyntax-only"], "\n".join(lines) + "\n")
    failed = Counter(
        line for _, line in set(re.findall(r"^way(\d):(\d+):\d+: error", errors, re.M))
    )
    return {listed[int(line) - 1] for line, n in failed.items() if n == len(ways)}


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
