"""A small client for `inclint --lsp`, for the benchmark and the tests."""
import json
import subprocess
from pathlib import Path
from typing import Any, Optional

Json = Any


class Client:
    def __init__(self, command: list[str], directory: Optional[Path] = None) -> None:
        self.process = subprocess.Popen(
            command, cwd=directory, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        self.last_id = 0
        self.versions: dict[Path, int] = {}
        # The latest for each URI, and all else that the server has sent.
        self.published: dict[str, Json] = {}
        self.others: list[Json] = []

    def start(self, *folders: Path, capabilities: Json = None) -> Json:
        listed = [{"uri": each.as_uri(), "name": each.name} for each in folders]
        params = {"workspaceFolders": listed, "capabilities": capabilities or {}}
        result = self.ask("initialize", params)
        self.tell("initialized", {})
        return result

    @staticmethod
    def frame(message: Json) -> bytes:
        body = message if isinstance(message, bytes) else json.dumps(message).encode()
        return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)

    def write(self, data: bytes) -> None:
        self.input.write(data)
        self.input.flush()

    def tell(self, method: str, params: Json) -> None:
        self.write(self.frame({"jsonrpc": "2.0", "method": method, "params": params}))

    def read(self) -> Json:
        size = int(self.output.readline().split(b":")[1])
        self.output.readline()
        message = json.loads(self.output.read(size))
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published[message["params"]["uri"]] = message["params"]
        elif "method" in message:
            self.others.append(message)
        return message

    def answer(self) -> Json:
        while "method" in (message := self.read()):
            pass
        return message

    def request(self, method: str, params: Json) -> Json:
        self.last_id += 1
        message = {"id": self.last_id, "method": method, "params": params}
        self.write(self.frame({"jsonrpc": "2.0", **message}))
        return self.answer()

    def ask(self, method: str, params: Json) -> Json:
        return self.request(method, params)["result"]

    def open(self, path: Path, text: Optional[str] = None) -> None:
        self.versions[path] = 1
        content = path.read_bytes().decode() if text is None else text
        document = {"uri": path.as_uri(), "version": 1, "text": content}
        self.tell("textDocument/didOpen", {"textDocument": document})

    def close(self, path: Path) -> None:
        del self.versions[path]
        self.tell("textDocument/didClose", {"textDocument": {"uri": path.as_uri()}})

    def edit(self, path: Path, text: str, *span: int) -> None:
        """Replace all of a buffer, or the span line, column, line, column."""
        self.versions[path] += 1
        change: dict[str, Json] = {"text": text}
        if span:
            change["range"] = {
                "start": {"line": span[0], "character": span[1]},
                "end": {"line": span[2], "character": span[3]},
            }
        document = {"uri": path.as_uri(), "version": self.versions[path]}
        params = {"textDocument": document, "contentChanges": [change]}
        self.tell("textDocument/didChange", params)

    def wait_for(self, path: Path) -> Json:
        """The diagnostics of the latest version of a buffer."""
        uri = path.as_uri()
        while self.published.get(uri, {}).get("version") != self.versions[path]:
            self.read()
        return self.published[uri]["diagnostics"]

    def diagnostics(self, path: Path) -> Json:
        # The server catches up before it answers any request.
        self.request("$/nothing", None)
        return self.published.get(path.as_uri(), {}).get("diagnostics", [])

    def stop(self) -> int:
        self.ask("shutdown", None)
        self.tell("exit", None)
        return self.process.wait()
