#!/usr/bin/env python3
"""Time inclint beside its peers, and print each ratio against its target.

Both sides of a ratio run in one hyperfine call, on warm caches, with the same
number of threads. Inputs are prepared once under the work directory.
"""
import argparse
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Iterator, Optional

import server
from inputs import ROOT, Inputs
from shapes import SHAPES

SOURCES = "*.{c,cc,cpp,cxx,m,mm,cu,h,hh,hpp,hxx,cuh,inl,ipp,tpp,tcc,inc,def}"
RIPGREP = ["rg", "-n", "--no-ignore", "--hidden", "-g", SOURCES, r"^\s*#\s*include"]


@dataclass
class Race:
    """The time of `ours` over that of `theirs` should be at most `target`."""

    name: str
    ours: list[str]
    theirs: list[str]
    target: Optional[float] = None
    directory: Path = Path("/")
    runs: int = 10
    output: str = "pipe"
    most_mib: Optional[int] = None


class Races:
    def __init__(self, options: argparse.Namespace) -> None:
        self.inclint = str(options.build.resolve() / "bin" / "inclint")
        self.inputs = Inputs(options.work)
        self.peer: Optional[Path] = options.cpp_dependencies
        self.projects: list[list[Path]] = options.project
        self.trees: list[Path] = options.tree

    def lint(self, *arguments: object) -> list[str]:
        return [self.inclint, *map(str, arguments)]

    def against_grep(
        self, name: str, tree: Path, piped: Optional[float], discarded: Optional[float]
    ) -> Iterator[Race]:
        ways = ("pipe", "piped", piped), ("null", "discarded", discarded)
        for output, how, target in ways:
            title = f"{name} / ripgrep, {how}"
            yield Race(title, self.lint(), RIPGREP + ["."], target, tree, 20, output)
        if self.peer:
            peer = [str(self.peer.resolve()), "--cycles"]
            yield Race(f"{name} / cpp-dependencies", self.lint(), peer, None, tree, 3)

    def linux(self) -> Iterator[Race]:
        yield from self.against_grep("Linux", self.inputs.linux(), 1.25, 1.3)

    def boost(self) -> Iterator[Race]:
        yield from self.against_grep("Boost", Path("/usr/include/boost"), 2, 2)

    def llvm(self) -> Iterator[Race]:
        yield from self.against_grep("LLVM", self.inputs.llvm_headers(), None, None)

    def small(self) -> Iterator[Race]:
        tree = self.inputs.generated(10)
        yield Race("ten files / true", self.lint(), ["/bin/true"], 5, tree, 1000)

    def scale(self) -> Iterator[Race]:
        large, small = (self.lint(self.inputs.generated(n)) for n in (100_000, 10_000))
        yield Race("100,000 files / 10,000", large, small, 12)

    def threads(self) -> Iterator[Race]:
        tree, two, one = self.inputs.linux(), self.lint("-j2"), self.lint("-j1")
        outputs = [subprocess.run(c, cwd=tree, capture_output=True) for c in (one, two)]
        if outputs[0].stdout != outputs[1].stdout:
            sys.exit("the output depends on the number of threads")
        yield Race("Linux, two threads / one", two, one, 1 / 1.7, tree)

    def rules(self) -> Iterator[Race]:
        ruled = self.lint("--config", self.inputs.linux_rules())
        yield Race("Linux, rules / default", ruled, self.lint(), 3, self.inputs.linux())

    def staged(self) -> Iterator[Race]:
        tree, staged = self.inputs.linux_repository(), self.lint("--staged")
        yield Race("Linux, --staged / plain", staged, self.lint(), 1.5, tree)

    def unused(self) -> Iterator[Race]:
        plain, unused = self.lint(), self.lint("-Wunused-include")
        for tree in self.trees:
            yield Race(f"{tree.name}, -Wunused-include / plain", unused, plain, 5, tree)
        tree, title = self.inputs.linux(), "Linux, -Wunused-include / plain"
        yield Race(title, unused, plain, 5, tree, 3, most_mib=600)
        tree, staged = self.inputs.linux_repository(), self.lint("-Wextra", "--staged")
        yield Race("Linux, -Wextra --staged / plain", staged, plain, 1.5, tree)

    def commands(self) -> Iterator[Race]:
        tree = self.inputs.linux()
        why = self.lint("why", "kernel/fork.c", "include/linux/rbtree_types.h")
        yield Race("Linux, why / lint", why, self.lint(), 1, tree)
        yield Race("Linux, cost / lint", self.lint("cost"), self.lint(), 30, tree, 3)

    def maps(self) -> Iterator[Race]:
        tree = self.inputs.maps()
        xmllint = ["sh", "-c", "exec xmllint --noout *.map"]
        yield Race("10,000 maps / xmllint", self.lint(), xmllint, 2, tree, 5)

    def against_scan_deps(
        self, name: str, database: Path, roots: list[Path], target: Optional[float]
    ) -> Iterator[Race]:
        units = len(json.loads(database.read_text()))
        scan = ["clang-scan-deps-19", f"-compilation-database={database}"]
        scan += ["-j", str(os.cpu_count())]
        title = f"{name}, {units} units / clang-scan-deps"
        yield Race(title, self.lint("-p", database, *roots), scan, target, runs=5)

    def compiled(self) -> Iterator[Race]:
        database, roots = self.inputs.database(), self.inputs.database_roots()
        name = "GoogleTest and inclint"
        yield from self.against_scan_deps(name, database, roots, 1 / 15)

    def project(self) -> Iterator[Race]:
        for tree, database in ([p.resolve() for p in pair] for pair in self.projects):
            yield from self.against_scan_deps(tree.name, database, [tree], None)

    def growth(self) -> Iterator[Race]:
        # `init` refuses to run twice, so what it writes is removed again.
        script = 'cd "$1" && "$0" $2; rm -f .inclint.yaml .inclint-baseline'
        for make, size, commands in SHAPES:
            large, small = (self.inputs.shape(make, n) for n in (10 * size, size))
            for command in commands:
                ours, theirs = (
                    ["sh", "-c", script, self.inclint, str(tree), command]
                    for tree in (large, small)
                )
                name = make.__name__.removeprefix("generate_")
                title = f"{name}, {command}, {10 * size:,} / {size:,}"
                yield Race(title, ours, theirs, 12, runs=3, output="null")

    def tidy(self) -> Iterator[Race]:
        database = self.inputs.database()
        files = sorted(map(str, (ROOT / "lib" / "Graph").glob("*.cpp")))[:4]
        checks: dict[str, list[str]] = {
            "misc-header-include-cycle": [],
            "misc-include-cleaner": ["-Wunused-include", "-Wmissing-include"],
        }
        for check, flags in checks.items():
            ours = self.lint("-j1", *flags, "-p", database, *files)
            tidy = ["clang-tidy-19", f"--config={{Checks: '-*,{check}'}}"]
            tidy += ["-p", str(database.parent), *files]
            yield Race(f"4 units / clang-tidy's {check}", ours, tidy, runs=2)


