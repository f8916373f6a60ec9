"""Usage: check_pages.py PAGES SCRATCH CHECK...

Runs the examples on the page of each CHECK. They are the indented lines under
"## Bad" and "## Good":

    // a.h        starts a file; so do `# a.yaml` and `<!-- a.map -->`
    $ inclint     a command; the lines below it are lines of its output

The last command of Bad must report CHECK and no other. Good goes on in the same
directory, after which that command must succeed and report nothing.
"""
from __future__ import annotations

import re
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

HEAD = re.compile(r"\$ (?P<command>.+)|(//|#|<!--) (?P<path>\S*\.\w+)( -->)?")


class Mismatch(Exception):
    pass


@dataclass
class Step:
    """A file and its text, or a command and what the page says that it prints."""

    path: str | None
    command: str | None
    lines: list[str] = field(default_factory=list)


def read_example(page: str, heading: str) -> list[Step]:
    section = page.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    steps: list[Step] = []
    for line in section.splitlines():
        if line and not line.startswith("    "):
            continue
        if head := HEAD.fullmatch(line[4:]):
            steps.append(Step(head["path"], head["command"]))
        elif steps:
            steps[-1].lines.append(line[4:])
        elif line:
            raise Mismatch(f"the {heading} example starts with no file's name")
    if not steps:
        raise Mismatch(f"no {heading} example")
    return steps


def run(command: str, directory: Path) -> tuple[int, str]:
    done = subprocess.run(
        command, shell=True, cwd=directory, capture_output=True, text=True
    )
    return done.returncode, done.stdout + done.stderr


def follow(steps: list[Step], directory: Path) -> None:
    for step in steps:
        if step.path:
            file = directory / step.path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text("\n".join(step.lines).strip("\n") + "\n")
        elif step.command:
            status, output = run(step.command, directory)
            if status > (1 if step.command.startswith("inclint") else 0):
                raise Mismatch(f"'{step.command}' fails:\n{output}")
            for line in filter(None, step.lines):
                if line not in output.splitlines():
                    raise Mismatch(f"'{step.command}' does not print {line}\n{output}")


def verify(check: str, page: str, directory: Path) -> None:
    bad, good = read_example(page, "Bad"), read_example(page, "Good")
    lint = bad[-1].command
    if not lint:
        raise Mismatch("the Bad example ends with no command")
    directory.mkdir(parents=True)
    follow(bad, directory)
    output = run(lint, directory)[1]
    if set(re.findall(r"\[-W([a-z-]+)\]$", output, re.MULTILINE)) != {check}:
        raise Mismatch(f"the Bad example does not give just this check:\n{output}")
    follow(good, directory)
    status, output = run(lint, directory)
    if status or re.search(r"(error|warning): ", output):
        raise Mismatch(f"the Good example has a finding:\n{output}")


def main(pages: str, scratch: str, *checks: str) -> int:
    failures = 0
    for check in checks:
        try:
            verify(check, Path(pages, f"{check}.md").read_text(), Path(scratch, check))
            print(f"{check}: ok")
        except (Mismatch, OSError) as problem:
            print(f"{check}: {problem}")
            failures += 1
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
