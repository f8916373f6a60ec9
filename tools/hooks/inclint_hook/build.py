"""Builds inclint with CMake, for the hook `inclint-build` and for pip."""
import contextlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Optional

PROGRAM = "inclint.exe" if os.name == "nt" else "inclint"
ADVICE = """cannot build inclint. That needs CMake, a C++17 compiler, and the
development files of LLVM 14 or later, pugixml, libyaml and PCRE2, and on Linux of ICU.
Install them, or take a wheel from a release, which needs none of them.
docs/install.md has the commands for both."""


class BuildError(Exception):
    pass


@contextlib.contextmanager
def building(source: Path, parent: Optional[Path] = None) -> Iterator[Path]:
    """Gives a finished build directory, which is then removed."""
    with tempfile.TemporaryDirectory(dir=parent) as build:
        options = ["-DINCLINT_TESTS=OFF", *os.getenv("CMAKE_ARGS", "").split()]
        if not os.getenv("CMAKE_GENERATOR") and shutil.which("ninja"):
            options.append("-GNinja")
        jobs = os.getenv("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
        for arguments in (
            ["-S", str(source), "-B", build, *options],
            ["--build", build, "--target", "inclint", "--parallel", jobs],
        ):
            try:
                subprocess.check_output(["cmake", *arguments], stderr=subprocess.STDOUT)
            except OSError as error:
                raise BuildError(f"{ADVICE}\n\ncmake: {error.strerror}") from error
            except subprocess.CalledProcessError as error:
                log = error.output.decode(errors="replace").splitlines()
                raise BuildError("\n".join([ADVICE, "", *log[-30:]])) from error
        yield Path(build)
