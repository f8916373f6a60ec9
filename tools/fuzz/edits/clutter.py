"""Makes tidy includes as untidy as a real project's, and so gives inclint work.

No step changes the order in which the constructs' own text is read.
"""
from compose import Composer
from construct import instantiate
from program import File, Line

UNUSED = "unused headers"
PADDING = "padding"
SYSTEM = {
    "c": "ctype.h errno.h limits.h stdarg.h stddef.h stdint.h string.h time.h",
    "c++": "cerrno climits cstddef cstdint cstring initializer_list iosfwd new time.h",
}
TRUE = ["#if 1", "#ifndef {}", "#if !defined({})", "#ifdef {}\n#else", "#if __GNUC__"]


class Clutter:
    def __init__(self, composer: Composer) -> None:
        self.composer = composer
        self.program = composer.program
        self.rng = composer.rng

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def declare(self, file: File, owner: str) -> Line:
        """Adds an inert declaration to `file`, and returns code that would use it."""
        inert = instantiate(self.composer.constructs["inert"], self.composer.speller)
        file.lines.append(Line(owner, inert.sections["header"].text))
        return Line(owner, self.composer.function(inert.code)[1])

    def includes_of(self, header: File) -> list[tuple[File, Line]]:
        files = self.program.files
        return [(f, line) for f in files for line in f.lines if line.target is header]

    def lift(self, header: File) -> None:
        """Leaves the first include of `header` to its includers."""
        first, includes = header.lines[0], self.includes_of(header)
        if first.movable and includes and all(f.in_project for f, _ in includes):
            del header.lines[0]
            for file, line in includes:
                copy = Line(first.owner, first.text, first.target, True, line.movable)
                file.lines.insert(file.lines.index(line), copy)

    def sink(self, header: File) -> None:
        """Moves into `header` the include that comes before its only include."""
        includes = self.includes_of(header)
        if len(includes) == 1:
            file, line = includes[0]
            index = file.lines.index(line)
            if file.in_project and index and file.lines[index - 1].movable:
                header.lines.insert(0, file.lines.pop(index - 1))

    def carry(self, file: File, start: int) -> None:
        """Moves a few includes to a new header, which `file` may or may not use."""
        end = start + 1
        while end < len(file.lines) and file.lines[end].movable and self.chance(0.4):
            end += 1
        carrier = self.composer.header()
        carrier.lines = file.lines[start:end]
        file.lines[start:end] = [Line(PADDING, "", carrier, True, True)]
        use = self.declare(carrier, PADDING) if self.chance(0.9) else None
        if use and self.chance(0.5):
            file.lines.append(use)

    def unused(self, earlier: list[Line]) -> Line:
        """A needless include, which may bring one of the `earlier` headers again."""
        if self.chance(0.25):
            name = self.rng.choice(SYSTEM[self.program.language].split())
            return Line(UNUSED, f"<{name}>", None, True, True)
        header = self.composer.header()
        again = [line.target for line in earlier if line.target and line.movable]
        again = [target for target in again if target.guard[0]]
        if again and self.chance(0.5):
            header.lines.append(Line(UNUSED, "", self.rng.choice(again), True, True))
        self.declare(header, UNUSED)
        return Line(UNUSED, "", header, True, True)

    def add_to(self, file: File) -> None:
        places = [i for i, line in enumerate(file.lines) if line.movable]
        for index in reversed(places):
            if self.chance(0.2):
                file.lines.insert(index + 1, self.unused(file.lines[: index + 1]))
            if self.chance(0.2):
                self.carry(file, index)
        if self.chance(0.7 if file in self.program.units else 0.1):
            file.lines.insert(0, self.unused([]))

    def apply(self) -> None:
        files = [f for f in self.program.files if f.in_project and f.guard[0]]
        for header in files:
            if self.chance(0.12):
                self.lift(header)
            if self.chance(0.12):
                self.sink(header)
            if self.chance(0.4):
                self.declare(header, PADDING)
        for file in files + self.program.units:
            self.add_to(file)
        for file in self.program.files:
            for line in file.lines:
                if file.in_project and line.movable and self.chance(0.06):
                    name = self.composer.speller.identifier("NAME")
                    line.condition = self.rng.choice(TRUE).format(name) + "\n"
