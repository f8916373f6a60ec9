#!/usr/bin/env python3
"""Counts the files that clang-format passes before `inclint --fix` and not after.

    tools/compare/check_format.py --clang-format clang-format-19 PROJECT...

Each project is fixed in a copy. Only the files that the fix edits are counted.
"""

import argparse
import filecmp
import shutil
import subprocess
import tempfile
from pathlib import Path

CHECKS = ["-Wunused-include", "-Wmissing-include"]


def passes(formatter: str, path: Path) -> bool:
    done = subprocess.run([formatter, path], capture_output=True, check=True)
    return done.stdout == path.read_bytes()


def measure(project: Path, copy: Path, inclint: str, formatter: str) -> None:
    shutil.copytree(project, copy, symlinks=True)
    done = subprocess.run([inclint, *CHECKS, "--fix"], cwd=copy, capture_output=True)
    if done.returncode not in (0, 1):
        raise SystemExit(f"{project}: inclint failed:\n{done.stderr.decode()}")
    edited = [
        path.relative_to(project)
        for path in sorted(project.rglob("*"))
        if path.is_file()
        and not filecmp.cmp(path, copy / path.relative_to(project), shallow=False)
    ]
    clean = [path for path in edited if passes(formatter, project / path)]
    spoiled = [path for path in clean if not passes(formatter, copy / path)]
    withheld = done.stdout.count(b"clang-format would move")
    print(
        f"{project.name}: {len(edited)} files edited, {len(clean)} passed before, "
        f"{len(spoiled)} of those fail now; {withheld} findings left for the order"
    )
    for path in spoiled:
        print(f"  {path}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("projects", nargs="+", type=Path)
    parser.add_argument("--inclint", default="inclint")
    parser.add_argument("--clang-format", default="clang-format")
    parser.add_argument("--keep", type=Path, help="leave the copies in this directory")
    args = parser.parse_args()
    inclint = shutil.which(args.inclint)
    if not inclint:
        parser.error(f"cannot find {args.inclint}")
    with tempfile.TemporaryDirectory() as scratch:
        for project in (path.resolve() for path in args.projects):
            copy = (args.keep or Path(scratch)) / project.name
            measure(project, copy, str(Path(inclint).resolve()), args.clang_format)


if __name__ == "__main__":
    main()
