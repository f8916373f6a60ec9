"""Usage: shared_headers.py DIRECTORY SEED PROJECTS

Writes random projects of many units each, and two compile databases. In
alone.json each unit has a search directory of its own, which is empty, so no
unit can use what another has learnt.
"""
import json
import random
import sys
from pathlib import Path

import generate

UNITS = 40
# Lines whose effect rests on more than the macros that they name.
ODD = ["__COUNTER__ % 3 == 0", "__INCLUDE_LEVEL__ > 2", "__has_builtin(__builtin_abs)"]

top = Path(sys.argv[1]).resolve()
random.seed(int(sys.argv[2]))
generate.TESTS += ODD
together, alone = [], []
for number in range(int(sys.argv[3])):
    root = top / f"p{number}"
    flags = generate.project(root)["arguments"][1:-2]
    flags += ["-fms-compatibility"] * (number % 6 == 5)
    (root / "all/prelude.h").write_text(generate.PRELUDE)
    for unit in range(UNITS):
        name = f"{random.choice(generate.FOLDERS)}/u{unit}.cpp"
        body = [generate.include(0), *generate.lines(0, 1), generate.include(0)]
        (root / name).write_text("#include <prelude.h>\n" + "\n".join(body) + "\n")
        (root / f"empty{unit}").mkdir()
        given = [f"-D{generate.macro()}=2"] * (unit % 3 == 0)
        for entries, own in (together, []), (alone, [f"-Iempty{unit}"]):
            words = ["c++", *own, *flags, *given, "-c", name]
            entries.append({"directory": str(root), "file": name, "arguments": words})
(top / "together.json").write_text(json.dumps(together))
(top / "alone.json").write_text(json.dumps(alone))
