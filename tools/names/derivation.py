"""Makes the rows from what the libraries hold and the standards say."""
import argparse
import re
from collections import Counter, defaultdict
from pathlib import Path

import libraries
import standards
from libraries import Library
from table import EVERY_LIBRARY, Header, Table, closure, given, union
from table import write_names, write_words

STRICT = {"iso", "posix"}
# Namespaces that several headers share.
SHARED = {"ranges", "views", "pmr"}
STREAM_CLASS = re.compile(r"(stream|ios|(stream|string|file|sync|span)buf)$")
# The reserved names that the standards hand to programs.
PUBLIC = re.compile(r"[^_]|_(SC_|PC_|POSIX_(?!(C_)?SOURCE)|IO.BF$|[Ee]xit$)")


def new_header(name: str, kind: str) -> Header:
    exports, brings = standards.EXPORTS.get(name, ""), standards.BRINGS.get(name, "")
    return Header(name, kind, set(exports.split()), set(brings.split()))


def own_names(library: Library, header: str) -> set[str]:
    """Without those of the smaller headers that it reads."""
    names = library.headers[header].names
    inner = (library.headers[other].names for other in library.inner(header))
    return names - union(theirs for theirs in inner if theirs != names)


def observe_c(h: Header, holders: list[Library]) -> None:
    inner = [lib.inner(h.name) for lib in holders]
    h.leaks = union(inner)
    if h.kind == "Posix":
        always = set.intersection(*inner) - h.exports
        h.brings |= {o for o in always if h.name not in holders[0].inner(o)}
    h.libraries = sum(lib.bit for lib in holders)
    for lib in holders:
        h.macros |= lib.headers[h.name].macros
        for name in lib.headers[h.name].names:
            h.where[name] = h.where.get(name, 0) | lib.bit


def find_homes(table: Table, iso: Library, posix: Library) -> None:
    """A home has the name in a strict mode, in which glibc adds little."""
    known = defaultdict[str, int](int)
    for h in table.values():
        for name, bits in h.where.items():
            known[name] |= bits
    of_c = set[str]()
    for h in table.values():
        if h.name not in iso.headers:
            continue
        if h.kind == "C":
            h.homes = iso.headers[h.name].names
        else:
            h.homes = own_names(posix, h.name) - of_c
            h.homes = {n for n in h.homes if h.where[n] == known[n] & h.libraries}
        for other in given(table, h.name):
            h.homes -= iso.headers[other].names
        if h.name == "stdatomic.h":  # It is built on the types of these.
            h.homes -= iso.headers["stddef.h"].names | iso.headers["stdint.h"].names
        h.homes = {n for n in h.homes if PUBLIC.match(n)}
        of_c |= h.homes if h.kind == "C" else set()


def derive_c(table: Table, libs: list[Library]) -> None:
    iso, posix, glibc = libs[:3]
    holders = {h: [lib for lib in libs if h in lib.headers] for h in table}
    for name, h in table.items():
        observe_c(h, holders[name])
    find_homes(table, iso, posix)
    of_c = union(h.homes for h in table.values() if h.kind == "C")
    housed = union(h.homes for h in table.values())
    functions = union(c.declared - c.macros for c in glibc.headers.values())
    for name, h in table.items():
        unix = [lib for lib in holders[name] if lib.name not in STRICT | {"MinGW"}]
        everywhere = set.intersection(*(lib.headers[name].names for lib in unix))
        rest = union(own_names(lib, name) for lib in holders[name]) | everywhere
        rest -= h.homes
        for part in (table[o] for o in given(table, name)):
            rest = {n for n in rest if h.where[n] & ~part.where.get(n, 0)} - part.homes
        if name in glibc.headers:
            everywhere |= own_names(glibc, name)
            # Another header's function is a macro here, as `basename` is.
            h.overloads = glibc.headers[name].macros & functions
            for other in glibc.inner(name):
                h.overloads -= glibc.headers[other].macros
        h.extensions = (rest - housed) | (rest & everywhere - of_c)
        h.also = rest - h.extensions


