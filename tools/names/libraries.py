"""Asks compilers what the headers of real libraries hold."""
import hashlib
import json
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

# In the order of the bits of LibrarySet. The first two are strict modes of glibc.
NAMES = "iso posix glibc musl macOS FreeBSD MinGW libstdc++ libc++".split()
# Older compilers leave these macros to <TargetConditionals.h>.
NO_TARGET_OS = "-fno-define-target-os-macros"
# zig leaves these to its driver. The real libraries define each beside the other.
VERSIONS = {"__GLIBC_MINOR__": "__GLIBC__", "__FreeBSD_version": "BSD"}
TARGETS = """x86_64-linux-gnu i686-linux-gnu x86_64-linux-gnux32 aarch64-linux-gnu
aarch64_be-linux-gnu armv7-linux-gnueabihf armv5-linux-gnueabi armeb-linux-gnueabi
thumbv7m-none-eabi powerpc-linux-gnu powerpc64-linux-gnu powerpc64le-linux-gnu
mips-linux-gnu mips64el-linux-gnu riscv32-none-elf riscv64-linux-gnu s390x-linux-gnu
sparc-linux-gnu loongarch64-linux-gnu m68k-linux-gnu hexagon-linux-musl avr msp430
aarch64-linux-android24 x86_64-apple-macos13 arm64-apple-macos13 arm64-apple-ios16
x86_64-freebsd x86_64-netbsd x86_64-openbsd x86_64-dragonfly x86_64-haiku i686-hurd-gnu
x86_64-kfreebsd-gnu x86_64-fuchsia sparcv9-solaris powerpc64-ibm-aix s390x-ibm-zos
x86_64-pc-cygwin i686-w64-mingw32 x86_64-w64-mingw32 i686-windows-msvc
x86_64-windows-msvc thumbv7-windows-msvc aarch64-windows-msvc arm64ec-windows-msvc
wasm32-wasi wasm64-emscripten x86_64-scei-ps4 arm-rtems nvptx64 amdgcn""".split()
MODES = [
    "-xc -std=c17 -O0 -fPIC -funsigned-char -fstack-protector",
    "-xc -std=gnu89 -Os -fPIE -fstack-protector-strong -ffreestanding",
    "-xc++ -std=gnu++2b -O2 -ffast-math -pthread -fopenmp",
]
MACHINES = [
    "-march=sapphirerapids -fsanitize=address -fcf-protection",
    "-march=bdver4 -fsanitize=thread",
    "-xassembler-with-cpp",
]
CLANG_MACHINES = [
    "--target=aarch64-linux-gnu -march=armv9-a+crypto+sha3+fp16+i8mm+bf16",
    "--target=arm64-apple-macos13 -xobjective-c++ -fobjc-arc",
    "--target=powerpc64le-linux-gnu -mcpu=power10",
    "--target=riscv64-linux-gnu -march=rv64gcv_zba_zbb",
    "--target=wasm32-wasi -msimd128",
]


class Runner:
    """Runs compilers, and keeps their answers if it is given a folder."""

    def __init__(self, cache: Path | None = None) -> None:
        self.cache = cache

    def __call__(self, command: list[str], text: str) -> tuple[str, str]:
        key = hashlib.sha256(repr((command, text)).encode()).hexdigest()
        if self.cache and (self.cache / key).exists():
            out, errors = json.loads((self.cache / key).read_text())
            return out, errors
        done = subprocess.run(
            [*command, "-"], input=text, capture_output=True, text=True
        )
        if self.cache:
            self.cache.mkdir(parents=True, exist_ok=True)
            (self.cache / key).write_text(json.dumps([done.stdout, done.stderr]))
        return done.stdout, done.stderr


@dataclass
class Contents:
    """What a file gets by including one header and nothing else."""

    macros: set[str]
    declared: set[str]
    files: list[str]

    @property
    def names(self) -> set[str]:
        return self.macros | self.declared


def macros_in(text: str) -> set[str]:
    return set(re.findall(r"^#define (\w+)", text, re.M))


def declared_in(tree: str) -> set[str]:
    """The names at file scope in clang's dump of C. A tag must have its body."""
    forms = [
        r"^[|`]-(?:Function|Var|Typedef)Decl (?!.* implicit ).*? (\w+) '",
        r"-EnumConstantDecl .*? (\w+) '",
        r"-RecordDecl .* (?:struct|union) (\w+) definition$",
        r"^[|`]-EnumDecl .*:\d+ (\w+)$",
    ]
    names = {n for form in forms for n in re.findall(form, tree, re.M)}
    return {n for n in names if n[:2] != "__"}


