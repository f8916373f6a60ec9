"""Drives headless browsers, each by its own protocol and with no driver program."""
import abc
import json
import os
import pathlib
import socket
import struct
import subprocess
import sys
from collections.abc import Callable
from typing import Any

Message = dict[str, Any]


class Browser(abc.ABC):
    """Both protocols are numbered JSON requests, with events among the answers."""

    process: "subprocess.Popen[bytes]"
    # The only address that may be requested.
    url = ""
    count = 0

    def call(self, method: str, **params: Any) -> Any:
        self.count += 1
        self.send({"id": self.count, "method": method, "params": params})
        while (message := self.next_message()).get("id") != self.count:
            pass
        return message["result"]

    def next_message(self) -> Message:
        message = self.receive()
        params = message.get("params", {})
        requested = params.get("request", {}).get("url", self.url).partition("#")[0]
        if (
            "error" in message
            or self.is_fault(message.get("method", ""), params)
            or not (requested == self.url or requested.startswith("data:"))
        ):
            sys.exit(f"unexpected in {type(self).__name__}: {message}")
        return message

    def close(self) -> None:
        self.ask_to_exit()
        try:
            self.process.wait(20)
        except subprocess.TimeoutExpired:
            self.process.kill()

    @abc.abstractmethod
    def attach(self) -> None:
        """Opens a tab, and asks to hear of what goes wrong in it."""

    @abc.abstractmethod
    def send(self, request: Message) -> None:
        """Writes one message."""

    @abc.abstractmethod
    def receive(self) -> Message:
        """Reads one message."""

    @abc.abstractmethod
    def is_fault(self, event: str, params: Message) -> bool:
        """Whether it tells of an exception, a dialog or a console error."""

    @abc.abstractmethod
    def ask_to_exit(self) -> None:
        """Does not wait."""

    @abc.abstractmethod
    def navigate(self, url: str) -> None:
        """Returns once the page has loaded."""

    @abc.abstractmethod
    def reload(self) -> None:
        """Returns once the page has loaded."""

    @abc.abstractmethod
    def evaluate(self, expression: str) -> Any:
        """Its value, or that of its promise, as JSON has it."""

    @abc.abstractmethod
    def press(self, name: str) -> None:
        """Presses and releases one of KEYS."""

    @abc.abstractmethod
    def resize(self, width: int, height: int) -> None:
        """Sizes the viewport."""

    @abc.abstractmethod
    def prefer(self, scheme: str) -> None:
        """Sets `prefers-color-scheme`."""

    @abc.abstractmethod
    def screenshot(self) -> Any:
        """A PNG image, in base 64."""


# Each key's code in Windows, and its character in WebDriver.
KEYS = {
    "Tab": (9, "\ue004"),
    "Enter": (13, "\ue006"),
    "End": (35, "\ue010"),
    "Home": (36, "\ue011"),
    "ArrowLeft": (37, "\ue012"),
    "ArrowUp": (38, "\ue013"),
    "ArrowRight": (39, "\ue014"),
    "ArrowDown": (40, "\ue015"),
}


