"""Runs inclint on what pre-commit was asked to check."""
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from .build import PROGRAM, BuildError, building
from .callers import callers


def fail(message: str) -> NoReturn:
    print(f"inclint: error: {message}", file=sys.stderr)
    sys.exit(2)


def checks_the_index() -> bool:
    # pre-commit tells a hook of --from-ref, but not of --all-files or --files. On
    # Windows, launchers stand between the two.
    caller = next((line for line in callers() if "inclint-hook" not in line), "")
    # A first push has no revision to compare with either.
    if re.search(r" (run|try-repo)( .*)? (--a|-v?a|--fi)|--hook-type=pre-push", caller):
        return False
    # Git gives its hooks this variable. By hand, with nothing staged, checking the
    # index would pass anything.
    return bool(
        os.getenv("GIT_INDEX_FILE")
        or (caller and subprocess.call(["git", "diff", "--cached", "--quiet"]))
    )


def options() -> list[str]:
    # What is pushed need not be what is checked out.
    if base := os.getenv("PRE_COMMIT_FROM_REF"):
        return ["--revision", os.getenv("PRE_COMMIT_TO_REF") or "HEAD", "--since", base]
    if branch := os.getenv("PRE_COMMIT_LOCAL_BRANCH"):
        return ["--revision", branch]
    return ["--staged" if checks_the_index() else "--tracked-only"]


def run(program: str) -> int:
    command = [program, *options(), *sys.argv[1:]]
    try:
        status = subprocess.call(command)
    except OSError as error:
        fail(f"cannot run '{program}': {error.strerror}")
    # Before version 3.4, pre-commit takes death by a signal for success.
    return status if status in (0, 1) else 2


def installed() -> int:
    """Runs $INCLINT, or else the inclint on PATH."""
    name = os.getenv("INCLINT") or "inclint"
    program = shutil.which(name)
    if not program:
        fail(
            f"'{name}' is not on PATH; install it, or use the hook 'inclint-wheel'"
            " with a wheel under 'additional_dependencies'"
        )
    return run(program)


def built() -> int:
    """Runs an inclint that it builds on first use."""
    # pre-commit keeps one clone for each revision, with this environment in it.
    clone = Path(sys.prefix).parent
    program = clone / "build-hook" / PROGRAM
    if not program.exists():
        print("Building inclint; this happens once.", file=sys.stderr)
        program.parent.mkdir(exist_ok=True)
        try:
            with building(clone, program.parent) as build:
                # It appears whole or not at all, even if two commits build at once.
                (build / "bin" / PROGRAM).replace(program)
        except BuildError as error:
            fail(str(error))
    return run(str(program))
