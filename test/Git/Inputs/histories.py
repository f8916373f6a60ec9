"""Plays random histories, and holds the gate to its rule.

A commit that passes the hook never makes a plain lint fail where it passed, and
a commit that the hook stops does bring a finding.
Usage: histories.py DIRECTORY FIRST_SEED SEEDS STEPS
"""
import collections
import json
import random
import subprocess
import sys
from pathlib import Path

CONFIG = """flags: [-I.]
layers: [ui, core]
forbid: [{from: ui, to: heavy, transitive: true}]
limits: [{max-fan-out: 3}]
"""
FOLDERS = ["ui", "core", "glue", "heavy"]
seen = collections.Counter()


class History:
    def __init__(self, root, seed):
        self.root, self.random, self.made = root, random.Random(seed), 0
        root.mkdir(parents=True)
        self.git("init", "-qb", "trunk")
        (root / ".inclint.yaml").write_text(CONFIG)
        (root / ".gitattributes").write_text(".inclint-baseline merge=union\n")
        for folder in FOLDERS:
            (root / folder).mkdir()
            (root / folder / "keep.c").write_text("")
        for _ in range(8):
            self.create()
        for _ in range(8):
            self.include()
        self.accept()
        self.commit()

    def run(self, *command):
        return subprocess.run(command, cwd=self.root, capture_output=True, text=True)

    def git(self, *arguments):
        return self.run("git", *arguments)

    def errors(self, *options):
        done = self.run("inclint", "--format=json", *options)
        assert done.returncode in (0, 1), done.stderr
        found = json.loads(done.stdout)["diagnostics"]
        return [each for each in found if each["severity"] == "error"]

    def commit(self):
        self.git("add", "-A")
        self.git("commit", "-qm", "change", "--allow-empty")

    def header(self):
        return self.random.choice(sorted(self.root.glob("*/*.h")))

    def fresh(self):
        self.made += 1
        return self.root / self.random.choice(FOLDERS) / f"h{self.made}.h"

    def create(self):
        path = self.fresh()
        body = "".join(f"// line {n} of {path.stem}\n" for n in range(12))
        path.write_text("#pragma once\n" + body)

    def include(self):
        with self.header().open("a") as file:
            file.write(f'#include "{self.header().relative_to(self.root)}"\n')

    def cut(self):
        path = self.header()
        lines = path.read_text().splitlines(True)
        path.write_text("".join(lines[:-1] if "#include" in lines[-1] else lines))

    def comment(self):
        path = self.header()
        path.write_text("// text\n" + path.read_text())

    def rename(self):
        old, new = self.header(), self.fresh()
        old.rename(new)
        names = [f'"{path.relative_to(self.root)}"' for path in (old, new)]
        for path in self.root.glob("*/*.h") if self.random.random() < 0.8 else []:
            path.write_text(path.read_text().replace(*names))

    def delete(self):
        self.header().unlink()
        self.create()

    def accept(self):
        self.run("inclint", "--write-baseline")

    def change(self):
        steps = [self.include] * 3 + [self.rename] * 2
        steps += [self.cut, self.comment, self.delete, self.accept]
        step = self.random.choice(steps)
        step()
        self.git("add", "-A")
        return step.__name__

    def judge(self, kind, parents_passed):
        if kind == "rename" and self.random.random() < 0.5:
            self.run("inclint", "--staged", "--fix")
            self.git("add", "-A")
        blamed, plain = self.errors("--staged"), self.errors()
        assert blamed or not (parents_passed and plain), f"{kind} slipped: {plain}"
        assert not blamed or kind not in ("comment", "accept"), f"{kind}: {blamed}"
        shown = {each["fingerprint"] for each in plain}
        for each in blamed:
            assert each["check"] == "broken-include" or each["fingerprint"] in shown
        seen["merged"] += kind == "merge"
        seen["stopped" if blamed else "passed"] += 1
        if plain and self.random.random() < 0.7:
            self.accept()
            plain = []
        self.commit()
        return not plain

    def merge(self, passed):
        self.git("checkout", "-qB", "side", "HEAD~1")
        self.change()
        self.commit()
        passed &= not self.errors()
        self.git("checkout", "-q", "trunk")
        if self.git("merge", "--no-commit", "--no-ff", "side").returncode == 0:
            return self.judge("merge", passed)
        self.git("merge", "--abort")
        return not self.errors()


directory, first, seeds, steps = Path(sys.argv[1]), *map(int, sys.argv[2:])
for seed in range(first, first + seeds):
    print("seed", seed, file=sys.stderr)
    history, passed = History(directory / str(seed), seed), True
    for step in range(steps):
        if step % 4 == 3:
            passed = history.merge(passed)
        else:
            passed = history.judge(history.change(), passed)
assert all(seen[what] for what in ("passed", "stopped", "merged")), seen
print(dict(seen))