def derive_cxx(table: Table, modules: Path) -> None:
    headers = []
    for path in sorted(modules.glob("*.inc")):
        h = new_header(path.stem, "Cxx")
        text = re.sub(r"//.*", "", path.read_text())
        for name, suffix in re.findall(r'using std::([\w:]+)(""\w+)?[^;]*;', text):
            parts = name.split("::")
            if "literals" in parts:
                h.homes |= {p for p in parts if p.endswith("literals")}
                h.homes.add("operator" + suffix)
            elif parts[0] not in SHARED:
                h.homes.add(parts[0])
            elif parts[-1] != "operator":
                h.homes.add("::".join(parts[-2:]))
        h.homes = {n for n in h.homes if PUBLIC.match(n) and n != "operator"}
        h.homes |= set(standards.BY_ARITY.get(h.name, "").split())
        h.homes |= set(standards.UNEXPORTED.get(h.name, "").split())
        if h.name[0] == "c" and h.name[1:] in standards.ISO and h.name != "complex":
            h.exports.add(h.name[1:] + ".h")
        if h.homes or h.exports or h.name == "version":
            headers.append(table.setdefault(h.name, h))
    # This `s` is the one for seconds. That for strings goes by its namespace.
    table["string"].homes.remove('operator""s')
    for stream in "ios istream ostream sstream fstream streambuf syncstream".split():
        table["iosfwd"].forwards |= {
            n for n in table[stream].homes if STREAM_CLASS.search(n)
        }
    table["iosfwd"].homes -= table["iosfwd"].forwards
    general = union(h.homes for h in headers if h.name not in standards.SPECIALISTS)
    for h in headers:
        h.overloads = set(standards.OVERLOADS.get(h.name, "").split())
        h.overloads |= h.homes & {"literals"}
        first = standards.HOMES
        moved = {n for n in h.homes if h.name not in first.get(n, h.name).split()}
        if h.name in standards.SPECIALISTS:
            moved |= h.homes & general
        if h.name == "memory":  # Its atomic functions are for its own pointers.
            moved |= {n for n in h.homes if n.startswith("atomic_")}
        h.homes -= moved
        if not is_like_c(table, h.name):
            h.companions = moved - h.overloads - {"move"}
        for group, names in standards.ALSO:
            if h.name in group:
                h.also |= set(names.split()) - h.homes
        h.macros = h.also & {"::NULL"}
    # Its home in C++98.
    table["algorithm"].also.remove("swap")
    table["algorithm"].extensions.add("swap")


def is_like_c(table: Table, name: str) -> bool:
    return any(table[n].kind != "Cxx" for n in {name} | table[name].exports)


def observe_cxx(table: Table, lib: Library) -> None:
    """Adds the macros of the C++ headers, and the C headers that they leak."""
    c_headers = {h for h in lib.headers if table[h].kind != "Cxx"}
    for name, contents in lib.headers.items():
        h = table[name]
        if name in c_headers or h.exports & c_headers:
            h.leaks |= lib.inner(name) - c_headers - {"version"}
        if name in c_headers:
            continue
        h.leaks |= lib.inner(name) & c_headers
        # A C++ library reads the C library's file, and not its own wrapper.
        read = {path.split("/include/")[-1] for path in contents.files}
        h.leaks |= read & c_headers
        macros = {"::" + n for n in contents.macros}
        h.macros |= macros
        if name == "atomic":
            h.homes |= {n for n in macros if n.startswith("::ATOMIC_")}
        # The standard puts each test in <version>, and in the header of its name.
        tests = rf"::__cpp_lib_(\w+_)?{name}(_|$)" if name != "version" else "::__cpp_"
        h.extensions |= {n for n in macros if re.match(tests, n)}
        guard = rf"::_(GLIBCXX|LIBCPP)_{name.upper()}$"
        for word in (n for n in macros if re.match(guard, n)):
            h.extensions.add(word)
            h.where[word] = lib.bit


def observe_wrappers(table: Table, lib: Library) -> None:
    """Adds what the likes of <cassert> have of `std`, though they need not."""
    known = union(h.homes for h in table.values() if h.kind == "Cxx")
    for name in lib.headers:
        h = table[name]
        if h.kind == "Cxx" and is_like_c(table, name):
            # libc++ leaks more in older modes.
            listed = lib.parse(name, "-ast-list", "-std=gnu++17")
            names = set(re.findall(r"^std::(?:__\w+::)?(\w+)$", listed, re.M))
            for word in names & known - h.homes - h.overloads:
                h.also.add(word)
                h.where[word] = h.where.get(word, 0) | lib.bit


def add_hidden(table: Table, lib: Library, modes: list[Library]) -> None:
    """Gives a row to each group of reserved macros that many headers share."""
    mine = [h for h in lib.headers if (table[h].kind == "Cxx") == lib.is_cxx]
    of_c = union(h.macros for h in table.values() if h.libraries != EVERY_LIBRARY)
    holders = defaultdict[str, list[str]](list)
    for name in sorted(mine):
        for macro in lib.headers[name].macros:
            holders[macro].append(name)
    groups = defaultdict[tuple[str, ...], set[str]](set)
    for macro, names in holders.items():
        if lib.is_cxx:  # Those of its private files are of no interest.
            is_wanted = len(names) > 0.95 * len(mine) and macro not in of_c
            is_wanted &= not macro.startswith("__cpp_lib_")
        else:
            is_wanted = macro.startswith(("TARGET_", "MAC_OS_"))
        if is_wanted or not (lib.is_cxx or PUBLIC.match(macro)):
            groups[tuple(names)].add(macro)
    number = 0
    for group, macros in sorted(groups.items(), key=lambda g: (-len(g[0]), g[0])):
        if not lib.is_cxx and (len(group) < 8 or len(group) * len(macros) < 150):
            continue
        number += 1
        row = Header(f"({lib.name}.{number})", "C", extensions=macros, macros=macros)
        for macro in macros:
            row.where[macro] = lib.bit + sum(
                mode.bit
                for mode in modes
                if (shared := mode.headers.keys() & group)
                and all(macro in mode.headers[n].macros for n in shared)
            )
        table[row.name] = row
        for h in (table[name] for name in group):
            h.brings.add(row.name)
            for macro in macros & set(h.where):
                h.where[macro] &= ~row.where[macro]


