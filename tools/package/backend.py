"""The build backend of pyproject.toml."""
import os
import re
import sys
import sysconfig
from pathlib import Path

import wheels
from inclint_hook.build import PROGRAM, BuildError, building

HOOKS = b"""[console_scripts]
inclint-hook = inclint_hook.run:installed
inclint-hook-build = inclint_hook.run:built
"""


def is_for_hook() -> bool:
    """pre-commit runs `pip install .` too, into an environment in its clone."""
    environment = Path(os.getenv("VIRTUAL_ENV", "")).resolve()
    return environment.name.startswith("py_env-") and environment.parent == wheels.ROOT


def build_wheel(
    wheel_directory: str,
    config_settings: object = None,
    metadata_directory: object = None,
) -> str:
    directory = Path(wheel_directory)
    if is_for_hook():
        modules = wheels.ROOT.glob("tools/hooks/inclint_hook/*.py")
        files = {f"inclint_hook/{path.name}": path.read_bytes() for path in modules}
        files["{}.dist-info/entry_points.txt"] = HOOKS
        return wheels.write(directory, "inclint-hook", ["any"], files)
    try:
        with building(wheels.ROOT) as build:
            platform = re.sub("[-.]", "_", sysconfig.get_platform())
            program, notices = build / "bin" / PROGRAM, build / "share/copyright"
            return wheels.write_program(directory, [platform], program, notices)
    except BuildError as error:
        sys.exit(f"inclint: error: {error}")
