#!/usr/bin/env python3
"""Compare unused-include with clang-tidy's misc-include-cleaner on a database.

Only findings in the units' own source files count, since clang-tidy reports no
others. The compiler is the judge. A unit builds after an edit if it compiles and
leaves no more functions to the linker than before. A finding of clang-tidy's is
safe if the unit builds without the line, no branch of the file that this build
skips has a word that only the header explains, and no skipped branch of the header
defines a word of the file's. A header of the build's options, which is one with
"config" in its name, is counted apart. A finding of inclint's is right if the unit
gives the same code after its fix. The database's commands are run, so use only one
that you trust.
"""
import argparse
import json
import os
import random
import re
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from functools import cached_property
from pathlib import Path
from typing import Any, Optional

from compare_edges import Entry, retarget

NOT_CODE = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"', re.S)
BRANCH = re.compile(r"\s*#\s*(if|el|endif)")
INCLUDE = re.compile(r'\s*#\s*include\s*([<"].*?[>"])')
MARKER = re.compile(r'^# \d+ "(.*)".*', re.M)
DEFINITION = re.compile(
    r"^(?:[ \t]*#\s*define\s+(\w+)|typedef\b.*?(\w+);|\w[\w *]*[ *](\w+)\()", re.M
)
# As for --fix, the object that libstdc++'s <iostream> puts in each unit is no code.
NO_STREAM_OBJECT = "-D__ioinit=*__ioinit __attribute__((__unused__))"
TABLE = Path(__file__).resolve().parents[2] / "lib/Names/StandardNames.def"
STANDARD = set(re.findall(r'\{"(.+?)", Family::C', TABLE.read_text()))


def child_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def code_of(text: str) -> str:
    """The text without comments and strings, and with all of its lines."""
    return NOT_CODE.sub(lambda found: "\n" * found[0].count("\n"), text)


def words_of(text: str) -> set[str]:
    return set(re.findall(r"\b[A-Za-z_]\w+", text))


def imports(code: str) -> set[str]:
    """The functions that it leaves to the linker."""
    return set(re.findall(r"^declare [^@]*@([^(]+)", code, re.M))


class Unit:
    """One entry, compiled from changed text without touching its file."""

    def __init__(self, entry: Entry, clang: str) -> None:
        self.entry = retarget(entry, clang)
        self.path = Path(entry["directory"], entry["file"]).resolve()
        self.text = self.path.read_text(errors="replace")
        self.lines = self.text.split("\n")

    def run(self, text: str, *flags: str) -> "subprocess.CompletedProcess[str]":
        folder = self.entry["directory"]
        words = [
            word
            for word in self.entry["arguments"]
            if Path(folder, word).resolve() != self.path
        ]
        words[1:1] = ["-iquote", str(self.path.parent)]
        words += [*flags, "-xc" if self.path.suffix == ".c" else "-xc++", "-"]
        return subprocess.run(
            words, cwd=folder, input=text, capture_output=True, errors="replace"
        )

    def compile(self, text: str, *flags: str) -> Optional[str]:
        """Its LLVM code, with line numbers held still; None if it has none."""
        strict = "-Werror=implicit-function-declaration"
        still = "-D__LINE__=1", "-Wno-builtin-macro-redefined", NO_STREAM_OBJECT, *flags
        done = self.run(text, "-S", "-emit-llvm", "-O0", "-g0", "-o-", strict, *still)
        # The name of a lambda's type has its line, and `asm` has its offset.
        places = r"<stdin>:\d+|(?<== !\{)i64 [\di, ]+"
        return None if done.returncode else re.sub(places, "", done.stdout)

    @cached_property
    def code(self) -> Optional[str]:
        return self.compile(self.text)

    def builds(self, text: str) -> bool:
        """Whether it compiles, and has lost no template's or inline definition."""
        after = self.compile(text)
        return after is not None and imports(after) <= imports(self.code or "")

    @cached_property
    def skipped_words(self) -> set[str]:
        """The words that only conditions and skipped branches have."""
        code = code_of(self.text).split("\n")
        marked, waiting = [], False
        for number, line in enumerate(self.lines):
            marked.append(line)
            waiting |= bool(BRANCH.match(code[number]))
            if waiting and not line.endswith("\\"):
                marked.append(f"#pragma branch_after {number}")
                waiting = False
        if len(marked) == len(self.lines):
            return set()
        output = self.run("\n".join(marked), "-E").stdout
        taken = set(map(int, re.findall(r"#pragma branch_after (\d+)", output)))
        read: set[str] = set()
        skipped: set[str] = set()
        is_read = True
        for number, line in enumerate(code):
            waiting |= bool(BRANCH.match(line))
            if not INCLUDE.match(self.lines[number]):
                (read if is_read and not waiting else skipped).update(words_of(line))
            if waiting and not self.lines[number].endswith("\\"):
                is_read, waiting = number in taken, False
        return skipped - read - {"if", "ifdef", "ifndef", "else", "endif", "defined"}

    def matters_elsewhere(self, line: int) -> bool:
        """Whether another choice of branches may need the header of a line."""
        found = INCLUDE.match(self.lines[line - 1])
        alone = self.run(f"#include {found[1] if found else ''}\n", "-E", "-dD").stdout
        marker = re.search(r'^# \d+ "([^<].*)"(.*)', alone, re.M)
        if not marker:
            return False
        if "3" in marker[2]:  # A system header counts with all that it reads.
            text = MARKER.sub("", alone[marker.start() :])
            return bool(self.skipped_words & words_of(code_of(text)))
        header = Path(self.entry["directory"], marker[1]).resolve()
        code = code_of(header.read_text(errors="replace"))
        defined = {"".join(names) for names in DEFINITION.findall(code)}
        defined -= words_of(self.preprocessed.get(header, ""))
        used = words_of(code_of(self.text))
        return bool(self.skipped_words & words_of(code) or defined & used)

    @cached_property
    def preprocessed(self) -> dict[Path, str]:
        """What this build reads of each file, with its macros not expanded."""
        parts = MARKER.split(self.run(self.text, "-E", "-fdirectives-only").stdout)
        texts: dict[Path, str] = {}
        for name, text in zip(parts[1::2], parts[2::2]):
            path = Path(self.entry["directory"], name).resolve()
            texts[path] = texts.get(path, "") + text
        return texts