class Library:
    """One library in one mode."""

    def __init__(self, name: str, command: list[str], run: Runner) -> None:
        self.name, self.command, self.run = name, command, run
        self.bit = 1 << NAMES.index(name)
        self.is_cxx = "-xc++" in command
        self.built_in = macros_in(run([*command, "-E", "-dM"], "")[0])
        self.headers: dict[str, Contents] = {}

    def parse(self, header: str, action: str, *flags: str) -> str:
        command = [*self.command, *flags, "-fsyntax-only", "-Xclang", action]
        return self.run(command, f"#include <{header}>\n")[0]

    def read(self, header: str, only_macros: bool = False) -> Contents | None:
        command = [*self.command, "-E", "-dM", "-H"]
        out, errors = self.run(command, f"#include <{header}>\n")
        files = re.findall(r"^\.+ (.*)", errors, re.M)
        if not files or "error:" in errors:
            return None
        tree = "" if only_macros or self.is_cxx else self.parse(header, "-ast-dump")
        macros = macros_in(out) - self.built_in
        macros |= {n for n in self.built_in & set(VERSIONS) if VERSIONS[n] in macros}
        return Contents(macros, declared_in(tree), files)

    def load(self, headers: list[str]) -> None:
        self.headers = {h: found for h in headers if (found := self.read(h))}

    def inner(self, header: str) -> set[str]:
        """The other headers that it reads to their full effect."""
        outer = self.headers[header]
        names = outer.names
        return {
            name
            for name, other in self.headers.items()
            if name != header and other.files[0] in outer.files and other.names <= names
        }


def open_libraries(clang: str, zig: Path, run: Runner) -> list[Library]:
    def c(name: str, target: str, folders: str, flags: str) -> Library:
        command = [clang, "-xc", "-w", f"--target={target}", "-nostdlibinc"]
        for folder in folders.split():
            command += ["-idirafter", str(zig / "libc/include" / folder)]
        return Library(name, command + flags.split(), run)

    kernel = "x86-linux-any any-linux-any"
    glibc = "x86_64-linux-gnu", f"x86-linux-gnu generic-glibc {kernel}"
    musl = "x86_64-linux-musl", f"x86_64-linux-musl generic-musl {kernel}"
    freebsd = "x86_64-freebsd14", "x86_64-freebsd-none generic-freebsd"
    minor = "-D__GLIBC_MINOR__=42"
    cxx = [clang, "-xc++", "-w", "-std=gnu++23"]
    return [
        # The installed glibc is older than zig's, so both ages have a say.
        Library("iso", [clang, "-xc", "-w", "-std=c17"], run),
        Library("posix", [clang, "-xc", "-w", "-std=c17", "-D_XOPEN_SOURCE=700"], run),
        c("glibc", *glibc, f"{minor} -std=gnu23 -D_GNU_SOURCE -mfma"),
        c("musl", *musl, "-D_GNU_SOURCE"),
        c("macOS", "arm64-apple-macos13", "any-macos-any", NO_TARGET_OS),
        c("FreeBSD", *freebsd, "-D__FreeBSD_version=1400000"),
        c("MinGW", "x86_64-w64-mingw32", "any-windows-any", "-D_GNU_SOURCE"),
        Library("libstdc++", [*cxx, "-stdlib=libstdc++"], run),
        Library("libc++", [*cxx, "-stdlib=libc++"], run),
    ]


def code_of(path: str) -> str:
    """The text of a file without comments, literals and the names of includes."""
    text = Path(path).read_text(errors="replace").replace("\\\n", "")
    skipped = r"/\*.*?\*/|//[^\n]*|\"(?:\\.|[^\"\\\n])*\"|'(?:\\.|[^'\\\n])'"
    text = re.sub(skipped, " ", text, flags=re.S)
    prose = r"#\s*(include|error|warning|pragma).*|include\w*\s*\(<.*?>"
    return re.sub(prose, "", text)


def words_in(text: str) -> set[str]:
    return set(re.findall(r"\b[A-Za-z_]\w*", text))


def options_in(text: str, defined: set[str]) -> set[str]:
    """The macros that a library tests, unless they are public ones of its own."""
    tests = " ".join(re.findall(r"^\s*#\s*(?:el)?if\w*(.*)", text, re.M))
    tested = words_in(re.sub(r"__(has|is|GLIBC)_\w+\s*\([^)]*\)", "", tests))
    default = r"#\s*if(?:ndef| *! *defined)[ \t(]+(\w+)[ \t)]*\n\s*#\s*define\s+\1"
    defaults = set(re.findall(default + r"[ \t]+\(?\d", text))
    return {n for n in tested if n[0] == "_" or n in defaults or n not in defined}


def predefined(clang: str, compilers: list[str], run: Runner) -> set[str]:
    commands = [f"{clang} --target={t} {m}" for t in TARGETS for m in MODES]
    commands += [f"{clang} -xc {m}" for m in CLANG_MACHINES]
    for compiler in [clang, *compilers]:
        commands += [f"{compiler} -xc {m}" for m in MODES + MACHINES]
    answers = (run([*c.split(), "-nostdinc", "-E", "-dM"], "") for c in commands)
    names = {name for out, _ in answers for name in macros_in(out)}
    # Only some compilers or rare targets do the library's work for these.
    return {n for n in names if not n.startswith("TARGET_") and n != "__GLIBC__"}
