"""Writes Python wheels that hold programs and no Python.

As a script: `wheels.py PROGRAM DIRECTORY` packs the static inclint.

As the build backend of pyproject.toml it packs the hook's script alone, since
pre-commit runs `pip install .` in its clone before it runs a Python hook.
"""
import base64
import hashlib
import re
import struct
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# By the machine's number in an ELF header.
MACHINES = {62: "x86_64", 183: "aarch64"}
# A static program suits every C library. Old versions of pip know only the first.
SYSTEMS = ["manylinux2014", "manylinux_2_17", "musllinux_1_1"]


def project() -> tuple[str, str]:
    """The version and the description."""
    text = (ROOT / "CMakeLists.txt").read_text()
    match = re.search(r'project\(inclint VERSION (\S+)[^"]*"([^"]*)"', text)
    assert match
    return match[1], match[2]


def write(
    directory: Path, name: str, platforms: list[str], script: str, contents: bytes
) -> str:
    """Writes a wheel that installs `script` in bin, and returns its name."""
    version, summary = project()
    stem = f"{name.replace('-', '_')}-{version}"
    files = {
        f"{stem}.data/scripts/{script}": contents,
        f"{stem}.dist-info/METADATA": (
            f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
            f"Summary: {summary}\n"
        ).encode(),
        f"{stem}.dist-info/WHEEL": (
            "Wheel-Version: 1.0\nGenerator: inclint\nRoot-Is-Purelib: false\n"
            + "".join(f"Tag: py3-none-{platform}\n" for platform in platforms)
        ).encode(),
    }
    record = ""
    for path, data in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest())
        record += f"{path},sha256={digest.decode().rstrip('=')},{len(data)}\n"
    record_path = f"{stem}.dist-info/RECORD"
    files[record_path] = f"{record}{record_path},,\n".encode()

    wheel = f"{stem}-py3-none-{'.'.join(platforms)}.whl"
    with zipfile.ZipFile(directory / wheel, "w") as archive:
        for path, data in files.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = (0o100755 if "/scripts/" in path else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return wheel


def build_wheel(
    wheel_directory: str,
    config_settings: object = None,
    metadata_directory: object = None,
) -> str:
    hook = (ROOT / "tools/hooks/run").read_bytes()
    return write(Path(wheel_directory), "inclint-hook", ["any"], "inclint-hook", hook)


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit("usage: wheels.py PROGRAM DIRECTORY")
    program = Path(sys.argv[1]).read_bytes()
    machine = None
    if program.startswith(b"\x7fELF"):
        machine = MACHINES.get(struct.unpack_from("<H", program, 18)[0])
    if not machine:
        sys.exit(f"{sys.argv[1]}: error: not a Linux program for x86-64 or Arm64")
    platforms = [f"{system}_{machine}" for system in SYSTEMS]
    write(Path(sys.argv[2]), "inclint", platforms, "inclint", program)


if __name__ == "__main__":
    main()
