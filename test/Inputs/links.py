"""Usage: links.py PAGE...

Prints each link in the Markdown PAGEs whose file or heading does not exist.
"""
from __future__ import annotations

import re
import sys
from pathlib import Path


def prose(page: Path) -> str:
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text())


def anchors(page: Path) -> set[str]:
    """The headings of a page, as GitHub spells them in an address."""
    return {
        re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        for heading in re.findall(r"(?m)^#+ (.+)", prose(page))
    }


def is_sound(page: Path, link: str) -> bool:
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


def main(pages: list[Path]) -> int:
    broken = [
        f"{page}: broken link '{link}'"
        for page in pages
        for link in re.findall(r"\]\(([^)\s]+)\)", prose(page))
        if "://" not in link and not is_sound(page, link)
    ]
    for line in broken:
        print(line)
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main([Path(name) for name in sys.argv[1:]]))
