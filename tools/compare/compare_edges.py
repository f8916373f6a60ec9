#!/usr/bin/env python3
"""Compare inclint's edges with clang's for every unit of a compile database.

Each command is run through `clang -E`, so use this only on a database that you
trust. inclint is given the same commands, with clang as their compiler.
"""
import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from typing import Any

Edge = tuple[str, str]
Entry = dict[str, Any]

LAUNCHERS = {"ccache", "sccache", "distcc", "icecc"}
WITH_VALUE = {"-o", "-MF", "-MT", "-MQ"}
WITHOUT_VALUE = {"-c", "-MD", "-MMD", "-MP", "-Werror"}


def retarget(entry: Entry, clang: str) -> Entry:
    """Return the entry with clang as its compiler, and no outputs."""
    words = list(entry.get("arguments") or shlex.split(entry["command"]))
    while os.path.basename(words[0]) in LAUNCHERS:
        words.pop(0)
    compiler = re.sub("clang(?!.*clang)", "clang++", clang)
    kept = [compiler if "++" in words[0] else clang]
    rest = iter(words[1:])
    for word in rest:
        if word in WITH_VALUE:
            next(rest)
        elif word not in WITHOUT_VALUE:
            kept.append(word)
    return {"directory": entry["directory"], "file": entry["file"], "arguments": kept}


def clang_edges(entry: Entry) -> set[Edge]:
    """Return the includes that clang runs, those that a guard skips among them."""
    directory = entry["directory"]
    main = os.path.realpath(os.path.join(directory, entry["file"]))
    flags = ["-E", "-w", "-o", os.devnull, "-H", "-fshow-skipped-includes"]
    command = entry["arguments"] + flags
    done = subprocess.run(command, cwd=directory, capture_output=True)
    if done.returncode != 0:
        raise RuntimeError(f"clang failed on {main}:\n{done.stderr.decode()[-800:]}")
    edges = set()
    stack = [main]
    for line in os.fsdecode(done.stderr).splitlines():
        if found := re.fullmatch(r"(\.+) (.*)", line):
            path = os.path.realpath(os.path.join(directory, found[2]))
            stack[len(found[1]) :] = [path]
            edges.add((stack[-2], path))
    return edges


def inclint_edges(
    inclint: str, entries: list[Entry], clang: str
) -> tuple[set[Edge], set[str]]:
    """Return inclint's edges, and the files that forced includes reach."""
    with tempfile.NamedTemporaryFile("w", suffix=".json") as database:
        json.dump(entries, database)
        database.flush()
        files = sorted({os.path.join(e["directory"], e["file"]) for e in entries})
        command = [inclint, "graph", "--format=json", "-p", database.name, *files]
        command += ["--query-driver", os.path.join(os.path.dirname(clang), "clang*")]
        output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    graph = json.loads(output)

    def real(path: str) -> str:
        return os.path.join(graph["directory"], path)

    edges: set[Edge] = set()
    forced = set()
    for edge in graph["includes"]:
        if edge["to"] and edge["via"] == "forced":
            forced.add(real(edge["to"]))
        elif edge["to"]:
            edges.add((real(edge["from"]), real(edge["to"])))
    while more := {to for source, to in edges if source in forced} - forced:
        forced |= more
    return edges, forced


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", help="compile_commands.json, or its directory")
    parser.add_argument("--inclint", default="inclint")
    parser.add_argument("--clang", default="clang")
    parser.add_argument("--under", default="/", help="compare only edges beneath this")
    parser.add_argument(
        "--each", action="store_true", help="compare unit by unit, not the union"
    )
    options = parser.parse_args()
    path = options.database
    if os.path.isdir(path):
        path = os.path.join(path, "compile_commands.json")
    with open(path, encoding="utf-8-sig") as stream:
        entries = [retarget(entry, options.clang) for entry in json.load(stream)]

    under = os.path.join(os.path.realpath(options.under), "")
    groups = [[entry] for entry in entries] if options.each else [entries]
    compared = differences = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for group in groups:
            expected: set[Edge] = set().union(*pool.map(clang_edges, group))
            actual, forced = inclint_edges(options.inclint, group, options.clang)
            # Clang does not list what lies under -include.
            actual = {e for e in actual if e in expected or e[0] not in forced}
            for edge in sorted(expected | actual):
                if not all(end.startswith(under) for end in edge):
                    continue
                compared += 1
                if (edge in expected) != (edge in actual):
                    differences += 1
                    print("missing" if edge in expected else "extra", *edge)
    print(f"{len(entries)} units, {compared} edges, {differences} different")
    return 1 if differences or not compared else 0


if __name__ == "__main__":
    sys.exit(main())
