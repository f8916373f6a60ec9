"""Runs all fuzz targets at once, seeded from the project's own tests."""
import argparse
import hashlib
import re
import subprocess
import sys
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[2]
SOURCE = rb"(?m)^\s*(#|%:)\s*(if|include|define|pragma)"
# A target is seeded with each text that has a match for its pattern.
TARGETS = {
    "Parser": SOURCE,
    "Preprocessor": SOURCE,
    "Names": SOURCE,
    "Map": rb"<area|base referer",
    "Config": rb"(?m)^(version|exclude|flags|checks|components|layers|forbid|limits):"
    rb"|(?m:^(style|private):)",
    "Deps": rb"include_rules|skip_child_includes",
    "Baseline": rb"(?m)^version \d| \d+ (tree|compiled)$",
    "Command": rb'"directory"|(?m:^-[DI])',
}


def texts() -> Iterator[bytes]:
    """Yields the files that the tests hold, and the sample maps."""
    for test in ROOT.glob("test/**/*.test"):
        yield from re.split(rb"(?m)^(?://|#)--- .*\n", test.read_bytes())[1:]
    for pattern in ("seeds/*.txt", "test/**/*.map", ".inclint.yaml"):
        yield from (path.read_bytes() for path in ROOT.glob(pattern))


def start(build: Path, name: str, seconds: int) -> "subprocess.Popen[bytes]":
    folder = build / "fuzz" / name
    (folder / "corpus").mkdir(parents=True, exist_ok=True)
    for text in texts():
        if re.search(TARGETS[name], text):
            (folder / "corpus" / hashlib.sha1(text).hexdigest()).write_bytes(text)
    options = [f"-max_total_time={seconds}", "-max_len=8192", "-timeout=60"]
    command = [str(build / "bin" / f"{name}Fuzzer"), "-print_final_stats=1", *options]
    with open(folder / "log", "wb") as log:
        return subprocess.Popen(["nice", *command, "corpus"], cwd=folder, stderr=log)


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/dev fuzz", description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("seconds", type=int, nargs="?", default=600)
    parser.add_argument("--only", action="append", choices=list(TARGETS))
    args = parser.parse_args()
    build = args.build.resolve()
    runs = {name: start(build, name, args.seconds) for name in args.only or TARGETS}
    for name, run in runs.items():
        failed = run.wait() != 0
        log = build / "fuzz" / name / "log"
        done = re.search(rb"Done (\d+) runs in (\d+) second", log.read_bytes())
        if failed or not done:
            print(f"{name}: FAILED; the input is beside {log}")
        else:
            print(f"{name}: {int(done[1]):,} inputs in {int(done[2])} s, no finding")
    return int(any(run.returncode for run in runs.values()))


if __name__ == "__main__":
    sys.exit(main())
