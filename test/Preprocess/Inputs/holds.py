"""Usage: holds.py TABLE

Each row of TABLE is `FILE | COMMAND | CONDITION`. Fails unless inclint takes the
condition to hold in the file when it is compiled by that command.
"""
import json
import subprocess
import sys
from pathlib import Path

entries = []
for number, row in enumerate(Path(sys.argv[1]).read_text().splitlines()):
    name, command, condition = row.split(" | ")
    file = f"row{number + 1}-{name}"
    Path(file).write_text(f'#if {condition}\n#include "yes.h"\n#endif\n')
    if "FILE" not in command:
        command += " -c FILE"
    command = command.replace("FILE", file)
    entries.append({"directory": ".", "file": file, "command": command})
Path("yes.h").touch()
Path("rows.json").write_text(json.dumps(entries))
run = ["inclint", "graph", "--format=json", "-p", "rows.json"]
run += [entry["file"] for entry in entries]
graph = json.loads(subprocess.run(run, stdout=subprocess.PIPE, check=True).stdout)
held = {edge["from"] for edge in graph["includes"] if edge["to"] == "yes.h"}
wrong = [entry["command"] for entry in entries if entry["file"] not in held]
sys.exit("\n".join(wrong) or None)
