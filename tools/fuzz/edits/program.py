"""A generated program: lines that each know which construct they came from."""
import posixpath
from dataclasses import dataclass, field
from typing import Optional

FRAME = "frame"  # Owns `main` and whatever else no construct can do without.
LIBRARY = "../library/"  # Outside the project, so only the compiler is told of it.


@dataclass(eq=False)
class Line:
    """Some text, or an #include of `target` or of the system header in `text`."""

    owner: str
    text: str = ""
    target: Optional["File"] = None
    is_include: bool = False
    movable: bool = False
    condition: str = ""  # What opens the branch that holds this line alone.


@dataclass(eq=False)
class File:
    path: str
    lines: list[Line] = field(default_factory=list)
    guard: tuple[str, str] = ("", "")

    @property
    def in_project(self) -> bool:
        return not self.path.startswith(LIBRARY)

    def spelled_in(self, includer: "File") -> str:
        if not self.in_project:
            return f"<{self.path.removeprefix(LIBRARY)}>"
        folder, name = posixpath.split(self.path)
        near = folder == posixpath.dirname(includer.path)
        return f'"{name if near else self.path}"'


@dataclass
class Rendering:
    texts: dict[str, str]
    places: dict[Line, str]  # FILE:LINE of each #include in the project.


@dataclass
class Program:
    language: str
    files: list[File] = field(default_factory=list)
    units: list[File] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    constructs: list[str] = field(default_factory=list)

    def render(self, dropped: frozenset[str] = frozenset()) -> Rendering:
        """Leaves out the lines of `dropped` owners, and the files that this empties."""

        def stays(line: Line) -> bool:
            if line.target:
                return any(map(stays, line.target.lines))
            return line.owner not in dropped

        result = Rendering({}, {})
        for file in self.files:
            lines = list(filter(stays, file.lines))
            text = file.guard[0]
            for line in lines:
                text += line.condition
                if line.is_include:
                    number = text.count("\n") + 1
                    if file.in_project:
                        result.places[line] = f"{file.path}:{number}"
                    name = line.target.spelled_in(file) if line.target else line.text
                    text += f"#include {name}\n"
                else:
                    text += line.text + "\n"
                text += "#endif\n" if line.condition else ""
            if lines:
                result.texts[file.path] = text + file.guard[1]
        return result
