"""Generates Doxygen include maps for the benchmark."""

import random
from pathlib import Path

ROW_HEIGHT = 75
COLUMN_WIDTH = 150
# Doxygen's default for DOT_GRAPH_MAX_NODES.
MAX_NODES = 50
# Files include only later files of their own group, so there is no cycle.
GROUP = 200
SYSTEM_HEADERS = 30

Graph = dict[int, list[int]]


def _draw(root: int, includes: Graph) -> Graph:
    """The part of the graph that Doxygen shows: the nearest nodes."""
    queue = [root]
    shown = {root}
    for node in queue:
        for target in includes.get(node, []):
            if target not in shown and len(shown) < MAX_NODES:
                shown.add(target)
                queue.append(target)
    return {n: [t for t in includes.get(n, []) if t in shown] for n in queue}


def _number(root: int, graph: Graph) -> dict[int, int]:
    """Numbers nodes from 1 in depth-first preorder."""
    numbers: dict[int, int] = {}
    stack = [root]
    while stack:
        node = stack.pop()
        if node not in numbers:
            numbers[node] = len(numbers) + 1
            stack.extend(reversed(graph[node]))
    return numbers


def _lay_out(graph: Graph) -> dict[int, tuple[int, int]]:
    """Puts each node in a row below all that include it."""
    rows = dict.fromkeys(graph, 0)
    used: dict[int, int] = {}
    corners = {}
    for node in sorted(graph):
        row = rows[node]
        for target in graph[node]:
            rows[target] = max(rows[target], row + 1)
        used[row] = used.get(row, -1) + 1
        corners[node] = (5 + used[row] * COLUMN_WIDTH, 5 + row * ROW_HEIGHT)
    return corners


def _render(root: int, includes: Graph, with_edges: bool) -> str:
    graph = _draw(root, includes)
    numbers = _number(root, graph)
    corners = _lay_out(graph)
    path = f"src/part{root // GROUP}/File{root}.h"
    lines = [f'<map id="{path}" name="{path}">']
    written: set[int] = set()

    def write_node(node: int) -> None:
        if node in written:
            return
        written.add(node)
        number, (x, y) = numbers[node], corners[node]
        name = f"Node{number:06}" if with_edges else f"node{number}"
        linked = node != root and node in includes
        link = f' href="$_file{node}_8h.html"' if linked else ""
        lines.append(f'<area shape="rect" id="{name}"{link} title=" " alt="" '
                     f'coords="{x},{y},{x + 120},{y + 27}"/>')

    write_node(root)
    for tail in numbers:
        for head in sorted(graph[tail], key=numbers.__getitem__):
            write_node(head)
            if with_edges:
                (x, y), (u, v) = corners[tail], corners[head]
                lines.append(
                    f'<area shape="poly" id="edge{len(lines)}_'
                    f'Node{numbers[tail]:06}_Node{numbers[head]:06}" '
                    f'title=" " alt="" coords="{x + 60},{y + 27},{u + 60},{v},'
                    f'{u + 65},{v},{x + 65},{y + 27}"/>')
    return "\n".join(lines) + "\n</map>\n"


def generate_maps(directory: Path, count: int = 10_000) -> list[Path]:
    """Writes the forward maps of `count` headers, and returns their paths.

    The maps are sound and the same on every run. One in four has edges, as
    from Doxygen 1.9.7; the others are in the dialect before that.
    """
    rng = random.Random(1)
    system = range(count, count + SYSTEM_HEADERS)
    includes: Graph = {}
    for file in range(count):
        later = range(file + 1, min(count, (file // GROUP + 1) * GROUP))
        own = rng.sample(later, min(len(later), rng.randint(1, 5)))
        includes[file] = own + rng.sample(system, rng.randint(1, 3))
    directory.mkdir(parents=True, exist_ok=True)
    paths = [directory / f"_file{n}_8h__incl.map" for n in range(count)]
    for file, path in enumerate(paths):
        path.write_text(_render(file, includes, with_edges=file % 4 == 0))
    return paths
