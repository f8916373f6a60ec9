"""Writes Python wheels.

As a script: `wheels.py PROGRAM NOTICES DIRECTORY` packs a program that needs no
library but its system's own.
"""
import base64
import hashlib
import re
import struct
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# A static program suits every C library. Old versions of pip know only the first.
LINUX = ["manylinux2014", "manylinux_2_17", "musllinux_1_1"]
# By the format of a program, and the machine's number in its header. The version
# of macOS is the one in MacOS.cmake.
PLATFORMS = {
    ("ELF", 62): [f"{system}_x86_64" for system in LINUX],
    ("ELF", 183): [f"{system}_aarch64" for system in LINUX],
    ("PE", 0x8664): ["win_amd64"],
    ("Mach-O", 0x1000007): ["macosx_11_0_x86_64"],
    ("Mach-O", 0x100000C): ["macosx_11_0_arm64"],
}


def project() -> tuple[str, str]:
    """The version and the description."""
    text = (ROOT / "CMakeLists.txt").read_text(encoding="utf-8")
    match = re.search(r'project\(inclint VERSION (\S+)[^"]*"([^"]*)"', text)
    assert match
    return match[1], match[2]


def write(
    directory: Path, name: str, platforms: list[str], contents: dict[str, bytes]
) -> str:
    """Writes a wheel, and returns its name. In a path, {} is its name and version."""
    version, summary = project()
    stem = f"{name.replace('-', '_')}-{version}"
    files = {path.format(stem): data for path, data in contents.items()}
    files[f"{stem}.dist-info/METADATA"] = (
        f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        f"Summary: {summary}\n"
    ).encode()
    files[f"{stem}.dist-info/WHEEL"] = (
        "Wheel-Version: 1.0\nGenerator: inclint\nRoot-Is-Purelib: false\n"
        + "".join(f"Tag: py3-none-{platform}\n" for platform in platforms)
    ).encode()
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


def write_program(
    directory: Path, platforms: list[str], program: Path, notices: Path
) -> str:
    files = {
        "{}.data/scripts/inclint" + program.suffix: program.read_bytes(),
        "{}.dist-info/licenses/copyright": notices.read_bytes(),
    }
    return write(directory, "inclint", platforms, files)


def machine_of(program: bytes) -> tuple[str, int]:
    def number(layout: str, offset: int) -> int:
        return int(struct.unpack_from(layout, program, offset)[0])

    if program.startswith(b"\x7fELF"):
        return "ELF", number("<H", 18)
    if program.startswith(b"MZ"):
        return "PE", number("<H", number("<I", 60) + 4)
    if program.startswith(b"\xcf\xfa\xed\xfe"):
        return "Mach-O", number("<I", 4)
    return "", 0


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit("usage: wheels.py PROGRAM NOTICES DIRECTORY")
    program, notices, directory = map(Path, sys.argv[1:])
    platforms = PLATFORMS.get(machine_of(program.read_bytes()))
    if not platforms:
        sys.exit(f"{program}: error: not a program for a system that has wheels")
    write_program(directory, platforms, program, notices)


if __name__ == "__main__":
    main()