def ask_clang_tidy(unit: Unit, tidy: str) -> dict[str, Any]:
    """Its time, and its verdict on each line: broken, branch or safe."""
    flags = [w for w in unit.entry["arguments"][1:] if w != unit.entry["file"]]
    command = [tidy, "--quiet", "--config={Checks: '-*,misc-include-cleaner'}"]
    start = child_seconds()
    output = subprocess.run(
        [*command, str(unit.path), "--", *flags],
        cwd=unit.entry["directory"],
        capture_output=True,
        errors="replace",
    ).stdout
    seconds = child_seconds() - start
    lines = re.findall(r":(\d+):\d+: warning: included header .* is not used", output)
    if lines and unit.code is None:
        print(f"left out, since clang cannot compile it: {unit.path}")
        lines = []
    verdicts = {}
    for line in map(int, lines):
        if not unit.builds("\n".join(unit.lines[: line - 1] + unit.lines[line:])):
            verdicts[str(line)] = "broken"
        elif unit.matters_elsewhere(line):
            verdicts[str(line)] = "branch"
        else:
            verdicts[str(line)] = "safe"
    return {"seconds": seconds, "verdicts": verdicts}


def ask_inclint(command: list[str], root: Path) -> tuple[dict[Path, Any], float]:
    """The findings in each file, by line, and the time that all of them took."""
    start = child_seconds()
    command = [*command, "-Wunused-include", "--format=json"]
    output = subprocess.run(command, cwd=root, capture_output=True).stdout
    seconds = child_seconds() - start
    found: dict[Path, Any] = {}
    for finding in json.loads(output)["diagnostics"]:
        if finding["check"] == "unused-include":
            path = (root / finding["file"]).resolve()
            found.setdefault(path, {})[finding["line"]] = finding
    return found, seconds


def code_after(unit: Unit, findings: dict[int, Any], root: Path) -> Optional[str]:
    """The unit's code with the fixes, which may also add a line to a header."""
    fixes = {
        (fix["offset"], fix["length"], fix["text"], (root / fix["file"]).resolve())
        for finding in findings.values()
        for fix in finding["fixes"]
    }
    files = {path: path.read_bytes() for path in {unit.path, *(f[3] for f in fixes)}}
    for offset, length, text, path in sorted(fixes, reverse=True):
        data = files[path]
        files[path] = data[:offset] + text.encode() + data[offset + length :]
    source = files.pop(unit.path).decode(errors="replace")
    with tempfile.TemporaryDirectory() as folder:
        flags = []
        for number, (path, data) in enumerate(files.items()):
            Path(folder, str(number)).write_bytes(data)
            flags += ["-Xclang", "-remap-file", "-Xclang", f"{path};{folder}/{number}"]
        return unit.compile(source, *flags)


