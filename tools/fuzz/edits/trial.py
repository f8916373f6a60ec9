"""Lets inclint edit a program, and asks the compiler whether it is still the same."""
import difflib
import json
import os
import shlex
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from program import LIBRARY, Line, Program, Rendering

FLAGS = {"c": ["-std=gnu11", "-Werror=implicit"], "c++": ["-std=gnu++20"]}
# Only a program that hangs takes so long.
TIMEOUT_SECONDS = 120


@dataclass
class Edit:
    """Arguments for inclint. The place of `cut` follows them."""

    arguments: list[str]
    cut: Optional[Line] = None


@dataclass
class Behaviour:
    built: bool
    output: str  # Of the program, or else of the compiler.


@dataclass
class Fault:
    command: str
    problem: str
    diff: str


def write(project: Path, texts: dict[str, str]) -> None:
    for name, text in texts.items():
        path = Path(os.path.normpath(project / name))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def diff(before: dict[str, str], after: dict[str, str]) -> str:
    return "".join(
        line
        for name, text in before.items()
        for line in difflib.unified_diff(
            text.splitlines(True), after[name].splitlines(True), name, name, n=2
        )
    )


class Workspace:
    """A directory in which one program is edited, built and run."""

    def __init__(self, program: Program, inclint: str, compiler: str, top: Path):
        self.inclint = inclint
        self.project = top / "project"
        self.units = [unit.path for unit in program.units]
        self.compile = [*shlex.split(compiler), *FLAGS[program.language]]
        self.compile += ["-I.", "-isystem", LIBRARY, *program.flags]
        self.build = [*self.compile, "-pipe", *self.units, "-lm", "-o", "../program"]
        self.texts: dict[str, str] = {}  # What is on the disk.
        self.behaviours: dict[tuple[str, ...], Behaviour] = {}
        self.edited = False

    def run(self, command: list[str]) -> tuple[int, str]:
        try:
            result = subprocess.run(
                command,
                cwd=self.project,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                timeout=TIMEOUT_SECONDS,
            )
        except subprocess.TimeoutExpired:
            return -1, f"{command[0]} did not end"
        return result.returncode, result.stdout.decode(errors="replace")

    def put(self, texts: dict[str, str]) -> None:
        if texts.keys() != self.texts.keys():
            shutil.rmtree(self.project, ignore_errors=True)
            directory = str(self.project)
            database = [
                dict(directory=directory, file=u, arguments=[*self.compile, "-c", u])
                for u in self.units
            ]
            write(self.project, {"compile_commands.json": json.dumps(database)})
            self.texts = {}
        write(self.project, {n: t for n, t in texts.items() if self.texts.get(n) != t})
        self.texts = texts

    def behaviour(self, texts: dict[str, str]) -> Behaviour:
        key = tuple(texts.values())
        if key not in self.behaviours:
            self.put(texts)
            failed, output = self.run(self.build)
            if not failed:
                status, output = self.run(["../program"])
                output += f"exit status {status}\n"
            self.behaviours[key] = Behaviour(not failed, output)
        return self.behaviours[key]

    def attempt(self, edit: Edit, original: Rendering) -> Optional[Fault]:
        """Returns what went wrong, if the program built before the edit."""
        if edit.cut and edit.cut not in original.places:
            return None
        place = [original.places[edit.cut]] if edit.cut else []
        arguments = [*edit.arguments, *place, "--fix"]
        command = shlex.join(["inclint", *arguments])
        self.put(original.texts)
        status, output = self.run([self.inclint, *arguments])
        texts = {
            name: Path(os.path.normpath(self.project / name)).read_text()
            for name in original.texts
        }
        self.texts = texts
        # With a database, a line in a branch that is not taken cannot be cut.
        if status not in (0, 1) and "it is switched off" not in output:
            return Fault(command, f"inclint exits with {status}:\n{output}", "")
        if texts == original.texts:
            return None
        self.edited = True
        after = self.behaviour(texts)
        before = self.behaviour(original.texts)
        if not before.built or after == before:
            return None
        if after.built:
            change = diff({"output": before.output}, {"output": after.output})
            problem = f"the program prints something else:\n{change}"
        else:
            lines = after.output.splitlines()
            errors = [line for line in lines if "error" in line or "undefined" in line]
            problem = "\n".join(["the program no longer builds:", *errors[:3], ""])
        return Fault(command, problem, diff(original.texts, texts))
