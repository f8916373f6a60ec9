"""database.py DIRECTORY 'COMMAND' FILE... writes DIRECTORY/compile_commands.json."""
import json
import os
import sys

directory, command, *files = sys.argv[1:]
os.makedirs(directory, exist_ok=True)
entries = [
    {
        "directory": os.path.abspath(directory),
        "command": f"{command} -c '{file}'",
        "file": file,
    }
    for file in files
]
with open(os.path.join(directory, "compile_commands.json"), "w") as out:
    json.dump(entries, out)
