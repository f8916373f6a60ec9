"""Runs `inclint graph` with the given arguments, and prints an include a line.

The form is `FROM:LINE -> TO (VIA) if CONDITION`, with the spelling for TO where
there is no file. Includes that touch files outside the current directory are
left out.
"""
import json
import subprocess
import sys

command = ["inclint", "graph", "--format=json", *sys.argv[1:]]
graph = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
for edge in sorted(graph["includes"], key=lambda e: (e["from"], e["line"])):
    if edge["from"].startswith("/") or (edge["to"] or "").startswith("/"):
        continue
    target = edge["to"] or edge["spelling"]
    condition = f" if {edge['condition']}" if edge["condition"] else ""
    print(f"{edge['from']}:{edge['line']} -> {target} ({edge['via']}){condition}")
print("end")
