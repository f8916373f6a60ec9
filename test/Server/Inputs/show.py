"""What the server's tests share: printing its answers, and applying its edits."""
import re
from pathlib import Path
from urllib.parse import unquote

from lsp import Client

here = Path.cwd()


# What today's editors all can do.
USUAL = {
    "hover": {"contentFormat": ["markdown", "plaintext"]},
    "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}},
}


def serve(*options, folders=(here,), **capabilities):
    client = Client(["inclint", "--lsp", *options])
    client.start(*folders, capabilities={"textDocument": USUAL, **capabilities})
    return client


def path_of(uri):
    return Path(unquote(uri[len("file://") :]))


def place(uri, span):
    start, end = span["start"], span["end"]
    name = path_of(uri).relative_to(here)
    return f"{name}:{start['line']}:{start['character']}-{end['character']}"


def show(client, label, *names):
    print("==", label)
    for path in map(here.joinpath, names):
        for each in client.diagnostics(path):
            level = {1: "error", 2: "warning"}[each["severity"]]
            faded = " (faded)" if each.get("tags") == [1] else ""
            where = place(path.as_uri(), each["range"])
            print(f"{where}: {level}: {each['message']} [{each.get('code')}]{faded}")
            for note in each.get("relatedInformation", []):
                at = note["location"]
                print(f"{place(at['uri'], at['range'])}: note: {note['message']}")


def about(name, line, **more):
    at = {"line": line, "character": 0}
    document = {"uri": (here / name).as_uri()}
    span = {"start": at, "end": {"line": more.pop("last", line), "character": 0}}
    return {"textDocument": document, "position": at, "range": span, **more}


def apply(edit):
    """Makes a WorkspaceEdit of ASCII text on the disk."""
    for uri, edits in edit["changes"].items():
        text = path_of(uri).read_bytes().decode()
        starts = [0] + [match.end() for match in re.finditer("\n", text)]
        spans = [
            [starts[at["line"]] + at["character"] for at in map(span.get, ENDS)]
            for span in (each["range"] for each in edits)
        ]
        for (start, end), each in sorted(zip(spans, edits), key=lambda p: p[0])[::-1]:
            text = text[:start] + each["newText"] + text[end:]
        path_of(uri).write_bytes(text.encode())


ENDS = ("start", "end")
