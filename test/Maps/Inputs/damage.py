"""Damages each entry of a map in each way, and expects just one finding."""

import collections
import re
import sys
from pathlib import Path

from maps import findings, maps

DAMAGE = [
    (r'(coords="[^"]*)"', r"\1"), (r'( id="[^"]*)"', r"\1"),
    ('shape="', "shape="), ("^<", ""), ("/>", ""), ("/>", ">"),
    (" title.*", ""), ("<area", "<aera"), (" alt", "> alt"),
    (" alt", " \0alt"), ("alt=", "alt"), ('alt="', 'alt="a&b'),
    ('alt="', 'alt="a<b'), (".+", "some words"), (" alt", ' alt="" alt'),
    (' coords="[^"]*"', ""), (' shape="[^"]*"', ""), (' id="[^"]*"', ""),
    ("coords", "cords"), (r'shape="\w*', 'shape="blob'), (r',\d+"', '"'),
    ('coords="', 'coords="x'), ('coords="', 'coords="-'),
    (r'(rect.*coords=")(\d+)(,\d+,)(\d+)', r"\1\4\3\2"),
    (r'(rect.*coords=")[^"]*', r"\g<1>0,0,9000,9000"),
    (' id="', ' id="x'), (r'"node\d+', '"node999'), ("_8h", "_0zh"),
    ("(.+)", r"<<<<<<< ours\n\1\n=======\n\1\n>>>>>>> theirs"),
]


def main(original, scratch):
    lines = original.read_text().splitlines()
    cases = {}
    for at in range(1, len(lines) - 1):
        for kind, (pattern, new) in enumerate(DAMAGE):
            line = re.sub(pattern, new, lines[at], count=1)
            if line != lines[at]:
                path = scratch / f"{at}-{kind}" / original.name
                path.parent.mkdir(parents=True)
                changed = lines[:at] + [line] + lines[at + 1:]
                path.write_text("\n".join(changed))
                cases[path.parent.name] = at + 1

    found = collections.defaultdict(list)
    for each in findings(scratch):
        found[Path(each["file"]).parent.name].append(
            (each["check"], each["line"]))
    for case, line in cases.items():
        assert found[case] == [("malformed-map", line)], (case, found[case])

    clean = {n["id"]: n for n in maps(original)[0]["nodes"]}
    damaged = maps(scratch)
    assert len(damaged) == len(cases)
    for each in damaged:
        assert len(each["nodes"]) >= len(clean) - 1, each["file"]
        for node in each["nodes"]:
            was = clean[node["id"]]
            assert node["name"] == was["name"], (each["file"], node)
            assert node["direct"] in (was["direct"], "maybe"), each["file"]
    print(len(cases), "cases")


main(Path(sys.argv[1]), Path(sys.argv[2]))