def split_overloads(table: Table, library: Library) -> None:
    """Gives <math.h> a row above the one that <cmath> shares with it.

    In C++ it puts overloads in the global namespace, and <cmath> need not.
    """
    for name in [h.name for h in table.values() if h.kind == "C"]:
        twin = "c" + name[:-2]
        if twin not in table or name not in table[twin].exports:
            continue
        text = libraries.code_of(library.headers[name].files[0])
        imported = set(re.findall(r"using std::(\w+);", text))
        if not imported:
            continue
        count = Counter(library.parse(twin, "-ast-list").split())
        overloads = {n for n in imported if count["std::" + n] > 1}
        shared = table.pop(name)
        shared.name = name + "'"
        for h in table.values():
            for names in (h.exports, h.leaks) if h.kind == "Cxx" else ():
                if name in names:
                    names ^= {name, shared.name}
        table[shared.name] = shared
        table[name] = Header(name, "C", {shared.name}, overloads=overloads)


def close_leaks(table: Table) -> None:
    def step(name: str) -> set[str]:
        h = table[name]
        # All that C++ headers bring would swamp what a C header brings in C.
        return set() if h.kind == "Cxx" else h.exports | h.brings | h.leaks

    first_home: dict[str, str] = {}
    for name in sorted(table, key=lambda n: (n != "stddef.h", table[n].kind, n)):
        for word in table[name].homes if table[name].kind != "Cxx" else ():
            first_home.setdefault(word, name)
    leaks = {}
    for name, h in table.items():
        near = given(table, name) | h.leaks
        near |= union(table[n].leaks for n in given(table, name))
        leaks[name] = near | union(closure(n, step) for n in near)
    for name, h in table.items():
        having = [table[n] for n in leaks[name] | {name} if table[n].kind != "Cxx"]
        words = union(o.homes | o.also | o.extensions for o in having)
        h.leaks = leaks[name] - given(table, name) - {name}
        h.borrows = {first_home[w] for w in words if w in first_home}
        h.borrows -= leaks[name] | {name}


def windows_macros(libs: list[Library]) -> set[str]:
    """Of a name with an underscore, only as far as that: 20,000 become 3,000."""
    mingw = next(lib for lib in libs if lib.name == "MinGW")
    found = mingw.read("windows.h", only_macros=True)
    assert found
    return {re.sub("_.*", "_", n) for n in found.macros if n[0] != "_"}


def find_words(table: Table, libs: list[Library]) -> dict[str, set[str]]:
    spelled, options = set[str](), set[str]()
    for lib in libs:
        if lib.name in STRICT:
            continue
        files = union(set(c.files) for c in lib.headers.values())
        code = {path: libraries.code_of(path) for path in files}
        spelled |= union(libraries.words_in(text) for text in code.values())
        defined = union(c.macros for c in lib.headers.values())
        for extra in ("windows.h", "winsock2.h", "tchar.h"):
            if lib.name == "MinGW" and (found := lib.read(extra, only_macros=True)):
                code |= {p: libraries.code_of(p) for p in set(found.files) - set(code)}
                defined |= found.macros
        options |= libraries.options_in("\n".join(code.values()), defined)
    # To define a standard name is to stand in for it, and sets no option.
    names = union(h.homes | h.extensions for h in table.values()) | {"TRUE", "FALSE"}
    options = {n for n in options if n[0] == "_" or (n not in names and n.isupper())}
    return {
        "Options": options | set(standards.OPTIONS.split()),
        "Predefined": set(standards.PREDEFINED.split()),
        "Spelled": {n for n in spelled if not re.match("_[A-Z_]", n)},
        "Windows": windows_macros(libs),
    }


def derive(options: argparse.Namespace) -> None:
    run = libraries.Runner(options.cache)
    libs = libraries.open_libraries(options.compiler, options.zig, run)
    table = {n + ".h": new_header(n + ".h", "C") for n in standards.ISO}
    table |= {n + ".h": new_header(n + ".h", "Posix") for n in standards.POSIX}
    of_c = [lib for lib in libs if not lib.is_cxx]
    of_cxx = [lib for lib in libs if lib.is_cxx]
    for lib in of_c:
        lib.load(list(table))
    derive_c(table, of_c)
    derive_cxx(table, options.modules)
    for lib in of_cxx:
        lib.load(list(table))
        observe_cxx(table, lib)
        observe_wrappers(table, lib)
    for lib in libs:
        if lib.name not in STRICT:
            add_hidden(table, lib, libs[:2] if lib.name == "glibc" else [])
    split_overloads(table, of_cxx[0])
    close_leaks(table)
    write_names(table)
    words = find_words(table, libs)
    words["Predefined"] |= libraries.predefined(options.compiler, options.gcc, run)
    write_words(words)
