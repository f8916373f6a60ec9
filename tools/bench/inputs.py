"""The benchmark's inputs, each made once from Debian's packages or a seed."""
import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Callable

from maps import generate_maps

ROOT = Path(__file__).resolve().parents[2]
GOOGLETEST = Path("/usr/src/googletest")


def call(*command: object, cwd: Path = Path("/")) -> None:
    subprocess.run(list(map(str, command)), cwd=cwd, check=True, stdout=sys.stderr)


def generate_tree(top: Path, files: int) -> None:
    """Write modules of 100 files that use earlier ones and share a header's name."""
    chance = random.Random(files)
    headers: list[str] = []
    for index in range(files // 2):
        module = f"module{index // 50}"
        name = "types" if index % 50 == 0 else f"part{index}"
        near = headers[-200:]
        uses = chance.sample(near, min(len(near), 6))
        lines = "".join(f"#include <{use}>\n" for use in uses) + "#include <vector>\n"
        code = f"/* Part {index}. */\nint part{index}(const char *text);\n" * 60
        guard = f"#ifndef PART{index}_H\n#define PART{index}_H\n"
        headers.append(f"{module}/{name}.h")
        for path, text in [
            (f"include/{headers[-1]}", f"{guard}{lines}{code}#endif\n"),
            (f"src/{module}/{name}.cpp", f'#include "{headers[-1]}"\n{lines}{code}'),
        ]:
            (top / path).parent.mkdir(parents=True, exist_ok=True)
            (top / path).write_text(text)


class Inputs:
    def __init__(self, work: Path) -> None:
        self.work = work

    def once(self, name: str, make: Callable[[Path], object]) -> Path:
        path, done = self.work / name, self.work / f"{name}.done"
        if not done.exists():
            print(f"preparing {path}", file=sys.stderr)
            shutil.rmtree(path, ignore_errors=True)
            path.mkdir(parents=True)
            make(path)
            done.touch()
        return path

    def linux(self) -> Path:
        archive = max(Path("/usr/src").glob("linux-source-*.tar.xz"))
        unpack = ["tar", "xf", archive, "--strip-components=1"]
        return self.once("linux", lambda path: call(*unpack, cwd=path))

    def linux_repository(self) -> Path:
        """Linux under git, with one include staged."""

        def make(path: Path) -> None:
            git = ["git", "-c", "user.name=bench", "-c", "user.email=bench@invalid"]
            git += ["-c", "core.compression=0", "-c", "gc.auto=0"]
            call("cp", "-a", f"{self.linux()}/.", path)
            call(*git, "init", "-q", cwd=path)
            call(*git, "add", "-f", ".", cwd=path)
            call(*git, "commit", "-qm", "Linux", cwd=path)
            with open(path / "kernel/fork.c", "a") as source:
                source.write("#include <linux/crc32.h>\n")
            call(*git, "add", "-f", "kernel/fork.c", cwd=path)

        return self.once("linux-git", make)

    def linux_rules(self) -> Path:
        """50 layers, 20 transitive rules, and a budget on every file."""
        drivers = sorted(p.name for p in (self.linux() / "drivers").glob("*/"))
        drivers = [f"drivers/{name}" for name in drivers if name.islower()][:41]
        core = "sound net fs security crypto block mm kernel lib".split()
        layers = [f"/{name}" for name in drivers + core]
        targets = "kvm_host.h fb.h usb.h mtd.h".split()
        rules = [
            {"from": layer, "to": targets[index % 4], "transitive": True}
            for index, layer in enumerate(layers[-20:])
        ]
        limits = [{"max-transitive": 800}]
        path = self.work / "linux-rules.yaml"
        settings = {"layers": layers, "forbid": rules, "limits": limits}
        path.write_text(json.dumps(settings))
        return path

    def llvm_headers(self) -> Path:
        return min(Path("/usr/include").glob("llvm-[0-9]*"))

    def generated(self, files: int) -> Path:
        return self.once(f"tree-{files}", lambda path: generate_tree(path, files))

    def shape(self, make: Callable[[Path, int], object], size: int) -> Path:
        return self.once(f"{make.__name__}-{size}", lambda path: make(path, size))

    def maps(self) -> Path:
        return self.once("maps", lambda path: generate_maps(path, 10_000))

    def database_roots(self) -> list[Path]:
        return [GOOGLETEST, ROOT / "lib", ROOT / "tools", ROOT / "test"]

    def database(self) -> Path:
        """GoogleTest with its tests, as C++14 and as C++17, and inclint itself."""

        def make(path: Path) -> None:
            tests = ["-Dgtest_build_tests=ON", "-Dgmock_build_tests=ON"]
            projects: list[list[object]] = [
                [GOOGLETEST, "-DCMAKE_CXX_STANDARD=14", *tests],
                [GOOGLETEST, "-DCMAKE_CXX_STANDARD=17", *tests],
                [ROOT, "-DCMAKE_UNITY_BUILD=OFF"],
            ]
            entries = []
            os.environ.update(CC="clang-19", CXX="clang++-19")
            for index, project in enumerate(projects):
                build = path / str(index)
                options = ["-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "--log-level=ERROR"]
                call("cmake", "-G", "Ninja", "-B", build, *options, "-S", *project)
                entries += json.loads((build / "compile_commands.json").read_text())
            (path / "compile_commands.json").write_text(json.dumps(entries))

        return self.once("units", make) / "compile_commands.json"
