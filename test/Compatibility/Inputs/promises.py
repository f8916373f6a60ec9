"""Prints what scripts rely on in a JSON document: its keys and fingerprints."""
import json
import sys


def walk(value, path):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from walk(inner, f"{path}.{key}")
        if "fingerprint" in value:
            check = value.get("check") or value["check_name"]
            yield f"{sys.argv[1]} fingerprint {check} {value['fingerprint']}"
    elif isinstance(value, list):
        for inner in value:
            yield from walk(inner, path + "[]")
    elif value is not None:
        shown = f"{value}" if path.endswith(".version") else type(value).__name__
        yield f"{path} {shown}"


print(*sorted(set(walk(json.load(sys.stdin), sys.argv[1]))), sep="\n")
