"""Runs `inclint graph` with the given arguments, and prints its `modules`.

Each line is `FILE: PROVIDES <- REQUIRES...`, with a dash for no module.
"""
import json
import subprocess
import sys

command = ["inclint", "graph", "--format=json", *sys.argv[1:]]
graph = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
for unit in sorted(graph["modules"], key=lambda m: m["file"]):
    print(f"{unit['file']}:", unit["provides"] or "-", "<-", *unit["requires"])
