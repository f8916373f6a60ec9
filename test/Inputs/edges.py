"""Runs `inclint graph` with the given arguments, and prints an include a line.

The form is `FROM:LINE -> TO (VIA) if CONDITION`, with the spelling for TO where
there is no file. Includes that touch files outside the current directory are
left out. With `--pairs` first, prints only the distinct `FROM -> TO` of files.
"""
import json
import subprocess
import sys

# Wine shows the top of this machine as a drive.
ROOTS = ("/", "Z:/")
pairs_only = sys.argv[1:2] == ["--pairs"]
command = ["inclint", "graph", "--format=json", *sys.argv[1 + pairs_only :]]
graph = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
edges = [
    edge
    for edge in sorted(graph["includes"], key=lambda e: (e["from"], e["line"]))
    if not edge["from"].startswith(ROOTS) and not (edge["to"] or "").startswith(ROOTS)
]
if pairs_only:
    found = {(e["from"], e["to"]) for e in edges if e["to"] and e["via"] != "forced"}
    for pair in sorted(found):
        print(*pair, sep=" -> ")
    sys.exit()
for edge in edges:
    target = edge["to"] or edge["spelling"]
    condition = f" if {edge['condition']}" if edge["condition"] else ""
    print(f"{edge['from']}:{edge['line']} -> {target} ({edge['via']}){condition}")
print("end")
