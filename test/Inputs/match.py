"""Usage: match.py FILE  Prints what the problem matcher in FILE finds in stdin."""
import json
import re
import sys

document = json.load(open(sys.argv[1]))
if "tasks" in document:
    pattern = document["tasks"][0]["problemMatcher"]["pattern"]
else:
    pattern = document["problemMatcher"][0]["pattern"][0]
fields = ["file", "line", "column", "severity", "code", "message"]
for line in sys.stdin.read().splitlines():
    if found := re.search(pattern["regexp"], line):
        print("|".join(found[pattern[field]] or "" for field in fields))
