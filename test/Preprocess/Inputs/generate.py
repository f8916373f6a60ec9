"""Usage: generate.py DIRECTORY SEED UNITS

Writes random projects that clang preprocesses without error, one for each unit,
and their compile database.
"""
import json
import random
import sys
from pathlib import Path

FOLDERS = ["one", "two", "three", "four"]
HEADERS = 12
PRELUDE = """\
#define STR(x) #x
#define XSTR(x) STR(x)
#define CAT(a, b) a##b
#define XCAT(a, b) CAT(a, b)
#define ID(x) x
#define SECOND(a, b, ...) b
#define PICK(...) SECOND(__VA_ARGS__, 3, 4)
#define OPT(a, ...) (a __VA_OPT__(+ 1))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define ANGLE(n) <h##n.h>
"""
TESTS = ["__has_builtin(__builtin_trap)", "__has_feature(cxx_rtti)", "__GNUC__"]
OPERATORS = "+ - * & | ^ < > <= >= == != && || && ||".split()


def macro():
    return f"M{random.randrange(6)}"


def value(depth):
    if depth == 0 or random.random() < 0.2:
        number = random.choice(["0", "1", "2", "3u", "0x10", "010", "'a'", "-1"])
        return random.choice([number, macro(), f"CAT(M, {random.randrange(6)})"])
    left, right = value(depth - 1), value(depth - 1)
    return random.choice(
        [f"({left} {random.choice(OPERATORS)} {right})"] * 5
        + [
            f"!{left}",
            f"ID({left})",
            f"PICK({left})",
            f"PICK({left}, {right})",
            f"OPT({left})",
            f"OPT({left}, x)",
            f"MAX({left}, {right})",
            f"({left} ? {right} : ~ {left})",
            f"({left} / ({right} | 1))",
            f"({left} >> ({right} & 3))",
        ]
    )


def test():
    header = f"h{random.randrange(HEADERS + 3)}.h"
    return random.choice(
        [
            value(3),
            value(2),
            f"defined({macro()}) && {value(1)}",
            f"!defined {macro()}",
            f"__has_include(<{header}>)",
            f'__has_include("{header}") && {value(1)}',
            f"{random.choice(TESTS)} && {value(1)}",
        ]
    )


def include(lowest):
    number = random.randrange(lowest, HEADERS)
    return random.choice(
        [f'#include "h{number}.h"', f"#include <h{number}.h>"] * 3
        + [
            f"#include XSTR(XCAT(h, {number}).h)",
            f"#include ANGLE({number})",
            f'#include "../all/h{number}.h"',
            f"#import <h{number}.h>",
        ]
    )


def lines(lowest, depth):
    for _ in range(random.randrange(2, 6)):
        kind, name = random.randrange(10), macro()
        if kind < 4 and lowest < HEADERS:
            yield include(lowest)
        elif kind == 4:
            yield f"#undef {name}"
        elif kind == 5:
            simple = random.choice([macro(), "0", "1", "2", f"({macro()} + 1)"])
            yield f"#undef {name}\n#define {name} {simple}"
        elif kind == 6:
            yield f'#pragma {random.choice(["push", "pop"])}_macro("{name}")'
        elif depth:
            yield random.choice([f"#if {test()}"] * 3 + [f"#ifdef {name}"])
            yield from lines(lowest, depth - 1)
            for branch in [f"#elif {test()}", f"#elifndef {name}", "#else"]:
                if random.random() < 0.4:
                    yield branch
                    yield from lines(lowest, depth - 1)
            yield "#endif"


def header(folder, number):
    # Only a guarded header may include an earlier one, and only a guarded one.
    style = "guard" if number < 4 else random.choice(["guard", "once", "none"])
    body = list(lines(0 if number < 4 else number + 1, 2))
    if folder != "all" and random.random() < 0.4:
        name = f"<h{number}.h>"
        guard = f"NEXT_{folder}_{number}"
        body.append(f"#if !defined({guard}) && __has_include_next({name})")
        body += [f"#define {guard}", f"#include_next {name}", "#endif"]
    guard = f"{folder}_{number}_H"
    if style == "guard":
        body = [f"#ifndef {guard}", f"#define {guard}", *body, "#endif"]
    return "\n".join(["#pragma once"] * (style == "once") + body) + "\n"


def project(root):
    for folder in FOLDERS + ["all"]:
        (root / folder).mkdir(parents=True)
        for number in range(HEADERS):
            if folder == "all" or random.random() < 0.3:
                (root / folder / f"h{number}.h").write_text(header(folder, number))
    body = [include(0), *lines(0, 2), include(0)]
    (root / "one/main.cpp").write_text(PRELUDE + "\n".join(body) + "\n")
    flags = ["-std=c++20", random.choice(["-frtti", "-fno-rtti"]), "-idirafter", "all"]
    for _ in range(random.randrange(6)):
        option = random.choice(["-I", "-I", "-iquote", "-isystem"])
        flags += [option, random.choice(FOLDERS)]
        flags.append(random.choice([f"-D{macro()}", f"-D{macro()}=2", f"-U{macro()}"]))
    arguments = ["clang++", *flags, "-c", "one/main.cpp"]
    return {"directory": str(root), "file": "one/main.cpp", "arguments": arguments}


if __name__ == "__main__":
    top = Path(sys.argv[1]).resolve()
    random.seed(int(sys.argv[2]))
    entries = [project(top / f"p{unit}") for unit in range(int(sys.argv[3]))]
    (top / "compile_commands.json").write_text(json.dumps(entries))