def kind_of(line: str, project: set[str]) -> str:
    """Whose header the line includes; `project` has the names of its files."""
    found = INCLUDE.match(line)
    name = found[1][1:-1] if found else ""
    if "config" in name.lower():
        return "configuration"
    if name in STANDARD:
        return "standard"
    return "project" if Path(name).name in project else "other"


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("build", type=Path, help="holds compile_commands.json")
    parser.add_argument("--root", type=Path, default=Path(), help="of the project")
    parser.add_argument("--inclint", default="inclint")
    parser.add_argument("--clang", default="clang-19")
    parser.add_argument("--clang-tidy", default="clang-tidy-19")
    parser.add_argument("--sample", type=int, help="this many units, at random")
    parser.add_argument("--compiled", action="store_true", help="run inclint with -p")
    parser.add_argument("--cache", type=Path, help="keeps clang-tidy's part")
    parser.add_argument("--recall-only", action="store_true", help="try no fixes")
    parser.add_argument("--verbose", action="store_true", help="list each miss")
    args = parser.parse_args()
    database = json.loads((args.build / "compile_commands.json").read_text())
    # The build makes some of the sources.
    database = [e for e in database if Path(e["directory"], e["file"]).exists()]
    entries = sorted({e["file"]: e for e in database}.items())
    random.Random(1).shuffle(entries)
    units = [Unit(entry, args.clang) for _, entry in entries[: args.sample]]

    known = {}
    if args.cache and args.cache.exists():
        known = json.loads(args.cache.read_text())
    for unit in units:
        if str(unit.path) not in known:
            known[str(unit.path)] = ask_clang_tidy(unit, args.clang_tidy)
            if args.cache:
                args.cache.write_text(json.dumps(known))
    program = os.path.abspath(args.inclint) if "/" in args.inclint else args.inclint
    mode = ["-p", str(args.build.resolve())] if args.compiled else []
    ours, our_seconds = ask_inclint([program, *mode], args.root)

    count: Counter[str] = Counter()
    headers = {path.name for path in args.root.rglob("*.h*")}
    for unit in units:
        verdicts, mine = known[str(unit.path)]["verdicts"], ours.get(unit.path, {})
        for line, verdict in verdicts.items():
            count[verdict] += 1
            count[f"found {verdict}"] += int(line) in mine
            if verdict == "safe":
                kind = kind_of(unit.lines[int(line) - 1], headers)
                count[kind] += 1
                count[f"found {kind}"] += int(line) in mine
            if args.verbose and verdict == "safe" and int(line) not in mine:
                print(f"missed {unit.path}:{line} {unit.lines[int(line) - 1]}")
        count["ours"] += len(mine)
        count["ours alone"] += sum(str(line) not in verdicts for line in mine)
        if mine and not args.recall_only and unit.code is not None:
            if code_after(unit, mine, args.root) != unit.code:
                count["ours broken"] += len(mine)
                print(f"gives other code after the fixes, or none: {unit.path}")
    theirs = count["safe"] + count["branch"] + count["broken"]
    each = sum(known[str(unit.path)]["seconds"] for unit in units) / len(units)
    print(f"{len(units)} of {len(entries)} units")
    print(
        f"clang-tidy: {theirs} findings; {count['broken']} do not build, "
        f"{count['branch']} may break another branch, {count['safe']} are safe"
    )
    tried = "" if args.recall_only else f"; {count['ours broken']} change the code"
    print(f"inclint: {count['ours']} findings, {count['ours alone']} its own{tried}")
    print(
        f"recall: {count['found safe']} of the {count['safe']} safe ones, "
        f"and {count['found branch']} of the {count['branch']} doubtful ones"
    )
    for kind in "project", "standard", "other", "configuration":
        print(f"  {kind} headers: {count['found ' + kind]} of {count[kind]}")
    print(
        f"CPU time: clang-tidy {each:.2f} s a unit, so {each * len(entries):.0f} s "
        f"for all; inclint {our_seconds:.3f} s for the whole project"
    )
    return 1 if count["ours broken"] else 0


if __name__ == "__main__":
    sys.exit(main())