class Chromium(Browser):
    """The DevTools protocol, over a pipe."""

    FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-sync
    --disable-background-networking --disable-component-update --disable-dev-shm-usage
    --remote-debugging-pipe""".split()

    def __init__(self, profile: str) -> None:
        self.session, self.pending, self.loaded = "", b"", False
        sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
        # Chromium reads descriptor 3 and writes 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh", "chromium"]
            + [*self.FLAGS, *sandbox, f"--user-data-dir={profile}", "about:blank"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        assert self.process.stdin and self.process.stdout
        self.requests, self.answers = self.process.stdin, self.process.stdout

    def attach(self) -> None:
        target = self.call("Target.createTarget", url="about:blank")
        attached = self.call("Target.attachToTarget", flatten=True, **target)
        self.session = attached["sessionId"]
        for domain in ["Page", "Runtime", "Log", "Network"]:
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)

    def send(self, request: Message) -> None:
        if self.session:
            request["sessionId"] = self.session
        self.requests.write(json.dumps(request).encode() + b"\0")
        self.requests.flush()

    def receive(self) -> Message:
        while b"\0" not in self.pending:
            more = os.read(self.answers.fileno(), 1 << 20)
            self.pending += more or sys.exit("Chromium has exited")
        text, self.pending = self.pending.split(b"\0", 1)
        message: Message = json.loads(text)
        self.loaded |= message.get("method") == "Page.loadEventFired"
        return message

    def is_fault(self, event: str, params: Message) -> bool:
        return event in ["Runtime.exceptionThrown", "Page.javascriptDialogOpening"] or (
            event == "Log.entryAdded" and params["entry"]["level"] == "error"
        )

    def ask_to_exit(self) -> None:
        self.requests.close()

    def load(self, method: str, **params: Any) -> None:
        self.loaded = False
        # Another address in the same page loads nothing.
        if "loaderId" in self.call(method, **params) or method == "Page.reload":
            while not self.loaded:
                self.next_message()

    def navigate(self, url: str) -> None:
        self.load("Page.navigate", url=url)

    def reload(self) -> None:
        self.load("Page.reload")

    def evaluate(self, expression: str) -> Any:
        answer = self.call(
            "Runtime.evaluate",
            expression=expression,
            awaitPromise=True,
            returnByValue=True,
        )
        if "exceptionDetails" in answer:
            sys.exit(answer["exceptionDetails"]["text"])
        return answer["result"].get("value")

    def press(self, name: str) -> None:
        key = {"key": name, "code": name, "windowsVirtualKeyCode": KEYS[name][0]}
        text = "\r" if name == "Enter" else ""
        self.call("Input.dispatchKeyEvent", type="keyDown", text=text, **key)
        self.call("Input.dispatchKeyEvent", type="keyUp", **key)

    def resize(self, width: int, height: int) -> None:
        size = dict(width=width, height=height, deviceScaleFactor=1, mobile=False)
        self.call("Emulation.setDeviceMetricsOverride", **size)

    def prefer(self, scheme: str) -> None:
        feature = {"name": "prefers-color-scheme", "value": scheme}
        self.call("Emulation.setEmulatedMedia", features=[feature])

    def screenshot(self) -> Any:
        return self.call("Page.captureScreenshot")["data"]


class WebSocket:
    """As much of RFC 6455 as a client needs for whole messages of text."""

    def __init__(self, host: str, port: int, path: str) -> None:
        self.socket = socket.create_connection((host, port))
        self.socket.sendall(
            f"GET {path} HTTP/1.1\r\nHost: {host}:{port}\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        self.stream = self.socket.makefile("rb")
        while self.stream.readline().strip():
            pass

    def send(self, text: bytes) -> None:
        short = len(text) < 126
        head = struct.pack("!BB", 0x81, 0x80 | (len(text) if short else 126))
        size = b"" if short else struct.pack("!H", len(text))
        masked = bytes(byte ^ 0xFF for byte in text)
        self.socket.sendall(head + size + b"\xff" * 4 + masked)

    def receive(self) -> bytes:
        _, size = self.stream.read(2) or sys.exit("the browser has exited")
        if size >= 126:
            size = int.from_bytes(self.stream.read(2 if size == 126 else 8), "big")
        return self.stream.read(size)


class Firefox(Browser):
    """WebDriver BiDi, over a port that Firefox opens on this machine."""

    # It is to look up no host, and to start no process that it can do without.
    PREFERENCES = {
        "network.dns.disabled": True,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "network.trr.mode": 5,
        "dom.ipc.processPrelaunch.enabled": False,
        "browser.newtab.preload": False,
    }

    def __init__(self, profile: str) -> None:
        pathlib.Path(profile, "user.js").write_text(
            "".join(
                f'user_pref("{name}", {json.dumps(value)});\n'
                for name, value in self.PREFERENCES.items()
            )
        )
        self.process = subprocess.Popen(
            ["firefox-esr", "--headless", "--offline", "--no-remote"]
            + ["--remote-debugging-port=0", "--profile", profile, "about:blank"],
            env={**os.environ, "HOME": profile},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        )

    def attach(self) -> None:
        said = (line.decode(errors="replace") for line in self.process.stderr or [])
        ready = next((line for line in said if "BiDi listening on" in line), "")
        port = ready.rpartition(":")[2] or sys.exit("Firefox has exited")
        self.channel = WebSocket("127.0.0.1", int(port), "/session")
        self.call("session.new", capabilities={})
        self.context = self.call("browsingContext.getTree")["contexts"][0]["context"]
        events = ["log", "network", "browsingContext.userPromptOpened"]
        self.call("session.subscribe", events=events, contexts=[self.context])

    def in_tab(self, method: str, **params: Any) -> Any:
        return self.call(method, context=self.context, **params)

    def send(self, request: Message) -> None:
        self.channel.send(json.dumps(request).encode())

    def receive(self) -> Message:
        message: Message = json.loads(self.channel.receive())
        return message

    def is_fault(self, event: str, params: Message) -> bool:
        return event.endswith("userPromptOpened") or params.get("level") == "error"

    def ask_to_exit(self) -> None:
        self.process.terminate()

    def navigate(self, url: str) -> None:
        self.in_tab("browsingContext.navigate", url=url, wait="complete")

    def reload(self) -> None:
        self.in_tab("browsingContext.reload", wait="complete")

    def evaluate(self, expression: str) -> Any:
        answer = self.call(
            "script.evaluate",
            expression=f"Promise.resolve(({expression})).then(JSON.stringify)",
            target={"context": self.context},
            awaitPromise=True,
        )
        if "exceptionDetails" in answer:
            sys.exit(answer["exceptionDetails"]["text"])
        return json.loads(answer["result"].get("value", "null"))

    def press(self, name: str) -> None:
        moves = [{"type": way, "value": KEYS[name][1]} for way in ["keyDown", "keyUp"]]
        keys = {"type": "key", "id": "keys", "actions": moves}
        self.in_tab("input.performActions", actions=[keys])

    def resize(self, width: int, height: int) -> None:
        size = {"width": width, "height": height}
        self.in_tab("browsingContext.setViewport", viewport=size)

    def prefer(self, scheme: str) -> None:
        # The protocol cannot, so the page's own rules for the scheme are turned on.
        self.evaluate(
            f"""[...document.styleSheets[0].cssRules]
            .filter((rule) => rule.conditionText?.includes("color-scheme: {scheme}"))
            .forEach((rule) => rule.media.mediaText = "all")"""
        )

    def screenshot(self) -> Any:
        return self.in_tab("browsingContext.captureScreenshot")["data"]


BROWSERS: dict[str, Callable[[str], Browser]] = {
    "chromium": Chromium,
    "firefox": Firefox,
}
