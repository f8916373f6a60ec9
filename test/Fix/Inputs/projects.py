"""projects.py SEED COUNT: fixes random C projects, which must mean the same after.

Each project mixes slips with includes that only look like slips. The compiler
judges: a unit must still compile, and define the same symbols.
"""
import random
import re
import subprocess
import sys
from pathlib import Path

FLAGS = ["-Isrc", "-isystem", "../system"]


def guarded(name, body, rng):
    if rng.random() < 0.3:
        return "#pragma once\n" + body
    return f"#ifndef {name.upper()}_H\n#define {name.upper()}_H\n{body}#endif\n"


def include(name):
    return f'#include "{name}.h"\n'


def through_headers(name, text, rng, files):
    """Moves text down through up to two headers."""
    for level in range(rng.randrange(3)):
        files[f"{name}_{level}.h"] = guarded(f"{name}_{level}", text, rng)
        text = include(f"{name}_{level}")
    return text


def slip(n, rng, files):
    files[f"{n}.h"] = guarded(n, f"struct {n} {{ int x; }};\n", rng)
    between = rng.choice(["", "// NOLINTNEXTLINE\n", "#include <stddef.h>\n"])
    return include(n) + between + include(rng.choice([n, "./" + n]))


def unguarded(n, rng, files):
    files[f"{n}.h"] = f"int {n}(void);\n"
    return "".join(through_headers(n + s, include(n), rng, files) for s in "ab")


def misspelt_guard(n, rng, files):
    files[f"{n}.h"] = f"#ifndef {n}_h_\n#define {n}x_h_\nint {n}(void);\n#endif\n"
    return include(n)


def name(n, value):
    return f"#undef NAME_{n}\n#define NAME_{n} {n}_{value}\n"


def reopened(n, rng, files):
    body = f"int NAME_{n} = 1;\n"
    opening, reset = rng.choice(
        [
            ("#ifndef X_H\n#define X_H\n%s#endif\n", "#undef X_H\n"),
            ("#ifdef NEVER\n#pragma once\n#endif\n%s", ""),
            ("#ifndef X_H\n#ifdef NEVER\n#define X_H\n#endif\n%s#endif\n", ""),
            ("#ifndef X_H\n#define Xx_H\n%s#endif\n", ""),
        ]
    )
    files[f"{n}.h"] = opening.replace("X", n) % body
    reset = reset.replace("X", n) + name(n, "two")
    between = through_headers(n + "r", reset, rng, files)
    return name(n, "one") + include(n) + between + include(n)


def template(n, rng, files):
    files[f"{n}.h"] = f"int NAME_{n} = 1;\n"
    read = include(n)
    if rng.random() < 0.5:
        files[f"{n}_wrap.h"], read = read, include(n + "_wrap")
    text = ""
    for s in "ab":
        setup = through_headers(f"{n}{s}s", name(n, s), rng, files)
        text += through_headers(n + s, setup + read, rng, files)
    return text


def members(n, rng, files):
    files[f"{n}.h"] = "int id;\n"
    text = ""
    for s in (n + "a", n + "b"):
        text += through_headers(s, f"struct {s} {{\n{include(n)}}};\n", rng, files)
    return text + f"int {n}(struct {n}b *b) {{ return b->id; }}\n"


def single_file_library(n, rng, files):
    macro = n.upper() + rng.choice(["_IMPLEMENTATION", "_BODY"])
    files[f"{n}.h"] = f"extern int {n};\n#ifdef {macro}\nint {n} = 1;\n#endif\n"
    first = through_headers(n + "a", include(n), rng, files)
    define = through_headers(n + "b", f"#define {macro}\n", rng, files)
    return first + define + include(n)


def namesake(n, rng, files):
    files[f"../../system/{n}.h"] = f"typedef int {n}_theirs;\n"
    files[f"wrap/{n}.h"] = guarded(n, f"typedef int {n}_ours;\n", rng)
    both = rng.sample([f"#include <{n}.h>\n", include("wrap/" + n)], 2)
    return "".join(both) + f"{n}_theirs {n}a;\n{n}_ours {n}b;\n"


def part_of_stddef(n, rng, files):
    need = through_headers(n, "#define __need_size_t\n", rng, files)
    return need + "#include <stddef.h>\n" * 2 + f"ptrdiff_t {n};\n"


SCENES = [slip, unguarded, misspelt_guard, reopened, template, members]
SCENES += [single_file_library, namesake]


def symbols(project):
    command = ["cc", "-S", "-o", "-", *FLAGS, "src/main.c"]
    text = subprocess.check_output(command, cwd=project, text=True)
    return sorted(re.findall(r"^(\w+):", text, re.M))


def make(project, rng):
    files = {}
    scenes = [part_of_stddef] * rng.randrange(2) + rng.choices(SCENES, k=8)
    parts = [scene(f"part{i}", rng, files) for i, scene in enumerate(scenes)]
    files["main.c"] = "".join(parts)
    newline = rng.choice(["\n", "\r\n"])
    for path, text in files.items():
        target = (project / "src" / path).resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(text.replace("\n", newline).encode())


def contents(project):
    return {path: path.read_bytes() for path in project.rglob("*.[ch]")}


def main():
    seed, count = map(int, sys.argv[1:])
    edited = 0
    for number in range(seed, seed + count):
        project = Path(str(number), "project")
        make(project, random.Random(number))
        wanted, before = symbols(project), contents(project)
        command = ["inclint", "-Wall", "--fix"]
        run = subprocess.run(command, cwd=project, capture_output=True, text=True)
        assert run.returncode in (0, 1), run.stderr
        assert symbols(project) == wanted, f"the fixes changed {project}"
        edited += contents(project) != before
    assert edited > count / 2, "hardly anything was fixed"


main()
