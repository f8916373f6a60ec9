"""Configures lit. docs/development.md lists what a test can use."""
import contextlib
import glob
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import tempfile

import lit.formats

config = globals()["config"]

config.name = "inclint"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.dirname(__file__)
source_dir = os.path.dirname(config.test_source_root)

# Tests run outside the checkout, or inclint would take them for part of it.
build_id = hashlib.sha256(config.build_dir.encode()).hexdigest()[:8]
config.test_exec_root = os.path.join(
    os.path.realpath(tempfile.gettempdir()), f"inclint-test-{os.getuid()}-{build_id}"
)

bin_dir = os.path.join(config.build_dir, "bin")
if os.path.exists(os.path.join(bin_dir, "inclint-static")):
    config.available_features.add("static")
# Under wine, the program is one for Windows and all else is still Linux's.
wine = config.emulator and os.path.exists(os.path.join(bin_dir, "inclint.exe"))
if wine:
    config.available_features.add("wine")
    config.emulator = os.path.join(source_dir, "tools", "wine", "run")
    config.environment["INCLINT_WINE"] = os.path.join(config.build_dir, "wine")
else:
    # What each stands for is in tools/wine/skips.
    with open(os.path.join(source_dir, "tools", "wine", "skips")) as skips:
        config.available_features.update(line.split()[0] for line in skips)
if config.emulator:
    # Scripts of the same names stand in for the programs of a cross build.
    config.available_features.add("emulated")
    built, bin_dir = bin_dir, os.path.join(config.build_dir, "emulated")
    os.makedirs(bin_dir, exist_ok=True)
    for name in os.listdir(built):
        command = shlex.join([config.emulator, os.path.join(built, name)])
        with open(os.path.join(bin_dir, name.removesuffix(".exe")), "w") as script:
            script.write(f'#!/bin/sh\nexec {command} "$@"\n')
        os.chmod(script.name, 0o755)

# The tests use GNU's options, so on macOS they need Homebrew's tools first.
gnu = glob.glob("/opt/homebrew/opt/*/libexec/gnubin")
gnu += glob.glob("/usr/local/opt/*/libexec/gnubin")
first = [os.path.join(source_dir, "tools", "wine", "path")] if wine else gnu
path = os.pathsep.join([bin_dir, *first, os.environ["PATH"], config.llvm_bin_dir])
config.environment.update(
    PATH=path,
    HOME=config.test_exec_root,
    GIT_CONFIG_NOSYSTEM="1",
    GIT_AUTHOR_NAME="test",
    GIT_AUTHOR_EMAIL="test@example.invalid",
    GIT_COMMITTER_NAME="test",
    GIT_COMMITTER_EMAIL="test@example.invalid",
    PYTHONDONTWRITEBYTECODE="1",
)

config.substitutions += [
    (r"%needs\(\S+\) (.*)", "true" if wine else r"\1"),
    ("%unpack", "rm -rf %t && split-file %s %t && cd %t"),
    (
        "%check",
        "FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:"
        " --implicit-check-not=note:",
    ),
    ("%exits", os.path.join(config.test_source_root, "Inputs", "exits")),
    ("%edges", f"{sys.executable} {config.test_source_root}/Inputs/edges.py"),
    ("%maps", f"{sys.executable} {config.test_source_root}/Maps/Inputs/maps.py"),
    ("%resave", f"{sys.executable} {config.test_source_root}/Inputs/resave.py"),
    ("%commit", "git add -A && git commit -qm change"),
    ("%volume", "Z:" if wine else ""),
    ("%python", sys.executable),
    ("%root", source_dir),
    ("%build/bin", bin_dir),
    ("%build", config.build_dir),
]

data_dir = os.path.join(os.path.dirname(source_dir), "shared", "data")
if os.path.isdir(data_dir):
    config.available_features.add("public-data")
    config.substitutions.append(("%data", data_dir))
config.substitutions.append(
    (r"%sized\((.*?)\|(.*?)\)", r"\2" if config.sanitizers else r"\1")
)
if config.sanitizers:
    config.available_features.add("sanitizers")
    config.environment["SANITIZED"] = "1"
if config.sanitizers == "thread":
    # Its runtime writes a file as it starts, and so dies under `ulimit -f 0`.
    config.available_features.add("thread-sanitizer")
if not wine and (os.getuid() != 0 or shutil.which("setpriv")):
    # Root may read anything, unless it gives that up.
    config.available_features.add("permissions")
    drop = "setpriv --bounding-set=-dac_override,-dac_read_search"
    config.substitutions.append(("%unprivileged", "" if os.getuid() else drop))
if hasattr(os, "setxattr") and not wine:
    with tempfile.NamedTemporaryFile() as probe, contextlib.suppress(OSError):
        os.setxattr(probe.name, "user.probe", b"")
        config.available_features.add("extended-attributes")
# A distribution's modules are for its own Python, which may not be this one.
for python in filter(shutil.which, [sys.executable, "/usr/bin/python3"]):
    probe = [python, "-c", "import jsonschema, yaml"]
    if subprocess.run(probe, capture_output=True).returncode == 0:
        config.available_features.add("jsonschema")
        validate = f"{python} {config.test_source_root}/Inputs/validate.py"
        config.substitutions.append(("%validate", validate))
        break
# The page is the same whatever built the program, so one run tries Firefox.
browse = f"{sys.executable} {config.test_source_root}/Inputs/browse.py"
if shutil.which("firefox-esr") and not config.sanitizers:
    browse += " --browser chromium --browser firefox"
config.substitutions.append(("%browse", browse))
programs = "clang doxygen dot chromium pre-commit vim nvim emacs groff dpkg-shlibdeps"
for program in [*programs.split(), "curl", "node"]:
    if shutil.which(program, path=path):
        config.available_features.add(program)
