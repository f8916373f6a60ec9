"""Checks on generated programs that no edit of inclint's changes what one does."""
import argparse
import itertools
import os
import shlex
import shutil
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Lock
from typing import Iterator

from clutter import PADDING, UNUSED, Clutter
from compose import Composer, compose
from construct import Construct, load
from program import Program
from trial import Workspace, Edit, Fault, write

# A run proves nothing if inclint hardly edits, or if the programs do not build.
MIN_EDITED = 0.25
MAX_SKIPPED = 0.1


def choose_edits(composer: Composer, compiled: list[str]) -> list[Edit]:
    rng = composer.rng
    includes = list(composer.program.render().places)
    checks = ["-Wunused-include", "-Wmissing-include"]
    edits = [Edit(checks[:1]), Edit(rng.choice([checks[1:], checks]))]
    edits += [Edit(["cost", "--cut"], line) for line in rng.choices(includes, k=2)]
    for edit in edits:
        if rng.random() < 0.3:
            edit.arguments[-1:-1] = compiled
    return edits


def shrink(
    program: Program, space: Workspace, edit: Edit, fault: Fault
) -> tuple[frozenset[str], Fault]:
    """Drops each construct without which the edit still goes wrong."""
    dropped: frozenset[str] = frozenset()
    for owner in [*program.constructs, UNUSED, PADDING]:
        smaller = space.attempt(edit, program.render(dropped | {owner}))
        if smaller:
            dropped, fault = dropped | {owner}, smaller
    return dropped, fault


class Run:
    def __init__(self, options: argparse.Namespace, constructs: dict[str, Construct]):
        self.options = options
        self.constructs = constructs
        self.lock = Lock()
        self.stopped = False
        self.counts: Counter[str] = Counter()
        self.blamed: Counter[str] = Counter()

    def keep(
        self, seed: int, texts: dict[str, str], space: Workspace, report: str
    ) -> None:
        if self.options.keep:
            project = self.options.keep / str(seed) / "project"
            shutil.rmtree(project.parent, ignore_errors=True)
            build = f"Build in project/ with: {shlex.join(space.build)}\n"
            write(project, {**texts, "../report.txt": build + report})
            database = (space.project / "compile_commands.json").read_text()
            database = database.replace(str(space.project), str(project.resolve()))
            write(project, {"compile_commands.json": database})

    def check(self, seed: int, top: Path) -> tuple[list[str], list[str], str]:
        """Returns what to count the seed as, the constructs to blame, and a report."""
        options = self.options
        composer = compose(self.constructs, seed, options.only)
        Clutter(composer).apply()
        program, original = composer.program, composer.program.render()
        compilers = options.cc if program.language == "c" else options.cxx
        compiler = composer.rng.choice(compilers.split(","))
        space = Workspace(program, options.inclint, compiler, top)
        before = space.behaviour(original.texts)
        if not before.built:
            report = f"seed {seed} is skipped: {' '.join(program.constructs)}\n"
            self.keep(seed, original.texts, space, report + before.output)
            return ["skipped"], [], report
        for edit in choose_edits(composer, shlex.split(options.compiled)):
            if fault := space.attempt(edit, original):
                dropped: frozenset[str] = frozenset()
                if options.shrink:
                    dropped, fault = shrink(program, space, edit, fault)
                blamed = [name for name in program.constructs if name not in dropped]
                report = f"seed {seed} fails with {compiler}: {' '.join(blamed)}\n"
                report += f"After `{fault.command}`, {fault.problem}{fault.diff}\n"
                self.keep(seed, program.render(dropped).texts, space, report)
                return ["failed"] + ["edited"] * space.edited, blamed, report
        return ["edited"] * space.edited, [], ""

    def work(self, seeds: Iterator[int], deadline: float) -> None:
        while not self.stopped and time.monotonic() < deadline:
            with self.lock:
                seed = next(seeds, None)
            if seed is None:
                return
            with tempfile.TemporaryDirectory(prefix="inclint-edits-") as top:
                counts, blamed, report = self.check(seed, Path(top).resolve())
            with self.lock:
                self.counts.update(["programs", *counts])
                self.blamed.update(label.split(".")[0] for label in blamed)
                print(report, end="", flush=True)

    def verdict(self) -> str:
        """Prints the totals, and returns why the run fails, if it does."""
        counts = self.counts
        for name, count in self.blamed.most_common():
            print(f"{count:5} {name}")
        kinds = ("programs", "edited", "skipped", "failed")
        print(", ".join(f"{counts[kind]} {kind}" for kind in kinds), flush=True)
        if counts["failed"]:
            return "some edits went wrong"
        if counts["skipped"] > MAX_SKIPPED * counts["programs"]:
            return "too many programs did not build before any edit"
        if counts["edited"] <= MIN_EDITED * counts["programs"]:
            return "too few programs were edited"
        return ""


def parse_options(constructs: dict[str, Construct]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tools/dev edits", description=__doc__)
    add = parser.add_argument
    add("--inclint", default="inclint", metavar="PROGRAM", help="the program to check")
    add("--seed", type=int, default=0, help="the first seed (0)")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--count", type=int, default=200, help="how many seeds (200)")
    length.add_argument("--seconds", type=float, help="how long to go on instead")
    add("--jobs", type=int, default=os.cpu_count(), help="programs at a time")
    add("--cc", default="gcc", help="C compilers to choose from, with commas between")
    add("--cxx", default="g++", help="the same for C++")
    add("--keep", type=Path, metavar="DIR", help="save failed and skipped cases here")
    add("--only", choices=constructs, metavar="CONSTRUCT", help="mix in no other")
    add("--no-shrink", dest="shrink", action="store_false", help="leave failures whole")
    add(
        "--compiled",
        default="-p . --no-verify",
        metavar="OPTIONS",
        help="what inclint is given in the trials with a database (%(default)s)",
    )
    options = parser.parse_args()
    if options.jobs < 1:
        parser.error("--jobs must be at least 1")
    compilers = f"{options.cc},{options.cxx}".split(",")
    for name in [options.inclint, *(c.partition(" ")[0] for c in compilers)]:
        if not shutil.which(name):
            parser.error(f"cannot find the program '{name}'")
    options.inclint = os.path.abspath(str(shutil.which(options.inclint)))
    return options


def main() -> None:
    constructs = load()
    options = parse_options(constructs)
    run = Run(options, constructs)
    seeds: Iterator[int] = itertools.count(options.seed)
    deadline = float("inf")
    if options.seconds is None:
        seeds = iter(range(options.seed, options.seed + options.count))
    else:
        deadline = time.monotonic() + options.seconds
    with ThreadPoolExecutor(options.jobs) as pool:
        try:
            jobs = [pool.submit(run.work, seeds, deadline) for _ in range(options.jobs)]
            for job in jobs:
                job.result()
        finally:
            run.stopped = True
    if reason := run.verdict():
        sys.exit(f"error: {reason}")


if __name__ == "__main__":
    main()
