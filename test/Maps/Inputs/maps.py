"""What the tests of maps share. Run alone, it prints the maps named."""

import json
import subprocess
import sys


def run(*args):
    done = subprocess.run(["inclint", *map(str, args), "--format=json"],
                          stdout=subprocess.PIPE, check=False)
    assert done.returncode in (0, 1), done.returncode
    return json.loads(done.stdout)


def maps(*args):
    return run("graph", *args)["maps"]


def findings(*args):
    return run("lint", *args)["diagnostics"]


def main():
    for each in maps(*sys.argv[1:]):
        print("map", each["file"], each["root"], each["direction"])
        for node in each["nodes"]:
            print("node", node["id"], node["name"], node["direct"])
        for edge in each["edges"]:
            print("edge", *edge)


if __name__ == "__main__":
    main()