GROUPS = (
    "linux boost llvm small scale threads rules staged commands maps compiled tidy "
    "project unused server growth"
)


def peak_mib(command: list[str], directory: Path) -> float:
    """Return the peak memory of the command or of its largest child."""
    with tempfile.NamedTemporaryFile("r") as report:
        timed = ["/usr/bin/time", "-q", "-f", "%M", "-o", report.name, *command]
        done = subprocess.run(timed, cwd=directory, capture_output=True)
        if done.returncode not in (0, 1):
            sys.exit(f"{shlex.join(command)} failed:\n{done.stderr.decode()[-800:]}")
        return int(report.read().split()[-1]) / 1024


def judge(value: float, target: float) -> str:
    return "met" if value <= target else "MISSED"


def row(
    name: str, ours: float, theirs: float, target: Optional[float], memory: str = ""
) -> str:
    ratio = ours / theirs
    verdict = f"{target:.3g} {judge(ratio, target)}" if target else ""
    return (
        f"| {name} | {ours:.1f} / {theirs:.1f} | {ratio:.3g} | {verdict} | {memory} |"
    )


def run(race: Race, most_runs: int, cpu: bool) -> str:
    commands = (race.ours, race.theirs)
    memory = [peak_mib(command, race.directory) for command in commands]
    with tempfile.NamedTemporaryFile("r") as report:
        timer = ["hyperfine", "-N", "-i", f"--output={race.output}"]
        timer += [f"--runs={min(race.runs, most_runs)}"]
        timer += ["--export-json", report.name, *map(shlex.join, commands)]
        subprocess.run(timer, cwd=race.directory, capture_output=True, check=True)
        results = json.loads(Path(report.name).read_text())["results"]
    ours, theirs = (
        1000 * (r["user"] + r["system"] if cpu else r["median"]) for r in results
    )
    peaks = "{:.0f} / {:.0f}".format(*memory)
    if race.most_mib:
        peaks += f"; {race.most_mib} {judge(memory[0], race.most_mib)}"
    return row(race.name, ours, theirs, race.target, peaks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"any of: {GROUPS}")
    parser.add_argument("--build", type=Path, required=True, help="build directory")
    parser.add_argument(
        "--work",
        type=Path,
        default=Path(tempfile.gettempdir()) / f"inclint-bench-{os.getuid()}",
        help="where inputs are kept: about 4 GB, outside any project",
    )
    parser.add_argument("--cpp-dependencies", type=Path, help="that tool's binary")
    parser.add_argument(
        "--project",
        nargs=2,
        type=Path,
        action="append",
        default=[],
        metavar=("TREE", "DATABASE"),
        help="a project of your own, and its compile_commands.json for clang 19",
    )
    parser.add_argument(
        "--tree",
        type=Path,
        action="append",
        default=[],
        help="a project of your own, for the group 'unused'",
    )
    parser.add_argument("--only", default="", help="a pattern for the rows to run")
    parser.add_argument("--runs", type=int, default=1000, help="the most for a row")
    parser.add_argument(
        "--cpu", action="store_true", help="mean CPU time, for a busy machine"
    )
    options = parser.parse_args()
    if unknown := set(options.groups) - set(GROUPS.split()):
        parser.error(f"unknown group {unknown.pop()}")
    if not shutil.which("hyperfine"):
        sys.exit("hyperfine is not installed")
    races = Races(options)
    unit = "CPU" if options.cpu else "Median"
    print(f"| Work | {unit} ms | Ratio | Target | Peak MiB |\n|---|---|---|---|---|")
    for group in options.groups or GROUPS.split():
        if group == "server":
            for figures in server.measure(races.inclint, races.inputs.linux()):
                print(row(*figures), flush=True)
            continue
        make: Callable[[], Iterator[Race]] = getattr(races, group)
        for race in make():
            if re.search(options.only, race.name):
                print(run(race, options.runs, options.cpu), flush=True)


if __name__ == "__main__":
    main()
