"""Makes the program of a seed: some constructs, mixed in one or two units."""
import random
import re
from typing import Optional

from construct import Construct, Instance, Section, instantiate
from program import FRAME, LIBRARY, File, Line, Program
from spelling import Speller


class Composer:
    def __init__(
        self, constructs: dict[str, Construct], language: str, rng: random.Random
    ) -> None:
        self.constructs = constructs
        self.rng = rng
        self.speller = Speller(rng)
        self.program = Program(language)

    def header(self, kind: str = "") -> File:
        file = File(self.speller.header(self.program.language))
        if kind == "library":
            file.path = f"{LIBRARY}{self.speller.words()[0]}/{file.path.split('/')[-1]}"
        if kind != "bare":
            name = self.speller.identifier("NAME") + self.rng.choice(["", "_H", "_H_"])
            guard = (f"#ifndef {name}\n#define {name}\n", "#endif\n")
            file.guard = self.rng.choice([guard, ("#pragma once\n", "")])
        self.program.files.append(file)
        return file

    def function(self, code: str) -> tuple[str, str]:
        name = self.speller.identifier("name")
        return name, f"static inline long {name}(void) {{\n{code}\n}}"

    def lines(self, owner: str, part: Section, files: dict[str, File]) -> list[Line]:
        def include(name: str, movable: bool) -> Line:
            if name.startswith("<"):
                return Line(owner, name, None, True, movable)
            return Line(owner, "", files[name], True, movable)

        lines = [
            include(name, True)
            for group in part.needs
            for name in self.rng.sample(group, len(group))
        ]
        for text in part.text.strip().splitlines():
            match = re.fullmatch(r"#include @?((?<=@)\w+|<\S+>)", text)
            lines.append(include(match[1], False) if match else Line(owner, text))
        return lines

    def interleave(self, parts: list[list[Line]]) -> list[Line]:
        """Mixes the includes, #defines and #undefs at the top of each part."""
        heads, bodies = [], []
        for lines in parts:
            size = 0
            for index, line in enumerate(lines):
                if line.is_include:
                    line.movable, size = True, index + 1
                elif not line.text.startswith(("#define", "#undef")):
                    break
            heads.append(lines[:size])
            bodies += lines[size:]
        turns = [head for head in heads for _ in head]
        self.rng.shuffle(turns)
        return [head.pop(0) for head in turns] + bodies

    def add(self, instance: Instance) -> tuple[list[Line], list[Line], str]:
        """Makes the headers. Returns code for two units, and the function to call."""
        owner, sections = instance.label, dict(instance.sections)
        self.program.constructs.append(owner)
        self.program.flags += instance.flags
        use, other = sections.pop("use"), sections.pop("other", Section("", [], ""))
        files = {name: self.header(part.kind) for name, part in sections.items()}
        for name, part in sections.items():
            files[name].lines = self.lines(owner, part, files)
        name, function = self.function(instance.code)
        use.text += "\n" + function
        lines = self.lines(owner, use, files)
        if self.rng.random() < 0.25:
            host = self.header()
            host.lines, lines = lines, [Line(owner, "", host, True, True)]
        return lines, self.lines(owner, other, files), name

    def unit(self, parts: list[list[Line]], entry: str, calls: list[Line]) -> None:
        is_c = self.program.language == "c"
        printf = ("" if is_c else 'extern "C" ') + "int printf(const char *, ...);"
        stdio = self.rng.choice([Line(FRAME, printf), Line(FRAME, "<stdio.h>")])
        stdio.is_include = stdio.text != printf
        file = File("_".join(self.speller.words()) + (".c" if is_c else ".cpp"))
        file.lines = self.interleave([*parts, [stdio]])
        file.lines += [Line(FRAME, entry + " {"), *calls, Line(FRAME, "return 0;\n}")]
        self.program.files.append(file)
        self.program.units.append(file)

    def compose(self, chosen: list[Construct]) -> None:
        parts: list[list[list[Line]]] = [[], []]
        calls: list[list[Line]] = [[], []]
        for construct in chosen:
            instance = instantiate(construct, self.speller)
            use, other, name = self.add(instance)
            unit = int(self.rng.random() < 0.1)
            parts[unit].append(use)
            parts[1 - unit].append(other)
            call = f'printf("{construct.name} %ld\\n", {name}());'
            calls[unit].append(Line(instance.label, call))
        if any(parts[1]):
            name = self.speller.identifier("name")
            self.unit(parts[1], f"int {name}(void)", calls[1])
            parts[0].append([Line(FRAME, f"int {name}(void);")])
            calls[0].append(Line(FRAME, f"{name}();"))
        self.unit(parts[0], "int main(void)", calls[0])


def compose(
    constructs: dict[str, Construct], seed: int, only: Optional[str]
) -> Composer:
    """Consecutive seeds take each construct in turn, and add others at random."""
    rng = random.Random(seed)
    everything = list(constructs.values())
    first = constructs[only] if only else everything[seed % len(everything)]
    language = rng.choice([word for word in first.words if word != "slow"])
    others = [c for c in everything if language in c.words and c is not first]
    # A construct with more forms comes up more often.
    weights = [0.1 if "slow" in c.words else c.text.count("@|") + 2 for c in others]
    count = 0 if only else rng.randint(1, 5)
    chosen = [first, *rng.choices(others, weights, k=count)]
    composer = Composer(constructs, language, rng)
    composer.compose(list({construct.name: construct for construct in chosen}.values()))
    return composer
