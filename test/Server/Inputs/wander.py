"""Makes random edits, creations and deletions, and after each requires the
server's diagnostics to equal those of a fresh run on the same text.

Usage: wander.py SEED STEPS PADDING
With enough PADDING files the project is large, and the server patches its graph.
"""
import json
import os
import random
import subprocess
import sys
import time

from show import here, serve

seed, steps, padding = map(int, sys.argv[1:])
chance = random.Random(seed)
edited, mirror = here / "edited", here / "mirror"
names = [f"{folder}/{name}" for folder in ("ui", "core") for name in "abc"]
names = [name + ".h" for name in names] + ["ui/main.c", "core/main.c"]
buffers = {}


def random_line():
    name = chance.choice(names[:6])
    kind = chance.choice("abc")
    return chance.choice(
        [
            f'#include "{name}"\n',
            f'#include "{name}"\n',
            f'#include "{name.split("/")[1]}"\n',
            f'#include "{name}" // NOLINT(include-cycle)\n',
            "#include <stdio.h>\n",
            f"struct {kind} {{ int x; }};\n",
            f"extern struct {kind} one[1];\n",
            "#pragma once\n",
            "#if 0\n" if chance.random() < 0.2 else "\n",
        ]
    )


def save(name, text, *roots):
    for root in roots:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


def notify(name, kind):
    change = {"uri": (edited / name).as_uri(), "type": kind}
    client.tell("workspace/didChangeWatchedFiles", {"changes": [change]})


def step():
    name, roll = chance.choice(names), chance.random()
    path = edited / name
    if name in buffers and roll < 0.85:
        lines = buffers[name].splitlines(True)
        first = chance.randint(0, len(lines))
        last = min(first + chance.randint(0, 1), len(lines))
        text = random_line() if roll < 0.7 else ""
        lines[first:last] = [text]
        buffers[name] = "".join(lines)
        client.edit(path, text, first, 0, last, 0)
        save(name, buffers[name], mirror)
    elif name in buffers:
        del buffers[name]
        client.close(path)
        save(name, path.read_text(), mirror)
    elif not path.exists():
        save(name, random_line() + random_line(), edited, mirror)
        notify(name, 1)
    elif roll < 0.25:
        path.unlink()
        (mirror / name).unlink()
        notify(name, 3)
    else:
        buffers[name] = path.read_text()
        client.open(path)


def from_server(name):
    found = client.diagnostics(edited / name)
    # A cycle is marked in each of its files, and the command line has one place.
    moved = "the cycle is reported here"
    return sorted(
        (each["range"]["start"]["line"] + 1, each["code"], each["message"])
        for each in found
        if each.get("relatedInformation", [{}])[0].get("message") != moved
    )


def from_command_line():
    command = ["inclint", "--format=json", *options]
    output = subprocess.run(command, cwd=mirror, capture_output=True).stdout
    found = json.loads(output)["diagnostics"]
    return {
        name: sorted(
            (each["line"], each["check"], each["message"])
            for each in found
            if each["file"] == name
        )
        for name in buffers
    }


options = ["-Wall", "-Wunused-include", "-Wmissing-include"]
save(".inclint.yaml", "layers: [ui, core]\n", edited, mirror)
for number in range(padding):
    save(f"padding/{number % 20}/{number}.c", "", edited, mirror)
for each in names:
    save(each, "#pragma once\n" + random_line(), edited, mirror)
client = serve(*options, folders=[edited])
checks = set()
for number in range(steps):
    step()
    expected = from_command_line()
    # A patched graph is made anew at the next pause.
    for wait in [0] + [0.4] * (50 if padding else 0):
        time.sleep(wait)
        if (got := {name: from_server(name) for name in buffers}) == expected:
            break
    assert got == expected, f"step {number}:\n{got}\n{expected}"
    checks |= {check for found in got.values() for _, check, _ in found}
# The few steps that are taken under a sanitizer need not meet so many.
assert len(checks) >= 4 or "SANITIZED" in os.environ, checks
assert client.stop() == 0
