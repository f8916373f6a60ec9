"""Saves a map in the ways that people do, and expects the same graph."""

import re
import sys
from pathlib import Path

from maps import findings, maps


def reorder(match):
    attributes = re.findall(r'\w+="[^"]*"', match[0])
    return "<area " + " ".join(reversed(attributes)) + " />"


def main(original, scratch):
    text = original.read_text()
    lines = text.splitlines()
    quiet = {
        "bom": text.encode("utf-8-sig"),
        "utf16le": text.encode("utf-16"),
        "utf16be": ("\ufeff" + text).encode("utf-16-be"),
        "crlf": text.replace("\n", "\r\n"),
        "cr": text.replace("\n", "\r"),
        "declaration": '<?xml version="1.0" encoding="UTF-8"?>\n' + text,
        "comment": '<!-- <area id="node2"/> -->\n' + text,
        "single-quotes": text.replace('"', "'"),
        "curly-quotes": re.sub('"([^"]*)"', "\u201c\\1\u201d", text),
        "no-break-spaces": text.replace("<area ", "\u00a0<area\u00a0"),
        "order": re.sub("<area[^>]*>", reorder, text),
        "upper-case": re.sub(r"</?\w+|\w+=", lambda m: m[0].upper(), text),
        "one-line": "".join(lines),
        "wrapped": re.sub(r" (\w+=)", r"\n\t\1", text),
        "end-tags": text.replace("/>", "></area>"),
        "no-slashes": text.replace("/>", ">"),
        "twice": text + "\n" + text,
    }
    stray = {
        "caption": "As in #include <map>\n=======\n" + text + "\nEnd",
        "fence": "```xml\n" + text + "\n```\n",
        "margin": "".join(f"{n:4}\t{s}\n" for n, s in enumerate(lines, 1)),
        "quoted": "".join(f"> {s}\n" for s in lines),
        "column": "".join(f"{n}\n" for n in range(1, 3000)) + text,
    }
    for name, saved in {**quiet, **stray}.items():
        (scratch / name).mkdir(parents=True)
        (scratch / name / original.name).write_bytes(
            saved if isinstance(saved, bytes) else saved.encode())

    clean = maps(original)[0]
    read = maps(scratch)
    assert len(read) == len(quiet) + len(stray) + 1, len(read)
    for each in read:
        assert {**each, "file": clean["file"]} == clean, each["file"]
    found = [(Path(f["file"]).parent.name, f["check"])
             for f in findings(scratch)]
    expected = [(name, "map-stray-text") for name in sorted(stray)]
    assert sorted(found) == expected, found


main(Path(sys.argv[1]), Path(sys.argv[2]))
