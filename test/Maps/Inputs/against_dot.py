"""Checks what inclint recovers from maps against the graphs behind them."""

import re
import sys
from pathlib import Path

from maps import maps


def main(directory):
    read = maps(directory)
    direct = found = 0
    for each in read:
        dot = Path(each["file"]).with_suffix(".dot").read_text()
        ids = {}
        for name in re.findall(r"\bNode\d+", dot):
            given = re.search(name + r' \[id="(\w+)"', dot)
            ids.setdefault(name, given[1] if given else f"node{len(ids) + 1}")
        drawn = {(ids[a], ids[b])
                 for a, b in re.findall(r"(Node\d+) -> (Node\d+)", dot)}
        step = -1 if each["direction"] == "reverse" else 1
        edges = {tuple(edge[::step]) for edge in each["edges"]}
        assert edges <= drawn, (each["file"], edges - drawn)
        assert edges == drawn or not each["real_edges"], each["file"]
        assert len(each["nodes"]) == len(ids), each["file"]
        root, *others = each["nodes"]
        for node in others:
            is_direct = (root["id"], node["id"]) in drawn
            assert node["direct"] != ("no" if is_direct else "yes"), node
            direct += is_direct
            found += node["direct"] == "yes"
    print(f"{len(read)} maps, {found} of {direct} direct includes")


main(sys.argv[1])
