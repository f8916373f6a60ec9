"""Usage: ignore_forms.py ROUNDS

Holds inclint against git on seeded random ignore files in this directory.
"""
import random
import subprocess
import sys
from pathlib import Path

PIECES = r"""a b 1 .h * * ** *** ? / / / . \ \/ [ab] [!a] [^1] [a-\b] []a] [a-] [/] [ ]
[[:digit:]] [[:alpha:]1] [[:no:]] [[:a] \a \# \! # !""".split() + [" ", "\\ "]
FOLDERS = ["", "a/", "a/b/", "a/b/1/", "b/a/", "1/", "a /", "[/"]
NAMES = ["a.h", "b.h", "1.h", "ab.h", "#.h", "!.h", "[.h", "].h"]


def pattern(rng):
    text = "".join(rng.choices(PIECES, k=rng.randint(1, 4)))
    text += rng.choice(["", ".h", ".h", "/", "/*.h"])
    # Releases of git differ on stars that follow a plain start.
    plain = text.split("*")[0]
    if plain.lstrip("!") and not plain.endswith("/") and "**" in text:
        return pattern(rng)
    return text


def output(*command):
    return subprocess.run(command, capture_output=True, text=True).stdout


rng = random.Random(1)
for round_number in range(int(sys.argv[1])):
    cases = {}
    for case in range(25):
        for folder in FOLDERS:
            Path(f"{case}/{folder}").mkdir(parents=True, exist_ok=True)
            for name in NAMES if round_number == 0 else []:
                Path(f"{case}/{folder}{name}").write_text("#endif\n")
        lines = [pattern(rng), pattern(rng), "!" + pattern(rng)]
        Path(f"{case}/.gitignore").write_text("\n".join(lines))
        cases[str(case)] = lines
    listed = output("git", "ls-files", "-zo", "--exclude-standard", "*.h")
    seen = set(listed.split("\0")[:-1])
    lines = output("inclint").splitlines()
    reported = {line.split(":1:")[0] for line in lines if ": error:" in line}
    for path in sorted(seen ^ reported)[:1]:
        rules = cases[path.split("/")[0]]
        sys.exit(f"{path} under {rules}; git sees it: {path in seen}")
    assert 0 < len(seen) < 25 * len(FOLDERS) * len(NAMES)
